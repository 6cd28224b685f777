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
    let problem = "id: p\nparams:\n  x: 1..5\n  h: 1..5\nanswer: 1/(x-h)\n";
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
        assert!(!warnings(exempt).contains("warning"), "{exempt}");
    }
}
