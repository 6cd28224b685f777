//! The CSV files: the empty grid, its key, and the results.

use hashbrown::{HashMap, HashSet};

use crate::answer::{Type, letter};
use crate::grade::standings::{Known, public_names};
use crate::grade::{Grades, Pending, Scored};
use crate::ledger::Target;
use crate::number::Rational;
use crate::packet::{Label, Packet, PrintedPart, Student, name_key};
use crate::page::points;

pub type Rows = Vec<Vec<String>>;

pub(super) fn row(first: &[&str], rest: impl IntoIterator<Item = String>) -> Vec<String> {
    first.iter().map(|cell| cell.to_string()).chain(rest).collect()
}

/// A row for each paper, with its keys or with nothing. Namesakes' rows also get their id.
pub fn answer_grid(packet: &Packet, filled: bool) -> Rows {
    let names: HashSet<String> = packet.students.iter().map(|student| name_key(&student.name)).collect();
    let has_namesakes = names.len() < packet.students.len();
    let printed = packet.versions.iter().flat_map(|version| version.printed(&packet.sheet));
    let mut labels = Vec::from_iter(printed.map(|printed| printed.label).collect::<HashSet<Label>>());
    labels.sort();
    let mut headings = row(&["student", "version"], labels.iter().map(Label::to_string));
    if has_namesakes {
        headings.extend(["id".into(), "email".into()]);
    }
    let mut rows = vec![headings];
    let nobody = Student::default();
    for (student, version) in packet.papers().into_iter().chain(packet.make_ups()) {
        let student = student.unwrap_or(&nobody);
        let mut keys = HashMap::new();
        if filled {
            keys.extend(version.printed(&packet.sheet).map(|printed| (printed.label.clone(), full_marks(&printed))));
        }
        let mut cells =
            row(&[&student.name, &version.code], labels.iter().map(|label| keys.remove(label).unwrap_or_default()));
        if has_namesakes {
            cells.extend([&student.id, &student.email].map(|cell| cell.clone().unwrap_or_default()));
        }
        rows.push(cells);
    }
    rows
}

/// What earns full marks in a part's cell.
fn full_marks(printed: &PrintedPart) -> String {
    let key = &printed.instance.keys[printed.asked.part];
    if key.expected.kind == Type::Manual {
        return points(&printed.asked.points);
    }
    match printed.options.and_then(|options| options.right) {
        Some(right) => letter(right),
        None => key.typed(),
    }
}

/// Writes each different score once, since a large contest has few.
#[derive(Default)]
struct Spelling(HashMap<Rational, String>);

impl Spelling {
    fn score(&mut self, scored: &Scored) -> String {
        let Some(score) = &scored.score else { return String::new() };
        self.0.entry(score.clone()).or_insert_with_key(points).clone()
    }
}

/// A row for each student: the score, then the points for each question. An absent student's
/// cells are empty, and an answer that awaits the teacher says so.
pub fn scores<'a>(grades: &'a Grades) -> impl Iterator<Item = Vec<String>> + 'a {
    let cells: Vec<String> = grades
        .marks
        .iter()
        .map(|marked| match marked {
            _ if marked.dropped => "dropped".into(),
            _ if marked.is_pending() => "review".into(),
            _ => points(&marked.points()),
        })
        .collect();
    let rank = grades.is_contest().then(|| "rank".to_owned());
    let headings = row(
        &["student", "id", "version", "score", "out_of"],
        rank.into_iter().chain(grades.labels.iter().map(Label::to_string)),
    );
    let mut spelling = Spelling::default();
    std::iter::once(headings).chain(grades.students.iter().map(move |scored| {
        let mut own = vec![String::new(); grades.labels.len()];
        if scored.score.is_some() {
            for index in scored.marks.iter().map(|index| *index as usize) {
                own[grades.marks[index].slot.item].clone_from(&cells[index]);
            }
        }
        let rank = grades.is_contest().then(|| scored.rank.map(|rank| rank.to_string()).unwrap_or_default());
        let score = spelling.score(scored);
        let out_of = points(&scored.out_of);
        row(&[&scored.student, &scored.id, grades.code(scored.version), &score, &out_of], rank.into_iter().chain(own))
    }))
}

/// A row for each answer, with its verdict and the reason for it.
pub fn marks<'a>(grades: &'a Grades) -> impl Iterator<Item = Vec<String>> + 'a {
    let headings = row(&["student", "version", "question", "given", "verdict", "points", "reason"], []);
    let answers = grades.present().flat_map(|scored| grades.marks_of(scored).map(move |marked| (scored, marked)));
    std::iter::once(headings).chain(answers.map(|(scored, marked)| {
        let first = [
            &scored.student,
            grades.code(scored.version),
            marked.slot.label,
            &marked.given,
            marked.mark.verdict.name(),
        ];
        row(&first, [points(&marked.points()), marked.mark.reason.plain()])
    }))
}

/// How many of the students who gave an answer are named beside it.
const NAMED: usize = 20;

/// The review list. Its columns include those of a decision, so filling it in is deciding.
pub fn review(grades: &Grades) -> Rows {
    let headings =
        ["decision", "question", "answer", "key", "worth", "reason", "given by", "version", "student", "note", "id"];
    let line = |target: &Target, about: [&str; 4], note: &str| {
        let [key, worth, reason, given_by] = about;
        let Target { question, version, student, answer, id } = target;
        row(&["", question, answer, key, worth, reason, given_by, version, student, note, id], [])
    };
    let mut rows = vec![row(&headings, [])];
    let mut shown = HashSet::new();
    for Pending { marked, students, target } in grades.pending().into_values() {
        let slot = marked.slot;
        let key = grades.keys.get(&(slot.version, slot.item)).map_or("", |key| key);
        let mut given_by = Vec::from_iter(students.iter().take(NAMED).map(|scored| scored.student.as_str())).join("; ");
        if students.len() > NAMED {
            given_by += &format!(" and {} more", students.len() - NAMED);
        }
        let remark = grades.remarks.get_full(&target.key());
        shown.extend(remark.map(|(position, ..)| position));
        let about = [key, &points(&slot.asked.points), &marked.mark.reason.plain(), &given_by];
        rows.push(line(&target, about, remark.map_or("", |(_, _, (_, note))| note)));
    }
    let others = grades.remarks.values().enumerate().filter(|(position, _)| !shown.contains(position));
    rows.extend(others.map(|(_, (target, note))| line(target, [""; 4], note)));
    rows
}

/// It may be posted, so it has no id and no address.
pub fn ranking(grades: &Grades) -> Rows {
    let present = Vec::from_iter(grades.present());
    let known = Vec::from_iter(present.iter().map(|scored| known(scored, grades)));
    let names = public_names(&known);
    let mut order = Vec::from_iter(0..present.len());
    order.sort_by_key(|index| present[*index].rank);
    let mut spelling = Spelling::default();
    let line = |index: usize| {
        let rank = present[index].rank.unwrap_or(0).to_string();
        row(&[&rank, &names[index].listed(grades.record.language), known[index].team], [spelling.score(present[index])])
    };
    [row(&["rank", "student", "team", "score"], [])].into_iter().chain(order.into_iter().map(line)).collect()
}

fn known<'a>(scored: &'a Scored, grades: &'a Grades) -> Known<'a> {
    let student = scored.enrolled.map(|index| &grades.record.students[index]);
    Known {
        name: &scored.student,
        id: &scored.id,
        team: student.and_then(Student::team).unwrap_or_default(),
        class: student.and_then(|student| student.class.as_deref()).unwrap_or_default(),
        code: grades.code(scored.version),
    }
}
