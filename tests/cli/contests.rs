//! Picks from the bank, and contests with their scoring.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::folder::{Folder, has, list, readable, text};
use crate::grade::scores;

/// The instances of the first version, in order.
fn asked(folder: &Folder, out: &str) -> Vec<Value> {
    let packet = folder.json(&format!("{out}/packet.json"));
    let questions = packet["versions"][0]["questions"].as_object().unwrap().values();
    questions.map(|asked| packet["instances"][asked["instance"].as_u64().unwrap() as usize].clone()).collect()
}

fn families(folder: &Folder, out: &str) -> BTreeSet<String> {
    asked(folder, out).iter().map(|instance| text(&instance["problem"]).into()).collect()
}

/// A row of answers to the only version: so many right, then so many wrong, and the rest blank.
fn row(folder: &Folder, name: &str, right: usize, wrong: usize) -> String {
    let answer = |(at, key): (usize, &String)| match at {
        _ if at < right => key.clone(),
        _ if at < right + wrong => (if key == "A" { "B" } else { "A" }).into(),
        _ => String::new(),
    };
    format!(
        "{name},,{}\n",
        Vec::from_iter(folder.rows("out/keys/key.csv")[0][2..].iter().enumerate().map(answer)).join(",")
    )
}

fn reads_like_the_contest(folder: &Folder, name: &str, paper: &str, cards: &[&Value]) {
    let levels = Vec::from_iter(cards.iter().map(|card| card["difficulty"].as_f64().unwrap()));
    match name {
        "amc8" => assert!(levels.is_sorted() && levels[24] < 3.0),
        "aime" => assert!(levels.is_sorted() && levels[0] >= 3.5),
        _ => {}
    }
    let packet = folder.json(&format!("{name}/packet.json"));
    if !packet["versions"][0]["questions"]["1"]["options"].is_null() {
        for direction in ["lowest terms", "your answer as", "exact answer", "m + n"] {
            assert!(!paper.contains(direction), "{name} says {direction}");
        }
    }
}

#[test]
fn every_contest_has_its_length_time_and_scoring() {
    let folder = Folder::with(&[]);
    let bank: BTreeMap<String, Value> =
        folder.lines("list").into_iter().map(|card| (text(&card["id"]).into(), card)).collect();
    for (name, questions, minutes, options, out_of) in [
        ("amc8", 25, 40, 5, 25),
        ("amc10", 25, 75, 5, 150),
        ("amc12", 25, 75, 5, 150),
        ("aime", 15, 180, 0, 15),
        ("mathcounts-sprint", 30, 40, 0, 30),
        ("mathcounts-target", 8, 24, 0, 16),
        ("ukmt-senior", 25, 90, 5, 125),
        ("kangaroo", 30, 75, 5, 120),
    ] {
        assert_eq!(folder.ok(&format!("build {name} --seed 5 --out {name} --format md")).messages, "");
        let paper = folder.read(&format!("{name}/handouts/worksheets.md"));
        has(&paper, &format!("{questions} questions in {minutes} minutes"));
        has(&paper, "It has no tie to that contest or its organizers");
        assert_eq!(paper.matches("\n- **(").count(), questions * options, "{name}");
        assert_eq!(families(&folder, name).len(), questions, "{name} has a family twice");
        folder.ok(&format!("build {name} --seed 6 --out {name}-2 --exclude {name} --format md"));
        assert!(families(&folder, name).is_disjoint(&families(&folder, &format!("{name}-2"))));

        let cards = Vec::from_iter(asked(&folder, name).iter().map(|instance| &bank[text(&instance["problem"])]));
        assert!(cards.is_sorted_by_key(|card| card["level"].as_u64()), "{name} does not rise");
        reads_like_the_contest(&folder, name, &paper, &cards);
        let of_area = |area: &&Value| cards.iter().filter(|card| card["topics"][0] == area["topics"][0]).count();
        assert!(cards.iter().map(of_area).max().unwrap() <= questions / 6 + 2, "{name} is out of balance");
        let student = &folder.one(&format!("grade {name} {name}/keys/key.csv --scores-only"))["students"][0];
        assert_eq!([&student["score"], &student["out_of"]], [out_of; 2], "{name}");
    }
    assert!(folder.rows("aime/keys/key.csv")[0][2..].iter().all(|key| key.parse::<u16>().unwrap() <= 999));
}

