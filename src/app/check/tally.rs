//! Adds up what the trials of a check showed.

use std::sync::Arc;

use hashbrown::HashMap;
use indexmap::IndexMap;

use super::copies::CopyKind;
use super::lints::Slip;
use super::trial::Trial;
use crate::answer::Type;
use crate::base::diagnostic::{Diagnostic, counted, error, grouped, shortened, warning};
use crate::expr::Value;
use crate::number::Rational;
use crate::problem::{Draw, Problem};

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
    /// Those that differ in more than people's names.
    pub unlike: usize,
    /// For each requirement, the draws that it was the first to refuse.
    pub rejected: Vec<usize>,
    pub ill_posed: usize,
    pub ill_posed_example: Option<String>,
    pub failed: usize,
    /// For each case, its instances.
    pub cases: Vec<usize>,
    pub in_no_case: usize,
    /// For each part, each answer with its count, commonest first.
    pub answers: Vec<Vec<(String, usize)>>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// How many different failures are shown in full.
const SHOWN: usize = 3;

pub(super) fn report(
    name: Option<&str>,
    problem: Arc<Problem>,
    draws: &[Vec<Value>],
    trials: &[Trial],
    coverage: Coverage,
    points: usize,
) -> Report {
    let mut order: Vec<usize> = (0..trials.len()).collect();
    order.sort_by_cached_key(|index| draws[*index].iter().fold(Rational::ZERO, |sum, param| &sum + &size(param)));
    let smallest_first: Vec<(&[Value], &Trial)> =
        order.into_iter().map(|index| (&draws[index][..], &trials[index])).collect();
    let mut tally = Tally::new(name, problem, coverage, trials.len());
    smallest_first.iter().for_each(|(params, trial)| tally.add(params, trial));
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
    valid: Vec<&'a [Value]>,
    /// Each failing place, with its smallest draw and its count.
    failures: Vec<(&'a Diagnostic, &'a [Value], usize)>,
    lints: IndexMap<&'a Slip, (&'a [Value], usize)>,
    /// By part and kind: the first copy of a question that is marked correct, its draw, and their count.
    copies: IndexMap<(usize, CopyKind), (&'a str, &'a [Value], usize)>,
    /// For each part and answer: its count in each case, then in all.
    answers: Vec<HashMap<&'a str, Vec<usize>>>,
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
            unlike: 0,
            rejected,
            ill_posed: 0,
            ill_posed_example: None,
            failed: 0,
            cases,
            in_no_case: 0,
            answers: Vec::new(),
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
        }
    }

    fn add(&mut self, params: &'a [Value], trial: &'a Trial) {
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
            Trial::Valid { cases, answers, lints, copies } => {
                for copy in copies {
                    self.copies.entry((copy.part, copy.kind)).or_insert((&copy.text, params, 0)).2 += 1;
                }
                self.valid.push(params);
                cases.iter().for_each(|case| report.cases[*case] += 1);
                report.in_no_case += usize::from(cases.is_empty() && !report.cases.is_empty());
                lints
                    .iter()
                    .collect::<indexmap::IndexSet<_>>()
                    .into_iter()
                    .for_each(|lint| self.lints.entry(lint).or_insert((params, 0)).1 += 1);
                for (counts, answer) in self.answers.iter_mut().zip(answers) {
                    let counts = counts.entry(answer).or_insert_with(|| vec![0; report.cases.len() + 1]);
                    cases.iter().chain([&report.cases.len()]).for_each(|case| counts[*case] += 1);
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
        let is_named = |param: &Value| {
            let is_person = |value: &Value| matches!(value, Value::Person(_));
            is_person(param) || param.items().is_some_and(|items| items.iter().take(1).any(|item| is_person(&item)))
        };
        let unnamed =
            self.valid.iter().map(|params| params.iter().filter(|param| !is_named(param)).collect::<Vec<_>>());
        self.report.unlike = unnamed.collect::<hashbrown::HashSet<_>>().len();
        self.report.thinned_to = self
            .valid
            .first()
            .filter(|params| Draw::new(&problem, params.to_vec()).has_more_points_than(points))
            .map(|_| points);
        self.report.errors = self.errors();
        self.report_copies();
        for (lint, (params, count)) in self.lints.iter().take(10) {
            let (fault, remedy) = match lint {
                Slip::Plural(words) => (format!("the text has \"{words}\""), "write `{{ n | count(of=\"token\") }}`"),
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
        for index in 0..problem.parts.len() {
            self.report.warnings.extend(self.guessable(index));
            let mut answers: Vec<(String, usize)> = self.answers[index]
                .iter()
                .map(|(answer, counts)| (answer.to_string(), counts[counts.len() - 1]))
                .collect();
            answers.sort_by(|(a, m), (b, n)| n.cmp(m).then(a.len().cmp(&b.len())).then(a.cmp(b)));
            self.report.answers.push(answers);
        }
        self.report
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
            let place = report
                .rejected
                .iter()
                .rposition(|count| *count > 0)
                .filter(|_| report.ill_posed == 0)
                .map_or(&problem.place, |index| &problem.require[index].code.place);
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

    /// A warning if guessing one answer would win over half the time, with the cases weighted
    /// equally, as sheets ask them.
    fn guessable(&self, index: usize) -> Option<Diagnostic> {
        let problem = &self.report.problem;
        let answers = &self.answers[index];
        let part = &problem.parts[index];
        let first = self.valid.first()?;
        let varies = |param: usize| self.valid.iter().any(|params| params[param] != first[param]);
        let could_vary = problem.params_behind(part).into_iter().enumerate().any(|(param, used)| used && varies(param));
        let key = Draw::new(problem, first.to_vec()).keys().ok()?.swap_remove(index);
        if !could_vary
            || part.is_manual()
            || key.expected.kind == Type::Boolean
            || part.shuffle
            || (matches!(key.expected.kind, Type::Text | Type::Choice) && answers.len() == 2)
        {
            return None;
        }
        let totals = [&self.report.cases[..], &[self.valid.len()]].concat();
        let mut groups: Vec<usize> = (0..problem.cases.len()).filter(|case| totals[*case] > 0).collect();
        if groups.is_empty() {
            groups.push(totals.len() - 1);
        }
        let share = |counts: &Vec<usize>| {
            groups
                .iter()
                .fold(Rational::ZERO, |sum, group| &sum + &Rational::new(counts[*group], totals[*group] * groups.len()))
        };
        let (share, answer) = answers
            .iter()
            .map(|(answer, counts)| (share(counts), *answer))
            .max()
            .filter(|(share, _)| *share > Rational::new(1, 2u8))?;
        let warning = warning!(
            "the answer to `{}` is {} in {}% of draws",
            part.name,
            shortened(answer, 40),
            (&share * &Rational::Small(100)).to_places(0)
        );
        Some(warning.at(part.answer.place()).yaml_hint(
            "add `cases` or `require` so that a student cannot guess it",
            "add a condition, or widen the ranges, so that a student cannot guess it",
        ))
    }
}
