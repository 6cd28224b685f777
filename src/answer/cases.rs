//! Reads a formula by cases: "n/2 if n is even; (n + 1)/2 otherwise", "if n = 4k + 2: (1, 1, 4k)",
//! "W + 1 when B = 2R < 3W".

use super::brackets::{outside_brackets, split};
use super::expected::Expected;
use super::unclear::{Read, Unclear};
use super::{clean, quantity, whole_sets};
use crate::algebra::{Formula, Relation, Sign};
use crate::expr::{Case, Value};

const LONGEST: usize = 1_000;
const IFS: [&str; 4] = ["if", "when", "whenever", "for"];
const OTHERWISES: [&str; 2] = ["otherwise", "else"];
/// The letters that usually count in `n = 4k + 2`.
const INDEXES: [&str; 4] = ["k", "m", "t", "j"];
/// Between a condition and a value.
const JOINTS: [&str; 7] = [":", "->", "=>", " then ", ",", " and ", ". "];
const SIGNS: [(&str, Sign); 6] = [
    ("<=", Sign::AtMost),
    (">=", Sign::AtLeast),
    ("!=", Sign::Unequal),
    ("=", Sign::Equal),
    ("<", Sign::Less),
    (">", Sign::Greater),
];

pub(super) struct CaseReader<'a> {
    pub expected: &'a Expected,
    /// Reads one case's value.
    pub value: &'a dyn Fn(&str, &Expected) -> Read<Value>,
}

/// Any of some lists of comparisons.
struct Condition {
    alternatives: Vec<Vec<Relation>>,
    /// For `n = 4k + 2`: the letter `k`, and what it is in terms of `n`.
    index: Option<(String, Formula)>,
}

impl Condition {
    fn otherwise() -> Self {
        Self { alternatives: vec![Vec::new()], index: None }
    }
}

/// What follows "if" or "otherwise", as far as the next of those.
struct Clause<'t> {
    is_otherwise: bool,
    text: &'t str,
}

fn bare(text: &str) -> &str {
    text.trim_matches([' ', ',', ':'])
}

/// As plain text. In LaTeX's `cases`, what follows `&` is a condition, whether or not it says "if".
fn lines(typed: &str) -> Read<Vec<String>> {
    let rows = typed.split_once("\\begin{cases}").and_then(|(_, rest)| rest.split_once("\\end{cases}"));
    let Some((rows, _)) = rows else { return typed.lines().map(clean::plain).collect() };
    let row = |row: &str| {
        let (value, condition) = row.split_once('&').ok_or(Unclear::NotUnderstood)?;
        let condition = clean::plain(condition)?;
        let joint = if clauses(&condition).1.is_empty() { "if" } else { "" };
        Ok(format!("{} {joint} {condition}", clean::plain(value)?))
    };
    rows.split("\\\\").filter(|row| !row.trim().is_empty()).map(row).collect()
}

/// The text before the first clause, and the clauses.
fn clauses(text: &str) -> (&str, Vec<Clause<'_>>) {
    let word_at = |at: usize| {
        let word = text.get(at..)?.split(|c: char| !c.is_ascii_alphabetic()).next()?;
        let is_keyword = IFS.iter().chain(&OTHERWISES).any(|own| own.eq_ignore_ascii_case(word));
        (is_keyword && !text[..at].ends_with(char::is_alphabetic)).then_some((at, word))
    };
    let words = Vec::from_iter(outside_brackets(text).filter_map(word_at));
    let start_of = |index: usize| words.get(index).map_or(text.len(), |(at, _)| *at);
    let clause = |(index, (at, word)): (usize, &(usize, &str))| Clause {
        is_otherwise: OTHERWISES.iter().any(|own| own.eq_ignore_ascii_case(word)),
        text: bare(&text[at + word.len()..start_of(index + 1)]),
    };
    (bare(&text[..start_of(0)]), words.iter().enumerate().map(clause).collect())
}

/// Each way to cut a text in two at a joint, from the earliest.
fn cuts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    outside_brackets(text).filter_map(|at| {
        let after = JOINTS.iter().find_map(|joint| text.get(at..)?.strip_prefix(joint))?;
        let after = bare(after).trim_start_matches("then ").trim_start_matches("and ");
        Some((bare(&text[..at]), after.trim_end_matches(" and").trim_end_matches([',', '.'])))
    })
}

