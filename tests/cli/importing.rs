//! `import`: what becomes of each question, how it is then marked, and that nothing is lost.

use crate::folder::{Folder, files, has, source};

/// A folder with the samples of tests/questions in it.
fn samples() -> Folder {
    let folder = Folder::with(&[]);
    files(&source("tests/questions")).iter().for_each(|(name, bytes)| folder.write(name, bytes));
    folder
}

/// Imports a text, and builds its sheet into `out`. Returns the report too.
fn built(name: &str, text: impl AsRef<[u8]>) -> (Folder, String) {
    let folder = Folder::with(&[]);
    folder.write(name, text);
    let report = folder.ok(&format!("import {name} --out mine")).out;
    folder.ok("build mine/mine.yaml --out out --seed 1 --format md");
    (folder, report)
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(source("tests/questions").join(name)).unwrap()
}

/// The keys in a report, in order.
fn keys(report: &str) -> Vec<&str> {
    report.lines().filter_map(|line| Some(line.split_once("  →  ")?.1)).collect()
}

#[test]
fn each_sample_becomes_a_report_and_readable_files_whose_key_earns_full_marks() {
    for name in ["moodle.xml", "gift.txt", "aiken.txt", "canvas", "word.txt", "keyed.txt", "table.csv"] {
        let folder = samples();
        let report = folder.ok(&format!("import {name} --out mine")).out;
        assert!(report.starts_with(&folder.read("mine/import-report.txt")));
        let written = folder.files("mine").into_iter().map(|(path, bytes)| {
            let is_text = path.ends_with(".yaml") || path.ends_with(".txt");
            format!("==== {path}\n{}", if is_text { String::from_utf8(bytes).unwrap() } else { String::new() })
        });
        insta::assert_snapshot!(name.replace('.', "_"), written.collect::<String>());
        folder.ok("build mine/mine.yaml --out out --seed 1 --versions 3 --format md,pdf");
        let grades = folder.one("grade out out/keys/key.csv --fresh --scores-only");
        for student in crate::folder::list(&grades["students"]) {
            let marks = student["marks"].as_object().unwrap();
            // An essay has no key.
            assert!(marks.values().all(|mark| mark["verdict"] == "correct" || mark["given"] == ""), "{student}");
        }
    }
}

#[test]
fn moodles_questions_are_marked_as_they_were() {
    let (folder, _) = built("moodle.xml", sample("moodle.xml"));
    let points = |label: &str, answers: &[&str]| {
        Vec::from_iter(folder.marks(label, answers).iter().map(|mark| mark["points"].to_string().replace('"', "")))
    };
    assert_eq!(points("1", &["3.125", "3.13 m", "3.14", "3.5", "3.51"]), ["2", "2", "1", "1", "0"]);
    assert_eq!(folder.verdicts("2", &["7", "-7", "49"]), "correct correct wrong");
    assert_eq!(folder.verdicts("3", &["Hexagon", "a hexagon", "octagon"]), "correct correct wrong");
    assert_eq!(points("4", &["12 + 3x", "3(x + 4)", "3x + 4"]), ["1", "0", "0"]);
    assert_eq!(points("6", &["A, C", "c and a", "AC", "A", "A, B, C"]), ["1", "1", "1", "0", "0"]);
}

#[test]
fn every_right_range_earns_full_marks_even_round_a_whole_number() {
    let (folder, _) = built("q.gift", "Name one. {#=10:0.5 =20:1}\n\nName another. {#10..20}");
    let verdicts = folder.verdicts("1", &["9.5", "10.6", "19", "20.75", "21.1"]);
    assert_eq!(verdicts, "correct wrong correct correct wrong");
    assert_eq!(folder.verdicts("2", &["10", "12.5", "20", "20.01"]), "correct correct correct wrong");
}

#[test]
fn a_calculated_question_draws_from_its_ranges() {
    let folder = samples();
    folder.ok("import moodle.xml --out mine");
    let name = folder.files("mine/problems").into_keys().find(|name| name.ends_with("speed.yaml")).unwrap();
    let solve = |values: &str| folder.ok(&format!("solve mine/problems/{name} {values}")).out;
    let solved = solve("--set d=287 --set t=3.5");
    has(&solved, "goes 287 km in 3.5 hours, which is 210 minutes");
    has(&solved, "82");
    has(&folder.ok(&format!("check mine/problems/{name}")).out, "5,226");
}

