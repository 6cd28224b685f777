//! The composer's jobs: a sheet's preview, and its class set.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::job::Build;
use super::season::{Search, SeasonOf, coming_back};
use super::sheet::Loading;
use super::site::{Made, edition};
use crate::app::bank::Bank;
use crate::app::documents::{Draft, FileKind, folder_of, unused, yaml_path};
use crate::app::fonts;
use crate::app::job::{App, Job, Outcome};
use crate::app::layouts::layouts;
use crate::app::message::Message;
use crate::app::roster::{Roster, keep_roster, roster_of};
use crate::app::saved_classes::SavedClasses;
use crate::base::diagnostic::{Result, error};
use crate::base::yaml;
use crate::number::Rational;
use crate::packet::{DrawnFor, Packet, Picking, Record, Request, Sheet, entrants, people};
use crate::page::points;
use crate::render::preview::{self, DrawPreview, Side};
use crate::render::{Format, Press};
use crate::store::{PacketFolder, shown};

const MOST_VERSIONS: usize = 100_000;

/// Where a sheet's packet goes.
pub fn packet_of(sheet: &str) -> String {
    format!("{}/{}", PacketFolder::OUTPUT, Path::new(sheet).file_stem().unwrap_or_default().to_string_lossy())
}

fn earlier_record(app: App, sheet: &str) -> Option<Record> {
    PacketFolder::new(app.store, packet_of(sheet)).record().ok()
}

/// Who gets papers, besides the classes that the sheet names.
#[derive(Deserialize, TS)]
pub struct Audience {
    pub roster: Option<Roster>,
    pub versions: Option<usize>,
    pub spares: u16,
    /// For a sheet that has no seed and no packet, so that the papers are the ones previewed.
    pub seed: u64,
    /// Whether picks from the bank avoid what these students have had: yes, unless given.
    #[ts(optional)]
    pub fresh: Option<bool>,
}

impl Audience {
    fn season(&self) -> SeasonOf {
        if self.fresh == Some(false) { SeasonOf::None } else { SeasonOf::Class }
    }
}

/// What to do about a packet that the sheet already has.
#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Earlier {
    Keep,
    Separate,
    Replace,
}

/// Whom a sheet's packet was built for, if it has one.
#[derive(Deserialize, TS)]
pub struct ShowAudience {
    pub path: String,
}

#[derive(Serialize, TS)]
pub struct BuiltFor {
    packet: String,
    /// The students who are in no saved class.
    roster: String,
    /// How many are dealt round.
    versions: Option<usize>,
    spares: usize,
}

impl Job for ShowAudience {
    type Reply = Option<BuiltFor>;

    fn run(self, app: App) -> Outcome<Option<BuiltFor>> {
        let Some(record) = earlier_record(app, &self.path) else { return Ok(None) };
        let pasted = Vec::from_iter(people(&record.students).into_iter().filter(|student| student.uid.is_none()));
        let spares = record.versions.iter().filter(|version| matches!(version.drawn_for, DrawnFor::Spare(_)));
        Ok(Some(BuiltFor {
            packet: packet_of(&self.path),
            roster: roster_of(&pasted),
            versions: record.dealt_round(),
            spares: spares.count(),
        }))
    }
}

#[derive(Deserialize, TS)]
pub struct PreviewSheet {
    pub draft: Draft,
    pub class: Audience,
    pub earlier: Earlier,
    pub side: Side,
}

/// The first paper.
#[derive(Serialize, TS)]
pub struct Preview {
    /// As SVG.
    pages: Vec<String>,
    /// Without PDF there are no pages, and these stand in for them.
    draws: Vec<DrawPreview>,
    questions: usize,
    points: String,
    warnings: Vec<Message>,
}

impl Job for PreviewSheet {
    type Reply = Preview;

