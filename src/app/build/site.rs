//! The folder that a packet goes into: what is there, and how a new packet takes its place.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use super::grid;
use crate::app::fonts;
use crate::app::job::{App, Outcome, Refusal, Stage};
use crate::app::ledger_file::keep_former_facts;
use crate::app::message::Message;
use crate::app::prints::{read_prints, record_prints};
use crate::base::diagnostic::{Diagnostic, Result, Source, error};
use crate::base::table;
use crate::packet::{Edition, Packet, Record};
use crate::render::paths::{BY_CLASS, EACH, FILLED_KEY, PROJECTOR};
use crate::render::{self, File, Format, Layouts, Press, file_name, grids};
use crate::scan::Prints;
use crate::store::{Changes, Committed, Hold, PacketFolder, Store, shown};

pub struct Built {
    pub folder: PathBuf,
    pub packet: Packet,
    /// Within the folder.
    pub files: Vec<String>,
    /// How many versions came from an earlier build.
    pub kept: usize,
    /// Where the packet that it replaced is now.
    pub previous: Option<PathBuf>,
    pub warnings: Vec<Diagnostic>,
}

/// What a page is told of a build.
#[derive(Serialize, TS)]
pub struct Made {
    pub path: String,
    pub warnings: Vec<Message>,
}

impl From<Built> for Made {
    fn from(built: Built) -> Self {
        Self { path: shown(&built.folder), warnings: Message::all(&built.warnings) }
    }
}

pub struct Printing {
    /// Besides those that the folder has.
    pub formats: Vec<Format>,
    /// LaTeX was asked for by name.
    pub wants_latex: bool,
    /// Each paper also gets a file of its own.
    pub each: bool,
    pub layouts: Layouts,
    /// Where the teacher's own layouts came from, to print with them again.
    pub templates: Option<PathBuf>,
    pub fonts: Vec<Vec<u8>>,
    pub roster: Option<Arc<Source>>,
}

/// No other run works in the folder while this is kept.
pub struct Site<'a> {
    pub folder: PacketFolder<'a>,
    /// The packet to keep and add to.
    pub earlier: Option<Record>,
    pub edition: Edition,
    /// A run with the same purpose was killed after it had made its change.
    pub is_resumed: bool,
    /// What is there is to be moved aside.
    replaces: bool,
    purpose: String,
    hold: Hold<'a>,
}

impl<'a> Site<'a> {
    pub fn open(store: &'a dyn Store, path: PathBuf, force: bool) -> Outcome<Self> {
        Self::open_for(store, path, force, String::new())
    }

    /// `purpose` names a job that must not be done twice because it was killed and run again.
    pub fn open_for(store: &'a dyn Store, path: PathBuf, force: bool, purpose: String) -> Outcome<Self> {
        store.admit(&path)?;
        let hold = Hold::make(store, &path)?;
        let folder = PacketFolder::new(store, path);
        let is_resumed = !purpose.is_empty() && hold.finished.as_ref() == Some(&purpose);
        let force = force && !is_resumed;
        let has_record = folder.has(PacketFolder::RECORD);
        let foreign = if has_record { None } else { foreign_files(&folder) };
        if !force && let Some(path) = &foreign {
            let hint = "choose another folder with `--out`, or add `--force` to move what is there into `previous/`";
            let error = error!("{} has files that belong to no packet", path.display());
            return Err(Refusal::Stale(error.terminal_hint(hint)));
        }
        let replaces = force && (has_record || foreign.is_some());
        let earlier = if has_record && !replaces { Some(folder.record()?) } else { None };
        let edition = edition(&folder, earlier.as_ref(), replaces);
        Ok(Self { folder, earlier, edition, is_resumed, replaces, purpose, hold })
    }

    /// The packet that is there, for a job that needs one.
    pub fn issued(&self) -> Result<&Record> {
        self.earlier.as_ref().ok_or_else(|| self.folder.no_packet())
    }

