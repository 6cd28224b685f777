//! One question of a practice link, drawn and marked. The page keeps all the state, and sends it each time.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::link::Carried;
use crate::answer::Verdict;
use crate::app::job::{App, Job, Outcome};
use crate::base::diagnostic::Result;
use crate::base::digest::stamp;
use crate::expr::Value;
use crate::mark;
use crate::packet::{Label, Packet, PrintedPart, Sheet};
use crate::page::{CheckedAnswer, Paper, Sitting};
use crate::render::online::{self, Checks, Form};

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Practise {
    /// What follows the `#`.
    pub link: String,
    /// Its index on the sheet.
    pub question: usize,
    pub seed: u64,
    /// The last that was checked, for each part.
    pub answers: IndexMap<Label, String>,
    pub wants_hints: bool,
    pub wants_solution: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Exercise {
    pub title: String,
    pub language: &'static str,
    pub words: IndexMap<&'static str, &'static str>,
    /// On the sheet.
    pub questions: usize,
    /// Stands for its numbers.
    pub draw: String,
    pub varies: bool,
    pub html: String,
    /// It has a hint that is not shown yet.
    pub has_hints: bool,
    /// Its keys and solutions are shown.
    pub is_solved: bool,
}

impl Job for Practise {
    type Reply = Exercise;

    fn run(self, _: App) -> Outcome<Exercise> {
        let sheet = Carried::read(&self.link)?.sheet(self.seed)?;
        let questions = sheet.questions.len();
        let index = self.question % questions.max(1);
        let mut packet = drawn_alone(sheet, index)?;
        packet.sheet.page.hints |= self.wants_hints;
        let sheet = &packet.sheet;
        let version = &packet.versions[0];
        let selection = &sheet.questions[0].selection;
        let problem = &selection.problem;

        let is_typed = |part: &PrintedPart| !problem.parts[part.asked.part].is_manual();
        let parts = Vec::from_iter(version.printed(sheet).filter(is_typed));
        let mut checked = Vec::new();
        let mut open = Vec::new();
        for part in &parts {
            let given = self.answers.get(&part.label).map_or("", |text| text.trim());
            let PrintedPart { instance, asked, options, .. } = part;
            let mark = mark::mark(problem, &instance.params, &instance.keys, asked.part, *options, given);
            if mark.verdict != Verdict::Correct {
                open.push(part);
            }
            if mark.verdict != Verdict::Blank {
                checked.push(CheckedAnswer { label: part.label.clone(), given: given.into(), mark });
            }
        }
        let is_solved = self.wants_solution || (open.is_empty() && !parts.is_empty());
        if is_solved {
            open.clear();
        }

        let sitting = Sitting::of(&packet, version);
        let mut paper = Paper::on_screen(&sitting, &checked, if is_solved { &[0] } else { &[] });
        paper.cover = None;
        paper.groups[0].questions[0].number = index + 1;
        let is_shown = |label: &Label| paper.parts().any(|part| part.label == *label && part.hint.is_some());
        let has_hint = |part: &PrintedPart| !part.instance.wording.parts[part.asked.part].hint.is_empty();
        let form = Form {
            notice: Some("about_link"),
            fields: open.iter().map(|part| (part.label.clone(), Checks::Endless)).collect(),
            counts_nothing: true,
            ..Form::default()
        };
        Ok(Exercise {
            title: sheet.title.clone(),
            language: sheet.language.code(),
            words: sheet.language.online_phrases().collect(),
            questions,
            draw: stamp(Vec::from_iter(version.instances[&0].params.iter().map(Value::literal)).join("\n")),
            varies: !selection.is_fixed(),
            html: online::paper(&paper, &form),
            has_hints: open.iter().any(|part| has_hint(part) && !is_shown(&part.label)),
            is_solved,
        })
    }
}

/// A packet of one version, which has only the sheet's question at an index.
fn drawn_alone(mut sheet: Sheet, index: usize) -> Result<Packet> {
    sheet.questions = vec![sheet.questions.swap_remove(index)];
    sheet.shuffle = false;
    sheet.contest = None;
    Packet::single(sheet)
}
