//! PDF, HTML, figures and maths.

use std::process::Command;

use crate::folder::{Folder, has, pages, readable};

pub const LAYOUT: &str = include_str!("../sheets/layout.yaml");
const PICTURE: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><circle cx="2" cy="1" r="1"/></svg>"#;

/// A sheet that sets some whole formulas, and every command that the parser lets through.
pub fn formulas() -> String {
    let source = include_str!("../../src/text/maths/commands.rs");
    let names = |list: &str| {
        source.split(&format!("{list}: &str = \"")).nth(1).unwrap().split('"').next().unwrap().replace('\\', "")
    };
    let symbols = names("SYMBOLS").split_whitespace().map(|name| format!("a \\{name} b")).collect::<Vec<_>>();
    let decorated = names("DECORATIONS").split_whitespace().map(|name| format!("a \\{name}{{B}}")).collect::<Vec<_>>();
    assert!(symbols.len() > 150 && decorated.len() > 30);
    let groups = [symbols, decorated].concat().chunks(6).map(|group| group.join(" + ")).collect::<Vec<_>>();
    let lines = include_str!("../sheets/formulas.txt").lines().map(String::from).chain(groups);
    let entry = |(line, index)| format!("  - id: f{index}\n    answer: 1\n    ask: |\n      ${line}$ $${line}$$\n");
    format!("seed: 1\nproblems:\n{}", lines.zip(0..).map(entry).collect::<String>())
}

pub fn pictured() -> Folder {
    let problem = "id: p\nfigure: {alt: A dot., file: art/dot.svg}\nask: What is it?\nanswer: 1";
    Folder::with(&[("own/p.yaml", problem), ("own/art/dot.svg", PICTURE), ("sheet.yaml", "problems: [own/p.yaml]")])
}

#[test]
fn sections_drills_options_and_figures_are_locked() {
    let folder = Folder::with(&[("sheet.yaml", LAYOUT)]);
    assert_eq!(folder.ok("build sheet.yaml --hints --out out").messages, "");
    for (name, bytes) in folder.files("out/handouts").iter().filter(|(name, _)| !name.contains('/')) {
        insta::assert_snapshot!(name.as_str(), readable(bytes));
    }
    let markdown = folder.read("out/handouts/worksheets.md");
    let linked: Vec<&str> = markdown.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()).collect();
    assert_eq!(linked.len(), 6);
    linked.iter().for_each(|path| has(&folder.read(&format!("out/handouts/{path}")), "<title>"));
    folder.key_earns_full_marks();
}

#[test]
fn all_maths_is_set_in_pdf_and_html() {
    let folder = Folder::with(&[("sheet.yaml", &formulas())]);
    assert_eq!(folder.ok("build sheet.yaml --out out --format pdf,html").messages, "");
    let html = folder.read("out/handouts/worksheets.html");
    assert!(!html.contains("<code>a \\") && !html.contains("http"));
    has(&html, "5%\u{a0}“off”\u{a0}&amp;\u{a0}a_b");
}

#[test]
fn each_paper_starts_a_sheet_and_a_long_question_may_break() {
    let long = format!("problems:\n  - {{id: p, answer: 1, ask: \"{}\"}}", "A line.\\n\\n".repeat(90));
    for (sheet, wanted) in [("problems: [{id: p, answer: 1}]", [5, 3]), (&long, [11, 9])] {
        let folder = Folder::with(&[("sheet.yaml", sheet)]);
        folder.ok("build sheet.yaml --versions 3 --out out --format pdf --full-solutions");
        let files = folder.files("out");
        assert_eq!(["handouts/worksheets.pdf", "keys/solutions.pdf"].map(|name| pages(&files[name])), wanted);
    }
}

#[test]
fn questions_marked_by_hand_start_on_the_first_page_of_solutions() {
    let folder = Folder::with(&[("sheet.yaml", "problems: [{id: p, count: 18, ask: Why?, type: manual}]")]);
    folder.ok("build sheet.yaml --out out --format pdf --large-print");
    assert_eq!(pages(&folder.files("out")["keys/solutions.pdf"]), 2);
}

