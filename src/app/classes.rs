//! Shows the saved classes and changes them. What is corrected in a class is corrected in its packets.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::build::Site;
use super::build::amend::amend;
use super::job::{App, Job, Outcome};
use super::message::Message;
use super::roster::Roster;
use super::saved_classes::{Details, SavedClasses};
use super::survey::Survey;
use crate::base::diagnostic::{Diagnostic, Result, counted, error, listed, some_of, warning};
use crate::language::Language;
use crate::packet::{Class, Imported, Record, Request, Student, find_student, name_key};
use crate::store::PacketFolder;

#[derive(Deserialize, TS)]
pub struct ShowClasses {}

#[derive(Serialize, TS)]
pub struct Classes {
    pub classes: Vec<ShownClass>,
    /// About files that cannot be read as classes.
    pub flaws: Vec<Message>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShownClass {
    pub name: String,
    pub former_names: Vec<String>,
    pub archived: bool,
    pub students: Vec<Member>,
    pub removed: Vec<Member>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    pub uid: String,
    #[serde(flatten)]
    pub details: Details,
    pub former_names: Vec<String>,
}

impl ShownClass {
    fn of(class: &Class) -> Self {
        let member = |student: &Student| Member {
            uid: student.uid.clone().unwrap_or_default(),
            details: Details::of(student),
            former_names: student.former_names.clone(),
        };
        Self {
            name: class.name.clone(),
            former_names: class.former_names.clone(),
            archived: class.archived,
            students: class.students.iter().map(member).collect(),
            removed: class.removed.iter().map(member).collect(),
        }
    }
}

impl Job for ShowClasses {
    type Reply = Classes;

    fn run(self, app: App) -> Outcome<Classes> {
        let saved = SavedClasses::read(app.store);
        let mut classes = Vec::from_iter(saved.classes.iter().map(ShownClass::of));
        classes.sort_by_key(|class| class.name.to_lowercase());
        Ok(Classes { classes, flaws: Message::all(&saved.flaws) })
    }
}

/// One class, by its name.
pub struct ShowClass(pub String);

impl Job for ShowClass {
    type Reply = ShownClass;

    fn run(self, app: App) -> Outcome<ShownClass> {
        Ok(ShownClass::of(SavedClasses::read(app.store).find(&self.0)?))
    }
}

#[derive(Deserialize, TS)]
pub struct ChangeClass {
    pub class: String,
    pub change: ClassChange,
}

/// A `student` is a uid, a name, an id or an address.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ClassChange {
    Create {
        roster: Option<Roster>,
    },
    /// Makes the class if there is none. `replace` removes the students whom the roster lacks.
    Import {
        roster: Roster,
        replace: bool,
    },
    Rename(String),
    Archive(bool),
    /// Makes the class if there is none.
    Add(Details),
    /// What is absent stays as it is.
    Correct {
        student: String,
        name: Option<String>,
        id: Option<String>,
        email: Option<String>,
        #[ts(optional)]
        language: Option<String>,
        #[ts(optional)]
        team: Option<String>,
    },
    Remove {
        student: String,
    },
    BringBack {
        student: String,
    },
    Move {
        student: String,
        to: String,
    },
}

#[derive(Serialize, TS)]
pub struct ChangedClass {
    pub class: ShownClass,
    /// What was done, in sentences.
    pub told: Vec<String>,
    pub warnings: Vec<Message>,
}

impl Job for ChangeClass {
    type Reply = ChangedClass;

    fn run(self, app: App) -> Outcome<ChangedClass> {
        let mut told = Vec::new();
        let corrects = matches!(
            self.change,
            ClassChange::Import { .. } | ClassChange::Rename(_) | ClassChange::Correct { .. } | ClassChange::Add(_)
        );
        let class = SavedClasses::change(app.store, |saved| {
            let index = self.open(saved, &mut told)?;
            self.change.apply(app, saved, index, &mut told)?;
            Ok(ShownClass::of(&saved.classes[index]))
        })?;
        let mut warnings = Vec::new();
        if corrects {
            update_packets(app, &mut told, &mut warnings);
        }
        Ok(ChangedClass { class, told, warnings: Message::all(&warnings) })
    }
}

impl ChangeClass {
    /// The class's index.
    fn open(&self, saved: &mut SavedClasses, told: &mut Vec<String>) -> Result<usize> {
        let is_new = match self.change {
            ClassChange::Create { .. } => true,
            ClassChange::Import { .. } | ClassChange::Add(_) => saved.called(&self.class).is_none(),
            _ => false,
        };
        if !is_new {
            return saved.position(&self.class);
        }
        let index = saved.create(&self.class)?;
        told.push(format!("Made the class {}.", saved.classes[index].name));
        Ok(index)
    }
}

