//! Builds a packet: draws the versions, renders every file, and only then writes them.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{self, Staged};
use crate::diagnostic::{At, Diagnostic, Result, Source, error, warning};
use crate::packet::{self, Files, Packet, Page, Paper, Record, Request, Sheet};
use crate::parallel::Progress;
use crate::problem::bank::Shelf;
use crate::render::{self, Format, Layouts, Press, built_in_templates, grids};
use crate::table;
use crate::yaml::Scalar;

pub struct Options {
    pub sheet: String,
    pub roster: Option<PathBuf>,
    pub versions: Option<usize>,
    pub spares: usize,
    pub reissue: Vec<String>,
    pub seed: Option<u64>,
    pub look: Look,
    pub formats: Vec<Format>,
    pub out: Option<PathBuf>,
    pub templates: Option<PathBuf>,
    pub each: bool,
    pub force: bool,
}

/// Settings that take the place of the sheet's.
pub struct Look {
    pub paper: Option<Paper>,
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
        disk::files_under(&home.join(&font.text))?.iter().map(|path| disk::read_bytes(path).at(&font.place)).collect()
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

pub const RECORD: &str = "packet.json";
const GRID: &str = "answers.csv";

/// `progress` is told of the draws, then of the printing.
pub fn build(options: Options, progress: [Progress; 2]) -> Result<Built> {
    let path = Path::new(&options.sheet);
    let (home, name) = (path.parent().unwrap_or(Path::new("")), path.file_stem().unwrap_or_default().to_string_lossy());
    let source = disk::find(Shelf::Sheets, &options.sheet, Path::new(""))?;
    let problem = |name: &Scalar| disk::find(Shelf::Problems, &name.text, home).at(&name.place);
    let mut sheet = Sheet::load(&source, &name, Files { problem: &problem, picture: &disk::picture })?;
    let fonts = options.look.apply(&mut sheet.page, home)?;
    let class = options.roster.as_deref().map(disk::read).transpose()?;
    let roster = class.as_ref().map_or(Ok(Vec::new()), packet::read_roster)?;
    let mut warnings = Vec::new();
    let layouts = layouts(options.templates.as_deref(), home, &mut warnings)?;
    let folder = options.out.unwrap_or_else(|| Path::new("output").join(&*name));

    let earlier = folder.join(RECORD).exists().then(|| Record::read(&disk::read(&folder.join(RECORD))?));
    let foreign = ["handouts", "keys"].into_iter().find(|name| earlier.is_none() && has_files(&folder.join(name)));
    if let Some(name) = foreign.filter(|_| !options.force) {
        let hint = "choose another folder with `--out`, or add `--force` to move what is there into `previous/`";
        return Err(error!("{} has files that belong to no packet", folder.join(name).display()).hint(hint));
    }
    let replaces = options.force && (earlier.is_some() || foreign.is_some());
    let edition = earlier.iter().flatten().next().map_or(0, |record| record.edition).saturating_add(replaces.into());
    let recorded = earlier.filter(|_| !replaces).transpose()?;
    let request = Request {
        roster,
        versions: options.versions,
        spares: options.spares,
        reissue: &options.reissue,
        seed: options.seed,
        recorded: recorded.as_ref(),
        edition,
        progress: progress[0],
    };
    let packet = packet::deal(sheet, request, &mut warnings)?;

    let mut files = vec![(RECORD.into(), packet.record().to_json().into())];
    files.extend(grid(&packet, &folder.join(GRID), replaces, &mut warnings).map(|text| (GRID.into(), text.into())));
    // What an earlier build printed is printed again, so that no file falls behind the record.
    let was_built = |name: String| !replaces && folder.join("handouts").join(name).exists();
    let is_wanted =
        |format: &Format| options.formats.contains(format) || was_built(format!("worksheets.{}", format.extension()));
    let formats: Vec<Format> = Format::ALL.into_iter().filter(is_wanted).collect();
    let each = options.each || was_built("each".into());
    let press = Press { layouts: &layouts, fonts, roster: class, progress: progress[1] };
    files.extend(press.documents(&packet, &formats, each, &mut warnings)?);
    files.push(("keys/key.csv".into(), table::write(grids::answer_grid(&packet, true)).into()));
    let staged = Staged::new(&folder, &files)?;
    let previous = replaces.then(|| set_aside(&folder)).transpose()?;
    staged.commit()?;
    let kept = recorded.map_or(0, |record| record.versions.len());
    Ok(Built { files: files.into_iter().map(|(name, _)| name).collect(), folder, packet, kept, previous, warnings })
}

fn has_files(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some())
}

