//! `setwright import`

use std::path::PathBuf;

use super::terminal::{run_job, say};
use crate::app::import::{Import, Questions};
use crate::base::diagnostic::{Result, error};

#[derive(clap::Args)]
pub struct Arguments {
    /// Moodle XML, GIFT, Aiken, a Canvas QTI package, a numbered list or a spreadsheet
    file: PathBuf,
    /// The folder for the sheet and its problems [default: a new one named after FILE]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(Arguments { file, out }: Arguments) -> Result<()> {
    let imported = run_job(Import { from: Questions::Path(file), title: None, out })?;
    say(imported.text());
    let sheet = imported.sheet.ok_or_else(|| {
        error!("no question could be carried over, so nothing was written").hint("mend them as the list says")
    })?;
    let quote = if sheet.contains(' ') { "\"" } else { "" };
    say(format!("Wrote {sheet}, with its problems and this list beside it. To print it, run:"));
    say(format!("  setwright build {quote}{sheet}{quote}"));
    Ok(())
}
