//! The calls of the app's progress screen.

use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catch_up::{CatchUp, CatchUpSet};
use super::gather::{TermChoice, check_printable};
use super::report::{CATCH_UP, PARENTS_PDF, SKILLS, TOTALS, WORKBOOK};
use super::stationery::Stationery;
use super::summary::TermSummary;
use crate::app::build::Made;
use crate::app::job::{App, Job, Outcome, Refusal};
use crate::app::message::Message;
use crate::app::replies::FetchedFile;
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::grade::term::{Learner, SchoolTerm};
use crate::render::term::{parent_html, parents_pdf, skills_csv, totals_csv, workbook};
use crate::render::{File, file_name};
use crate::store::{PacketFolder, shown};

/// Puts packets in the order that they were made.
#[derive(Deserialize, TS)]
pub struct OrderPackets {
    packets: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct DatedPacket {
    path: String,
    /// In seconds since 1970.
    made: u64,
    /// A later build has moved it aside.
    replaced: bool,
}

impl Job for OrderPackets {
    type Reply = Vec<DatedPacket>;

    fn run(self, app: App) -> Outcome<Vec<DatedPacket>> {
        let dated = |path: String| DatedPacket {
            made: app.path(&path).map_or(0, |folder| made_at(&PacketFolder::new(app.store, folder))),
            replaced: Path::new(&path).parent().is_some_and(|above| above.ends_with(PacketFolder::PREVIOUS)),
            path,
        };
        let mut packets: Vec<DatedPacket> = self.packets.into_iter().map(dated).collect();
        // Of those made in one second, `week-9` comes before `week-10`.
        packets.sort_by_cached_key(|packet| (packet.made, packet.path.len(), packet.path.clone()));
        Ok(packets)
    }
}

/// The time of its oldest file. A late student or a mended key rewrites the record, but not the
/// answers that had come in.
fn made_at(folder: &PacketFolder) -> u64 {
    let mut files = folder.store.list(&folder.join(PacketFolder::RECEIVED)).unwrap_or_default();
    files.extend([PacketFolder::RECORD, PacketFolder::GRID].map(|name| folder.join(name)));
    files.iter().filter_map(|path| folder.store.stat(path)).map(|file| file.modified).min().unwrap_or(0)
}

#[derive(Deserialize, TS)]
pub struct ShowTerm {
    /// Oldest first.
    packets: Vec<String>,
    class: Option<String>,
}

impl ShowTerm {
    fn term(self, app: App) -> Result<SchoolTerm> {
        let packets = self.packets.iter().map(|name| app.path(name)).collect::<Result<_>>()?;
        TermChoice { packets, class: self.class }.term(app)
    }
}

impl Job for ShowTerm {
    type Reply = TermSummary;

    fn run(self, app: App) -> Outcome<TermSummary> {
        Ok(TermSummary::of(&self.term(app)?.with_titled_notes()))
    }
}

/// Makes one of a term's documents. It is kept nowhere, so none can be out of date.
#[derive(Deserialize, TS)]
pub struct FetchTermFile {
    term: ShowTerm,
    document: TermDocument,
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum TermDocument {
    Totals,
    Skills,
    Workbook,
    Parents,
    /// For the student at an index of the term, if that is still the one of this name.
    Parent {
        index: usize,
        name: String,
    },
}

impl Job for FetchTermFile {
    type Reply = FetchedFile;

    fn run(self, app: App) -> Outcome<FetchedFile> {
        let term = self.term.term(app)?;
        let mut warnings = Vec::new();
        let file = match self.document {
            TermDocument::Totals => (TOTALS.into(), totals_csv(&term)),
            TermDocument::Skills => (SKILLS.into(), skills_csv(&term)),
            TermDocument::Workbook => (WORKBOOK.into(), workbook(&term)?),
            TermDocument::Parents => all_pages(app, &term, &mut warnings)?,
            TermDocument::Parent { index, name } => {
                let Some(learner) = term.learners.get(index).filter(|learner| learner.student.name == name) else {
                    let error = error!("the students have changed since this page listed them").hint("reload the page");
                    return Err(Refusal::Stale(error));
                };
                one_page(app, &term, learner, &mut warnings)?
            }
        };
        Ok(FetchedFile::new(file, &warnings))
    }
}

fn all_pages(app: App, term: &SchoolTerm, warnings: &mut Vec<Diagnostic>) -> Result<File> {
    check_printable(term)?;
    let stationery = Stationery::of(app, term, None, warnings)?;
    Ok((PARENTS_PDF.into(), parents_pdf(term, &term.learners, stationery.letterhead(), warnings)?))
}

fn one_page(app: App, term: &SchoolTerm, learner: &Learner, warnings: &mut Vec<Diagnostic>) -> Result<File> {
    let stationery = Stationery::of(app, term, None, warnings)?;
    let letterhead = stationery.letterhead();
    let stem = format!("progress-{}", file_name(&learner.student.name));
    if cfg!(feature = "pdf") {
        return Ok((format!("{stem}.pdf"), parents_pdf(term, std::slice::from_ref(learner), letterhead, warnings)?));
    }
    Ok((format!("{stem}.html"), parent_html(term, learner, letterhead)?))
}

/// Builds catch-up sheets beside any earlier ones, and gives their packet's path.
#[derive(Deserialize, TS)]
pub struct MakeCatchUp {
    term: ShowTerm,
}

impl Job for MakeCatchUp {
    type Reply = Made;

    fn run(self, app: App) -> Outcome<Made> {
        let term = self.term.term(app)?;
        check_printable(&term)?;
        let mut warnings = Vec::new();
        let stationery = Stationery::of(app, &term, None, &mut warnings)?;
        let round = (0..).find(|round| !app.store.exists(Path::new(&catch_up_folder(*round)))).unwrap_or_default();
        let set = CatchUpSet { folder: app.path(&catch_up_folder(round))?, formats: Vec::new(), force: false, round };
        match set.make(app, &term, stationery)? {
            CatchUp::Made(built) => {
                warnings.extend(built.warnings);
                Ok(Made { path: shown(&built.folder), warnings: Message::all(&warnings) })
            }
            // Another page has just made them.
            CatchUp::Kept(folder) => Ok(Made { path: shown(&folder), warnings: Vec::new() }),
            CatchUp::Needless => {
                Err(error!("nobody has lost a point").hint("answers that await review do not count as missed").into())
            }
        }
    }
}

fn catch_up_folder(round: u32) -> String {
    let first = format!("{}/{CATCH_UP}", PacketFolder::OUTPUT);
    if round == 0 { first } else { format!("{first}-{}", round + 1) }
}
