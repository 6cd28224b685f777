//! Knows the files that Setwright writes, so that none is taken for answers. The grid
//! `answers.csv` and the key `key.csv` are not among them.

use super::labels::PacketLabels;
use crate::base::diagnostic::{Diagnostic, Source, error};
use crate::base::table::{Row, heading};

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    Record,
    Ledger,
    Pages,
    Scores,
    Marks,
    Ranking,
    Decisions,
    Gradebook,
    Progress,
}

/// The headings that each has, whatever else a spreadsheet has done to it.
const TABLES: [(Output, &[&str]); 5] = [
    (Output::Ranking, &["place", "team", "score", "tie break"]),
    (Output::Scores, &["student", "id", "version", "score", "out of"]),
    (Output::Marks, &["student", "question", "given", "verdict", "reason"]),
    (Output::Decisions, &["decision", "question", "version", "answer"]),
    (Output::Progress, &["student", "score", "out of", "percent", "to review"]),
];
/// Earlier releases wrote the second.
const RANKINGS: [&[&str]; 2] = [&["rank", "student", "team", "score"], &["rank", "student", "id", "score"]];
const CANVAS: [&str; 5] = ["student", "id", "sis user id", "sis login id", "section"];

impl Output {
    /// `title` is the packet's.
    pub fn of_text(source: &Source, title: &str) -> Option<Self> {
        let is_markdown = source.text.starts_with(&format!("# {title}")) && source.text.contains("\n### ");
        if is_markdown || source.text.starts_with("\\documentclass") {
            return Some(Self::Pages);
        }
        let fields = source.text.trim_start().strip_prefix('{')?.trim_start();
        if source.name.to_lowercase().ends_with(".jsonl") && source.name.contains("ledger") {
            return Some(Self::Ledger);
        }
        let is_record = fields.starts_with("\"format\"") && fields.contains("\"versions\"");
        is_record.then_some(Self::Record)
    }

    pub fn of_headings(row: &Row, labels: &PacketLabels) -> Option<Self> {
        let headings: Vec<String> = row.filled().map(heading).collect();
        let headings: Vec<&str> = headings.iter().map(String::as_str).collect();
        if let Some((output, _)) = TABLES.iter().find(|(_, own)| own.iter().all(|name| headings.contains(name))) {
            return Some(*output);
        }
        // A gradebook's scores are headed by its packet's title.
        let is_title = |name: &str| name.starts_with(&heading(&labels.record.title)) || labels.heading(name).is_none();
        match headings[..] {
            _ if RANKINGS.contains(&&headings[..]) => Some(Self::Ranking),
            [ref who @ .., title] if who == CANVAS && is_title(title) => Some(Self::Gradebook),
            ["email address" | "id number" | "username", ref titles @ .., "feedback"]
                if (1..=2).contains(&titles.len()) && titles.iter().all(|title| is_title(title)) =>
            {
                Some(Self::Gradebook)
            }
            _ => None,
        }
    }

    /// Whether a teacher may give it as a table of points.
    pub fn holds_points(self) -> bool {
        matches!(self, Self::Scores | Self::Gradebook)
    }

    pub fn refusal(self, file: &str) -> Diagnostic {
        let what = match self {
            Self::Record => "a packet's record",
            Self::Ledger => "a packet's ledger",
            Self::Pages => "a document to print",
            Self::Scores => "a table of scores",
            Self::Marks => "a list of marks",
            Self::Ranking => "a ranking",
            Self::Decisions => "a list of decisions",
            Self::Gradebook => "a gradebook",
            Self::Progress => "a table of progress",
        };
        error!("{file} is {what}, not a file of answers")
            .hint("give what the students handed in, or the filled-in grid")
    }
}
