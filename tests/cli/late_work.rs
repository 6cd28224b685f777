//! The second file: late work, newer downloads and files of one name.

use serde_json::{Value, json};

use crate::folder::{Folder, has};
use crate::grade::{quiz, scores};

const FORM: &str = "Timestamp,Name,1,2a,2b\n";
const ANA: &str = "2026-03-02 09:00:00,Ana Díaz,37,3/4,-5\n";

/// Writes a file and grades it.
#[track_caller]
pub fn handed(folder: &Folder, name: &str, text: &str) -> Value {
    folder.write(name, text);
    regraded(folder, &format!("\"{name}\""))
}

#[track_caller]
pub fn regraded(folder: &Folder, arguments: &str) -> Value {
    scores(&folder.one(&format!("grade out {arguments} --scores-only")))
}

#[test]
fn one_late_answer_erases_no_other() {
    let folder = quiz();
    assert_eq!(handed(&folder, "form.csv", &format!("{FORM}2026-03-02 09:00:00,Ana Díaz,36,3/4,-5\n")), json!([3]));
    assert_eq!(handed(&folder, "late.csv", &format!("{FORM}2026-03-09 09:00:00,Ana Díaz,37,,\n")), json!([4]));

    let folder = quiz();
    assert_eq!(handed(&folder, "answers.txt", "Name: Ana Díaz\n1: 36\n2a: 3/4\n2b: -5"), json!([3]));
    assert_eq!(handed(&folder, "answers.txt", "Name: Ana Díaz\n1: 37"), json!([4]));
    assert_eq!(regraded(&folder, ""), json!([4]));
}

#[test]
fn of_two_timed_rows_in_one_file_the_later_counts() {
    let rows = format!("{FORM}2026-03-02 10:00:00,Ana Díaz,37,,\n{ANA}");
    assert_eq!(handed(&quiz(), "form.csv", &rows), json!([1]));
}

#[test]
fn two_students_files_of_one_name_are_withdrawn_apart() {
    let folder = quiz();
    handed(&folder, "answers.txt", "Name: Ana Díaz\n1: 37");
    assert_eq!(handed(&folder, "answers.txt", "Name: Ben O'Neil\n2a: 3/4"), json!([1, 2]));
    let refusal = folder.fails("grade out --withdraw answers.txt");
    let first = refusal.split("oldest first: ").nth(1).unwrap().split(',').next().unwrap();
    let grades = folder.one(&format!("grade out --withdraw {first} --scores-only"));
    assert_eq!((scores(&grades), &grades["students"][0]["student"]), (json!([2]), &json!("Ben O'Neil")));
    assert_eq!(regraded(&folder, "--undo"), json!([1, 2]));
}

#[test]
fn a_newer_download_keeps_its_mapping_and_undoes_no_later_fix() {
    let folder = quiz();
    let first = format!("Timestamp,Name,The sum,2a,2b\n{ANA}2026-03-02 09:05:00,Ben O'Neil,36,3/4,1\n");
    folder.write("form.csv", &first);
    assert_eq!(regraded(&folder, "form.csv --map \"The sum=1\""), json!([4, 2]));
    assert_eq!(handed(&folder, "fix.txt", "Name: Ben O'Neil\n1: 37"), json!([4, 3]));
    let newer = format!("{first}2026-03-03 08:00:00,Zoë Müller,37,,\n");
    assert_eq!(handed(&folder, "form (1).csv", &newer), json!([4, 3, 1]));

    let earlier = folder.one("grade out form.csv --scores-only");
    assert_eq!(scores(&earlier), json!([4, 3, 1]));
    has(&earlier["notes"].to_string(), "is an earlier copy of form (1).csv");
}

#[test]
fn a_cleared_answer_loses_its_credit_after_the_folder_is_moved() {
    let folder = quiz();
    let grid = "student,1,2a,2b\nAna Díaz,37,3/4,-5\nBen O'Neil,37,3/4,-5\n";
    folder.write("out/answers.csv", grid);
    assert_eq!(regraded(&folder, "out/answers.csv"), json!([4, 4]));
    std::fs::rename(folder.path("out"), folder.path("moved")).unwrap();
    folder.edit("moved/answers.csv", "Ben O'Neil,37,3/4,-5", "Ben O'Neil,,,");
    let ran = folder.ok("grade moved moved/answers.csv --scores-only");
    has(&ran.out, "Ben O'Neil  4 → ");
    assert_eq!(scores(&folder.one("grade moved --scores-only")), json!([4, null]));
}

#[test]
fn a_disk_that_respells_file_names_stops_no_grading() {
    let folder = quiz();
    assert_eq!(handed(&folder, "Zoe\u{308} Mu\u{308}ller.txt", "1: 37"), json!([1]));
    assert_eq!(handed(&folder, "Ana D\u{ed}az.txt", "2a: 3/4"), json!([2, 1]));
    for name in folder.files("out/received").into_keys() {
        let respelled = name.replace('\u{ed}', "i\u{301}").replace("e\u{308}", "\u{eb}");
        std::fs::rename(
            folder.path(&format!("out/received/{name}")),
            folder.path(&format!("out/received/{respelled}")),
        )
        .unwrap();
    }
    assert_eq!(regraded(&folder, ""), json!([2, 1]));
}

#[test]
fn a_packet_or_its_results_are_no_answers() {
    let folder = quiz();
    handed(&folder, "a.csv", "student,1,2a,2b\nAna Díaz,37,3/4,-5\n");
    folder.ok("build games --out other --format md");
    let before = folder.files("out");
    for (named, why) in [
        ("other", "is a packet"),
        ("out", "is a packet"),
        ("out/results", "holds what Setwright wrote"),
        ("out/results/scores.csv", "is a table of scores"),
        ("out/results/canvas.csv", "is a gradebook"),
    ] {
        has(&folder.fails(&format!("grade out {named}")), why);
        assert!(folder.files("out") == before, "{named}");
    }
}

#[test]
fn a_row_that_points_at_two_students_is_graded_for_neither() {
    let folder = quiz();
    folder.write("a.csv", "name,id,1,2a,2b\nAna Díaz,034,37,3/4,-5\nZoë Müller,056,37,,\n");
    let grades = folder.one("grade out a.csv --scores-only");
    assert_eq!(scores(&grades), json!([null, 1]));
    has(&grades["notes"].to_string(), "Ben O'Neil");
    folder.edit("a.csv", "034", "012");
    assert_eq!(regraded(&folder, "a.csv"), json!([4, 1]));
}

#[test]
fn with_no_roster_two_lists_may_each_count_from_one() {
    let folder = Folder::with(&[("s.yaml", "problems: [{id: p, answer: 1}, {id: q, answer: 2}]")]);
    folder.ok("build s.yaml --out out --format md");
    assert_eq!(handed(&folder, "a.csv", "id,name,1,2\n1,Ana Díaz,1,2\n2,Ben Okafor,1,\n"), json!([2, 1]));
    assert_eq!(handed(&folder, "b.csv", "id,name,1,2\n1,Cy Young,0,0\n2,Ben,,2\n"), json!([2, 2, 0]));
}
