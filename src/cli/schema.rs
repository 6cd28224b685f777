//! `setwright schema`

use super::terminal::{run_job, say};
use crate::app::calls;
use crate::app::schema::Schema;
use crate::base::diagnostic::Result;
use crate::problem::bank::Shelf;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Subject {
    Problem,
    Sheet,
    // For the app's developers: the types of its pages' calls, in TypeScript.
    #[value(hide = true)]
    Calls,
}

pub fn run(subject: Subject) -> Result<()> {
    let text = match subject {
        Subject::Problem => run_job(Schema(Shelf::Problems))?,
        Subject::Sheet => run_job(Schema(Shelf::Sheets))?,
        Subject::Calls => calls::declarations()?,
    };
    say(text.trim_end());
    Ok(())
}
