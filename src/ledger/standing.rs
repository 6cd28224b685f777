//! The decisions and the notes that stand.

use hashbrown::HashMap;
use indexmap::IndexMap;

use super::decision::{Decision, Target};
use super::event::Event;
use super::history::Ledger;

#[derive(Clone)]
pub struct Standing {
    pub number: usize,
    /// When it was made.
    pub step: usize,
    pub decision: Decision,
}

impl Ledger {
    /// A later one overrules an earlier one.
    pub fn decisions(&self) -> Vec<Standing> {
        let mut all: IndexMap<usize, Option<Standing>> = IndexMap::new();
        for (step, event) in self.events() {
            match event {
                Event::Decided { number, decision } => {
                    all.insert(*number, Some(Standing { number: *number, step, decision: decision.clone() }));
                }
                Event::Reworded { number, note } => {
                    if let Some(Some(standing)) = all.get_mut(number) {
                        standing.decision.note.clone_from(note);
                    }
                }
                Event::Retracted { number } => {
                    all.insert(*number, None);
                }
                Event::Reordered(numbers) => {
                    let places: HashMap<usize, usize> = numbers.iter().copied().zip(0..).collect();
                    all.sort_by_key(|number, _| places.get(number).copied());
                }
                _ => {}
            }
        }
        all.into_values().flatten().collect()
    }

    /// The notes with no decision, by the [`Target::key`] of what they are about.
    pub fn remarks(&self) -> IndexMap<Target, (Target, String)> {
        let mut all = IndexMap::new();
        for (_, event) in self.events() {
            match event {
                Event::Noted { target, note } if note.is_empty() => _ = all.shift_remove(&target.key()),
                Event::Noted { target, note } => _ = all.insert(target.key(), (target.clone(), note.clone())),
                Event::Decided { decision, .. } if !all.is_empty() => _ = all.shift_remove(&decision.target.key()),
                _ => {}
            }
        }
        all
    }
}
