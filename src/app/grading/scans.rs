//! Takes scans and photos in: reads each page once, keeps its picture, and says so in the ledger.
//!
//! A pile may be larger than memory, so only a few files are open at a time, and each picture is
//! written as soon as it is made. A picture is named by its contents, and counts only once the
//! ledger names it, so a run that fails leaves nothing half done.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::desk::Desk;
use super::history::without_folder;
use crate::app::job::{App, Stage};
use crate::app::prints::{Neighbours, read_prints};
use crate::base::diagnostic::{Diagnostic, Result, error, grouped};
use crate::base::digest::digest;
use crate::base::parallel;
use crate::grade::Note;
use crate::ledger::{Event, Scan, ScannedPage};
use crate::scan::files::{Archive, Kind};
use crate::scan::{Found, Prints, ScanFile, Sighting};
use crate::store::PacketFolder;

const MOST_PAGES: usize = 5_000;
/// Files are opened until they come to this, and are then read together on all cores.
const BATCH_BYTES: usize = 48 << 20;

/// A scan, a photo, or a zip archive that has some.
pub struct HandedScan<'a> {
    pub name: String,
    pub contents: ScanContents<'a>,
    /// It must be readable. One stray file in a folder should not hold up the class.
    pub is_named: bool,
}

pub enum ScanContents<'a> {
    At(PathBuf),
    Sent(&'a [u8]),
}

/// One file, or one entry of an archive.
struct Opened {
    /// Its index among the scans.
    scan: usize,
    name: String,
    pages: std::result::Result<ScanFile, Diagnostic>,
}

impl Opened {
    fn count(&self) -> usize {
        self.pages.as_ref().map_or(1, ScanFile::count)
    }
}

struct Scanner<'a> {
    app: App<'a>,
    folder: &'a PacketFolder<'a>,
    prints: Arc<Prints>,
    neighbours: OnceLock<Neighbours>,
    keeps_pictures: bool,
    scans: Vec<Scan>,
    batch: Vec<Opened>,
    batch_bytes: usize,
    /// Among all the files: the pages that have been counted, and those that have been read.
    counted: usize,
    done: AtomicUsize,
    /// Each has a page at least.
    unopened: usize,
}

/// Without `keeps_pictures`, nothing is written.
pub fn receive_scans(desk: &mut Desk, all: &[HandedScan], keeps_pictures: bool) -> Result<()> {
    let Some(first) = all.first() else { return Ok(()) };
    let prints = read_prints(&desk.folder)?;
    if prints.pages.is_empty() {
        return Err(error!("{} is a scan or a picture, but these papers were not made to be scanned", first.name)
            .hint("type or mark their answers by hand; next time, print pages that can be scanned")
            .terminal_hint("`build --scan` makes those"));
    }
    let mut scanner = Scanner {
        app: desk.app,
        folder: &desk.folder,
        prints: Arc::new(prints),
        neighbours: OnceLock::new(),
        keeps_pictures,
        scans: Vec::new(),
        batch: Vec::new(),
        batch_bytes: 0,
        counted: 0,
        done: AtomicUsize::new(0),
        unopened: all.len(),
    };
    let earlier = desk.ledger.scans();
    for handed in all {
        let bytes = match &handed.contents {
            ScanContents::At(path) => desk.app.store.read_bytes(path)?,
            ScanContents::Sent(bytes) => bytes.to_vec(),
        };
        scanner.unopened -= 1;
        let digest = digest(&bytes, 8);
        match earlier.iter().copied().chain(&scanner.scans).find(|scan| scan.digest == digest) {
            Some(same) => desk.notes.push(Note::ScannedBefore { name: handed.name.clone(), of: same.name.clone() }),
            None => scanner.add(handed, digest, bytes)?,
        }
    }
    scanner.read_batch()?;

    let mut scans = scanner.scans;
    scans.iter_mut().zip(desk.ledger.free_number()..).for_each(|(scan, source)| scan.source = source);
    let pages = scans.iter_mut().flat_map(|scan| &mut scan.pages);
    pages.zip(desk.ledger.free_page_number()..).for_each(|(page, number)| page.number = number);
    let pages = scans.iter().flat_map(|scan| &scan.pages);
    if !scans.is_empty() {
        let blank = pages.clone().filter(|page| matches!(page.found, Found::Blank)).count();
        desk.notes.push(Note::PagesRead { all: pages.count(), blank });
    }
    desk.add(scans.into_iter().map(Event::Scanned).collect());
    Ok(())
}

