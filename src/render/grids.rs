//! The CSV files: the empty grid, its key, and the results.

use super::points;
use crate::answer::letter;
use crate::grade::Grades;
use crate::packet::{Packet, Printed, label_order};

type Rows = Vec<Vec<String>>;

fn row(first: &[&str], rest: impl IntoIterator<Item = String>) -> Vec<String> {
    first.iter().map(|cell| cell.to_string()).chain(rest).collect()
}

/// A row for each paper, with its keys or with nothing. Namesakes' rows also get their id.
pub fn answer_grid(packet: &Packet, filled: bool) -> Rows {
    let names: hashbrown::HashSet<String> =
        packet.students.iter().map(|student| crate::packet::name_key(&student.name)).collect();
    let namesakes = names.len() < packet.students.len();
    let extra = |id: &str, email: &str| if namesakes { vec![id.to_owned(), email.to_owned()] } else { Vec::new() };
    let all: hashbrown::HashSet<String> = packet
        .versions
        .iter()
        .flat_map(|version| version.printed(&packet.sheet))
        .map(|printed| printed.label)
        .collect();
    let mut labels = Vec::from_iter(all);
    labels.sort_by_cached_key(|label| label_order(label));
    let mut rows = vec![row(&["student", "version"], labels.iter().cloned().chain(extra("id", "email")))];
    for (student, version) in packet.papers().into_iter().chain(packet.make_ups()) {
        let key = |printed: Printed| {
            let typed = || printed.instance.keys[printed.asked.part].typed();
            let key = printed.options.map_or_else(typed, |options| letter(options.right));
            (printed.label, key)
        };
        let mut keys: hashbrown::HashMap<String, String> =
            version.printed(&packet.sheet).filter(|_| filled).map(key).collect();
        let keys = labels.iter().map(|label| keys.remove(label).unwrap_or_default());
        let (id, email) =
            (student.and_then(|student| student.id.as_deref()), student.and_then(|student| student.email.as_deref()));
        rows.push(row(
            &[student.map_or("", |student| &student.name), &version.code],
            keys.chain(extra(id.unwrap_or(""), email.unwrap_or(""))),
        ));
    }
    rows
}

/// A row for each student: the score, then the points for each question. An absent student's
/// cells are empty, and an answer that awaits the teacher says so.
pub fn scores(grades: &Grades) -> Rows {
    let mut rows = vec![row(&["student", "id", "version", "score", "out_of"], grades.labels.iter().cloned())];
    for scored in &grades.students {
        let cell = |index: usize| match scored.marks.get(index).filter(|_| scored.score.is_some()) {
            Some(marked) if marked.mark.verdict == crate::answer::Verdict::Review => "review".into(),
            Some(marked) => points(&marked.points),
            None => String::new(),
        };
        let (score, out_of) = (scored.score.as_ref().map(points).unwrap_or_default(), points(&scored.out_of));
        rows.push(row(
            &[&scored.student, scored.id.as_deref().unwrap_or(""), &scored.version, &score, &out_of],
            (0..grades.labels.len()).map(cell),
        ));
    }
    rows
}

/// A row for each answer, with its verdict and the reason for it.
pub fn marks(grades: &Grades) -> Rows {
    let mut rows = vec![row(&["student", "version", "question", "given", "verdict", "points", "reason"], [])];
    for scored in grades.students.iter().filter(|scored| scored.score.is_some()) {
        for marked in &scored.marks {
            let verdict = marked.mark.verdict.name();
            rows.push(row(
                &[&scored.student, &scored.version, &marked.label, &marked.given, verdict],
                [points(&marked.points), marked.mark.reason.plain()],
            ));
        }
    }
    rows
}
