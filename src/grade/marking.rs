//! Solves the recorded draws again and marks answers to them.

use std::sync::Arc;

use hashbrown::HashMap;
use indexmap::{IndexMap, IndexSet};

use super::crop::Crop;
use super::marked::Marked;
use super::note::Note;
use super::slots::Slot;
use crate::answer::{self, Doubt, Judgement, KeyDoubt, Reason, Verdict};
use crate::base::diagnostic::Result;
use crate::base::parallel;
use crate::expr::Value;
use crate::intake::{Entry, read_points};
use crate::mark::{Mark, Options, follow_through, mark};
use crate::number::{Decimal, Rational};
use crate::packet::{AskedRecord, InstanceRecord, Record, Tiered};
use crate::problem::{Draw, Key, Part, Problem};

/// Or else why its marks are `review`.
type Trusted<T> = std::result::Result<T, KeyDoubt>;

struct Solved {
    params: Vec<Value>,
    keys: Vec<Key>,
}

/// One slot's problem and draw, the index of its part, and its options.
struct Posed<'s> {
    problem: &'s Problem,
    solved: &'s Solved,
    part: usize,
    options: Option<Options>,
}

pub struct Solutions {
    pub problems: IndexMap<Tiered, Problem>,
    /// By instance.
    solved: HashMap<usize, Trusted<Solved>>,
}

pub struct Examiner<'s, 'r> {
    slots: &'s [Slot<'r>],
    /// One for each slot.
    posed: Vec<Trusted<Posed<'s>>>,
}

fn solve(problem: &Problem, recorded: &InstanceRecord) -> Result<Solved> {
    let params = recorded.read_params(problem)?;
    Ok(Solved { keys: Draw::new(problem, params.clone()).keys()?, params })
}

impl Solutions {
    pub fn of(record: &Record, slots: &[Slot]) -> Result<Self> {
        let asked = IndexSet::<Tiered>::from_iter(record.instances.iter().map(InstanceRecord::tiered));
        let load = |(id, tier): Tiered| record.problem(&id, tier, record.language).map(|problem| ((id, tier), problem));
        let problems: IndexMap<Tiered, Problem> = asked.into_iter().map(load).collect::<Result<_>>()?;
        let needed = Vec::from_iter(slots.iter().map(|slot| slot.asked.instance).collect::<IndexSet<_>>());
        let solved = parallel::map(&needed, |instance| {
            let recorded = &record.instances[*instance];
            let problem = &problems[&recorded.tiered()];
            solve(problem, recorded)
                .map_err(|error| KeyDoubt::Unsolved { problem: problem.id.clone(), message: error.message().into() })
        });
        Ok(Self { solved: needed.into_iter().zip(solved).collect(), problems })
    }

    pub fn examiner<'s, 'r>(
        &'s self,
        record: &Record,
        slots: &'s [Slot<'r>],
        notes: &mut Vec<Note>,
    ) -> Examiner<'s, 'r> {
        let posed = Vec::from_iter(slots.iter().map(|slot| self.pose(record, slot.asked)));
        let doubts: IndexSet<&KeyDoubt> = posed.iter().filter_map(|posed| posed.as_ref().err()).collect();
        notes.extend(doubts.into_iter().cloned().map(Note::KeyInDoubt));
        for (slot, posed) in slots.iter().zip(&posed) {
            if slot.version == slot.source && posed.as_ref().is_ok_and(Posed::has_no_right_option) {
                let code = record.versions[slot.version].code.clone();
                notes.push(Note::NoRightOption { label: slot.label.clone(), code });
            }
        }
        Examiner { slots, posed }
    }

    fn pose(&self, record: &Record, asked: &AskedRecord) -> Trusted<Posed<'_>> {
        let recorded = &record.instances[asked.instance];
        let problem = &self.problems[&recorded.tiered()];
        let solved = self.solved[&asked.instance].as_ref().map_err(KeyDoubt::clone)?;
        let part = problem.parts.iter().position(|part| part.name == asked.part);
        let Some(part) = part.filter(|part| recorded.agrees(problem, &asked.part, &solved.keys[*part])) else {
            return Err(KeyDoubt::Contradicted { problem: problem.id.clone(), part: asked.part.clone() });
        };
        let mut posed = Posed { problem, solved, part, options: None };
        if !asked.options.is_empty() {
            let options = Options::from_literals(&asked.options, &solved.keys[part], problem).map_err(|error| {
                KeyDoubt::OptionsUnread { problem: problem.id.clone(), message: error.message().into() }
            })?;
            posed.options = Some(options);
        }
        Ok(posed)
    }
}

impl Posed<'_> {
    fn part(&self) -> &Part {
        &self.problem.parts[self.part]
    }

    fn has_no_right_option(&self) -> bool {
        self.options.as_ref().is_some_and(|options| options.right.is_none())
    }
}

