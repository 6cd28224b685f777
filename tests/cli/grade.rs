//! `grade`: grids and text files to marks, with nothing dropped silently.

use serde_json::{Value, json};

use crate::folder::{Folder, has, list};

const SHEET: &str = "title: Quiz
seed: 1
problems:
  - {id: sum, answer: 30 + 7}
  - id: halves
    parts:
      more: {answer: 3/4, points: 2, form: lowest-terms, form_credit: 1/4}
      less:
        answer: -5
        mistakes: [{answer: 5, feedback: Mind the sign., credit: 1/2}]
";

pub fn quiz() -> Folder {
    let roster = "name,id,email\nAna Díaz,012,ana@example.org\nBen O'Neil,034,ben@example.org\nZoë Müller,056,\n";
    let folder = Folder::with(&[("quiz.yaml", SHEET), ("class.csv", roster)]);
    folder.ok("build quiz.yaml --roster class.csv --out out --format md");
    std::fs::remove_file(folder.path("quiz.yaml")).unwrap();
    folder
}

pub fn scores(grades: &Value) -> Value {
    list(&grades["students"]).iter().map(|student| student["score"].clone()).collect()
}

#[test]
fn a_grid_gives_a_table_and_results() {
    let folder = quiz();
    folder.write(
        "grid.csv",
        "student,1,2a,2b\nAna Díaz,37,3/4,-5\n\"o'neil, ben\",36 or 37,6/8,5\nZoë Müller,,,\nVisitor,1,2,3\n",
    );
    let ran = folder.ok("grade out grid.csv");
    insta::assert_snapshot!(
        ran.out + &ran.messages + &folder.read("out/results/scores.csv") + &folder.read("out/results/marks.csv")
    );
    let grades = folder.one("grade out grid.csv");
    assert_eq!(scores(&grades), json!([4, 1, null]));
    assert_eq!(grades["students"][0]["marks"]["2a"], json!({"given": "3/4", "verdict": "correct", "points": 2}));
}

#[test]
fn text_files_are_matched_by_name_code_or_file_name() {
    let folder = quiz();
    let code = &folder.rows("out/answers.csv")[1][1];
    folder.write("in/a.txt", "Name: ana diaz\r\n1: 37\r\n2 (a) 3/4\r\nQ2b:\r\n-5\r\n");
    folder.write("in/b.txt", format!("Version: {code}\n1. 37\nor 38\n2a) 3/4\n\nThanks!\n"));
    folder.write("in/zoe_muller.txt", "1: 37");
    let grades = folder.one("grade out in");
    assert_eq!(scores(&grades), json!([4, 2, 1]));
    assert_eq!(grades["students"][1]["marks"]["1"]["verdict"], "review");
    has(&grades["notes"].to_string(), "`Thanks!` is not read");
}

#[test]
fn a_second_name_starts_another_student() {
    let folder = quiz();
    folder.write("all.txt", "Name: Ana Díaz\n1: 37\nName: Ben O'Neil\n2a: 3/4\n");
    assert_eq!(scores(&folder.one("grade out all.txt")), json!([1, 2]));
}

#[test]
fn doubtful_rows_are_reported() {
    let codes: Vec<String> = quiz().rows("out/answers.csv").into_iter().map(|row| row[1].clone()).collect();
    for (rows, verdict, note) in [
        (format!("Ana Díaz,{},37,,", codes[1]), "review", "was given version"),
        ("Ana Díaz,,37,,\nAna Díaz,,36,,".into(), "review", "more than one place"),
        ("Ana Díaz,,37".into(), "correct", "short of cells"),
        ("Ana Díaz,XX,37,,".into(), "correct", "no version has the code XX"),
        ("Ana Díaz,,37,,\nBen ONeal,,37,,".into(), "correct", "is it Ben O'Neil?"),
        ("Ana Díaz,,37,0,75,-5".into(), "review", "more cells"),
    ] {
        let folder = quiz();
        folder.write("grid.csv", format!("student,version,1,2a,2b\n{rows}\n"));
        let grades = folder.one("grade out grid.csv");
        assert_eq!(grades["students"][0]["marks"]["1"]["verdict"], verdict, "{rows}");
        has(&grades.to_string(), note);
    }
}

#[test]
fn a_recorded_key_that_solving_contradicts_is_review() {
    let folder = quiz();
    folder.edit("out/packet.json", "\"answer\": \"37\"", "\"answer\": \"38\"");
    let grades = folder.one("grade out out/keys/key.csv");
    assert_eq!(grades["students"][0]["marks"]["1"]["verdict"], "review");
    assert_eq!(scores(&grades), json!([3, 3, 3]));
}

#[test]
fn mark_tries_one_answer() {
    let folder = Folder::with(&[]);
    for (arguments, verdict) in [
        ("number -- 3/4 0,75", "correct"),
        ("number --places 2 -- 16.915 16.915", "form"),
        ("formula -- x^2-1 (x+1)(x-1)", "correct"),
        ("formula -- x |x|", "wrong"),
        ("formula --form factored -- (x+1)(x-1) x^2-1", "form"),
        ("formula -- x/2 1/2x", "review"),
    ] {
        assert_eq!(folder.ok(&format!("mark --type {arguments}")).out.split_whitespace().next(), Some(verdict));
    }
}
