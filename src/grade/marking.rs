//! Solves the recorded draws again and marks answers to them.

use hashbrown::HashMap;
use indexmap::{IndexMap, IndexSet};
use sha2::{Digest, Sha256};

use super::merge::Answer;
use crate::answer::{self, Expected, Judgement, KeyDoubt, Reading, Reason, Verdict};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::Result;
use crate::base::parallel;
use crate::expr::Value;
use crate::intake::{Entry, Texts};
use crate::mark::{Mark, Options, follow_through, mark};
use crate::number::Rational;
use crate::packet::{AskedRecord, Label, Record};
use crate::problem::{Draw, Key, Problem};

/// One question of one version.
#[derive(Clone, Copy)]
pub struct Slot<'r> {
    /// As in [`Scored`](super::Scored).
    pub version: usize,
    /// The recorded version that it is from.
    pub source: usize,
    /// An index into the sheet's labels.
    pub item: usize,
    /// As the version prints it.
    pub label: &'r Label,
    pub asked: &'r AskedRecord,
}

/// An answer with its mark. All students who gave the same answer on the same version share one.
#[derive(Clone)]
pub struct Marked<'r> {
    pub slot: Slot<'r>,
    pub given: String,
    pub mark: Mark,
    /// Its verdict depends on whose it is, so a decision on it is for that student alone.
    pub personal: bool,
    /// The teacher marked it on paper, and did not type the answer.
    pub on_paper: bool,
    /// Points that the teacher set, in place of what the verdict earns.
    pub awarded: Option<Rational>,
    pub dropped: bool,
}

impl Marked<'_> {
    pub fn worth(&self) -> Rational {
        if self.dropped { Rational::ZERO } else { self.slot.asked.points.clone() }
    }

    pub fn points(&self) -> Rational {
        match (self.mark.verdict, &self.awarded) {
            _ if self.dropped => Rational::ZERO,
            (_, Some(points)) => points.clone(),
            (Verdict::Blank, _) => self.slot.asked.blank.clone(),
            (Verdict::Wrong | Verdict::Form, _) if self.mark.share.is_zero() => self.slot.asked.wrong.clone(),
            _ => &self.mark.share * &self.slot.asked.points,
        }
    }

    pub fn is_pending(&self) -> bool {
        self.mark.verdict == Verdict::Review && !self.dropped
    }

    /// Names this answer to this instance in the review list, where a spreadsheet may mangle the
    /// answer itself. `student` is whose it is, if it is personal.
    pub fn id(&self, student: &str) -> String {
        let AskedRecord { instance, part, options, .. } = self.slot.asked;
        let digest = Sha256::digest(format!("{instance}\n{part}\n{options:?}\n{}\n{student}", self.given));
        digest.iter().take(5).fold("r".into(), |id, byte| format!("{id}{byte:02x}"))
    }
}

struct Solved {
    params: Vec<Value>,
    keys: Vec<Key>,
}

/// One slot's problem and draw, the index of its part, and its options.
struct Question<'s> {
    problem: &'s Problem,
    solved: &'s Solved,
    part: usize,
    options: Option<Options>,
}

pub struct Draws {
    pub problems: IndexMap<String, Problem>,
    /// By instance, or else why it could not be solved.
    solved: HashMap<usize, std::result::Result<Solved, KeyDoubt>>,
}

pub struct Examiner<'s> {
    /// For each slot; or else why its marks are `review`.
    questions: Vec<std::result::Result<Question<'s>, KeyDoubt>>,
}

impl Draws {
    pub fn solve(record: &Record, slots: &[Slot]) -> Result<Self> {
        let problems: IndexMap<String, Problem> =
            record.problems.keys().map(|id| Ok((id.clone(), record.problem(id)?))).collect::<Result<_>>()?;
        let needed = Vec::from_iter(slots.iter().map(|slot| slot.asked.instance).collect::<IndexSet<_>>());
        let solved = parallel::map(&needed, |instance| {
            let (recorded, problem) = (&record.instances[*instance], &problems[&record.instances[*instance].problem]);
            let solved = recorded
                .read_params(problem)
                .and_then(|params| Ok(Solved { keys: Draw::new(problem, params.clone()).keys()?, params }));
            solved.map_err(|error| KeyDoubt::Unsolved { problem: problem.id.clone(), message: error.message().into() })
        });
        Ok(Self { solved: needed.into_iter().zip(solved).collect(), problems })
    }

    pub fn examiner(&self, record: &Record, slots: &[Slot], notes: &mut Vec<String>) -> Examiner<'_> {
        let question = |Slot { asked, .. }: &Slot| {
            let recorded = &record.instances[asked.instance];
            let (problem, solved) =
                (&self.problems[&recorded.problem], self.solved[&asked.instance].as_ref().map_err(KeyDoubt::clone)?);
            let part = problem.parts.iter().position(|part| part.name == asked.part);
            let part = part.filter(|part| recorded.agrees(problem, &asked.part, &solved.keys[*part]));
            let part =
                part.ok_or_else(|| KeyDoubt::Contradicted { problem: problem.id.clone(), part: asked.part.clone() })?;
            let options = (!asked.options.is_empty())
                .then(|| Options::from_literals(&asked.options, &solved.keys[part], problem));
            let options = options.transpose().map_err(|error| KeyDoubt::OptionsUnread {
                problem: problem.id.clone(),
                message: error.message().into(),
            })?;
            Ok(Question { problem, solved, part, options })
        };
        let questions: Vec<std::result::Result<Question, KeyDoubt>> = slots.iter().map(question).collect();
        let doubts: IndexSet<&KeyDoubt> = questions.iter().filter_map(|question| question.as_ref().err()).collect();
        notes.extend(doubts.into_iter().map(|doubt| format!("{doubt}, so those marks are `review`")));
        let is_keyless = |question: &Question| question.options.as_ref().is_some_and(|options| options.right.is_none());
        let printed = slots.iter().zip(&questions).filter(|(slot, _)| slot.version == slot.source);
        let keyless = printed.filter(|(_, question)| question.as_ref().is_ok_and(is_keyless));
        notes.extend(keyless.map(|(slot, _)| {
            format!(
                "no option of question {} in version {} is right; consider dropping it",
                slot.label, record.versions[slot.version].code
            )
        }));
        Examiner { questions }
    }
}