impl<'r> Examiner<'_, 'r> {
    pub fn mark(&self, slot: usize, entry: Entry, text: &str, doubt: Option<&Doubt>) -> Marked<'r> {
        let posed = self.posed[slot].as_ref();
        let slot = self.slots[slot];
        let is_manual = posed.is_ok_and(|posed| posed.part().is_manual());
        let on_paper = match entry {
            Entry::Typed(_) => false,
            Entry::Copied(_) => is_manual,
            Entry::Points(_) | Entry::Right | Entry::Missed | Entry::LeftBlank => true,
        };
        let mark = match (doubt, entry, posed) {
            (Some(doubt), ..) => Mark::review(Reason::Doubt(doubt.clone())),
            (_, Entry::Right, _) => Mark::new(Judgement::right_if(true), Rational::ONE),
            (_, Entry::Missed, _) => Mark::new(Judgement::right_if(false), Rational::ZERO),
            (_, Entry::LeftBlank, _) => Mark::new(Verdict::Blank.into(), Rational::ZERO),
            _ if on_paper => given_points(text, &slot.asked.points),
            _ if is_manual => Mark::review(Reason::NoPointsYet),
            (_, _, Err(_)) if text.is_empty() => Mark::new(Verdict::Blank.into(), Rational::ZERO),
            (_, _, Err(why)) => Mark::review(Reason::KeyInDoubt(Box::new(why.clone()))),
            (_, _, Ok(Posed { problem, solved, part, options })) => {
                mark(problem, &solved.params, &solved.keys, *part, options.as_ref(), text)
            }
        };
        let personal = doubt.is_some() || is_manual || on_paper;
        let given = text.into();
        Marked {
            slot,
            given,
            mark,
            personal,
            on_paper,
            awarded: None,
            decided_by: None,
            dropped: false,
            crop: None,
            is_guess: false,
        }
    }

    /// For what is written on a page, by the teacher's word or else by the reading of a crop.
    pub fn mark_written(&self, slot: usize, text: &str, doubt: Option<&Doubt>, crop: Option<Arc<Crop>>) -> Marked<'r> {
        let mut marked = self.mark(slot, Entry::BLANK, text, doubt);
        if text.is_empty() && doubt.is_none() {
            marked.mark = Mark::new(Verdict::Blank.into(), Rational::ZERO);
        }
        Marked { personal: true, crop, ..marked }
    }

    /// The reading was made without the key, which may raise a doubt of it, but never settles one.
    pub fn mark_crop(
        &self,
        slot: usize,
        text: &str,
        doubt: Option<&Doubt>,
        crop: &Arc<Crop>,
        decimal: Decimal,
    ) -> Marked<'r> {
        let mut marked = self.mark_written(slot, text, doubt, Some(crop.clone()));
        let is_right =
            |other: &String| self.mark(slot, Entry::BLANK, &decimal.text(other), None).mark.verdict == Verdict::Correct;
        if matches!(marked.mark.verdict, Verdict::Wrong | Verdict::Form) {
            if crop.reading.others.iter().any(is_right) {
                marked.mark = Mark::review(Doubt::MayBeRight);
            } else if crop.reading.has_margin_note {
                marked.mark = Mark::review(Doubt::MayBeCorrected);
            }
        }
        Marked { is_guess: matches!(marked.mark.reason, Reason::Doubt(_)), ..marked }
    }

    /// The key, as it would be typed.
    pub fn key(&self, slot: usize) -> String {
        let Ok(posed) = &self.posed[slot] else { return String::new() };
        let key = &posed.solved.keys[posed.part];
        let typed = if posed.part().is_manual() {
            key.rubric.as_ref().map(|rubric| rubric.plain()).unwrap_or_default()
        } else {
            key.chosen().map_or_else(|| key.typed(), |text| text.plain())
        };
        match posed.options.as_ref().and_then(|options| options.right) {
            Some(right) => format!("({}) {typed}", answer::letter(right)),
            None => typed,
        }
    }

    pub fn follows(&self, slot: usize) -> bool {
        self.posed[slot].as_ref().is_ok_and(|posed| posed.part().follow.is_some())
    }

    /// The mark for a wrong answer that is right given the student's other answers on the paper.
    pub fn follow_through(&self, slot: usize, wrong: &Marked, others: &[&Marked]) -> Option<Mark> {
        let Posed { problem, solved, part, options } = self.posed[slot].as_ref().ok()?;
        let beside = others.iter().filter(|other| other.slot.label.number() == wrong.slot.label.number());
        let slip = |earlier: &Part| {
            let answered = beside.clone().find(|other| other.slot.asked.part == earlier.name);
            answered.filter(|other| other.mark.verdict == Verdict::Wrong)?.mark.value.clone()
        };
        let given = match options {
            Some(_) => solved.keys[*part].with_value(wrong.mark.value.clone()?).typed(),
            None => wrong.given.clone(),
        };
        follow_through(problem, &solved.params, &solved.keys, *part, slip, &given)
    }
}

fn given_points(text: &str, worth: &Rational) -> Mark {
    let points = match text {
        "✓" | "✔" => Some(worth.clone()),
        "✗" | "x" | "X" => Some(Rational::ZERO),
        _ => read_points(text),
    };
    match points.filter(|points| !points.is_negative() && points <= worth) {
        Some(points) => Mark::new(Judgement::right_if(points == *worth), points.divide(worth).unwrap_or(Rational::ONE)),
        None => Mark::review(Reason::NotPoints(worth.clone())),
    }
}
