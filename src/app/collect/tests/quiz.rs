//! A quiz, from its first answer to its marks, and all that is changed afterwards.

use super::*;
use crate::app::build::amend::{AddLate, Reissue};
use crate::app::calls;
use crate::online::Release;

pub const QUIZ: &str = "problems:
  - {id: p, params: {a: 1..50}, ask: 'Add {{ a }} to the year and take it off.', answer: 1789, solution: It is the Bastille.}
  - {id: q, ask: Halve three., answer: 3/2}";

fn grading(file: &str) -> GradeFiles {
    GradeFiles { files: vec![file.into()], ..GradeFiles::default() }
}

#[test]
fn a_hand_in_counts_once_and_what_is_only_typed_does_not() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let [ana, ben] = [ANA, BEN].map(|student| room.phone(student));
        ana.write("1", "1789");
        ben.write("1", "1789");
        has(school.scores(), "typed online are not handed in yet, for 2 students");
        assert_eq!(ana.hand_in()["phase"], "handedIn");
        assert_eq!(ana.write("2", "3/2")["answers"]["2"]["text"], "");
        ana.hand_in();
    });
    assert_eq!(school.scores(), "1 - -");
    let ledger = String::from_utf8(school.store.files()[Path::new("out/ledger.jsonl")].clone()).unwrap();
    assert_eq!(ledger.matches("handedin").count(), 1);
    let live = school.live();
    assert_eq!([0, 1, 2].map(|at| live["students"][at]["progress"].clone()), ["finished", "working", "notStarted"]);
    assert_eq!(live["questions"][0]["right"], 2);
}

#[test]
fn the_answer_that_was_typed_last_counts_whenever_it_arrives() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let ana = room.phone(ANA);
        ana.try_write("1", "1789", 200).unwrap();
        assert_eq!(ana.try_write("1", "17", 100).unwrap()["answers"]["1"]["text"], "1789");
        assert_eq!(ana.try_write("2", "3/2", 100).unwrap()["answers"]["2"]["text"], "3/2");
    });
    school.serve(|room| room.phone(ANA).hand_in());
    assert_eq!(school.scores(), "2 - -");
}

#[test]
fn no_key_comes_before_the_release_nor_to_one_who_may_still_answer() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let [ana, ben] = [ANA, BEN].map(|student| room.phone(student));
        let page = |phone: &Phone| room.collector.page(school.app(), &phone.token).unwrap();
        let is_keyless =
            |phone: &Phone| ["1789<", "Bastille", "Not right"].iter().for_each(|key| lacks(page(phone), key));
        ana.write("1", "1066");
        ana.check("1", "1066");
        ana.hand_in();
        is_keyless(&ana);
        school.order(Order::Release(Release::Marks), &[]);
        has(page(&ana), "Not right");
        lacks(page(&ana), "Bastille");
        school.order(Order::Release(Release::Solutions), &[]);
        has(page(&ana), "Bastille");
        has(page(&ana), "<strong>0</strong> out of 2");
        is_keyless(&ben);
        school.order(Order::Close, &[]);
        is_keyless(&ben);
        assert_eq!(room.phone(2).look()["answers"], json!({}));
        lacks(room.phone(2).html(), "Halve");

        school.store.put("out/decisions.csv", "decision,question,student,note\n0.5,1,Ana Díaz,Close enough\n");
        has(page(&ana), "<strong>0.5</strong> out of 2");
        has(page(&ana), "Close enough");
        school.order(Order::Open, &[ANA]);
        is_keyless(&ana);
    });
}

#[test]
fn closing_takes_in_what_is_typed_and_one_student_may_have_longer() {
    let school = School::with(QUIZ);
    school.order(Order::OpenUntil(school.now() + 10 * MINUTE), &[]);
    school.order(Order::Extend(5), &[BEN]);
    school.serve(|room| {
        let [ana, ben] = [ANA, BEN].map(|student| room.phone(student));
        ana.write("1", "1789");
        school.wait(11 * MINUTE);
        assert_eq!(ana.write("2", "3/2")["phase"], "closed");
        ben.write("1", "1789");
        ben.write("2", "3/2");
        assert_eq!(school.scores(), "1 - -");

        // The class now has longer than Ben had.
        school.order(Order::Extend(20), &[]);
        school.wait(10 * MINUTE);
        assert_eq!(ben.look()["phase"], "open");
        ana.write("2", "3/2");
        assert_eq!(school.scores(), "1 - -");
    });
    school.wait(20 * MINUTE);
    assert_eq!(school.live()["students"][BEN]["progress"], "takenIn");
    assert_eq!(school.scores(), "2 2 -");
}

