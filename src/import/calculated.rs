//! The numbers of a question that draws them: their ranges, the sets that the platform had stored, and
//! what is worked out from them.

use serde_json::{Map, Value};

use super::formula::{Dialect, Translator, is_used};
use super::numerals::written;
use super::text::marks;
use crate::base::diagnostic::{Result, counted, error};
use crate::expr::is_name;
use crate::number::Rational;

/// The param that says which stored set a draw has.
const SET: &str = "stored_set";
/// The step that is the answer, where a question has only one.
pub const KEY: &str = "worked_out";
/// Names that mean something else in a problem or in its text.
const TAKEN: &str = "answer given range significant names inf is loop none True False None stored_set worked_out";
/// A longer range is not listed, but counted off in its steps.
const LONGEST_RANGE: i64 = 2_000;
const MOST_PLACES: u8 = 12;

#[derive(Clone)]
pub struct Range {
    pub low: Rational,
    pub high: Rational,
    pub places: u8,
}

#[derive(Clone)]
struct Variable {
    name: String,
    range: Option<Range>,
    stored: Vec<Rational>,
}

#[derive(Clone, Default)]
pub struct Numbers {
    variables: Vec<Variable>,
    /// Each name in the formulas, and the same in the problem.
    names: Vec<(String, String)>,
    steps: Vec<(String, String)>,
    guards: Vec<String>,
    /// The platform's own answer to each stored set.
    pub stored_answers: Vec<Rational>,
    /// Draws are of the stored sets, and not from the ranges.
    pub is_stored: bool,
}

impl Range {
    fn holds(&self, value: &Rational) -> bool {
        let step = self.step();
        &self.low - &step < *value && *value < &self.high + &step
    }

    fn step(&self) -> Rational {
        Rational::power_of_ten(-i32::from(self.places.min(MOST_PLACES)))
    }

    /// Its ends, counted in steps.
    fn ends(&self) -> [Rational; 2] {
        let steps = Rational::power_of_ten(self.places.min(MOST_PLACES).into());
        [-&(&-&self.low * &steps).floor(), (&self.high * &steps).floor()]
    }
}

impl Numbers {
    pub fn is_empty(&self) -> bool {
        self.variables.is_empty()
    }

    /// A name like the one wanted that nothing has.
    fn fresh(&self, wanted: &str) -> String {
        let plain = wanted.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let stem =
            if plain.starts_with(|first: char| first.is_ascii_alphabetic()) { plain } else { format!("n{plain}") };
        let is_free = |name: &String| {
            let mut own = self.variables.iter().map(|own| &own.name).chain(self.steps.iter().map(|(name, _)| name));
            is_name(name)
                && !is_used(name)
                && !TAKEN.split(' ').any(|taken| taken == name)
                && own.all(|own| own != name)
        };
        [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}_{number}"))).find(is_free).unwrap_or(stem)
    }

    pub fn add_variable(&mut self, theirs: &str, range: Option<Range>, stored: Vec<Rational>) {
        let name = self.fresh(theirs);
        self.names.push((theirs.into(), name.clone()));
        self.variables.push(Variable { name, range, stored });
    }

    /// Returns its name in the problem.
    pub fn add_step(&mut self, wanted: &str, expression: String) -> String {
        if let Some((name, _)) = self.steps.iter().find(|(_, known)| *known == expression) {
            return name.clone();
        }
        let name = self.fresh(wanted);
        self.steps.push((name.clone(), expression));
        name
    }

    /// A step that later formulas may name.
    pub fn add_named_step(&mut self, theirs: &str, expression: String) -> String {
        let name = self.add_step(theirs, expression);
        self.names.push((theirs.into(), name.clone()));
        name
    }

    pub fn translated(&mut self, formula: &str, dialect: Dialect) -> Result<String> {
        Translator { dialect, names: &self.names, guards: &mut self.guards }.translated(formula)
    }

    /// Rules out the draws in which some options would be the same.
    pub fn keep_apart(&mut self, steps: &[String]) {
        self.guards.push(format!("len(set([{}])) == {}", steps.join(", "), steps.len()));
    }

    /// Marks each variable that a text names between two signs.
    pub fn marked(&self, text: &str, [open, close]: [char; 2]) -> String {
        let mark = |text: String, (theirs, ours): &(String, String)| {
            text.replace(&format!("{open}{theirs}{close}"), &marks::value(ours))
        };
        self.names.iter().fold(text.into(), mark)
    }

