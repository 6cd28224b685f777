//! Adds up what the trials of a check showed.

use std::sync::Arc;

use hashbrown::HashMap;
use indexmap::{IndexMap, IndexSet};

use super::copies::CopyKind;
use super::lints::Slip;
use super::odds::{self, EVERY, Spread, percent};
use super::questions;
use super::trial::Trial;
use crate::answer::Type;
use crate::base::diagnostic::{Diagnostic, Kind, counted, error, grouped, shortened, warning};
use crate::expr::Value;
use crate::number::Rational;
use crate::problem::{Candidate, Draw, Key, Problem};

#[derive(Clone, Copy)]
pub enum Coverage {
    All,
    Sample {
        seed: u64,
        beyond: usize,
    },
    /// A draw spent its budget.
    Stopped {
        of: usize,
    },
}

pub struct Report {
    pub problem: Arc<Problem>,
    pub coverage: Coverage,
    pub draws: usize,
    /// How many points of a formula each draw was tested at, if any formula has more.
    pub thinned_to: Option<usize>,
    pub instances: usize,
    pub spread: Spread,
    /// For each requirement, the draws that it was the first to refuse.
    pub rejected: Vec<usize>,
    pub ill_posed: usize,
    pub ill_posed_example: Option<String>,
    pub failed: usize,
    /// Some part has no question.
    pub asks_nothing: bool,
    /// Warnings of a right letter that never moves. They are apart, since an imported question is meant to keep its order.
    pub fixed_letters: Vec<Diagnostic>,
    /// For each case, its instances.
    pub cases: Vec<usize>,
    pub in_no_case: usize,
    /// For each part, each answer with its share of the papers, commonest first.
    pub answers: Vec<Vec<(String, u64)>>,
    /// The parts whose keys depend on the draw, each with one of them.
    pub(super) varying: Vec<(usize, Key)>,
    /// For each of those that was asked with options, how the best guess did.
    pub guesses: Vec<String>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// How many different failures are shown in full.
const SHOWN: usize = 3;

pub(super) fn report(
    name: Option<&str>,
    problem: Arc<Problem>,
    draws: &[Candidate],
    trials: &[Trial],
    coverage: Coverage,
    points: usize,
) -> Report {
    let mut order: Vec<usize> = (0..trials.len()).collect();
    order
        .sort_by_cached_key(|index| draws[*index].params.iter().fold(Rational::ZERO, |sum, param| &sum + &size(param)));
    let shares = odds::shares(&problem, draws, trials);
    let mut tally = Tally::new(name, problem, coverage, trials.len());
    order.into_iter().for_each(|index| tally.add(&draws[index], &trials[index], shares[index]));
    tally.finish(points)
}

/// How large a value looks, for finding the simplest draw that shows something.
fn size(value: &Value) -> Rational {
    match (value.rational(), value.items().and_then(|list| list.stored())) {
        (Some(number), _) => &Rational::from(number.abs().numerator()) + &number.denominator().into(),
        (_, Some(items)) => items.iter().fold(Rational::ONE, |sum, item| &sum + &size(item)),
        _ => Rational::ONE,
    }
}

struct Tally<'a> {
    name: Option<&'a str>,
    report: Report,
    /// With their shares of the papers.
    valid: Vec<(&'a Candidate, u64)>,
    /// Each failing place, with its smallest draw and its count.
    failures: Vec<(&'a Diagnostic, &'a [Value], usize)>,
    lints: IndexMap<&'a Slip, (&'a [Value], usize)>,
    /// By part and kind: the first copy of a question that is marked correct, its draw, and their count.
    copies: IndexMap<(usize, CopyKind), (&'a str, &'a [Value], usize)>,
    /// For each part and answer: its share of the papers.
    answers: Vec<HashMap<&'a str, u64>>,
    empty_parts: IndexSet<usize>,
}

impl<'a> Tally<'a> {
    fn new(name: Option<&'a str>, problem: Arc<Problem>, coverage: Coverage, draws: usize) -> Self {
        let answers = vec![HashMap::new(); problem.parts.len()];
        let rejected = vec![0; problem.require.len()];
        let cases = vec![0; problem.cases.len()];
        let report = Report {
            problem,
            coverage,
            draws,
            thinned_to: None,
            instances: 0,
            spread: Spread::default(),
            rejected,
            ill_posed: 0,
            ill_posed_example: None,
            failed: 0,
            asks_nothing: false,
            fixed_letters: Vec::new(),
            cases,
            in_no_case: 0,
            answers: Vec::new(),
            varying: Vec::new(),
            guesses: Vec::new(),
            errors: Vec::new(),
            warnings: Vec::new(),
        };
        Self {
            name,
            report,
            valid: Vec::new(),
            failures: Vec::new(),
            lints: IndexMap::new(),
            copies: IndexMap::new(),
            answers,
            empty_parts: IndexSet::new(),
        }
    }

