//! Reads the marks of some packets into standings.

use std::path::{Path, PathBuf};

use hashbrown::HashSet;

use crate::app::grading::with_grades;
use crate::app::job::App;
use crate::app::roster::Roster;
use crate::app::saved_classes::SavedClasses;
use crate::base::diagnostic::{Result, error};
use crate::grade::standings::{Round, Standings, StandingsNote, Unsettled};
use crate::language::Language;
use crate::packet::{Student, one_line};
use crate::page::Posting;
use crate::store::{PacketFolder, shown};
use crate::text::Decimal;

/// What the standings are made of.
pub struct RoundChoice {
    pub packets: Vec<PathBuf>,
    /// Its teams take the place of those that the packets have.
    pub roster: Option<Roster>,
    pub title: Option<String>,
}

pub(super) struct Gathered {
    pub standings: Standings,
    title: Option<String>,
}

impl Gathered {
    pub fn posting(&self, language: Language, decimal: Decimal) -> Posting<'_> {
        Posting { standings: &self.standings, title: self.title.as_deref(), language, decimal }
    }

    /// As the terminal, the app and the CSV have it.
    pub fn in_english(&self) -> Posting<'_> {
        self.posting(Language::En, Decimal::default())
    }
}

impl RoundChoice {
    pub(super) fn gather(&self, app: App) -> Result<Gathered> {
        let saved = SavedClasses::read(app.store);
        let mut rounds = Vec::new();
        let mut ungraded = Vec::new();
        let mut notes = Vec::new();
        let mut read = HashSet::new();
        for path in &self.packets {
            let folder = shown(&PathBuf::from_iter(path.components()));
            if app.store.real(path).is_ok_and(|real| !read.insert(real)) {
                notes.push(StandingsNote::NamedTwice(folder));
                continue;
            }
            match round(app, path, &folder, &saved)? {
                Some(round) => rounds.push(round),
                None => ungraded.push(Unsettled::Ungraded(folder)),
            }
        }
        if rounds.is_empty() {
            let error = error!("no round has a score yet").hint("grade the answers first");
            return Err(error.terminal_hint("`setwright grade DIR FILE` does that"));
        }
        let mut standings = Standings::new(rounds, &self.teams(app)?);
        standings.unsettled.append(&mut ungraded);
        standings.notes.append(&mut notes);
        Ok(Gathered { standings, title: self.title.as_deref().map(one_line).filter(|title| !title.is_empty()) })
    }

    fn teams(&self, app: App) -> Result<Vec<Student>> {
        let Some(roster) = &self.roster else { return Ok(Vec::new()) };
        let students = roster.students(app)?;
        if students.iter().all(|student| student.stated_team().is_none()) {
            return Err(error!("this roster has no column `team`").hint("add one, with each student's team"));
        }
        Ok(students)
    }
}

/// `None` while it has no score. An archived packet keeps the teams that it had.
fn round(app: App, path: &Path, folder: &str, saved: &SavedClasses) -> Result<Option<Round>> {
    let round = with_grades(app, path, |grades| {
        let mut students = grades.record.students.clone();
        saved.update(&mut students);
        if !PacketFolder::new(app.store, path).has(PacketFolder::ARCHIVED) {
            saved.update_teams(&mut students);
        }
        grades.record.load_sheet().map(|sheet| Round::of(folder, grades, &sheet, &students))
    })?;
    Ok(round.transpose()?.filter(Round::has_scores))
}
