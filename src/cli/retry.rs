//! `setwright retry`

use std::path::PathBuf;

use super::terminal::run_job;
use crate::app::retry::Retry;
use crate::base::diagnostic::Result;
use crate::render::Format;

#[derive(clap::Args)]
pub struct Arguments {
    /// A packet that has been graded
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The new packet's folder [default: DIR/retry]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// What to write, separated by commas [default: the packet's formats]
    #[arg(long, value_delimiter = ',')]
    format: Vec<Format>,
    /// Your own templates [default: the packet's, or the folder `templates`]
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// Also write each student's worksheet to a file of its own
    #[arg(long)]
    each: bool,
    /// Start afresh, moving the packet that is there into previous/
    #[arg(long)]
    force: bool,
}

pub fn run(Arguments { folder, out, format: formats, templates, each, force }: Arguments) -> Result<()> {
    super::build::show(&run_job(Retry { folder, out, formats, templates, each, force })?);
    Ok(())
}
