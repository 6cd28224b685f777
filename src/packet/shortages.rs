//! What a problem has too few of for the papers that ask it. However many questions that touches, it
//! is one warning.

use std::mem::{Discriminant, discriminant};

use indexmap::IndexMap;

use super::sheet::Question;
use crate::base::diagnostic::{Diagnostic, counted, listed, warning};
use crate::problem::Tier;

/// A warning names so many questions, and counts the rest.
const NAMED: usize = 4;

#[derive(Clone, Copy)]
pub enum Shortage {
    /// One paper has a draw twice.
    InADrill,
    /// The class has had all its draws.
    InASeason,
    Draws {
        draws: usize,
        versions: usize,
    },
    NoOptions,
    Options {
        fewest: usize,
    },
}

struct Short<'a> {
    shortage: Shortage,
    first: &'a Question,
    labels: Vec<String>,
}

#[derive(Default)]
pub struct Shortages<'a>(IndexMap<(Discriminant<Shortage>, &'a str, Option<Tier>), Short<'a>>);

impl<'a> Shortages<'a> {
    pub fn add(&mut self, shortage: Shortage, question: &'a Question, label: impl ToString) {
        let problem = &question.selection.problem;
        let first = || Short { shortage, first: question, labels: Vec::new() };
        let short = self.0.entry((discriminant(&shortage), &problem.id, problem.tier)).or_insert_with(first);
        short.labels.push(label.to_string());
        if let (Shortage::Options { fewest: so_far }, Shortage::Options { fewest }) = (&mut short.shortage, shortage) {
            *so_far = fewest.min(*so_far);
        }
    }

    pub fn warnings(self) -> impl Iterator<Item = Diagnostic> {
        self.0.into_values().map(|short| short.warning().at(&short.first.place))
    }
}

impl Short<'_> {
    /// The questions, with the verb that suits their number.
    fn subject(&self, singular: &str, plural: &str) -> String {
        match &self.labels[..] {
            [only] => format!("question {only} {singular}"),
            few if few.len() <= NAMED + 1 => format!("questions {} {plural}", listed(few, "and")),
            many => {
                format!("questions {} and {} {plural}", many[..NAMED].join(", "), counted(many.len() - NAMED, "other"))
            }
        }
    }

    fn warning(&self) -> Diagnostic {
        let problem = &self.first.selection.problem;
        let id = &problem.id;
        let of_options = |warning: Diagnostic| {
            warning.yaml_hint(
                "give the part more `mistakes`, or `choices` of its own",
                "ask for fewer choices or none, or write the choices in a copy of the problem",
            )
        };
        match self.shortage {
            Shortage::InADrill => {
                let tier = problem.tier.map_or("", Tier::name);
                warning!("a student gets the same question twice: `{id}` has too few that are {tier}")
                    .hint("ask for fewer, or for more tiers")
            }
            Shortage::InASeason => {
                let subject = self.subject("has", "have");
                warning!("{subject} numbers that a student may have had before: `{id}` has no others")
                    .hint("leave it out with the sheet's `exclude`, or make fewer versions")
            }
            Shortage::Draws { draws, versions } => {
                let subject = self.subject("repeats", "repeat");
                let supply = match (draws, versions) {
                    (1, 1) => "has too few different draws".into(),
                    _ => format!("gave {} for {}", counted(draws, "different draw"), counted(versions, "version")),
                };
                warning!("{subject}: `{id}` {supply}")
                    .yaml_hint("widen its pools, or ask it fewer times", "ask it fewer times, or make fewer versions")
            }
            Shortage::NoOptions => {
                let subject = self.subject("is", "are");
                let them = if self.labels.len() == 1 { "it" } else { "them" };
                of_options(warning!("{subject} not multiple choice, because no wrong options could be made for {them}"))
            }
            Shortage::Options { fewest } => {
                of_options(warning!("{} only {fewest} options in some versions", self.subject("has", "have")))
            }
        }
    }
}