    fn add(&mut self, draw: &'a Candidate, trial: &'a Trial, share: u64) {
        let params = &draw.params[..];
        let report = &mut self.report;
        match trial {
            Trial::Rejected(index) => report.rejected[*index] += 1,
            Trial::IllPosed(error) => {
                report.ill_posed += 1;
                report
                    .ill_posed_example
                    .get_or_insert_with(|| format!("with {}, {}", report.problem.describe(params), error.message()));
            }
            Trial::Failed(error) => {
                report.failed += 1;
                let same_place = |other: &Diagnostic| {
                    other.place().zip(error.place()).map_or(other.message() == error.message(), |(a, b)| a.is(b))
                };
                match self.failures.iter_mut().find(|(other, ..)| same_place(other)) {
                    Some((.., count)) => *count += 1,
                    None => self.failures.push((error, params, 1)),
                }
            }
            Trial::Valid { cases, answers, lints, copies, empty_parts } => {
                self.empty_parts.extend(empty_parts);
                for copy in copies {
                    self.copies.entry((copy.part, copy.kind)).or_insert((&copy.text, params, 0)).2 += 1;
                }
                self.valid.push((draw, share));
                cases.iter().for_each(|case| report.cases[*case] += 1);
                report.in_no_case += usize::from(cases.is_empty() && !report.cases.is_empty());
                for lint in lints.iter().collect::<IndexSet<_>>() {
                    self.lints.entry(lint).or_insert((params, 0)).1 += 1;
                }
                for (shares, answer) in self.answers.iter_mut().zip(answers) {
                    *shares.entry(answer).or_default() += share;
                }
            }
        }
    }

    /// How to get one draw: by a command if the problem has a name, or else by its params.
    fn way_to(&self, params: &[Value]) -> String {
        let Some(name) = self.name else { return self.report.problem.describe(params) };
        let quoted = |word: String| match word {
            _ if word.chars().all(|c| c.is_ascii_alphanumeric() || "=_-./".contains(c)) => word,
            _ if !word.contains(['"', '$', '`', '\\', '!']) => format!("\"{word}\""),
            _ => format!("'{}'", word.replace('\'', "'\\''")),
        };
        let settings = self
            .report
            .problem
            .params()
            .iter()
            .zip(params)
            .map(|(name, value)| format!(" --set {}", quoted(format!("{name}={value}"))));
        let tier = self.report.problem.tier.map(|tier| format!(" --tier {}", tier.name())).unwrap_or_default();
        format!("setwright solve {}{tier}{}", quoted(name.into()), settings.collect::<String>())
    }

    fn finish(mut self, points: usize) -> Report {
        let problem = self.report.problem.clone();
        self.report.instances = self.valid.len();
        let is_sample = matches!(self.report.coverage, Coverage::Sample { .. });
        self.report.spread = Spread::of(&problem, &self.valid, is_sample);
        self.report.warnings.extend(self.report.spread.warning(&problem));
        self.report.varying = self.varying();
        if let Some((draw, _)) = self.valid.first()
            && Draw::new(&problem, draw.params.clone()).has_more_points_than(points)
        {
            self.report.thinned_to = Some(points);
        }
        self.report.errors = self.errors();
        self.report_empty_parts();
        self.report_copies();
        self.report_lints();
        for shares in &self.answers {
            let asked = shares.iter().filter(|(_, share)| **share > 0);
            let mut answers = Vec::from_iter(asked.map(|(answer, share)| (answer.to_string(), *share)));
            answers.sort_by(|(a, m), (b, n)| n.cmp(m).then(a.len().cmp(&b.len())).then(a.cmp(b)));
            self.report.answers.push(answers);
        }
        self.report_same_letters();
        let lopsided = Vec::from_iter(self.report.varying.iter().filter_map(|(part, key)| self.lopsided(*part, key)));
        self.report.warnings.extend(lopsided);
        self.report
    }

    fn report_lints(&mut self) {
        for (lint, (params, count)) in self.lints.iter().take(10) {
            let (fault, remedy) = match lint {
                Slip::Plural(words) => (
                    format!("the text has \"{words}\""),
                    "keep the number above 1, or write `{{ n | count(of=\"token\") }}`",
                ),
                Slip::Signs(signs) => (
                    format!("the text has \"{signs}\""),
                    "write the formula with `tidy(expr=\"…\")`, or put it between dollar signs",
                ),
                Slip::OtherNumbers(language) => (
                    format!("the {} question has other numbers than the original", language.name()),
                    "print the same values in both; `solve --language` shows the translation",
                ),
            };
            let warning = warning!("{fault} in {}", counted(*count, "draw"))
                .note(format!("see it with: {}", self.way_to(params)));
            self.report.warnings.push(warning.hint(remedy));
        }
    }

    /// Papers that differ in their numbers and not in their letters can be copied all the same. But a question
    /// that is the same for everyone may be meant to have its options in one order.
    fn report_same_letters(&mut self) {
        for (part, error) in questions::same_letters(&self.report.problem, &self.report.answers) {
            if self.report.spread.unlike > 1 {
                self.report.varying.retain(|(other, _)| *other != part);
                self.report.errors.push(error);
            } else {
                self.report.fixed_letters.push(error.of_kind(Kind::Warning));
            }
        }
    }