    /// How many whole sets are stored.
    pub fn sets(&self) -> usize {
        self.variables.iter().map(|variable| variable.stored.len()).min().unwrap_or(0)
    }

    /// Decides between the ranges and the stored sets, and says which it is.
    pub fn settle(&mut self) -> Result<Option<String>> {
        let is_kept_to = |variable: &&Variable| match &variable.range {
            Some(range) => range.ends().is_sorted() && variable.stored.iter().all(|value| range.holds(value)),
            None => false,
        };
        let stray = self.variables.iter().find(|variable| !is_kept_to(variable)).map(|variable| variable.name.clone());
        match stray {
            Some(name) if self.sets() == 0 => Err(error!("its number `{name}` has no range and no values")
                .hint("give it a range in the question, and export it again")),
            Some(name) => {
                self.is_stored = true;
                Ok(Some(format!("the values of `{name}` do not keep to a range")))
            }
            None => Ok(None),
        }
    }

    pub fn set_key(&mut self, expression: String) {
        self.steps.push((KEY.into(), expression));
    }

    /// Takes the key from the stored answers, in place of all that was worked out.
    pub fn use_stored_answers(&mut self) {
        self.is_stored = true;
        self.steps.clear();
        self.guards.clear();
        let answers = std::mem::take(&mut self.stored_answers);
        self.set_key(picked(&answers));
    }

    /// What a teacher should know of where the draws come from.
    pub fn note(&self) -> Option<String> {
        let sets = counted(self.sets(), "stored set");
        match (self.sets(), self.is_stored) {
            (0, _) => None,
            (_, true) => Some(format!("its numbers are those of its {sets}")),
            (_, false) => Some(format!("its numbers are drawn afresh from their ranges, in place of its {sets}")),
        }
    }

    /// Where all numbers are positive, only a difference or a function can make one that is not.
    fn needed_guards(&self) -> Vec<&String> {
        let is_positive = |variable: &Variable| variable.range.as_ref().is_some_and(|range| range.low > Rational::ZERO);
        let are_positive = self.variables.iter().all(is_positive) && self.names.len() == self.variables.len();
        let is_needed = |guard: &&String| {
            let has_function = guard.match_indices('(').any(|(at, _)| guard[..at].ends_with(char::is_alphabetic));
            guard.contains(char::is_alphabetic)
                && (!are_positive || has_function || guard.contains(['-', '%']) || !guard.ends_with(" 0"))
        };
        Vec::from_iter(indexmap::IndexSet::<_>::from_iter(self.guards.iter().filter(is_needed)))
    }

    /// The problem's `params`, `let` and `require`.
    pub fn keys(&self) -> Map<String, Value> {
        let mut params = Map::new();
        let mut steps = Map::new();
        if self.is_stored {
            params.insert(SET.into(), format!("0..{}", self.sets().saturating_sub(1)).into());
        }
        for Variable { name, range, stored } in &self.variables {
            let drawn_from = if self.is_stored { None } else { range.as_ref() };
            let Some(range) = drawn_from else {
                steps.insert(name.clone(), picked(&stored[..self.sets()]).into());
                continue;
            };
            let [first, last] = range.ends();
            let step = range.step();
            if step == Rational::ONE {
                params.insert(name.clone(), format!("{first}..{last}").into());
            } else if &last - &first < Rational::Small(LONGEST_RANGE) {
                let [low, high] = [first, last].map(|end| written(&(&end * &step)));
                params.insert(name.clone(), format!("range({low}, {high}, {})", written(&step)).into());
            } else {
                let count = self.fresh(&format!("{name}_steps"));
                steps.insert(name.clone(), format!("{count} * {}", written(&step)).into());
                params.insert(count, format!("{first}..{last}").into());
            }
        }
        steps.extend(self.steps.iter().map(|(name, expression)| (name.clone(), expression.as_str().into())));
        let guards = Value::from_iter(self.needed_guards().into_iter().cloned());
        Map::from_iter([("params".into(), params.into()), ("let".into(), steps.into()), ("require".into(), guards)])
    }
}

fn picked(values: &[Rational]) -> String {
    format!("[{}][{SET}]", Vec::from_iter(values.iter().map(written)).join(", "))
}

/// The margin that is a share of a value. It is rounded, since a margin is a decimal.
pub fn relative(value: &str, share: &Rational) -> Option<String> {
    if share.is_zero() { None } else { Some(format!("significant({} * abs({value}), 4)", written(&share.abs()))) }
}
