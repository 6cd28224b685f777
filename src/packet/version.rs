//! A version: one draw of each question, in the order that a paper prints them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::drawn_for::DrawnFor;
use super::label::Label;
use super::sheet::{Asked, Sheet};
use crate::mark::Options;
use crate::problem::Instance;

#[derive(Clone)]
pub struct Version {
    pub code: String,
    pub drawn_for: DrawnFor,
    /// By the question's index on the sheet.
    pub instances: BTreeMap<usize, Arc<Instance>>,
    /// For each of those and each of its parts, the options of a multiple choice.
    pub options: BTreeMap<usize, Vec<Option<Options>>>,
    /// The questions' indexes, in the order that it prints them. A retry leaves some out.
    pub order: Vec<usize>,
    /// While it is being drawn: the versions that its student has had before.
    pub follows: Vec<usize>,
}

/// One part of one question, as a version prints it.
pub struct PrintedPart<'a> {
    pub label: Label,
    /// The question's index on the sheet.
    pub question: usize,
    pub asked: &'a Asked,
    pub instance: &'a Instance,
    pub options: Option<&'a Options>,
}

impl Version {
    pub(super) fn undrawn(code: String, drawn_for: DrawnFor, order: Vec<usize>) -> Self {
        Self { code, drawn_for, instances: BTreeMap::new(), options: BTreeMap::new(), order, follows: Vec::new() }
    }

    /// The parts of the question that it prints at a position.
    pub fn parts<'a>(&'a self, sheet: &'a Sheet, position: usize) -> impl Iterator<Item = PrintedPart<'a>> {
        let question = self.order[position];
        sheet.questions[question].parts.iter().zip(&self.options[&question]).map(move |(asked, options)| PrintedPart {
            label: Label::new(position, asked.letter()),
            question,
            asked,
            instance: &self.instances[&question],
            options: options.as_ref(),
        })
    }

    pub fn printed<'a>(&'a self, sheet: &'a Sheet) -> impl Iterator<Item = PrintedPart<'a>> {
        (0..self.order.len()).flat_map(|position| self.parts(sheet, position))
    }
}
