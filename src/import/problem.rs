//! Puts a question together as a problem's file.

use serde_json::{Map, Value, json};

use super::keys;
use super::pictures::{are_numbered, figure};
use super::quiz::{Asking, Part, Question, paragraphs};
use super::text::marks::{GAP, GAP_IN_MATHS, PICTURE};
use super::text::starting_a_line;
use crate::base::diagnostic::{Result, error};

const MOST_PARTS: usize = 26;

pub struct Written {
    /// The keys of its file.
    pub tree: Value,
    /// The name and the bytes of the file that its figure names.
    pub picture: Option<(String, Vec<u8>)>,
    pub notes: Vec<String>,
}

fn part_name(index: usize) -> char {
    char::from(b'a' + (index % MOST_PARTS) as u8)
}

/// Where a text has the label `(a)` of a part: what stands before that, and what after.
fn at_label(text: &str, index: usize) -> Option<(&str, String)> {
    let letter = part_name(index);
    [format!("**({letter})** "), format!("({letter}) "), format!("{letter}) ")].iter().find_map(|label| {
        let (at, _) = text.match_indices(label).find(|(at, _)| *at == 0 || text[..*at].ends_with('\n'))?;
        Some((&text[..at], starting_a_line(&text[at + label.len()..])))
    })
}

/// Without spaces or line breaks at its ends.
fn trimmed(text: &str) -> String {
    let text = text.trim_start().trim_start_matches("\\\n").trim();
    let backslashes = text.len() - text.trim_end_matches('\\').len();
    text[..text.len() - backslashes % 2].trim_end().into()
}

/// With something in each gap, which is told the gap's index and whether that is in maths.
fn filled(text: &str, filling: impl Fn(usize, bool) -> String) -> String {
    let would_touch = |c: char| c.is_alphanumeric() || "$_".contains(c);
    let mut pieces = text.split([GAP, GAP_IN_MATHS]);
    let mut out = pieces.next().unwrap_or_default().to_owned();
    for (index, (gap, after)) in text.matches([GAP, GAP_IN_MATHS]).zip(pieces).enumerate() {
        if out.ends_with(would_touch) {
            out.push(' ');
        }
        out += &filling(index, gap.starts_with(GAP_IN_MATHS));
        if after.starts_with(would_touch) {
            out.push(' ');
        }
        out += after;
    }
    out
}

impl Question {
    /// From a text with a gap for each of its parts.
    pub(super) fn with_gaps(text: &str, mut parts: Vec<Part>) -> Result<Self> {
        if text.matches([GAP, GAP_IN_MATHS]).count() != parts.len() {
            return Err(error!("one of its gaps is hidden or out of place").hint("put each gap among the words"));
        }
        let pieces = Vec::from_iter(text.split(GAP));
        let ends_a_line = |after: &&str| after.starts_with("\n\n") || after.starts_with("\\\n") || after.is_empty();
        let stand_apart = !text.contains(GAP_IN_MATHS) && pieces[1..].iter().all(ends_a_line) && text.ends_with(GAP);
        let mut statement = String::new();
        if let [only] = &mut parts[..] {
            only.ask = trimmed(&filled(text.trim_end_matches(GAP), |_, _| "_____".into()));
        } else if stand_apart && pieces[..parts.len()].iter().all(|piece| !trimmed(piece).is_empty()) {
            let first = pieces[0].trim_end();
            let (earlier, last) = first.rsplit_once("\n\n").unwrap_or(("", first));
            let (shared, own) = at_label(first, 0).unwrap_or((earlier, last.into()));
            statement = trimmed(shared);
            parts[0].ask = trimmed(&own);
            for (index, part) in parts.iter_mut().enumerate().skip(1) {
                let (before, own) = at_label(pieces[index], index).unwrap_or(("", pieces[index].into()));
                part.ask = paragraphs([trimmed(before), trimmed(&own)]);
            }
        } else {
            statement = filled(text, |index, is_in_maths| {
                let dollar = if is_in_maths { "" } else { "$" };
                format!("{dollar}\\boxed{{\\text{{({})}}}}{dollar}", part_name(index))
            });
        }
        Ok(Self { statement, parts, ..Self::default() })
    }