impl CaseReader<'_> {
    pub fn read(&self, typed: &str) -> Read<Value> {
        if typed.len() > LONGEST {
            return Err(Unclear::TooLongToRead);
        }
        let mut cases = Vec::new();
        for line in lines(typed)? {
            for chunk in split(&line, &[";"]).into_iter().filter(|chunk| !chunk.is_empty()) {
                cases.extend(self.chunk(chunk).ok_or(Unclear::NotUnderstood)?);
            }
        }
        // "Otherwise" means the same wherever it is written.
        cases.sort_by_key(|case| case.conditions.is_empty());
        match cases.iter().filter(|case| case.conditions.is_empty()).count() {
            others @ (0 | 1) if others < cases.len() => Ok(Value::by_cases(cases)),
            _ => Err(Unclear::NotUnderstood),
        }
    }

    fn chunk(&self, text: &str) -> Option<Vec<Case>> {
        match clauses(text) {
            (_, clauses) if clauses.is_empty() => self.with_colons(text).or_else(|| self.condition_first(text)),
            ("", clauses) => {
                let cases = |clause: &Clause| match clause.is_otherwise {
                    true => self.cases(clause.text, Condition::otherwise()),
                    false => self.condition_first(clause.text),
                };
                Some(clauses.iter().map(cases).collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
            }
            (first, clauses) => self.values_first(first, &clauses),
        }
    }

    /// "C: A, D: B"
    fn with_colons(&self, text: &str) -> Option<Vec<Case>> {
        let [first, middle @ .., last] = &split(text, &[":"])[..] else { return None };
        let mut cases = Vec::new();
        let mut condition = *first;
        for piece in middle {
            let (own, next) =
                cuts(piece).find_map(|(value, next)| Some((self.cases(value, self.condition(condition)?)?, next)))?;
            cases.extend(own);
            condition = next;
        }
        cases.extend(self.cases(last, self.condition(condition)?)?);
        Some(cases)
    }

    fn condition_first(&self, text: &str) -> Option<Vec<Case>> {
        cuts(text).find_map(|(condition, value)| self.cases(value, self.condition(condition)?))
    }

    /// "A if C, B if D, E otherwise", or with "else E" at the end.
    fn values_first(&self, value: &str, clauses: &[Clause]) -> Option<Vec<Case>> {
        let (mut cases, next, rest) = match clauses {
            [only] if only.is_otherwise && only.text.is_empty() => return self.cases(value, Condition::otherwise()),
            [first, ..] if first.is_otherwise => return None,
            [only] => return self.cases(value, self.condition(only.text)?),
            [first, last] if last.is_otherwise && !last.text.is_empty() => {
                let cases = self.cases(value, self.condition(first.text)?)?;
                return Some(cases.into_iter().chain(self.cases(last.text, Condition::otherwise())?).collect());
            }
            [first, rest @ ..] => cuts(first.text).find_map(|(condition, next)| {
                let cases = self.cases(value, self.condition(condition)?)?;
                // The next value may have a letter that only its own condition explains.
                self.value_with(next, &INDEXES.map(String::from)).map(|_| (cases, next, rest))
            })?,
            [] => return None,
        };
        cases.extend(self.values_first(next, rest)?);
        Some(cases)
    }

    fn value_with(&self, text: &str, letters: &[String]) -> Option<Value> {
        let variables = [&self.expected.variables[..], letters].concat();
        (self.value)(text, &Expected { variables, ..self.expected.clone() }).ok()
    }

    fn cases(&self, value: &str, condition: Condition) -> Option<Vec<Case>> {
        let mut value = self.value_with(value, &Vec::from_iter(condition.index.iter().map(|(own, _)| own.clone())))?;
        if let Some((letter, meaning)) = &condition.index {
            value = value.try_map(&mut |leaf| Ok(Value::Formula(leaf.as_formula()?.with(letter, meaning)))).ok()?;
        }
        Some(condition.alternatives.into_iter().map(|conditions| Case { value: value.clone(), conditions }).collect())
    }

    fn condition(&self, text: &str) -> Option<Condition> {
        if !text.contains("mod")
            && let Some(alternatives) = split(text, &[" or "]).into_iter().map(|own| self.all_of(own)).collect()
        {
            return Some(Condition { alternatives, index: None });
        }
        let [name] = &self.expected.variables[..] else { return None };
        let set = whole_sets::read(text).ok()?;
        let is_about_it = text.contains(char::is_alphabetic);
        let variable = Formula::variable(name);
        let index = set.index.map(|(letter, step, constant)| {
            (letter.to_string(), (variable.clone() - Formula::small(constant)) / Formula::small(step))
        });
        // In "if 2n > 9", the multiple is of the variable itself, and no index.
        let is_plain = index.as_ref().is_none_or(|(letter, _)| letter != name);
        (is_about_it && is_plain).then(|| Condition { alternatives: set.conditions(&variable), index })
    }

    /// `a = b and b < c`
    fn all_of(&self, text: &str) -> Option<Vec<Relation>> {
        let mut relations = Vec::new();
        for chain in split(text, &[" and ", ","]) {
            relations.extend(self.chain(chain)?);
        }
        Some(relations)
    }

    /// `a = b < c`
    fn chain(&self, text: &str) -> Option<Vec<Relation>> {
        let sides = split(text, &SIGNS.map(|(symbol, _)| symbol));
        let mut rest = text;
        let mut relations = Vec::new();
        for pair in sides.windows(2) {
            rest = rest.trim_start().strip_prefix(pair[0])?.trim_start();
            let (symbol, sign) = SIGNS.into_iter().find(|(symbol, _)| rest.starts_with(symbol))?;
            rest = &rest[symbol.len()..];
            let [left, right] = [pair[0], pair[1]].map(|side| quantity::read(side, self.expected).ok());
            relations.push(Relation { left: left?, sign, right: right? });
        }
        (!relations.is_empty()).then_some(relations)
    }
}
