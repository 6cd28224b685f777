//! A link carries its sheet whole, and its page tells nothing of a key until that is earned or asked for.

use super::exercise::{Exercise, Practise};
use super::link::MakePracticeLink;
use crate::app::documents::Draft;
use crate::app::job::{App, Job};
use crate::base::diagnostic::Diagnostic;
use crate::packet::Label;
use crate::store::Memory;

const DOUBLE: &str = "id: double
params: {n: 1000..9999}
ask: Double {{ n }}.
answer: 2 * n
hint: Add it to itself.
solution: Twice it is {{ answer }}.";

const SHEET: &str = "title: Doubling\nclasses: [Period 3]\nproblems: [double.yaml, two-step-equations]";

fn link_to(sheet: &str) -> String {
    let store = Memory::default();
    store.put("double.yaml", DOUBLE);
    let draft = Draft { path: None, text: sheet.into() };
    MakePracticeLink { draft, seed: 1 }.run(App::quiet(&store)).unwrap()
}

fn first(link: &str) -> Practise {
    let answers = Default::default();
    Practise { link: link.into(), question: 0, seed: 5, answers, wants_hints: false, wants_solution: false }
}

/// The student has none of the teacher's files.
fn shown(request: Practise) -> Result<Exercise, String> {
    request.run(App::quiet(&Memory::default())).map_err(|refusal| Diagnostic::from(refusal).message().into())
}

fn answered(link: &str, answer: u32) -> Exercise {
    shown(Practise { answers: [(Label::new(0, ""), answer.to_string())].into(), ..first(link) }).unwrap()
}

#[test]
fn an_answer_is_marked_and_only_a_right_one_shows_the_solution() {
    let link = link_to(SHEET);
    let asked = shown(first(&link)).unwrap();
    assert_eq!((asked.title.as_str(), asked.questions, asked.has_hints), ("Doubling", 2, true));
    assert!(asked.html.contains("This is practice") && !asked.html.contains("Add it"));
    let n: u32 = asked.html.split("Double ").nth(1).unwrap()[..4].parse().unwrap();
    let solution = format!("Twice it is {}.", 2 * n);

    let wrong = answered(&link, n);
    assert!(wrong.html.contains("Not right") && wrong.html.contains("Add it") && wrong.html.contains("<input"));
    assert!(!wrong.is_solved && !wrong.has_hints && !wrong.html.contains(&solution));
    let right = answered(&link, 2 * n);
    assert!(right.is_solved && right.html.contains("Correct") && right.html.contains(&solution));

    let hinted = shown(Practise { wants_hints: true, ..first(&link) }).unwrap();
    assert!(hinted.html.contains("Add it") && !hinted.html.contains(&solution));
    let given_up = shown(Practise { wants_solution: true, ..first(&link) }).unwrap();
    assert!(given_up.html.contains(&solution) && !given_up.html.contains("<input"));
    assert_ne!(shown(Practise { seed: 6, ..first(&link) }).unwrap().draw, asked.draw);
}

#[test]
fn every_question_of_a_contest_and_of_a_spanish_drill_opens() {
    let contest = link_to(&crate::app::documents::FileKind::Sheet.built_in("amc8").unwrap().text);
    for question in 0..25 {
        let html = shown(Practise { question, ..first(&contest) }).unwrap().html;
        assert!(html.contains(&format!("Question {}", question + 1)) && html.contains("type=\"radio\""), "{html}");
    }
    let drill = shown(first(&link_to("language: es\nproblems: [two-step-equations]"))).unwrap();
    assert!(drill.language == "es" && drill.html.contains("Esto es práctica"));
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused_and_one_that_ends_a_sentence_is_not() {
    let link = link_to(SHEET);
    let middle = link.len() / 2;
    let other = if &link[middle..=middle] == "A" { "B" } else { "A" };
    let changed = [&link[..middle], other, &link[middle + 1..]].concat();
    for broken in ["", "1.", &link[..link.len() - 3], &link[..middle], &changed] {
        assert_eq!(shown(first(broken)).err().unwrap(), "this link is not whole");
    }
    assert_eq!(shown(first(&format!("{link})."))).unwrap().title, "Doubling");
}

/// Links are handed out, so this one is never made again.
#[test]
fn a_link_of_format_1_opens() {
    let link = "1.H4sIAAAAAAAC_02PMW7DMAxFr0Jo8RIPnQpoyQGavYuAQom_Y6EypYpUEsDw3WMZRZCNj5_4eFyMTIAaa3JJ54hZrOOeqsCS4AZupAHF0\
        owh1Nkx0SVVVkvdR9dov9V76kWRe_xVryGxONagcYu-kNVx9rmVnKCK4viSYp1Z_kuiL1f85BL22tFHwbadNpQ3NoeXpLGL2fXaoHi0B8LwUvbya-l78k\
        pBSKcCkOeBxlTLcUtZ7s2l-2yl67o-AegpQrUFAQAA";
    let seven = answered(link, 7);
    assert!(seven.title == "Kept" && seven.is_solved && seven.html.contains("What is three and four?"));
    assert!(shown(Practise { question: 1, ..first(link) }).unwrap().varies);
}
