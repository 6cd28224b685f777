//! What goes into a quiz for Moodle or Canvas.

use super::platforms::{BOTH, Gap, Platform, attempt};
use super::{unzipped, whole_bank};
use crate::folder::{Folder, has, list, text};

fn exported(sheet: &str) -> (Folder, String) {
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    let messages = folder.ok("build sheet.yaml --out out --format moodle,qti").messages;
    (folder, messages)
}

#[test]
fn our_marker_agrees_with_every_key_and_option_over_the_whole_bank() {
    our_marker_agrees(&whole_bank());
}

#[test]
fn our_marker_agrees_with_every_key_and_option_of_each_kind_of_value() {
    our_marker_agrees(&Folder::with(&[("sheet.yaml", crate::school::SHEET)]));
}

fn our_marker_agrees(folder: &Folder) {
    folder.ok("build sheet.yaml --out out --versions 2 --format moodle,qti");
    let parts = folder.json("out/packet.json")["versions"][0]["questions"].as_object().unwrap().len();
    for platform in BOTH {
        let quiz = platform.import(folder, "out");
        assert!(quiz.iter().flatten().all(|question| !question.feedback.is_empty() && !question.html.contains('\n')));
        let names: Vec<String> =
            (0..10).map(|at| format!("{} No{at}", if at < 2 { "Right" } else { "Wrong" })).collect();
        let answer = |at: usize, gap: &Gap| if at < 2 || *gap == Gap::Essay { gap.key() } else { gap.wrong(at / 2) };
        let one = |at: usize| (names[at].as_str(), attempt(&quiz, |group| group + at, |gap| answer(at, gap)));
        folder.write("report.csv", platform.report(&quiz, &Vec::from_iter((0..10).map(one))));
        let essays = quiz.iter().filter(|variants| variants[0].gaps == [Gap::Essay]).count();
        assert!(essays * 20 < parts, "{essays} essays");
        let grades = folder.one("grade out report.csv --fresh --scores-only");
        assert_eq!(list(&grades["students"]).len(), 10);
        for student in list(&grades["students"]) {
            let wanted = if text(&student["student"]).starts_with("Right") { "correct" } else { "wrong" };
            let marks = student["marks"].as_object().unwrap();
            let follows = |mark: &serde_json::Value| mark["reason"].as_str().is_some_and(|why| why.contains("follows"));
            let others: Vec<_> = marks.iter().filter(|(_, mark)| mark["verdict"] != wanted && !follows(mark)).collect();
            assert_eq!((marks.len(), others.len()), (parts, essays), "{platform:?}: {others:?}");
            assert!(others.iter().all(|(_, mark)| mark["given"] == ""), "{others:?}");
        }
    }
}

