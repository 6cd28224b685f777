//! A sheet: which problems to ask, and how.

use std::sync::Arc;

use hashbrown::HashMap;
use schemars::JsonSchema;

use crate::diagnostic::{Place, Result, Source, error};
use crate::number::Rational;
use crate::problem::{PoolSpec, Problem, ProblemSpec, Selection, check_format, read_points, read_space};
use crate::text::{Document, Template};
use crate::yaml::{self, Expression, FromYaml, Many, Named, Node, Prose, Scalar, record};

record! {
    /// A Setwright sheet: the problems that make up a worksheet.
    SheetSpec {
        /// The version of the file format: 1.
        format: u64,
        /// Printed at the top of every paper.
        title: Prose,
        /// Printed under the title.
        instructions: Prose,
        /// Fixes the draws. Without it a fresh one is chosen and kept in the packet.
        seed: u64,
        /// The problems, in order.
        problems: Many<EntrySpec>,
    }
}

record! {
    /// A problem from the bank or from a file, and how to ask it.
    UseSpec {
        /// A built-in problem's id, or a file's path from the sheet.
        r#use: Scalar,
        /// The parts to ask, in order: all unless given.
        parts: Many<Scalar>,
        /// What each part is worth.
        points: Expression,
        /// Working space for each part, such as `4cm`.
        space: Scalar,
        ..draws: DrawSpec
    }
}

record! {
    /// Which draws to ask.
    DrawSpec {
        /// How many times to ask it, each time with other values.
        count: Scalar,
        /// Params with a fixed value.
        set: Named<Node>,
        /// Params with another pool.
        pool: Named<PoolSpec>,
        /// The case that every draw must be in.
        case: Scalar,
    }
}

record! {
    /// A problem written in place.
    InlineSpec {
        ..draws: DrawSpec,
        ..problem: ProblemSpec
    }
}

/// A built-in problem's id, a file's path, a `use` with its settings, or a whole problem.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(untagged)]
pub enum EntrySpec {
    Name(Scalar),
    Use(Box<UseSpec>),
    Inline(#[schemars(with = "InlineSpec")] Node),
}

impl FromYaml for EntrySpec {
    fn from_yaml(node: &Node) -> Result<Self> {
        match node {
            Node::Map(..)
                if ["id", "ask", "answer", "params", "statement"].iter().any(|key| node.get(key).is_some())
                    && node.get("use").is_none() =>
            {
                InlineSpec::from_yaml(node).map(|_| Self::Inline(node.clone()))
            }
            Node::Map(..) => UseSpec::from_yaml(node).map(|spec| Self::Use(Box::new(spec))),
            _ => Scalar::from_yaml(node).map(Self::Name),
        }
    }
}

pub struct Sheet {
    pub title: String,
    pub instructions: Document,
    pub seed: Option<u64>,
    pub questions: Vec<Question>,
}

pub struct Question {
    pub selection: Arc<Selection>,
    /// How many earlier questions ask the same problem.
    pub occurrence: usize,
    pub parts: Vec<Asked>,
    pub place: Place,
}

pub struct Asked {
    /// The index among the problem's parts.
    pub part: usize,
    /// `2`, or `2a` where the question has several parts.
    pub label: String,
    pub points: Rational,
    /// In millimetres.
    pub space: u32,
}

const MOST_QUESTIONS: usize = 1000;

impl Sheet {
    /// `find` gives the text of the problem that an entry names.
    pub fn load(
        source: &Arc<Source>,
        usual_title: &str,
        find: &dyn Fn(&Scalar) -> Result<Arc<Source>>,
    ) -> Result<Self> {
        let node = yaml::load(source)?;
        if let (Some(id), None) = (node.get("id"), node.get("problems")) {
            let hint =
                format!("list it in a sheet, as `problems: [{}]`; `setwright new sheet` starts one", source.name);
            return Err(error!("this is a problem, not a sheet").at(id.place()).hint(hint));
        }
        check_format(&node)?;
        let spec = SheetSpec::from_yaml(&node)?;
        let mut loader = Loader { find, by_name: HashMap::new(), questions: Vec::new() };
        let list = node.get("problems").unwrap_or(&node);
        let nodes = if let Node::List(items, _) = list { &items[..] } else { std::slice::from_ref(list) };
        spec.problems
            .unwrap_or_default()
            .0
            .into_iter()
            .zip(nodes)
            .try_for_each(|(entry, node)| loader.add(entry, node.place()))?;
        if loader.questions.is_empty() {
            return Err(error!("this sheet has no problems")
                .at(list.place())
                .hint("list them under `problems:`; `setwright list` shows the built-in ones"));
        }
        Ok(Self {
            title: spec
                .title
                .map_or(usual_title.into(), |title| title.0.text.split_whitespace().collect::<Vec<_>>().join(" ")),
            instructions: spec.instructions.map_or(Ok(Document::default()), |Prose(text)| {
                Template::compile(&text.text, &text.place)?.render(&[])
            })?,
            seed: spec.seed,
            questions: loader.questions,
        })
    }

