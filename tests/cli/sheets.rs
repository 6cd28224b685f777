//! Shuffled order, hints, the decimal comma, spares and make-up papers.

use std::collections::BTreeSet;

use serde_json::json;

use crate::folder::{Folder, has, list, text};
use crate::grade::scores;

#[test]
fn shuffling_stays_within_sections_and_scores_follow_the_question() {
    let sheet = "seed: 1
shuffle: true
problems:
  - section: First
    problems:
      - {id: a, answer: 10, points: 5}
      - {id: b, parts: {x: {answer: 20}, y: {answer: 30}}}
      - {id: c, answer: 40}
  - {id: last, answer: 50}";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --versions 30 --out out --format md");
    let keys = folder.rows("out/keys/key.csv");
    assert_eq!(keys.iter().map(|row| row[2..].join(" ")).collect::<BTreeSet<_>>().len(), 6);
    assert!(keys.iter().all(|row| row.last().unwrap() == "50"));
    folder.key_earns_full_marks();
    assert!(folder.rows("out/results/scores.csv").iter().all(|row| row[5..] == ["5", "1", "1", "1", "1"]));
    let before = folder.files("out");
    folder.ok("build sheet.yaml --versions 30 --out out --format md");
    assert!(folder.files("out") == before);
}

#[test]
fn hints_print_only_when_asked_for() {
    let folder = Folder::with(&[("sheet.yaml", "problems: [{id: p, answer: 1, hint: Think.}]")]);
    let hinted = |flags: &str| {
        folder.ok(&format!("build sheet.yaml --out out --format md {flags}"));
        folder.read("out/handouts/worksheets.md").contains("Think.")
    };
    assert!(!hinted("") && hinted("--hints"));
    folder.edit("sheet.yaml", "problems", "hints: on\nproblems");
    assert!(hinted("") && !hinted("--hints off"));
}

#[test]
fn a_decimal_comma_is_printed_and_read() {
    let sheet = "decimal: comma
problems:
  - id: p
    let: {x: 1234.5}
    ask: Is $(0.5, 2)$ or {{ x | money(symbol=\"€\") }} in part 1.2.3?
    parts: {}
    answer: 1.25
    places: 3
  - {id: q, answer: 1000}
  - {id: r, answer: 'set([1.5, 2])', form: decimal}";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --out out --format md");
    has(&folder.read("out/handouts/worksheets.md"), "Is $(0{,}5; 2)$ or €1\u{202f}234,50 in part 1.2.3?");
    assert_eq!(folder.rows("out/keys/key.csv")[0][2..], ["1,250", "1000", "{1,5; 2}"]);
    folder.key_earns_full_marks();
    assert_eq!(folder.verdicts("1", &["1,25", "1.25", "1.250"]), "correct correct wrong");
    assert_eq!(folder.verdicts("2", &["1.000", "1 000", "1,000"]), "correct correct wrong");
    assert_eq!(folder.verdicts("3", &["2; 1,5", "1,5, 2", "1,5"]), "correct correct review");
}

#[test]
fn spares_and_make_ups_feed_the_same_column() {
    let folder = Folder::with(&[
        ("sheet.yaml", "problems: [{id: p, params: {n: 1..900}, answer: n}]"),
        ("class.txt", "Ana Díaz\nBen\nCy\n"),
    ]);
    folder.ok("build sheet.yaml --roster class.txt --spares 2 --out out --format md");
    let class_set = folder.read("out/handouts/worksheets.md");
    has(&folder.fails("build sheet.yaml --reissue Bem --out out --format md"), "did you mean `Ben`?");
    has(&folder.ok("build sheet.yaml --reissue \"ana diaz\" --out out --format md").out, "handouts/make-ups/Ana-Díaz-");
    assert_eq!(folder.read("out/handouts/worksheets.md"), class_set);
    let keys = folder.rows("out/keys/key.csv");
    assert_eq!(
        keys.iter().map(|row| row[0].as_str()).collect::<Vec<_>>(),
        ["Ana Díaz", "Ben", "Cy", "", "", "Ana Díaz"]
    );
    assert_eq!(keys.iter().map(|row| &row[2]).collect::<BTreeSet<_>>().len(), 6);
    assert_eq!(folder.rows("out/answers.csv").len(), 6);

    let (first, spare, again) = (&keys[0], &keys[3], &keys[5]);
    let rows = format!("Ana Díaz,{},{}\nAna Díaz,{},0\nBen,{},{}\n", again[1], again[2], first[1], spare[1], spare[2]);
    folder.write("grid.csv", format!("student,version,1\n{rows}"));
    let grades = folder.one("grade out grid.csv");
    assert_eq!(scores(&grades), json!([1, 1]));
    assert_eq!(
        list(&grades["students"]).iter().map(|student| text(&student["version"])).collect::<Vec<_>>(),
        [&again[1], &spare[1]]
    );
    folder.write("grid.csv", format!("student,1\nAna Díaz,{}\n", again[2]));
    let grades = folder.one("grade out grid.csv");
    assert_eq!(scores(&grades), json!([1, 1]), "a row in doubt replaces nothing");
    has(&grades["notes"].to_string(), "Ana Díaz has had more than one paper");
    assert_eq!(folder.one("grade out grid.csv --fresh")["students"][0]["marks"]["1"]["verdict"], "review");
}

#[test]
fn points_may_have_their_word_and_a_section_may_wait_for_its_problems() {
    let sheet = "problems:
  - {id: a, answer: 1, points: 2 pts}
  - {section: Later, problems: []}
  - {id: b, answer: 2, points: 1.5 Marks}
  - {id: c, answer: 3, points: 1 point}";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --out out --format md");
    folder.key_earns_full_marks();
    assert_eq!(folder.rows("out/results/scores.csv")[0][5..], ["2", "1.5", "1"]);
    assert!(!folder.read("out/handouts/worksheets.md").contains("Later"));
}

#[test]
fn a_short_pool_is_one_warning_however_often_it_is_asked() {
    let problem = "id: p\nparams: {n: 1..3}\nask: Double {{ n }}.\nanswer: 2 * n";
    let folder = Folder::with(&[("p.yaml", problem), ("sheet.yaml", "problems: [{use: p.yaml, count: 40}]")]);
    let messages = folder.ok("build sheet.yaml --out out --seed 1 --format md").messages;
    assert_eq!(messages.matches("warning").count(), 1, "{messages}");
    has(&messages, "questions 4, 5, 6, 7 and 33 others repeat");
}

#[test]
fn only_those_who_ask_for_latex_hear_what_it_lacks() {
    let folder = Folder::with(&[("sheet.yaml", "problems: [{id: p, ask: Сколько?, answer: 1}]")]);
    assert!(!folder.ok("build sheet.yaml --out usual").messages.contains("LaTeX"));
    has(&folder.ok("build sheet.yaml --out named --format tex").messages, "LaTeX's usual fonts lack");
}
