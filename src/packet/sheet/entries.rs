//! Turns a sheet's entries into numbered questions.

use std::sync::Arc;

use hashbrown::HashMap;

use super::inputs::{Files, Picking};
use super::parts::{Asked, Question, Section, document, single_spaced};
use super::picks::Picker;
use super::spec::{BankSpec, DrawSpec, EntrySpec, ReviewSpec, SectionSpec, SheetSpec, UseSpec, items};
use super::tiers;
use crate::answer::MOST_OPTIONS;
use crate::base::diagnostic::{Place, Result, error};
use crate::base::yaml::{FromYaml, Many, Node, Prose, Scalar};
use crate::language::Language;
use crate::number::Rational;
use crate::packet::label::Label;
use crate::problem::bank::Card;
use crate::problem::translation::{languages, translated};
use crate::problem::{Conventions, Problem, Selection, Tier, read_points, read_space};

pub const MOST_QUESTIONS: usize = 1000;

pub(super) struct Loader<'a> {
    spec: &'a SheetSpec,
    files: &'a dyn Files,
    conventions: Conventions,
    language: Language,
    /// As it is written, whatever the language.
    title: String,
    /// It gets its cards when the first pick needs them.
    pub picker: Picker,
    by_name: HashMap<String, Arc<Problem>>,
    pub sections: Vec<Section>,
    pub questions: Vec<Question>,
}

/// The problems that entries name, in any section.
fn named_in(entries: &Option<Many<EntrySpec>>) -> Vec<String> {
    let of = |entry: &EntrySpec| match entry {
        EntrySpec::Name(name) => vec![name.text.clone()],
        EntrySpec::Use(spec) => spec.r#use.iter().map(|name| name.text.clone()).collect(),
        EntrySpec::Section(spec) => named_in(&spec.problems),
        EntrySpec::Pick(_) | EntrySpec::Review(_) | EntrySpec::Inline(_) => Vec::new(),
    };
    items(entries).iter().flat_map(of).collect()
}

impl<'a> Loader<'a> {
    pub fn new(
        spec: &'a SheetSpec,
        files: &'a dyn Files,
        conventions: Conventions,
        language: Language,
        title: String,
        seed: u64,
        picking: Picking,
    ) -> Self {
        let Picking { kept, mut season, excluded, past, .. } = picking;
        let mut excluded = if spec.contest.is_some() { Vec::new() } else { excluded };
        excluded.extend(items(&spec.exclude).iter().map(|id| id.text.clone()));
        excluded.extend(named_in(&spec.problems));
        if let Some(last) = past.iter().map(|packet| packet.number).max() {
            season.number = last.saturating_add(1);
        }
        let picker = Picker { cards: Vec::new(), seed, kept, excluded, past, season, used: HashMap::new() };
        Self {
            spec,
            files,
            conventions,
            language,
            title,
            picker,
            by_name: HashMap::new(),
            sections: vec![Section::default()],
            questions: Vec::new(),
        }
    }

    /// Returns the sheet with every problem named by its id.
    pub fn load(&mut self, node: &Node) -> Result<Node> {
        let spec = self.spec;
        self.add_all(&spec.problems, node, &SectionSpec { choices: spec.choices.clone(), ..SectionSpec::default() })
    }

