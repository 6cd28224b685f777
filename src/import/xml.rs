//! Finds the way round an XML file.

use std::sync::Arc;

use roxmltree::{Document, Node, ParsingOptions};

use crate::base::diagnostic::{Result, Source, error};

pub fn parse(source: &Arc<Source>) -> Result<Document<'_>> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let text = source.text.trim_start();
    Document::parse_with_options(text, options).map_err(|why| {
        let skipped = source.text[..source.text.len() - text.len()].matches('\n').count();
        error!("{} is not whole and well-formed XML: {why}", source.name)
            .at(&source.line(skipped + why.pos().row as usize))
            .hint("export it again, and use the file as it comes")
    })
}

/// Whatever its namespace.
pub fn is(node: Node, name: &str) -> bool {
    node.tag_name().name() == name
}

pub fn children<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| is(*child, name))
}

pub fn child<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> Option<Node<'a, 'x>> {
    children(node, name).next()
}

/// At any depth.
pub fn under<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.descendants().filter(move |inner| is(*inner, name))
}

/// What an element holds. HTML that was not escaped is kept as it was typed.
pub fn content(node: Node) -> String {
    let piece = |inner: Node| match inner.text() {
        _ if inner.is_element() => inner.document().input_text().get(inner.range()).unwrap_or_default().to_owned(),
        Some(text) if inner.is_text() => text.to_owned(),
        _ => String::new(),
    };
    node.children().map(piece).collect::<String>().trim().to_owned()
}

/// That of a child, which Moodle may wrap in `<text>`. It is empty if there is no such child.
pub fn value(node: Node, name: &'static str) -> String {
    child(node, name).map(|own| content(child(own, "text").unwrap_or(own))).unwrap_or_default()
}

/// Counts the lines up to each of some elements, which come in the file's order.
pub struct Lines<'a> {
    text: &'a str,
    counted: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn of(source: &'a Source) -> Self {
        let text = source.text.trim_start();
        Self { text, counted: 0, line: 1 + source.text[..source.text.len() - text.len()].matches('\n').count() }
    }

    pub fn origin(&mut self, node: Node) -> String {
        let start = node.range().start.max(self.counted);
        self.line += self.text.get(self.counted..start).map_or(0, |passed| passed.matches('\n').count());
        self.counted = start;
        format!("line {}", self.line)
    }
}
