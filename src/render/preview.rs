//! Typeset previews of problems and pages, for the browser app. Their text is HTML, escaped.

use serde::{Deserialize, Serialize};

use super::layout::BUILT_IN;
use super::{Press, handouts, html, keys, points};
use crate::answer::letter;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::packet::{Packet, Printed, Version};
use crate::problem::{Instance, Problem};

pub use super::html::document;

#[derive(Serialize, ts_rs::TS)]
pub struct Draw {
    title: String,
    params: String,
    statement: String,
    figure: String,
    parts: Vec<Part>,
    solution: String,
}

#[derive(Serialize, ts_rs::TS)]
struct Part {
    name: String,
    ask: String,
    choices: Vec<String>,
    answer: String,
    note: String,
    solution: String,
}

pub fn draw(problem: &Problem, instance: &Instance) -> Draw {
    let wording = &instance.wording;
    let part = |(index, part): (usize, &crate::problem::Part)| {
        let (key, own) = (&instance.keys[index], &wording.parts[index]);
        Part {
            name: part.name.clone(),
            ask: wording.setting(index, index.checked_sub(1)).into_iter().chain([&own.ask]).map(document).collect(),
            choices: key.choices.iter().map(document).collect(),
            answer: key.rubric.as_ref().map_or_else(|| html::inlines(&key.printed()), document),
            note: key.note(part),
            solution: document(&own.solution),
        }
    };
    Draw {
        title: problem.title.clone(),
        params: problem.describe(&instance.params),
        statement: document(&wording.instruction) + &document(&wording.statement),
        figure: wording.figure.as_ref().map(html::figure).unwrap_or_default(),
        parts: problem.parts.iter().enumerate().map(part).collect(),
        solution: document(&wording.insight) + &document(&wording.solution),
    }
}

/// One line of a version's key.
#[derive(Serialize)]
pub struct KeyLine {
    label: String,
    answer: String,
    points: String,
}

pub fn key(packet: &Packet, version: &Version) -> Vec<KeyLine> {
    let line = |Printed { label, asked, instance, options, .. }: Printed| {
        let key = &instance.keys[asked.part];
        let lettered = options.and_then(|options| options.right).map(|right| format!("<b>({})</b> ", letter(right)));
        let answer = key.rubric.as_ref().map_or_else(|| html::inlines(&key.printed()), document);
        KeyLine {
            label: label.to_string(),
            answer: lettered.unwrap_or_default() + &answer,
            points: points(&asked.points),
        }
    };
    version.printed(&packet.sheet).map(line).collect()
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Worksheet,
    Key,
    Solutions,
}

/// The pages of one of a packet's PDFs, each as SVG.
pub fn pages(press: &Press, packet: &Packet, side: Side, warnings: &mut Vec<Diagnostic>) -> Result<Vec<String>> {
    let job = match side {
        Side::Worksheet => handouts(packet, false).swap_remove(0),
        Side::Key => keys(packet).swap_remove(0),
        Side::Solutions => keys(packet).swap_remove(1),
    };
    press.pages(packet, &job, warnings)
}

#[cfg(not(feature = "pdf"))]
impl Press<'_> {
    fn pages(&self, _: &Packet, _: &super::Job, _: &mut Vec<Diagnostic>) -> Result<Vec<String>> {
        Ok(Vec::new())
    }
}

pub fn maths_font() -> &'static [u8] {
    BUILT_IN.get_file("fonts/maths.woff2").map_or(&[], |file| file.contents())
}
