//! Previews a sheet and builds its packet, for a class that was pasted or uploaded.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Workspace, exists, write};
use crate::app::bank::Bank;
use crate::app::build::{self, Built, Look, Options};
use crate::app::documents::{Draft, FileKind, unused};
use crate::app::layouts::layouts;
use crate::app::survey::ROSTERS;
use crate::base::diagnostic::{Diagnostic, Result, Source, error};
use crate::base::parallel::Progress;
use crate::base::table::{self, Input};
use crate::base::yaml::{self, Node};
use crate::packet::{self, Packet, Picking, Record, Request, Sheet, Student};
use crate::render::preview::{self, Side};
use crate::render::{Format, Press};
use crate::store::{self, DISK};

const MOST_VERSIONS: usize = 100_000;

/// Who gets papers.
#[derive(Deserialize)]
pub struct Class {
    /// As it would stand in a file; empty for papers with no names.
    pub roster: String,
    pub versions: Option<usize>,
    pub spares: u16,
    /// For a sheet that has no seed and no packet, so that the papers are the ones previewed.
    pub seed: u64,
}

/// What to do about a packet that the sheet already has.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Earlier {
    Keep,
    Separate,
    Replace,
}

pub struct Preview {
    /// With the first paper only.
    pub packet: Packet,
    pub pages: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

pub fn students(roster: &str) -> Result<Vec<Student>> {
    if roster.trim().is_empty() {
        return Ok(Vec::new());
    }
    packet::read_roster(&[Input::text(Source::new("the class list", roster))], &[])
}

/// A roster that reads as these students.
pub fn roster_of(students: &[Student]) -> String {
    if students.iter().all(|student| student.cells.is_empty()) {
        return students.iter().map(|student| format!("{}\n", student.name)).collect();
    }
    let mut headings =
        indexmap::IndexSet::<&str>::from_iter(students.iter().flat_map(|own| own.cells.keys().map(|key| &**key)));
    // Some may have come from a plain list of names.
    headings.extend(students.iter().any(|student| student.cells.is_empty()).then_some("student"));
    let row = |student: &Student| {
        let name = |heading: &str| (student.cells.is_empty() && heading == "student").then_some(&student.name);
        headings
            .iter()
            .map(|heading| student.cells.get(*heading).or(name(heading)).cloned().unwrap_or_default())
            .collect()
    };
    let first = headings.iter().map(|heading| heading.to_string()).collect();
    table::write_rows([first].into_iter().chain(students.iter().map(row)), b',')
}

/// The roster in a text file or a workbook, as text.
pub fn uploaded_roster(name: &str, bytes: &[u8]) -> Result<String> {
    let inputs = table::unpack(name, bytes, &mut Vec::new())?;
    Ok(roster_of(&packet::read_roster(&inputs, &[])?))
}

/// Where `build` puts a sheet's packet.
pub fn packet_of(sheet: &str) -> String {
    format!("output/{}", Path::new(sheet).file_stem().unwrap_or_default().to_string_lossy())
}

fn seed(sheet: &Node, recorded: Option<&Record>, class: &Class) -> Option<u64> {
    sheet.get("seed").is_none().then(|| recorded.map_or(class.seed, |record| record.seed))
}

impl Workspace {
    pub fn saved_roster(&self, name: &str) -> Result<String> {
        uploaded_roster(name, &DISK.read_bytes(&self.path(name)?)?)
    }

    /// The packet that a sheet already has, if it can be read.
    pub fn recorded(&self, sheet: &str) -> Option<Record> {
        self.record(&packet_of(sheet)).ok()
    }

