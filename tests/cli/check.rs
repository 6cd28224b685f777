//! `check`: what it reports, warns of and fails on.

use crate::folder::{Folder, has};

fn report(problem: &str, status: i32) -> String {
    let ran = Folder::with(&[("p.yaml", problem)]).run("check p.yaml");
    assert_eq!(ran.status, Some(status), "{}{}", ran.out, ran.messages);
    ran.out + &ran.messages
}

#[test]
fn it_says_when_formulas_are_thinned() {
    let problem = "id: p\nparams: {n: 1..100}\nvariables: {x: 1..99, y: 1..99}\nanswer: n * x + y\ncheck: y + x * n";
    has(&report(problem, 0), "Formulas were thinned to 4,000 points");
}

#[test]
fn failures_are_counted_and_can_be_reproduced() {
    let problem = "id: p\nparams:\n  x: 1..5\n  h: 1..5\nanswer: 1/(x-h)\nask: Divide 1 by {{ x }} less {{ h }}.";
    let report = report(problem, 1);
    insta::assert_snapshot!(report);
    let command = report.split("setwright ").nth(1).unwrap().lines().next().unwrap();
    has(&Folder::with(&[("p.yaml", problem)]).fails(command), "division by zero");
}

#[test]
fn it_says_why_draws_are_not_used() {
    let problem = "id: p
params:
  n: 1..20
require:
  - n % 4 != 0
models:
  pile:
    state: [k]
    moves:
      halve: {when: k > 0 and k % 2 == 0, set: {k: k / 2}}
      third: {when: k > 0 and k % 3 == 0, set: {k: k / 3}}
cases:
  small: n < 10
  large: n >= 10
answer: final(pile(n)).k
ask: What is left?
";
    insta::assert_snapshot!(report(problem, 0));
}

#[test]
fn one_bad_draw_fails_it() {
    for (fault, why) in [
        ("answer: n\ncheck: min(n, 98)", "`check` gives 98, but `answer` gives 99"),
        ("answer: n\naccept: given < 99", "`accept` refuses the key"),
        ("answer: n\nask: '{% if n == 99 %}$\\frak$ {% endif %}'", "cannot be typeset"),
        ("answer: 1/3 if n == 99 else n\nform: decimal", "would be marked `form`"),
        ("answer: n\ncases: {small: n < 100, huge: n > 100}", "the case `huge` never occurs"),
        ("variables: {x: 1..9}\nanswer: n * x\ncheck: min(n * x, 890)", "at x = 9"),
    ] {
        has(&report(&format!("id: p\nparams: {{n: 1..99}}\n{fault}"), 1), why);
    }
}

#[test]
fn it_warns_of_guessable_answers_and_slips() {
    let warnings = |rest: &str| report(&format!("id: p\nparams: {{n: -2..9}}\n{rest}"), 0);
    has(&warnings("answer: max(n, 6)"), "is 6 in 75% of draws");
    has(&warnings("answer: n\nask: Take {{ n }} tokens."), "\"1 tokens\"");
    has(&warnings("answer: n\nask: Find 3 + {{ n }}."), "\"+ -\"");
    for exempt in ["answer: n > 7", "answer: 5", "answer: max(n, 6)\ncases: {flat: n <= 6, rising: n > 6}"] {
        assert!(!warnings(&format!("{exempt}\nask: What of {{{{ n }}}}?")).contains("warning"), "{exempt}");
    }
}

#[test]
fn it_reports_what_students_get_and_not_what_there_is() {
    // Half of the papers have a = 1, and so b = 1.
    let chained = report("id: p\nparams: {a: [1, 99], b: 1..a}\nanswer: a + b\nchoices: false", 0);
    has(&chained, "The likeliest is on 50% of papers: a = 1, b = 1");
    has(&chained, "50% of papers get the same one of 100 instances");
    has(&report("id: p\nparams: {n: [1, 1, 1, 2, 3]}\nanswer: n\nchoices: false", 0), "is 1 in 60% of draws");
    let rare_case = report("id: p\nparams: {n: 11..90}\ncases: {rare: n < 13, usual: n > 12}\nanswer: n", 0);
    has(&rare_case, "The likeliest is on 25% of papers: n = 11");
    let sampled =
        Folder::with(&[("p.yaml", "id: p\nparams: {a: [1, 10^9], b: 1..a}\nanswer: b")]).ok("check p.yaml --draws 150");
    assert!(sampled.messages.contains("of papers get the same one"));
    // A sample that meets a case by chance only once must not take it for a case with one draw.
    let sample_with = |rare: &str| {
        let problem =
            format!("id: p\nparams: {{n: 1..9000}}\ncases: {{rare: {rare}, usual: n > 90}}\nanswer: n\nask: Which?");
        Folder::with(&[("p.yaml", &problem)]).ok("check p.yaml --draws 50").messages
    };
    assert_eq!(sample_with("n < 90"), "");
    has(&sample_with("n == 1"), "50% of papers get the same one");
}

