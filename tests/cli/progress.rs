//! `progress`: a term's totals and skills, and the documents that come of them.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::folder::{Folder, has, list, text};

/// Whatever is drawn, the keys are 1, 2 and 3.
const SHEET: &str = "title: Quiz
problems:
  - {id: halves, skills: [fractions], topics: [number], params: {a: 1..500}, ask: 'Halves {{ a }}', answer: 1}
  - {id: lines, topics: [algebra, graphs], params: {a: 1..500}, ask: 'Lines {{ a }}', answer: 2, points: 2}
  - {id: riddle, title: A riddle, params: {a: 1..500}, ask: 'Riddle {{ a }}', answer: 3}
";
const CLASS: &str = "Ana Díaz\nBen Okafor\nCy Young\n";

/// Builds a packet and grades some answers. An empty roster or empty answers leave that step out.
fn packet(folder: &Folder, name: &str, sheet: &str, roster: &str, answers: &str) {
    folder.write("sheet.yaml", sheet);
    folder.write("roster.csv", roster);
    let seed: u64 = name.bytes().map(u64::from).sum();
    let roster_flag = if roster.is_empty() { "" } else { "--roster roster.csv" };
    folder.ok(&format!("build sheet.yaml {roster_flag} --seed {seed} --out {name} --format md"));
    std::fs::remove_file(folder.path("sheet.yaml")).unwrap();
    if !answers.is_empty() {
        folder.write("given.csv", answers);
        folder.ok(&format!("grade {name} given.csv --scores-only"));
    }
}

/// Ana mends her algebra, Ben misses the second packet, and Cy is always right.
fn two_weeks() -> Folder {
    let folder = Folder::with(&[]);
    packet(&folder, "one", SHEET, CLASS, "student,1,2,3\nAna Díaz,1,0,3\nBen Okafor,0,2,3\nCy Young,1,2,3\n");
    packet(&folder, "two", SHEET, CLASS, "student,1,2,3\nAna Díaz,1,2,3\nCy Young,1,2,3\n");
    folder
}

/// "name score/out_of" for each student.
fn totals(term: &Value) -> Vec<String> {
    let total = |own: &Value| format!("{} {}/{}", text(&own["student"]), own["score"], own["out_of"]);
    list(&term["students"]).iter().map(total).collect()
}

fn notes(term: &Value) -> String {
    list(&term["notes"]).iter().map(text).collect::<Vec<_>>().join("\n")
}

/// The problem and the params of each part of a student's paper.
fn draws(folder: &Folder, packet: &str, name: &str) -> Vec<(String, Value)> {
    let record = folder.json(&format!("{packet}/packet.json"));
    let student = list(&record["students"]).iter().find(|student| student["name"] == name).unwrap();
    let version = list(&record["versions"]).iter().find(|version| version["code"] == student["version"]).unwrap();
    let draw = |asked: &Value| {
        let instance = &record["instances"][asked["instance"].as_u64().unwrap() as usize];
        (text(&instance["problem"]).to_owned(), instance["params"].clone())
    };
    version["questions"].as_object().unwrap().values().map(draw).collect()
}

fn problems(folder: &Folder, packet: &str, name: &str) -> Vec<String> {
    draws(folder, packet, name).into_iter().map(|(problem, _)| problem).collect()
}

#[test]
fn skills_else_topics_else_the_title_add_up_without_missed_packets() {
    let folder = two_weeks();
    let term = folder.one("progress one two");
    assert_eq!(totals(&term), ["Ana Díaz 6/8", "Ben Okafor 3/4", "Cy Young 8/8"]);
    let skills = json!({
        "fractions": {"score": 2, "out_of": 2},
        "algebra": {"score": 2, "out_of": 4},
        "graphs": {"score": 2, "out_of": 4},
        "A riddle": {"score": 2, "out_of": 2},
    });
    assert_eq!(term["students"][0]["skills"], skills);
    assert_eq!(term["students"][0]["needs"], json!(["algebra", "graphs"]));
    assert_eq!(term["students"][1]["packets"][1], json!({"status": "absent"}));
    assert_eq!(notes(&term), "");
    insta::assert_snapshot!(folder.ok("progress one two").out);
}

