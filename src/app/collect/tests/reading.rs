//! How an answer is read back to the student who is typing it.

use super::*;
use crate::base::random::Stream;
use crate::language::Language;
use crate::mark::Likenesses;
use crate::problem::bank::Shelf;
use crate::problem::{Problem, Sampler, Selection};
use crate::render::online::inlines;

fn reading(phone: &Phone, label: &str, text: &str) -> Value {
    phone.write(label, text)["readings"][label].take()
}

#[test]
fn an_answer_is_typeset_as_it_is_read_or_its_doubt_is_named() {
    let sheet = "problems: [{id: p, answer: 7}, {id: q, key: 'x > 3'}, {id: r, answer: \"'acute'\"},
        {id: s, key: 'y = 2x + 1', form: slope-intercept}]";
    School::with(sheet).serve(|room| {
        let ana = room.phone(ANA);
        has(&reading(&ana, "1", "2 3/4")["html"], "<mn>2</mn><mfrac><mn>3</mn><mn>4</mn></mfrac>");
        has(&reading(&ana, "1", "√(2)^3")["html"], "<msqrt>");
        assert_eq!(reading(&ana, "1", "(3+4")["doubt"], "its brackets do not match");
        assert!(reading(&ana, "1", "banana")["doubt"].is_string());
        assert_eq!(reading(&ana, "1", "no solution")["html"], "no solution");
        has(&reading(&ana, "2", "5 ≥ x")["html"], "<mi>x</mi><mo>≤</mo><mn>5</mn>");
        assert_eq!(reading(&ana, "3", "<b>obtuse")["html"], "&lt;b&gt;obtuse");
        has(&reading(&ana, "4", "y = 1/3x + 3")["html"], "</mfrac><mi>x</mi>");
        has(&reading(&room.phone(2), "1", "(3+4")["doubt"], "paréntesis");
    });
}

#[test]
fn it_is_read_alike_whatever_the_key_is() {
    let key = "'{% if n == 1 %}5{% elif n == 2 %}2x + 1{% else %}all of them{% endif %}'";
    School::with(&format!("problems: [{{id: p, params: {{n: 1..3}}, ask: 'Find it.', key: {key}}}]")).serve(|room| {
        let phones = [0, 1, 2].map(|student| room.phone(student));
        for text in ["5", "6", "2x + 1", "3x", "all of them", "some", "3/"] {
            let [first, others @ ..] = phones.each_ref().map(|phone| reading(phone, "1", text));
            let is_alike =
                |other: &Value| other["html"] == first["html"] && other["doubt"].is_null() == first["doubt"].is_null();
            assert!(others.iter().all(is_alike), "{first} {others:?}");
            assert_eq!(first["doubt"].is_null(), text != "3/");
        }
    });
}

#[test]
#[ignore = "it draws every tier of every problem"]
fn every_key_in_the_bank_can_be_read_and_typeset() {
    let faults = crate::base::parallel::map(&Shelf::Problems.names(), |name| {
        let usual = Problem::load(&Shelf::Problems.get(name).unwrap()).unwrap();
        let mut faults = Vec::new();
        for tier in usual.family.each_tier() {
            let selection = Selection::new(usual.variant(tier, Language::En).unwrap().into());
            let sampler = Sampler::in_case(&selection, usize::MAX, |_, _| Ok(()));
            let mut stream = Stream::new(1, &[name]);
            let draws = Vec::from_iter((0..6).map(|_| sampler.next(&mut stream, true).unwrap()));
            let problem = &selection.problem;
            for (index, _) in
                problem.parts.iter().enumerate().filter(|(_, part)| !part.is_manual() && part.choices.is_empty())
            {
                let likenesses = Likenesses::of(index, draws.iter().map(|draw| &**draw));
                for draw in &draws {
                    let typed = draw.keys[index].typed();
                    match likenesses.echo(&typed, draw, index, &problem.voice).map(|echo| inlines(&echo)) {
                        Ok(html) if !html.is_empty() && !html.contains("<code>") => {}
                        other => faults.push(format!("{name}: {typed} {other:?}")),
                    }
                }
            }
        }
        faults
    });
    assert_eq!(faults.concat().join("\n"), "");
}
