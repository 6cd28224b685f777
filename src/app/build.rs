//! Builds a packet: draws the versions, renders every file, and only then writes them.

use std::fs;
use std::path::{Path, PathBuf};

use super::bank::Bank;
use super::grid::grid;
use super::layouts::layouts;
use crate::app::find;
use crate::base::diagnostic::{At, Diagnostic, Result, Source, error};
use crate::base::parallel::Progress;
use crate::base::table;
use crate::base::yaml::Scalar;
use crate::packet::{self, Packet, Page, PaperSize, Picking, Record, Request, Sheet};
use crate::problem::bank::Shelf;
use crate::render::{self, File, Format, Press, grids};
use crate::store::{Changes, DISK, Hold, PacketFolder};

pub struct Options {
    pub sheet: String,
    pub roster: Option<PathBuf>,
    pub versions: Option<usize>,
    pub spares: usize,
    pub reissue: Vec<String>,
    pub seed: Option<u64>,
    pub bank: Vec<PathBuf>,
    /// Earlier packets, whose problems may not be picked.
    pub exclude: Vec<PathBuf>,
    pub look: Look,
    pub formats: Vec<Format>,
    pub out: Option<PathBuf>,
    pub templates: Option<PathBuf>,
    pub each: bool,
    pub force: bool,
}

/// Settings that take the place of the sheet's.
pub struct Look {
    pub paper: Option<PaperSize>,
    pub columns: Option<usize>,
    pub large_print: bool,
    pub hints: Option<bool>,
    pub font: Option<String>,
}

impl Look {
    /// Returns the font's files, if it names a file or a folder and not an installed font.
    fn apply(self, page: &mut Page, home: &Path) -> Result<Vec<Vec<u8>>> {
        page.paper = self.paper.unwrap_or(page.paper);
        page.columns = self.columns.unwrap_or(page.columns);
        page.large_print |= self.large_print;
        page.hints = self.hints.unwrap_or(page.hints);
        let home = if self.font.is_some() { Path::new("") } else { home };
        let named = self.font.map(|text| Scalar { place: Source::new("--font", &text).place(0..text.len()), text });
        page.font = named.or(page.font.take());
        let Some(font) = page.font.as_ref().filter(|font| home.join(&font.text).exists()) else {
            return Ok(Vec::new());
        };
        DISK.files_under(&home.join(&font.text))?.iter().map(|path| DISK.read_bytes(path).at(&font.place)).collect()
    }
}

pub struct Built {
    pub folder: PathBuf,
    pub packet: Packet,
    pub files: Vec<String>,
    /// How many versions came from an earlier build.
    pub kept: usize,
    /// Where `--force` put the packet that it replaced.
    pub previous: Option<PathBuf>,
    pub warnings: Vec<Diagnostic>,
}

const GRID: &str = "answers.csv";

/// The folder that a packet goes into, and the packet that is there.
pub(super) struct Site {
    pub folder: PathBuf,
    /// The packet to keep and add to.
    pub recorded: Option<Record>,
    /// What is there is to be moved aside.
    replaces: bool,
    pub edition: u32,
    hold: Hold<'static>,
}

impl Site {
    pub fn survey(folder: PathBuf, force: bool) -> Result<Self> {
        let hold = Hold::make(DISK, &folder)?;
        let earlier = folder.join(PacketFolder::RECORD).exists().then(|| PacketFolder::new(DISK, &folder).record());
        let has_files = |name: &&str| fs::read_dir(folder.join(name)).is_ok_and(|mut entries| entries.next().is_some());
        let foreign = ["handouts", "keys"].into_iter().filter(|_| earlier.is_none()).find(has_files);
        if let Some(name) = foreign.filter(|_| !force) {
            let hint = "choose another folder with `--out`, or add `--force` to move what is there into `previous/`";
            return Err(error!("{} has files that belong to no packet", folder.join(name).display()).hint(hint));
        }
        let replaces = force && (earlier.is_some() || foreign.is_some());
        let edition =
            earlier.iter().flatten().next().map_or(0, |record| record.edition).saturating_add(replaces.into());
        Ok(Self { recorded: earlier.filter(|_| !replaces).transpose()?, folder, replaces, edition, hold })
    }