    pub fn preview(&self, draft: &Draft, class: &Class, earlier: Earlier, side: Side) -> Result<Preview> {
        let source = self.source(draft, FileKind::Sheet)?;
        let (path, node, mut warnings) = (Path::new(&source.name), yaml::load(&source)?, Vec::new());
        let (home, name) = (path.parent().unwrap_or(Path::new("")), path.file_stem().unwrap_or_default());
        self.check_sheet(&node, home)?;
        let recorded = draft.path.as_ref().filter(|_| earlier == Earlier::Keep).and_then(|path| self.recorded(path));
        let seed = seed(&node, recorded.as_ref(), class);
        let picking = Picking { seed, recorded: recorded.as_ref(), excluded: Vec::new() };
        let sheet = Sheet::load(&source, &name.to_string_lossy(), &Bank { store: DISK, home, folders: &[] }, picking)?;
        let font = sheet.page.font.as_ref().map(|font| home.join(&font.text)).filter(|font| font.exists());
        let fonts = font.map_or(Ok(Vec::new()), |font| DISK.files_under(&font))?;
        let fonts = fonts.iter().map(|file| DISK.read_bytes(file)).collect::<Result<_>>()?;
        let request = Request {
            roster: students(&class.roster).unwrap_or_default().into_iter().take(1).collect(),
            versions: class.versions.map(|_| 1),
            spares: 0,
            reissue: &[],
            recorded: None,
            edition: recorded.map_or(0, |record| record.edition),
            progress: &|_, _| (),
        };
        let (packet, layouts) =
            (packet::deal(sheet, request, &mut warnings)?, layouts(DISK, None, home, &mut warnings)?);
        let press = Press { layouts: &layouts, fonts, roster: None, progress: &|_, _| () };
        Ok(Preview { pages: preview::pages(&press, &packet, side, &mut warnings)?, packet, warnings })
    }

    /// The file in `rosters/` that holds a roster. None is ever replaced.
    fn keep_roster(&self, stem: &str, roster: &str) -> Result<PathBuf> {
        let wanted = roster_of(&students(roster)?);
        self.alone(Path::new(ROSTERS), || {
            let is_same = |name: &String| self.saved_roster(name).is_ok_and(|saved| saved == wanted);
            if let Some(name) = self.survey().rosters.into_iter().find(is_same) {
                return Ok(name.into());
            }
            let name = |stem: &str| format!("{ROSTERS}/{stem}.txt");
            let path = self.path(&name(&unused(stem, |stem| exists(name(stem)))))?;
            write(&path, roster).map(|()| path)
        })
    }

    /// Builds a sheet that is saved.
    pub fn build(
        &self,
        sheet: &str,
        class: &Class,
        earlier: Earlier,
        formats: Vec<Format>,
        progress: [Progress; 2],
    ) -> Result<Built> {
        let path = self.yaml_path(sheet)?;
        let node = yaml::load(&DISK.read_text(&path)?)?;
        self.check_sheet(&node, path.parent().unwrap_or(Path::new("")))?;
        if class.versions.is_some_and(|count| !(1..=MOST_VERSIONS).contains(&count)) {
            return Err(error!("there cannot be so many versions").hint("ask for 1 to 100,000"));
        } else if formats.is_empty() {
            return Err(error!("no format is chosen").hint("tick at least one under Formats"));
        }
        let usual = packet_of(sheet);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let roster = (!class.roster.trim().is_empty()).then(|| self.keep_roster(&stem, &class.roster)).transpose()?;
        self.alone(Path::new(&usual), || {
            let out = self.path(&unused(&usual, |name| earlier == Earlier::Separate && exists(name)))?;
            self.check_all_inside(&out)?;
            let recorded = self.recorded(sheet).filter(|_| earlier == Earlier::Keep);
            let options = Options {
                sheet: store::shown(&path),
                roster,
                versions: class.versions,
                spares: class.spares.into(),
                reissue: Vec::new(),
                seed: seed(&node, recorded.as_ref(), class),
                bank: Vec::new(),
                exclude: Vec::new(),
                look: Look { paper: None, columns: None, large_print: false, hints: None, font: None },
                formats,
                out: Some(out),
                templates: None,
                each: false,
                force: earlier == Earlier::Replace,
            };
            build::build(options, progress)
        })
    }
}
