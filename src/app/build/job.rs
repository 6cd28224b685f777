//! The job that builds a sheet's packet, or builds it again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::amend::printing_as_before;
use super::look::Look;
use super::season::{Search, SeasonOf, coming_back};
use super::sheet::Loading;
use super::site::{Built, Printing, Site};
use crate::app::bank::Bank;
use crate::app::documents::folder_of;
use crate::app::job::{App, Job, Outcome, Refusal, Stage};
use crate::app::layouts::{TEMPLATES, layouts};
use crate::app::roster::{Roster, RosterSource};
use crate::app::saved_classes::SavedClasses;
use crate::app::{find, fonts};
use crate::base::diagnostic::{Diagnostic, Result, Source, error, warning};
use crate::base::digest::stamp;
use crate::language::Language;
use crate::packet::{MakeUpFor, Packet, Picking, Record, Request, Sheet, Student, match_students, people, read_roster};
use crate::problem::bank::Shelf;
use crate::render::Format;
use crate::store::PacketFolder;

#[derive(Default)]
pub struct Build {
    /// A sheet's file, a built-in sheet's name, or the folder of a packet to add to as it was issued.
    pub sheet: String,
    pub roster: Option<Roster>,
    /// Saved classes. With these or with a roster's file, the sheet's own get no papers.
    pub classes: Vec<String>,
    pub versions: Option<usize>,
    pub spares: usize,
    pub reissue: Vec<String>,
    pub seed: Option<u64>,
    pub bank: Vec<PathBuf>,
    /// Earlier packets, whose problems may not be picked.
    pub exclude: Vec<PathBuf>,
    /// More earlier packets, whose problems are picked last.
    pub season: SeasonOf,
    pub language: Option<Language>,
    pub look: Look,
    /// With none, the usual ones.
    pub formats: Vec<Format>,
    pub out: Option<PathBuf>,
    pub templates: Option<PathBuf>,
    pub each: bool,
    pub force: bool,
}

/// It is [`Refusal::Stale`] if it would change papers that are out.
impl Job for Build {
    type Reply = Built;

    fn run(self, app: App) -> Outcome<Built> {
        let store = app.store;
        let path = Path::new(&self.sheet);
        let found = find::find(store, Shelf::Sheets, &self.sheet, Path::new(""), std::iter::empty());
        let (source, out) = if found.is_err() && PacketFolder::new(store, path).holds_packet() {
            self.check_only_adds()?;
            (None, path.to_owned())
        } else {
            let usual = Path::new(PacketFolder::OUTPUT).join(path.file_stem().unwrap_or_default());
            (Some(found?), self.out.clone().unwrap_or(usual))
        };
        let mut listed = Vec::new();
        let mut roster_text = None;
        if let Some(roster) = &self.roster {
            let tables = roster.tables(app)?;
            listed = read_roster(&tables, &roster.map)?;
            roster_text = tables.into_iter().next().map(|table| table.source);
        }
        let site = Site::open_for(store, out, self.force, self.purpose(source.as_deref(), &listed))?;

        let mut warnings = Vec::new();
        let saved = SavedClasses::read(store);
        let students = |sheet: &Sheet| {
            let issued = if source.is_none() { Some(&site.issued()?.students[..]) } else { None };
            let mut students = self.students_of_classes(&saved, sheet, issued)?;
            join(&mut students, listed.clone());
            Ok(students)
        };
        let (mut packet, printing) = match &source {
            Some(source) => self.packet_of_sheet(source, &site, students, &mut warnings)?,
            None => self.packet_as_issued(&site, &mut warnings)?,
        };
        let roster = students(&packet.sheet)?;
        saved.update(&mut packet.students);
        let reissue = if site.is_resumed { &[][..] } else { &self.reissue };
        let mut request = Request {
            roster,
            late: None,
            versions: self.versions,
            spares: self.spares,
            make_ups: reissue.iter().cloned().map(MakeUpFor::Typed).collect(),
        };
        if source.is_none() {
            request.versions = self.versions.or(site.issued()?.dealt_round());
        }
        packet.deal(request, site.earlier.as_ref(), &site.edition, &app.progress(Stage::Drawing), &mut warnings)?;
        let wants_latex = self.formats.contains(&Format::Tex);
        let formats = if self.formats.is_empty() { Format::USUAL.to_vec() } else { self.formats };
        let printing = Printing { formats, wants_latex, each: self.each, roster: roster_text, ..printing };
        Ok(site.publish(app, packet, printing, warnings)?)
    }
}

impl Build {
    /// Empty for a build that does no harm if it is run twice.
    fn purpose(&self, sheet: Option<&Source>, students: &[Student]) -> String {
        if !self.reissue.is_empty() {
            return format!("reissue {}", self.reissue.join("\n"));
        } else if !self.force {
            return String::new();
        }
        let asked = (sheet.map(|sheet| &sheet.text), students, &self.classes, self.versions, self.spares, self.seed);
        format!("replace {}", stamp(serde_json::to_vec(&asked).unwrap_or_default()))
    }