    /// Renders every file, and only then writes them.
    pub fn publish(
        self,
        app: App,
        mut packet: Packet,
        printing: Printing,
        mut warnings: Vec<Diagnostic>,
    ) -> Result<Built> {
        packet.shape_fields();
        let formats = self.formats(&printing.formats, packet.sheet.scan().is_some());
        let record = self.record(&packet, &formats, printing.templates.as_deref())?;
        packet.translate(&record)?;
        warnings.extend(packet.language_warnings());
        let mut changes = Changes { purpose: self.purpose.clone(), ..Changes::default() };
        changes.files.push((PacketFolder::RECORD.into(), record.to_json().into()));
        changes.files.extend(fonts::copies(&printing.fonts));

        let each = printing.each || (!self.replaces && self.folder.has(EACH));
        let jobs = [render::handouts(&packet, each), render::keys(&packet)].concat();
        let progress = app.progress(Stage::Printing);
        let set_aside = self.hold.setter_aside();
        let press = Press {
            set_aside: &set_aside,
            layouts: &printing.layouts,
            fonts: printing.fonts,
            roster: printing.roster,
            progress: &progress,
            wants_latex: printing.wants_latex,
        };
        let printed = press.print(&packet, &jobs, &formats, &mut warnings)?;
        changes.files.extend(printed.files);
        changes.files.extend(self.extras(&packet, &press, &mut warnings)?);
        drop(set_aside);
        if printed.coded.is_empty() {
            changes.removals.push(PacketFolder::LAYOUT.into());
        } else {
            let earlier = if self.replaces { Prints::default() } else { read_prints(&self.folder)? };
            record_prints(earlier, printed.coded, &mut changes);
        }
        changes.files.push(key_grid(&packet));
        self.add_grid(&packet, &mut changes, &mut warnings);

        let previous = self.replaces.then(|| self.folder.next_previous());
        if let Some(previous) = &previous {
            let own = PacketFolder::OWN.map(String::from).into_iter().chain(self.folder.retry_sets());
            changes.moves.extend(own.map(|name| (name.clone(), format!("{previous}/{name}"))));
        }
        if let Some(earlier) = &self.earlier {
            carry_over(&self.folder, earlier, &record, &mut changes)?;
            keep_former_facts(&self.folder, earlier, &record, &mut changes)?;
        }
        let files = changes.files.iter().map(|(name, _)| name.clone()).collect();
        if self.hold.commit(changes)? == Committed::Overtaken {
            return Err(error!("{} was saved meanwhile, so nothing was changed", PacketFolder::GRID).hint("try again"));
        }
        Ok(Built {
            previous: previous.map(|previous| self.folder.join(previous)),
            kept: self.earlier.map_or(0, |record| record.versions.len()),
            folder: self.folder.path,
            packet,
            files,
            warnings,
        })
    }

    /// The filled key and the projector's page, if they are wanted or are there already.
    fn extras(&self, packet: &Packet, press: &Press, warnings: &mut Vec<Diagnostic>) -> Result<Vec<File>> {
        let page = &packet.sheet.page;
        let is_there = |name: &str| !self.replaces && self.folder.has(name);
        let mut files = Vec::new();
        if page.filled_key || is_there(&format!("{FILLED_KEY}.pdf")) {
            files.extend(press.print(packet, &[render::filled_key(packet)], &[Format::Pdf], warnings)?.files);
        }
        if page.projector || is_there(&format!("{PROJECTOR}.html")) {
            files.extend(press.print(packet, &[render::projector(packet)], &[Format::Html], warnings)?.files);
        }
        Ok(files)
    }

    /// What an earlier build printed is printed again, so that no file falls behind the record.
    fn formats(&self, wanted: &[Format], is_scanned: bool) -> Vec<Format> {
        let mut printed = if self.replaces { Vec::new() } else { self.folder.printed_formats() };
        if is_scanned {
            printed.push(Format::Pdf);
        }
        Format::ALL.into_iter().filter(|format| wanted.contains(format) || printed.contains(format)).collect()
    }

