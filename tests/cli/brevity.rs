//! Solutions and feedback print no more than their readers need, and the quick ways to print change nothing.

use std::process::Command;

use crate::exports::unzipped;
use crate::folder::{Folder, has, pages, readable};

const PROOF: &str = "Split the number into its tens and its ones, since doubling a sum doubles each of its terms. \
    The ones may come to ten or more, and then one ten is carried, but never two, because twice nine is only \
    eighteen. The same goes for every column to the left, however long the number is.";

fn doubling() -> Folder {
    let sheet = format!(
        "seed: 1
problems:
  - id: double
    params: {{n: 1000..9999}}
    insight: Doubling is adding.
    solution: |
      {PROOF}

      Here the number is {{{{ n }}}}.
    parts:
      once: {{ask: 'Double {{{{ n }}}}.', answer: 2 * n, hint: Start at the right., solution: 'Twice it is {{{{ answer }}}}.'}}
      twice:
        ask: Double that.
        answer: 4 * n
        solution: Do to the first answer just what was done to the number itself."
    );
    Folder::with(&[("s.yaml", &sheet), ("class.txt", "Ana\nBen\nCai\n")])
}

#[test]
fn solutions_give_what_all_versions_share_once_and_each_version_its_own() {
    let folder = doubling();
    let shared = ["Doubling is adding", "Start at the right", "however long the number is", "to the number itself"];
    for (flag, times) in [("", 1), ("--full-solutions", 3)] {
        folder.ok(&format!("build s.yaml --versions 3 --format md,tex,html,docx --force --out out {flag}"));
        let packet = folder.json("out/packet.json");
        let first = packet["versions"][0]["code"].as_str().unwrap();
        for (name, bytes) in folder.files("out/keys").iter().filter(|(name, _)| name.starts_with("solutions")) {
            let is_word = name.ends_with(".docx");
            let solutions = if is_word {
                unzipped(&folder, &format!("out/keys/{name}"))["word/document.xml"].clone()
            } else {
                readable(bytes)
            };
            assert_eq!(shared.map(|text| solutions.matches(text).count()), [times; 4], "{name} {flag}");
            assert_eq!(
                ["Split the number", "Here the number is", "Twice it is"].map(|text| solutions.matches(text).count()),
                [3; 3]
            );
            let pointers = [
                format!("given once, in version {first}"),
                format!(" As in version {first}, question 1."),
                format!("As in version {first}, question 1b."),
            ];
            let pointers = pointers.map(|text| solutions.matches(&text).count());
            assert_eq!(pointers, [3 - times; 3], "{name} {flag}");
        }
    }
}

#[test]
fn feedback_works_out_what_was_missed_and_the_rest_on_request() {
    let folder = doubling();
    folder.ok("build s.yaml --roster class.txt --format md --out out");
    let mut rows = folder.rows("out/keys/key.csv");
    rows[1][2] = "1".into();
    rows[2][3] = "1".into();
    let lines = Vec::from_iter(rows.iter().map(|row| row.join(",")));
    folder.write("given.csv", format!("student,version,1a,1b\n{}", lines.join("\n")));
    let shown = |student: &str| {
        let feedback = folder.read(&format!("out/results/feedback/{student}.html"));
        assert_eq!(feedback.matches("class=\"mark ").count(), 2);
        ["however long the number is", "Twice it is", "to the number itself"].map(|text| feedback.contains(text))
    };

    folder.ok("grade out given.csv");
    assert_eq!(shown("001-Ana"), [false; 3]);
    assert_eq!(shown("002-Ben"), [true, true, false]);
    assert_eq!(shown("003-Cai"), [true; 3], "the second part rests on the first");
    folder.ok("grade out --full-feedback");
    assert_eq!(shown("001-Ana"), [true; 3]);
}

/// A blank line makes a template a teacher's own, for which neither quick way is taken.
#[test]
fn reused_layout_and_packed_papers_change_no_byte() {
    let folder =
        Folder::with(&[("layout.yaml", crate::printing::LAYOUT), ("s.yaml", "problems: [order-of-operations]")]);
    folder.ok("new templates own");
    for name in ["typ", "md", "tex", "html"].map(|ending| format!("own/key.{ending}")) {
        folder.write(&name, folder.read(&name) + "\n");
    }
    let builds = [
        "layout.yaml --versions 3 --format pdf",
        "games --versions 3 --columns 2 --format pdf",
        "amc8 --versions 2 --scan --format pdf",
        "s.yaml --versions 501 --format md,tex,html",
    ];
    for (number, build) in builds.iter().enumerate() {
        folder.ok(&format!("build {build} --seed 1 --out quick{number}"));
        folder.ok(&format!("build {build} --seed 1 --out plain{number} --templates own"));
        for documents in ["handouts", "keys"] {
            let quick = folder.files(&format!("quick{number}/{documents}"));
            let plain = folder.files(&format!("plain{number}/{documents}"));
            let differing = Vec::from_iter(plain.keys().filter(|name| quick.get(*name) != plain.get(*name)));
            assert!(!plain.is_empty() && differing.is_empty(), "{build}: {differing:?}");
        }
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn every_page_has_its_papers_footer_and_number_also_with_a_footer_of_ones_own() {
    let folder = Folder::with(&[("class.txt", "Ana\nBen\n")]);
    folder.ok("new templates own");
    folder.edit(
        "own/style.typ",
        "footer: [#block(width: 100%)<footer-place>]",
        "footer: [#left, Page #box[0]<page-number>]",
    );
    for flag in ["", "--templates own"] {
        folder.ok(&format!(
            "build games --seed 1 --roster class.txt --single-sided --format pdf --force --out out {flag}"
        ));
        let pdf = folder.path("out/handouts/worksheets.pdf");
        let each = pages(&std::fs::read(&pdf).unwrap()) / 2;
        let text = Command::new("pdftotext").arg("-layout").arg(&pdf).arg("-").output().unwrap().stdout;
        assert!(each > 1);
        for (index, page) in String::from_utf8(text).unwrap().split_terminator('\u{c}').enumerate() {
            let footer = page.trim_end().lines().last().unwrap();
            has(footer, if index < each { "Ana" } else { "Ben" });
            assert!(footer.ends_with(&format!("Page {}", index % each + 1)), "{footer}");
            assert_eq!(page.matches("Page ").count(), 1);
        }
    }
}