    fn check_only_adds(&self) -> Result<()> {
        let starts_afresh = self.force || self.seed.is_some() || !self.bank.is_empty() || !self.exclude.is_empty();
        if starts_afresh || self.out.is_some() {
            return Err(error!("{} holds papers that are built, so they can only be added to", self.sheet)
                .terminal_hint("name the sheet, or leave out `--force`, `--out`, `--seed`, `--bank` and `--exclude`"));
        }
        Ok(())
    }

    fn packet_of_sheet(
        &self,
        source: &Arc<Source>,
        site: &Site,
        students: impl Fn(&Sheet) -> Result<Vec<Student>>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Outcome<(Packet, Printing)> {
        let store = site.folder.store;
        let path = Path::new(&self.sheet);
        let home = folder_of(path);
        let mut picking = Picking { seed: self.seed, language: self.language, ..Picking::default() };
        for folder in &self.exclude {
            picking.excluded.extend(PacketFolder::new(store, folder).record()?.problems.into_keys());
        }
        let bank = Bank { store, home, folders: &self.bank };
        let loading = Loading { source, path, bank: &bank, picking };
        let search = Search { store, season: &self.season, named: &self.exclude, out: Some(&site.folder.path) };
        let mut sheet = match &site.earlier {
            Some(record) => loading.again(record)?,
            None => loading.fresh(&search, students)?,
        };
        warnings.extend(coming_back(&sheet));
        self.look.apply(&mut sheet.page);
        if let Some(earlier) = &site.earlier {
            warnings.extend(self.forgotten_flags(&site.folder, earlier, &sheet));
        }
        let templates = self.templates.clone().unwrap_or_else(|| home.join(TEMPLATES));
        let printing = Printing {
            formats: Vec::new(),
            wants_latex: false,
            each: false,
            fonts: fonts::named(store, &sheet.page, if self.look.font.is_some() { Path::new("") } else { home })?,
            layouts: layouts(store, self.templates.as_deref(), home, warnings)?,
            templates: store.is_folder(&templates).then_some(templates),
            roster: None,
        };
        let packet = match &site.earlier {
            Some(earlier) => Packet::carried(sheet, earlier).map_err(Refusal::Stale)?,
            None => Packet::empty(sheet, site.edition.number),
        };
        Ok((packet, printing))
    }

    /// A sheet does not hold the flags that it was built with, and papers are of little use without these.
    fn forgotten_flags(&self, folder: &PacketFolder, earlier: &Record, sheet: &Sheet) -> Vec<Diagnostic> {
        let mut losses = Vec::new();
        if sheet.scan().is_none() && folder.has(PacketFolder::LAYOUT) {
            losses.push((warning!("these papers could be scanned, and are now printed without their fields"), "scan"));
        }
        if self.language.is_none() && sheet.language.is_english() && !earlier.language.is_english() {
            let was = earlier.language.name();
            losses.push((warning!("these papers were in {was}, and are now printed in English"), "language"));
        }
        let with_remedy = |(warning, flag): (Diagnostic, &str)| {
            warning.terminal_hint(format!("build again with `--{flag}`, or set `{flag}` in the sheet"))
        };
        losses.into_iter().map(with_remedy).collect()
    }

    fn packet_as_issued(&self, site: &Site, warnings: &mut Vec<Diagnostic>) -> Result<(Packet, Printing)> {
        let record = site.issued()?;
        let mut packet = record.packet_in(self.language.unwrap_or(record.language))?;
        let mut printing = printing_as_before(&site.folder, record, self.templates.as_deref(), warnings)?;
        self.look.apply(&mut packet.sheet.page);
        if self.look.font.is_some() {
            printing.fonts = fonts::named(site.folder.store, &packet.sheet.page, Path::new(""))?;
        }
        Ok((packet, printing))
    }

    /// `issued` are the packet's students where no sheet was named, whose classes then stand for a sheet's.
    fn students_of_classes(
        &self,
        saved: &SavedClasses,
        sheet: &Sheet,
        issued: Option<&[Student]>,
    ) -> Result<Vec<Student>> {
        let has_file = self.roster.as_ref().is_some_and(|roster| matches!(roster.source, RosterSource::Named(_)));
        if has_file || !self.classes.is_empty() {
            saved.students_of(self.classes.iter().map(|name| saved.find(name)))
        } else if let Some(issued) = issued {
            saved.students_of(saved.having_any_of(&people(issued)).into_iter().map(Ok))
        } else {
            saved.students_for(sheet)
        }
    }
}

/// Adds those of a roster who are in none of the classes.
fn join(students: &mut Vec<Student>, listed: Vec<Student>) {
    if students.is_empty() {
        *students = listed;
        return;
    }
    let matches = match_students(students, &listed);
    students.extend(listed.into_iter().zip(matches).filter(|(_, found)| found.is_none()).map(|(student, _)| student));
}
