//! Writes a tree as the YAML that a person would write.

use serde_json::Value;

use crate::base::diagnostic::{Result, Source};
use crate::base::yaml::{self, Node};

/// A file's values, each as the text that was typed.
pub fn tree(name: &str, text: &str) -> Result<Value> {
    yaml::load(&Source::new(name, text)).map(|node| value(&node))
}

fn value(node: &Node) -> Value {
    match node {
        Node::Scalar(scalar) => scalar.text.as_str().into(),
        Node::List(items, _) => items.iter().map(value).collect(),
        Node::Map(entries, _) => entries.iter().map(|(key, node)| (key.text.clone(), value(node))).collect(),
    }
}

pub fn indented(lines: &[String], by: usize) -> impl Iterator<Item = String> {
    lines.iter().map(move |line| if line.is_empty() { String::new() } else { " ".repeat(by) + line })
}

/// The plainest way to write a text that reads back as the same.
fn scalar(text: &str) -> Vec<String> {
    let block = |sign: &str| [sign.to_owned()].into_iter().chain(indented(&split(text), 2)).collect();
    let ways = [vec![text.to_owned()], vec![format!("'{}'", text.replace('\'', "''"))], block("|"), block("|-")];
    let reads_back = |lines: &Vec<String>| {
        !text.is_empty() && tree("", &format!("key: {}\n", lines.join("\n"))).is_ok_and(|read| read["key"] == text)
    };
    ways.into_iter().find(reads_back).unwrap_or_else(|| vec![Value::from(text).to_string()])
}

pub fn split(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}

fn is_word(value: &Value) -> bool {
    let is_plain = |text: &str| text.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    value.as_str().is_some_and(|text| text.contains(char::is_alphanumeric) && is_plain(text))
}

/// A whole file.
pub fn yaml_of(value: &Value) -> String {
    lines(value).join("\n") + "\n"
}

pub fn lines(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) if !items.is_empty() => items.iter().flat_map(|own| item(&lines(own), own)).collect(),
        Value::Object(map) if !map.is_empty() => map.iter().flat_map(|(key, value)| entry(key, value)).collect(),
        Value::String(text) => scalar(text),
        other => vec![other.to_string()],
    }
}

/// Puts a value's lines after a dash, and any comments that lead them before it.
pub fn item(lines: &[String], value: &Value) -> Vec<String> {
    let (comments, own) = lines.split_at(lines.iter().take_while(|line| line.starts_with('#')).count());
    let first = own.first().map(|line| format!("- {line}"));
    let rest = indented(own.get(1..).unwrap_or_default(), if value.is_string() { 0 } else { 2 });
    comments.iter().cloned().chain(first).chain(rest).collect()
}

pub fn entry(key: &str, value: &Value) -> Vec<String> {
    let name = if is_word(&key.into()) { key.to_owned() } else { scalar(key).concat() };
    match value {
        Value::Array(items) if items.is_empty() || (key != "problems" && items.iter().all(is_word)) => {
            vec![format!("{name}: [{}]", Vec::from_iter(items.iter().filter_map(Value::as_str)).join(", "))]
        }
        Value::Array(_) | Value::Object(_) => {
            [format!("{name}:")].into_iter().chain(indented(&lines(value), 2)).collect()
        }
        _ => split(&format!("{name}: {}\n", lines(value).join("\n"))),
    }
}
