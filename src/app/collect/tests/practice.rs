//! Practice: tries, hints, solutions and new numbers, and the marks that come of them.

use super::*;
use crate::online::Mode;

const SHEET: &str = "problems:
  - id: double
    params: {n: 1001..1999}
    ask: 'Double #{{ n }}#.'
    answer: 2 * n
    hint: Add it to itself.
    solution: Twice is twice.
    mistakes: [{answer: n + 2, feedback: You added two.}]
  - {id: line, ask: Treble x and add 4711., variables: {x: 1..9}, answer: 3 * x + 4711}
  - {id: parity, ask: 'Is 3 odd?', choices: [odd, even], answer: A}";

fn practising(sheet: &str) -> School {
    let school = School::with(sheet);
    school.order(Order::Mode(Mode::Practice { tries: 3 }), &[]);
    school
}

/// The number that the first question asks about.
fn asked(phone: &Phone) -> i64 {
    phone.html().split('#').nth(1).unwrap().replace(|c: char| !c.is_ascii_digit(), "").parse().unwrap()
}

#[test]
fn a_mistake_gets_feedback_and_a_hint_and_the_last_try_the_solution() {
    let school = practising(SHEET);
    school.serve(|room| {
        let ana = room.phone(ANA);
        let n = asked(&ana);
        lacks(ana.html(), "Add it to itself");
        let first = ana.check("1", &(n + 2).to_string());
        for part in ["You added two", "Add it to itself", "2 tries left"] {
            has(&first, part);
        }
        assert_eq!(ana.check("1", &(n + 2).to_string())["remark"], "tried_already");
        assert_eq!(ana.check("1", "3/")["remark"], "no_try_used");
        assert_eq!(ana.check("1", " ")["remark"], "answer_first");
        assert_eq!(ana.act(json!({"newNumbers": {"question": 0, "round": 0}}))["answers"]["1"]["round"], 0);
        lacks(ana.check("1", "7"), "Twice is twice");
        has(ana.check("1", "8"), "Twice is twice");
        ana.check("1", &(2 * n).to_string());
        assert_eq!(school.scores(), "0 - -");
    });
}

#[test]
fn a_wrong_formula_is_not_told_the_values_of_the_key() {
    practising(SHEET).serve(|room| {
        let ana = room.phone(ANA);
        let reply = ana.check("2", "3x");
        has(&reply, "Not right");
        lacks(&reply, "it gives");
        ana.check("2", "2x");
        has(ana.check("2", "x"), "it gives");
    });
}

#[test]
fn nobody_can_try_every_option() {
    let school = practising(SHEET);
    school.serve(|room| {
        let ana = room.phone(ANA);
        assert_eq!(ana.check("3", "B")["answers"]["3"]["isDone"], true);
        ana.check("3", "A");
    });
    assert_eq!(school.scores(), "0 - -");
}

#[test]
fn new_numbers_survive_a_restart_and_change_no_mark() {
    let school = practising(SHEET);
    let fresh = school.serve(|room| {
        let ana = room.phone(ANA);
        let n = asked(&ana);
        ana.check("1", &(2 * n).to_string());
        for _ in 0..2 {
            assert_eq!(ana.act(json!({"newNumbers": {"question": 0, "round": 0}}))["answers"]["1"]["round"], 1);
        }
        lacks(ana.html(), "Twice is twice");
        assert_eq!(ana.write("1", "from a tab with the old numbers")["answers"]["1"]["text"], "");
        assert!(![n, asked(&room.phone(BEN))].contains(&asked(&ana)));
        asked(&ana)
    });
    school.serve(|room| {
        let ana = room.phone(ANA);
        assert_eq!(asked(&ana), fresh);
        ana.check("1", "7");
        assert_eq!(school.scores(), "1 - -");
        has(ana.check("1", &(2 * fresh).to_string()), "Correct");
    });
    assert_eq!(school.scores(), "1 - -");
}

#[test]
fn new_numbers_are_never_those_of_another_question_on_the_paper() {
    practising("problems: [{id: p, params: {n: 1..2}, ask: 'Say #{{ n }}#.', answer: n, count: 2}]").serve(|room| {
        let ana = room.phone(ANA);
        ana.check("1", &asked(&ana).to_string());
        assert_eq!(ana.act(json!({"newNumbers": {"question": 0, "round": 0}}))["remark"], "no_new_numbers");
    });
}

#[test]
fn a_mended_key_credits_the_try_that_was_right() {
    let school = practising("problems: [{id: p, ask: 'Six sevens?', answer: 43}]");
    school.serve(|room| {
        for (student, tries) in [(ANA, &["42", "41", "40"][..]), (BEN, &["43"])] {
            tries.iter().for_each(|given| drop(room.phone(student).check("1", given)));
        }
        assert_eq!(school.scores(), "0 1 -");
        school.store.put("p.yaml", "{id: p, ask: 'Six times seven?', answer: 42}");
        assert_eq!(school.scores_after(GradeFiles { rekey: vec!["p.yaml".into()], ..GradeFiles::default() }), "1 0 -");
        has(room.phone(ANA).html(), "<code>42</code>");
        has(room.phone(2).check("1", "42"), "Correcto");
    });
}

#[test]
fn the_page_follows_through_as_grading_does() {
    let parts = "{side: {ask: 'Side?', answer: 4}, area: {ask: 'Area?', answer: 16, follow: side^2}}";
    let school = practising(&format!("problems: [{{id: p, parts: {parts}}}]"));
    school.serve(|room| {
        let ana = room.phone(ANA);
        for given in ["7", "6", "5"] {
            ana.check("1a", given);
        }
        lacks(ana.html(), "<h3>Answer");
        has(ana.check("1b", "25"), "follows from the answer");
    });
    assert_eq!(school.scores(), "1 - -");
}

#[test]
fn an_answer_that_is_typed_and_not_checked_counts_at_closing() {
    let school = practising(SHEET);
    school.serve(|room| {
        let ana = room.phone(ANA);
        ana.check("2", "x");
        let open = ana.write("2", "3x + 4711");
        school.order(Order::Close, &[]);
        assert_ne!(ana.look()["view"], open["view"], "a page that is open is written again");
        lacks(ana.html(), "Not right");
    });
    assert_eq!(school.scores(), "1 - -");
}

#[test]
fn a_doubt_is_explained() {
    practising("problems: [{id: p, key: '3:35 pm'}]").serve(|room| {
        has(room.phone(ANA).check("1", "3:35"), "does not say am or pm");
    });
}
