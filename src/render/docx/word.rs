//! A Word document while it is being laid out.

use super::body::{Body, Cell, Frame, in_style, text};
use crate::language::Language;
use crate::page::{Booklet, Text};

pub struct Word<'a> {
    pub booklet: &'a Booklet<'a>,
    /// That of the paper that is being written.
    pub language: Language,
    /// The answers go there, and not under the questions.
    pub has_answer_sheet: bool,
    pub body: Body,
    pub footers: Vec<String>,
    /// The properties of the section that is being written. Word puts them at its end.
    pub section: String,
}

impl<'a> Word<'a> {
    pub fn new(booklet: &'a Booklet<'a>) -> Self {
        let body = Body::new(if booklet.page.large_print { 34 } else { 22 });
        Self {
            booklet,
            language: booklet.language,
            has_answer_sheet: booklet.cover().is_some_and(|cover| cover.has_answer_sheet),
            body,
            footers: Vec::new(),
            section: String::new(),
        }
    }

    pub fn text(&mut self, content: Option<Text>, frame: Frame) {
        if let Some(content) = content {
            self.body.blocks(&content.document.0, frame);
        }
    }

    /// One of the fixed words of a page.
    pub fn word(&self, key: &str) -> &'static str {
        self.language.word(self.booklet.word_key(key))
    }

    pub fn version(&self, code: &str) -> String {
        format!("{} {code}", self.word("version"))
    }

    /// A text after a fixed word and a stop, such as "Hint."
    pub fn headed(&mut self, key: &str, stop: char, content: Option<Text>, frame: Frame) {
        if content.is_some() {
            self.body.begin(frame, &(in_style("Strong", &format!("{}{stop}", self.word(key))) + &text(" ")));
            self.text(content, frame);
        }
    }

    /// What `write` writes, as a cell of some width.
    pub fn cell(&mut self, width: u32, write: impl FnOnce(&mut Self)) -> Cell {
        let outer_xml = std::mem::take(&mut self.body.xml);
        let outer_width = std::mem::replace(&mut self.body.width, width);
        write(self);
        self.body.flush();
        self.body.width = outer_width;
        Cell::new(std::mem::replace(&mut self.body.xml, outer_xml))
    }
}
