//! School mathematics from the problem file to the mark: typed keys, new values and decimals.

use crate::folder::{Folder, has, list};

pub const SHEET: &str = include_str!("../sheets/school.yaml");

/// A packet of one problem.
fn built(problem: &str, settings: &str) -> Folder {
    let sheet = format!("seed: 1\n{settings}\nproblems: [p.yaml]");
    let folder = Folder::with(&[("p.yaml", &format!("id: p\n{problem}")), ("sheet.yaml", &sheet)]);
    folder.ok("build sheet.yaml --out out --format md");
    folder
}

fn key(folder: &Folder) -> String {
    folder.rows("out/keys/key.csv")[0][2].trim_start_matches('\'').into()
}

#[test]
fn each_kind_of_value_prints_everywhere_and_reads_back() {
    let folder = Folder::with(&[("sheet.yaml", SHEET)]);
    assert_eq!(folder.ok("build sheet.yaml --out out --format pdf,md,tex,html,docx").messages, "");
    insta::assert_snapshot!(folder.read("out/keys/key.md"));
    folder.ok("build sheet.yaml --out out --versions 6 --format md --force");
    folder.key_earns_full_marks();
}

#[test]
fn each_kind_of_value_has_options_of_which_one_is_right() {
    let folder = Folder::with(&[("sheet.yaml", &format!("choices: 4\n{SHEET}"))]);
    folder.ok("build sheet.yaml --out out --format md");
    let packet = folder.json("out/packet.json");
    for (label, question) in packet["versions"][0]["questions"].as_object().unwrap() {
        assert_eq!(list(&question["options"]).len(), 4, "{question}");
        let mut verdicts = Vec::from_iter(folder.verdicts(label, &["A", "B", "C", "D"]).split(' ').map(String::from));
        verdicts.sort();
        assert_eq!(verdicts, ["correct", "wrong", "wrong", "wrong"], "{question}");
    }
}

#[test]
fn values_go_into_a_typed_key_with_their_meaning() {
    for (values, template, printed) in [
        ("a: [-1], b: [-3]", "{{ a }}x + {{ b }}", "-x - 3"),
        ("a: [-3], b: [1/2]", "{{ a }}^2 + {{ b }}x", "9 + 1/2*x"),
        ("a: [0], b: [5]", "y = {{ a }}x - {{ b }}", "y = -5"),
        ("a: [-2], b: [3/4]", "{{ a }} {{ b }}", "-2 3/4"),
        ("a: [1], b: [500]", "({{ a }},{{ b }})", "(1, 500)"),
        ("a: [7], b: [5]", "{{ a }}:{{ b }} pm", "7:05 pm"),
        ("a: [7], b: [35]", "{{ a }}:{{ b }}", "7:35"),
        ("a: [-10], b: [18]", "{{ a }}x/({{ b }}y^2)", "-5*x/(9*y^2)"),
        ("a: [2.10], b: [kg]", "{{ a }} {{ b }}", "2.10 kg"),
    ] {
        assert_eq!(key(&built(&format!("params: {{{values}}}\nkey: '{template}'"), "")), printed, "{template}");
    }
    let ratio = built("params: {a: [7], b: [35]}\nkey: '{{ a }}:{{ b }}'", "");
    assert_eq!(ratio.verdicts("1", &["1:5", "7:35 am"]), "correct review");
}

#[test]
fn a_decimal_stays_one_on_the_paper_and_in_the_feedback() {
    let folder = built("params: {a: [2.10]}\nask: Double {{ a }}.\nanswer: 2 * a", "");
    has(&folder.read("out/handouts/worksheets.md"), "Double 2.10.");
    assert_eq!(key(&folder), "4.2");
    assert_eq!(folder.json("out/packet.json")["instances"][0]["params"]["a"], "21/10");
    folder.write("given.csv", "student,1\nAna,4");
    folder.ok("grade out given.csv");
    let pages = folder.files("out/results").into_iter().filter(|(name, _)| name.ends_with(".html"));
    let pages: String = pages.map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect();
    has(&pages, "Double 2.10.");
}

#[test]
fn a_decimal_comma_leaves_prose_alone() {
    let problem = "params: {a: [1.5]}\nask: In 2020, 300 people ran {{ a }} km. In 2021, 2.5 million did. Sort 1.5, 2, 0.5.\nkey: ({{ a }}, 2)";
    let folder = built(problem, "decimal: comma");
    has(
        &folder.read("out/handouts/worksheets.md"),
        "In 2020, 300 people ran 1,5 km. In 2021, 2,5 million did. Sort 1,5; 2; 0,5.",
    );
    assert_eq!(folder.verdicts("1", &["(1,5; 2)", "(1,5; 3)"]), "correct wrong");
    for (typed, printed) in [("min(x, 2.5)", "min(x, 2,5)"), ("0.101_2", "0,101_2")] {
        assert_eq!(key(&built(&format!("key: {typed}"), "decimal: comma")), printed);
    }
}