    /// Renders every file, and only then writes them.
    pub fn publish(
        self,
        packet: Packet,
        press: &Press,
        formats: &[Format],
        each: bool,
        mut warnings: Vec<Diagnostic>,
    ) -> Result<Built> {
        let Self { folder, replaces, .. } = &self;
        // What an earlier build printed is printed again, so that no file falls behind the record.
        let earlier = if *replaces { Vec::new() } else { PacketFolder::new(DISK, folder).printed_formats() };
        let formats: Vec<Format> =
            Format::ALL.into_iter().filter(|format| formats.contains(format) || earlier.contains(format)).collect();
        // A quiz that was exported before may be in use, so its options stay on record.
        let mut record = Record { quiz: self.recorded.as_ref().and_then(|old| old.quiz.clone()), ..packet.record() };
        if formats.iter().any(|format| format.is_quiz()) {
            record.quiz.get_or_insert_default().options.extend(render::made_options(&packet)?);
        }
        let mut files = vec![(PacketFolder::RECORD.into(), record.to_json().into())];
        files
            .extend(grid(&packet, &folder.join(GRID), *replaces, &mut warnings).map(|text| (GRID.into(), text.into())));
        let jobs = [
            render::handouts(&packet, each || (!replaces && folder.join("handouts/each").exists())),
            render::keys(&packet),
        ]
        .concat();
        files.extend(press.print(&packet, &jobs, &formats, &mut warnings)?);
        files.push(key_grid(&packet));
        let previous = replaces.then(|| PacketFolder::new(DISK, folder).next_previous());
        let moved = |previous: &String| PacketFolder::OWN.map(|name| (name.into(), format!("{previous}/{name}")));
        let moves = previous.iter().flat_map(moved).collect();
        let previous = previous.map(|previous| folder.join(previous));
        let names = files.iter().map(|(name, _)| name.clone()).collect();
        let _ = self.hold.commit(Changes { moves, files, ..Changes::default() })?;
        let kept = self.recorded.map_or(0, |record| record.versions.len());
        Ok(Built { files: names, folder: self.folder, packet, kept, previous, warnings })
    }
}

pub(super) fn key_grid(packet: &Packet) -> File {
    ("keys/key.csv".into(), table::write(grids::answer_grid(packet, true)).into())
}

/// `progress` is told of the draws, then of the printing.
pub fn build(options: Options, progress: [Progress; 2]) -> Result<Built> {
    let path = Path::new(&options.sheet);
    let (home, name) = (path.parent().unwrap_or(Path::new("")), path.file_stem().unwrap_or_default().to_string_lossy());
    let source = find::find(DISK, Shelf::Sheets, &options.sheet, Path::new(""), std::iter::empty())?;
    let site = Site::survey(options.out.unwrap_or_else(|| Path::new("output").join(&*name)), options.force)?;
    let excluded = options
        .exclude
        .iter()
        .map(|folder| Ok(PacketFolder::new(DISK, folder).record()?.problems.into_keys()))
        .collect::<Result<Vec<_>>>()?;
    let picking = Picking {
        seed: options.seed,
        recorded: site.recorded.as_ref(),
        excluded: excluded.into_iter().flatten().collect(),
    };
    let mut sheet = Sheet::load(&source, &name, &Bank { store: DISK, home, folders: &options.bank }, picking)?;
    let fonts = options.look.apply(&mut sheet.page, home)?;
    let class = options.roster.as_deref().map(|path| DISK.read_tables(path)).transpose()?;
    let mut warnings = Vec::new();
    let layouts = layouts(DISK, options.templates.as_deref(), home, &mut warnings)?;
    let request = Request {
        roster: class.as_ref().map_or(Ok(Vec::new()), |inputs| packet::read_roster(inputs, &[]))?,
        versions: options.versions,
        spares: options.spares,
        reissue: &options.reissue,
        recorded: site.recorded.as_ref(),
        edition: site.edition,
        progress: progress[0],
    };
    let packet = packet::deal(sheet, request, &mut warnings)?;
    let press = Press {
        layouts: &layouts,
        fonts,
        roster: class.and_then(|inputs| Some(inputs.into_iter().next()?.source)),
        progress: progress[1],
    };
    site.publish(packet, &press, &options.formats, options.each, warnings)
}
