//! A Word document while it is being laid out.

use super::body::{Body, Cell, Frame, in_style, text};
use crate::page::{Booklet, Text};

pub struct Word<'a> {
    pub booklet: &'a Booklet<'a>,
    pub body: Body,
    pub footers: Vec<String>,
    /// The properties of the section that is being written. Word puts them at its end.
    pub section: String,
}

impl<'a> Word<'a> {
    pub fn new(booklet: &'a Booklet<'a>) -> Self {
        let body = Body::new(if booklet.page.large_print { 34 } else { 22 });
        Self { booklet, body, footers: Vec::new(), section: String::new() }
    }

    pub fn text(&mut self, content: Option<Text>, frame: Frame) {
        if let Some(content) = content {
            self.body.blocks(&content.document.0, frame);
        }
    }

    /// A text after a word such as "Hint."
    pub fn headed(&mut self, head: &str, content: Option<Text>, frame: Frame) {
        if content.is_some() {
            self.body.begin(frame, &(in_style("Strong", head) + &text(" ")));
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
