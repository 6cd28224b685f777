//! The calls of the app's standings screen.

use serde::Deserialize;
use ts_rs::TS;

use super::documents::{Printer, StandingsDocument};
use super::gather::{Gathered, RoundChoice};
use super::summary::StandingsSummary;
use crate::app::job::{App, Job, Outcome, Refusal};
use crate::app::replies::FetchedFile;
use crate::base::diagnostic::{Result, error};

#[derive(Deserialize, TS)]
pub struct ShowStandings {
    packets: Vec<String>,
    title: Option<String>,
}

impl ShowStandings {
    fn gather(self, app: App) -> Result<Gathered> {
        let packets = self.packets.iter().map(|name| app.path(name)).collect::<Result<_>>()?;
        RoundChoice { packets, roster: None, title: self.title }.gather(app)
    }
}

impl Job for ShowStandings {
    type Reply = StandingsSummary;

    fn run(self, app: App) -> Outcome<StandingsSummary> {
        Ok(StandingsSummary::of(&self.gather(app)?.in_english()))
    }
}

/// Makes one of the documents. It is kept nowhere, so none can be out of date.
#[derive(Deserialize, TS)]
pub struct FetchStandingsFile {
    standings: ShowStandings,
    document: StandingsDocument,
    places: usize,
    /// The coach has been told that places may still change.
    provisional: bool,
}

impl Job for FetchStandingsFile {
    type Reply = FetchedFile;

    fn run(self, app: App) -> Outcome<FetchedFile> {
        let gathered = self.standings.gather(app)?;
        if !self.provisional
            && let Some(why) = gathered.standings.unsettled.first()
        {
            return Err(Refusal::Stale(error!("{why}").hint("reload the page to see the standings as they are")));
        }
        let printer = Printer { app, gathered: &gathered, places: self.places, templates: None };
        if !printer.has(self.document) {
            return Err(error!("there is nothing to put in {}", self.document.name()).into());
        }
        let mut warnings = Vec::new();
        let file = printer.print(self.document, &mut warnings)?;
        Ok(FetchedFile::new(file, &warnings))
    }
}
