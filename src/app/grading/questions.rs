//! What a packet asked, for a page to show beside the marks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::job::{App, Job, Outcome};
use crate::base::diagnostic::{Result, Source, error};
use crate::base::yaml::{self, Node};
use crate::packet::{Label, Record};
use crate::render::preview::{self, KeyLine, QuestionPreview};
use crate::store::PacketFolder;

fn record(app: App, path: &str) -> Result<Record> {
    PacketFolder::new(app.store, app.path(path)?).record()
}

/// Each version's key, by its code.
#[derive(Deserialize, TS)]
pub struct ShowKeys {
    pub path: String,
}

impl Job for ShowKeys {
    type Reply = BTreeMap<String, Vec<KeyLine>>;

    fn run(self, app: App) -> Outcome<Self::Reply> {
        let packet = record(app, &self.path)?.packet()?;
        Ok(packet.versions.iter().map(|version| (version.code.clone(), preview::key(&packet, version))).collect())
    }
}

/// One question, as one version has it.
#[derive(Deserialize, TS)]
pub struct ShowQuestion {
    pub path: String,
    pub version: String,
    pub label: Label,
    /// It was asked in a quiz, which has the sheet's labels.
    pub quiz: bool,
}

impl Job for ShowQuestion {
    type Reply = QuestionPreview;

    fn run(self, app: App) -> Outcome<QuestionPreview> {
        let mut record = record(app, &self.path)?;
        // Only this version needs to be solved.
        record.versions.retain(|version| version.code == self.version);
        let packet = record.packet()?;
        let show = if self.quiz { preview::quiz_question } else { preview::question };
        let question = packet.versions.first().and_then(|version| show(&packet, version, &self.label));
        Ok(question.ok_or_else(|| error!("version {} has no question {}", self.version, self.label))?)
    }
}

/// The problem under one of the sheet's labels, to mend its key.
#[derive(Deserialize, TS)]
pub struct ShowRecorded {
    pub path: String,
    pub label: Label,
}

#[derive(Serialize, TS)]
pub struct RecordedProblem {
    id: String,
    text: String,
    /// The keys that lead to that part's answer in the text, and the answer, if it is a plain one.
    answer: Option<(Vec<String>, String)>,
    /// The first version that asks it.
    version: String,
    /// The names and values that the answer may use, as that version has them.
    params: Vec<(String, String)>,
}

impl Job for ShowRecorded {
    type Reply = RecordedProblem;

    fn run(self, app: App) -> Outcome<RecordedProblem> {
        let record = record(app, &self.path)?;
        let found = record.versions.iter().find_map(|version| Some((version.code.clone(), version.item(&self.label)?)));
        let (version, asked) = found.ok_or_else(|| error!("there is no question {}", self.label))?;
        let instance = &record.instances[asked.instance];
        let text = record.problems[&instance.problem].text.clone();
        let top = yaml::load(&Source::new("", &text))?;
        let routes = [vec!["parts", &asked.part, "answer"], vec!["parts", &asked.part], vec!["answer"]];
        let answer =
            routes.into_iter().find_map(|route| match route.iter().try_fold(&top, |node, key| node.get(key))? {
                Node::Scalar(answer) => Some((route.into_iter().map(String::from).collect(), answer.text.clone())),
                _ => None,
            });
        let params = instance.params.clone().into_iter().collect();
        Ok(RecordedProblem { id: instance.problem.clone(), text, answer, version, params })
    }
}