#[test]
fn contests_score_blanks_and_rank_with_ties() {
    for (name, expected) in [("amc10", json!([75, 75, 150, 0])), ("ukmt-senior", json!([60, 60, 125, 0]))] {
        let folder = Folder::with(&[]);
        folder.ok(&format!("build {name} --seed 1 --out out --format md"));
        let rows = [("A", 10, 5), ("B", 10, 5), ("C", 25, 0), ("D", 0, 25)]
            .map(|(name, right, wrong)| row(&folder, name, right, wrong));
        folder.write("a.csv", format!("{}\n{}", folder.read("out/answers.csv").lines().next().unwrap(), rows.concat()));
        assert_eq!(scores(&folder.one("grade out a.csv --scores-only")), expected);
        assert_eq!(
            Vec::from_iter(folder.rows("out/results/ranking.csv").iter().map(|row| row[..2].concat())),
            ["1C", "2A", "2B", "4D"]
        );
    }
}

#[test]
fn a_contest_prints_a_cover_and_an_answer_sheet() {
    let sheet = "title: Club cup
seed: 1
simplest_form: true
contest:
  minutes: 10
  rules: No **calculators**.
  start: 2
  scoring: [{right: 3, wrong: -1}, {questions: 2, right: 5, blank: 1}]
problems:
  - {id: p, ask: Halve 12., answer: 6, choices: 3}
  - {section: Harder, new_page: true, problems: [{id: q, ask: Halve 3., answer: 3/2}]}";
    let folder = Folder::with(&[("s.yaml", sheet)]);
    folder.ok("build s.yaml --out out");
    let files = folder.files("out/handouts");
    let tex = readable(&files["worksheets.tex"]);
    insta::assert_snapshot!(
        readable(&files["worksheets.pdf"])
            + "\n"
            + &readable(&files["worksheets.md"])
            + tex.split("\\begin{document}").last().unwrap()
    );
    assert_eq!(folder.verdicts("2", &["3/2", "6/4"]), "correct form");
}

#[test]
fn another_seed_gives_another_paper() {
    let folder = Folder::with(&[]);
    let build = |out: &str, rest: &str| format!("build amc10 --format md --out {out} {rest}");
    [("a", "--seed 1"), ("b", "--seed 2"), ("c", "--seed 1 --exclude a")]
        .iter()
        .for_each(|(out, rest)| _ = folder.ok(&build(out, rest)));
    assert_ne!(families(&folder, "a"), families(&folder, "b"));
    let before = folder.read("c/packet.json");
    folder.ok(&build("c", ""));
    assert_eq!(folder.read("c/packet.json"), before, "a rebuild keeps its picks");
}

#[test]
fn a_folder_of_ones_own_is_a_bank() {
    let problem = |id: &str, level: u8| {
        format!("id: {id}\ntopics: [knots]\nlevel: {level}\nask: Count the crossings.\nanswer: {level}")
    };
    let folder = Folder::with(&[("s.yaml", "bank: mine\nproblems: [{topic: knots, level: 1..2, count: 2}, hard]")]);
    [("easy", 1), ("fair", 2), ("hard", 3)]
        .iter()
        .for_each(|(id, level)| folder.write(&format!("mine/{level}.yaml"), problem(id, *level)));
    folder.ok("build s.yaml --out out --format md");
    assert_eq!(
        Vec::from_iter(asked(&folder, "out").iter().map(|instance| text(&instance["problem"]))),
        ["easy", "fair", "hard"]
    );
    assert_eq!(folder.one("solve fair --bank mine")["answers"]["answer"], "2");
    assert_eq!(folder.lines("list crossings --bank mine --level 2..3").len(), 2);
    has(&folder.fails("build s.yaml --out next --exclude out"), "the bank is 2 problems short");
    let cards = folder.lines("list marbles --topic probability --level 2");
    assert!(
        !cards.is_empty()
            && cards.iter().all(|card| card["level"] == 2 && list(&card["topics"]).contains(&json!("probability")))
    );
}