    pub fn asked(&self) -> impl Iterator<Item = &Asked> {
        self.questions.iter().flat_map(|question| &question.parts)
    }
}

struct Loader<'a> {
    find: &'a dyn Fn(&Scalar) -> Result<Arc<Source>>,
    by_name: HashMap<String, Arc<Problem>>,
    questions: Vec<Question>,
}

impl Loader<'_> {
    fn named(&mut self, name: &Scalar) -> Result<Arc<Problem>> {
        if !self.by_name.contains_key(&name.text) {
            self.by_name.insert(name.text.clone(), Arc::new(Problem::load(&(self.find)(name)?)?));
        }
        Ok(self.by_name[&name.text].clone())
    }

    fn add(&mut self, entry: EntrySpec, place: &Place) -> Result<()> {
        let (problem, spec) = match entry {
            EntrySpec::Name(name) => (self.named(&name)?, UseSpec::default()),
            EntrySpec::Use(spec) => {
                let name = spec.r#use.as_ref().ok_or_else(|| {
                    error!("this entry names no problem").at(place).hint("add `use:` with a problem's id or file")
                })?;
                (self.named(name)?, *spec)
            }
            EntrySpec::Inline(node) => {
                let (draws, own) = node
                    .entries()?
                    .iter()
                    .cloned()
                    .partition(|(key, _)| ["count", "set", "pool", "case"].contains(&key.text.as_str()));
                let (draws, own) = (Node::Map(draws, place.clone()), Node::Map(own, place.clone()));
                (
                    Arc::new(Problem::from_node(&own, own.to_text())?),
                    UseSpec { draws: DrawSpec::from_yaml(&draws)?, ..UseSpec::default() },
                )
            }
        };
        let same_id =
            || self.questions.iter().map(|question| &question.selection.problem).filter(|other| other.id == problem.id);
        if same_id().any(|other| other.text != problem.text) {
            return Err(error!("two different problems on this sheet have the id `{}`", problem.id)
                .at(&problem.place)
                .hint("give each its own `id`"));
        }
        let (earlier, parts, selection) =
            (same_id().count(), chosen_parts(&problem, &spec)?, Arc::new(selection(&problem, &spec.draws)?));
        let (points, space) =
            (spec.points.as_ref().map(read_points).transpose()?, spec.space.as_ref().map(read_space).transpose()?);
        for repeat in 0..self.count(&spec.draws, place)? {
            let asked = |(index, &part): (usize, &usize)| Asked {
                label: format!(
                    "{}{}",
                    self.questions.len() + 1,
                    if parts.len() > 1 { letters(index) } else { String::new() }
                ),
                points: points.clone().unwrap_or_else(|| problem.parts[part].points.clone()),
                space: space.unwrap_or(problem.parts[part].space),
                part,
            };
            let parts = parts.iter().enumerate().map(asked).collect();
            self.questions.push(Question {
                selection: selection.clone(),
                occurrence: earlier + repeat,
                parts,
                place: place.clone(),
            });
        }
        Ok(())
    }

    fn count(&self, draws: &DrawSpec, place: &Place) -> Result<usize> {
        let read = |count: &Scalar| {
            count
                .text
                .parse()
                .ok()
                .filter(|count| *count > 0)
                .ok_or_else(|| count.is_not("a count of 1 or more").hint("write it like `count: 3`"))
        };
        let count: usize = draws.count.as_ref().map_or(Ok(1), read)?;
        if count > MOST_QUESTIONS - self.questions.len() {
            return Err(error!("a sheet holds at most {MOST_QUESTIONS} questions")
                .at(place)
                .hint("split it into several sheets"));
        }
        Ok(count)
    }
}

fn selection(problem: &Arc<Problem>, draws: &DrawSpec) -> Result<Selection> {
    let mut selection = Selection::new(problem.clone());
    draws.set.iter().flat_map(|set| &set.0).try_for_each(|(name, value)| selection.pin(name, value))?;
    draws.pool.iter().flat_map(|pools| &pools.0).try_for_each(|(name, pool)| selection.narrow(name, pool))?;
    draws.case.iter().try_for_each(|case| selection.choose_case(case))?;
    Ok(selection)
}

fn chosen_parts(problem: &Problem, spec: &UseSpec) -> Result<Vec<usize>> {
    let names = problem.parts.iter().map(|part| &part.name);
    let mut chosen = Vec::new();
    for name in spec.parts.iter().flat_map(|parts| &parts.0) {
        match names.clone().position(|known| *known == name.text) {
            Some(index) if chosen.contains(&index) => {
                return Err(error!("`{}` is listed twice", name.text).at(&name.place).hint("remove one"));
            }
            Some(index) => chosen.push(index),
            None => {
                return Err(error!("`{}` has no part `{}`", problem.id, name.text)
                    .at(&name.place)
                    .choices(&name.text, names));
            }
        }
    }
    Ok(if chosen.is_empty() { (0..problem.parts.len()).collect() } else { chosen })
}

/// a, b, … z, aa, ab, …
fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letters(index / 26 - 1)) }
}
