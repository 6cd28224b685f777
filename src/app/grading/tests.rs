//! What a teacher saves while a run is under way.

use std::path::Path;
use std::sync::Once;

use super::GradeFiles;
use crate::app::build::Build;
use crate::app::job::{App, Job, Stage};
use crate::render::Format;
use crate::store::{Memory, Store};

const REVIEW: &str = "out/results/review.csv";

#[test]
fn a_review_list_that_is_saved_during_a_run_counts() {
    let store = Memory::default();
    let text = |name: &str| String::from_utf8(store.read(Path::new(name), u64::MAX).unwrap()).unwrap();
    let grade = |app: App, file: &str| {
        GradeFiles { folder: "out".into(), files: vec![file.into()], ..GradeFiles::default() }.run(app, |_| ()).unwrap()
    };
    store.put("quiz.yaml", "problems: [{id: p, answer: 5}]");
    store.put("ana.csv", "student,1\nAna,5 or 6\n");
    store.put("ben.csv", "student,1\nBen,4\n");
    let build =
        Build { sheet: "quiz.yaml".into(), formats: vec![Format::Md], out: Some("out".into()), ..Build::default() };
    build.run(App::quiet(&store)).unwrap();
    grade(App::quiet(&store), "ana.csv");

    let decided = text(REVIEW).replace("\n,1,5 or 6", "\naccept,1,5 or 6");
    let saving = Once::new();
    let watcher = |_: Stage, _, _| saving.call_once(|| store.put(REVIEW, decided.as_str()));
    grade(App { store: &store, watcher: &watcher }, "ben.csv");
    let scores = text("out/results/scores.csv");
    let score = |line: &str| Vec::from_iter(line.split(',').step_by(3).take(2)).join(" ");
    assert_eq!(Vec::from_iter(scores.lines().skip(1).map(score)), ["Ana 1", "Ben 0"]);
}