impl Scanner<'_> {
    fn add(&mut self, handed: &HandedScan, digest: String, bytes: Vec<u8>) -> Result<()> {
        self.scans.push(Scan { source: 0, name: handed.name.clone(), digest, pages: Vec::new(), reads_blanks: true });
        let name = without_folder(&handed.name);
        let Some(mut archive) = Archive::with_scans(&handed.name, &bytes) else {
            return self.open(name, bytes, handed.is_named);
        };
        let entries = std::mem::take(&mut archive.scans);
        self.unopened += entries.len();
        check_count(self.counted + self.unopened)?;
        for (index, path) in entries {
            self.unopened -= 1;
            self.open(format!("{name}/{path}"), archive.take(index)?, false)?;
        }
        Ok(())
    }

    fn open(&mut self, name: String, bytes: Vec<u8>, must_open: bool) -> Result<()> {
        self.batch_bytes += bytes.len();
        let pages = open_file(&name, bytes, &self.prints);
        let opened = Opened { scan: self.scans.len() - 1, name, pages: if must_open { Ok(pages?) } else { pages } };
        self.counted += opened.count();
        check_count(self.counted + self.unopened)?;
        self.batch.push(opened);
        if self.batch_bytes > BATCH_BYTES { self.read_batch() } else { Ok(()) }
    }

    fn read_batch(&mut self) -> Result<()> {
        let batch = std::mem::take(&mut self.batch);
        self.batch_bytes = 0;
        let wanted =
            Vec::from_iter(batch.iter().flat_map(|opened| (0..opened.count()).map(move |index| (opened, index))));
        let progress = self.app.progress(Stage::Reading);
        let pages = parallel::in_order(&wanted, |(opened, index)| {
            progress(self.done.fetch_add(1, Relaxed), self.counted + self.unopened);
            self.read_picture(opened, *index)
        })?;
        for ((opened, _), in_picture) in wanted.into_iter().zip(pages) {
            self.scans[opened.scan].pages.extend(in_picture);
        }
        Ok(())
    }

    fn read_picture(&self, opened: &Opened, index: usize) -> Result<Vec<ScannedPage>> {
        let origin =
            if opened.count() > 1 { format!("{}, page {}", opened.name, index + 1) } else { opened.name.clone() };
        match opened.pages.as_ref().map_err(on_one_line).and_then(|pages| pages.look_at(index)) {
            Ok(sightings) => sightings.into_iter().map(|seen| self.keep(seen, origin.clone())).collect(),
            Err(why) => {
                Ok(vec![ScannedPage { number: 0, origin, picture: String::new(), found: Found::Unopened(why) }])
            }
        }
    }

    fn keep(&self, mut sighting: Sighting, origin: String) -> Result<ScannedPage> {
        if let Some(code) = sighting.foreign {
            let neighbours = self.neighbours.get_or_init(|| Neighbours::of(self.folder));
            sighting.found = Found::OtherPacket(neighbours.printer_of(code));
        }
        let picture = picture_name(&sighting.picture);
        if self.keeps_pictures && !picture.is_empty() {
            self.folder.keep_picture(&picture, &sighting.picture)?;
        }
        Ok(ScannedPage { number: 0, origin, picture, found: sighting.found })
    }
}

fn open_file(name: &str, bytes: Vec<u8>, prints: &Arc<Prints>) -> Result<ScanFile> {
    if Kind::of(&bytes) == Some(Kind::Heic) {
        return Err(error!("{name} is a HEIC photo, which Setwright cannot open").hint(
            "send it as a JPEG: on an iPhone, mail it to yourself, or choose Settings, Camera, Formats, \
             Most Compatible and take it again; on a Mac, open it in Preview and export it",
        ));
    }
    let unopened = |why| error!("{name} cannot be opened: {why}").hint("scan it again, as a PDF with no password");
    ScanFile::open(bytes, prints.clone()).map_err(unopened)
}

fn on_one_line(error: &Diagnostic) -> String {
    error.remarks().fold(error.message().to_owned(), |line, remark| format!("{line}; {remark}"))
}

/// Empty for no picture.
pub fn picture_name(jpeg: &[u8]) -> String {
    if jpeg.is_empty() { String::new() } else { format!("{}.jpg", digest(jpeg, 8)) }
}

fn check_count(pages: usize) -> Result<()> {
    if pages > MOST_PAGES {
        return Err(
            error!("these files have more than {} pages", grouped(MOST_PAGES)).hint("grade them in several goes")
        );
    }
    Ok(())
}
