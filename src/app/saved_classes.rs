//! The classes that are kept in the folder `classes`, each in a file of its own.

use std::path::Path;

use hashbrown::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::documents::unused;
use crate::base::diagnostic::{At, Diagnostic, Result, error};
use crate::language::Language;
use crate::packet::{Class, Sheet, Student, one_line};
use crate::render::file_name;
use crate::store::{Hold, Store};

pub const CLASSES: &str = "classes";

/// What a teacher types of a student. All but the name may be empty.
#[derive(Clone, Default, Serialize, Deserialize, TS)]
pub struct Details {
    pub name: String,
    pub id: String,
    pub email: String,
    /// Its code, if Setwright has it.
    #[serde(default)]
    pub language: String,
    #[serde(default)]
    pub team: String,
}

impl Details {
    pub(super) fn of(student: &Student) -> Self {
        Self {
            name: student.name.clone(),
            id: student.id.clone().unwrap_or_default(),
            email: student.email.clone().unwrap_or_default(),
            language: student.language().map(Language::code).or(student.typed_language()).unwrap_or_default().into(),
            team: student.team().unwrap_or_default().into(),
        }
    }

    pub(super) fn student(&self) -> Student {
        let filled = |text: &str| Some(one_line(text)).filter(|text| !text.is_empty());
        Student {
            name: one_line(&self.name),
            id: filled(&self.id),
            email: filled(&self.email),
            language: filled(&self.language),
            team: filled(&self.team),
            ..Student::default()
        }
    }
}

pub(super) struct SavedClasses {
    pub classes: Vec<Class>,
    /// The file and the text of each class that has been saved, by its index.
    saved: Vec<(String, String)>,
    /// Why any other files there are no classes.
    pub flaws: Vec<Diagnostic>,
}

/// Two classes with the same one would have their papers in one file.
fn file_stem(class: &str) -> String {
    file_name(class).to_lowercase()
}

impl SavedClasses {
    pub fn read(store: &dyn Store) -> Self {
        let mut all = Self { classes: Vec::new(), saved: Vec::new(), flaws: Vec::new() };
        for path in store.list(Path::new(CLASSES)).unwrap_or_default() {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if name.starts_with('.') || !name.ends_with(".json") {
                continue;
            }
            match store.read_text(&path).and_then(|source| Class::read(&source)) {
                Ok(class) => all.add_read(name, class),
                Err(flaw) => all.flaws.push(flaw),
            }
        }
        all
    }

    /// Of two files for one class, as a sync program leaves them, the one with the shorter name counts.
    fn add_read(&mut self, file: String, class: Class) {
        let mut saved = (file, class.to_json());
        let Some(twin) = self.classes.iter().position(|other| other.name == class.name) else {
            self.classes.push(class);
            self.saved.push(saved);
            return;
        };
        if saved.0.len() < self.saved[twin].0.len() {
            self.classes[twin] = class;
            std::mem::swap(&mut saved, &mut self.saved[twin]);
        }
        let flaw = error!("{CLASSES}/{} is a second file for {}, and is not used", saved.0, self.classes[twin].name);
        self.flaws.push(flaw.hint(format!("delete it, or put it in the place of {CLASSES}/{}", self.saved[twin].0)));
    }

    /// Saves all that `work` changes, or nothing. No other run changes a class meanwhile.
    pub fn change<T>(store: &dyn Store, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let folder = Path::new(CLASSES);
        store.admit(folder)?;
        let hold = Hold::make(store, folder)?;
        let mut all = Self::read(store);
        let result = work(&mut all)?;
        let mut files = Vec::new();
        for (index, class) in all.classes.iter().enumerate() {
            let text = class.to_json();
            let file = match all.saved.get(index) {
                Some((_, saved)) if *saved == text => continue,
                Some((file, _)) => file.clone(),
                None => {
                    let is_taken = |stem: &str| store.exists(&folder.join(format!("{stem}.json")));
                    unused(&file_stem(&class.name), is_taken) + ".json"
                }
            };
            files.push((file, text.into()));
        }
        if !files.is_empty() {
            hold.write(files)?;
        }
        Ok(result)
    }

    /// By its name in any case, but not by a former one.
    pub fn called(&self, name: &str) -> Option<usize> {
        let wanted = one_line(name).to_lowercase();
        self.classes.iter().position(|class| class.name.to_lowercase() == wanted)
    }

