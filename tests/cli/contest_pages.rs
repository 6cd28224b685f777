//! A contest's sheets that are collected alone, and the key that lies over its answer sheet.

use std::process::Command;

use crate::folder::{Folder, has, list, pages};

const PAIRS: &str = "title: Pairs
seed: 1
contest: {separate_sheets: true, scoring: {right: 2}}
problems:
  - {section: First pair, problems: [{id: p, params: {a: 1..90}, ask: 'Double {{ a }}.', answer: 2 * a, count: 2}]}
  - {section: Second pair, problems: [{id: q, params: {a: 1..90}, ask: 'Halve {{ a }}.', answer: a / 2, count: 2}]}";

const MIXED: &str = "title: Mixed
seed: 1
contest: {minutes: 10}
problems:
  - {id: p, params: {a: 1..90}, ask: 'Double {{ a }}.', answer: 2 * a, choices: 4, count: 3}
  - {id: q, ask: Halve 3., answer: 3/2}
  - {id: r, ask: Double 617., answer: 1234}";

fn built(sheet: &str, flags: &str) -> Folder {
    let folder = Folder::with(&[("s.yaml", sheet), ("class.txt", "Ana Díaz\nBen Wu\n")]);
    folder.ok(&format!("build s.yaml --roster class.txt --out out {flags}"));
    folder
}

fn pdf_text(folder: &Folder, file: &str, flags: &[&str]) -> String {
    let output = Command::new("pdftotext").args(flags).arg(folder.path(file)).arg("-").output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_section_has_its_fields_on_a_sheet_of_its_own() {
    for (flags, expected) in [("--scan", [3, 5, 9, 11]), ("--answer-sheet --single-sided", [2, 3, 5, 6])] {
        let folder = built(PAIRS, &format!("--format pdf {flags}"));
        let layout = folder.json("out/keys/layout.json");
        assert_eq!(Vec::from_iter(list(&layout["pages"]).iter().map(|page| &page["page"])), expected.each_ref());
        assert!(list(&layout["pages"]).iter().all(|page| list(&page["fields"]).len() == 2));
    }
}

#[test]
fn no_format_shares_an_answer_sheet_among_the_sections() {
    let folder = built(PAIRS, "--format pdf,md,tex,html");
    assert_eq!(pages(&folder.files("out/handouts")["worksheets.pdf"]), 11);
    for (ending, name) in [("md", "** Ana Díaz"), ("tex", "\\textbf{Ana Díaz}"), ("html", "<strong>Ana Díaz")] {
        let paper = folder.read(&format!("out/handouts/worksheets.{ending}"));
        assert_eq!(paper.matches(name).count(), 3, "the cover and two sheets of the {ending}");
        assert!(!paper.contains("Answer sheet"));
    }
    has(&folder.read("out/handouts/worksheets.tex"), "{\\small 4:}~\\blank");
    folder.key_earns_full_marks();
}

#[test]
fn a_key_in_latex_is_the_answer_sheet_filled_in() {
    let folder = built(MIXED, "--format tex --versions 1");
    let cells = |file: &str| {
        let text = folder.read(file);
        Vec::from_iter(text.lines().filter(|line| line.starts_with("\\begin{cell}{2}")).take(5).map(String::from))
    };
    let letters = &folder.rows("out/keys/key.csv")[0][2..5];
    let key = cells("out/keys/key.tex");
    for ((blank, filled), letter) in cells("out/handouts/worksheets.tex").iter().zip(&key).zip(letters) {
        let open = format!("\\fbox{{\\makebox[0.9em]{{{letter}}}}}");
        let black = format!("\\fcolorbox{{black}}{{black}}{{\\makebox[0.9em]{{\\textcolor{{white}}{{{letter}}}}}}}");
        assert_eq!(blank.replace(&open, &black), *filled);
    }
    has(&key[4], "1234");
}

#[test]
#[ignore = "needs pdftotext"]
fn a_key_has_every_label_where_the_answer_sheet_has_it() {
    for flags in ["", "--scan", "--large-print --paper a4", "--versions 1 --columns 2 --scan"] {
        let folder = built(MIXED, &format!("--format pdf {flags}"));
        let words = |file: &str, page: &str| pdf_text(&folder, file, &["-bbox", "-f", page, "-l", page]);
        let sheet = words("out/handouts/worksheets.pdf", "3");
        let key = words("out/keys/key.pdf", "1");
        // Each line has a word and its box.
        let in_both = |word: &str| {
            let own = sheet.lines().filter(|line| line.ends_with(&format!(">{word}</word>")));
            own.filter(|line| key.contains(line)).count()
        };
        assert!(["1", "2", "3", "4", "5"].iter().all(|label| in_both(label) == 1), "{flags}\n{sheet}\n{key}");
        assert!(["A", "B", "C", "D"].map(in_both).iter().sum::<usize>() >= 4, "the bubbles, with {flags}");
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn each_sheet_bears_its_students_name_and_code() {
    let folder = built(PAIRS, "--format pdf");
    let text = pdf_text(&folder, "out/handouts/worksheets.pdf", &[]);
    let pages = Vec::from_iter(text.split('\u{c}'));
    let code = &folder.rows("out/answers.csv")[1][1];
    for (page, heading) in [(pages[8], "First pair"), (pages[10], "Second pair")] {
        [heading, "Name Ben Wu", code, "/4"].iter().for_each(|part| has(&page.replace("/ ", "/"), part));
    }
    assert!(!pages[9].contains("Halve") && !pages[9].contains("Double"));
}
