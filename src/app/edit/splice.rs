//! Changes one value in a YAML file and keeps the rest as it was typed, comments included.

use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::emit::{self, indented, tree};
use crate::app::path_step::PathStep;
use crate::base::diagnostic::{Result, error};

#[derive(Deserialize, TS)]
pub struct Edit {
    /// Keys and indexes, from the top of the file.
    path: Vec<PathStep>,
    #[serde(flatten)]
    change: Change,
}

#[derive(Deserialize, TS)]
#[serde(tag = "action", rename_all = "lowercase")]
#[ts(rename = "ValueChange")]
enum Change {
    Set {
        #[ts(type = "any")]
        value: Value,
        /// The key that a new one is to stand before.
        #[ts(optional)]
        before: Option<String>,
    },
    Insert {
        #[ts(type = "any")]
        value: Value,
    },
    Remove,
    Rename {
        to: String,
    },
    Swap {
        with: usize,
    },
}

/// One item or entry, and the comments and blank lines above it.
#[derive(Default)]
struct Block {
    above: Vec<String>,
    lines: Vec<String>,
}

/// Every result is read back. Where only lines cannot make the change, as among YAML's aliases,
/// the file is written afresh under its comments.
pub fn edited(name: &str, text: &str, edit: &Edit) -> Result<String> {
    let old = tree(name, text)?;
    let lines = emit::split(text);
    let mut new = old.clone();
    let unfit =
        || error!("the file is written in a way that this control cannot change").hint("make it in the YAML instead");
    apply(&mut new, &edit.path, &edit.change).ok_or_else(unfit)?;
    if new == old {
        return Ok(text.into());
    }
    let ways = spliced(&lines, &old, &new, &edit.path, &edit.change).into_iter().chain([afresh(&lines, &old, &new)]);
    let mut texts = ways.map(|lines| lines.join("\n") + "\n");
    texts.find(|text| tree(name, text).is_ok_and(|read| read == new)).ok_or_else(unfit)
}

/// With one key at its top set.
pub fn with_value(name: &str, text: &str, key: &str, value: &str) -> Result<String> {
    let change = Change::Set { value: value.into(), before: None };
    edited(name, text, &Edit { path: vec![PathStep::Key(key.into())], change })
}

fn apply(value: &mut Value, path: &[PathStep], change: &Change) -> Option<()> {
    match (value, path, change) {
        (Value::Object(map), [PathStep::Key(key)], Change::Set { value, before }) => {
            // A sheet reads best with its settings before its problems.
            let next = before.as_deref().unwrap_or("problems");
            let at = map.keys().position(|own| own == key).or(map.keys().position(|own| own == next));
            map.shift_insert(at.unwrap_or(map.len()), key.clone(), value.clone());
        }
        (Value::Object(map), [PathStep::Key(key)], Change::Remove) => drop(map.shift_remove(key)),
        (Value::Object(map), [PathStep::Key(key)], Change::Rename { to }) if !map.contains_key(to) => {
            let at = map.keys().position(|own| own == key)?;
            let value = map.shift_remove(key)?;
            map.shift_insert(at, to.clone(), value);
        }
        (Value::Array(items), [PathStep::Index(at)], change) => match change {
            Change::Set { value, .. } => *items.get_mut(*at)? = value.clone(),
            Change::Insert { value } if *at <= items.len() => items.insert(*at, value.clone()),
            Change::Remove if *at < items.len() => drop(items.remove(*at)),
            Change::Swap { with } if *at.max(with) < items.len() => items.swap(*at, *with),
            _ => return None,
        },
        (Value::Object(map), [PathStep::Key(key), rest @ ..], _) => apply(map.get_mut(key)?, rest, change)?,
        (Value::Array(items), [PathStep::Index(at), rest @ ..], _) => apply(items.get_mut(*at)?, rest, change)?,
        _ => return None,
    }
    Some(())
}

fn holds(value: &Value, text: &str) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|item| holds(item, text)),
        Value::Object(map) => map.values().any(|value| holds(value, text)),
        other => other.as_str().is_some_and(|own| own.contains(text)),
    }
}

