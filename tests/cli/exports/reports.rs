//! The way back: grading the reports of Moodle and Canvas.

use serde_json::Value;

use super::platforms::{BOTH, Gap, Platform, Quiz, attempt};
use crate::folder::{Folder, has, list, text};

const SHEET: &str = "title: Quiz\nseed: 4\nshuffle: true\nproblems:
  - id: box
    params: {a: 11..40}
    statement: A square has side {{ a }}.
    parts:
      around: {ask: 'Its perimeter, please, in full, and, if you can, quickly?', answer: 4 * a}
      twice: {ask: Twice that?, answer: 8 * a, follow: 2 * around}
  - share.yaml
  - {id: less, params: {n: 1..50}, ask: 'What is 0 - {{ n }}?', answer: -n, choices: 4}
  - {id: debt, params: {n: 1..50}, ask: 'What is 0 - 2 * {{ n }}?', answer: -2 * n}
  - {id: why, ask: Prove it., rubric: Two for the idea., points: 2}
";
const SHARE: &str = "id: share\nparams: {n: [3, 7, 9, 11, 13, 17, 19]}\nask: What is one of {{ n }} parts?\nanswer: 1 / n\n\
    mistakes: [{answer: 2 / n, feedback: That is two.}]";
const ROSTER: &str = "name,email\nAna Díaz,ana.díaz@example.org\nBo Li,bo.li@example.org\nCy Poe,cy.poe@example.org";

fn built(options: &str, platform: Platform) -> (Folder, Quiz) {
    let folder = Folder::with(&[("sheet.yaml", SHEET), ("share.yaml", SHARE), ("class.csv", ROSTER)]);
    folder.ok(&format!("build sheet.yaml --out out --versions 3 --format moodle,qti {options}"));
    let quiz = platform.import(&folder, "out");
    (folder, quiz)
}

fn student<'a>(grades: &'a Value, name: &str) -> &'a Value {
    list(&grades["students"]).iter().find(|student| student["student"] == name).unwrap()
}

fn verdicts(grades: &Value, name: &str) -> String {
    let marks = student(grades, name)["marks"].as_object().unwrap();
    marks.iter().map(|(label, mark)| format!("{label} {}", text(&mark["verdict"]))).collect::<Vec<_>>().join(", ")
}

const ALL_RIGHT: &str = "1a correct, 1b correct, 2 correct, 3 correct, 4 correct, 5 review";

#[test]
fn a_student_with_variants_from_every_version_gets_all_the_results() {
    for (platform, roster) in BOTH.into_iter().flat_map(|platform| [(platform, ""), (platform, "--roster class.csv")]) {
        let (folder, quiz) = built(roster, platform);
        let right = attempt(
            &quiz,
            |group| group,
            |gap| if *gap == Gap::Essay { "It is so.\nQ.E.D.".into() } else { gap.key() },
        );
        let mut slips = attempt(&quiz, |group| 2 * group + 1, |gap| gap.wrong(0));
        let debt = quiz.len() - 2;
        (slips[debt].1, slips[debt - 1].1) = (vec!["36 or 37".into()], vec![String::new()]);
        folder.write("report.csv", platform.report(&quiz, &[("Ana Díaz", right), ("Bo Li", slips.clone())]));
        let grades = folder.one("grade out report.csv");
        assert_eq!(verdicts(&grades, "Ana Díaz"), ALL_RIGHT);
        assert_eq!(verdicts(&grades, "Bo Li"), "1a wrong, 1b wrong, 2 wrong, 3 blank, 4 review, 5 review");
        assert_eq!(
            folder.rows("out/results/scores.csv").iter().find(|row| row[0] == "Ana Díaz").unwrap()[2..5],
            ["quiz", "5", "7"]
        );

        // The review list and the feedback have the student's own variants.
        let review = folder.rows("out/results/review.csv");
        assert_eq!(review[0][1..4], ["4", "36 or 37", &quiz[debt][slips[debt].0].gaps[0].key()]);
        let feedback =
            folder.files("out/results/feedback").into_iter().find(|(name, _)| name.contains("Bo-Li")).unwrap().1;
        for (variants, (index, _)) in quiz.iter().zip(&slips) {
            let mut sentences = variants[*index].html.split("<p>").filter_map(|rest| Some(rest.split_once("</p>")?.0));
            let own = sentences.find(|sentence| !sentence.starts_with('<')).unwrap();
            has(std::str::from_utf8(&feedback).unwrap(), own);
        }
        has(&folder.read("out/results/report.html"), "Quiz");

        let decided =
            folder.read("out/results/review.csv").replace("\n,4,", "\naccept,4,").replace("\n,5,", "\n1.5,5,");
        folder.write("out/results/review.csv", decided);
        let grades = folder.one("grade out --scores-only");
        assert_eq!(["Ana Díaz", "Bo Li"].map(|name| student(&grades, name)["score"].to_string()), ["6.5", "2.5"]);

        folder.ok("retry out");
        let retry = folder.json("out/retry/packet.json");
        let counts = list(&retry["versions"]).iter().map(|version| version["questions"].as_object().unwrap().len());
        assert_eq!(counts.sum::<usize>(), 1 + 5);
        assert!(
            platform.import(&folder, "out/retry")[0].iter().all(|new| quiz[0].iter().all(|old| old.gaps != new.gaps))
        );
    }
}

