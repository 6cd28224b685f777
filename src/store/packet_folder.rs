//! The layout of a packet's folder. No other module names what is in one, but for the documents
//! that `render` names.

use std::path::{Path, PathBuf};

use super::failure::failed;
use super::operations::{Durability, Store};
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::packet::Record;
use crate::render::Format;

#[derive(Clone)]
pub struct PacketFolder<'a> {
    pub store: &'a dyn Store,
    pub path: PathBuf,
}

impl<'a> PacketFolder<'a> {
    /// Where packets go, unless they are sent elsewhere.
    pub const OUTPUT: &'static str = "output";
    pub const RECORD: &'static str = "packet.json";
    /// The grid for the teacher to type answers into.
    pub const GRID: &'static str = "answers.csv";
    pub const HANDOUTS: &'static str = "handouts";
    pub const KEYS: &'static str = "keys";
    pub const KEY_GRID: &'static str = "keys/key.csv";
    /// Where the fields are in the PDFs as they now stand, for other programs.
    pub const LAYOUT: &'static str = "keys/layout.json";
    /// The geometry of every page that was ever printed for scanning.
    pub const PRINTS: &'static str = "printed.json";
    /// A copy of the sheet's font, unless that is an installed one.
    pub const FONT: &'static str = "packet-font";
    /// An empty file, which is there while the packet is put away.
    pub const ARCHIVED: &'static str = "archived";
    pub const LEDGER: &'static str = "ledger.jsonl";
    /// A copy of every answer file.
    pub const RECEIVED: &'static str = "received";
    /// A picture of every page that was scanned.
    pub const PICTURES: &'static str = "received/pages";
    /// Whoever adds to the journal locks this folder, and so need not wait for a run of grading.
    pub const ONLINE: &'static str = "online";
    pub const JOURNAL: &'static str = "online/journal.jsonl";
    /// Each student's link. They are not among the handouts, which everyone may be sent.
    pub const LINKS: &'static str = "links.csv";
    pub const SLIPS: &'static str = "links.pdf";
    pub const DECISIONS: &'static str = "decisions.csv";
    pub const RESULTS: &'static str = "results";
    pub const SCORES: &'static str = "results/scores.csv";
    pub const REVIEW: &'static str = "results/review.csv";
    pub const CROPS: &'static str = "results/crops.html";
    pub const REPORT: &'static str = "results/report.html";
    /// What was replaced, in numbered folders.
    pub const PREVIOUS: &'static str = "previous";
    /// The first retry set; later ones are `retry-2` and so on.
    pub const RETRY: &'static str = "retry";
    /// In a folder that was graded before it had a ledger: the files that count, and the app's copies.
    pub const OLD_INDEX: &'static str = "received/index.json";
    pub const OLD_UPLOADS: &'static str = "uploads";
    pub const OLD_PAPERS: &'static str = "on-paper";

    /// All that belongs to the packet itself.
    pub const OWN: [&'static str; 16] = [
        Self::ONLINE,
        Self::LINKS,
        Self::SLIPS,
        Self::HANDOUTS,
        Self::FONT,
        Self::ARCHIVED,
        Self::KEYS,
        Self::RESULTS,
        Self::RECEIVED,
        Self::OLD_UPLOADS,
        Self::OLD_PAPERS,
        Self::DECISIONS,
        Self::LEDGER,
        Self::GRID,
        Self::PRINTS,
        Self::RECORD,
    ];
    /// Of those, what a teacher has no need to open.
    pub const INNER: [&'static str; 9] = [
        Self::ONLINE,
        Self::FONT,
        Self::ARCHIVED,
        Self::RECEIVED,
        Self::OLD_UPLOADS,
        Self::OLD_PAPERS,
        Self::LEDGER,
        Self::PRINTS,
        Self::RECORD,
    ];

    pub fn new(store: &'a dyn Store, path: impl Into<PathBuf>) -> Self {
        Self { store, path: path.into() }
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path.join(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.store.exists(&self.join(name))
    }

    pub fn holds_packet(&self) -> bool {
        self.store.is_file(&self.join(Self::RECORD))
    }

    pub fn no_packet(&self) -> Diagnostic {
        error!("{} holds no packet", self.path.display())
            .terminal_hint("name the folder that `build` wrote, such as `output/games`")
    }

    pub fn is_graded(&self) -> bool {
        self.has(Self::LEDGER) || self.has(Self::OLD_INDEX)
    }

    pub fn record(&self) -> Result<Record> {
        if !self.holds_packet() {
            return Err(self.no_packet());
        }
        Record::read(&self.store.read_text(&self.join(Self::RECORD))?)
    }

    /// That of a scanned page. A ledger from somebody else must not lead out of the folder.
    pub fn picture(&self, name: &str) -> PathBuf {
        self.join(Self::PICTURES).join(Path::new(name).file_name().unwrap_or_default())
    }

    /// Its name comes from its contents, so writing it changes nothing that counts.
    pub fn keep_picture(&self, name: &str, jpeg: &[u8]) -> Result<()> {
        let path = self.picture(name);
        if self.store.stat(&path).is_some_and(|kept| kept.bytes == jpeg.len() as u64) {
            return Ok(());
        }
        let made = self.store.make_folder(&self.join(Self::PICTURES));
        made.and_then(|()| self.store.write(&path, jpeg, Durability::Lasting))
            .map_err(|error| failed("write", &path, &error))
    }

    pub fn printed_formats(&self) -> Vec<Format> {
        Format::ALL.into_iter().filter(|format| self.has(&format.main_file())).collect()
    }

    /// The packets that this one has replaced.
    pub fn replaced(&self) -> Vec<Self> {
        let folders = self.store.list(&self.join(Self::PREVIOUS)).unwrap_or_default();
        folders.into_iter().map(|path| Self::new(self.store, path)).collect()
    }

    /// Whether it lies among those that another packet has replaced.
    pub fn is_replaced(&self) -> bool {
        let owners = self.path.ancestors().filter(|above| above.ends_with(Self::PREVIOUS)).filter_map(Path::parent);
        owners.map(|owner| Self::new(self.store, owner)).any(|owner| owner.holds_packet())
    }

    /// The names of the folders in it that hold its retry sets.
    pub fn retry_sets(&self) -> Vec<String> {
        let inner = self.store.list(&self.path).unwrap_or_default();
        let packets = inner.iter().filter(|path| Self::new(self.store, *path).holds_packet());
        let names = packets.filter_map(|path| path.file_name()?.to_str());
        names.filter(|name| name.split('-').next() == Some(Self::RETRY)).map(String::from).collect()
    }

    /// The first folder under `previous/` that is not there yet.
    pub fn next_previous(&self) -> String {
        let mut numbered = (1u64..).map(|number| format!("{}/{number}", Self::PREVIOUS));
        numbered.find(|name| !self.has(name)).unwrap_or_default()
    }

    /// Documents can be printed again from the record, so only the rest must survive a power cut.
    pub(super) fn durability(name: &str) -> Durability {
        let is_document =
            [Self::HANDOUTS, Self::KEYS, Self::RESULTS].iter().any(|top| Path::new(name).starts_with(top));
        if is_document { Durability::Passing } else { Durability::Lasting }
    }
}
