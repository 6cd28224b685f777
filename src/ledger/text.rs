//! `ledger.jsonl`: a line with the format, then a line for each step.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::history::Ledger;
use crate::base::diagnostic::{Result, Source, error, other_format};
use crate::base::digest::stamp;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: u64,
}

impl Ledger {
    pub fn read(source: &Arc<Source>) -> Result<Self> {
        let damaged = |line: usize, why: serde_json::Error| {
            error!("{} is damaged: {}", source.name, why.to_string().split(" at line").next().unwrap_or_default())
                .at(&source.line(line))
                .hint("restore it from a copy")
                .terminal_hint("or add `--fresh`, and name every answer file again; the decisions stay")
        };
        let mut lines = source.text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
        let (first, line) = lines.next().unwrap_or(("", 1));
        let Header { format } = serde_json::from_str(first).map_err(|why| damaged(line, why))?;
        if format != FORMAT {
            return Err(other_format(&source.name, format, FORMAT));
        }
        let steps = lines.map(|(text, line)| serde_json::from_str(text).map_err(|why| damaged(line, why)));
        Ok(Self { steps: steps.collect::<Result<_>>()? })
    }

    /// Stands for the steps that the teacher has taken, whatever students have handed in meanwhile.
    pub fn stamp(&self) -> String {
        let own = Vec::from_iter(self.steps.iter().filter(|step| !matches!(step[..], [Event::HandedIn(_), ..])));
        stamp(serde_json::to_vec(&own).unwrap_or_default())
    }

    pub fn to_text(&self) -> String {
        let header = serde_json::to_string(&Header { format: FORMAT });
        let lines = std::iter::once(header).chain(self.steps.iter().map(serde_json::to_string));
        lines.map(|line| line.unwrap_or_default() + "\n").collect()
    }
}
