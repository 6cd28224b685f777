//! What a decision covers, and the ways to take a step back.

use serde_json::json;

use crate::build::SUMS;
use crate::folder::{Folder, has, list, text};
use crate::grade::{quiz, scores};
use crate::late_work::{handed, regraded};

const UNSURE: &str = "student,1,2a,2b\nAna Díaz,37 or 38,3/4,-5\nBen O'Neil,36 or 37,,\n";

fn unsure() -> Folder {
    let folder = quiz();
    assert_eq!(handed(&folder, "a.csv", UNSURE), json!([3, 0]));
    folder
}

#[test]
fn a_decision_covers_one_reading_of_an_answer() {
    let folder = quiz();
    folder.write("out/decisions.csv", "decision,question,answer\naccept,1,1 1/2\n");
    let given = "student,1\nAna Díaz,1 1/2\nBen O'Neil,11/2\nZoë Müller,1  1/2\n";
    assert_eq!(handed(&folder, "a.csv", given), json!([1, 0, 1]));
}

#[test]
fn a_decision_on_a_blank_rejects_no_later_answer() {
    let folder = unsure();
    folder.write("out/decisions.csv", "decision,question,student\nreject,2a,Ben O'Neil\n");
    assert_eq!(regraded(&folder, ""), json!([3, 0]));
    assert_eq!(handed(&folder, "late.txt", "Name: Ben O'Neil\n2a: 3/4"), json!([3, 2]));
}

#[test]
fn more_points_than_there_are_is_refused_at_its_row() {
    for points in ["46024", "2", "-1"] {
        let folder = unsure();
        folder.edit("out/results/review.csv", "\n,1,37 or 38", &format!("\n{points},1,37 or 38"));
        let before = folder.files("out");
        let refusal = folder.fails("grade out");
        has(&refusal, &format!("{points} is not a number of points from 0 to 1"));
        has(&refusal, "review.csv:2");
        assert!(folder.files("out") == before);
    }
}

#[test]
fn a_note_with_no_decision_stays_in_the_review_list() {
    let folder = unsure();
    let mut reader = csv::Reader::from_path(folder.path("out/results/review.csv")).unwrap();
    let headings = reader.headers().unwrap().clone();
    let note = headings.iter().position(|heading| heading == "note").unwrap();
    let mut rows = folder.rows("out/results/review.csv");
    rows[1][note] = "Ask him on Monday".into();
    let mut writer = csv::Writer::from_path(folder.path("out/results/review.csv")).unwrap();
    writer.write_record(&headings).unwrap();
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    drop(writer);

    regraded(&folder, "");
    handed(&folder, "late.txt", "Name: Zoë Müller\n1: 37");
    assert_eq!(folder.rows("out/results/review.csv")[1][note], "Ask him on Monday");
}

#[test]
fn a_sync_conflict_is_mentioned_until_its_decisions_are_taken() {
    let folder = unsure();
    let copy = "out/results/review (conflicted copy 2026-03-04).csv";
    folder.write(copy, folder.read("out/results/review.csv").replace("\n,1,37 or 38", "\naccept,1,37 or 38"));
    let grades = folder.one("grade out --scores-only");
    assert_eq!(scores(&grades), json!([3, 0]));
    has(&grades["notes"].to_string(), "review (conflicted copy 2026-03-04).csv looks like a copy");

    let grades = folder.one(&format!("grade out \"{copy}\" --scores-only"));
    assert_eq!(scores(&grades), json!([4, 0]));
    assert!(!grades["notes"].to_string().contains("conflict"));
}

#[test]
fn a_dry_run_shows_whose_score_falls_and_writes_nothing() {
    let folder = unsure();
    folder.write("late.txt", "Name: Ana Díaz\n2a: 1/4");
    let before = folder.files("out");
    has(&folder.ok("grade out late.txt --dry-run").out, "Ana Díaz  3 → 1");
    assert!(folder.files("out") == before);
}

