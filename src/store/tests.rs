//! A commit is whole or absent wherever it is killed, in memory as on a disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Changes, Committed, Disk, Hold, Memory, Store};

fn before() -> Memory {
    let store = Memory::default();
    for name in ["kept.txt", "stale.txt", "list.csv", "old/a.txt", "old/b.txt"] {
        store.put(Path::new("out").join(name), "old");
    }
    store
}

fn changes(hold: &Hold) -> Changes {
    Changes {
        purpose: "test".into(),
        moves: vec![("old".into(), "previous/old".into()), ("absent".into(), "previous/absent".into())],
        files: ["first.txt", "old/a.txt", "absent/c.txt", "list.csv"].map(|name| (name.into(), "new".into())).into(),
        removals: vec!["stale.txt".into()],
        watched: vec![("list.csv".into(), hold.stamp("list.csv"))],
    }
}

fn commit(store: &dyn Store, folder: &Path) -> Option<Committed> {
    let hold = Hold::take(store, folder).ok()?;
    hold.commit(changes(&hold)).ok()
}

fn seen(store: &dyn Store, folder: &Path) -> BTreeMap<PathBuf, String> {
    let file =
        |path: PathBuf| (path.strip_prefix(folder).unwrap().into(), store.read_text(&path).unwrap().text.clone());
    store.files_under(folder).unwrap().into_iter().map(file).collect()
}

fn after() -> BTreeMap<PathBuf, String> {
    let old = ["kept.txt", "previous/old/a.txt", "previous/old/b.txt"].map(|name| (name.into(), "old".into()));
    let new = ["first.txt", "old/a.txt", "absent/c.txt", "list.csv"].map(|name| (name.into(), "new".into()));
    old.into_iter().chain(new).collect()
}

#[test]
fn a_commit_killed_at_any_point_is_whole_or_absent() {
    let out = Path::new("out");
    let mut outcomes = Vec::new();
    for life in 0..40 {
        let store = before();
        store.die_after(life);
        let is_reported = commit(&store, out).is_some();
        store.revive();
        let finished = Hold::take(&store, out).unwrap().finished.clone();
        let is_made = seen(&store, out) == after();
        assert!(is_made || seen(&store, out) == seen(&before(), out), "after {life} changes");
        assert_eq!(finished.is_some(), is_made && !is_reported, "after {life} changes");
        outcomes.push((is_made, is_reported));
    }
    outcomes.dedup();
    assert_eq!(outcomes, [(false, false), (true, false), (true, true)]);
}

#[test]
fn a_file_that_is_set_aside_arrives_with_its_commit_or_leaves_nothing() {
    let out = Path::new("out");
    let large = || ("keys/large.txt".to_owned(), vec![b'x'; 200_000]);
    let mut arrivals = Vec::new();
    for life in 0..20 {
        let store = before();
        store.die_after(life);
        let hold = Hold::take(&store, out).unwrap();
        if let Ok(file) = hold.setter_aside()(large()) {
            assert!(file.1.len() < 100);
            let _ = hold.write(vec![file, ("list.csv".into(), "new".into())]);
        }
        drop(hold);
        store.revive();
        Hold::take(&store, out).unwrap().write(Vec::new()).unwrap();
        let files = store.files();
        let has_arrived = files[&out.join("list.csv")] == b"new";
        assert_eq!(files.get(&out.join(large().0)), has_arrived.then_some(&large().1), "after {life} changes");
        assert_eq!(files.len(), before().files().len() + usize::from(has_arrived), "after {life} changes");
        arrivals.push(has_arrived);
    }
    arrivals.dedup();
    assert_eq!(arrivals, [false, true]);

    let store = before();
    Hold::take(&store, out).unwrap().setter_aside()(large()).unwrap();
    assert_eq!(store.files(), before().files());
}

#[test]
fn a_journal_that_names_no_staged_files_is_finished() {
    let store = Memory::default();
    store.put("out/.setwright-stage/0", "new");
    store.put(
        "out/.setwright-stage/journal.json",
        r#"{"purpose":"","moves":[],"files":["a.txt"],"removals":[],"watched":[]}"#,
    );
    drop(Hold::take(&store, Path::new("out")).unwrap());
    assert_eq!(store.files(), [("out/a.txt".into(), "new".into())].into());
}

#[test]
fn a_folder_that_was_left_half_moved_is_moved_whole() {
    let out = Path::new("out");
    let journal = out.join(".setwright-stage/journal.json");
    let killed_after = |life| {
        let store = before();
        store.die_after(life);
        commit(&store, out);
        store.revive();
        store
    };
    let store = (0..40).map(killed_after).find(|store| store.stat(&journal).is_some()).unwrap();
    store.make_folder(&out.join("previous/old")).unwrap();
    store.rename(&out.join("old/a.txt"), &out.join("previous/old/a.txt")).unwrap();
    drop(Hold::take(&store, out).unwrap());
    assert_eq!(seen(&store, out), after());
}

#[test]
fn what_a_person_saves_after_a_kill_is_never_replaced() {
    let out = Path::new("out");
    for life in 0..40 {
        let store = before();
        store.die_after(life);
        commit(&store, out);
        store.revive();
        store.put("out/list.csv", "theirs");
        drop(Hold::take(&store, out).unwrap());
        assert_eq!(seen(&store, out)[Path::new("list.csv")], "theirs", "after {life} changes");
    }
}

#[test]
fn a_file_saved_during_the_job_stops_the_commit() {
    let store = before();
    let hold = Hold::take(&store, Path::new("out")).unwrap();
    let changes = changes(&hold);
    store.put("out/list.csv", "theirs");
    let files = store.files();
    assert_eq!(hold.commit(changes).unwrap(), Committed::Overtaken);
    assert_eq!(store.files(), files);
}

#[test]
fn a_disk_commits_as_memory_does() {
    let home = tempfile::tempdir().unwrap();
    let out = home.path().join("out");
    let files = seen(&before(), Path::new("out")).into_iter().map(|(name, text)| (super::shown(&name), text.into()));
    Hold::make(&Disk, &out).unwrap().write(files.collect()).unwrap();
    assert_eq!(commit(&Disk, &out), Some(Committed::Done));
    assert_eq!(seen(&Disk, &out), after());
    drop(Hold::make(&Disk, &home.path().join("never/used")).unwrap());
    assert_eq!(Disk.list(home.path()).unwrap(), [out]);
}
