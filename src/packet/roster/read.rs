//! Gathers the students of all of a roster's tabs.

use hashbrown::HashMap;

use super::layout::Layout;
use super::mapping::Mapping;
use super::names::most;
use super::rows::{self, Listed};
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::base::table::{Input, Row};
use crate::packet::student::Student;

/// One text file, or one sheet of a workbook.
pub struct Tab<'r> {
    pub input: &'r Input,
    pub layout: Layout<'r>,
}

/// `map` gives columns their meanings, by heading or by letter. `headings=none` says that there is no
/// row of headings, and `TAB=ignore` leaves a tab out.
pub fn read_roster(inputs: &[Input], map: &[(String, String)]) -> Result<Vec<Student>> {
    let mapping = Mapping::read(map, inputs)?;
    let rows = inputs.iter().map(Input::rows).collect::<Result<Vec<_>>>()?;
    let tabs = tabs(inputs, &rows, &mapping);
    check_mapping(&tabs, &mapping)?;
    let mut roster = RosterTabs::default();
    for tab in &tabs {
        let students = tab.students().map_err(|error| if tabs.len() > 1 { tab.or_leave_out(error) } else { error })?;
        roster.add(tab.input, students)?;
    }
    if roster.tabs.is_empty() {
        let name = inputs.first().map_or("the class list", |input| &input.source.name);
        return Err(error!("{name} lists no students").hint("put one name on each line"));
    }
    Ok(roster.students())
}

/// Those that seem to list students, or else the first.
pub fn tabs<'r>(inputs: &'r [Input], rows: &'r [Vec<Row>], mapping: &Mapping) -> Vec<Tab<'r>> {
    let wanted = inputs.iter().zip(rows).filter(|(input, _)| !mapping.ignores(input));
    let mut tabs: Vec<Tab> =
        wanted.map(|(input, rows)| Tab { input, layout: Layout::of(input, rows, mapping) }).collect();
    if tabs.len() > 1 && tabs.iter().any(|tab| tab.layout.has_names()) {
        tabs.retain(|tab| tab.layout.has_names());
    } else {
        tabs.truncate(1);
    }
    tabs
}

fn check_mapping(tabs: &[Tab], mapping: &Mapping) -> Result<()> {
    for (name, _) in &mapping.columns {
        let has_column = |tab: &Tab| match &tab.layout {
            Layout::List(_) => name == "A",
            Layout::Table(table) => table.named(name).is_some(),
        };
        if !tabs.iter().any(has_column) {
            return Err(error!("the roster has no column `{name}`").hint("name a column by its heading or its letter"));
        }
    }
    Ok(())
}

impl Tab<'_> {
    pub fn students(&self) -> Result<Vec<Listed>> {
        match &self.layout {
            Layout::List(names) => {
                let student = |name: &String| Student { name: name.clone(), ..Student::default() };
                Ok(names.iter().map(|(name, line)| (student(name), *line)).collect())
            }
            Layout::Table(table) => {
                table.check(&self.input.source)?;
                rows::students(table, &self.input.source)
            }
        }
    }

    fn or_leave_out(&self, error: Diagnostic) -> Diagnostic {
        let Some(tab) = &self.input.tab else { return error };
        error.note(format!("if the tab `{tab}` lists no students, delete it or map its name to `ignore`"))
    }
}

#[derive(Default)]
struct RosterTabs<'r> {
    /// Each that has added a student.
    tabs: Vec<(&'r Input, Vec<Student>)>,
    /// Where each student is, by what tells students apart.
    places: HashMap<String, (&'r Input, usize)>,
}

impl<'r> RosterTabs<'r> {
    fn add(&mut self, input: &'r Input, mut listed: Vec<Listed>) -> Result<()> {
        let is_known = |(student, _): &Listed| self.places.contains_key(&student.identity());
        // A gradebook may have a tab for each term, all with the same class.
        if most(&listed, is_known) {
            listed.retain(|one| !is_known(one));
            self.place(input, &listed)?;
            if let Some((_, students)) = self.tabs.last_mut() {
                students.extend(listed.into_iter().map(|(student, _)| student));
            }
        } else if !listed.is_empty() {
            self.place(input, &listed)?;
            self.tabs.push((input, listed.into_iter().map(|(student, _)| student).collect()));
        }
        Ok(())
    }

    fn place(&mut self, input: &'r Input, listed: &[Listed]) -> Result<()> {
        for (student, line) in listed {
            let Some((other, first)) = self.places.insert(student.identity(), (input, *line)) else { continue };
            let place = if std::ptr::eq(other, input) {
                format!("line {first}")
            } else {
                format!("line {first} of {}", other.source.name)
            };
            return Err(error!("this student is on {place} as well")
                .at(&input.source.line(*line))
                .hint("remove one; if they are two students, tell them apart by name or by an `id` column"));
        }
        Ok(())
    }

    fn students(self) -> Vec<Student> {
        let has_several = self.tabs.len() > 1;
        let mut all = Vec::new();
        for (input, mut students) in self.tabs {
            for student in students.iter_mut().filter(|student| has_several && student.class.is_none()) {
                student.class = input.tab.clone();
            }
            if all.is_empty() { all = students } else { all.append(&mut students) }
        }
        forget_shared_keys(&mut all);
        all
    }
}

/// Namesakes need their own draws, whatever heading their ids are under.
fn forget_shared_keys(students: &mut [Student]) {
    if students.iter().all(|student| student.key.is_none()) {
        return;
    }
    let mut holders: HashMap<String, usize> = HashMap::new();
    for student in students.iter() {
        *holders.entry(student.key()).or_default() += 1;
    }
    for student in students.iter_mut().filter(|student| holders[&student.key()] > 1) {
        student.key = None;
    }
}
