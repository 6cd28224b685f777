//! Saves what has been handed in online to the ledger, and brings the scores up to date.

use std::path::Path;

use super::changes::{EarlierScore, ScoreChange, changes};
use super::desk::Desk;
use super::results::Wanted;
use super::save::save;
use crate::app::job::App;
use crate::base::diagnostic::Result;
use crate::store::Committed;

/// Writes nothing unless something new has come.
pub fn file_hand_ins(app: App, path: &Path) -> Result<Vec<ScoreChange>> {
    // A table of decisions that is saved meanwhile makes it start again.
    loop {
        let (mut desk, record) = Desk::open(app, path)?;
        if desk.ledger.next_step() == desk.old_steps {
            return Ok(Vec::new());
        }
        desk.take_edits()?;
        let mut grades = desk.grades(&record)?;
        desk.check_points(&grades)?;
        let changes = changes(&EarlierScore::all_written(&desk.folder).unwrap_or_default(), &grades);
        let wanted = Wanted::default();
        if save(&desk, &mut grades, &wanted, &mut Vec::new())?.0 == Committed::Done {
            return Ok(changes);
        }
    }
}