#[test]
fn a_file_as_it_is_really_saved_gives_the_same_keys() {
    for name in ["gift.txt", "aiken.txt", "word.txt", "table.csv", "moodle.xml"] {
        let text = String::from_utf8(sample(name)).unwrap();
        let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let import = |bytes: Vec<u8>| {
            let folder = Folder::with(&[]);
            folder.write(name, bytes);
            folder.ok(&format!("import {name} --out mine"));
            folder.files("mine")
        };
        let clean = import(text.clone().into());
        for saved in [format!("\u{feff}{}", text.replace('\n', "\r\n")).into(), text.trim_end().into(), wide] {
            assert!(import(saved) == clean, "{name}");
        }
    }
}

#[test]
fn a_comma_in_an_answer_is_read_as_the_others_are_written() {
    let with = |other: &str| built("q.txt", format!("1. How far?\nAnswer: 1,250\n2. How long?\nAnswer: {other}")).1;
    assert_eq!(keys(&with("2.5")), ["1250", "2.5"]);
    assert_eq!(keys(&with("2,5")), ["1.250", "2.5"]);
    has(&with("7"), "its answer `1,250` is read as 1250, though it could be read another way");
}

#[test]
fn a_question_that_asks_for_a_form_is_not_its_own_answer() {
    let rows = [
        ("Write 45000 in standard form.", "4.5 × 10^4", "45000"),
        ("Write 36 as a product of primes.", "2² × 3²", "36"),
        ("Write 32 as a power of 2.", "2^5", "32"),
        ("Write 345 in expanded form.", "300 + 40 + 5", "345"),
        ("Factor 6x + 12.", "6(x + 2)", "6x + 12"),
        ("Write 3 1/2 as an improper fraction.", "7/2", "3 1/2"),
        ("Make h the subject of A = bh/2.", "h = 2A/b", "A = bh/2"),
        ("Write 2x + y = 7 in slope-intercept form.", "y = -2x + 7", "2x + y = 7"),
        ("Write y = 7 - 2x in standard form.", "2x + y = 7", "y = 7 - 2x"),
        ("Write x^2 + 6x + 5 in vertex form.", "(x + 3)^2 - 4", "x^2 + 6x + 5"),
        ("Write 4:20 pm on the 24-hour clock.", "16:20", "4:20 pm"),
    ];
    let table: String = rows.iter().map(|(question, key, _)| format!("{question},{key}\n")).collect();
    let others = "Write 64 as a power of 4.,4^3\nFind the scale factor from 4 to 6.,1.5\nConvert 2.5 km to m.,2500 m";
    let (folder, report) = built("q.csv", format!("Question,Answer\n{table}{others}"));
    for ((_, key, copied), label) in rows.into_iter().zip(1..) {
        assert_eq!(folder.verdicts(&label.to_string(), &[key, copied]), "correct form", "{key}");
    }
    assert_eq!(keys(&report)[3], "300 + 40 + 5");
    has(&report, "copying `64` from the question earns full marks");
    assert_eq!(folder.verdicts("13", &["1.5", "3/2", "6/4"]), "correct correct correct");
    has(&report, "the form `single-fraction`");
    has(&report, "the answer must be in m, as its key is");
    assert_eq!(folder.verdicts("14", &["2500 m", "2500", "2.5 km"]), "correct correct review");
}

#[test]
fn a_table_may_call_its_questions_anything() {
    for headings in ["Exercise,Answer", "Item,Key", "Question,Solution"] {
        assert_eq!(keys(&built("q.csv", format!("{headings}\nAdd 2 and 3.,5\nDouble 4.,8")).1), ["5", "8"]);
    }
    let folder = Folder::with(&[("q.csv", "Answer,Points\n5,1\n8,2")]);
    has(&folder.fails("import q.csv"), "does not have one column of questions and one of answers");
}

