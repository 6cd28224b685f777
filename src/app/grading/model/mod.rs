//! Plays random terms of grading against a plain reference. Steps come from both faces, some are
//! killed part way, and the folder moves about. No mark may change but as the reference says.

mod moves;
mod reference;

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::run::GradeFiles;
use crate::app::build::Build;
use crate::app::calls;
use crate::app::job::{App, Job};
use crate::app::roster::{Roster, RosterSource};
use crate::base::random::Stream;
use crate::render::Format;
use crate::store::{Memory, PacketFolder, Store};
use moves::{Action, Chooser};
use reference::{KEY, QUESTIONS, Reference, STUDENTS};

const TERMS: u64 = 60;
const ACTIONS: usize = 40;

struct Term {
    store: Memory,
    path: String,
}

impl Term {
    fn new() -> Self {
        let store = Memory::default();
        let problems = (0..QUESTIONS).map(|id| format!("  - {{id: p{id}, ask: Say {id}., answer: {KEY}}}\n"));
        store.put("quiz.yaml", format!("problems:\n{}", String::from_iter(problems)));
        store.put("class.txt", STUDENTS.join("\n"));
        let build = Build {
            sheet: "quiz.yaml".into(),
            roster: Some(Roster { source: RosterSource::Named("class.txt".into()), map: Vec::new() }),
            versions: Some(1),
            formats: vec![Format::Md],
            out: Some("out".into()),
            ..Build::default()
        };
        build.run(App::quiet(&store)).unwrap();
        Self { store, path: "out".into() }
    }

    fn call(&self, name: &str, request: Value) -> Result<Value, String> {
        let answer = calls::answer(App::quiet(&self.store), name, request.to_string().as_bytes());
        let mut answer: Value = serde_json::from_str(&answer.ok().expect("the request is read")).unwrap();
        if answer["error"].is_null() { Ok(answer["value"].take()) } else { Err(answer["error"].to_string()) }
    }

    fn view(&self) -> Value {
        self.call("packet", json!({"path": self.path})).unwrap()
    }

    fn text(&self, name: &str) -> String {
        let bytes = self.store.read(&Path::new(&self.path).join(name), u64::MAX).unwrap_or_default();
        String::from_utf8(bytes).unwrap()
    }

    fn step(&self, step: Value, view: &Value) -> Result<(), String> {
        self.call("grade", json!({"path": self.path, "stamp": view["stamp"], "step": step, "confirmed": true}))
            .map(drop)
    }

    fn run(&self, job: GradeFiles) -> Result<(), String> {
        let job = GradeFiles { folder: self.path.clone().into(), ..job };
        job.run(App::quiet(&self.store), |_| ()).map_err(|error| error.to_string())
    }

    fn perform(&self, action: &Action, view: &Value, in_app: bool) -> Result<(), String> {
        match action {
            Action::File(name, text, corrections) if in_app || !corrections.is_empty() => {
                let correction = |(row, student): &(usize, usize)| json!({"row": row, "to": {"seat": {"who": {"enrolled": student}, "version": null}}});
                let file = json!({"name": name, "bytes": BASE64_STANDARD.encode(text)});
                let corrections = Vec::from_iter(corrections.iter().map(correction));
                let dropped =
                    json!({"file": file, "points": false, "columns": [], "apart": false, "corrections": corrections});
                self.step(json!({"receive": [dropped]}), view)
            }
            Action::File(name, text, _) => {
                self.store.put(name, text.as_str());
                self.run(GradeFiles { files: vec![name.into()], ..GradeFiles::default() })
            }
            Action::Step(step) if *step == "undo" && !in_app => {
                self.run(GradeFiles { undo: true, ..GradeFiles::default() })
            }
            Action::Step(step) => self.step(step.clone(), view),
            Action::TypeDecision(row) => {
                let path = Path::new(&self.path).join(PacketFolder::DECISIONS);
                self.store.put(path, self.text(PacketFolder::DECISIONS) + row);
                self.run(GradeFiles::default())
            }
        }
    }
}

