//! Each limit in docs/limits.md, from both sides.

use std::io::{Cursor, Write};

use crate::answer_files::{ods, zipped};
use crate::folder::{Folder, has};
use crate::grade::quiz;

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    format!("{}{inner}{}", open.repeat(depth), close.repeat(depth))
}

/// A problem that is fine at one size and refused at another.
#[track_caller]
fn problem(sizes: [usize; 2], message: &str, keys: impl Fn(usize) -> String) {
    let [within, past] = sizes.map(|size| Folder::with(&[("p.yaml", &format!("id: p\n{}", keys(size)))]));
    within.ok("solve p.yaml");
    has(&past.fails("solve p.yaml"), message);
}

#[test]
fn work_in_one_draw() {
    let walk = |steps| {
        format!(
            "models: {{m: {{state: [n], moves: {{down: {{when: n > 0, set: {{n: n - 1}}}}}}}}}}\nanswer: len(moves(m(1))) + min_cost(m({steps}))"
        )
    };
    problem([9_999_000, 10_001_000], "more than 10,000,000 positions", walk);
    problem([1_000_000, 1_000_000_001], "more than 1,000,000,000 steps", |count| {
        format!("answer: sum(k % 2 for k in 1..{count})")
    });
    problem([99_999, 101_000], "past 100,000 digits", |digits| format!("answer: 10 ^ {digits} % 7"));
    problem([5_000_000, 20_000_000], "of the 1,000 MB", |count| format!("answer: '[k for k in 1..{count}][-1]'"));
    problem([19_990, 20_001], "more than 20,000 deep", |depth| {
        format!("let:\n  f(n): 0 if n == 0 else 1 + f(n - 1)\nanswer: f({depth})")
    });
}

#[test]
fn nesting_and_size_in_a_problem() {
    problem([240, 251], "more than 250 deep", |depth| format!("answer: {}", nested("abs(", "1", ")", depth)));
    problem([64, 66], "more than 64 deep", |depth| format!("answer: len({})", nested("[", "1", "]", depth)));
    problem([40, 41], "more than 40 deep", |depth| format!("answer: 1\nask: '${}$'", nested("{ ", "x", " }", depth)));
    problem([4, 20], "nested too deeply", |depth| format!("answer: 1\nask: '{}'", nested("> ", "x", "", depth)));
    let looped = |count| {
        format!(
            "answer: 1\nask: '{{% for j in range(end=1000) %}}{{% for k in range(end={count}) %}}{{% endfor %}}{{% endfor %}}x'"
        )
    };
    problem([300, 1_001], "1,000,000 steps to write", looped);
    let shapes = |count| format!("answer: 1\nfigure: {{alt: Dots, draw: [{{point: [k, 0], for: {{k: 1..{count}}}}}]}}");
    problem([2_000, 2_001], "at most 2,000 shapes", shapes);
    problem([190_000, 200_001], "more than 200,000 values", |count| {
        format!("answer: 1\ntopics: [{}]", "a,".repeat(count))
    });
    problem([19_000_000, 20_000_001], "or 20 MB", |bytes| format!("answer: 1\nsource: {}", "a".repeat(bytes)));
}

#[test]
fn questions_and_versions() {
    let sheet =
        |count: usize| Folder::with(&[("s.yaml", &format!("problems: [{{id: p, answer: 1, count: {count}}}]"))]);
    sheet(1_000).ok("build s.yaml --format md");
    has(&sheet(1_001).fails("build s.yaml"), "at most 1000 questions");
    has(&sheet(1).fails("build gone.yaml --versions 100000"), "there is no file");
    has(&sheet(1).run("build s.yaml --versions 100001").messages, "1..=100000");
}

#[test]
fn what_a_student_types() {
    let folder = Folder::with(&[("s.yaml", "problems: [{id: p, answer: 1, form: any}]")]);
    folder.ok("build s.yaml --out out --format md");
    for pair in [
        [50, 51].map(|depth| nested("(", "1", ")", depth)),
        [295, 301].map(|terms| format!("1{}", "+0".repeat(terms))),
        [4_999, 5_100].map(|digits| format!("10^{digits}/10^{digits}")),
    ] {
        assert_eq!(folder.verdicts("1", &[&pair[0], &pair[1]]), "correct review", "{}", pair[0]);
    }
}

#[test]
fn the_size_of_files() {
    let folder = quiz();
    let refusal = |name: &str, bytes: u64, command: &str| {
        std::fs::File::create(folder.path(name)).unwrap().set_len(bytes).unwrap();
        folder.fails(command)
    };
    has(&refusal("a.csv", 5_000_000, "grade out a.csv"), "is not a text file");
    has(&refusal("a.csv", 500_000_001, "grade out a.csv"), "holds more than 500 MB");
    folder.write("p.yaml", "id: p\nanswer: 1\nfigure: {alt: A, file: a.png}");
    assert!(!refusal("a.png", 20_000_000, "solve p.yaml").contains("20 MB"));
    has(&refusal("a.png", 20_000_001, "solve p.yaml"), "at most 20 MB");
}

#[test]
fn what_an_archive_inflates_to() {
    let (folder, grid) = (quiz(), b"student,1,2a,2b\nAna D\xc3\xadaz,37,,\n");
    let mut padding = zip::ZipArchive::new(Cursor::new(zipped(&[("padding", &vec![0; 10_000_000])]))).unwrap();
    let mut archive = |copies: usize| {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("a.csv", zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(grid).unwrap();
        (0..copies)
            .for_each(|copy| zip.raw_copy_file_rename(padding.by_index(0).unwrap(), format!(".{copy}")).unwrap());
        folder.write("a.zip", zip.finish().unwrap().into_inner());
    };
    archive(49);
    assert_eq!(folder.one("grade out a.zip --scores-only")["students"][0]["score"], 1);
    archive(50);
    has(&folder.fails("grade out a.zip"), "holds more than 500 MB");
}

#[test]
fn how_far_a_workbook_spreads() {
    let folder = quiz();
    let with_stray_cell = |row: u32| {
        let mut book = rust_xlsxwriter::Workbook::new();
        let sheet = book.add_worksheet();
        sheet.write_row_matrix(0, 0, [["student", "1", "2a", "2b"], ["Ana Díaz", "37", "", ""]]).unwrap();
        sheet.write(row, 1_999, "stray").unwrap();
        folder.write("a.xlsx", book.save_to_buffer().unwrap());
    };
    with_stray_cell(9_999);
    assert_eq!(folder.one("grade out a.xlsx --scores-only")["students"][0]["score"], 1);
    with_stray_cell(10_000);
    has(&folder.fails("grade out a.xlsx"), "more than 20,000,000 cells");
    let cell =
        "<table:table-cell table:number-columns-repeated=\"90\" office:value-type=\"float\" office:value=\"1\"/>";
    folder.write(
        "a.ods",
        ods(&format!("<table:table-row table:number-rows-repeated=\"1000000\">{cell}</table:table-row>")),
    );
    has(&folder.fails("grade out a.ods"), "more than 20,000,000 cells");
}
