//! Builds that are killed at every point, and then run again.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Build;
use crate::app::grading::GradeFiles;
use crate::app::job::{App, Job};
use crate::app::roster::{Roster, RosterSource};
use crate::render::Format;
use crate::store::Memory;

fn build() -> Build {
    Build {
        sheet: "quiz.yaml".into(),
        roster: Some(Roster { source: RosterSource::Named("class.txt".into()), map: Vec::new() }),
        formats: vec![Format::Md],
        out: Some("out".into()),
        ..Build::default()
    }
}

fn graded() -> Memory {
    let store = Memory::default();
    store.put("quiz.yaml", "seed: 1\nproblems: [{id: p, params: {n: 1..999}, ask: 'Say {{ n }}.', answer: n}]");
    store.put("class.txt", "Ana\nBen\n");
    store.put("a.csv", "student,1\nAna,5 or 6\n");
    build().run(App::quiet(&store)).unwrap();
    let grade = GradeFiles { folder: "out".into(), files: vec!["a.csv".into()], ..GradeFiles::default() };
    grade.run(App::quiet(&store), |_| ()).unwrap();
    store
}

fn without_stages(store: &Memory) -> BTreeMap<PathBuf, Vec<u8>> {
    store.files().into_iter().filter(|(path, _)| !path.to_string_lossy().contains("/.")).collect()
}

fn is_done_once(job: impl Fn() -> Build) {
    let unbroken = graded();
    job().run(App::quiet(&unbroken)).unwrap();
    for changes in 0.. {
        let store = graded();
        store.die_after(changes);
        if job().run(App::quiet(&store)).is_ok() {
            assert!(changes > 10);
            return;
        }
        store.revive();
        job().run(App::quiet(&store)).unwrap();
        assert!(without_stages(&store) == without_stages(&unbroken), "killed after {changes} changes");
    }
}

#[test]
fn a_killed_replacement_splits_no_packet_and_reuses_no_code() {
    is_done_once(|| Build { force: true, ..build() });
}

#[test]
fn a_killed_reissue_gives_one_paper() {
    is_done_once(|| Build { reissue: vec!["Ana".into()], ..build() });
}