#[test]
fn a_second_hand_in_changes_only_what_the_student_changed() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let ana = room.phone(ANA);
        ana.write("1", "17 89");
        ana.write("2", "5");
        ana.hand_in();
        school.store.put("fix.csv", "student,1\nAna Díaz,1789\n");
        assert_eq!(school.scores_after(grading("fix.csv")), "1 - -");
        school.order(Order::Open, &[ANA]);
        assert_eq!(school.scores(), "1 - -");
        ana.write("2", "3/2");
        ana.hand_in();
        assert_eq!(school.scores(), "2 - -");
        assert_eq!(school.scores_after(GradeFiles { undo: true, ..GradeFiles::default() }), "1 - -");
        assert_eq!(school.scores_after(GradeFiles { fresh: true, ..GradeFiles::default() }), "1 - -");
    });
}

#[test]
fn a_cleared_paper_starts_again_and_its_old_page_changes_nothing() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let [ana, ben] = [ANA, BEN].map(|student| room.phone(student));
        ana.write("1", "1789");
        ana.hand_in();
        ben.hand_in();
        assert_eq!(school.scores(), "1 0 -");
        let refusal = school.try_order(Order::Mode(crate::online::Mode::Practice { tries: 2 }), &[]).unwrap_err();
        has(refusal, "Ana Díaz and Ben Okafor");
        school.order(Order::Clear, &[ANA]);
        assert_eq!(ana.write("2", "3/2")["answers"]["2"]["text"], "");
        assert_eq!(ana.hand_in()["phase"], "open");
        assert_eq!(school.scores(), "- 0 -");
    });
}

#[test]
fn a_late_student_and_a_make_up_are_served_with_no_restart() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let ana = room.phone(ANA);
        ana.write("1", "5");
        ana.hand_in();
        school.wait(2_000);
        Reissue { path: "out".into(), student: ANA, make_ups: 0 }.run(school.app()).unwrap();
        let details =
            serde_json::from_value(json!({"name": "Omar Haddad", "id": "", "email": "", "language": "", "team": ""}));
        AddLate { path: "out".into(), details: details.unwrap(), class: None }.run(school.app()).unwrap();
        room.collector.survey().unwrap();
        assert_ne!(ana.look()["paper"], ana.paper);
        for phone in [room.phone(ANA), room.phone(3)] {
            phone.write("1", "1789");
            phone.hand_in();
        }
    });
    assert_eq!(school.scores(), "1 - - 1");
}

#[test]
fn a_hand_in_makes_no_step_of_the_teacher_stale_unless_it_changes_that_answer() {
    let school = School::with(QUIZ);
    let call = |name: &str, request: Value| -> Value {
        serde_json::from_str(&calls::answer(school.app(), name, request.to_string().as_bytes()).ok().unwrap()).unwrap()
    };
    school.serve(|room| {
        let [ana, ben] = [ANA, BEN].map(|student| room.phone(student));
        ana.write("1", "5");
        ana.hand_in();
        let accept = |view: &Value| {
            let seat = &view["grades"]["students"][0]["seat"];
            let step = json!({"override": {"seat": seat, "label": "1", "given": "5", "mark": "right", "note": ""}});
            call("grade", json!({"path": "out", "stamp": view["stamp"], "step": step, "confirmed": true}))
        };
        let view = call("packet", json!({"path": "out"}))["value"].take();
        ben.hand_in();
        school.order(Order::Open, &[ANA]);
        let view = accept(&view)["value"]["packet"].take();
        assert_eq!(school.scores(), "1 0 -");

        ana.write("1", "6");
        ana.hand_in();
        has(accept(&view), "has handed in another answer since");
        assert_eq!(school.scores(), "0 0 -");
    });
}

#[test]
fn opening_the_class_again_leaves_out_those_who_have_seen_their_keys() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let [ana, ben] = [ANA, BEN].map(|student| room.phone(student));
        ana.write("1", "5");
        ben.write("1", "5");
        school.order(Order::Close, &[]);
        school.order(Order::Release(Release::Solutions), &[]);
        has(ana.html(), "Bastille");
        school.order(Order::Extend(10), &[]);
        assert_eq!([&ana, &ben].map(|phone| phone.look()["phase"].take()), ["closed", "open"]);
        school.order(Order::Open, &[ANA]);
        school.order(Order::Extend(10), &[]);
        assert_eq!(ana.look()["phase"], "open");
    });
}

#[test]
fn a_draft_that_was_left_behind_gives_way_to_work_on_paper() {
    let school = School::with(QUIZ);
    school.serve(|room| {
        let ana = room.phone(ANA);
        ana.write("1", "17");
        ana.write("2", "3/2");
        school.store.put("paper.csv", "student,1\nAna Díaz,1789\n");
        assert_eq!(school.scores_after(grading("paper.csv")), "1 - -");
        school.order(Order::Close, &[]);
        assert_eq!(school.scores(), "2 - -");
    });
}
