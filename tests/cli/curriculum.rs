//! What the curriculum's list, and every family in it, must meet.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::folder::{Folder, files, list, pages, source, text};

pub const TIERS: [&str; 3] = ["easy", "medium", "hard"];

/// The rows of one of the curriculum's lists.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(source(&format!("problems/curriculum/{name}.tsv"))).unwrap();
    table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// Each family's path from `problems/curriculum/`, and its YAML.
pub fn families() -> Vec<(String, Value)> {
    let all = files(&source("problems/curriculum")).into_iter().filter(|(path, _)| path.ends_with(".yaml"));
    let read = |bytes: &[u8]| {
        let mut yaml: serde_yaml::Value = serde_yaml::from_slice(bytes).unwrap();
        yaml.apply_merge().unwrap();
        serde_json::to_value(yaml).unwrap()
    };
    all.map(|(path, bytes)| (path, read(&bytes))).collect()
}

pub fn drill_length(family: &Value) -> usize {
    family["drill"].as_u64().unwrap_or(20) as usize
}

#[test]
fn each_course_has_enough_skills() {
    let cards = Folder::with(&[]).lines("list");
    let grades = (3..=8).map(|grade| (format!("grade-{grade}"), 24));
    let later = [("algebra-1", 36), ("geometry", 26), ("algebra-2", 32), ("precalculus", 22), ("calculus", 24)];
    for (course, least) in grades.chain(later.into_iter().chain([("statistics", 16)]).map(|(id, n)| (id.into(), n))) {
        assert!(cards.iter().filter(|card| card["course"] == course).count() >= least, "{course}");
    }
}

#[test]
fn the_list_and_the_files_agree() {
    let cards = Folder::with(&[]).lines("list");
    let skills = Vec::from_iter(cards.iter().filter(|card| !card["course"].is_null()));
    assert_eq!(skills.len(), table("skills").len(), "a row is not read");
    assert_eq!(
        BTreeSet::from_iter(cards.iter().map(|card| text(&card["id"]))).len(),
        cards.len(),
        "an id is used twice"
    );
    assert!(skills.iter().all(|card| !text(&card["standards"][0]).is_empty()));
    let path = |card: &Value| format!("{}/{}.yaml", text(&card["course"]), text(&card["id"]));
    let facts = |own: &Value| ["id", "title", "skills"].map(|key| own[key].to_string());
    let listed = BTreeSet::from_iter(skills.iter().map(|card| (path(card), facts(card))));
    let written = BTreeSet::from_iter(families().into_iter().map(|(path, family)| (path, facts(&family))));
    assert_eq!(Vec::from_iter(listed.symmetric_difference(&written)), Vec::<&(String, [String; 3])>::new());
}

/// A tier's keys, laid over those of its family.
fn overlaid(family: &Value, tier: &Value) -> Value {
    let mut whole = family.clone();
    for (key, value) in tier.as_object().into_iter().flatten() {
        whole[key] = match (&family[key], value) {
            (Value::Object(_), Value::Object(_)) => overlaid(&family[key], value),
            (Value::Array(shared), Value::Array(own)) if key == "mistakes" => [&shared[..], own].concat().into(),
            _ => value.clone(),
        };
    }
    whole
}

#[test]
fn every_tier_is_complete() {
    let mut lacking = Vec::new();
    for (path, family) in families() {
        for tier in TIERS {
            let whole = overlaid(&family, &family["tiers"][tier]);
            let parts = whole["parts"].as_object().map_or(vec![&whole], |parts| parts.values().collect());
            let has = |key: &str| whole.get(key).is_some() || parts.iter().any(|part| part.get(key).is_some());
            let is_checked = |part: &&Value| ["check", "accept", "rubric"].iter().any(|key| part.get(key).is_some());
            let is_by_hand = parts.iter().all(|part| part.get("rubric").is_some());
            let needs = [
                ("a tier", family["tiers"].get(tier).is_some()),
                ("a Spanish title", has("title.es")),
                ("a hint", has("hint")),
                ("a solution", has("solution")),
                ("a check", parts.iter().all(is_checked)),
                ("mistakes", has("mistakes") || is_by_hand),
            ];
            lacking.extend(needs.iter().filter(|(_, has)| !has).map(|(what, _)| format!("{path}, {tier}: {what}")));
        }
    }
    assert!(lacking.is_empty(), "{lacking:#?}");
}

/// The draws are pinned by course, so that a change in any of them shows.
#[test]
fn every_tier_has_a_snapshot() {
    let folder = Folder::with(&[]);
    for course in table("courses") {
        let mut snapshot = String::new();
        for card in folder.lines(&format!("list --course {}", course[0])) {
            for tier in TIERS {
                let draw = folder.one(&format!("solve {} --seed 1 --tier {tier}", text(&card["id"])));
                let answers = draw["answers"].as_object().unwrap().values().map(text);
                let asked = Vec::from_iter(text(&draw["statement"]).split_whitespace()).join(" ");
                snapshot += &format!("{} ({tier}): {asked}\n  {}\n", card["id"], Vec::from_iter(answers).join(" | "));
            }
        }
        insta::with_settings!({snapshot_path => "snapshots/curriculum", prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(course[0].as_str(), snapshot);
        });
    }
}

#[test]
fn every_unit_has_a_review_whose_key_earns_full_marks_in_spanish() {
    let skills = table("skills");
    for unit in table("units") {
        let folder = Folder::with(&[]);
        let built = folder.ok(&format!("build review-{} --seed 1 --language es --out out --format md", unit[0]));
        assert_eq!(built.messages, "");
        let packet = folder.json("out/packet.json");
        let asked = BTreeSet::from_iter(list(&packet["instances"]).iter().map(|own| text(&own["problem"])));
        assert_eq!(asked, skills.iter().filter(|skill| skill[1] == unit[0]).map(|skill| skill[0].as_str()).collect());
        let grades = folder.one("grade out out/keys/key.csv --scores-only");
        for (label, mark) in grades["students"][0]["marks"].as_object().unwrap() {
            let is_by_hand = mark["given"].as_str().is_none_or(str::is_empty);
            assert!(mark["verdict"] == "correct" || is_by_hand, "{} {label}: {mark}", unit[0]);
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn every_drill_is_one_page_in_the_longer_language() {
    let all = families();
    let too_long = |(_, family): &(String, Value)| {
        let folder = Folder::with(&[]);
        let id = text(&family["id"]);
        let built = folder.ok(&format!("build {id} --seed 1 --language es --out out --format pdf"));
        let pages = pages(&folder.files("out/handouts")["worksheets.pdf"]);
        (pages > 1 || !built.messages.is_empty()).then(|| format!("{id}: {pages} pages. {}", built.messages))
    };
    let faults = Vec::from_iter(all.iter().filter_map(too_long));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn contests_pick_no_skill() {
    let folder = Folder::with(&[("sheet.yaml", "problems: [{level: 1..5, count: 100}]")]);
    folder.ok("build sheet.yaml --seed 1 --out out --format md");
    let picked = &folder.json("out/packet.json")["problems"];
    assert_eq!(picked.as_object().unwrap().len(), 100);
    assert!(table("skills").iter().all(|skill| picked.get(&skill[0]).is_none()));
}
