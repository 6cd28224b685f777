//! Keeps `decisions.csv` in step with the ledger, with the teacher's own columns and rows.

use std::collections::VecDeque;

use hashbrown::HashMap;

use crate::base::table::{self, Input, Row};
use crate::intake::{DECISION_HEADINGS, DecisionRow, DecisionTable, decision_cells};
use crate::ledger::{Decision, Standing};

/// Where the note is among [`DECISION_HEADINGS`].
const NOTE: usize = 5;

/// The file as it was found.
#[derive(Default)]
pub struct DecisionList {
    found: Option<(DecisionTable, u8)>,
}

fn cells(row: &Row) -> Vec<String> {
    row.cells().map(String::from).collect()
}

/// Whether a table has just these decisions, in this order.
pub fn lists<'d>(table: &DecisionTable, mut decisions: impl Iterator<Item = &'d Decision>) -> bool {
    let mut listed = table.rows.iter().filter_map(DecisionRow::decision);
    decisions.all(|decision| listed.next().is_some_and(|own| own.reads_as(decision))) && listed.next().is_none()
}

impl DecisionList {
    pub fn new(input: &Input, table: DecisionTable) -> Self {
        Self { found: Some((table, table::separator(&input.source.text))) }
    }

    /// The text that lists these decisions, unless the file does already.
    pub fn rewritten(&self, standing: &[Standing]) -> Option<String> {
        let decisions = standing.iter().map(|standing| &standing.decision);
        let Some((table, separator)) = &self.found else {
            let rows = decisions.map(|decision| decision_cells(decision).to_vec());
            return Some(table::write([DECISION_HEADINGS.map(String::from).to_vec()].into_iter().chain(rows)));
        };
        if lists(table, decisions.clone()) {
            return None;
        }
        Some(table::marked(table::write_rows(rows(table, decisions), *separator)))
    }
}

fn rows<'d>(table: &DecisionTable, decisions: impl Iterator<Item = &'d Decision>) -> Vec<Vec<String>> {
    let mut rows = Vec::from_iter(table.top.iter().map(cells));
    let mut headings = rows.pop().unwrap_or_default();
    let widest = table.rows.iter().map(|row| row.row.width()).max().unwrap_or(0);
    headings.resize(widest.max(headings.len()), String::new());
    let mut columns = Vec::new();
    for (name, column) in DECISION_HEADINGS.into_iter().zip(table.columns) {
        columns.push(column.unwrap_or(headings.len()));
        if column.is_none() {
            headings.push(name.into());
        }
    }
    let width = headings.len();
    rows.push(headings);

    let mut typed: HashMap<_, VecDeque<&Row>> = HashMap::new();
    for row in &table.rows {
        match row.decision() {
            Some(decision) => typed.entry(decision.key()).or_default().push_back(&row.row),
            None => rows.push(cells(&row.row)),
        }
    }
    for decision in decisions {
        let own = typed.get_mut(&decision.key()).and_then(VecDeque::pop_front);
        let mut row = own.map(cells).unwrap_or_default();
        row.resize(width, String::new());
        if own.is_none() {
            columns.iter().zip(decision_cells(decision)).for_each(|(column, cell)| row[*column] = cell);
        }
        row[columns[NOTE]].clone_from(&decision.note);
        rows.push(row);
    }
    rows
}
