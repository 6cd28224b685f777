//! Rosters, and previewing and building sheets.

use clap::ValueEnum;
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::{Call, File, Reply};
use super::messages::messages;
use crate::app::build::Built;
use crate::app::workspace::documents::Draft;
use crate::app::workspace::sheets::{self, Class, Earlier, Preview};
use crate::base::diagnostic::error;
use crate::number::Rational;
use crate::packet::DrawnFor;
use crate::render::preview::{self, Side};
use crate::render::{Format, points};

#[derive(Deserialize)]
pub struct Named {
    path: String,
}

/// The class that a sheet was built for, if it was.
pub fn class(call: &Call, Named { path }: Named) -> Reply {
    let Some(record) = call.workspace.recorded(&path) else { return Ok(Value::Null) };
    let count =
        |is_kind: fn(&DrawnFor) -> bool| record.versions.iter().filter(|version| is_kind(&version.drawn_for)).count();
    Ok(json!({
        "packet": sheets::packet_of(&path),
        "roster": sheets::roster_of(&record.students),
        "versions": count(|own| matches!(own, DrawnFor::Shared(_))),
        "spares": count(|own| matches!(own, DrawnFor::Spare(_))),
    }))
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Roster {
    Text(String),
    Path(String),
    File(File),
}

pub fn roster(call: &Call, roster: Roster) -> Reply {
    let text = match roster {
        Roster::Text(text) => text,
        Roster::Path(path) => call.workspace.saved_roster(&path)?,
        Roster::File(File { name, bytes }) => sheets::uploaded_roster(&name, &bytes)?,
    };
    Ok(json!({"students": sheets::students(&text)?.len(), "text": text}))
}

#[derive(Deserialize)]
pub struct Previewing {
    draft: Draft,
    class: Class,
    earlier: Earlier,
    side: Side,
}

/// Without PDF there are no pages, and the draws stand in for them.
pub fn preview(call: &Call, Previewing { draft, class, earlier, side }: Previewing) -> Reply {
    let Preview { packet, pages, warnings } = call.workspace.preview(&draft, &class, earlier, side)?;
    let (sheet, shown) = (&packet.sheet, packet.versions.iter().filter(|_| pages.is_empty()));
    let draws = shown.flat_map(|version| {
        version.order.iter().map(|at| preview::draw(&sheet.questions[*at].selection.problem, &version.instances[at]))
    });
    Ok(json!({
        "pages": pages,
        "draws": Vec::from_iter(draws),
        "questions": sheet.questions.len(),
        "points": points(&sheet.asked().fold(Rational::ZERO, |sum, asked| &sum + &asked.points)),
        "warnings": messages(&warnings),
    }))
}

#[derive(Deserialize)]
pub struct Building {
    path: String,
    class: Class,
    earlier: Earlier,
    formats: Vec<String>,
}

pub fn build(call: &Call, Building { path, class, earlier, formats }: Building) -> Reply {
    let format = |name: &String| Format::from_str(name, true).map_err(|_| error!("`{name}` is no format"));
    let formats = formats.iter().map(format).collect::<Result<_, _>>()?;
    let (drawing, printing) = (call.job.stage("Drawing questions"), call.job.stage("Printing"));
    Ok(built(&call.workspace.build(&path, &class, earlier, formats, [&drawing, &printing])?))
}

pub fn built(built: &Built) -> Value {
    let path = built.folder.display().to_string().replace(std::path::MAIN_SEPARATOR, "/");
    json!({"path": path, "warnings": messages(&built.warnings)})
}
