//! Writes the one sheet that holds every student's catch-up questions.

use std::collections::BTreeSet;
use std::sync::Arc;

use hashbrown::HashMap;
use indexmap::IndexMap;

use super::origin::{AskedQuestion, AskedSheet};
use super::plan::{Borrowed, CatchUpPlan};
use crate::base::diagnostic::{Result, Source, error};
use crate::base::yaml::{self, FromYaml, Node, Scalar};
use crate::language::Language;
use crate::packet::record::ProblemRecord;
use crate::packet::sheet::{Files, Picking, Sheet};
use crate::problem::bank::Card;

pub struct Composed {
    pub sheet: Sheet,
    /// For each of its questions.
    pub uses: Vec<Use>,
}

/// One question of the sheet, and whom it is for.
pub struct Use {
    /// The problem's id in the packet that it is from.
    pub original_id: String,
    /// Indexes into the plans.
    pub seats: Vec<usize>,
    /// Its students have an earlier draw of it on this sheet.
    pub is_repeat: bool,
    entry: Node,
}

/// What questions stand under.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Head {
    heading: String,
    instructions: String,
    columns: String,
}

/// The problems that the sheet names, by their ids on it.
#[derive(Default)]
struct Borrowings(IndexMap<String, ProblemRecord>);

pub fn compose(origins: &[&AskedSheet], plans: &[CatchUpPlan], seed: u64) -> Result<Composed> {
    let entries = origins.iter().map(|origin| origin.entries()).collect::<Result<Vec<_>>>()?;
    let mut borrowings = Borrowings::default();
    // Within a section: by an entry's text, and by how many of it the student has already.
    let mut sections: IndexMap<Head, IndexMap<(String, usize), Use>> = IndexMap::new();
    for (seat, plan) in plans.iter().enumerate() {
        let mut counts: HashMap<(Head, String), usize> = HashMap::new();
        for borrowed in &plan.questions {
            let lost = || error!("the sheet in packet.json has lost question {}", borrowed.question + 1);
            let source = entries[borrowed.packet].get(borrowed.question).ok_or_else(lost)?;
            let id = borrowings.add(&source.problem, origins[borrowed.packet].problem(&source.problem)?)?;
            let entry = source.settings.with_text("use", &id);
            let head = head(borrowed, source);
            let count = counts.entry((head.clone(), entry.to_text())).or_default();
            let key = (entry.to_text(), *count);
            let new = Use { original_id: source.problem.clone(), seats: Vec::new(), is_repeat: *count > 0, entry };
            sections.entry(head).or_default().entry(key).or_insert(new).seats.push(seat);
            *count += 1;
        }
    }
    let sections: Vec<(Head, Vec<Use>)> = sections.into_iter().map(|(head, uses)| (head, in_order(uses))).collect();
    let lenders: BTreeSet<usize> = plans.iter().flat_map(|plan| &plan.questions).map(|own| own.packet).collect();
    let lenders: Vec<&AskedSheet> = lenders.into_iter().map(|packet| origins[packet]).collect();
    let source = Source::new("the catch-up sheet", &sheet_node(&lenders, &sections)?.to_text());
    let sheet = Sheet::load(&source, "", &borrowings, Picking { seed: Some(seed), ..Picking::default() })?;
    Ok(Composed { sheet, uses: sections.into_iter().flat_map(|(_, uses)| uses).collect() })
}

/// Draws of one entry stand together, since they may share an instruction.
fn in_order(uses: IndexMap<(String, usize), Use>) -> Vec<Use> {
    let mut by_entry: IndexMap<String, Vec<Use>> = IndexMap::new();
    for ((entry, _), own) in uses {
        by_entry.entry(entry).or_default().push(own);
    }
    by_entry.into_values().flatten().collect()
}

fn head(borrowed: &Borrowed, entry: &AskedQuestion) -> Head {
    let heading = if entry.heading.is_empty() {
        borrowed.heading.clone()
    } else if entry.heading.to_lowercase().contains(&borrowed.heading.to_lowercase()) {
        entry.heading.clone()
    } else {
        format!("{}: {}", borrowed.heading, entry.heading)
    };
    Head { heading, instructions: entry.instructions.clone(), columns: entry.columns.clone() }
}