#[test]
fn aliases_and_units_take_values() {
    let folder = built("params: {q: [third]}\nanswer: \"'III'\"\naliases: ['the {{ q }} quadrant']", "");
    assert_eq!(folder.verdicts("1", &["third quadrant", "IV"]), "correct wrong");
    let folder = built("params: {u: [cm]}\nanswer: 12\nunit: '{{ u }}'\naliases: [a dozen]", "");
    assert_eq!(folder.verdicts("1", &["12 cm", "A dozen", "12 m", "13"]), "correct correct review wrong");
}

#[test]
fn a_formula_must_hold_beyond_its_pools() {
    let folder = built("variables: {x: 1..10}\nanswer: abs(x - 30)", "");
    assert_eq!(folder.verdicts("1", &["|30 - x|", "30 - x", "x - 30", "x = |x - 30|"]), "correct review wrong review");
    let folder = built("variables: {n: 1..3}\nanswer: 2 * n", "");
    assert_eq!(folder.verdicts("1", &["n + n", "2n + (n-1)(n-2)(n-3)", "sqrt(4n^2)"]), "correct wrong correct");
}

#[test]
fn an_inequality_must_be_about_the_questions_letter() {
    let folder = built("ask: Solve $x + 1 < 3$.\nanswer: interval(-inf, 2, '()')", "");
    assert_eq!(folder.verdicts("1", &["x < 2", "y < 2", "(-inf, 2)"]), "correct review correct");
}

#[test]
fn a_rounded_formula_has_rounded_coefficients() {
    let folder = built("key: y = 2x/3 - 1/7\nplaces: 2", "");
    assert_eq!(key(&folder), "y = 0.67*x - 0.14");
    let answers = ["y = 0.67x - 0.14", "y = 0.667x - 0.143", "y = 0.66x - 0.14"];
    assert_eq!(folder.verdicts("1", &answers), "correct form wrong");
}

#[test]
fn a_typed_mistake_gives_its_feedback() {
    let folder = built("key: x^2 + C\nmistakes: [{key: 2x^2 + C, feedback: Divide by the new power.}]", "");
    assert_eq!(folder.marks("1", &["2x^2 + 1 + C"])[0]["reason"], "Divide by the new power.");
    let folder = built("key: x > 3\nmistakes: [{key: x < 3, feedback: Turn the sign.}]", "");
    assert_eq!(folder.marks("1", &["3 > x"])[0]["reason"], "Turn the sign.");
}

#[test]
fn new_names_leave_words_and_params_alone() {
    let folder = Folder::with(&[("p.yaml", "id: p\nparams: {e: [2], v: [[mode, 1]]}\nlet: {sin: 3}\nanswer: e + sin")]);
    let draw = folder.one("solve p.yaml");
    assert_eq!([&draw["answers"]["answer"], &draw["params"]["v"]], ["5", "['mode', 1]"]);
    assert_eq!(key(&built("type: text\nanswer: i", "")), "i");
}

#[test]
fn nothing_is_cut_short_or_taken_for_real_in_silence() {
    for (answer, right) in [
        ("len(transpose([1..1500]))", "1500"),
        ("len(solve_complex(sqrt(x^2 + 5) == 1, x))", "2"),
        ("det([[1, 2], [3, 4]]^0)", "1"),
    ] {
        assert_eq!(key(&built(&format!("ask: Say it.\nanswer: {answer}"), "")), right, "{answer}");
    }
    for (answer, why) in [
        ("solve_complex(e^x == -1, x)", "cannot be solved exactly"),
        ("solve_complex(abs(x) == 1, x)", "cannot be solved exactly"),
        ("subs(limit(y * (x // 1), x, 1, 'left'), y, 1)", "limit"),
        ("det([[1, 2, 3], [4, 5, 6]]^0)", "a square matrix"),
        ("time(1, 2, 3, 4)", "'am', 'pm' or '24h'"),
    ] {
        let folder = Folder::with(&[("p.yaml", &format!("id: p\nanswer: {answer}"))]);
        has(&folder.fails("solve p.yaml"), why);
    }
}