#[test]
fn the_trend_follows_the_order_given() {
    let folder = two_weeks();
    let trends =
        |command| Vec::from_iter(list(&folder.one(command)["students"]).iter().map(|own| own["trend"].clone()));
    assert_eq!(trends("progress one two"), [json!("rising"), Value::Null, json!("steady")]);
    assert_eq!(trends("progress two one")[0], "falling");
}

#[test]
fn packets_that_are_repeated_ungraded_or_missing_are_told() {
    let folder = two_weeks();
    packet(&folder, "later", SHEET, "Dee Park\n", "");
    let term = folder.one("progress one later ./one/ two");
    assert_eq!(totals(&term), totals(&folder.one("progress one two")));
    assert_eq!(
        notes(&term),
        "later has not been graded yet, so it counts for nobody\n./one is named twice, and counts once"
    );
    assert_eq!(folder.one("progress later --out term")["students"], json!([]));
    assert!(!folder.path("term").exists());
    has(&folder.fails("progress one nowhere"), "nowhere holds no packet");

    for (name, bytes) in folder.files("one") {
        folder.write(&format!("copy/{name}"), bytes);
    }
    has(&notes(&folder.one("progress one copy")), "copy has the same papers and scores as one");
}

#[test]
fn a_dropped_question_counts_for_nobody_and_a_pending_answer_is_no_weakness() {
    let folder = Folder::with(&[]);
    packet(&folder, "one", SHEET, "Ana Díaz\n", "student,1,2,3\nAna Díaz,0,2 or 5,3\n");
    folder.write("one/decisions.csv", "decision,question\ndrop,1\n");
    let term = folder.one("progress one --out term");
    let ana = &term["students"][0];
    assert_eq!(totals(&term), ["Ana Díaz 1/3"]);
    assert_eq!(ana["skills"]["algebra"], json!({"score": 0, "out_of": 2, "pending": 1}));
    assert_eq!(ana["skills"].get("fractions"), None);
    assert_eq!(ana["needs"], json!([]));
    has(&notes(&term), "one has 1 answer to review");
    has(&notes(&term), "one has 1 dropped question (1)");
    has(&folder.read("term/parents/001-Ana-Díaz.html"), "1 answer is still being marked");
    assert!(!folder.path("term/catch-up").exists());
}

#[test]
fn a_contest_counts_as_it_was_graded() {
    let folder = Folder::with(&[]);
    let contest = format!(
        "contest: {{start: 10, scoring: [{{right: 6, blank: 1.5, wrong: -1}}]}}\n{}",
        SHEET.replace(", points: 2", "")
    );
    packet(&folder, "one", &contest, "Ana Díaz\n", "student,1,2,3\nAna Díaz,1,,0\n");
    let term = folder.one("progress one --out term");
    assert_eq!(totals(&term), ["Ana Díaz 16.5/28"]);
    assert_eq!(term["students"][0]["skills"]["algebra"], json!({"score": 1.5, "out_of": 6}));
    assert_eq!(term["students"][0]["skills"]["A riddle"], json!({"score": -1, "out_of": 6}));
    assert_eq!(folder.json("term/catch-up/packet.json")["scoring"], "points");
}

#[test]
fn shuffled_papers_make_ups_and_retry_sets_count_under_their_own_problems() {
    let folder = Folder::with(&[]);
    let sheet = format!("shuffle: true\n{SHEET}");
    packet(&folder, "one", &sheet, "Ana Díaz\n", "");
    folder.write("sheet.yaml", &sheet);
    folder.ok("build sheet.yaml --out one --format md --reissue \"Ana Díaz\"");
    let key = folder.rows("one/keys/key.csv").pop().unwrap();
    let answers: Vec<&str> = key.iter().map(|cell| if cell == "2" { "0" } else { cell }).collect();
    folder.write("given.csv", format!("student,version,1,2,3\n{}\n", answers.join(",")));
    folder.ok("grade one given.csv --scores-only");
    folder.ok("retry one");
    folder.ok("grade one/retry one/retry/keys/key.csv --scores-only");
    let term = folder.one("progress one one/retry");
    assert_eq!(totals(&term), ["Ana Díaz 4/6"]);
    assert_eq!(term["students"][0]["skills"]["algebra"], json!({"score": 2, "out_of": 4}));
    assert_eq!(term["students"][0]["skills"]["fractions"], json!({"score": 1, "out_of": 1}));
    assert_eq!(term["students"][0]["trend"], Value::Null);
    has(&notes(&term), "one/retry is extra practice");
}

