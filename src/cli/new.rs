//! `setwright new`

use std::path::PathBuf;

use super::terminal::{run_job, say};
use crate::app::new::{NewFile, NewTemplates};
use crate::base::diagnostic::Result;
use crate::problem::bank::Shelf;

#[derive(clap::Subcommand)]
pub enum Arguments {
    /// Start a problem file
    Problem(Starter),
    /// Start a sheet file
    Sheet(Starter),
    /// Copy the built-in layouts into a folder, to change them
    Templates {
        #[arg(value_name = "DIR", default_value = "templates")]
        folder: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct Starter {
    /// The file's name
    name: Option<String>,
    /// Copy something built in instead of the starter
    #[arg(long, value_name = "ID")]
    from: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    say(match arguments {
        Arguments::Problem(starter) => start(Shelf::Problems, starter, "solve")?,
        Arguments::Sheet(starter) => start(Shelf::Sheets, starter, "build")?,
        Arguments::Templates { folder } => {
            let count = run_job(NewTemplates { folder: folder.clone() })?;
            let folder = folder.display();
            format!("Wrote {count} templates to {folder}. Keep the ones that you change; the rest are built in.")
        }
    });
    Ok(())
}

fn start(shelf: Shelf, Starter { name, from }: Starter, next_command: &str) -> Result<String> {
    let path = run_job(NewFile { shelf, name, from })?;
    Ok(format!("Wrote {0}. Edit it, then run:\n  setwright {next_command} {0}", path.display()))
}
