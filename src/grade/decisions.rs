//! The teacher's decisions: to accept or reject an answer, set a mark, or drop a question.

use super::marking::{Marked, read_points};
use super::scores::{Grades, Scored};
use crate::answer::{Judgement, Reason, Verdict};
use crate::base::diagnostic::{Result, error, folded};
use crate::base::table::Input;
use crate::mark::Mark;
use crate::number::Rational;
use crate::packet::name_key;

pub const DECISION_HEADINGS: [&str; 7] = ["decision", "question", "version", "student", "answer", "note", "id"];

#[derive(Clone, PartialEq)]
enum Ruling {
    Accept,
    Reject,
    Points(Rational),
    Drop,
}

#[derive(Clone)]
pub struct Decision {
    ruling: Ruling,
    /// As typed, under [`DECISION_HEADINGS`].
    pub cells: [String; 7],
    origin: String,
}

/// The rows that have a decision; `None` if the table is not one of decisions.
pub fn read_decisions(input: &Input) -> Result<Option<Vec<Decision>>> {
    let rows = input.rows()?;
    let Some(at) =
        rows.iter().take(10).position(|row| row.column(&["decision"]).and(row.column(&["question"])).is_some())
    else {
        return Ok(None);
    };
    let (columns, mut decisions) = (DECISION_HEADINGS.map(|name| rows[at].column(&[name])), Vec::new());
    for row in rows[at + 1..].iter().filter(|row| !row.cell(columns[0]).is_empty()) {
        let (cells, place) = (columns.map(|column| row.cell(column).to_owned()), || input.source.line(row.line));
        let ruling = match folded(&cells[0]).as_str() {
            "accept" | "a" | "yes" | "y" | "correct" | "right" | "ok" => Ruling::Accept,
            "reject" | "r" | "no" | "n" | "wrong" => Ruling::Reject,
            "drop" => Ruling::Drop,
            word => {
                let unknown =
                    || error!("`{}` is no decision", cells[0]).at(&place()).suggest(word, ["accept", "reject", "drop"]);
                Ruling::Points(
                    read_points(word)
                        .ok_or_else(|| unknown().hint("write `accept`, `reject`, `drop` or a number of points"))?,
                )
            }
        };
        if cells[1].is_empty() && cells[6].is_empty() {
            return Err(error!("this decision names no question")
                .at(&place())
                .hint("put its label in the column `question`"));
        }
        decisions.push(Decision { ruling, cells, origin: format!("{}, line {}", input.source.name, row.line) });
    }
    Ok(Some(decisions))
}

impl Decision {
    /// Lets a student keep the points that an answer had.
    pub fn to_keep(scored: &Scored, marked: &Marked, code: &str, points: Rational) -> Self {
        let typed = points.to_places(points.decimal_places().unwrap_or(6));
        let cells = [
            typed.as_str(),
            marked.slot.label,
            code,
            scored.known_as(),
            &marked.given,
            "credit given before the key was mended",
            "",
        ];
        Self { ruling: Ruling::Points(points), cells: cells.map(String::from), origin: "`--keep-credit`".into() }
    }

