//! What the reader hands on to grading.

use std::cmp::Ordering;

use super::moodle::gaps;
use super::{FileSettings, Reader};
use crate::base::diagnostic::Source;
use crate::packet::Record;

#[test]
fn a_later_blank_attempt_is_handed_on_with_its_time() {
    let record = Record::read(&Source::new("packet.json", include_str!("../../tests/format-1/packet.json")));
    let record = record.expect("it opens");
    let label = record.labels()[0];
    let variant = format!("[{}-{}]", record.versions[0].code, record.items()[0]);
    let form = format!("Timestamp,Name,{label}\n2026-03-02 10:00,Ana Díaz,37\n2026-03-03 10:00,Ana Díaz,\n");
    let moodle = |completed: &str, question: &str| {
        format!(
            "Nachname,Vorname,Status,Begonnen,Beendet,Dauer,Bewertung/1,Frage 1,Antwort 1\n\
             Díaz,Ana,-,2. März 2026 10:00,2. März 2026 10:02,-,-,{variant},37\n\
             Díaz,Ana,-,3. März 2026 10:00,{completed},-,-,{question},-\n"
        )
    };
    for text in [form, moodle("3. März 2026 10:02", &variant), moodle("-", &variant), moodle("-", "-")] {
        let contents =
            Reader::new(&record).read("a.csv", text.as_bytes(), &FileSettings::default()).expect("it is read");
        let [first, blank] = &contents.submissions[..] else { panic!("two rows are in {text}") };
        assert!(first.has_answers() && !blank.has_answers(), "{text}");
        assert_eq!(blank.name, "Ana Díaz");
        let order = first.when.zip(blank.when).and_then(|(first, blank)| first.compare(&blank));
        assert_eq!(order, Some(Ordering::Less), "{text}");
    }
}

#[test]
fn a_response_is_shared_among_its_gaps_whatever_its_spaces() {
    for cell in
        ["part 1: {1; 2}; part 2: x", "partie 1\u{a0}: {1; 2};\u{a0}partie\u{a0}2 : x", "Teil 1:{1; 2};Teil 2:x"]
    {
        assert_eq!(gaps(cell, 2), Some(vec!["{1; 2}", "x"]), "{cell}");
    }
    assert_eq!(gaps("part 1: 3", 2), None);
}