/// As [`Reference::marks`] gives them.
fn marks(view: &Value) -> Vec<String> {
    assert!(view["flaw"].is_null(), "{}", view["flaw"]);
    let grades = &view["grades"];
    let Some(students) = grades["students"].as_array() else { return vec![String::new(); STUDENTS.len()] };
    let sign = |index: &Value| match &grades["marks"][index.as_u64().unwrap() as usize] {
        mark if mark["dropped"] == true => "-",
        mark if mark["verdict"] == "review" => "?",
        mark => mark["points"].as_str().unwrap(),
    };
    let line = |student: &Value| {
        let line = String::from_iter(student["marks"].as_array().unwrap().iter().map(sign));
        let score = student["score"].as_str().map(|score| score.parse::<usize>().unwrap());
        assert!(score.is_none_or(|score| score == line.matches('1').count()), "{student}");
        score.map_or(String::new(), |_| line)
    };
    students.iter().map(line).collect()
}

/// How often each thing has happened, so that none goes untried.
#[derive(Debug, Default)]
struct Counts {
    undone: usize,
    killed_before: usize,
    killed_after: usize,
    moved: usize,
}

fn play(seed: u64, counts: &mut Counts) {
    let mut stream = Stream::new(seed, &[]);
    let mut term = Term::new();
    let mut reference = Reference::default();
    let mut earlier: Vec<Reference> = Vec::new();
    let mut view = term.view();
    for now in 0..ACTIONS {
        let mut next = reference.clone();
        let mut chooser = Chooser { stream: &mut stream, reference: &mut next, view: &view, now, is_step: true };
        let is_undo = !earlier.is_empty() && chooser.below(7) == 0;
        let action = if is_undo { Some(Action::Step(json!("undo"))) } else { chooser.choose() };
        let Some(action) = action else { continue };
        let in_app = chooser.below(2) == 0;
        let is_moved = chooser.below(10) == 0;
        // A row that is typed counts from then on, whatever becomes of the run.
        if chooser.below(4) == 0 && !matches!(action, Action::TypeDecision(_)) {
            term.store.die_after(chooser.below(24));
        }
        let is_step = chooser.is_step;

        let old_ledger = term.text(PacketFolder::LEDGER);
        let result = term.perform(&action, &view, in_app);
        let was_killed = term.store.is_dead();
        term.store.revive();
        assert!(was_killed || result.is_ok(), "seed {seed}, action {now}: {result:?}");
        view = term.view();
        let ledger = term.text(PacketFolder::LEDGER);
        assert!(ledger.starts_with(&old_ledger), "seed {seed}, action {now}: the ledger lost a line");
        let is_taken = result.is_ok() || ledger != old_ledger;
        counts.killed_before += usize::from(!is_taken);
        counts.killed_after += usize::from(is_taken && result.is_err());
        if is_taken && is_undo {
            counts.undone += 1;
            reference = earlier.pop().unwrap();
        } else if is_taken && is_step {
            earlier.push(std::mem::replace(&mut reference, next));
        }
        if is_moved {
            counts.moved += 1;
            let path = format!("moved-{now}");
            term.store.rename(Path::new(&term.path), Path::new(&path)).unwrap();
            term.path = path;
            view = term.view();
        }
        assert_eq!(marks(&view), reference.marks(), "seed {seed}, action {now}:\n{ledger}");
        assert_eq!(view["history"].as_array().unwrap().len(), earlier.len(), "seed {seed}, action {now}:\n{ledger}");
    }
}

#[test]
fn no_mark_changes_but_as_the_rules_say() {
    let mut counts = Counts::default();
    (0..TERMS).for_each(|seed| play(seed, &mut counts));
    let Counts { undone, killed_before, killed_after, moved } = counts;
    assert!([undone, killed_before, killed_after, moved].iter().all(|count| *count > 20), "{counts:?}");
}