    fn run(self, app: App) -> Outcome<Preview> {
        let store = app.store;
        let source = self.draft.source(app, FileKind::Sheet)?;
        let path = Path::new(&source.name);
        let home = folder_of(path);
        let is_kept = self.draft.path.is_some() && self.earlier == Earlier::Keep;
        let earlier = if is_kept { earlier_record(app, &source.name) } else { None };
        let picking = Picking { earlier_seed: Some(self.class.seed), ..Picking::default() };
        let saved = SavedClasses::read(store);
        // What is wrong with a pasted list is shown beside it.
        let pasted = self.class.roster.as_ref().and_then(|pasted| pasted.students(app).ok()).unwrap_or_default();
        let students = |sheet: &Sheet| Ok([saved.students_for(sheet)?, pasted.clone()].concat());
        let loading = Loading { source: &source, path, bank: &Bank { store, home, folders: &[] }, picking };
        let usual = PathBuf::from(packet_of(&source.name));
        let out = if self.earlier == Earlier::Separate { None } else { Some(usual.as_path()) };
        let sheet = match &earlier {
            Some(record) => loading.again(record)?,
            None => loading.fresh(&Search { store, season: &self.class.season(), named: &[], out }, students)?,
        };

        // A preview needs no teams.
        let mut roster = entrants(&sheet, students(&sheet)?, &mut Vec::new()).unwrap_or_default();
        roster.truncate(1);
        let edition = match &earlier {
            Some(record) => edition(&PacketFolder::new(store, packet_of(&source.name)), Some(record), false),
            None => Default::default(),
        };
        let mut warnings = Vec::from_iter(coming_back(&sheet));
        let mut packet = Packet::empty(sheet, edition.number);
        let request = Request { roster, versions: self.class.versions.map(|_| 1), ..Request::default() };
        packet.deal(request, None, &edition, &|_, _| (), &mut warnings)?;

        packet.shape_fields();
        packet.translate(&packet.record())?;
        warnings.extend(packet.language_warnings());
        let layouts = layouts(store, None, home, &mut warnings)?;
        let fonts = fonts::named(store, &packet.sheet.page, home)?;
        let press =
            Press { layouts: &layouts, fonts, roster: None, progress: &|_, _| (), wants_latex: false, set_aside: &Ok };
        let pages = preview::pages(&press, &packet, self.side, &mut warnings)?;
        let sheet = &packet.sheet;
        let mut draws = Vec::new();
        if pages.is_empty() {
            let version = &packet.versions[0];
            let draw =
                |at: &usize| preview::draw(&sheet.questions[*at].selection.problem, &version.instances[at], sheet.seed);
            draws.extend(version.order.iter().map(draw));
        }
        Ok(Preview {
            pages,
            draws,
            questions: sheet.questions.len(),
            points: points(&sheet.asked().fold(Rational::ZERO, |sum, asked| &sum + &asked.points)),
            warnings: Message::all(&warnings),
        })
    }
}

/// Builds a sheet that is saved. It is refused as stale if it would change papers that are out.
#[derive(Deserialize, TS)]
pub struct MakeSet {
    pub path: String,
    pub class: Audience,
    pub earlier: Earlier,
    pub formats: Vec<String>,
}

impl Job for MakeSet {
    type Reply = Made;

    fn run(self, app: App) -> Outcome<Made> {
        let path = yaml_path(app, &self.path)?;
        let formats = self.formats()?;
        if self.class.versions.is_some_and(|count| !(1..=MOST_VERSIONS).contains(&count)) {
            return Err(error!("there cannot be so many versions").hint("ask for 1 to 100,000").into());
        }
        let has_seed = yaml::load(&app.store.read_text(&path)?)?.get("seed").is_some();
        let keeps_seed = self.earlier == Earlier::Keep && earlier_record(app, &self.path).is_some();
        if let Some(roster) = &self.class.roster {
            keep_roster(app, &path.file_stem().unwrap_or_default().to_string_lossy(), roster)?;
        }
        let build = Build {
            sheet: shown(&path),
            out: Some(self.out(app)?),
            season: self.class.season(),
            roster: self.class.roster,
            versions: self.class.versions,
            spares: self.class.spares.into(),
            seed: if has_seed || keeps_seed { None } else { Some(self.class.seed) },
            formats,
            force: self.earlier == Earlier::Replace,
            ..Build::default()
        };
        build.run(app).map(Made::from)
    }
}

impl MakeSet {
    fn formats(&self) -> Result<Vec<Format>> {
        if self.formats.is_empty() {
            return Err(error!("no format is chosen").hint("tick at least one under Formats"));
        }
        let format = |name: &String| Format::from_str(name, true).map_err(|_| error!("`{name}` is no format"));
        self.formats.iter().map(format).collect()
    }

    fn out(&self, app: App) -> Result<PathBuf> {
        let usual = packet_of(&self.path);
        if self.earlier == Earlier::Separate {
            app.path(&unused(&usual, |name| app.store.exists(Path::new(name))))
        } else {
            app.path(&usual)
        }
    }
}
