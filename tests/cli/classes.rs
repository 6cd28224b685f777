//! `class`, and builds for students who stay the same all term.

use std::collections::BTreeSet;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::build::{SUMS, papers};
use crate::folder::{Folder, has, list, text};
use crate::grade::scores;
use crate::late_work::{handed, regraded};

const BUILD: &str = "build sheet.yaml --out out --format md";

fn school() -> Folder {
    let folder = Folder::with(&[
        ("sums.yaml", SUMS),
        ("sheet.yaml", "seed: 1\nproblems: [sums.yaml, {id: fixed, ask: Say 7., answer: 7}]"),
        ("8a.csv", "name,id\nAna Díaz,7001\nBen Okafor,7002\nSam Lee,7003\n"),
        ("8b.txt", "Cy Young\nSam Lee\nDee Park\n"),
    ]);
    folder.ok("class import 8A 8a.csv");
    folder.ok("class import 8B 8b.txt");
    folder
}

fn column(rows: &Value, field: &str) -> Vec<String> {
    list(rows).iter().map(|row| text(&row[field]).to_owned()).collect()
}

fn issued(folder: &Folder, field: &str) -> Vec<String> {
    column(&folder.json("out/packet.json")["students"], field)
}

#[test]
fn students_keep_their_identities_through_every_change() {
    let folder = school();
    let before = column(&folder.one("class list 8A")["students"], "uid");
    folder.ok("class rename 8A \"Ana Díaz\" \"Ana Reyes\"");
    folder.ok("class set 8A \"Ana Reyes\" --id 9001");
    folder.ok("class remove 8A 7002");
    folder.ok("class add 8A \"Eli Novak\"");
    folder.ok("class rename 8A 9A");
    let class = folder.one("class list 9A");
    assert_eq!(column(&class["students"], "name"), ["Ana Reyes", "Sam Lee", "Eli Novak"]);
    assert_eq!(column(&class["students"], "uid")[..2], [before[0].clone(), before[2].clone()]);

    has(&folder.ok("class add 9A \"Ben Okafor\"").out, "back in 9A");
    folder.ok("class move 9A \"Ben Okafor\" 8B");
    assert_eq!(column(&folder.one("class list 8B")["students"], "uid")[3], before[1]);
    has(&folder.fails("class add 9A \"sam lee\""), "Sam Lee is in 9A already");
    has(&folder.fails("class remove 9B Sam"), "there is no class `9B`");
}

#[test]
fn each_class_on_a_sheet_has_its_own_versions() {
    let folder = school();
    folder.ok(&format!("{BUILD} --class 8A --class 8B --versions 2"));
    let codes = issued(&folder, "version");
    assert_eq!((&codes[0], &codes[3]), (&codes[2], &codes[5]));
    assert_eq!(BTreeSet::from_iter(&codes).len(), 4);
    assert!(!folder.read("out/handouts/classes/8B.md").contains("Ana Díaz"));
    folder.key_earns_full_marks();
}

#[test]
fn a_renamed_student_keeps_paper_marks_and_decisions() {
    let folder = school();
    folder.ok(&format!("{BUILD} --class 8B"));
    let codes = issued(&folder, "version");
    folder.write("out/decisions.csv", "decision,question,student\naccept,1,Cy Young\n");
    assert_eq!(handed(&folder, "a.csv", "student,1,2\nCy Young,0,7\nDee Park,0,\n"), json!([2, 0]));
    folder.ok("class rename 8B \"Cy Young\" \"Cyrus Old\"");
    folder.ok("class rename 8B \"Dee Park\" \"Cy Young\"");
    assert_eq!(issued(&folder, "version"), codes);
    has(&folder.read("out/keys/key.md"), "Cyrus Old");

    let grades = folder.one("grade out --scores-only");
    assert_eq!(column(&grades["students"], "student"), ["Cyrus Old", "Cy Young"]);
    assert_eq!(scores(&grades), json!([2, 0]));
    assert_eq!(handed(&folder, "late.txt", "Name: Cy Young\n2: 7"), json!([2, 1]));
    assert_eq!(column(&folder.one("progress out")["students"], "student"), ["Cyrus Old", "Sam Lee", "Cy Young"]);
}

#[test]
fn a_new_name_reaches_every_packet_but_those_that_were_replaced() {
    let folder = school();
    folder.ok("build sheet.yaml --class 8B --out previous/term --format md");
    folder.ok("build sheet.yaml --class 8B --out previous/term --format md --force");
    folder.ok("class rename 8B \"Cy Young\" \"Cyrus Old\"");
    has(&folder.read("previous/term/keys/key.md"), "Cyrus Old");
    has(&folder.read("previous/term/previous/1/keys/key.md"), "Cy Young");
}