#[test]
fn a_question_with_no_text_keeps_its_working_space() {
    for rest in ["answer: 1", "type: manual", "parts: {a: {answer: 1}, b: {answer: 2, space: 0cm}}"] {
        let folder = Folder::with(&[("sheet.yaml", &format!("problems: [{{id: p, count: 3, space: 15cm, {rest}}}]"))]);
        folder.ok("build sheet.yaml --out out --format pdf");
        assert_eq!(pages(&folder.files("out")["handouts/worksheets.pdf"]), 3, "{rest}");
    }
}

#[test]
fn a_very_large_set_is_split_between_papers() {
    let folder = Folder::with(&[("sheet.yaml", "problems: [{id: p, ask: Well?, answer: 1, space: 18cm, count: 10}]")]);
    folder.ok("build sheet.yaml --versions 36 --out out --format pdf");
    let counts = Vec::from_iter(folder.files("out/handouts").values().map(|file| pages(file)));
    assert_eq!(counts, [120; 3]);
}

#[test]
fn missing_glyphs_and_wide_lines_are_reported_with_their_places() {
    let wide = format!("problems:\n  - id: p\n    answer: 1\n    ask: {}\n", "W".repeat(120));
    let folder = Folder::with(&[("sheet.yaml", &wide), ("class.txt", "Ελένη Иванова\nAna \u{50000}\n")]);
    let messages = folder.ok("build sheet.yaml --roster class.txt --format pdf").messages;
    ["too wide", "sheet.yaml:4:10", "U+50000", "class.txt:2:5"].iter().for_each(|part| has(&messages, part));
    assert_eq!(messages.matches("warning:").count(), 2, "{messages}");
    has(
        &folder.fails("build sheet.yaml --format pdf --font Nonesuch-Sans"),
        "neither a font file nor an installed font",
    );
}

#[test]
fn figures_fit_the_narrowest_columns() {
    let folder = Folder::with(&[("sheet.yaml", LAYOUT)]);
    assert_eq!(folder.ok("build sheet.yaml --format pdf --paper a4 --large-print --columns 2").messages, "");
}

#[test]
fn a_picture_is_read_only_from_the_problems_folder() {
    let folder = pictured();
    folder.ok("build sheet.yaml --out out");
    has(&folder.read("out/handouts/worksheets.html"), "<img alt=\"A dot.\"");
    assert_eq!(folder.files("out/handouts/figures").len(), 2);
    assert!(folder.json("out/packet.json")["problems"]["p"]["images"]["art/dot.svg"].is_string());
    folder.write("secret.svg", PICTURE);
    folder.write("own/notes.png", "not a picture");
    let absolute = folder.path("secret.svg").display().to_string();
    let mut cases = vec![
        ("../secret.svg", "outside"),
        (&absolute, "outside"),
        ("notes.png", "not a PNG"),
        ("gone.png", "does not exist"),
    ];
    #[cfg(unix)]
    cases.extend(std::os::unix::fs::symlink(&absolute, folder.path("own/link.svg")).map(|()| ("link.svg", "outside")));
    for (file, why) in cases {
        folder.write("own/p.yaml", format!("id: p\nanswer: 1\nfigure:\n  alt: A dot.\n  file: {file}"));
        has(&folder.fails("build sheet.yaml --out other"), why);
    }
}

#[test]
fn a_typst_template_can_be_replaced_and_reads_no_file() {
    let folder = Folder::with(&[("sheet.yaml", "problems: [{id: p, answer: 1}]")]);
    folder.write("templates/key.typ", "#set page(margin: 3cm)\n<< title >> #pagebreak() two");
    folder.ok("build sheet.yaml --out out --format pdf");
    assert_eq!(pages(&folder.files("out")["keys/key.pdf"]), 2);
    folder.write("templates/key.typ", "one\n#read(\"sheet.yaml\")");
    has(&folder.fails("build sheet.yaml --out out --format pdf"), "templates/key.typ:2:1");
}

