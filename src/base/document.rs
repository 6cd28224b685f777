//! The one document tree that every format is written from.

use std::sync::Arc;

/// Many draws have the same text, and share one copy of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Document(pub Arc<[Block]>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    Paragraph(Vec<Inline>),
    Heading(Vec<Inline>),
    /// Numbered from `start`, or else bulleted.
    List {
        start: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Table(Table),
    Quote(Vec<Block>),
    Code(String),
    Rule,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub columns: Vec<Align>,
    /// The first row is the header.
    pub rows: Vec<Vec<Vec<Inline>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    pub fn name(self) -> &'static str {
        ["left", "center", "right"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Inline {
    Text(String),
    /// LaTeX that the maths parser accepts.
    Maths(String),
    /// The same, set on a line of its own.
    Display(String),
    Emphasis(Vec<Inline>),
    Strong(Vec<Inline>),
    Code(String),
    Break,
}

impl Document {
    pub fn line(inlines: Vec<Inline>) -> Self {
        Self([Block::Paragraph(inlines)].into())
    }

    /// Its content, if it is one paragraph or nothing.
    pub fn as_line(&self) -> Option<&[Inline]> {
        match &self.0[..] {
            [] => Some(&[]),
            [Block::Paragraph(inlines)] => Some(inlines),
            _ => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its words and LaTeX with no markup, a paragraph or cell to a line.
    pub fn plain(&self) -> String {
        let mut lines = Vec::new();
        plain_lines(&self.0, &mut lines);
        lines.join("\n")
    }
}

fn plain_lines(blocks: &[Block], lines: &mut Vec<String>) {
    for block in blocks {
        match block {
            Block::Paragraph(inlines) | Block::Heading(inlines) => lines.push(plain(inlines)),
            Block::List { items, .. } => items.iter().for_each(|item| plain_lines(item, lines)),
            Block::Table(table) => lines.extend(table.rows.iter().flatten().map(|cell| plain(cell))),
            Block::Quote(inner) => plain_lines(inner, lines),
            Block::Code(code) => lines.push(code.clone()),
            Block::Rule => {}
        }
    }
}

pub fn plain(inlines: &[Inline]) -> String {
    let piece = |inline: &Inline| match inline {
        Inline::Text(text) | Inline::Maths(text) | Inline::Code(text) => text.clone(),
        Inline::Display(latex) => format!(" {latex} "),
        Inline::Emphasis(inner) | Inline::Strong(inner) => plain(inner),
        Inline::Break => " ".into(),
    };
    inlines.iter().map(piece).collect()
}

impl Document {
    pub fn blocks_mut(&mut self) -> &mut [Block] {
        Arc::make_mut(&mut self.0)
    }

    /// Changes each run of inline content.
    pub fn edit_lines(&mut self, edit: &dyn Fn(&mut [Inline])) {
        edit_blocks(self.blocks_mut(), edit);
    }
}

fn edit_blocks(blocks: &mut [Block], edit: &dyn Fn(&mut [Inline])) {
    for block in blocks {
        match block {
            Block::Paragraph(inlines) | Block::Heading(inlines) => edit(inlines),
            Block::List { items, .. } => items.iter_mut().for_each(|item| edit_blocks(item, edit)),
            Block::Table(table) => table.rows.iter_mut().flatten().for_each(|cell| edit(cell)),
            Block::Quote(inner) => edit_blocks(inner, edit),
            Block::Code(_) | Block::Rule => {}
        }
    }
}
