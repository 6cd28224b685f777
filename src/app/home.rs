//! What is in the folder, and what there is to start from.

use std::path::Path;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::build::packet_of;
use super::edit::tree;
use super::job::{App, Job, Outcome};
use super::survey::Survey;
use super::upload::UPLOAD_MEGABYTES;
use crate::base::diagnostic::Source;
use crate::base::table::Input;
use crate::problem::bank::Shelf;
use crate::render::Format;
use crate::store::{PacketFolder, Store};

#[derive(Deserialize, TS)]
pub struct ShowHome {}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Home {
    folder: String,
    sheets: Vec<Listed>,
    problems: Vec<Listed>,
    packets: Vec<ListedPacket>,
    rosters: Vec<String>,
    starters: Vec<Starter>,
    formats: Vec<OfferedFormat>,
    upload_megabytes: usize,
}

/// A sheet or a problem.
#[derive(Serialize, TS)]
struct Listed {
    path: String,
    title: Option<String>,
    /// In seconds since 1970.
    modified: u64,
    /// Where a sheet's packet goes.
    packet: String,
}

/// A packet, as of its last grading.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ListedPacket {
    path: String,
    /// Absent if its record cannot be read.
    title: Option<String>,
    students: usize,
    versions: usize,
    graded: usize,
    to_review: usize,
    archived: bool,
    contest: bool,
    modified: u64,
}

/// A built-in sheet.
#[derive(Serialize, TS)]
struct Starter {
    name: String,
    title: String,
    contest: bool,
    minutes: Option<String>,
}

#[derive(Serialize, TS)]
struct OfferedFormat {
    name: String,
    help: Option<String>,
    usual: bool,
}

impl Job for ShowHome {
    type Reply = Home;

    fn run(self, App { store, .. }: App) -> Outcome<Home> {
        let survey = Survey::of(store);
        Ok(Home {
            folder: store.real(Path::new("")).unwrap_or_default().display().to_string(),
            sheets: survey.sheets.iter().map(|source| listed(store, source)).collect(),
            problems: survey.problems.iter().map(|source| listed(store, source)).collect(),
            packets: survey.packets.into_iter().map(|path| listed_packet(store, path)).collect(),
            rosters: survey.rosters,
            starters: Shelf::Sheets.names().into_iter().filter_map(starter).collect(),
            formats: Format::ALL.into_iter().filter_map(offered).collect(),
            upload_megabytes: UPLOAD_MEGABYTES,
        })
    }
}

fn modified(store: &dyn Store, path: &Path) -> u64 {
    store.stat(path).map_or(0, |file| file.modified)
}

fn text_of(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}

fn listed(store: &dyn Store, source: &Source) -> Listed {
    let tree = tree(&source.name, &source.text).unwrap_or_default();
    Listed {
        path: source.name.clone(),
        title: text_of(&tree["title"]).or_else(|| text_of(&tree["id"])),
        modified: modified(store, Path::new(&source.name)),
        packet: packet_of(&source.name),
    }
}

fn listed_packet(store: &dyn Store, path: String) -> ListedPacket {
    let folder = PacketFolder::new(store, &path);
    let record = folder.record().ok();
    let built_at = modified(store, &folder.join(PacketFolder::RECORD));
    let graded_at = modified(store, &folder.join(PacketFolder::SCORES));
    ListedPacket {
        path,
        students: record.as_ref().map_or(0, |record| record.students.len()),
        versions: record.as_ref().map_or(0, |record| record.versions.len()),
        contest: record.as_ref().is_some_and(|record| record.is_contest()),
        title: record.map(|record| record.title),
        graded: filled_cells(&folder, PacketFolder::SCORES, "score").unwrap_or(0),
        to_review: filled_cells(&folder, PacketFolder::REVIEW, "worth").unwrap_or(0),
        archived: folder.has(PacketFolder::ARCHIVED),
        modified: built_at.max(graded_at),
    }
}

/// How many rows of one of a packet's tables have something under a heading.
fn filled_cells(folder: &PacketFolder, table: &str, heading: &str) -> Option<usize> {
    let rows = Input::text(folder.store.read_text(&folder.join(table)).ok()?).rows().ok()?;
    let column = rows.first()?.column(&[heading]);
    Some(rows.iter().skip(1).filter(|row| !row.cell(column).is_empty()).count())
}

fn starter(name: &str) -> Option<Starter> {
    let tree = tree(name, &Shelf::Sheets.get(name)?.text).ok()?;
    Some(Starter {
        name: name.into(),
        title: text_of(&tree["title"])?,
        contest: tree["contest"].is_object(),
        minutes: text_of(&tree["contest"]["minutes"]),
    })
}

fn offered(format: Format) -> Option<OfferedFormat> {
    if format == Format::Pdf && !cfg!(feature = "pdf") {
        return None;
    }
    let value = format.to_possible_value()?;
    Some(OfferedFormat {
        name: value.get_name().into(),
        help: value.get_help().map(ToString::to_string),
        usual: Format::USUAL.contains(&format) && format != Format::Tex,
    })
}
