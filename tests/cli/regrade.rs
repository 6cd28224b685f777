//! Decisions, late files, points from paper and mended keys.

use serde_json::json;

use crate::folder::{Folder, has};
use crate::grade::{quiz, scores};
use crate::late_work::regraded;

#[test]
fn filling_in_the_review_list_decides_for_everyone_who_gave_that_answer() {
    let folder = quiz();
    folder.write(
        "a.csv",
        "student,1,2a,2b\nAna Díaz,37 I think,4-Mar,-5\nBen O'Neil,37 I think,,\nZoë Müller,36 or 37,,\n",
    );
    assert_eq!(regraded(&folder, "a.csv"), json!([1, 0, 0]));
    folder.edit("out/results/review.csv", "\n,1,37 I think", "\naccept,1,37 I think");
    // A spreadsheet mangles the answer once more when it saves the list.
    folder.edit("out/results/review.csv", "\n,2a,4-Mar", "\n1.5,2a,2026-03-04");
    has(
        &folder.ok("grade out --scores-only").out,
        "2 scores changed since the last run:\n  Ana Díaz    1 → 3.5\n  Ben O'Neil  0 → 1\n",
    );
    assert_eq!(folder.rows("out/results/review.csv").len(), 1);
    let decisions = folder.read("out/decisions.csv");
    assert_eq!(regraded(&folder, "a.csv --fresh"), json!([3.5, 1, 0]));
    assert_eq!(folder.read("out/decisions.csv"), decisions);
}

#[test]
fn decisions_set_marks_and_drop_questions() {
    let folder = quiz();
    folder.write("a.csv", "student,1,2a,2b\nAna Díaz,37,3/4,-5\nBen O'Neil,38,3/4,1\nZoë Müller,38,,\n");
    let own = "decision,question,student,answer,note\nreject,2a,Ben O'Neil,,Copied\naccept,1,,38,\ndrop,2b,,,\naccept,1,Nobody,,\n";
    folder.write("out/decisions.csv", own);
    let grades = folder.one("grade out a.csv --scores-only");
    assert_eq!((scores(&grades), &grades["students"][0]["out_of"]), (json!([3, 1, 1]), &json!(3)));
    has(&grades["notes"].to_string(), "`Nobody` is not the name or id of one student");
    assert_eq!(folder.read("out/decisions.csv"), own);
    folder.edit("out/decisions.csv", "drop", "dorp");
    has(&folder.fails("grade out"), "did you mean `drop`?");
}

#[test]
fn late_files_add_to_earlier_ones_that_are_gone() {
    let folder = quiz();
    folder.write("a.csv", "student,1,2a,2b\nAna Díaz,37,3/4,-5\nBen O'Neil,37,3/4,\n");
    assert_eq!(regraded(&folder, "a.csv"), json!([4, 3]));
    folder.write("a.csv", "student,1,2a,2b\nBen O'Neil,37,,\n");
    assert_eq!(regraded(&folder, "a.csv"), json!([4, 1]), "a corrected file replaces only the rows that it has");
    std::fs::remove_file(folder.path("a.csv")).unwrap();
    folder.write("late.txt", "Name: Zoë Müller\n2a: 3/4");
    assert_eq!(regraded(&folder, "late.txt"), json!([4, 1, 2]));
    assert_eq!(regraded(&folder, "late.txt --fresh"), json!([2]));
}

#[test]
fn paper_is_entered_as_points_or_as_misses() {
    let folder = quiz();
    folder.write("points.csv", "student,1,2a,2b\nAna Díaz,1,1.5,0\nBen O'Neil,1,7,1\n");
    let grades = folder.one("grade out points.csv --points --scores-only");
    assert_eq!(
        (scores(&grades), &grades["students"][1]["marks"]["2a"]["verdict"]),
        (json!([2.5, 2]), &json!("review"))
    );
    folder.write("missed.csv", "student,missed\nAna Díaz,none\nBen O'Neil,\"1, 2b\"\nZoë Müller,2\n");
    assert_eq!(regraded(&folder, "missed.csv --fresh"), json!([4, 2, 1]));
}

const TRIP: &str = "id: trip
parts:
  far: {answer: 60 * 3}
  fuel: {answer: 18, follow: far / 10}
  why: {ask: Explain., type: manual, points: 3, rubric: One point for each step.}";

fn trip() -> Folder {
    let folder = Folder::with(&[("trip.yaml", TRIP), ("s.yaml", "problems: [trip.yaml]")]);
    folder.ok("build s.yaml --out out --format md");
    folder
}

#[test]
fn a_slip_is_followed_through_and_a_proof_takes_points() {
    let folder = trip();
    has(&folder.read("out/keys/key.md"), "One point for each step.");
    folder.write("a.csv", "student,1a,1b,1c\nA,150,15,2\nB,150,18,\nC,180,15,0\nD,,15,3\n");
    let grades = folder.one("grade out a.csv --scores-only");
    assert_eq!(scores(&grades), json!([3, 1, 1, 3]));
    assert_eq!(grades["students"][1]["marks"]["1c"]["verdict"], "review");
    folder.write("own.txt", "Name: E\n1c: 3");
    assert_eq!(regraded(&folder, "own.txt --fresh"), json!([0]), "students cannot award themselves points");
}

#[test]
fn a_mended_key_regrades_and_may_keep_credit() {
    for (flag, after) in [("", json!([0, 1])), ("--keep-credit", json!([1, 1]))] {
        let folder = trip();
        folder.write("a.csv", "student,1a,1b,1c\nA,180,,0\nB,240,,0\n");
        assert_eq!(regraded(&folder, "a.csv"), json!([1, 0]));
        folder.write("trip.yaml", TRIP.replace("60 * 3", "60 * 4").replace("18", "24"));
        assert_eq!(regraded(&folder, &format!("--rekey trip.yaml {flag}")), after);
        assert_eq!(regraded(&folder, ""), after);
        has(&folder.read("out/keys/solutions.md"), "240");
        folder.key_earns_full_marks();
    }
}

#[test]
fn a_key_cannot_be_mended_with_other_params() {
    let folder = trip();
    let before = folder.files("out");
    folder.write("trip.yaml", format!("params: {{n: 1..9}}\n{TRIP}"));
    has(&folder.fails("grade out out/keys/key.csv --rekey trip.yaml"), "has other params than it had");
    assert!(folder.files("out") == before);
}