#[test]
fn only_what_a_platform_marks_reliably_is_typed() {
    // The part, then its key as a number in Moodle and in Canvas, or else what it becomes.
    let cases = [
        ("answer: -1200", "-1200±0", "-1200±0"),
        ("answer: 0", "0±0", "choice"),
        ("answer: 25, unit: '%'", "25±0", "25±0"),
        ("answer: 3/4", "choice", "choice"),
        ("answer: 3/4, form: decimal", "0.75±0", "0.75±0"),
        ("answer: 1/64, form: decimal", "choice", "choice"),
        ("answer: sqrt(2)", "choice", "choice"),
        ("answer: 2 * pi", "choice", "choice"),
        ("answer: 16.915, places: 2", "16.92±0", "16.92±0"),
        ("answer: 0.001, places: 2", "0±0", "choice"),
        ("answer: pi, places: 5", "choice", "choice"),
        ("answer: 2.5, tolerance: 0.1", "2.5±0.1", "2.5±0.1"),
        ("answer: pi, tolerance: 0.01", "3.1416±0.0101", "3.1416±0.0101"),
        ("answer: pi, tolerance: 0.00001", "choice", "choice"),
        ("answer: 0.05, tolerance: 0.1", "0.05±0.1", "choice"),
        ("answer: 10^12 - 1", "999999999999±0", "999999999999±0"),
        ("answer: 2^53 + 1", "choice", "choice"),
        ("answer: 1200, form: scientific", "choice", "choice"),
        ("answer: 4, accept: given % 2 == 0", "choice", "choice"),
        ("answer: 2 * x, variables: {x: 1..9}", "choice", "choice"),
        ("answer: [1, 2]", "choice", "choice"),
        ("answer: 'set([1, 2])'", "choice", "choice"),
        ("answer: true", "choice", "choice"),
        ("answer: Paris, type: text, aliases: [the capital]", "essay", "essay"),
        ("rubric: One point for the idea.", "essay", "essay"),
    ];
    let entries: String =
        cases.iter().zip(1..).map(|(case, at)| format!("  - {{id: p{at}, ask: Well?, {}}}\n", case.0)).collect();
    let (folder, messages) = exported(&format!("seed: 1\nproblems:\n{entries}"));
    let shown =
        |gap: &Gap| if let Gap::Number(key, margin) = gap { format!("{key}±{margin}") } else { gap.kind().into() };
    let [moodle, canvas] = BOTH.map(|platform| platform.import(&folder, "out"));
    for (at, (part, in_moodle, in_canvas)) in cases.into_iter().enumerate() {
        assert_eq!([&moodle, &canvas].map(|quiz| shown(&quiz[at][0].gaps[0])), [in_moodle, in_canvas], "{part}");
    }
    assert!(moodle[3][0].gaps[0].key().ends_with(r") \(\frac{3}{4}\)"));
    has(&canvas[3][0].gaps[0].key(), r#"src="/equation_images/%255Cfrac%257B3%257D%257B4%257D?scale=1""#);
    has(&moodle[0][0].html, "with no commas or spaces");
    has(&moodle[2][0].html, "Leave out the unit (%)");
    has(&moodle[8][0].html, "rounded to 2 decimal places");
    insta::assert_snapshot!(messages);
}

#[test]
fn one_awkward_variant_changes_them_all() {
    let sheet = "seed: 1\ndecimal: comma\nproblems:\n\
        - {id: half, params: {n: 1..4}, ask: 'Halve {{ n }}.', answer: n / 2}\n\
        - {id: tenth, params: {n: 1..4}, ask: 'Divide {{ n }} by 10.', answer: n / 10, places: 1}\n\
        - {id: twice, params: {n: 1..2}, ask: 'Double {{ n }}.', answer: 2 * n}";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    has(&folder.ok("build sheet.yaml --out out --format moodle --versions 4").messages, "decimal comma");
    let kinds =
        |variants: &Vec<super::platforms::Question>| Vec::from_iter(variants.iter().map(|own| own.gaps[0].kind()));
    let kinds = Vec::from_iter(Platform::Moodle.import(&folder, "out").iter().map(kinds));
    assert_eq!(kinds, [vec!["choice"; 4], vec!["choice"; 4], vec!["number"; 2]]);
    assert!(folder.files("out/handouts").is_empty());
}

#[test]
fn a_contests_scoring_is_left_to_grade() {
    let folder = Folder::with(&[]);
    has(
        &folder.ok("build amc10 --seed 1 --versions 2 --out out --format qti").messages,
        "full points or none for every",
    );
    has(&unzipped(&folder, "out/keys/canvas-qti.zip").into_values().collect::<String>(), "<time_limit>75<");
    let quiz = Platform::Canvas.import(&folder, "out");
    let mut answers = attempt(&quiz, |group| group, Gap::key);
    answers[0].1[0].clear();
    folder.write("report.csv", Platform::Canvas.report(&quiz, &[("Bo Li", answers)]));
    assert_eq!(folder.one("grade out report.csv --scores-only")["students"][0]["score"], 145.5);
}

#[test]
fn options_that_are_easy_to_guess_get_a_warning() {
    let sheet = "seed: 1\nproblems:\n\
        - {id: few, ask: Name a number other than 3., answer: 4, accept: given != 3}\n\
        - {id: enough, ask: Simplify it., answer: sqrt(12) / 3}";
    has(&exported(sheet).1, "fewer than 4 options for some variants of question 1\n");
}

#[test]
fn the_files_are_locked() {
    let (folder, _) = exported(include_str!("../../sheets/markup.yaml"));
    insta::assert_snapshot!("moodle", folder.read("out/keys/moodle.xml"));
    let files = unzipped(&folder, "out/keys/canvas-qti.zip");
    insta::assert_snapshot!(
        "canvas",
        files.iter().map(|(name, text)| format!("== {name}\n{text}")).collect::<String>()
    );
}

#[test]
fn text_cannot_become_a_gap_a_formula_or_a_tag() {
    let sheet = r#"
seed: 1
problems:
  - id: signs
    statement: 'Not {1:NUMERICAL:=5} nor \\(x\\) nor <script>.'
    parts:
      a: {ask: Which?, choices: ['a ~ b } c # d & e', '$\{x~y\} < 1$', '=5'], answer: B}
      b: {ask: How many?, answer: 3}
"#;
    let question = Platform::Moodle.import(&exported(sheet).0, "out").remove(0).remove(0);
    has(&question.html, "Not &#123;1:NUMERICAL:=5} nor \\\u{2060}(x\\\u{2060}) nor &lt; script&gt;.");
    let options =
        [("(A) a &#126; b } c # d &amp; e", false), (r"(B) \(\{x&#126;y\} &lt; 1\)", true), ("(C) =5", false)];
    let options = options.map(|(html, is_right)| (html.to_owned(), is_right));
    assert_eq!(question.gaps, [Gap::Choice(options.into()), Gap::Number("3".into(), 0.0)]);
}

#[test]
fn a_rebuild_keeps_every_export_in_step_and_gives_the_same_bytes() {
    let folder = Folder::with(&[("sheet.yaml", crate::printing::LAYOUT)]);
    folder.ok("build sheet.yaml --out out --versions 2 --format docx,moodle,qti");
    folder.ok("build sheet.yaml --out out --versions 3 --format md");
    folder.ok("build sheet.yaml --out fresh --versions 3 --format md,docx,moodle,qti");
    assert!(folder.files("out/keys") == folder.files("fresh/keys"));
    assert!(folder.files("out/handouts") == folder.files("fresh/handouts"));
    for quiz in BOTH.map(|platform| platform.import(&folder, "out")) {
        assert_eq!([quiz[0].len(), quiz[10].len()], [3, 1]);
        has(&quiz[11][0].html, ".svg\" alt=\"A right triangle with legs");
    }
}

#[test]
fn a_less_than_sign_survives_moodles_report() {
    let sheet = r#"
seed: 1
problems:
  - id: signs
    statement: Let $a<b$, and run `i<<2`.
    parts:
      a: {ask: Which?, choices: ['$x<3$', 'y<=4', '`p<q`', '<'], answer: A}
      b: {ask: How many?, answer: 7}
  - {id: why, ask: Prove it., rubric: One for the idea.}
"#;
    let (folder, _) = exported(sheet);
    let quiz = Platform::Moodle.import(&folder, "out");
    has(&quiz[0][0].html, r"Let \(a&lt; b\), and run <code>i&lt;&lt;2</code>.");
    has(&quiz[1][0].html, "Put a space after any &lt; that you type.");
    let answers = |option: usize| {
        attempt(
            &quiz,
            |_| 0,
            |gap| match gap {
                Gap::Choice(options) => options[option].0.clone(),
                _ => gap.key(),
            },
        )
    };
    let names = ["Ana Díaz", "Bo Li", "Cy Poe", "Di Roy"];
    let attempts = Vec::from_iter(names.into_iter().zip((0..4).map(answers)));
    folder.write("report.csv", Platform::Moodle.report(&quiz, &attempts));
    let grades = folder.one("grade out report.csv --scores-only");
    let scores = Vec::from_iter(list(&grades["students"]).iter().map(|student| student["score"].clone()));
    assert_eq!(scores, [2, 1, 1, 1], "the gap after the option is always read");
}

#[test]
fn no_text_becomes_an_emoticon_in_moodle() {
    let parts: String =
        (1..=14).map(|n| format!("      p{n}: {{ask: Find f(n) or g(y) :-), answer: {n}}}\n")).collect();
    let (folder, _) =
        exported(&format!("seed: 1\nproblems:\n  - id: many\n    statement: Let $f(n) = 1$.\n    parts:\n{parts}"));
    let question = Platform::Moodle.import(&folder, "out").remove(0).remove(0);
    has(&question.html, r"\(f(n) = 1\)");
    let words = question.html.replace(r"\(f(n) = 1\)", "") + &question.feedback;
    for emoticon in ["(n)", "(y)", "(h)", ":-)"] {
        assert!(!words.contains(emoticon), "{emoticon} in {words}");
        has(&words.replace('\u{2060}', ""), emoticon);
    }
}
