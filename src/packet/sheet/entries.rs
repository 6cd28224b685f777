//! Turns a sheet's entries into numbered questions.

use std::sync::Arc;

use hashbrown::HashMap;

use super::spec::{DrawSpec, EntrySpec, SectionSpec, SheetSpec, UseSpec};
use super::{Asked, Files, Question, Section, document, one_line};
use crate::answer::MOST_OPTIONS;
use crate::diagnostic::{Place, Result, error};
use crate::problem::{Problem, Selection, read_points, read_space};
use crate::text::Decimal;
use crate::yaml::{FromYaml, Many, Node, Scalar};

const MOST_QUESTIONS: usize = 1000;

pub(super) struct Loader<'a> {
    files: Files<'a>,
    decimal: Decimal,
    by_name: HashMap<String, Arc<Problem>>,
    sections: Vec<Section>,
    questions: Vec<Question>,
}

impl<'a> Loader<'a> {
    pub fn new(files: Files<'a>, decimal: Decimal) -> Self {
        Self { files, decimal, by_name: HashMap::new(), sections: vec![Section::default()], questions: Vec::new() }
    }

    pub fn load(mut self, spec: &SheetSpec, node: &Node) -> Result<(Vec<Section>, Vec<Question>)> {
        self.add_all(&spec.problems, node, &SectionSpec { choices: spec.choices.clone(), ..SectionSpec::default() })?;
        Ok((self.sections, self.questions))
    }

    /// `outer` has the settings for entries that give none of their own.
    fn add_all(&mut self, entries: &Option<Many<EntrySpec>>, owner: &Node, outer: &SectionSpec) -> Result<()> {
        let (list, before) = (owner.get("problems").unwrap_or(owner), self.questions.len());
        let nodes = if let Node::List(items, _) = list { &items[..] } else { std::slice::from_ref(list) };
        for (entry, node) in entries.iter().flat_map(|entries| &entries.0).zip(nodes) {
            self.add(entry, node, outer)?;
        }
        if self.questions.len() == before {
            return Err(error!("this {} has no problems", if outer.section.is_some() { "section" } else { "sheet" })
                .at(list.place())
                .hint("list them under `problems:`; `setwright list` shows the built-in ones"));
        }
        Ok(())
    }

    fn add_section(&mut self, spec: &SectionSpec, node: &Node, outer: &SectionSpec) -> Result<()> {
        if outer.section.is_some() {
            return Err(error!("a section cannot hold another")
                .at(node.place())
                .hint("line it up with the section before it"));
        }
        let untitled = || crate::yaml::Prose(Scalar { text: String::new(), place: node.place().clone() });
        let (heading, widths) =
            (spec.section.clone().unwrap_or_else(untitled), [("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 5)]);
        self.sections.push(Section {
            heading: one_line(&heading),
            instructions: document(&spec.instructions, self.decimal)?,
            columns: spec.columns.as_ref().map(|columns| columns.one_of("from 1 to 5 columns", &widths)).transpose()?,
        });
        let choices = spec.choices.clone().or(outer.choices.clone());
        self.add_all(
            &spec.problems,
            node,
            &SectionSpec { section: Some(heading), choices, problems: None, ..spec.clone() },
        )?;
        self.sections.push(Section::default());
        Ok(())
    }

    fn finished(&self, problem: Problem) -> Result<Arc<Problem>> {
        problem.with_decimal(self.decimal).with_picture(self.files.picture).map(Arc::new)
    }

    fn named(&mut self, name: &Scalar) -> Result<Arc<Problem>> {
        if !self.by_name.contains_key(&name.text) {
            self.by_name.insert(name.text.clone(), self.finished(Problem::load(&(self.files.problem)(name)?)?)?);
        }
        Ok(self.by_name[&name.text].clone())
    }

    /// A problem written in place, and the keys beside it that say how to ask it.
    fn inline(&self, node: &Node) -> Result<(Arc<Problem>, UseSpec)> {
        let is_setting = |(key, value): &(Scalar, Node)| match key.text.as_str() {
            "choices" => matches!(value, Node::Scalar(_)),
            key => ["count", "set", "pool", "case"].contains(&key),
        };
        let (settings, own) = node.entries()?.iter().cloned().partition(is_setting);
        let [settings, own] = [settings, own].map(|entries| Node::Map(entries, node.place().clone()));
        let points = node.get("points").filter(|_| node.get("parts").is_none()).map(FromYaml::from_yaml).transpose()?;
        Ok((
            self.finished(Problem::from_node(&own, own.to_text())?)?,
            UseSpec { points, ..UseSpec::from_yaml(&settings)? },
        ))
    }

    fn add(&mut self, entry: &EntrySpec, node: &Node, outer: &SectionSpec) -> Result<()> {
        let place = node.place();
        let (problem, spec) = match entry {
            EntrySpec::Section(spec) => return self.add_section(spec, node, outer),
            EntrySpec::Name(name) => (self.named(name)?, UseSpec::default()),
            EntrySpec::Inline(node) => self.inline(node)?,
            EntrySpec::Use(spec) => {
                let name = spec.r#use.as_ref().ok_or_else(|| {
                    error!("this entry names no problem").at(place).hint("add `use:` with a problem's id or file")
                })?;
                (self.named(name)?, (**spec).clone())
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
        let points = spec.points.as_ref().or(outer.points.as_ref()).map(read_points).transpose()?;
        let space = spec.space.as_ref().or(outer.space.as_ref()).map(read_space).transpose()?;
        let choices = spec.choices.as_ref().or(outer.choices.as_ref()).map_or(Ok(0), read_choices)?;
        for repeat in 0..self.count(&spec.draws, place)? {
            let asked = |(index, &part): (usize, &usize)| Asked {
                label: format!(
                    "{}{}",
                    self.questions.len() + 1,
                    if parts.len() > 1 { letters(index) } else { String::new() }
                ),
                points: points.clone().unwrap_or_else(|| problem.parts[part].points.clone()),
                space: space.unwrap_or(problem.parts[part].space),
                choices,
                part,
            };
            let parts = parts.iter().enumerate().map(asked).collect();
            self.questions.push(Question {
                selection: selection.clone(),
                occurrence: earlier + repeat,
                section: self.sections.len() - 1,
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

fn read_choices(source: &Scalar) -> Result<usize> {
    let switch = || bool::from_yaml(&Node::Scalar(source.clone())).ok().map(|on| if on { 5 } else { 0 });
    let count = source.text.parse().ok().or_else(switch).filter(|count| *count != 1 && *count <= MOST_OPTIONS);
    count.ok_or_else(|| {
        source
            .is_not(&format!("from 2 to {MOST_OPTIONS} options"))
            .hint("write `choices: 5`, or `choices: false` for none")
    })
}