/// The built-in layouts, under those in the folder named, or else in `templates` beside the sheet.
fn layouts(named: Option<&Path>, home: &Path, warnings: &mut Vec<Diagnostic>) -> Result<Layouts> {
    let folder = named.map_or_else(|| home.join("templates"), PathBuf::from);
    if !folder.is_dir() {
        return if named.is_none() {
            Layouts::new(Vec::new())
        } else {
            Err(error!("there is no folder {}", folder.display()).hint("`setwright new templates` makes one"))
        };
    }
    let mut own = Vec::new();
    for path in disk::files_under(&folder)?.into_iter().filter(|path| path.parent() == Some(&folder)) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let known = || built_in_templates("").map(|(name, _)| name);
        if let Some(near) =
            crate::diagnostic::closest(&name, known()).filter(|near| *near != name && !folder.join(near).exists())
        {
            warnings.push(
                warning!("{} replaces no built-in template", path.display()).hint(format!("did you mean `{near}`?")),
            );
        } else if render::is_template(&name) {
            own.push((name, disk::read(&path)?));
        }
    }
    Layouts::new(own)
}

/// The grid to write. One that has been typed into is never replaced: it only gains rows.
fn grid(packet: &Packet, path: &Path, afresh: bool, warnings: &mut Vec<Diagnostic>) -> Option<String> {
    let mut empty = grids::answer_grid(packet, false);
    if afresh || !path.exists() {
        return Some(table::write(empty));
    }
    let rows = disk::read(path).and_then(|source| table::rows(&source)).unwrap_or_default();
    let headings = empty.remove(0);
    let is_ours = rows.first().is_some_and(|first| first.cells == headings);
    // A spare version's row may have been given a name.
    let present: hashbrown::HashSet<(&str, &str)> =
        rows.iter().flat_map(|row| [(row.cell(Some(0)), row.cell(Some(1))), ("", row.cell(Some(1)))]).collect();
    // A student who has been renamed is still the only holder of their version.
    let is_shared = |code: &str| packet.students.iter().filter(|student| student.version == code).nth(1).is_some();
    empty.retain(|row| {
        let (name, code) = (row[0].as_str(), row[1].as_str());
        !present.contains(&(name, code)) && (!present.contains(&("", code)) || is_shared(code))
    });
    match fs::read_to_string(path) {
        _ if empty.is_empty() => None,
        Ok(text) if is_ours => {
            let mark = if text.starts_with('\u{feff}') || empty.iter().flatten().all(|cell| cell.is_ascii()) {
                ""
            } else {
                "\u{feff}"
            };
            let added = table::write_rows(empty, table::separator(&text));
            Some(format!("{mark}{}\n{added}", text.trim_end_matches(['\r', '\n'])))
        }
        _ => {
            warnings.push(
                warning!("{} has been edited, so it is left as it is", path.display())
                    .hint("add any new students' rows by hand; keys/key.csv has their versions"),
            );
            None
        }
    }
}

/// Moves a packet, with all that was typed into it or graded, to `previous/N`.
fn set_aside(folder: &Path) -> Result<PathBuf> {
    let numbered = (1u64..).map(|number| folder.join("previous").join(number.to_string()));
    let previous = numbered.into_iter().find(|path| !path.exists()).unwrap_or_default();
    fs::create_dir_all(&previous).map_err(|error| disk::failed("write to", &previous, &error))?;
    // The record goes last, so that an interrupted move is finished by forcing again.
    for name in ["handouts", "keys", "results", GRID, RECORD].into_iter().filter(|name| folder.join(name).exists()) {
        fs::rename(folder.join(name), previous.join(name))
            .map_err(|error| disk::failed("move", &folder.join(name), &error))?;
    }
    Ok(previous)
}
