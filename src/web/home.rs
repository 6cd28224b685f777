//! What is in the folder, and opening, changing and saving its YAML files.

use clap::ValueEnum;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::UPLOAD_MEGABYTES;
use super::api::{Call, Reply};
use super::messages::message;
use crate::app::workspace::documents::{Draft, Kind};
use crate::app::workspace::edit::{Edit, edited, tree};
use crate::app::workspace::sheets::packet_of;
use crate::app::workspace::survey::modified;
use crate::base::diagnostic::Source;
use crate::problem::bank::Shelf;
use crate::render::Format;

fn heading(source: &Source) -> Value {
    let tree = tree(&source.name, &source.text).unwrap_or_default();
    json!({"title": tree["title"].as_str().or(tree["id"].as_str()), "minutes": tree["contest"]["minutes"], "contest": tree["contest"].is_object()})
}

fn formats() -> Vec<Value> {
    let available = Format::ALL.into_iter().filter(|format| cfg!(feature = "pdf") || *format != Format::Pdf);
    let described = |value: clap::builder::PossibleValue| {
        let (name, help) = (value.get_name(), value.get_help().map(ToString::to_string));
        json!({"name": name, "help": help, "usual": Format::USUAL.contains(&name)})
    };
    available.filter_map(|format| format.to_possible_value()).map(described).collect()
}

pub fn home(Call { workspace, .. }: &Call, _: IgnoredAny) -> Reply {
    let survey = workspace.survey();
    let file = |source: &std::sync::Arc<Source>| json!({"path": source.name, "title": heading(source)["title"], "modified": modified(&source.name), "packet": packet_of(&source.name)});
    let packet = |path: &String| {
        let (record, standing) = (workspace.record(path).ok(), workspace.standing(path));
        json!({
            "path": path,
            "title": record.as_ref().map(|record| &record.title),
            "students": record.as_ref().map_or(0, |record| record.students.len()),
            "versions": record.as_ref().map_or(0, |record| record.versions.len()),
            "graded": standing.graded,
            "toReview": standing.to_review,
            "modified": standing.modified,
        })
    };
    let starter = |name: &str| {
        let mut heading = heading(&*Shelf::Sheets.get(name)?);
        heading["name"] = name.into();
        Some(heading)
    };
    Ok(json!({
        "folder": workspace.root().display().to_string(),
        "sheets": Vec::from_iter(survey.sheets.iter().map(file)),
        "problems": Vec::from_iter(survey.problems.iter().map(file)),
        "packets": Vec::from_iter(survey.packets.iter().map(packet)),
        "rosters": survey.rosters,
        "starters": Vec::from_iter(Shelf::Sheets.names().into_iter().filter_map(starter)),
        "formats": formats(),
        "uploadMegabytes": UPLOAD_MEGABYTES,
    }))
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Opening {
    File { path: String },
    BuiltIn { kind: Kind, from: String },
}

pub fn open(call: &Call, opening: Opening) -> Reply {
    Ok(match opening {
        Opening::File { path } => {
            call.workspace.open(&path).map(|(text, stamp)| json!({"text": text, "stamp": stamp}))?
        }
        Opening::BuiltIn { kind, from } => json!({"text": kind.built_in(&from)?.text, "stamp": ""}),
    })
}

#[derive(Deserialize)]
pub struct Editing {
    draft: Draft,
    edits: Vec<Edit>,
}

/// Gives the new text, and its values if it is YAML.
pub fn edit(_: &Call, Editing { draft, edits }: Editing) -> Reply {
    let name = draft.path.as_deref().unwrap_or("this file");
    let text = edits.iter().try_fold(draft.text, |text, edit| edited(name, &text, edit))?;
    let tree = tree(name, &text);
    Ok(json!({"text": text, "tree": tree.as_ref().ok(), "flaw": tree.as_ref().err().map(message)}))
}

#[derive(Deserialize)]
pub struct Saving {
    path: String,
    text: String,
    stamp: String,
}

pub fn save(call: &Call, Saving { path, text, stamp }: Saving) -> Reply {
    Ok(json!({"stamp": call.workspace.save(&path, &text, &stamp)?, "path": path}))
}

#[derive(Deserialize)]
pub struct Creating {
    kind: Kind,
    title: String,
    text: String,
    beside: Option<String>,
}

pub fn create(call: &Call, Creating { kind, title, text, beside }: Creating) -> Reply {
    let (path, stamp) = call.workspace.create(kind, &title, &text, beside.as_deref())?;
    Ok(json!({"path": path, "stamp": stamp}))
}
