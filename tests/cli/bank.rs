//! What every problem and sheet in the bank must meet. curriculum.rs has more for the school skills.

use std::collections::HashMap;

use serde_json::Value;

use crate::curriculum::{TIERS, drill_length, families};
use crate::folder::{Folder, files, has, list, source, text};

pub const AREAS: [(&str, &str, usize); 6] = [
    ("games", "Games, processes and optimization", 20),
    ("counting", "Counting and probability", 20),
    ("number-theory", "Number theory", 15),
    ("algebra", "Algebra", 20),
    ("geometry", "Geometry", 15),
    ("arithmetic", "Arithmetic and data", 10),
];

/// Each problem outside the curriculum: its path from `problems/`, and its YAML.
fn problems() -> Vec<(String, Value)> {
    let is_in_an_area = |path: &str| !path.starts_with("sheets/") && !path.starts_with("curriculum/");
    let all = files(&source("problems")).into_iter().filter(|(path, _)| is_in_an_area(path));
    all.map(|(path, bytes)| (path, serde_yaml::from_slice(&bytes).unwrap())).collect()
}

#[test]
fn it_has_enough_of_each_area_and_level() {
    let mut cards = Folder::with(&[]).lines("list");
    cards.retain(|card| card["course"].is_null());
    for (area, _, least) in AREAS {
        assert!(cards.iter().filter(|card| card["topics"][0] == area).count() >= least, "{area}");
    }
    for (level, least) in [(1, 80), (2, 80), (3, 90), (4, 60), (5, 20)] {
        assert!(cards.iter().filter(|card| card["level"] == level).count() >= least, "level {level}");
    }
}

#[test]
fn every_family_is_complete() {
    for (path, problem) in problems() {
        assert_eq!(path, format!("{}/{}.yaml", text(&problem["topics"][0]), text(&problem["id"])));
        let figure = path.starts_with("geometry").then_some("figure");
        for key in ["title", "level", "minutes", "insight", "solution"].into_iter().chain(figure) {
            assert!(!problem[key].is_null(), "{path} has no {key}");
        }
        assert!(problem["level"].is_f64(), "{path} has a level with no tenths");
        let parts = problem["parts"].as_object().map_or(vec![&problem], |parts| parts.values().collect());
        assert!(!parts[0]["hint"].is_null(), "{path} has no hint");
        assert!(
            parts.iter().all(|part| part.get("check").or(part.get("accept")).is_some()),
            "{path} has a part with no check"
        );
        assert!(
            parts[0].get("accept").is_some() || list(&parts[0]["mistakes"]).len() >= 2,
            "{path} has too few mistakes"
        );
    }
}

#[test]
fn every_family_is_fit_and_has_no_warning() {
    let ids = Vec::from_iter(problems().iter().map(|(_, problem)| text(&problem["id"]).to_owned()));
    let ran = Folder::with(&[]).ok(&format!("check {} --draws 100", ids.join(" ")));
    assert_eq!(ran.messages, "");
    has(&ran.out, "Tried a sample of");
}

#[test]
#[ignore = "takes minutes"]
fn every_family_passes_the_whole_check_with_instances_for_a_class() {
    let ran = Folder::with(&[]).ok("check");
    assert_eq!(ran.messages, "");
    let mut counts = HashMap::new();
    let mut shares = HashMap::new();
    for report in ran.out.split("\n\n").filter(|report| report.contains("Distinct instances")) {
        let mut after = report.split("Distinct instances").nth(1).unwrap().split_whitespace();
        let count = after.find_map(|word| word.replace(',', "").parse::<usize>().ok()).unwrap();
        counts.insert(report.split(':').next().unwrap(), count);
        let likeliest = report.split("The likeliest is on ").nth(1).and_then(|rest| rest.split('%').next());
        assert!(likeliest.is_some() || report.contains("Tried a sample"), "{report}");
        shares.insert(report.split(':').next().unwrap(), likeliest.map(|share| share.parse().unwrap_or(0)));
    }
    for (_, problem) in problems() {
        assert!(counts[text(&problem["id"])] >= 60, "{}", problem["id"]);
        assert!(shares[text(&problem["id"])].is_none_or(|share| share <= 4), "{} is lopsided", problem["id"]);
    }
    for (_, family) in families() {
        for tier in TIERS {
            let name = format!("{} ({tier})", text(&family["id"]));
            // A drill takes a third of its questions from each tier.
            assert!(3 * counts[name.as_str()] >= drill_length(&family), "{name}");
        }
    }
}

#[test]
fn three_digit_problems_have_answers_from_0_to_999() {
    let folder = Folder::with(&[]);
    for card in folder.lines("list --topic three-digit") {
        for draw in folder.lines(&format!("solve {} --seed 1 --count 20", text(&card["id"]))) {
            assert!(text(&draw["answers"]["answer"]).parse::<u16>().is_ok_and(|key| key <= 999), "{draw}");
        }
    }
}

#[test]
fn short_problems_are_short() {
    let folder = Folder::with(&[]);
    for card in folder.lines("list --topic short") {
        for draw in folder.lines(&format!("solve {} --seed 1 --count 6", text(&card["id"]))) {
            let paragraphs = text(&draw["statement"]).split("\n\n").filter(|own| !own.starts_with("*Figure"));
            let question = Vec::from_iter(paragraphs).join(" ").replace("\\$", "").replace("$$", "$");
            // A piece of maths counts as a word, and a direction may add ten.
            let words = Vec::from_iter(question.split('$').step_by(2)).join("x").split_whitespace().count();
            assert!(words <= 55, "{words} words: {draw}");
        }
    }
}

#[test]
fn every_family_has_a_snapshot() {
    let folder = Folder::with(&[]);
    for (_, problem) in problems() {
        let id = text(&problem["id"]);
        let solved = folder.ok(&format!("solve {id} --seed 1")).out;
        insta::with_settings!({snapshot_path => "snapshots/bank", prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(id, solved);
        });
    }
}

#[test]
fn the_classroom_sheets_serve_a_class() {
    for sheet in ["strategy", "counting", "number-theory", "algebra", "geometry", "arithmetic"] {
        let folder = Folder::with(&[]);
        assert_eq!(
            folder.ok(&format!("build {sheet} --versions 30 --seed 1 --out out --format md")).messages,
            "",
            "{sheet}"
        );
        folder.key_earns_full_marks();
    }
}