#[test]
fn a_guess_that_beats_chance_fails_it() {
    let own = |rest: &str| format!("id: p\nparams: {{n: 11..99}}\n{rest}");
    let numbers = "choices: ['{{ n }}', '{{ n + 3 }}', '{{ n + 6 }}', '{{ n + 9 }}']";
    has(&report(&own(&format!("{numbers}\nanswer: B")), 1), "the right choice is B on every paper");
    has(&report(&own(&format!("{numbers}\nanswer: C\nshuffle: true")), 1), "above just 2 of the others");
    let wordy = "choices: [red, 'both red and blue, as {{ n }} shows', blue, neither]\nanswer: B\nshuffle: true";
    has(&report(&own(wordy), 1), "the longest option is right 100%");
    has(&report(&own(&format!("{numbers}\nanswer: \"['A', 'B', 'C', 'D'][n // 7 % 4]\"")), 0), "the best guess at");

    let cornered = own("answer: n\nplausible: given >= n");
    has(&report(&cornered, 1), "option A is right 100% of the time");
    report(&format!("{cornered}\nchoices: false"), 0);
    // No contest picks a problem with no level, so it may never be asked with options.
    let shown = own("ask: Which number is {{ n }}?\nanswer: n");
    has(&report(&shown, 0), "an option that is in the question, is right");
    has(&report(&format!("{shown}\nlevel: 1"), 1), "can be guessed");
    has(&report(&own("answer: n\nplausible: given < 99"), 1), "`plausible` refuses the key, 99");
}

#[test]
fn a_question_that_earns_marks_when_copied_fails() {
    let problem = |rest: &str| format!("id: p\nparams: {{n: 2..9}}\nlet: {{twice: 2 * n, hundreds: 100 * n}}\n{rest}");
    for (lax, remedy) in [
        ("ask: Expand $3(x + {{ n }})$.\nvariables: {x: 1..9}\nanswer: 3 * x + 3 * n", "form: expanded"),
        ("ask: Simplify $\\frac{2}{ {{ twice }} }$.\nanswer: 1/n", "form: lowest-terms"),
        ("ask: Simplify 2/{{ twice }}.\nanswer: 1/n", "form: lowest-terms"),
        (
            "ask: Simplify $\\sqrt{ {{ hundreds }}1 \\cdot 4}$.\nanswer: sqrt(4 * (1000 * n + 1))",
            "form: simplified-radical",
        ),
        ("ask: Solve $x + y = {{ n }}$ for $y$.\nkey: y = {{ n }} - x", "form: solved"),
        ("ask: Simplify ${{ n }}\\pi + 2\\pi = \\square$\nanswer: (n + 2) * pi", "form: evaluated"),
    ] {
        has(&report(&problem(lax), 1), "from the question earns full marks");
        assert!(!report(&problem(&format!("{lax}\n{remedy}")), 0).contains("copying"), "{lax}");
    }
    has(&report(&problem("ask: Write {{ n }} m in centimetres.\nkey: '{{ hundreds }} cm'"), 1), "copying `2 m`");
    has(&report(&problem("ask: Differentiate ${{ n }}e^x$.\nkey: '{{ n }}e^x'"), 0), "shows its own key");
    let pick = problem("ask: Which is larger, $2/{{ twice }}$ or $1/10$?\nanswer: 1/n");
    assert!(!report(&pick, 0).contains("copying"));
}

#[test]
fn a_setting_that_can_have_no_effect_fails() {
    for (fault, setting) in [
        ("answer: n > 4\nform: factored", "form: factored"),
        ("answer: n\nform: completed-square", "form: completed-square"),
        ("answer: n\nform: slope-intercept", "form: slope-intercept"),
        ("answer: interval(0, n)\nform: expanded", "form: expanded"),
        ("answer: time(n, 5)\nplaces: 2", "places"),
        ("key: red\nsignificant: 2", "significant"),
        ("key: y = {{ n }}x\ntolerance: 0.1", "tolerance"),
    ] {
        has(&report(&format!("id: p\nparams: {{n: 1..9}}\n{fault}"), 1), &format!("`{setting}` has no effect"));
    }
}

#[test]
fn an_empty_question_is_not_fit() {
    for ask in ["''", "' '", "'{% if n > 9 %}Why?{% endif %}'"] {
        has(&report(&format!("id: p\nparams: {{n: 1..5}}\nask: {ask}\nanswer: n"), 1), "the question is empty");
    }
    has(&report("id: p\nparams: {n: 1..5}\nanswer: n", 0), "warning: the question is empty");
    assert!(!report("id: p\nstatement: Count the legs of a cat.\nanswer: 4", 0).contains("empty"));
}

#[test]
fn a_right_letter_that_never_moves_is_not_fit() {
    let problem = "id: p\nask: Is {{ 2 * n }} odd or even?\nchoices: [It is odd, It is even]\nanswer: B\n";
    has(&report(&format!("{problem}params: {{n: 1..20}}"), 1), "error: the right choice is B on every paper");
    has(&report(&format!("{problem}let: {{n: 4}}"), 0), "warning: the right choice is B on every paper");
    assert!(!report(&format!("{problem}let: {{n: 4}}\nshuffle: true"), 0).contains("every paper"));
}

#[test]
fn a_sheet_in_a_folder_is_passed_over_however_it_is_written() {
    let problem = "id: p\nparams: {n: 10..99}\nask: Double {{ n }}.\nanswer: 2 * n";
    for sheet in ["problems: [p.yaml]", "{title: Doubles, problems: [p.yaml]}", "\"problems\": [p.yaml]"] {
        let folder = Folder::with(&[("mine/p.yaml", problem), ("mine/sheet.yaml", sheet)]);
        assert_eq!(folder.ok("check mine").out, folder.ok("check mine/p.yaml").out, "{sheet}");
    }
}