    fn record(&self, packet: &Packet, formats: &[Format], templates: Option<&Path>) -> Result<Record> {
        let mut record = packet.record();
        record.templates = templates.map(shown);
        // A quiz that was exported before may be in use, so its options stay on record.
        record.quiz = self.earlier.as_ref().and_then(|earlier| earlier.quiz.clone());
        if formats.iter().any(|format| format.is_quiz()) {
            record.quiz.get_or_insert_default().options.extend(render::made_options(packet)?);
        }
        Ok(record)
    }

    fn add_grid(&self, packet: &Packet, changes: &mut Changes, warnings: &mut Vec<Diagnostic>) {
        if self.replaces || !self.folder.has(PacketFolder::GRID) {
            changes.files.push((PacketFolder::GRID.into(), grid::empty(packet).into()));
            return;
        }
        let stamp = self.hold.stamp(PacketFolder::GRID);
        if let Some(text) = grid::extended(packet, &self.folder, warnings) {
            changes.files.push((PacketFolder::GRID.into(), text.into()));
            changes.watched.push((PacketFolder::GRID.into(), stamp));
        }
    }
}

/// Adds what follows from a change to a record whose papers are out. The students of `old` are the
/// first of `new`, at the same positions, perhaps renamed or with a make-up paper.
fn carry_over(folder: &PacketFolder, old: &Record, new: &Record, changes: &mut Changes) -> Result<()> {
    let mut old_titles = Vec::new();
    for (was, now) in old.students.iter().zip(&new.students) {
        if was.name != now.name {
            old_titles.extend(was.codes().map(|code| format!("{}-{code}", file_name(&was.name))));
        }
    }
    let mut outdated = files_in(folder, PacketFolder::FONT)?;
    outdated.extend(files_in(folder, BY_CLASS)?);
    if !old_titles.is_empty() {
        let bears_old_name = |name: &String| {
            let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
            old_titles.iter().any(|title| stem.ends_with(title))
        };
        outdated.extend(files_in(folder, PacketFolder::HANDOUTS)?.into_iter().filter(bears_old_name));
    }
    // Some disks take names that differ only in case for the same.
    let written: hashbrown::HashSet<String> = changes.files.iter().map(|(name, _)| name.to_lowercase()).collect();
    changes.removals.extend(outdated.into_iter().filter(|name| !written.contains(&name.to_lowercase())));
    Ok(())
}

/// By their paths within the packet's folder.
fn files_in(folder: &PacketFolder, name: &str) -> Result<Vec<String>> {
    if !folder.has(name) {
        return Ok(Vec::new());
    }
    let paths = folder.store.files_under(&folder.join(name))?;
    Ok(paths.iter().filter_map(|path| path.strip_prefix(&folder.path).ok()).map(shown).collect())
}

/// A folder that a build would write to, and that has files though there is no packet.
fn foreign_files(folder: &PacketFolder) -> Option<PathBuf> {
    let written = [PacketFolder::HANDOUTS, PacketFolder::KEYS].map(|name| folder.join(name));
    written.into_iter().find(|path| folder.store.list(path).is_ok_and(|entries| !entries.is_empty()))
}

/// That of `earlier`, or else the one after all that the folder has held.
pub(super) fn edition(folder: &PacketFolder, earlier: Option<&Record>, replaces: bool) -> Edition {
    let mut replaced = folder.replaced();
    if replaces {
        replaced.push(folder.clone());
    }
    let mut edition = Edition { number: u32::try_from(replaced.len()).unwrap_or(u32::MAX), ..Edition::default() };
    for record in replaced.iter().filter_map(|folder| folder.record().ok()) {
        edition.number = edition.number.max(record.edition.saturating_add(1));
        edition.retired.extend(record.versions.into_iter().map(|version| version.code));
    }
    if let Some(record) = earlier {
        edition.number = record.edition;
    }
    edition
}

pub fn key_grid(packet: &Packet) -> File {
    (PacketFolder::KEY_GRID.into(), table::write(grids::answer_grid(packet, true)).into())
}