#[test]
#[ignore = "needs pdftotext"]
fn no_page_of_solutions_ends_in_a_question() {
    for (lines, key) in (1..=4).flat_map(|lines| [(lines, "ask"), (lines, "statement")]) {
        let first = format!("{{id: first, answer: 1, solution: \"{}\"}}", "A line.\\n\\n".repeat(lines));
        let rest = "{id: p, count: 40, params: {n: 1..99}, ask: 'Twice {{ n }}?', answer: 2 * n, solution: Add.}";
        let rest = rest.replace("ask", key);
        let folder = Folder::with(&[("sheet.yaml", &format!("problems: [{first}, {rest}]"))]);
        folder.ok("build sheet.yaml --out out --format pdf");
        let output = Command::new("pdftotext").arg(folder.path("out/keys/solutions.pdf")).arg("-").output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert_eq!(text.matches("Twice").count(), 40);
        text.split('\u{c}').for_each(|page| assert!(page.rfind("Twice") <= page.rfind("Add."), "{page}"));
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn pages_say_what_they_should() {
    let folder = Folder::with(&[("sheet.yaml", LAYOUT), ("class.txt", include_str!("../sheets/awkward-names.txt"))]);
    let text = |name: &str| {
        let output = Command::new("pdftotext").arg("-layout").arg(folder.path(name)).arg("-").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    for (look, out) in [("--paper a4", "a4"), ("--columns 2", "two"), ("--large-print", "large")] {
        assert_eq!(
            folder.ok(&format!("build sheet.yaml --roster class.txt --format pdf --out {out} {look}")).messages,
            ""
        );
        let (all, rows) = (text(&format!("{out}/handouts/worksheets.pdf")), folder.rows(&format!("{out}/answers.csv")));
        folder.read("class.txt").lines().for_each(|name| has(&all, name));
        let mut paper = 0;
        for (index, page) in all.split_terminator('\u{c}').enumerate() {
            if page.contains("Date") {
                assert!(index % 2 == 0 && page.trim_end().ends_with("Page 1"), "{page}");
                paper += 1;
            }
            has(page, &format!("Version {}", rows[paper - 1][1]));
        }
        assert_eq!(paper, 4);
    }
    insta::assert_snapshot!(text("a4/keys/key.pdf"));
}

#[test]
#[ignore = "needs pdftotext, and a font with Arabic and Hebrew"]
fn a_right_to_left_name_keeps_its_place_in_the_key() {
    let sheet = "problems: [{id: p, params: {n: 1..99}, ask: 'Twice {{ n }}?', answer: 2 * n, points: 777}]";
    let folder = Folder::with(&[("sheet.yaml", sheet), ("class.txt", "ليلى حداد\nשרה כהן\nAna Díaz\n")]);
    folder.ok("build sheet.yaml --roster class.txt --out out --format pdf");
    let pdf = folder.path("out/keys/key.pdf");
    let output = Command::new("pdftotext").arg("-bbox").arg(pdf).arg("-").output().unwrap();
    let words = String::from_utf8(output.stdout).unwrap();
    let left_edges = |is_wanted: fn(&str) -> bool| -> Vec<f64> {
        let wanted = words.lines().filter(|line| is_wanted(line));
        wanted.map(|line| line.split('"').nth(1).unwrap().parse().unwrap()).collect()
    };
    let names = left_edges(|line| line.contains(|c| ('\u{590}'..='\u{6ff}').contains(&c)));
    assert!(names.len() >= 4 && names.iter().all(|edge| *edge < 200.0), "{words}");
    let totals = left_edges(|line| line.contains(">777<"));
    assert!(totals.len() == 3 && totals.iter().all(|edge| *edge > 450.0), "{words}");
}