/// It looks like the last packet that it borrows from. If any of them demands simplest form, so does
/// this, or a question might accept its own unreduced fraction; and it says so.
fn sheet_node(lenders: &[&AskedSheet], sections: &[(Head, Vec<Use>)]) -> Result<Node> {
    let last = lenders.last().ok_or_else(|| error!("there is no packet to catch up on"))?.sheet()?;
    let place = last.place();
    let empty = Node::Map(Vec::new(), place.clone());
    let mut sheet = empty.clone();
    let language = last.get("language").map(Language::from_yaml).transpose()?.unwrap_or_default();
    for key in ["paper", "large_print", "hints", "scan", "decimal", "language", "single_sided"] {
        if let Some(value) = last.get(key) {
            sheet = sheet.with(key, value.clone());
        }
    }
    let shared = shared_instructions(sections);
    let mut instructions = shared.to_owned();
    if lenders.iter().any(|origin| origin.conventions.simplest_form) {
        sheet = sheet.with_text("simplest_form", "true");
        instructions = format!("{shared}\n\n{}", language.word("give_simplest_form"));
    }
    if !instructions.is_empty() {
        sheet = sheet.with_text("instructions", instructions.trim());
    }
    let section = |(head, uses): &(Head, Vec<Use>)| {
        let mut section = empty.with_text("section", &head.heading);
        if head.instructions != shared {
            section = section.with_text("instructions", &head.instructions);
        }
        if !head.columns.is_empty() {
            section = section.with_text("columns", &head.columns);
        }
        section.with("problems", Node::List(uses.iter().map(|own| own.entry.clone()).collect(), place.clone()))
    };
    Ok(sheet.with("problems", Node::List(sections.iter().map(section).collect(), place.clone())))
}

/// Instructions that every section has are printed once.
fn shared_instructions(sections: &[(Head, Vec<Use>)]) -> &str {
    let mut all = sections.iter().map(|(head, _)| head.instructions.as_str());
    let first = all.next().unwrap_or_default();
    if all.all(|other| other == first) { first } else { "" }
}

impl Borrowings {
    /// Returns the problem's id on the sheet. Two packets may each have a problem of their own
    /// under one id, and then the second gets a number after it.
    fn add(&mut self, id: &str, problem: &ProblemRecord) -> Result<String> {
        let mut own_id = id.to_owned();
        let mut own = problem.clone();
        let mut number = 1;
        while self.0.get(&own_id).is_some_and(|other| *other != own) {
            number += 1;
            own_id = format!("{id}-{number}");
            own.text = renamed(id, &problem.text, &own_id)?;
        }
        self.0.insert(own_id.clone(), own);
        Ok(own_id)
    }

    fn get(&self, id: &str) -> Result<&ProblemRecord> {
        self.0.get(id).ok_or_else(|| error!("packet.json has lost the problem `{id}`"))
    }
}

fn source(id: &str, text: &str) -> Arc<Source> {
    Source::new(format!("`{id}` in packet.json"), text)
}

fn renamed(id: &str, text: &str, new_id: &str) -> Result<String> {
    let mut problem = yaml::load(&source(id, text))?.with_text("id", new_id);
    // Such a problem counts under its id, and must go on counting there.
    if ["title", "skills", "topics"].iter().all(|key| problem.get(key).is_none()) {
        problem = problem.with_text("topics", id);
    }
    Ok(problem.to_text())
}

impl Files for Borrowings {
    fn problem(&self, name: &Scalar, _: &[Scalar]) -> Result<Arc<Source>> {
        Ok(source(&name.text, &self.get(&name.text)?.text))
    }

    fn picture(&self, problem: &str, name: &Scalar) -> Result<Vec<u8>> {
        let picture = self.get(problem)?.picture(&name.text);
        picture.ok_or_else(|| error!("packet.json has lost `{}`", name.text))
    }

    fn cards(&self, _: &[Scalar]) -> Result<Vec<Card>> {
        Ok(Vec::new())
    }
}
