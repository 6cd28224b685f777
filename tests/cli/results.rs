//! Feedback, the class report, gradebooks and retry sheets.

use calamine::{Data, Reader};

use crate::folder::{Folder, has, list, pages, readable, text};

const SHEET: &str = "title: Squares
seed: 4
problems:
  - id: square
    topics: [powers]
    params: {n: 11..60}
    ask: What is ${{ n }}^2$?
    answer: n ^ 2
    hint: Multiply it by itself.
    solution: It is ${{ n }} \\times {{ n }}$.
    mistakes: [{answer: 2 * n, feedback: That is its double.}]
  - {id: half, topics: [fractions], params: {n: 11..60}, ask: 'Halve {{ n }}.', answer: n / 2}
";

/// Ana is right, Ben doubles and gives Ana's half, the third types code, and Omar is absent.
fn class() -> Folder {
    let roster = "name,id,email\nAna Díaz,012,ana@example.org\nBen O'Neil,034,ben@example.org\n=1+1 <b>,056,z@example.org\nOmar,078,o@example.org\n";
    let folder = Folder::with(&[("s.yaml", SHEET), ("class.csv", roster)]);
    folder.ok("build s.yaml --roster class.csv --out out --format md");
    let keys = folder.rows("out/keys/key.csv");
    let double = 2 * keys[1][2].parse::<u32>().unwrap().isqrt();
    let (square, half, third) = (&keys[0][2], &keys[0][3], &keys[2][3]);
    folder.write(
        "a.csv",
        format!("id,1,2\n12,{square},{half}\n34,{double},{half}\n56,=HYPERLINK(<script>#panic()),{third}\n"),
    );
    folder
}

#[test]
fn feedback_the_report_and_gradebooks() {
    let folder = class();
    folder.ok("grade out a.csv");
    let files = folder.files("out/results");
    let body = |name: &str| readable(&files[name]).split("<body>").last().unwrap().to_owned();
    for name in ["feedback/002-Ben-O-Neil.html", "report.html", "canvas.csv", "moodle.csv", "review.csv"] {
        insta::assert_snapshot!(name.replace('/', "-"), body(name));
    }
    has(&body("feedback/003-1-1-b.html"), "=HYPERLINK(&lt;script&gt;#panic())");
    assert_eq!(pages(&files["feedback.pdf"]), 5, "three students, each on a sheet of their own");

    let mut book: calamine::Xlsx<_> = calamine::open_workbook(folder.path("out/results/scores.xlsx")).unwrap();
    let scores = book.worksheet_range("Scores").unwrap();
    assert_eq!(
        [&scores[(3, 0)], &scores[(3, 1)], &scores[(3, 3)]],
        [&Data::String("=1+1 <b>".into()), &Data::String("056".into()), &Data::Float(1.0)]
    );
    assert!(book.worksheet_formula("Answers").unwrap().is_empty());
}

#[test]
fn solutions_can_be_held_back() {
    let folder = class();
    folder.ok("grade out a.csv --no-solutions");
    let (feedback, key) = (
        readable(&folder.files("out/results/feedback")["002-Ben-O-Neil.html"]),
        &folder.rows("out/keys/key.csv")[1][2],
    );
    has(&feedback, "That is its double.");
    has(&feedback, "Multiply it by itself.");
    assert!(!feedback.split("<body>").last().unwrap().contains(key) && !feedback.contains("It is"), "{feedback}");
    folder.ok("grade out --scores-only");
    assert!(folder.files("out/results").keys().all(|name| !name.starts_with("feedback")), "nothing stale is left");
}

#[test]
fn a_teachers_own_files_among_the_results_are_kept() {
    let folder = class();
    folder.ok("grade out a.csv");
    let own = ["feedback2026.pdf", "feedback-2026.pdf", "feedback/for-parents.html"];
    for name in own.iter().chain(&["feedback-2.pdf", "feedback-3.pdf"]) {
        folder.write(&format!("out/results/{name}"), "A page");
    }
    folder.ok("grade out --scores-only");
    let left = Vec::from_iter(folder.files("out/results").into_keys().filter(|name| name.starts_with("feedback")));
    assert_eq!(left, ["feedback-2026.pdf", "feedback/for-parents.html", "feedback2026.pdf"]);
}

#[test]
fn a_retry_has_fresh_draws_of_what_each_student_missed() {
    let folder = class();
    folder.edit("a.csv", "=HYPERLINK(<script>#panic())", "7");
    has(&folder.fails("retry out"), "has not been graded yet");
    folder.ok("grade out a.csv --scores-only");
    folder.ok("retry out");
    let draws = |packet: &str| {
        let packet = folder.json(&format!("{packet}/packet.json"));
        let of = |student: &serde_json::Value| {
            let version =
                list(&packet["versions"]).iter().find(|version| version["code"] == student["version"]).unwrap();
            let instance =
                |asked: &serde_json::Value| packet["instances"][asked["instance"].as_u64().unwrap() as usize].clone();
            (
                text(&student["id"]).to_owned(),
                Vec::from_iter(version["questions"].as_object().unwrap().values().map(instance)),
            )
        };
        std::collections::BTreeMap::from_iter(list(&packet["students"]).iter().map(of))
    };
    let (first, again) = (draws("out"), draws("out/retry"));
    let asked = |id: &str| Vec::from_iter(again[id].iter().map(|instance| text(&instance["problem"])));
    assert_eq!((again.len(), asked("034"), asked("056")), (2, vec!["square", "half"], vec!["square"]));
    assert!(again.iter().all(|(id, instances)| instances.iter().all(|instance| !first[id].contains(instance))));
    let grades = folder.one("grade out/retry out/retry/keys/key.csv --scores-only");
    assert_eq!(crate::grade::scores(&grades), serde_json::json!([2, 1]));
}

#[cfg(feature = "pdf")]
#[test]
fn feedback_and_retry_sheets_have_the_sheets_font() {
    const MONO: &str = "DejaVuSansMono";
    let has_mono = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains(MONO);
    for (font, is_mono) in [("", false), ("font: DejaVu Sans Mono", true), ("font: own.ttf", true)] {
        let sheet = format!("{font}\nproblems: [{{id: p, params: {{n: 1..99}}, ask: 'Say {{{{ n }}}}.', answer: n}}]");
        let folder = Folder::with(&[("s.yaml", &sheet), ("a.csv", "student,1\nAna,0\n")]);
        folder.write("own.ttf", typst_assets::fonts().filter(|font| has_mono(font)).last().unwrap());
        folder.ok("build s.yaml --out out --format pdf");
        std::fs::remove_file(folder.path("own.ttf")).unwrap();
        folder.ok("grade out a.csv");
        folder.ok("retry out");
        let files = folder.files("out");
        for name in ["handouts/worksheets.pdf", "results/feedback.pdf", "retry/handouts/worksheets.pdf"] {
            assert_eq!(has_mono(&files[name]), is_mono, "{font} in {name}");
        }
    }
}