#[test]
fn a_question_is_dropped_and_points_are_added_by_the_sheets_labels() {
    let (folder, quiz) = built("", Platform::Canvas);
    let answers = attempt(&quiz, |group| group, |gap| if gap.kind() == "number" { "1 or 2".into() } else { gap.key() });
    folder.write("report.csv", Platform::Canvas.report(&quiz, &[("Ana Díaz", answers)]));
    folder.write("points.csv", "student,5\nAna Díaz,2");
    folder.ok("grade out report.csv --scores-only");
    folder.edit("out/results/review.csv", "\n,4,", "\ndrop,4,");
    let grades = folder.one("grade out points.csv --points --scores-only");
    let ana = student(&grades, "Ana Díaz");
    assert_eq!([&ana["score"], &ana["out_of"]], [4, 6]);
    assert_eq!(ana["marks"]["4"]["dropped"], true);
}

#[test]
fn the_latest_attempt_counts_with_its_own_variants() {
    for platform in BOTH {
        let (folder, quiz) = built("--roster class.csv", platform);
        let attempts =
            [("Bo Li", attempt(&quiz, |_| 0, |gap| gap.wrong(0))), ("Bo Li", attempt(&quiz, |_| 1, Gap::key))];
        folder.write("report.csv", platform.report(&quiz, &attempts));
        assert_eq!(verdicts(&folder.one("grade out report.csv --scores-only"), "Bo Li"), ALL_RIGHT);

        // A paper that comes in later takes the quiz's place whole.
        folder.write("paper.csv", "student,2\nBo Li,36 or 37");
        let grades = folder.one("grade out paper.csv --scores-only");
        assert_ne!(student(&grades, "Bo Li")["version"], "quiz");
        assert_eq!(student(&grades, "Bo Li")["score"], 0);
        has(&grades["notes"].to_string(), "only paper.csv, line 2 counts");
    }
}

#[test]
fn a_slip_is_followed_through_within_a_cloze_question() {
    let (folder, quiz) = built("", Platform::Moodle);
    let mut answers = attempt(&quiz, |_| 2, Gap::key);
    answers[0].1 = vec!["5".into(), "10".into()];
    folder.write("report.csv", Platform::Moodle.report(&quiz, &[("Bo Li", answers)]));
    has(&verdicts(&folder.one("grade out report.csv --scores-only"), "Bo Li"), "1a wrong, 1b correct");
}

#[test]
fn a_mended_key_marks_the_old_options_and_exports_new_ones() {
    let (folder, old) = built("--format docx", Platform::Canvas);
    let key = folder.files("out/keys").remove("key.docx");
    folder.write("old.csv", Platform::Canvas.report(&old, &[("Ana Díaz", attempt(&old, |_| 0, Gap::key))]));
    folder.write("share.yaml", SHARE.replace("answer: 1 / n", "answer: 5 / n"));
    has(&verdicts(&folder.one("grade out old.csv --rekey share.yaml --scores-only"), "Ana Díaz"), "2 wrong, 3 correct");
    assert!(key != folder.files("out/keys").remove("key.docx"));

    let new = Platform::Canvas.import(&folder, "out");
    has(&new[2][0].gaps[0].key(), r"\frac{5}");
    folder.write(
        "new.csv",
        Platform::Canvas.report(&new, &[("Bo Li", attempt(&new, |_| 0, Gap::key))]).replace(",900,", ",901,"),
    );
    folder.ok("build sheet.yaml --out out --versions 4 --format qti");
    let grades = folder.one("grade out new.csv --scores-only");
    assert_eq!(verdicts(&grades, "Bo Li"), ALL_RIGHT);
    has(&verdicts(&grades, "Ana Díaz"), "2 wrong, 3 correct");
}

#[test]
fn a_report_that_cannot_be_trusted_says_what_to_do() {
    let (folder, quiz) = built("--roster class.csv", Platform::Moodle);
    let report = Platform::Moodle.report(&quiz, &[("Bo Li", attempt(&quiz, |group| group, Gap::key))]);
    let without = |word: &str| {
        let rows: Vec<_> =
            csv::ReaderBuilder::new().has_headers(false).from_reader(report.as_bytes()).records().flatten().collect();
        let mut writer = csv::Writer::from_path(folder.path("report.csv")).unwrap();
        for row in &rows {
            writer
                .write_record(
                    row.iter().zip(&rows[0]).filter(|(_, name)| !name.starts_with(word)).map(|(cell, _)| cell),
                )
                .unwrap();
        }
    };
    without("Question");
    has(&folder.fails("grade out report.csv"), "tick `question text`");
    without("Response");
    has(&folder.fails("grade out report.csv"), "not the responses");

    folder.ok("build sheet.yaml --out other --seed 5 --format moodle");
    folder.write("report.csv", &report);
    has(
        &folder.fails("grade other report.csv"),
        &format!("the variant {}-1a is not in this packet", quiz[0][0].version()),
    );

    let german = report.replace("Question ", "Frage ").replace("Response ", "Antwort ").replace("part ", "Teil ");
    folder.write("report.csv", format!("A title,\n{german}"));
    assert_eq!(verdicts(&folder.one("grade out report.csv --scores-only"), "Bo Li"), ALL_RIGHT);
    folder.write("report.csv", german.replace("; Teil 2", " 2").replace(&quiz[1][1].gaps[0].key(), "edited"));
    has(
        &verdicts(&folder.one("grade out report.csv --scores-only"), "Bo Li"),
        "1a review, 1b review, 2 review, 3 correct",
    );
}
