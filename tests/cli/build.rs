//! `build`: the files, and that versions are fair, stable and distinct.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::folder::{Folder, has, list, readable, text};

pub const SUMS: &str = "id: sums
params:
  a: 10..99
  b: 10..99
cases:
  carry: a % 10 + b % 10 > 9
  plain: a % 10 + b % 10 <= 9
let:
  shown: a
ask: What is ${{ shown }} + {{ b }}$?
answer: a + b
";

/// For each student, the instance at each label.
pub fn papers(packet: &Value) -> BTreeMap<String, Vec<Value>> {
    let paper = |student: &Value| {
        let version = list(&packet["versions"]).iter().find(|version| version["code"] == student["version"]).unwrap();
        let instance = |asked: &Value| packet["instances"][asked["instance"].as_u64().unwrap() as usize].clone();
        (text(&student["name"]).into(), version["questions"].as_object().unwrap().values().map(instance).collect())
    };
    list(&packet["students"]).iter().map(paper).collect()
}

fn class(size: usize) -> String {
    (0..size).map(|number| format!("Student {number}\n")).collect()
}

#[test]
fn every_format_is_locked() {
    let folder = Folder::with(&[("sheet.yaml", include_str!("../sheets/markup.yaml"))]);
    folder.write("class.txt", include_str!("../sheets/awkward-names.txt"));
    let ran = folder.ok("build sheet.yaml --roster class.txt --versions 1 --out out");
    insta::assert_snapshot!("summary", ran.out + &ran.messages);
    for (name, bytes) in folder.files("out") {
        insta::assert_snapshot!(name.replace('/', "-"), readable(&bytes));
    }
    folder.key_earns_full_marks();
}

#[test]
fn names_stay_inside_the_packet() {
    let folder = Folder::with(&[("class.txt", include_str!("../sheets/awkward-names.txt"))]);
    folder.ok("build games --roster class.txt --each --out out --format md");
    assert_eq!(folder.files("out/handouts/each").keys().filter(|name| name.ends_with(".md")).count(), 4);
    assert!(
        folder.files("").keys().all(|name| name == "class.txt" || (name.starts_with("out/") && !name.contains("..")))
    );
}

#[test]
fn versions_are_fair_and_distinct() {
    let sheet = "problems:\n  - {use: sums.yaml, count: 4, pool: {a: 10..19, b: 10..19}}";
    let folder = Folder::with(&[("sums.yaml", SUMS), ("sheet.yaml", sheet), ("class.txt", &class(30))]);
    assert_eq!(folder.ok("build sheet.yaml --roster class.txt --out out --format md").messages, "");
    let papers = papers(&folder.json("out/packet.json"));
    let different = |instances: Vec<&Value>, key: &str| {
        instances.iter().map(|instance| instance[key].to_string()).collect::<BTreeSet<_>>().len()
    };
    for number in 0..4 {
        let column = || papers.values().map(|paper| &paper[number]).collect();
        assert_eq!((different(column(), "case"), different(column(), "params")), (1, 30));
    }
    for paper in papers.values() {
        assert_eq!((different(paper.iter().collect(), "case"), different(paper.iter().collect(), "params")), (2, 4));
    }
}

#[test]
fn a_short_pool_is_a_warning() {
    let sheet = "problems:\n  - {id: few, params: {n: 1..3}, answer: n}\n  - {id: fixed, answer: 1}";
    let ran = Folder::with(&[("sheet.yaml", sheet)]).ok("build sheet.yaml --versions 5 --format md");
    has(&ran.messages, "`few` gave 3 different draws for 5 versions");
    assert!(!ran.messages.contains("`fixed`"));
}

#[test]
fn a_short_pool_is_used_up_before_any_draw_comes_again() {
    let sheet = "seed: 3\nproblems: [{id: rare, params: {n: 1..200}, require: [n % 10 == 0], answer: n}]";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --versions 400 --format md --out out");
    let record: serde_json::Value = serde_json::from_str(&folder.read("out/packet.json")).unwrap();
    for round in record["versions"].as_array().unwrap().chunks(20) {
        let draws = round.iter().map(|version| version["questions"]["1"]["instance"].as_u64().unwrap());
        assert_eq!(draws.collect::<std::collections::HashSet<_>>().len(), 20);
    }
}

#[test]
fn draws_depend_on_neither_order_nor_wording() {
    let folder = Folder::with(&[("sums.yaml", SUMS), ("class.csv", "name,id\nAna,1\nBen,2\n")]);
    folder.write("sheet.yaml", "seed: 5\nproblems: [sums.yaml, token-game]");
    for out in ["first", "again"] {
        folder.ok(&format!("build sheet.yaml --roster class.csv --out {out}"));
    }
    assert!(folder.files("first") == folder.files("again"));
    folder.write("sheet.yaml", "seed: 5\nproblems: [token-game, sums.yaml]");
    folder.write("class.csv", "name,id\nCy,3\nBenjamin,2\nAna,1\n");
    folder.edit("sums.yaml", "What is", "Find");
    folder.ok("build sheet.yaml --roster class.csv --out moved --format md");
    let (first, moved) = (papers(&folder.json("first/packet.json")), papers(&folder.json("moved/packet.json")));
    assert_eq!([&first["Ben"][0], &first["Ben"][1]], [&moved["Benjamin"][3], &moved["Benjamin"][0]]);
}

#[test]
fn versions_are_dealt_round() {
    let folder = Folder::with(&[("class.txt", &class(5))]);
    folder.ok("build games --roster class.txt --versions 2 --out out --format md");
    let codes: Vec<String> = folder.rows("out/answers.csv").into_iter().map(|row| row[1].clone()).collect();
    assert!(codes.len() == 5 && codes[0] != codes[1] && codes[..3] == codes[2..], "{codes:?}");
    folder.key_earns_full_marks();
}

#[test]
fn a_teachers_template_wins_and_sees_no_answer() {
    let template = "{% for paper in papers %}{{ title }} {{ paper.code }} {{ paper.groups[0].questions[0].parts[0].ask }}{% endfor %}";
    let sheet = "title: Mine\nseed: 1\nproblems: [{id: p, ask: Why?, answer: 424242, solution: It is 424242.}]";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --out out --format md,tex,html");
    assert!(folder.files("out/handouts").values().all(|file| !String::from_utf8_lossy(file).contains("424242")));
    folder.write("templates/worksheets.md", template);
    folder.ok("build sheet.yaml --out out");
    let code = &folder.rows("out/answers.csv")[0][1];
    assert_eq!(folder.read("out/handouts/worksheets.md"), format!("Mine {code} Why?\n"));
    folder.edit("templates/worksheets.md", ".ask", ".answer");
    has(&folder.fails("build sheet.yaml --out out"), "templates/worksheets.md:1");
}

#[test]
fn starters_work_and_replace_nothing() {
    let folder = Folder::with(&[]);
    for command in
        ["new problem mine", "check mine.yaml --draws 50", "new templates", "new sheet quiz", "build quiz.yaml"]
    {
        assert_eq!(folder.ok(command).messages, "", "{command}");
    }
    has(&folder.fails("new problem mine"), "exists already");
    let listed = folder.lines("list");
    let tokens = listed.iter().find(|problem| problem["id"] == "token-game").unwrap();
    assert_eq!((&tokens["level"], &tokens["topics"][1]), (&2.into(), &"processes".into()));
}
