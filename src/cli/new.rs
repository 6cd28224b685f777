//! `setwright new`

use std::path::PathBuf;

use super::terminal::say;
use crate::app::new::{start, templates};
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

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Kind {
    Problem,
    Sheet,
}

impl From<Kind> for Shelf {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Problem => Self::Problems,
            Kind::Sheet => Self::Sheets,
        }
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let started = |shelf, Starter { name, from }, command: &str| {
        start(shelf, name.as_deref(), from.as_deref())
            .map(|path| format!("Wrote {0}. Edit it, then run:\n  setwright {command} {0}", path.display()))
    };
    say(match arguments {
        Arguments::Problem(starter) => started(Shelf::Problems, starter, "solve")?,
        Arguments::Sheet(starter) => started(Shelf::Sheets, starter, "build")?,
        Arguments::Templates { folder } => {
            format!(
                "Wrote {} templates to {}. Keep the ones that you change; the rest are built in.",
                templates(&folder)?.len(),
                folder.display()
            )
        }
    });
    Ok(())
}