#[test]
fn a_student_is_followed_through_a_new_id_and_a_new_name_in_any_order() {
    let folder = Folder::with(&[]);
    packet(&folder, "one", SHEET, "", "student,1,2,3\ndiaz ana,1,2,3\n");
    packet(&folder, "two", SHEET, "name,student id\nAna Díaz,0507\n", "student,1,2,3\nAna Díaz,1,0,0\n");
    packet(&folder, "three", SHEET, "name,student id\nAna Ruiz,507\n", "student,1,2,3\nAna Ruiz,0,2,0\n");
    assert_eq!(totals(&folder.one("progress one two three")), ["Ana Ruiz 7/12"]);
    assert_eq!(totals(&folder.one("progress one three two")), ["Ana Díaz 7/12"]);
    assert_eq!(totals(&folder.one("progress three one two")), ["Ana Díaz 7/12"]);
    has(&notes(&folder.one("progress two three")), "Ana Díaz as Ana Ruiz");
}

#[test]
fn two_classes_stay_apart_though_they_share_numbers_and_a_name() {
    let folder = Folder::with(&[]);
    let class = |name: &str, students: [&str; 3], first: usize| {
        let rows = students.iter().zip(first..).map(|(student, id)| format!("{student},{id},{name}\n"));
        format!("name,student id,class\n{}", String::from_iter(rows))
    };
    for first in [1, 701] {
        let east = class("East", ["Ana Díaz", "Ben Okafor", "Sam Lee"], first);
        let west = class("West", ["Ana Lopez", "Sam Lee", "Zoe Park"], first);
        for (name, roster, answers) in [("a", &east, "1,2,3"), ("b", &west, "1,0,0"), ("c", &east, "1,2,0")] {
            packet(&folder, &format!("{name}{first}"), SHEET, roster, &format!("student,1,2,3\nSam Lee,{answers}\n"));
        }
        let command = format!("progress a{first} b{first} c{first}");
        let everyone =
            ["Ana Díaz 0/0", "Ben Okafor 0/0", "Sam Lee 7/8", "Ana Lopez 0/0", "Sam Lee 1/4", "Zoe Park 0/0"];
        assert_eq!(totals(&folder.one(&command)), everyone);
        let west = folder.one(&format!("{command} --class west"));
        assert_eq!(totals(&west), everyone[3..]);
        assert_eq!(list(&west["packets"]).len(), 1);
        has(&folder.fails(&format!("{command} --class North")), "East");
    }
}

#[test]
fn namesakes_are_never_guessed() {
    let folder = Folder::with(&[]);
    let sams = "name,student id\nSam Lee,501\nSam Lee,502\n";
    packet(&folder, "one", SHEET, sams, "id,1,2,3\n501,1,2,3\n502,1,0,0\n");
    packet(&folder, "two", SHEET, "name,student id\nSam Lee,502\nSam Lee,501\n", "id,1,2,3\n501,1,2,3\n502,1,0,0\n");
    let term = folder.one("progress one two");
    assert_eq!(totals(&term), ["Sam Lee 8/8", "Sam Lee 2/8"]);
    assert_eq!(notes(&term), "");
    has(&folder.ok("progress one two").out, "Sam Lee (502)");

    packet(&folder, "three", SHEET, "Sam Lee\n", "student,1,2,3\nSam Lee,0,0,3\n");
    let term = folder.one("progress three one two");
    assert_eq!(totals(&term), ["Sam Lee 1/4", "Sam Lee 8/8", "Sam Lee 2/8"]);
    has(&notes(&term), "more than one row has the name Sam Lee");
}

#[test]
fn the_tables_keep_text_as_text_and_the_packets_stay_untouched() {
    let folder = Folder::with(&[]);
    let sheet = SHEET.replace("title: Quiz", "title: '=1+1'");
    packet(&folder, "one", &sheet, "name,student id\n=SUM(A1),007\nBen Okafor,008\n", "id,1,2,3\n007,1,0,3\n");
    let before = folder.files("one");
    folder.ok("progress one --out term");
    assert_eq!(folder.files("one"), before);
    assert_eq!(
        folder.read("term/totals.csv"),
        "student,id,score,out_of,percent,absences,to_review,trend,'=1+1,'=1+1: out of
'=SUM(A1),007,2,4,50,0,0,,2,4
Ben Okafor,008,,,,1,0,,absent,
"
    );
    assert_eq!(folder.rows("term/skills.csv")[0], ["'=SUM(A1)", "007", "100", "0", "0", "100"]);
    let mut book = Xlsx::new(Cursor::new(std::fs::read(folder.path("term/totals.xlsx")).unwrap())).unwrap();
    let sheet = book.worksheet_range("Totals").unwrap();
    let row = [Data::String("=SUM(A1)".into()), Data::String("007".into()), Data::Float(2.0), Data::Float(4.0)];
    assert_eq!(sheet.rows().nth(1).unwrap()[..4], row);
    assert!(book.worksheet_formula("Totals").unwrap().is_empty());

    has(&folder.fails("progress one --out one/term"), "which is only read");
    assert_eq!(folder.files("one"), before);
}

