//! The values that a param or a formula's variable is drawn from.
//!
//! How a pool uses its random stream is part of the file format: the same problem must give the
//! same draws in every release.

use dashu_int::{IBig, UBig};
use schemars::JsonSchema;

use super::names::Names;
use crate::base::diagnostic::{At, Diagnostic, Place, Result, counted, error};
use crate::base::random::Stream;
use crate::base::yaml::{Expression, FromYaml, Node, Scalar, check_not_cut, record, split_thousands};
use crate::expr::{Code, Machine, Op, Syntax, Value, parse};
use crate::number::Rational;

/// A range such as `2..12`, any expression that gives a list, a list of choices, or a pick.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(untagged)]
pub enum PoolSpec {
    Choices(Vec<Node>),
    Expression(Scalar),
    Pick(Box<PickSpec>),
}

record! {
    /// Several distinct members of a pool, as a list.
    PickSpec {
        /// How many.
        pick: Expression,
        /// The pool that they come from.
        from: PoolSpec,
    }
}

impl FromYaml for PoolSpec {
    fn from_yaml(node: &Node) -> Result<Self> {
        match node {
            Node::Scalar(scalar) => Ok(Self::Expression(scalar.clone())),
            Node::List(items, place) if items.is_empty() => {
                Err(error!("this pool is empty").at(place).hint("list at least one value"))
            }
            // A comprehension that YAML took for a list.
            Node::List(items, _) if matches!(&items[0], Node::Scalar(first) if first.text.contains(" for ") && first.text.contains(" in ")) => {
                check_not_cut(items).and(Expression::from_yaml(node)).map(|expression| Self::Expression(expression.0))
            }
            Node::List(items, _) => check_not_cut(items).map(|()| Self::Choices(items.clone())),
            Node::Map(..) => match PickSpec::from_yaml(node)? {
                pick @ PickSpec { pick: Some(_), from: Some(PoolSpec::Choices(_) | PoolSpec::Expression(_)) } => {
                    Ok(Self::Pick(Box::new(pick)))
                }
                _ => Err(error!("a pick needs a number and a pool")
                    .at(node.place())
                    .hint("write it like `{pick: 3, from: 1..20}`")),
            },
        }
    }
}

#[derive(Debug)]
pub struct Pool {
    choices: Vec<Item>,
    pick: Option<Code>,
    place: Place,
    /// It stops a draw and not the file's loading, since packets that hold such a pool must still open.
    misread: Option<Diagnostic>,
}

#[derive(Debug)]
enum Item {
    One(Code),
    Text(String),
    /// Every item of a list.
    Each(Code),
    List(Vec<Item>),
}

impl Item {
    fn compile_all(items: &[Node], names: Names) -> Result<Vec<Self>> {
        let is_word = |item: &Node| matches!(item, Node::Scalar(scalar) if scalar.text.chars().all(|c| c.is_alphabetic() || " _-".contains(c)));
        let all_words = items.iter().all(is_word);
        items.iter().map(|item| Self::compile(item, all_words, names)).collect()
    }

    /// What is no number or range is text. Among words alone, `red` is text even if it is also a
    /// param's name.
    fn compile(item: &Node, all_words: bool, names: Names) -> Result<Self> {
        let scalar = match item {
            Node::List(items, _) => return Self::compile_all(items, names).map(Self::List),
            _ => Scalar::from_yaml(item)?,
        };
        let is_range = parse(&scalar.text, &scalar.place).is_ok_and(|expr| matches!(expr.syntax, Syntax::Range(_)));
        let is_text = all_words && !["true", "false", "pi", "-pi"].contains(&scalar.text.as_str());
        let is_text = is_text || names.are_words(&Expression(scalar.clone()));
        match names.code(&Expression(scalar.clone()), &[]) {
            code if is_range => code.map(Self::Each),
            Ok(code) if !is_text => Ok(Self::One(code)),
            _ => Ok(Self::Text(scalar.text)),
        }
    }