    /// Whether a part is written out, so that a form could be asked of it.
    pub fn is_written(&self, part: usize) -> bool {
        matches!(self.parts[part].asking, Asking::Number | Asking::Typed)
    }

    /// `stem` is its file's name without the ending, and `source` says where it came from.
    pub fn written(&self, id: &str, stem: &str, source: &str) -> Result<Written> {
        let mut notes = self.notes.clone();
        notes.extend(self.numbers.note());
        let mut keys = Map::new();
        keys.extend([("format", "1"), ("id", id), ("source", source)].map(|(key, text)| (key.into(), text.into())));
        keys.insert("topics".into(), self.topics.clone().into());
        keys.extend(self.numbers.keys());
        keys.insert("statement".into(), self.statement.as_str().into());
        let mut picture = None;
        if let Some(figure) = figure(&self.pictures) {
            let name = format!("{stem}.{}", figure.ending);
            keys.insert("figure".into(), json!({"alt": figure.alt, "file": name, "width": figure.width}));
            picture = Some((name, figure.bytes));
        }
        let is_numbered = are_numbered(&self.pictures);
        if is_numbered {
            notes.push("its pictures are numbered and printed together, and the text names them".into());
        }
        self.add_parts(&mut keys, &mut notes)?;
        let notes = Vec::from_iter(indexmap::IndexSet::<String>::from_iter(notes));
        let mut tree = keys.into();
        name_pictures(&mut tree, is_numbered);
        Ok(Written { tree: without_empty_keys(tree), picture, notes })
    }

    fn add_parts(&self, keys: &mut Map<String, Value>, notes: &mut Vec<String>) -> Result<()> {
        match &self.parts[..] {
            [] => return Err(error!("it has nothing to answer").hint("give it an answer")),
            [only] => {
                keys.extend(keys::of(only, notes)?);
                let own = keys["solution"].as_str().unwrap_or_default();
                keys["solution"] = paragraphs([own, &self.solution]).into();
            }
            several if several.len() > MOST_PARTS => {
                return Err(error!("it has more than {MOST_PARTS} parts").hint("split it into several questions"));
            }
            several => {
                let mut parts = Map::new();
                for (index, part) in several.iter().enumerate() {
                    parts.insert(format!("part_{}", part_name(index)), keys::of(part, notes)?.into());
                }
                keys.insert("parts".into(), parts.into());
                keys.insert("solution".into(), self.solution.as_str().into());
            }
        }
        Ok(())
    }
}

/// With its pictures named, or not mentioned if there is only one.
fn with_pictures(text: &str, is_numbered: bool) -> String {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => piece.to_owned(),
        _ if is_numbered => format!("(picture {piece})"),
        _ => String::new(),
    };
    let mut pieces = text.split(PICTURE).enumerate().map(piece);
    let mut text = pieces.next().unwrap_or_default();
    for piece in pieces {
        let starts_a_line = (text.is_empty() || text.ends_with('\n')) && !piece.starts_with('\n');
        text += &if starts_a_line { starting_a_line(piece.trim_start_matches(' ')) } else { piece };
    }
    paragraphs(text.split("\n\n").map(trimmed))
}

fn name_pictures(value: &mut Value, is_numbered: bool) {
    match value {
        Value::String(text) if text.contains(PICTURE) => *text = with_pictures(text, is_numbered),
        Value::Array(items) => items.iter_mut().for_each(|item| name_pictures(item, is_numbered)),
        Value::Object(map) => map.values_mut().for_each(|inner| name_pictures(inner, is_numbered)),
        _ => {}
    }
}

/// Without the keys that have nothing under them. An empty option stays, to be refused.
pub fn without_empty_keys(value: Value) -> Value {
    let is_empty = |value: &Value| value.is_null() || [json!(""), json!([]), json!({})].contains(value);
    match value {
        Value::Array(items) => items.into_iter().map(without_empty_keys).collect(),
        Value::Object(map) => map
            .into_iter()
            .map(|(key, inner)| (key, without_empty_keys(inner)))
            .filter(|(_, inner)| !is_empty(inner))
            .collect(),
        other => other,
    }
}
