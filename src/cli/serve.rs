//! `setwright serve`

use std::path::PathBuf;

use super::terminal::{say, tell};
use crate::app::workspace::Workspace;
use crate::base::diagnostic::Result;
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
    let workspace = Workspace::enter(&arguments.folder)?;
    let folder = workspace.root().display().to_string();
    let server = Server::bind(workspace, arguments.port)?;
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