    fn add_to(&self, spans: &mut Vec<Span>, machine: &mut Machine) -> Result<()> {
        let span = match self {
            Self::Each(Code { op: Op::Range(ends), .. }) => {
                let mut end =
                    |code: &Code| machine.eval_with(code, &[])?.as_integer().map(Rational::numerator).at(&code.place);
                let first = end(&ends[0])?;
                let count = UBig::try_from(end(&ends[1])? - &first + IBig::ONE).unwrap_or(UBig::ZERO);
                Span::Range(first, count)
            }
            Self::Each(code) => {
                let list = machine.eval_with(code, &[])?;
                let hint = || {
                    format!("a pool is a list, such as `2..12` or `[{}]`; a fixed value goes under `let`", list.brief())
                };
                Span::List(
                    list.as_list()
                        .map_err(|error| {
                            error.at(&code.place).yaml_hint(
                                hint(),
                                "a range is like `2..12` and a list like `[5, 10]`; a fixed value is a step",
                            )
                        })?
                        .clone(),
                )
            }
            Self::One(code) => Span::One(machine.eval_with(code, &[])?),
            Self::Text(text) => Span::One(Value::text(text)),
            Self::List(choices) => Span::One(Value::list(Members::of(choices, machine)?.all(machine)?)),
        };
        spans.push(span);
        Ok(())
    }
}

/// Catches the usual other ways to write a range.
fn check_range(source: &Scalar) -> Result<()> {
    let is_number = |text: &str| Rational::from_decimal(text.trim().trim_start_matches('-')).is_some();
    let ends = ["...", "…", " to ", "..", "-", "–"].into_iter().find_map(|joint| {
        let (low, high) = source.text.split_once(joint).filter(|(low, high)| is_number(low) && is_number(high))?;
        Some((low.trim(), joint, high.trim()))
    });
    let hint = match ends {
        Some((low, _, high)) if low.contains('.') || high.contains('.') => {
            format!("`..` runs over whole numbers; write `range({low}, {high}, 0.5)` with the step that you want")
        }
        Some((low, joint, high)) if joint != ".." => format!("write it as `{low}..{high}`"),
        _ => return Ok(()),
    };
    Err(source.is_not("a pool").hint(hint))
}

/// A number such as `1,000` that a list takes for two.
fn cut_thousands(spec: &PoolSpec) -> Option<Diagnostic> {
    let (before, group, place) = match spec {
        PoolSpec::Expression(source) if !source.text.contains(char::is_alphabetic) => {
            let is_one_list = source.text.matches('[').count() == 1;
            let (before, group) = split_thousands(&source.text).find(|(_, group)| is_one_list || *group == "000")?;
            (before, group, &source.place)
        }
        PoolSpec::Choices(items) => items.windows(2).find_map(|pair| match pair {
            [Node::Scalar(before), Node::Scalar(group)] if group.text == "000" => {
                Some((before.text.as_str(), "000", &group.place))
            }
            _ => None,
        })?,
        _ => return None,
    };
    let error = error!("a list takes {before},{group} for two numbers").at(place);
    Some(error.hint(format!("write {before}{group}, with no comma")))
}

enum Span {
    One(Value),
    Range(IBig, UBig),
    List(std::sync::Arc<crate::expr::List>),
}

impl Span {
    fn count(&self) -> UBig {
        match self {
            Self::One(_) => UBig::ONE,
            Self::Range(_, count) => count.clone(),
            Self::List(list) => list.len().into(),
        }
    }
}

/// A pool's members for one draw, with ranges left unexpanded.
struct Members {
    spans: Vec<Span>,
    count: UBig,
}

impl Members {
    fn of(choices: &[Item], machine: &mut Machine) -> Result<Self> {
        let mut spans = Vec::new();
        choices.iter().try_for_each(|choice| choice.add_to(&mut spans, machine))?;
        Ok(Self { count: spans.iter().map(Span::count).sum(), spans })
    }

    /// The member at an index below the count.
    fn at(&self, mut index: UBig) -> Value {
        for span in &self.spans {
            match span {
                _ if index >= span.count() => index -= span.count(),
                Span::One(value) => return value.clone(),
                Span::Range(first, _) => return Rational::from(first + IBig::from(index)).into(),
                Span::List(list) => return list.at(usize::try_from(index).unwrap_or_default()),
            }
        }
        Value::int(0)
    }