#[test]
fn a_page_for_parents_has_one_student_and_no_stale_one_stays() {
    let folder = two_weeks();
    folder.write("term/parents/letter.html", "mine");
    folder.ok("progress one two --out term");
    let page = folder.read("term/parents/002-Ben-Okafor.html");
    has(&page, "3 of 4 points");
    has(&page, "1 of 2 handed in");
    assert!(!page.contains("Ana") && !page.contains("Cy Young"));

    packet(&folder, "other", SHEET, "<b>#panic()\n", "student,1,2,3\n<b>#panic(),1,2,3\n");
    folder.ok("progress other --out term");
    assert_eq!(Vec::from_iter(folder.files("term/parents").into_keys()), ["001-b-panic.html", "letter.html"]);
    has(&folder.read("term/parents/001-b-panic.html"), "<h1>&lt;b&gt;#panic()</h1>");
}

#[cfg(feature = "pdf")]
#[test]
fn each_student_has_one_printed_page_however_many_skills() {
    let folder = Folder::with(&[]);
    let skills = Vec::from_iter((0..150).map(|number| format!("skill-{number}"))).join(", ");
    let sheet = SHEET.replace("[fractions]", &format!("[{skills}]"));
    packet(&folder, "one", &sheet, CLASS, "student,1,2,3\nAna Díaz,1,0,3\nBen Okafor,0,2,3\n");
    packet(&folder, "two", &sheet, CLASS, "student,1,2,3\nAna Díaz,1,2,3\n");
    folder.ok("progress one two --out term");
    assert_eq!(crate::folder::pages(&folder.files("term")["parents.pdf"]), 3);
}

#[test]
fn catch_up_sheets_have_fresh_draws_of_the_weakest_skills_and_are_graded() {
    let folder = two_weeks();
    folder.ok("progress one two --out term");
    assert_eq!(problems(&folder, "term/catch-up", "Ana Díaz"), ["lines", "lines"]);
    assert_eq!(problems(&folder, "term/catch-up", "Ben Okafor"), ["halves", "halves"]);
    assert_eq!(list(&folder.json("term/catch-up/packet.json")["students"]).len(), 2);
    has(&folder.read("term/catch-up/handouts/worksheets.md"), "Fractions");

    let grades = folder.one("grade term/catch-up term/catch-up/keys/key.csv");
    assert_eq!(totals(&grades), ["Ana Díaz 4/4", "Ben Okafor 2/2"]);
    assert_eq!(
        totals(&folder.one("progress one two term/catch-up")),
        ["Ana Díaz 10/12", "Ben Okafor 5/6", "Cy Young 8/8"]
    );
}

#[test]
fn catch_up_sheets_that_may_be_out_are_replaced_only_by_force() {
    let folder = two_weeks();
    folder.ok("progress one --out term");
    let first = folder.files("term/catch-up");
    has(&folder.ok("progress one two --out term").messages, "are kept as they were");
    assert_eq!(folder.files("term/catch-up"), first);
    assert_eq!(folder.rows("term/totals.csv")[0][2..4], ["6", "8"]);
    has(&folder.fails("progress one term/catch-up --out term --force"), "cannot be replaced");

    folder.ok("progress one --out term --force");
    assert_eq!(folder.files("term/catch-up/previous/1"), first);
    assert_ne!(draws(&folder, "term/catch-up", "Ana Díaz"), draws(&folder, "term/catch-up/previous/1", "Ana Díaz"));
}

