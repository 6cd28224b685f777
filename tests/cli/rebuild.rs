//! Building into a folder that holds a packet: nothing issued changes, and nothing typed is lost.

use crate::build::{SUMS, papers};
use crate::folder::{Folder, has};

const BUILD: &str = "build sheet.yaml --roster class.csv --out out --format md";

fn issued() -> Folder {
    let roster = "name,id\nAna,1\nBen,2\n";
    let folder = Folder::with(&[("sums.yaml", SUMS), ("sheet.yaml", "problems: [sums.yaml]"), ("class.csv", roster)]);
    folder.ok(BUILD);
    folder.write("out/answers.csv", folder.read("out/keys/key.csv"));
    folder
}

#[test]
fn newcomers_are_added_and_wording_is_refreshed() {
    let folder = issued();
    let (before, typed) = (papers(&folder.json("out/packet.json")), folder.read("out/answers.csv"));
    folder.write("class.csv", "name,id\nCy,3\nAna,1\nBenjamin,2\n");
    folder.edit("sums.yaml", "What is", "In 1 minute, find");
    folder.ok(BUILD);
    let after = papers(&folder.json("out/packet.json"));
    assert_eq!((&before["Ana"], &before["Ben"]), (&after["Ana"], &after["Benjamin"]));
    assert_eq!(after["Cy"][0]["case"], after["Ana"][0]["case"]);
    has(&folder.read("out/handouts/worksheets.md"), "In 1 minute");
    assert!(folder.read("out/answers.csv").starts_with(&typed));
    assert_eq!(folder.rows("out/answers.csv").len(), 3);
}

#[test]
fn a_changed_question_is_refused() {
    for (file, old, new, why) in [
        ("sums.yaml", "answer: a + b", "answer: a - b", "the key to 1"),
        ("sums.yaml", "a: 10..99", "a: 100..999", "can no longer be drawn"),
        ("sums.yaml", "shown: a", "shown: 1000 * a", "printed the number"),
        ("sums.yaml", "answer: a + b", "answer: a + b\nunit: kg", "another unit"),
        ("sums.yaml", "answer: a + b", "answer: a + b\npoints: 2", "was worth 1"),
        ("sheet.yaml", "sums.yaml", "sums.yaml, sums.yaml", "the questions were 1"),
    ] {
        let folder = issued();
        folder.edit("class.csv", "Ben,2\n", "Ben,2\nCy,3\nDee,4\nEli,5\n");
        folder.ok(BUILD);
        let before = folder.files("out");
        folder.edit(file, old, new);
        has(&folder.fails(BUILD), why);
        assert!(folder.files("out") == before);
    }
}

#[test]
fn force_keeps_the_old_packet_and_its_papers_apart() {
    let folder = issued();
    let before = folder.files("out");
    folder.ok(&format!("{BUILD} --force --seed 1"));
    assert!(folder.files("out/previous/1") == before);
    let grades = folder.one("grade out out/previous/1/answers.csv");
    assert_eq!(grades["students"][0]["marks"]["1"]["verdict"], "review");
    has(&grades["notes"].to_string(), "another packet");
    assert_eq!(folder.one("grade out/previous/1 out/previous/1/answers.csv")["students"][0]["score"], 1);
}

#[test]
fn a_forgotten_flag_that_the_papers_need_is_warned_of() {
    for (flag, warning) in [("--scan", "could be scanned"), ("--language es", "were in Spanish")] {
        let folder = issued();
        folder.ok(&format!("{BUILD} {flag}"));
        assert!(!folder.ok(&format!("{BUILD} {flag}")).messages.contains(warning));
        has(&folder.ok(BUILD).messages, warning);
    }
}