    fn all(&self, machine: &Machine) -> Result<Vec<Value>> {
        let count = usize::try_from(&self.count).unwrap_or(usize::MAX);
        machine.budget.hold((count as u64).saturating_mul(16))?;
        machine.budget.step((count as u64).saturating_mul(4))?;
        Ok((0..count).map(|index| self.at(index.into())).collect())
    }

    fn distinct(&self, machine: &Machine) -> Result<Vec<Value>> {
        Ok(self.all(machine)?.into_iter().collect::<indexmap::IndexSet<_>>().into_iter().collect())
    }

    fn contains(&self, value: &Value, machine: &Machine) -> bool {
        self.spans.iter().any(|span| match span {
            Span::One(one) => one == value,
            Span::Range(first, count) => value
                .as_integer()
                .is_ok_and(|n| UBig::try_from(n.numerator() - first).is_ok_and(|offset| offset < *count)),
            Span::List(list) => matches!(list.find(value, &machine.budget), Ok(Some(_))),
        })
    }
}

impl Pool {
    pub(super) fn compile(spec: &PoolSpec, names: Names) -> Result<Self> {
        match spec {
            PoolSpec::Choices(items) => Ok(Self {
                choices: Item::compile_all(items, names)?,
                pick: None,
                place: items[0].place().clone(),
                misread: cut_thousands(spec),
            }),
            PoolSpec::Expression(source) => Ok(Self {
                choices: vec![Item::Each(
                    check_range(source).and_then(|()| names.code(&Expression(source.clone()), &[]))?,
                )],
                pick: None,
                place: source.place.clone(),
                misread: cut_thousands(spec),
            }),
            PoolSpec::Pick(spec) => {
                let from = spec.from.as_ref().ok_or_else(|| error!("a pick needs a pool"))?;
                Ok(Self { pick: names.optional(&spec.pick, &[])?, ..Self::compile(from, names)? })
            }
        }
    }

    /// A pool of one value, in place of this one. Bare words are text if this pool has words.
    pub(super) fn pinned(&self, value: &Node, names: Names) -> Result<Self> {
        fn is_wordy(choice: &Item) -> bool {
            matches!(choice, Item::Text(_)) || matches!(choice, Item::List(inner) if inner.iter().any(is_wordy))
        }
        let choice = if self.choices.iter().any(is_wordy)
            && !matches!(value, Node::Scalar(scalar) if scalar.text.starts_with(['\'', '[']))
        {
            Item::compile_all(std::slice::from_ref(value), names)?.remove(0)
        } else {
            Item::One(names.code(&Expression::from_yaml(value)?, &[])?)
        };
        let choice = if let Item::Each(code) = choice { Item::One(code) } else { choice };
        Ok(Self { choices: vec![choice], pick: None, place: value.place().clone(), misread: None })
    }

    fn members(&self, machine: &mut Machine) -> Result<(Members, Option<usize>)> {
        let members = Members::of(&self.choices, machine).at(&self.place)?;
        let pick =
            self.pick.as_ref().map(|code| machine.eval_with(code, &[])?.as_count().at(&code.place)).transpose()?;
        if UBig::from(pick.unwrap_or(1)) > members.count {
            return Err(self.too_small(pick));
        }
        Ok((members, pick))
    }

    fn too_small(&self, pick: Option<usize>) -> Diagnostic {
        match pick {
            Some(pick) => error!("this pool has fewer than {} to pick", counted(pick, "distinct value"))
                .hint("widen it, or pick fewer"),
            None => error!("this pool is empty").yaml_hint(
                "a range runs upwards, as in `2..12`; if it uses earlier params, narrow those",
                "a range runs upwards, as in `2..12`; if it uses earlier numbers, narrow those",
            ),
        }
        .at(&self.place)
    }

