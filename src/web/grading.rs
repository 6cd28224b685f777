//! A packet's files, keys and marks, and the steps of grading it.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::api::{Call, File, Reply};
use super::messages::{message, messages};
use crate::app::workspace::answers::{Reading, Upload};
use crate::app::workspace::marks::{Marking, OnPaper, Step};
use crate::grade::{Delivery, Grades, Marked, Scored};
use crate::packet::{Student, Version};
use crate::render::grids::{self, Pending};
use crate::render::{points, preview};

#[derive(Deserialize)]
pub struct Named {
    path: String,
}

fn mark(marked: &Marked) -> Value {
    json!({
        "label": marked.slot.label,
        "item": marked.slot.item,
        "given": marked.given,
        "verdict": marked.mark.verdict,
        "reason": preview::document(&marked.mark.reason.document()),
        "points": points(&marked.points()),
        "worth": points(&marked.slot.asked.points),
        "onPaper": marked.on_paper,
        "dropped": marked.dropped,
    })
}

fn grades(grades: &Grades) -> Value {
    let student = |scored: &Scored| {
        json!({
            "name": scored.student,
            "knownAs": scored.known_as(),
            "enrolled": scored.enrolled,
            "version": grades.code(scored.version),
            "score": scored.score.as_ref().map(points),
            "outOf": points(&scored.out_of),
            "rank": scored.rank,
            "marks": scored.marks,
        })
    };
    let pending = |(id, Pending { marked, students }): (String, Pending)| {
        json!({
            "id": id,
            "mark": mark(marked),
            "version": grades.code(marked.slot.version),
            "key": grades.keys.get(&(marked.slot.version, marked.slot.item)),
            "student": if marked.personal { students[0].known_as() } else { "" },
            "givenBy": Vec::from_iter(students.iter().map(|scored| &scored.student)),
        })
    };
    json!({
        "labels": grades.labels,
        "students": Vec::from_iter(grades.students.iter().map(student)),
        "marks": Vec::from_iter(grades.marks.iter().map(mark)),
        "review": Vec::from_iter(grids::pending(grades).into_iter().map(pending)),
        "notes": grades.notes,
    })
}

pub fn packet(call: &Call, Named { path }: Named) -> Reply {
    let show = |Marking { record, stamp, received, decisions, grades: marked, is_reported }: Marking| {
        let student = |student: &Student| json!({"name": student.name, "id": student.id.as_ref().or(student.email.as_ref()), "versions": Vec::from_iter(student.codes())});
        let mut asked = record.versions.iter().flat_map(|version| version.questions.values());
        let delivery = |delivery: &Delivery| json!({"name": delivery.name, "origin": delivery.origin});
        json!({
            "title": record.title,
            "stamp": stamp,
            "shuffled": record.shuffle,
            "scoresBlanks": asked.any(|asked| asked.blank != asked.wrong),
            "labels": record.labels(),
            "students": Vec::from_iter(record.students.iter().map(student)),
            "versions": Vec::from_iter(record.versions.iter().map(|version| &version.code)),
            "received": Vec::from_iter(received.iter().map(delivery)),
            "decisions": Vec::from_iter(decisions.iter().map(|decision| &decision.cells)),
            "grades": marked.as_ref().and_then(|marked| marked.as_ref().ok()).map(grades),
            "flaw": marked.as_ref().and_then(|marked| marked.as_ref().err()).map(message),
            "reported": is_reported,
        })
    };
    let mut packet = call.workspace.marking(&path, &call.job.stage("Marking"), show)?;
    packet["files"] = call.workspace.files(&path)?.into();
    Ok(packet)
}

/// Each version's key, by its code.
pub fn keys(call: &Call, Named { path }: Named) -> Reply {
    let packet = call.workspace.record(&path)?.packet()?;
    let key = |version: &Version| (version.code.clone(), json!(preview::key(&packet, version)));
    Ok(Map::from_iter(packet.versions.iter().map(key)).into())
}

#[derive(Deserialize)]
pub struct Dropped {
    file: File,
    reading: Reading,
}

impl From<Dropped> for Upload {
    fn from(Dropped { file: File { name, bytes }, reading }: Dropped) -> Self {
        Self { name, bytes, reading }
    }
}

#[derive(Deserialize)]
pub struct Matching {
    path: String,
    upload: Dropped,
}

/// A file that cannot be read still has its columns shown, since naming one may be the remedy.
pub fn match_file(call: &Call, Matching { path, upload }: Matching) -> Reply {
    let (record, upload) = (call.workspace.record(&path)?, Upload::from(upload));
    let columns = upload.columns(&record);
    Ok(match upload.matches(&record) {
        Ok((rows, notes)) => json!({"columns": columns, "rows": rows, "notes": notes}),
        Err(error) => json!({"columns": columns, "rows": [], "notes": [], "flaw": message(&error)}),
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Asked {
    Receive(Vec<Dropped>),
    Paper(OnPaper),
    Decide([String; 7]),
    Withdraw(String),
    Report { solutions: bool },
}

#[derive(Deserialize)]
pub struct Grading {
    path: String,
    stamp: String,
    step: Asked,
}

/// Gives the packet as it then stands.
pub fn grade(call: &Call, Grading { path, stamp, step }: Grading) -> Reply {
    let step = match step {
        Asked::Receive(uploads) => Step::Receive(uploads.into_iter().map(Upload::from).collect()),
        Asked::Paper(paper) => Step::MarkPaper(paper),
        Asked::Decide(cells) => Step::Decide(cells),
        Asked::Withdraw(origin) => Step::Withdraw(origin),
        Asked::Report { solutions } => Step::Report { solutions },
    };
    let warnings =
        call.workspace.step(&path, &stamp, step, [&call.job.stage("Marking"), &call.job.stage("Printing")])?;
    Ok(json!({"packet": packet(call, Named { path })?, "warnings": messages(&warnings)}))
}
