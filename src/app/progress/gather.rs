//! Reads the marks of some packets into a term.

use std::path::PathBuf;

use hashbrown::HashSet;

use crate::app::grading::with_grades;
use crate::app::job::App;
use crate::app::saved_classes::SavedClasses;
use crate::base::diagnostic::{Result, counted, error};
use crate::grade::term::{Assessment, SchoolTerm, TermNote};
use crate::store::shown;

/// For more students than this, no document has a page for each.
const MOST_PAGES: usize = 500;

/// What a term is made of.
pub struct TermChoice {
    /// Oldest first.
    pub packets: Vec<PathBuf>,
    /// Every student unless given.
    pub class: Option<String>,
}

impl TermChoice {
    pub(super) fn term(&self, app: App) -> Result<SchoolTerm> {
        let mut assessments = Vec::new();
        let mut notes = Vec::new();
        let mut read = HashSet::new();
        let saved = SavedClasses::read(app.store);
        for path in &self.packets {
            let folder = shown(&PathBuf::from_iter(path.components()));
            if app.store.real(path).is_ok_and(|real| !read.insert(real)) {
                notes.push(TermNote::NamedTwice(folder));
                continue;
            }
            let mut is_team_round = false;
            let assessment = with_grades(app, path, |grades| {
                is_team_round = grades.record.is_team_round();
                let mut students = grades.record.students.clone();
                saved.update(&mut students);
                Assessment::of(&folder, grades, &students)
            })?;
            match assessment.filter(Assessment::has_marks) {
                Some(_) if is_team_round => notes.push(TermNote::TeamRound(folder)),
                Some(assessment) => assessments.push(assessment),
                None => notes.push(TermNote::Ungraded(folder)),
            }
        }
        let term = SchoolTerm::new(assessments, self.class.as_deref(), notes);
        match &self.class {
            Some(class) if term.learners.is_empty() => {
                let error = error!("no student with marks here is in the class `{class}`");
                Err(error.choices(class, &term.classes).terminal_hint("leave `--class` out"))
            }
            _ => Ok(term),
        }
    }
}

pub(super) fn check_printable(term: &SchoolTerm) -> Result<()> {
    if term.learners.len() > MOST_PAGES {
        return Err(error!("{} are too many to print a page for each", counted(term.learners.len(), "student"))
            .hint(format!("take one class at a time, of at most {MOST_PAGES}")));
    }
    Ok(())
}