impl Examiner<'_> {
    pub fn mark<'r>(&self, index: usize, slot: Slot<'r>, answer: Answer, texts: &Texts) -> Marked<'r> {
        let (text, question) = (texts.get(answer.entry.text()), self.questions[index].as_ref());
        let is_manual = question.is_ok_and(|question| question.problem.parts[question.part].is_manual());
        let on_paper = !matches!(answer.entry, Entry::Typed(_) | Entry::Copied(_))
            || (is_manual && matches!(answer.entry, Entry::Copied(_)));
        let by_hand = |right: bool| Mark::new(Judgement::right_if(right), Rational::Small(right.into()));
        let mark = match (answer.doubt, answer.entry, question) {
            (Some(doubt), ..) => Mark::review(Reason::Note(texts.get(doubt).into())),
            (_, Entry::Right | Entry::Missed, _) => by_hand(answer.entry == Entry::Right),
            _ if on_paper => points(text, &slot.asked.points),
            _ if is_manual => Mark::review(Reason::NoPointsYet),
            (_, _, Err(_)) if text.is_empty() => Mark::new(Verdict::Blank.into(), Rational::ZERO),
            (_, _, Err(why)) => Mark::review(Reason::KeyInDoubt(Box::new(why.clone()))),
            (_, _, Ok(Question { problem, solved, part, options })) => {
                mark(problem, &solved.params, &solved.keys, *part, options.as_ref(), text)
            }
        };
        Marked {
            slot,
            given: text.into(),
            mark,
            personal: answer.doubt.is_some() || is_manual || on_paper,
            on_paper,
            awarded: None,
            dropped: false,
        }
    }

    /// The key, as it would be typed.
    pub fn key(&self, index: usize) -> String {
        let Ok(Question { problem, solved, part, options }) = &self.questions[index] else { return String::new() };
        let letter =
            options.as_ref().and_then(|options| options.right).map(|right| format!("({}) ", answer::letter(right)));
        let key = &solved.keys[*part];
        let typed = if problem.parts[*part].is_manual() {
            key.rubric.as_ref().map(|rubric| rubric.plain())
        } else {
            Some(key.chosen().map_or_else(|| key.typed(), |text| text.plain()))
        };
        letter.unwrap_or_default() + &typed.unwrap_or_default()
    }

    pub fn follows(&self, index: usize) -> bool {
        self.questions[index].as_ref().is_ok_and(|question| question.problem.parts[question.part].follow.is_some())
    }

    /// The mark for a wrong answer that is right given the student's other answers on the paper.
    pub fn follow_through(&self, index: usize, wrong: &Marked, others: &[&Marked]) -> Option<Mark> {
        let Question { problem, solved, part, options } = self.questions[index].as_ref().ok()?;
        let number = |label: &str| label.trim_end_matches(char::is_alphabetic).to_owned();
        let own = |(earlier, key): (&crate::problem::Part, &Key)| {
            let same = |other: &&&Marked| {
                other.slot.asked.part == earlier.name && number(other.slot.label) == number(wrong.slot.label)
            };
            let slip = others
                .iter()
                .find(same)
                .filter(|other| other.mark.verdict == Verdict::Wrong)
                .and_then(|other| other.mark.value.clone());
            slip.unwrap_or_else(|| key.value.clone())
        };
        let earlier: Vec<Value> = problem.parts[..*part].iter().zip(&solved.keys).map(own).collect();
        let given = if options.is_some() {
            solved.keys[*part].with_value(wrong.mark.value.clone()?).typed()
        } else {
            wrong.given.clone()
        };
        follow_through(problem, &solved.params, &solved.keys, *part, &earlier, &given)
    }
}

/// Reads points that a teacher typed.
pub fn read_points(text: &str) -> Option<Rational> {
    let Reading::Term(term) = answer::read(text, &Expected::default(), None).ok()? else { return None };
    // `2/3` may mean 2 points out of 3.
    term.eval(&[], &Budget::new(Limits::TYPED)).ok()?.rational().cloned().filter(|_| !text.contains('/'))
}

fn points(text: &str, worth: &Rational) -> Mark {
    let ticked = [
        ("✓", worth.clone()),
        ("✔", worth.clone()),
        ("✗", Rational::ZERO),
        ("x", Rational::ZERO),
        ("X", Rational::ZERO),
    ];
    let points =
        ticked.into_iter().find(|(sign, _)| *sign == text).map(|(_, points)| points).or_else(|| read_points(text));
    match points.filter(|points| !points.is_negative() && points <= worth) {
        Some(points) => Mark::new(Judgement::right_if(points == *worth), points.divide(worth).unwrap_or(Rational::ONE)),
        None => Mark::review(Reason::NotPoints(worth.clone())),
    }
}