#[test]
fn renumbered_rows_move_no_paper_and_no_mark() {
    let folder = school();
    folder.write("list.csv", "ID,Name\n1,Ben\n2,Cy\n3,Dee\n");
    folder.ok(&format!("{BUILD} --roster list.csv"));
    let before = papers(&folder.json("out/packet.json"));
    assert_eq!(handed(&folder, "a.csv", "id,1,2\n1,0,7\n2,0,0\n"), json!([1, 0]));

    folder.write("list.csv", "ID,Name\n1,Ana\n2,Ben\n3,Cy\n4,Dee\n");
    folder.ok(&format!("{BUILD} --roster list.csv"));
    let mut after = papers(&folder.json("out/packet.json"));
    let anas = after.remove("Ana").unwrap();
    assert_eq!(after, before);
    assert!(before.values().all(|paper| *paper != anas));
    let grades = folder.one("grade out --scores-only");
    assert_eq!(
        (column(&grades["students"], "student"), scores(&grades)),
        (vec!["Ben".into(), "Cy".into()], json!([1, 0]))
    );
}

#[test]
fn names_that_come_after_the_first_build_get_a_version_each() {
    let folder = school();
    folder.ok(BUILD);
    folder.ok(&format!("{BUILD} --roster 8b.txt"));
    assert_eq!(BTreeSet::from_iter(issued(&folder, "version")).len(), 3);
}

#[test]
fn unknown_headings_take_a_mapping() {
    let folder = school();
    folder.write("list.csv", "Kutsumanimi,Suku\nAino,Virtanen\nEero,Korhonen\n");
    has(&folder.fails(&format!("{BUILD} --roster list.csv")), "--map");
    folder.ok(&format!("{BUILD} --roster list.csv --map Kutsumanimi=first-name --map B=last-name"));
    assert_eq!(issued(&folder, "name"), ["Aino Virtanen", "Eero Korhonen"]);
}

#[test]
fn a_late_student_is_drawn_from_the_recorded_text() {
    let folder = school();
    folder.ok(&format!("{BUILD} --class 8B"));
    let before = papers(&folder.json("out/packet.json"));
    assert_eq!(handed(&folder, "a.csv", "student,1,2\nCy Young,0,7\n"), json!([1]));
    folder.edit("sums.yaml", "a: 10..99", "a: 100..999");
    folder.ok("class add 8B \"Eli Novak\"");
    folder.ok("build out --format md");
    let mut after = papers(&folder.json("out/packet.json"));
    assert!(text(&after.remove("Eli Novak").unwrap()[0]["params"]["a"]).len() == 2);
    assert_eq!(after, before);
    assert_eq!(regraded(&folder, ""), json!([1]));
}

/// The record stands for that of an earlier release, whose built-in problem had another pool.
#[test]
fn a_built_in_that_has_changed_blocks_no_late_student() {
    let folder = school();
    let built_in = std::fs::read_to_string(crate::folder::source("problems/algebra/unknown-both-sides.yaml")).unwrap();
    let pool = built_in.lines().find(|line| line.starts_with("  root: ")).unwrap();
    folder.write("old.yaml", built_in.replace(pool, "  root: 13..16"));
    folder.write("sheet.yaml", "seed: 1\nproblems: [old.yaml]");
    folder.ok(&format!("{BUILD} --roster 8b.txt"));
    std::fs::remove_file(folder.path("old.yaml")).unwrap();
    folder.write("sheet.yaml", "seed: 1\nproblems: [unknown-both-sides]");

    folder.edit("8b.txt", "Dee Park\n", "Dee Park\nEli Novak\n");
    folder.ok(&format!("{BUILD} --roster 8b.txt"));
    let elis = &papers(&folder.json("out/packet.json"))["Eli Novak"][0];
    assert!((13..=16).contains(&text(&elis["params"]["root"]).parse::<i32>().unwrap()), "{elis}");
    folder.key_earns_full_marks();
}

#[test]
fn first_builds_take_turns() {
    let folder = school();
    let start = |number: usize| {
        folder.write(&format!("{number}.txt"), format!("name\nStudent {}\n", char::from(b'A' + number as u8)));
        let mut command = folder.command(&format!("{BUILD} --roster {number}.txt"));
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    assert!(Vec::from_iter((0..6).map(start)).iter_mut().all(|run| run.wait().unwrap().success()));
    assert_eq!(issued(&folder, "name").len(), 6);
    folder.key_earns_full_marks();
}
