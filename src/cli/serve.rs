//! `setwright serve`

use std::path::{Path, PathBuf};

use super::terminal::{say, tell};
use crate::base::diagnostic::Result;
use crate::store::{Disk, Fenced, failed};
use crate::web::Server;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to keep sheets, problems and packets in
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Listen on this port; 0 chooses a free one [default: 7431, or else a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the link, and open no browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let folder = enter(&arguments.folder).map_err(|error| failed("work in", &arguments.folder, &error))?;
    let folder = folder.display();
    let server = Server::bind(Fenced::new(&Disk)?, arguments.port)?;
    say(server.link());
    tell(format!("Setwright is working in {folder}. Open the link above, and press Ctrl+C here to stop."));
    if !arguments.no_open {
        let link = server.link_for_one_use();
        // A browser that runs in the terminal does not return until it is closed.
        std::thread::spawn(move || {
            if webbrowser::open(&link).is_err() {
                tell("No browser could be opened; copy the link into one.");
            }
        });
    }
    server.run()
}

/// Makes the folder if need be, and makes it the current one, so that the app's paths read as they
/// do on the command line.
fn enter(folder: &Path) -> std::io::Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    std::env::set_current_dir(folder)?;
    std::env::current_dir()
}