#[test]
fn each_step_is_undone_in_turn() {
    let folder = unsure();
    folder.edit("out/results/review.csv", "\n,1,37 or 38", "\naccept,1,37 or 38");
    assert_eq!(regraded(&folder, ""), json!([4, 0]));
    assert_eq!(handed(&folder, "late.txt", "Name: Ben O'Neil\n2a: 3/4"), json!([4, 2]));
    folder.write("mended.yaml", "id: sum\nanswer: 36");
    folder.write("other.txt", "Name: Zoë Müller\n1: 36");
    assert_eq!(regraded(&folder, "other.txt"), json!([4, 2, 0]));
    assert_eq!(regraded(&folder, "--rekey mended.yaml"), json!([4, 2, 1]));

    for earlier in [json!([4, 2, 0]), json!([4, 2]), json!([4, 0]), json!([3, 0])] {
        assert_eq!(regraded(&folder, "--undo"), earlier);
        assert_eq!(regraded(&folder, ""), earlier);
    }
    assert_eq!(folder.rows("out/keys/key.csv")[0].iter().filter(|cell| *cell == "37").count(), 1);
    assert_eq!(folder.rows("out/results/review.csv").len(), 2);
    folder.ok("grade out --undo");
    has(&folder.fails("grade out --undo"), "there is no step to undo");
}

fn sums() -> Folder {
    let sheet = "seed: 3\nproblems: [{use: sums.yaml, count: 2}]";
    let folder = Folder::with(&[("sums.yaml", SUMS), ("sheet.yaml", sheet), ("class.txt", "Ana\nBen\n")]);
    folder.ok("build sheet.yaml --roster class.txt --out out --format md");
    folder
}

#[test]
fn a_paper_is_marked_against_the_version_really_sat() {
    let folder = sums();
    let bens = folder.rows("out/keys/key.csv").remove(1);
    let [.., code, first, second] = &bens[..] else { panic!("{bens:?}") };
    assert_eq!(handed(&folder, "a.csv", &format!("student,1,2\nAna,{first},{second}\n")), json!([0]));
    let grades = folder.one(&format!("grade out --sat Ana={code} --scores-only"));
    assert_eq!((scores(&grades), text(&grades["students"][0]["version"])), (json!([2]), code.as_str()));

    let newer = format!("student,1,2\nAna,{first},{second}\nBen,{first},0\n");
    assert_eq!(handed(&folder, "a.csv", &newer), json!([2, 1]));
}

#[test]
fn a_mended_key_reaches_the_retry_set_and_so_does_its_undoing() {
    let folder = sums();
    handed(&folder, "a.csv", "student,1,2\nAna,0,0\n");
    folder.ok("retry out");
    let old_key = folder.read("out/retry/keys/key.csv");
    folder.write("again.csv", &old_key);
    assert_eq!(scores(&folder.one("grade out/retry again.csv --scores-only")), json!([2]));

    folder.edit("sums.yaml", "answer: a + b", "answer: a + b + 1");
    has(&folder.ok("grade out --rekey sums.yaml --scores-only").out, "Ana (retry)  2 → 0");
    assert_ne!(folder.read("out/retry/keys/key.csv"), old_key);
    assert_eq!(scores(&folder.one("grade out/retry --scores-only")), json!([0]));

    regraded(&folder, "--undo");
    assert_eq!(folder.read("out/retry/keys/key.csv"), old_key);
    assert_eq!(list(&folder.one("grade out/retry --scores-only")["students"])[0]["score"], 2);
}

#[test]
fn a_damaged_ledger_is_named_and_kept() {
    let folder = unsure();
    folder.edit("out/results/review.csv", "\n,1,37 or 38", "\naccept,1,37 or 38");
    regraded(&folder, "");
    let whole = folder.read("out/ledger.jsonl");
    let damaged = &whole[..whole.len() - 9];
    folder.write("out/ledger.jsonl", damaged);
    let before = folder.files("out");
    has(&folder.fails("grade out"), "ledger.jsonl is damaged");
    assert!(folder.files("out") == before);

    assert_eq!(regraded(&folder, "a.csv --fresh"), json!([4, 0]));
    assert!(folder.files("out/received").values().any(|bytes| bytes == damaged.as_bytes()));
}