/// The comments among the lines of a value. A `#` in one of its texts starts none.
fn comments(lines: &[String], value: &Value) -> Vec<String> {
    let of = |line: &String| {
        let starts = line.match_indices('#').filter(|(at, _)| *at == 0 || line[..*at].ends_with([' ', '\t']));
        let is_text = |rest: &str| holds(value, rest.split(['\'', '"', '\\']).next().unwrap_or(rest).trim_end());
        starts.map(|(at, _)| &line[at..]).find(|rest| line.starts_with('#') || !is_text(rest)).map(String::from)
    };
    lines.iter().filter_map(of).collect()
}

fn afresh(lines: &[String], old: &Value, new: &Value) -> Vec<String> {
    [comments(lines, old), emit::lines(new)].concat()
}

/// A block for each item or entry, then one for what follows them; `None` unless in block style.
fn blocks(lines: &[String], value: &Value) -> Option<Vec<Block>> {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|map| map.len()))?;
    let mut blocks = Vec::<Block>::new();
    let mut waiting = Vec::new();
    for line in lines {
        let is_item = line == "-" || line.starts_with("- ");
        if line.trim().is_empty() || line.starts_with('#') || line == "---" {
            waiting.push(line.clone());
        } else if !line.starts_with([' ', '{', '[']) && is_item == value.is_array() {
            blocks.push(Block { above: std::mem::take(&mut waiting), lines: vec![line.clone()] });
        } else {
            blocks.last_mut()?.lines.extend(waiting.drain(..).chain([line.clone()]));
        }
    }
    blocks.push(Block { above: waiting, lines: Vec::new() });
    Some(blocks).filter(|blocks| blocks.len() == count + 1)
}

/// Lines without the indentation of their first value, and how deep that was.
fn dedented(lines: &[String]) -> (Vec<String>, usize) {
    let depth = |line: &String| line.len() - line.trim_start_matches(' ').len();
    let first = lines.iter().find(|line| !line.trim().is_empty() && !line.trim().starts_with('#')).map_or(0, depth);
    (lines.iter().map(|line| line[depth(line).min(first)..].to_owned()).collect(), first)
}

fn spliced(lines: &[String], old: &Value, new: &Value, path: &[PathStep], change: &Change) -> Option<Vec<String>> {
    let is_emptied = new.as_array().is_some_and(Vec::is_empty) || new.as_object().is_some_and(|map| map.is_empty());
    let mut blocks = match blocks(lines, old) {
        Some(blocks) if !is_emptied => blocks,
        _ => return Some(afresh(lines, old, new)),
    };
    let position = |map: &Value, key: &str| map.as_object()?.keys().position(|own| own == key);
    let block = |lines| Block { above: Vec::new(), lines };
    match (path.split_first()?, change) {
        ((PathStep::Index(at), []), Change::Insert { value }) => {
            blocks.insert(*at, block(emit::item(&emit::lines(value), value)))
        }
        ((PathStep::Index(at), []), Change::Swap { with }) => blocks.swap(*at, *with),
        ((PathStep::Index(at), []), Change::Remove) => blocks[*at].lines.clear(),
        ((PathStep::Index(at), rest), _) => {
            let mut own = blocks[*at].lines.clone();
            own[0].replace_range(..1, " ");
            let (own, _) = dedented(&own);
            let own = match rest {
                [] => afresh(&own, &old[at], &new[at]),
                _ => spliced(&own, &old[at], &new[at], rest, change)?,
            };
            blocks[*at].lines = emit::item(&own, &new[at]);
        }
        ((PathStep::Key(key), []), Change::Rename { to }) => {
            let first = &mut blocks[position(old, key)?].lines[0];
            *first = first.replacen(key, to, 1);
        }
        ((PathStep::Key(key), rest), _) => match position(old, key) {
            Some(at) => blocks[at].lines = entry(&blocks[at].lines, key, [&old[key], &new[key]], rest, change)?,
            None => blocks.insert(position(new, key)?, block(emit::entry(key, &new[key]))),
        },
    }
    Some(blocks.into_iter().flat_map(|block| [block.above, block.lines].concat()).collect())
}