#[test]
fn a_catch_up_question_keeps_its_pool_and_instructions_and_avoids_what_was_seen() {
    let folder = Folder::with(&[("double.yaml", "{id: double, params: {a: 1..500}, ask: '{{ a }}', answer: 2 * a}")]);
    let sheet = "problems:
  - section: Warm-up
    instructions: Double each number.
    problems: [{use: double.yaml, pool: {a: 1..3}, count: 2}]
  - {id: parity, topics: [parity], ask: Which is 4?, choices: [odd, even], answer: B}";
    packet(&folder, "one", sheet, "Ana Díaz\n", "student,1,2,3\nAna Díaz,0,0,A\n");
    std::fs::remove_file(folder.path("double.yaml")).unwrap();
    let messages = folder.ok("progress one --out term").messages;
    has(&messages, "since it has no other draw left");
    let drawn = |packet| draws(&folder, packet, "Ana Díaz").into_iter().filter(|(problem, _)| problem == "double");
    let mut all: Vec<String> =
        drawn("one").chain(drawn("term/catch-up")).map(|(_, own)| own["a"].to_string()).collect();
    all.sort();
    assert_eq!(all, ["\"1\"", "\"2\"", "\"3\""]);
    assert_eq!(problems(&folder, "term/catch-up", "Ana Díaz"), ["double", "parity"]);
    has(&folder.read("term/catch-up/handouts/worksheets.md"), "Double each number.");
    assert_eq!(totals(&folder.one("grade term/catch-up term/catch-up/keys/key.csv --scores-only")), ["Ana Díaz 2/2"]);
}

#[test]
fn a_catch_up_question_is_asked_and_marked_as_its_section_and_sheet_said() {
    let folder = Folder::with(&[]);
    let strict = "simplest_form: true
problems:
  - section: Reduce
    points: 3
    problems: [{id: reduce, skills: [fractions], params: {a: 2..99}, ask: 'Reduce {{ a }}/{{ 2 * a }}', answer: 1/2}]";
    let chosen = "choices: 4
problems: [{section: Choose, problems: [{id: next, params: {a: 2..99}, ask: 'After {{ a }}?', answer: a + 1}]}]";
    packet(&folder, "one", strict, "Ana Díaz\n", "student,1\nAna Díaz,2/4\n");
    packet(&folder, "two", chosen, "Ben Okafor\n", "student,1\nBen Okafor,0\n");
    folder.ok("progress one two --out term");
    has(&folder.read("term/catch-up/handouts/worksheets.md"), "in simplest form");
    let record = folder.json("term/catch-up/packet.json");
    assert_eq!(list(&record["versions"][1]["questions"]["1"]["options"]).len(), 4);
    folder.write("again.csv", "student,1,2\nAna Díaz,1/2,2/4\n");
    assert_eq!(totals(&folder.one("grade term/catch-up again.csv --scores-only"))[0], "Ana Díaz 3/6");
}

#[test]
fn two_packets_may_each_have_a_problem_of_one_id() {
    let folder = Folder::with(&[]);
    let sheet = |skill: &str, key: u8| {
        format!("problems: [{{id: p, skills: [{skill}], params: {{a: 1..99}}, ask: '{{{{ a }}}}', answer: {key}}}]")
    };
    packet(&folder, "one", &sheet("long-division", 7), "Ana Díaz\n", "student,1\nAna Díaz,0\n");
    packet(&folder, "two", &sheet("Long division", 9), "Ana Díaz\n", "student,1\nAna Díaz,0\n");
    let term = folder.one("progress one two --out term");
    assert_eq!(term["students"][0]["skills"], json!({"long-division": {"score": 0, "out_of": 2}}));
    assert_eq!(folder.rows("term/catch-up/keys/key.csv")[0][2..], ["9", "9", "7", "7"]);
    assert_eq!(totals(&folder.one("grade term/catch-up term/catch-up/keys/key.csv --scores-only")), ["Ana Díaz 4/4"]);
}

#[test]
fn a_class_gets_no_note_on_the_packet_of_another() {
    let folder = Folder::with(&[]);
    packet(&folder, "one", SHEET, "name,class\nAna,East\n", "student,1,2,3\nAna,1 or 2,2,3\n");
    packet(&folder, "two", SHEET, "name,class\nBen,West\n", "student,1,2,3\nBen,1,2,3\n");
    has(&notes(&folder.one("progress one two --class East")), "one has 1 answer to review");
    assert_eq!(notes(&folder.one("progress one two --class West")), "");
}