    /// A random value, and whether there was any choice.
    pub(super) fn draw(&self, machine: &mut Machine, stream: &mut Stream) -> Result<(Value, bool)> {
        if let Some(error) = &self.misread {
            return Err(error.clone());
        }
        let (members, pick) = self.members(machine)?;
        let varies = !members.count.is_one();
        let Some(pick) = pick else { return Ok((members.at(stream.below_big(&members.count)), varies)) };
        machine.budget.hold((pick as u64).saturating_mul(48)).at(&self.place)?;
        let mut picked = indexmap::IndexSet::new();
        let mut repeats = 0;
        while picked.len() < pick {
            machine.budget.step(20).at(&self.place)?;
            repeats += usize::from(!picked.insert(members.at(stream.below_big(&members.count))));
            // A pool may list a value twice, and so be smaller than it looks.
            if repeats == 1000 && members.distinct(machine)?.len() < pick {
                return Err(self.too_small(Some(pick)));
            }
        }
        Ok((Value::list(picked), varies))
    }

    /// Every value that a draw can give, unless there are more than `most`.
    pub(super) fn values(&self, machine: &mut Machine, most: usize) -> Result<Option<Vec<Value>>> {
        let (members, pick) = self.members(machine)?;
        let count = usize::try_from(&members.count).unwrap_or(usize::MAX);
        let with_another = |ways: usize, taken: usize| ways.checked_mul(count - taken).filter(|ways| *ways <= most);
        if (0..pick.unwrap_or(1)).try_fold(1, with_another).is_none() {
            return Ok(None);
        }
        let distinct = members.distinct(machine)?;
        let Some(pick) = pick else { return Ok(Some(distinct)) };
        let permutations = crate::expr::library::function("permutations").ok_or_else(|| self.too_small(Some(pick)))?;
        let picks = permutations.call(&[Value::list(distinct), Value::count(pick)], &machine.budget).at(&self.place)?;
        let picks = Vec::from_iter(picks.as_list()?.iter());
        if picks.is_empty() {
            return Err(self.too_small(Some(pick)));
        }
        Ok(Some(picks))
    }

    /// [`Self::values`], each with the part of a weight that is its chance.
    pub(super) fn weighted(
        &self,
        machine: &mut Machine,
        most: usize,
        weight: u64,
    ) -> Result<Option<Vec<(Value, u64)>>> {
        if let Some(error) = &self.misread {
            return Err(error.clone());
        }
        let Some(values) = self.values(machine, most)? else { return Ok(None) };
        let (members, pick) = self.members(machine)?;
        let members = members.all(machine)?;
        let mut listings = hashbrown::HashMap::<&Value, u64>::new();
        members.iter().for_each(|member| *listings.entry(member).or_default() += 1);
        let weigh = |value: Value| {
            let picked = pick.and(value.items()).map_or_else(|| vec![value.clone()], |items| items.iter().collect());
            let mut weight = weight;
            let mut left = members.len() as u64;
            for member in &picked {
                weight = weight / left * listings[member];
                left -= listings[member];
            }
            (value, weight)
        };
        Ok(Some(values.into_iter().map(weigh).collect()))
    }

    /// A value as this pool writes it: `2.10`, and not `21/10`. One that a sheet fixed is written as the members are.
    pub(super) fn spelling(&self, machine: &mut Machine, value: &Value) -> Option<Value> {
        let (members, pick) = self.members(machine).ok()?;
        let members = members.all(machine).ok()?;
        let has_decimals = || members.iter().any(|member| member.printed_places().is_some());
        let spelled = |value: &Value| {
            members
                .iter()
                .find(|member| *member == value)
                .cloned()
                .or_else(|| has_decimals().then(|| value.with_decimals(0)))
        };
        match (pick, value.items()) {
            (Some(_), Some(items)) => {
                items.iter().map(|item| spelled(&item)).collect::<Option<Vec<_>>>().map(Value::list)
            }
            _ => spelled(value),
        }
    }

    pub(super) fn contains(&self, machine: &mut Machine, value: &Value) -> Result<bool> {
        Ok(match (self.members(machine)?, value) {
            ((members, Some(pick)), Value::List(items)) => {
                items.len() == pick && items.iter().all(|item| members.contains(&item, machine))
            }
            ((members, pick), _) => pick.is_none() && members.contains(value, machine),
        })
    }
}
