//! Tiers on a sheet, and the ways to print a drill.

use crate::folder::{Folder, files, has, list, pages, readable, source, text};

const SUMS: &str = "
id: sums
instruction: Add.
ask: ${{ a }} + ___ = {{ a + b }}$
answer: b
params: {a: 1..9}
tiers:
  easy: {params: {b: 1..9}}
  medium: {params: {b: 10..99}}
  hard: {params: {b: -99..-10}}
";

fn built(entries: &str, flags: &str) -> Folder {
    let folder = Folder::with(&[("sums.yaml", SUMS), ("sheet.yaml", &format!("problems: [{entries}]"))]);
    folder.ok(&format!("build sheet.yaml --seed 1 --out out {flags}"));
    folder
}

fn keys(folder: &Folder) -> Vec<Vec<i32>> {
    let row = |row: Vec<String>| row[2..].iter().map(|key| key.parse().unwrap()).collect();
    folder.rows("out/keys/key.csv").into_iter().map(row).collect()
}

/// The initials of the first paper's tiers, told by the keys.
fn tiers(entries: &str) -> String {
    let initial = |key: &i32| match key {
        1..=9 => 'e',
        10.. => 'm',
        _ => 'h',
    };
    keys(&built(entries, "--format md"))[0].iter().map(initial).collect()
}

#[test]
fn an_entry_ramps_through_its_tiers() {
    assert_eq!(tiers("{use: sums.yaml, count: 7}"), "eemmmhh");
    assert_eq!(tiers("{use: sums.yaml, count: 4, tier: easy..medium}"), "eemm");
    assert_eq!(tiers("{use: sums.yaml, count: 2, tier: hard}, sums.yaml"), "hhm");
    assert_eq!(tiers("{use: sums.yaml, count: 2, tier: [hard, easy]}"), "he");
}

#[test]
fn a_tier_that_is_not_there_is_refused() {
    let folder = Folder::with(&[("a.yaml", "problems: [{use: token-game, tier: hard}]")]);
    has(&folder.fails("build a.yaml"), "`token-game` has no tier `hard`");
    folder.write("a.yaml", "problems: [{use: two-step-equations, tier: hrad}]");
    has(&folder.fails("build a.yaml"), "`hard`");
    folder.write("a.yaml", "problems: [{review: grade-7-percent}]");
    has(&folder.fails("build a.yaml"), "`grade-7-percents`");
}

#[test]
fn neighbours_in_a_drill_seldom_share_an_answer() {
    let papers = keys(&built("{use: sums.yaml, count: 10, tier: easy}", "--format md --versions 20"));
    let repeats = papers.iter().flat_map(|keys| keys.windows(2)).filter(|pair| pair[0] == pair[1]).count();
    // By chance alone, 20 of the 180 pairs would.
    assert!(repeats <= 8, "{repeats}");
}

#[test]
fn a_late_student_gets_the_same_ramp_and_the_others_keep_theirs() {
    let folder = Folder::with(&[("class.txt", "Ana\nBen\n")]);
    folder.ok("build review-grade-7-equations --roster class.txt --out out --format md");
    let before = folder.rows("out/keys/key.csv");
    folder.write("class.txt", "Ana\nBen\nCy\n");
    folder.ok("build out --roster class.txt");
    assert_eq!(folder.rows("out/keys/key.csv")[..2], before);
    let packet = folder.json("out/packet.json");
    let ramp = |version: &serde_json::Value| {
        let questions = version["questions"].as_object().unwrap().values();
        let instances = questions.map(|own| &packet["instances"][own["instance"].as_u64().unwrap() as usize]);
        Vec::from_iter(instances.map(|own| (text(&own["problem"]), text(&own["tier"]))))
    };
    assert_eq!(ramp(&list(&packet["versions"])[2]), ramp(&packet["versions"][0]));
}

#[test]
fn a_class_set_takes_a_page_each_or_half_of_one() {
    let counts = |flags: &str| {
        let folder = built("{use: sums.yaml, count: 20}", &format!("--format pdf --versions 3 {flags}"));
        let printed = folder.files("out").into_iter().filter(|(name, _)| name.ends_with(".pdf"));
        Vec::from_iter(printed.map(|(name, pdf)| format!("{name} {}", pages(&pdf)))).join(", ")
    };
    assert_eq!(counts(""), "handouts/worksheets.pdf 5, keys/key.pdf 1, keys/solutions.pdf 3");
    assert_eq!(counts("--single-sided"), "handouts/worksheets.pdf 3, keys/key.pdf 1, keys/solutions.pdf 3");
    let halved = "handouts/worksheets.pdf 2, keys/filled.pdf 2, keys/key.pdf 1, keys/solutions.pdf 3";
    assert_eq!(counts("--two-up --filled-key"), halved);
}

#[test]
fn half_pages_have_no_warning_and_are_not_scanned() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.ok("build two-step-equations --two-up --format pdf").messages, "");
    has(&folder.fails("build two-step-equations --two-up --scan --out other"), "scan");
}

#[test]
fn the_projector_has_the_answers_and_a_blank_takes_the_typing() {
    let folder = built("{use: sums.yaml, count: 3, tier: medium}", "--format html --projector");
    for key in &keys(&folder)[0] {
        has(&folder.read("out/keys/projector.html"), &format!(">{key}<"));
    }
    assert_eq!(folder.read("out/handouts/worksheets.html").matches("class=\"blank\"").count(), 3);
}

#[test]
fn a_graph_is_drawn_in_the_key_and_not_on_the_worksheet() {
    let folder = Folder::with(&[("sheet.yaml", "problems: [graphing-slope-intercept]")]);
    folder.ok("build sheet.yaml --seed 1 --out out --format html");
    let paths = |name: &str| folder.read(&format!("out/{name}.html")).matches("<path").count();
    assert!(paths("handouts/worksheets") > 0);
    assert!(paths("keys/key") > paths("handouts/worksheets") && paths("keys/key") == paths("keys/solutions"));
}

#[test]
fn a_scanned_graph_is_shown_to_the_teacher_and_never_taken_for_blank() {
    let folder = Folder::with(&[("sheet.yaml", "problems: [graphing-slope-intercept]"), ("class.txt", "Ana\n")]);
    folder.ok("build sheet.yaml --roster class.txt --out out --format pdf --scan");
    folder.write("scan.pdf", &folder.files("out/handouts")["worksheets.pdf"]);
    let marks = &folder.one("grade out scan.pdf --scores-only")["students"][0]["marks"];
    assert_eq!([&marks["1a"]["verdict"], &marks["1b"]["verdict"]], ["review", "blank"]);
}

#[test]
fn the_ready_made_figures_print_in_every_format() {
    let folder = Folder::with(&[]);
    folder.write("figures.yaml", &files(&source("tests/sheets"))["figures.yaml"]);
    assert_eq!(folder.ok("build figures.yaml --seed 1 --out out --format pdf,html,md,tex,docx").messages, "");
    insta::assert_snapshot!(readable(&folder.files("out/handouts")["worksheets.pdf"]));
}