#[test]
fn points_are_read_as_they_are_typed() {
    let (folder, report) = built("q.csv", "Question,Answer,Points\nOne?,1,\"1,5\"\nTwo?,2,3 marks\nSix?,6,n/a");
    has(&report, "its points, `n/a`, are not a number");
    folder.key_earns_full_marks();
    assert_eq!(folder.rows("out/results/scores.csv")[0][5..], ["1.5", "3"]);
}

#[test]
fn canvas_points_that_are_no_number_are_reported() {
    let quiz = String::from_utf8(sample("canvas/g1/g1.xml")).unwrap();
    let (_, report) = built("q.xml", quiz.replacen("<fieldentry>2.0<", "<fieldentry>two<", 1));
    has(&report, "its points, `two`, are not a number");
    let group = "<section><selection_ordering><points_per_item>n/a</points_per_item></selection_ordering><item ";
    let grouped = quiz.replacen("<item ", group, 1).replacen("</item>", "</item></section>", 1);
    has(&built("q.xml", grouped).1, "its points, `n/a`, are not a number");
}

#[test]
fn words_own_hyphens_are_read_as_they_print() {
    let (folder, report) =
        built("q.txt", "1. Sub\u{1f}tract: 5 \u{1e} 8\nAnswer: \u{1e}3\n2. And 1\u{2011}3?\nAnswer: \u{2011}2");
    assert_eq!(keys(&report), ["-3", "-2"]);
    has(&folder.read("out/handouts/worksheets.md"), "Subtract: 5 - 8");
}

#[test]
fn the_teachers_text_stays_text() {
    let list = "1. Is {{ 7 * 7 }} *bold*, <b>big</b> or {% raw %} for $5 and $6?\nAnswer: no";
    let (folder, _) = built("q.txt", list);
    folder.ok("build mine/mine.yaml --out page --format html");
    let page = folder.read("page/handouts/worksheets.html");
    has(&page, "Is {{ 7 * 7 }} *bold*, &lt;b&gt;big&lt;/b&gt; or {% raw %} for $5 and $6?");
}

#[test]
fn a_second_import_overwrites_nothing() {
    let folder = samples();
    folder.ok("import keyed.txt");
    folder.edit("keyed/keyed.yaml", "Friday", "Monday");
    let before = folder.files("keyed");
    has(&folder.fails("import keyed.txt --out keyed"), "exists already, so nothing was written");
    has(&folder.ok("import keyed.txt").out, "keyed-2/keyed-2.yaml");
    assert!(folder.files("keyed") == before);
}

#[test]
fn what_cannot_be_read_is_named_and_writes_nothing() {
    let folder = Folder::with(&[
        ("empty.txt", ""),
        ("unanswered.txt", "1. What is 2 + 2?\n2. What is 3 + 3?"),
        ("cut.xml", "<quiz><question type=\"numerical\"><name>"),
        ("qti2.xml", "<?xml version=\"1.0\"?><assessmentItem/>"),
        ("wide.csv", "a,b,c,d\ne,f,g,h"),
    ]);
    let before = folder.files("");
    let shown = before.keys().map(String::as_str).chain(["missing.txt"]).map(|name| {
        let ran = folder.run(&format!("import {name}"));
        assert_eq!(ran.status, Some(1), "{name}");
        format!("$ setwright import {name}\n{}{}\n", ran.out, ran.messages)
    });
    insta::assert_snapshot!(shown.collect::<String>());
    assert!(folder.files("") == before);
}

#[test]
fn only_a_bar_of_no_thickness_is_left_out_of_a_fraction() {
    for (thickness, has_bar) in [("0.5px", true), ("0", false), ("0.0em", false)] {
        let maths = format!("<math><mfrac linethickness='{thickness}'><mn>1</mn><mn>2</mn></mfrac></math>");
        let question = format!(
            "<quiz><question type='numerical'><name><text>Half</text></name><questiontext format='html'>\
             <text><![CDATA[Double {maths}.]]></text></questiontext><answer fraction='100'><text>1</text></answer>\
             </question></quiz>"
        );
        let (folder, _) = built("quiz.xml", question);
        assert_eq!(folder.read("out/handouts/worksheets.md").contains("\\frac{1}{2}"), has_bar, "{thickness}");
    }
}