    /// `outer` has the settings for entries that give none of their own.
    fn add_all(&mut self, entries: &Option<Many<EntrySpec>>, owner: &Node, outer: &SectionSpec) -> Result<Node> {
        let list = owner.get("problems").unwrap_or(owner);
        let mut resolved = Vec::new();
        let nodes = if let Node::List(items, _) = list { &items[..] } else { std::slice::from_ref(list) };
        for (entry, node) in items(entries).iter().zip(nodes) {
            match entry {
                // A section that has just been added in the app waits for its first problem.
                EntrySpec::Section(_) if matches!(node.get("problems"), Some(Node::List(none, _)) if none.is_empty()) =>
                    {}
                EntrySpec::Section(_) => resolved.push(self.add_section(node, outer)?),
                EntrySpec::Review(spec) => resolved.extend(self.add_review(spec, node, outer)?),
                EntrySpec::Pick(spec) => resolved.extend(self.add_picks(spec, node, outer)?),
                EntrySpec::Inline(node) => resolved.extend(self.add_inline(node, outer)?),
                EntrySpec::Name(name) => resolved.extend(self.add_named(Some(name), node, outer)?),
                EntrySpec::Use(spec) => resolved.extend(self.add_named(spec.r#use.as_ref(), node, outer)?),
            }
        }
        if resolved.is_empty() {
            return Err(error!("this {} has no problems", if outer.section.is_some() { "section" } else { "sheet" })
                .at(list.place())
                .yaml_hint("list them under `problems:`", "add one to it")
                .terminal_hint("`setwright list` shows the built-in ones"));
        }
        Ok(owner.with("problems", Node::List(resolved, list.place().clone())))
    }

    fn add_section(&mut self, node: &Node, outer: &SectionSpec) -> Result<Node> {
        languages(node)?;
        let spec = SectionSpec::from_yaml(&translated(node, self.language))?;
        if outer.section.is_some() {
            return Err(error!("a section cannot hold another")
                .at(node.place())
                .hint("line it up with the section before it"));
        }
        let untitled = || Prose(Scalar { text: String::new(), place: node.place().clone() });
        let heading = spec.section.clone().unwrap_or_else(untitled);
        let widths = [("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 5)];
        self.sections.push(Section {
            heading: single_spaced(&heading),
            instructions: document(&spec.instructions, self.conventions.decimal)?,
            columns: spec.columns.as_ref().map(|columns| columns.one_of("from 1 to 5 columns", &widths)).transpose()?,
            new_page: spec.new_page.unwrap_or(false),
        });
        let choices = spec.choices.clone().or(outer.choices.clone());
        let settings = SectionSpec { section: Some(heading), choices, problems: None, ..spec.clone() };
        let resolved = self.add_all(&spec.problems, node, &settings)?;
        self.sections.push(Section::default());
        Ok(resolved)
    }

    fn finished(&self, problem: Problem) -> Result<Arc<Problem>> {
        let id = problem.id.clone();
        problem.under(self.conventions).with_picture(|name| self.files.picture(&id, name)).map(Arc::new)
    }

    /// The problem in a tier and in the sheet's language.
    fn variant(&self, problem: &Arc<Problem>, tier: Option<Tier>) -> Result<Arc<Problem>> {
        if problem.tier == tier && self.language.is_english() {
            return Ok(problem.clone());
        }
        self.finished(problem.variant(tier, self.language)?)
    }

    fn add_review(&mut self, spec: &ReviewSpec, node: &Node, outer: &SectionSpec) -> Result<Vec<Node>> {
        let mut problems = tiers::reviewed(items(&spec.review))?;
        problems.retain(|name| items(&self.spec.exclude).iter().all(|excluded| excluded.text != name.text));
        if problems.is_empty() {
            return Err(error!("this review has no skill")
                .at(node.place())
                .hint("name a unit, as in `review: grade-7-percents`"));
        }
        let count = if spec.count.is_some() { self.count(&spec.count, node.place())? } else { problems.len() };
        let shares = tiers::shares(&problems, count, self.picker.seed, &self.picker.kept);
        let mut resolved = Vec::new();
        for (name, share) in problems.iter().zip(shares).filter(|(_, share)| *share > 0) {
            let settings = node.without(&["review"]).with_text("count", &share.to_string());
            resolved.extend(self.add_named(Some(name), &settings, outer)?);
        }
        Ok(resolved)
    }

    fn add_named(&mut self, name: Option<&Scalar>, node: &Node, outer: &SectionSpec) -> Result<Vec<Node>> {
        let name = name.ok_or_else(|| {
            error!("this entry names no problem").at(node.place()).hint("add `use:` with a problem's id or file")
        })?;
        if !self.by_name.contains_key(&name.text) {
            let source = self.files.problem(name, items(&self.spec.bank))?;
            self.by_name.insert(name.text.clone(), self.finished(Problem::load(&source)?)?);
        }
        self.add(self.by_name[&name.text].clone(), node, outer)
    }

    /// A problem written in place, among the keys that say how to ask it.
    fn add_inline(&mut self, node: &Node, outer: &SectionSpec) -> Result<Vec<Node>> {
        let is_setting = |(key, value): &(Scalar, Node)| match key.text.as_str() {
            "choices" => matches!(value, Node::Scalar(_)),
            key => ["count", "tier", "set", "pool", "case"].contains(&key),
        };
        let (settings, own) = node.entries()?.iter().cloned().partition(is_setting);
        let mut settings = Node::Map(settings, node.place().clone());
        let own = Node::Map(own, node.place().clone());
        if node.get("parts").is_none() {
            for key in ["points", "space"] {
                if let Some(value) = node.get(key) {
                    settings = settings.with(key, value.clone());
                }
            }
        }
        self.add(self.finished(Problem::from_node(&own, own.to_text())?)?, &settings, outer)
    }

    /// A contest asks only the first part of a problem that it picks.
    fn add_picks(&mut self, spec: &BankSpec, node: &Node, outer: &SectionSpec) -> Result<Vec<Node>> {
        if self.picker.cards.is_empty() {
            self.picker.cards = self.files.cards(items(&self.spec.bank))?;
            // A teacher's own problems keep the draws that their seed gives.
            let is_new_contest = self.spec.contest.is_some() && self.picker.kept.is_empty();
            if is_new_contest && self.picker.cards.iter().all(Card::is_built_in) {
                self.picker.season.series = Some(self.title.clone());
            }
        }
        let count = self.count(&spec.count, node.place())?;
        let cards = self.picker.pick(spec, count, node.place())?;
        let mut resolved = Vec::new();
        for card in cards {
            let problem = self.finished(Problem::load(&card.source)?)?;
            let mut settings = node.without(&["topic", "without", "level", "count"]);
            if self.spec.contest.is_some() && problem.parts.len() > 1 {
                settings = settings.with_text("parts", &problem.parts[0].name);
            }
            resolved.extend(self.add(problem, &settings, outer)?);
        }
        Ok(resolved)
    }

    /// Asks a problem as some settings say, and returns them with its id, once for each of its tiers.
    fn add(&mut self, problem: Arc<Problem>, settings: &Node, outer: &SectionSpec) -> Result<Vec<Node>> {
        let draws = UseSpec::from_yaml(&settings.with_text("use", &problem.id))?.draws;
        let mut resolved = Vec::new();
        for (tier, count) in tiers::ramp(&draws.tier, &problem, self.count(&draws.count, settings.place())?)? {
            let settings = match tier {
                Some(tier) => settings.with_text("tier", tier.name()).with_text("count", &count.to_string()),
                None => settings.clone(),
            };
            resolved.push(self.add_tier(self.variant(&problem, tier)?, &settings, outer)?);
        }
        Ok(resolved)
    }

    fn add_tier(&mut self, problem: Arc<Problem>, settings: &Node, outer: &SectionSpec) -> Result<Node> {
        let place = settings.place();
        let resolved = settings.with_text("use", &problem.id);
        let spec = UseSpec::from_yaml(&resolved)?;
        let same_id =
            || self.questions.iter().map(|question| &question.selection.problem).filter(|other| other.id == problem.id);
        if same_id().any(|other| other.text != problem.text) {
            return Err(error!("two different problems on this sheet have the id `{}`", problem.id)
                .at(&problem.place)
                .yaml_hint("give each its own `id`", "open one of them under Write, and give it another Short name"));
        }
        let earlier = same_id().count();
        let parts = chosen_parts(&problem, &spec)?;
        let selection = Arc::new(selection(&problem, &spec.draws)?);
        let points = spec.points.as_ref().or(outer.points.as_ref()).map(read_points).transpose()?;
        let space = spec.space.as_ref().or(outer.space.as_ref()).map(read_space).transpose()?;
        // Contests are worked on scrap paper, so a question needs only a little room after it.
        let space = space.or(self.spec.contest.is_some().then_some(3));
        let choices = spec.choices.as_ref().or(outer.choices.as_ref()).map_or(Ok(0), read_choices)?;
        for repeat in 0..self.count(&spec.draws.count, place)? {
            let asked = |(index, &part): (usize, &usize)| Asked {
                label: Label::of_part(self.questions.len(), index, parts.len()),
                points: points.clone().unwrap_or_else(|| problem.parts[part].points.clone()),
                space: space.unwrap_or(problem.parts[part].space),
                blank: Rational::ZERO,
                wrong: Rational::ZERO,
                choices: if problem.parts[part].stays_written { 0 } else { choices },
                field: None,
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
        Ok(resolved)
    }

    fn count(&self, count: &Option<Scalar>, place: &Place) -> Result<usize> {
        let read = |count: &Scalar| {
            count.text.parse().ok().filter(|count| *count > 0).ok_or_else(|| {
                count
                    .is_not("a count of 1 or more")
                    .yaml_hint("write it like `count: 3`", "type a whole number, such as 3")
            })
        };
        let count: usize = count.as_ref().map_or(Ok(1), read)?;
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
    for name in items(&spec.parts) {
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

fn read_choices(source: &Scalar) -> Result<usize> {
    let switch = || bool::from_yaml(&Node::Scalar(source.clone())).ok().map(|on| if on { 5 } else { 0 });
    let count = source.text.parse().ok().or_else(switch).filter(|count| *count != 1 && *count <= MOST_OPTIONS);
    count.ok_or_else(|| {
        source
            .is_not(&format!("from 2 to {MOST_OPTIONS} options"))
            .hint("write `choices: 5`, or `choices: false` for none")
    })
}
