//! Blanks in a contest, by every way in, and the paper that is handed in with nothing on it.

use std::process::Command;

use serde_json::{Value, json};

use crate::folder::{Folder, has, list, text};

/// Four questions, so an all-blank paper scores 6.
const SHEET: &str = "title: Cup
seed: 1
choices: 4
contest: {scoring: {right: 6, blank: 1.5}}
problems:
  - {id: sum, params: {a: 10..90}, ask: 'What is {{ a }} + 1?', answer: a + 1, count: 3}
  - {id: colour, ask: Which is a colour?, choices: [red, loud, soon], answer: A}";

fn built(flags: &str) -> Folder {
    let folder = Folder::with(&[("s.yaml", SHEET), ("class.txt", "Ana\nBen\n")]);
    folder.ok(&format!("build s.yaml --roster class.txt --versions 1 --out out --format md {flags}"));
    folder
}

fn grade(folder: &Folder, name: &str, contents: &str, flags: &str) -> Value {
    folder.write(name, contents);
    folder.one(&format!("grade out {name} --scores-only {flags}"))
}

fn score<'g>(grades: &'g Value, name: &str) -> &'g Value {
    list(&grades["students"]).iter().find(|own| own["student"] == name).map_or(&Value::Null, |own| &own["score"])
}

fn notes(grades: &Value) -> String {
    Vec::from_iter(list(&grades["notes"]).iter().map(text)).join("\n")
}

#[test]
fn the_missed_shortcut_tells_blanks_from_wrong_answers() {
    let folder = built("");
    for (table, expected) in [
        ("student,missed,blank\nAna,1,3-4", json!(9)),
        ("student,missed,Left blank\nAna,\"1, 3, 4\",3 4", json!(9)),
        ("student,missed\nAna,\"1, blank 3-4\"", json!(9)),
        ("student,missed\nAna,1; Blanks: 3 4", json!(9)),
        ("student,missed,blank\nAna,,4", json!(19.5)),
        ("student,missed,blank\nAna,none,", json!(24)),
        ("student,missed,blank\nAna,,all", json!(6)),
        ("student,missed\nAna,blank", json!(6)),
        ("student,missed,blank\nAna,,0", Value::Null),
        ("student,missed,blank\nAna,,", Value::Null),
    ] {
        let grades = grade(&folder, "a.csv", table, "--fresh");
        assert_eq!(*score(&grades, "Ana"), expected, "{table}");
        assert!(!notes(&grades).contains("every miss"), "{table}");
    }
    let unclear = grade(&folder, "a.csv", "student,missed\nAna,1 3 4 blank", "--fresh");
    assert_eq!(unclear["students"][0]["marks"]["3"]["verdict"], "review");
    let unlisted = grade(&folder, "a.csv", "student,missed\nAna,1 3 4", "--fresh");
    has(&notes(&unlisted), "every miss scores as a wrong answer");
}

#[test]
fn a_blank_paper_that_was_handed_in_is_scored() {
    let folder = built("");
    for (name, contents, flags) in [
        ("a.csv", "student,1,2,3,4\nAna,blank,,,\nBen,,,,", ""),
        ("a.csv", "student,1,2,3,4\nAna,-,-,-,-\nBen,,,,", ""),
        ("a.csv", "student,1,2,3,4\nAna,-,,,\nBen,,,,", "--points"),
        ("a.csv", "student,answers\nAna,----\nBen,", ""),
        ("a.csv", "student,answers\nAna,blank\nBen,", ""),
        ("a.csv", "Timestamp,Name,1,2,3,4\n2026-03-04 13:00,Ana,,,,\n,Ben,,,,", ""),
        ("a.csv", "ZipGrade ID,First Name,Last Name,Stu1,Stu2,Stu3,Stu4\n1,Ana,,,,,", ""),
        ("a.txt", "Ana: ----", ""),
        ("a.txt", "Name: Ana\n1: \n2: \n3: \n4: \n", ""),
        ("a.json", r#"{"name": "Ana", "1": null, "2": null}"#, ""),
    ] {
        let grades = grade(&folder, name, contents, &format!("--fresh {flags}"));
        assert_eq!([score(&grades, "Ana"), score(&grades, "Ben")], [&json!(6), &Value::Null], "{contents}");
    }
    let untouched = folder.one("grade out out/answers.csv --fresh --scores-only");
    assert_eq!(*score(&untouched, "Ana"), Value::Null);
    has(&notes(&untouched), "type `blank` in one of its cells");

    let answered = grade(&folder, "first.csv", "student,missed,blank\nAna,1,", "--fresh");
    assert_eq!(*score(&answered, "Ana"), 18);
    assert_eq!(*score(&grade(&folder, "late.txt", "Ana: ----", ""), "Ana"), 18, "a blank paper erases nothing");
}

#[test]
fn what_an_earlier_release_graded_keeps_its_scores() {
    let folder = built("");
    let table = "student,missed,blank\nAna,1 3 4,3 4\n";
    grade(&folder, "a.csv", table, "");
    let grades = grade(&folder, "b.txt", "Ben: ----", "");
    assert_eq!([score(&grades, "Ana"), score(&grades, "Ben")], [9, 6]);

    folder.edit("out/ledger.jsonl", ",\"reads_blanks\":true", "");
    let grades = folder.one("grade out --scores-only");
    assert_eq!([score(&grades, "Ana"), score(&grades, "Ben")], [&json!(6), &Value::Null]);
    let again = folder.one("grade out a.csv b.txt --scores-only");
    assert_eq!([score(&again, "Ana"), score(&again, "Ben")], [9, 6], "files that are given again are read anew");
    has(&notes(&again), "b.txt replaces its earlier copy");
}

#[test]
#[ignore = "needs pdftoppm"]
fn a_scanned_answer_sheet_with_nothing_on_it_is_scored() {
    let folder = built("--scan --spares 1");
    let mut pictures = Command::new("pdftoppm");
    pictures.args(["-r", "150", "-gray", "-png", "out/handouts/worksheets.pdf", "page"]).current_dir(folder.path(""));
    assert!(pictures.status().unwrap().success());
    // Ana's answer sheet, Ben's cover, and the spare paper's answer sheet.
    let grades = folder.one("grade out page-03.png page-05.png page-11.png --scores-only");
    let scores = Vec::from_iter(list(&grades["students"]).iter().map(|own| &own["score"]));
    assert_eq!(scores, [&json!(6), &Value::Null, &Value::Null]);
    has(&notes(&grades), "if they were absent, add `--assign 1=out`");
    assert_eq!(*score(&folder.one("grade out --assign 1=out --scores-only"), "Ana"), Value::Null);
}
