//! A packet that questions are borrowed from.

use indexmap::IndexMap;

use crate::base::diagnostic::{Result, Source, error};
use crate::base::yaml::{self, Node};
use crate::packet::record::{ProblemRecord, Record};
use crate::problem::Conventions;

/// The part of a record that says what was asked.
#[derive(PartialEq)]
pub struct AskedSheet {
    pub(super) seed: u64,
    pub(super) conventions: Conventions,
    sheet: String,
    problems: IndexMap<String, ProblemRecord>,
    /// For each of the record's instances.
    pub(super) draws: Vec<DrawName>,
}

/// Names a draw in any packet: its problem's id, and its params as literals.
pub(super) type DrawName = (String, IndexMap<String, String>);

/// A question as its sheet asks it.
#[derive(Clone)]
pub(super) struct AskedQuestion {
    pub problem: String,
    /// Its keys in the sheet, such as `parts` and `pool`.
    pub settings: Node,
    /// Of its section, which may be all that says what to do.
    pub heading: String,
    pub instructions: String,
    /// Of its section; empty where that gives none.
    pub columns: String,
}

impl AskedSheet {
    pub fn of(record: &Record) -> Self {
        Self {
            seed: record.seed,
            conventions: record.conventions,
            sheet: record.sheet.clone(),
            problems: record.problems.clone(),
            draws: record.instances.iter().map(|drawn| (drawn.problem.clone(), drawn.params.clone())).collect(),
        }
    }

    pub(super) fn sheet(&self) -> Result<Node> {
        yaml::load(&Source::new("the sheet in packet.json", &self.sheet))
    }

    pub(super) fn problem(&self, id: &str) -> Result<&ProblemRecord> {
        self.problems.get(id).ok_or_else(|| error!("packet.json has lost the problem `{id}`"))
    }

    /// One for each question, in the sheet's order.
    pub(super) fn entries(&self) -> Result<Vec<AskedQuestion>> {
        let sheet = self.sheet()?;
        // A contest's instructions are about sitting the contest.
        let instructions = if sheet.get("contest").is_some() { "" } else { text(&sheet, "instructions") };
        Ok(entries_of(&sheet, instructions))
    }
}

/// The keys of a section that hold for each of its entries that does not give its own.
const INHERITED: [&str; 3] = ["points", "space", "choices"];

/// Of a recorded sheet or one of its sections, in which every entry names its problem by id.
fn entries_of(owner: &Node, instructions: &str) -> Vec<AskedQuestion> {
    let Some(Node::List(nodes, _)) = owner.get("problems") else { return Vec::new() };
    let mut entries = Vec::new();
    for node in nodes {
        let node = inheriting(node, owner);
        if node.get("problems").is_some() {
            let own = text(&node, "instructions");
            entries.extend(entries_of(&node, if own.is_empty() { instructions } else { own }));
            continue;
        }
        let is_in_section = owner.get("section").is_some();
        let entry = AskedQuestion {
            problem: text(&node, "use").into(),
            settings: node.without(&["use", "count"]),
            heading: text(owner, "section").into(),
            instructions: instructions.into(),
            columns: if is_in_section { text(owner, "columns").into() } else { String::new() },
        };
        let count = text(&node, "count").parse::<u16>().unwrap_or(1);
        entries.extend(std::iter::repeat_n(entry, count.into()));
    }
    entries
}

fn inheriting(node: &Node, owner: &Node) -> Node {
    let mut whole = node.clone();
    for key in INHERITED {
        if let (None, Some(value)) = (node.get(key), owner.get(key)) {
            whole = whole.with(key, value.clone());
        }
    }
    whole
}

fn text<'a>(node: &'a Node, key: &str) -> &'a str {
    match node.get(key) {
        Some(Node::Scalar(scalar)) => &scalar.text,
        _ => "",
    }
}