    /// The index of a class, by its name or else by one that it had.
    pub fn position(&self, name: &str) -> Result<usize> {
        let was_called = |class: &Class| class.former_names.iter().any(|former| *former == one_line(name));
        if let Some(index) = self.called(name).or_else(|| self.classes.iter().position(was_called)) {
            return Ok(index);
        }
        let error = error!("there is no class `{name}`").suggest(name, self.classes.iter().map(|class| &class.name));
        let error = self.flaws.iter().fold(error, |error, flaw| error.note(flaw.message()));
        Err(error.terminal_hint("`setwright class list` shows those that are kept in this folder"))
    }

    pub fn find(&self, name: &str) -> Result<&Class> {
        Ok(&self.classes[self.position(name)?])
    }

    /// Returns its index.
    pub fn create(&mut self, name: &str) -> Result<usize> {
        let class = Class::new(name)?;
        self.check_free(&class.name, None)?;
        self.classes.push(class);
        Ok(self.classes.len() - 1)
    }

    /// Refuses a name that a class has, other than the one at `own`.
    pub fn check_free(&self, name: &str, own: Option<usize>) -> Result<()> {
        let mut others = self.classes.iter().zip(0..).filter(|(_, index)| Some(*index) != own);
        match others.find(|(other, _)| file_stem(&other.name) == file_stem(name)) {
            Some((other, _)) => Err(error!("there is a class {} already", other.name)
                .hint("choose a name with other letters or digits, such as the year")),
            None => Ok(()),
        }
    }

    /// The student of a class who has these details, and who is added to it if there is none.
    pub fn admit(store: &dyn Store, class: &str, student: Student) -> Result<Student> {
        Self::change(store, |all| {
            let index = all.position(class)?;
            let class = &mut all.classes[index];
            let is_same =
                |own: &&Student| own.name == student.name && own.id == student.id && own.email == student.email;
            match class.students.iter().find(is_same) {
                Some(known) => Ok(known.clone()),
                None => class.add(student).cloned(),
            }
        })
    }

    /// Those of the classes that a sheet names.
    pub fn students_for(&self, sheet: &Sheet) -> Result<Vec<Student>> {
        self.students_of(sheet.classes.iter().map(|name| self.find(&name.text).at(&name.place)))
    }

    /// A class that is named twice counts once.
    pub fn students_of<'a>(&self, classes: impl Iterator<Item = Result<&'a Class>>) -> Result<Vec<Student>> {
        let mut students = Vec::new();
        let mut seen = HashSet::new();
        for class in classes {
            let class = class?;
            if class.students.is_empty() {
                return Err(error!("the class {} has no students", class.name).hint("add some to it first"));
            }
            students.extend(class.students.iter().filter(|student| seen.insert(&student.uid)).cloned());
        }
        Ok(students)
    }

    /// The classes that some of a packet's students got their papers in, and still belong to.
    pub fn having_any_of(&self, students: &[Student]) -> Vec<&Class> {
        let seated: HashSet<_> = students.iter().map(|student| (&student.uid, student.saved_class())).collect();
        let has_any = |class: &&Class| {
            let names = || std::iter::once(&class.name).chain(&class.former_names);
            class.students.iter().any(|own| names().any(|name| seated.contains(&(&own.uid, Some(name.as_str())))))
        };
        self.classes.iter().filter(has_any).collect()
    }

    /// Gives a contest's students the teams that their classes now have for them.
    pub fn update_teams(&self, students: &mut [Student]) {
        let members = self.classes.iter().flat_map(|class| class.removed.iter().chain(&class.students));
        let known: HashMap<_, _> = members.map(|own| (&own.uid, own)).collect();
        for student in students {
            if let Some(own) = known.get(&student.uid) {
                student.update_team(own);
            }
        }
    }

    /// Gives a packet's students the names, ids and addresses that their classes now have for them.
    /// One who has moved to another class stays in the class that the paper was for.
    pub fn update(&self, students: &mut [Student]) {
        let mut known = HashMap::new();
        let mut renamed = HashMap::new();
        for class in &self.classes {
            known.extend(class.removed.iter().chain(&class.students).map(|own| (&own.uid, (own, class))));
            renamed.extend(class.former_names.iter().map(|former| (former, &class.name)));
        }
        for student in students.iter_mut().filter(|student| student.uid.is_some()) {
            let Some((own, class)) = known.get(&student.uid) else { continue };
            let old_class = student.class.clone().unwrap_or_default();
            let is_same_class = class.name == old_class || class.former_names.contains(&old_class);
            let new_class = match renamed.get(&old_class) {
                _ if is_same_class => class.name.clone(),
                Some(name) if self.called(&old_class).is_none() => name.to_string(),
                _ => old_class,
            };
            student.correct(own.name.clone(), own.id.clone(), own.email.clone());
            student.class = Some(new_class);
        }
    }
}