impl ClassChange {
    fn apply(&self, app: App, saved: &mut SavedClasses, index: usize, told: &mut Vec<String>) -> Result<()> {
        let class = &mut saved.classes[index];
        let class_name = class.name.clone();
        match self {
            Self::Create { roster: None } => {}
            Self::Create { roster: Some(roster) } => import(class, roster.students(app)?, false, told),
            Self::Import { roster, replace } => import(class, roster.students(app)?, *replace, told),
            Self::Rename(name) => {
                class.rename(name)?;
                told.push(format!("{class_name} is now {}.", class.name));
                saved.check_free(name, Some(index))?;
            }
            Self::Archive(archived) => {
                class.archived = *archived;
                told.push(format!("{class_name} is {}.", if *archived { "archived" } else { "in use again" }));
            }
            Self::Add(details) => {
                let removed = class.removed.len();
                let name = class.add(details.student())?.name.clone();
                let how = if class.removed.len() < removed { "back in" } else { "now in" };
                told.push(format!("{name} is {how} {class_name}."));
            }
            Self::Correct { student, name, id, email, language, team } => {
                let position = position(&class.students, student, &class_name)?;
                let was = class.students[position].clone();
                let old = Details::of(&was);
                let details = Details {
                    name: name.clone().unwrap_or(old.name),
                    id: id.clone().unwrap_or(old.id),
                    email: email.clone().unwrap_or(old.email),
                    language: language.clone().unwrap_or(old.language),
                    team: team.clone().unwrap_or(old.team),
                };
                class.correct(position, details.student())?;
                told.push(format!("{}.", what_changed(&was, &class.students[position])));
            }
            Self::Remove { student } => {
                let position = position(&class.students, student, &class_name)?;
                let name = &class.students[position].name;
                told.push(format!("{name} is no longer in {class_name}, and keeps all papers and marks."));
                class.remove(position);
            }
            Self::BringBack { student } => {
                let position = position(&class.removed, student, &format!("those removed from {class_name}"))?;
                told.push(format!("{} is back in {class_name}.", class.removed[position].name));
                class.bring_back(position)?;
            }
            Self::Move { student, to } => {
                let moving = class.students.remove(position(&class.students, student, &class_name)?);
                let other = saved.position(to)?;
                if other == index {
                    return Err(error!("{} is in {class_name} already", moving.name).hint("name another class"));
                }
                told.push(format!("{} is now in {}.", moving.name, saved.classes[other].name));
                saved.classes[other].receive(moving)?;
            }
        }
        Ok(())
    }
}

fn position(students: &[Student], typed: &str, among: &str) -> Result<usize> {
    match students.iter().position(|student| student.uid.as_deref() == Some(typed)) {
        Some(position) => Ok(position),
        None => find_student(students, typed, among),
    }
}

fn import(class: &mut Class, mut roster: Vec<Student>, replace: bool, told: &mut Vec<String>) {
    // A whole school's list says who is in this class.
    let is_member = |student: &Student| student.class.as_deref().map(name_key) == Some(name_key(&class.name));
    let is_elsewhere = |student: &Student| student.class.is_some() && !is_member(student);
    let elsewhere = roster.iter().filter(|student| is_elsewhere(student)).count();
    if elsewhere > 0 && roster.iter().any(is_member) {
        roster.retain(|student| !is_elsewhere(student));
        told.push(format!("Left out {} whom the list puts in other classes.", counted(elsewhere, "student")));
    }
    let Imported { added, changed, unlisted } = class.import(roster);
    if !added.is_empty() {
        told.push(format!("Added {}: {}.", counted(added.len(), "student"), some_of(&added)));
    }
    told.extend(changed.iter().map(|(was, now)| format!("{}.", what_changed(was, now))));
    let names = Vec::from_iter(unlisted.iter().map(|student| student.name.clone()));
    if replace && !unlisted.is_empty() {
        // They come after those who are listed.
        let listed = class.students.len() - unlisted.len();
        class.removed.extend(class.students.drain(listed..));
        told.push(format!("Removed, with their papers and marks kept: {}.", some_of(&names)));
    } else if !unlisted.is_empty() {
        told.push(format!("Kept in the class, though not on the list: {}.", some_of(&names)));
    }
    told.push(format!("{} has {}.", class.name, counted(class.students.len(), "student")));
}

fn what_changed(was: &Student, now: &Student) -> String {
    let mut changes = Vec::new();
    if was.name != now.name {
        changes.push(format!("is now {}", now.name));
    }
    for (fact, old, new) in [("id", &was.id, &now.id), ("address", &was.email, &now.email)] {
        match new {
            _ if old == new => {}
            Some(new) => changes.push(format!("has the {fact} {new}")),
            None => changes.push(format!("has no {fact}")),
        }
    }
    if was.language() != now.language() {
        changes.push(format!("gets papers in {}", now.language().map_or("each sheet's language", Language::name)));
    }
    if was.team() != now.team() {
        changes.push(now.team().map_or("is in no team".into(), |team| format!("is in the team {team}")));
    }
    if changes.is_empty() {
        changes.push("is unchanged".into());
    }
    format!("{} {}", was.name, listed(&changes, "and"))
}

/// Prints again each packet in use that has a student under other details than the class now has.
fn update_packets(app: App, told: &mut Vec<String>, warnings: &mut Vec<Diagnostic>) {
    let saved = SavedClasses::read(app.store);
    let mut updated = Vec::new();
    for path in Survey::of(app.store).packets {
        let folder = PacketFolder::new(app.store, &path);
        if folder.is_replaced() || folder.has(PacketFolder::ARCHIVED) {
            continue;
        }
        let Ok(record) = folder.record() else { continue };
        if as_in_classes(&record, &saved) == record.students {
            continue;
        }
        match update_packet(app, &saved, folder) {
            Ok(()) => updated.push(path),
            Err(error) => warnings.push(warning!("{path} still has the old details: {}", error.message())),
        }
    }
    if !updated.is_empty() {
        told.push(format!("Brought up to date, with the same papers and marks: {}.", some_of(&updated)));
    }
}

/// Only a contest is printed again for a change of teams.
fn as_in_classes(record: &Record, saved: &SavedClasses) -> Vec<Student> {
    let mut students = record.students.clone();
    saved.update(&mut students);
    if record.is_contest() {
        saved.update_teams(&mut students);
    }
    students
}

fn update_packet(app: App, saved: &SavedClasses, folder: PacketFolder) -> Result<()> {
    let site = Site::open(app.store, folder.path, false)?;
    let students = as_in_classes(site.issued()?, saved);
    amend(app, site, students, Request::default()).map(drop)
}