fn entry(
    lines: &[String],
    key: &str,
    [old, new]: [&Value; 2],
    rest: &[PathStep],
    change: &Change,
) -> Option<Vec<String>> {
    let after_key = lines[0].split_once(':').map_or("", |(_, after)| after.trim());
    if rest.is_empty() || !(after_key.is_empty() || after_key.starts_with('#')) {
        let written = if new.is_null() { Vec::new() } else { emit::entry(key, new) };
        return Some([comments(lines, old), written].concat());
    }
    let (own, depth) = dedented(&lines[1..]);
    let own = spliced(&own, old, new, rest, change)?;
    Some(lines[..1].iter().cloned().chain(indented(&own, depth.max(2))).collect())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::{edited, tree};
    use crate::problem::bank::Shelf;

    const SHEET: &str = "# For Friday.\ntitle: Quiz # working title\n\nproblems:\n  # An easy start.\n  - one\n  \
        - {use: two, count: 2} # twice\n  - section: Hard\n    problems:\n    - id: own\n      ask: |\n        \
        # Not a comment\n        What is $1.10$?\n      answer: 1.10\n# The end.\n";

    fn after(text: &str, edit: Value) -> String {
        edited("sheet.yaml", text, &serde_json::from_value(edit).unwrap()).unwrap()
    }

    #[test]
    fn only_the_lines_of_the_change_differ() {
        let set = |path: Value, value: &str| after(SHEET, json!({"action": "set", "path": path, "value": value}));
        assert_eq!(set(json!(["seed"]), "7"), SHEET.replace("title\n\n", "title\nseed: 7\n\n"));
        assert_eq!(
            set(json!(["title"]), "Test: one"),
            SHEET.replace("title: Quiz # working title", "# working title\ntitle: 'Test: one'")
        );
        assert_eq!(
            set(json!(["problems", 1, "count"]), "3"),
            SHEET.replace("- {use: two, count: 2} # twice", "# twice\n  - use: two\n    count: 3")
        );
        let nested = set(json!(["problems", 2, "problems", 0, "points"]), "2");
        assert!(nested.contains("answer: 1.10\n        points: 2\n# The end."), "{nested}");
    }

    #[test]
    fn a_comment_moves_with_its_entry() {
        let swapped = after(SHEET, json!({"action": "swap", "path": ["problems", 0], "with": 1}));
        assert!(swapped.contains("  - {use: two, count: 2} # twice\n  # An easy start.\n  - one\n"), "{swapped}");
    }

    #[test]
    fn a_change_to_an_anchored_entry_leaves_its_alias_alone() {
        let text = "# Twins.\nproblems:\n  - &twin {use: one, count: 2}\n  - *twin\n";
        let changed = after(text, json!({"action": "set", "path": ["problems", 0, "count"], "value": "5"}));
        assert_eq!(changed, "# Twins.\nproblems:\n  - use: one\n    count: 5\n  - use: one\n    count: 2\n");
    }

    #[test]
    fn any_text_reads_back() {
        for text in ["{{ a }} buys", "a # b", "it's", "two\nlines", "ends\n", " padded ", "\\frac{1}{2}: x", "", "- 1"]
        {
            let changed = after("id: a\n", json!({"action": "set", "path": ["ask"], "value": text}));
            assert_eq!(tree("", &changed).unwrap()["ask"], text);
        }
    }

    #[test]
    fn adding_to_a_built_in_sheet_and_taking_away_restores_its_bytes() {
        for text in Shelf::Sheets.names().into_iter().map(|name| Shelf::Sheets.get(name).unwrap().text.clone()) {
            let added = after(&text, json!({"action": "insert", "path": ["problems", 1], "value": {"use": "a"}}));
            assert_ne!(added, text);
            assert_eq!(after(&added, json!({"action": "remove", "path": ["problems", 1]})), text);
        }
    }
}