    fn applied<'r>(&self, marked: &Marked<'r>) -> Marked<'r> {
        let (note, worth) = (&self.cells[5], &marked.slot.asked.points);
        let ruled = |right: bool, share: Rational, usual: Reason| {
            let verdict = if right { Verdict::Correct } else { Verdict::Wrong };
            Mark {
                value: marked.mark.value.clone(),
                ..Mark::new(
                    Judgement::new(verdict, if note.is_empty() { usual } else { Reason::Note(note.as_str().into()) }),
                    share,
                )
            }
        };
        let (mark, awarded) = match &self.ruling {
            Ruling::Drop => return Marked { dropped: true, ..marked.clone() },
            Ruling::Accept => (ruled(true, Rational::ONE, Reason::Accepted), None),
            Ruling::Reject => (ruled(false, Rational::ZERO, Reason::MarkedByTeacher), None),
            Ruling::Points(points) => {
                (ruled(points >= worth, Rational::ZERO, Reason::MarkedByTeacher), Some(points.clone()))
            }
        };
        Marked { mark, awarded, ..marked.clone() }
    }

    /// Whether it is about an answer. A label is the one on the paper where a version or a student
    /// is named, and else the one on the sheet.
    fn covers(
        &self,
        marked: &Marked,
        student: &str,
        grades: &Grades,
        asked: Option<&crate::packet::AskedRecord>,
    ) -> bool {
        let [_, question, version, named, answer, _, id] = &self.cells;
        let bare = |text: &str| text.replace(' ', "").to_lowercase();
        if !id.is_empty() && self.ruling != Ruling::Drop && (named.is_empty() || marked.personal) {
            return *id == marked.id(if marked.personal { student } else { "" });
        }
        let own = marked.slot.asked;
        let is_question = match asked {
            _ if !named.is_empty() && self.ruling != Ruling::Drop => bare(question) == marked.slot.label.as_str(),
            Some(asked) if self.ruling == Ruling::Drop && !id.is_empty() => {
                asked.item.as_deref().unwrap_or(question) == grades.labels[marked.slot.item].as_str()
            }
            Some(asked) => (asked.instance, &asked.part, &asked.options) == (own.instance, &own.part, &own.options),
            None => {
                let label = &grades.labels[marked.slot.item];
                version.is_empty() && [label.as_str(), label.number()].contains(&bare(question).as_str())
            }
        };
        is_question
            && (self.ruling == Ruling::Drop
                || answer.is_empty()
                || !id.is_empty()
                || bare(answer) == bare(&marked.given))
    }
}

impl Grades<'_> {
    /// Applies decisions in order, those for one student after those for everyone. Returns a note on
    /// each that fits no answer.
    pub(super) fn decide(&mut self, decisions: &[Decision]) -> Vec<String> {
        let (personal, general): (Vec<&Decision>, Vec<_>) =
            decisions.iter().partition(|decision| !decision.cells[3].is_empty() && decision.ruling != Ruling::Drop);
        let (record, mut notes) = (self.record, Vec::new());
        let keys: Vec<String> =
            self.students.iter().filter(|_| !personal.is_empty()).map(|scored| name_key(&scored.student)).collect();
        for decision in general.into_iter().chain(personal) {
            let [_, question, code, named, ..] = &decision.cells;
            let version = record.versions.iter().position(|version| version.code.eq_ignore_ascii_case(code));
            let asked =
                version.and_then(|version| record.versions[version].questions.get(question.to_lowercase().as_str()));
            let mut used = false;
            if named.is_empty() || decision.ruling == Ruling::Drop {
                for index in 0..self.marks.len() {
                    if decision.covers(&self.marks[index], "", self, asked) {
                        (self.marks[index], used) = (decision.applied(&self.marks[index]), true);
                    }
                }
            } else {
                let key = name_key(named);
                let is_named = |at: &usize| {
                    let scored = &self.students[*at];
                    (keys[*at] == key || scored.id.trim_start_matches('0') == named.trim_start_matches('0'))
                        && version.is_none_or(|version| version == scored.version)
                };
                let [student] = (0..keys.len()).filter(is_named).collect::<Vec<_>>()[..] else {
                    notes.push(format!("{}: `{named}` is not the name or id of one student with this paper, so the decision is not used", decision.origin));
                    continue;
                };
                for slot in 0..self.students[student].marks.len() {
                    let marked = &self.marks[self.students[student].marks[slot] as usize];
                    if decision.covers(marked, self.students[student].known_as(), self, asked) {
                        self.marks.push(decision.applied(marked));
                        (self.students[student].marks[slot], used) = (self.marks.len() as u32 - 1, true);
                    }
                }
            }
            notes.extend(
                (!used).then(|| format!("{}: this decision fits no answer that was handed in", decision.origin)),
            );
        }
        notes
    }
}
