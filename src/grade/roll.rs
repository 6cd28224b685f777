//! Finds a packet's students by what they are, or once were, known by.

use std::ops::Range;

use hashbrown::HashMap;

use crate::base::diagnostic::closest;
use crate::ledger::{Event, Facts, Ledger};
use crate::packet::{Record, id_key, name_key};

/// Among more students or versions than this, no near one is looked for.
const SEARCHED: usize = 5_000;

/// Something that may point at a student.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Clue {
    Name(String),
    Id(String),
    Email(String),
    Code(String),
}

impl Clue {
    pub fn name(name: &str) -> Self {
        Self::Name(name_key(name))
    }

    pub fn id(id: &str) -> Self {
        Self::Id(id_key(id))
    }

    pub fn email(email: &str) -> Self {
        Self::Email(email.to_lowercase())
    }

    pub fn code(code: &str) -> Self {
        Self::Code(code.to_uppercase())
    }
}

/// The state of the roll to look in.
#[derive(Clone, Copy)]
pub enum Era {
    /// As it was at a step, when it had so many students.
    At { step: usize, students: usize },
    /// With everyone who was ever on it, under all of their names.
    Ever,
}

/// A student that a clue points at, and the steps during which it does.
struct Holder {
    student: usize,
    steps: Range<usize>,
}

pub struct Roll<'r> {
    pub record: &'r Record,
    versions: HashMap<&'r str, usize>,
    holders: HashMap<Clue, Vec<Holder>>,
}

impl<'r> Roll<'r> {
    pub fn new(record: &'r Record, ledger: &Ledger) -> Self {
        let versions = record.versions.iter().map(|version| version.code.as_str()).zip(0..).collect();
        let mut roll = Self { record, versions, holders: HashMap::new() };
        let mut last_renamed = HashMap::new();
        for (step, event) in ledger.events() {
            if let Event::Renamed { student, was } = event
                && *student < record.students.len()
            {
                let since = last_renamed.insert(*student, step).unwrap_or(0);
                roll.add_facts(*student, was, since..step);
            }
        }
        for (student, facts) in Facts::of_all(&record.students).enumerate() {
            let since = last_renamed.get(&student).copied().unwrap_or(0);
            roll.add_facts(student, &facts, since..usize::MAX);
            for name in &record.students[student].former_names {
                roll.add(Clue::name(name), student, 0..0);
            }
            for code in record.students[student].codes() {
                roll.add(Clue::code(code), student, 0..usize::MAX);
            }
        }
        roll
    }

    fn add_facts(&mut self, student: usize, facts: &Facts, steps: Range<usize>) {
        let ids = facts.ids.iter().map(|id| Clue::id(id));
        for clue in ids.chain([Clue::name(&facts.name)]).chain(facts.email.as_deref().map(Clue::email)) {
            self.add(clue, student, steps.clone());
        }
    }

    fn add(&mut self, clue: Clue, student: usize, steps: Range<usize>) {
        self.holders.entry(clue).or_insert_with(|| Vec::with_capacity(1)).push(Holder { student, steps });
    }

    /// The index of the version with a code.
    pub fn version(&self, code: &str) -> Option<usize> {
        self.versions.get(code).copied()
    }

    /// The students that a clue points at, in order.
    pub fn find(&self, clue: &Clue, era: Era) -> Vec<usize> {
        let is_held = |holder: &&Holder| match era {
            Era::At { step, students } => holder.student < students && holder.steps.contains(&step),
            Era::Ever => true,
        };
        let holders = self.holders.get(clue).into_iter().flatten();
        let mut students: Vec<usize> = holders.filter(is_held).map(|holder| holder.student).collect();
        students.sort_unstable();
        students.dedup();
        students
    }

    /// The students that some text in place of a name points at. It may be an id, an address or a code.
    pub fn find_named(&self, text: &str, era: Era) -> Vec<usize> {
        let mut found =
            [Clue::name, Clue::id, Clue::email, Clue::code].into_iter().map(|clue| self.find(&clue(text), era));
        found.find(|students| !students.is_empty()).unwrap_or_default()
    }

    /// The names on the roll that a name may be a slip or a part of.
    pub fn near_names(&self, name: &str) -> Vec<String> {
        if self.record.students.len() > SEARCHED {
            return Vec::new();
        }
        let key = name_key(name);
        let names = self.record.students.iter().map(|student| &student.name);
        names.filter(|known| is_near(&name_key(known), &key)).take(4).cloned().collect()
    }

    pub fn near_code(&self, code: &str) -> Option<String> {
        closest(code, self.record.versions.iter().take(SEARCHED).map(|version| &version.code)).cloned()
    }
}

/// Whether one name's key may be a slip or a part of another's.
pub fn is_near(known: &str, key: &str) -> bool {
    let has_all =
        |longer: &str, shorter: &str| shorter.split(' ').all(|word| longer.split(' ').any(|own| own.starts_with(word)));
    has_all(known, key) || has_all(key, known) || closest(key, [known]).is_some()
}