    fn report_empty_parts(&mut self) {
        self.report.asks_nothing = !self.empty_parts.is_empty();
        for index in &self.empty_parts {
            let part = &self.report.problem.parts[*index];
            let error = questions::asks_nothing(part);
            // Format 1 needs no `ask`, and scripts go by the exit status of the command.
            if part.ask.is_none() && self.name.is_some() {
                self.report.warnings.push(error.of_kind(Kind::Warning));
            } else {
                self.report.errors.push(error);
            }
        }
    }

    fn report_copies(&mut self) {
        for ((index, kind), (text, params, count)) in &self.copies {
            let part = &self.report.problem.parts[*index];
            let message =
                format!("copying `{}` from the question earns full marks for `{}`", shortened(text, 60), part.name);
            let draws = format!(
                "it does in {} of {}; the smallest is: {}",
                grouped(count),
                counted(self.valid.len(), "draw"),
                self.way_to(params)
            );
            let place = part.answer.place();
            match kind {
                CopyKind::Key => self.report.warnings.push(warning!("{message}").at(place).note(draws).yaml_hint(
                    "the question shows its own key: reword it, or rule such draws out with `require`",
                    "the question shows its own answer: reword it, or rule such draws out with a condition",
                )),
                CopyKind::Number if 2 * count <= self.valid.len() => {}
                _ => self.report.errors.push(error!("{message}").at(place).note(draws).yaml_hint(
                    "say how the answer must be written, with a `form` such as `simplified`, `expanded` or `lowest-terms`, or ask for a number with a `unit`",
                    "choose how the answer must be written, such as simplified, expanded or in lowest terms",
                )),
            }
        }
    }

    fn errors(&self) -> Vec<Diagnostic> {
        let report = &self.report;
        let problem = &report.problem;
        let failure = |(error, params, count): &(&Diagnostic, &[Value], usize)| {
            (*error).clone().note(format!(
                "this fails in {} of {}; the smallest is: {}",
                grouped(count),
                counted(report.draws, "draw"),
                self.way_to(params)
            ))
        };
        let mut errors: Vec<Diagnostic> = self.failures.iter().take(SHOWN).map(failure).collect();
        if !errors.is_empty() {
            return errors;
        } else if self.valid.is_empty() {
            let place = match report.rejected.iter().rposition(|count| *count > 0) {
                Some(index) if report.ill_posed == 0 => &problem.require[index].code.place,
                _ => &problem.place,
            };
            return vec![error!("no draw of `{}` is valid", problem.id).at(place).yaml_hint(
                "loosen `require`, or choose pools whose draws the rules decide",
                "loosen the conditions, or choose other ranges",
            )];
        }
        for (case, _) in problem.cases.iter().zip(&report.cases).filter(|(_, count)| **count == 0) {
            let mut error = error!("the case `{}` never occurs", case.name).at(&case.code.place);
            if self.name.is_some() {
                error = error.note(format!("see it with: {} --case {}", self.way_to(&[]), case.name));
            }
            errors.push(error.hint("widen the pools, or remove the case"));
        }
        errors
    }

    fn varying(&self) -> Vec<(usize, Key)> {
        let problem = &self.report.problem;
        let Some((first, _)) = self.valid.first() else { return Vec::new() };
        let varies = |param: usize| self.valid.iter().any(|(draw, _)| draw.params[param] != first.params[param]);
        let could_vary = |(index, _): &(usize, Key)| {
            let part = &problem.parts[*index];
            let mut behind = problem.params_behind(part).into_iter().enumerate();
            let has_drawn_choices = !part.choices.is_empty() && self.report.spread.unlike > 1;
            !part.is_manual() && (has_drawn_choices || behind.any(|(param, used)| used && varies(param)))
        };
        let keys = Draw::new(problem, first.params.clone()).keys().unwrap_or_default();
        keys.into_iter().enumerate().filter(could_vary).collect()
    }

    /// A warning if one answer is right on over half the papers.
    fn lopsided(&self, index: usize, key: &Key) -> Option<Diagnostic> {
        let part = &self.report.problem.parts[index];
        let answers = &self.report.answers[index];
        let is_two_way = match key.expected.kind {
            Type::Text | Type::Choice => answers.len() == 2,
            kind => kind == Type::Boolean,
        };
        let (answer, share) = answers.first()?;
        if is_two_way || part.shuffle || 2 * share <= EVERY {
            return None;
        }
        let share = percent(*share, EVERY);
        let warning = warning!("the answer to `{}` is {} in {share} of draws", part.name, shortened(answer, 40));
        Some(warning.at(part.answer.place()).yaml_hint(
            "add `cases` or `require` so that a student cannot guess it",
            "add a condition, or widen the ranges, so that a student cannot guess it",
        ))
    }
}
