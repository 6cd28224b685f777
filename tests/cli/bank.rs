//! What every problem and sheet in the bank must meet.

use serde_json::Value;

use crate::folder::{Folder, files, has, is_current, list, source, text};

const AREAS: [(&str, &str, usize); 6] = [
    ("games", "Games, processes and optimization", 20),
    ("counting", "Counting and probability", 20),
    ("number-theory", "Number theory", 15),
    ("algebra", "Algebra", 20),
    ("geometry", "Geometry", 15),
    ("arithmetic", "Arithmetic and data", 10),
];

/// Each problem's path from `problems/`, and its YAML.
fn problems() -> Vec<(String, Value)> {
    let all = files(&source("problems")).into_iter().filter(|(path, _)| !path.starts_with("sheets/"));
    all.map(|(path, bytes)| (path, serde_yaml::from_slice(&bytes).unwrap())).collect()
}

#[test]
fn it_has_enough_of_each_area_and_level() {
    let cards = Folder::with(&[]).lines("list");
    for (area, _, least) in AREAS {
        assert!(cards.iter().filter(|card| card["topics"][0] == area).count() >= least, "{area}");
    }
    for (level, least) in [(1, 15), (2, 15), (3, 15), (4, 15), (5, 5)] {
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
    let ran = Folder::with(&[]).ok("check --draws 100");
    assert_eq!(ran.messages, "");
    has(&ran.out, "Tried a sample of");
}

#[test]
#[ignore = "takes minutes"]
fn every_family_passes_the_whole_check_with_instances_for_a_class() {
    let ran = Folder::with(&[]).ok("check");
    assert_eq!(ran.messages, "");
    let count =
        |rest: &str| rest.split_whitespace().find_map(|word| word.replace(',', "").parse::<usize>().ok()).unwrap();
    let counts = Vec::from_iter(ran.out.split("Distinct instances").skip(1).map(count));
    assert!(counts.len() == problems().len() && counts.iter().all(|count| *count >= 60), "{}", ran.out);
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

#[test]
fn the_gallery_is_current() {
    let folder = Folder::with(&[]);
    let mut page =
        "# Gallery\n\nOne draw of each problem in [the bank](bank.md), without its figure. A test writes this page.\n"
            .to_owned();
    for (area, title, _) in AREAS {
        page += &format!("\n## {title}\n");
        for card in folder.lines("list").iter().filter(|card| card["topics"][0] == area) {
            let (id, topics) = (text(&card["id"]), Vec::from_iter(list(&card["topics"]).iter().map(text)).join(", "));
            let draw = folder.one(&format!("solve {id} --seed 1"));
            page += &format!(
                "\n### {}\n\n[`{id}`](../problems/{area}/{id}.yaml) · level {} · {} minutes · {topics}\n\n{}\n",
                text(&card["title"]),
                card["level"],
                card["minutes"],
                text(&draw["statement"]).trim_end()
            );
        }
    }
    is_current("docs/gallery.md", page.as_bytes());
}
