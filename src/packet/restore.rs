//! Brings a packet back from its record alone, to print feedback, mend a key or ask again.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexSet;

use super::code::{Variant, typed_options};
use super::label::Label;
use super::papers::Packet;
use super::record::{AskedRecord, InstanceRecord, ProblemRecord, Record, VersionRecord};
use super::sheet::{Files, Picking, Question, Sheet};
use super::version::Version;
use crate::base::diagnostic::{At, Diagnostic, Result, Source, error};
use crate::base::parallel;
use crate::base::yaml::Scalar;
use crate::language::Language;
use crate::mark::{Options, audit};
use crate::problem::bank::Card;
use crate::problem::{Draw, Instance, Problem, Tier};

impl Files for Record {
    fn problem(&self, name: &Scalar, _: &[Scalar]) -> Result<Arc<Source>> {
        self.source(&name.text)
    }

    fn picture(&self, problem: &str, name: &Scalar) -> Result<Vec<u8>> {
        let bytes = self.problems.get(problem).and_then(|own| own.picture(&name.text));
        bytes.ok_or_else(|| error!("packet.json has lost `{}`", name.text))
    }

    fn cards(&self, _: &[Scalar]) -> Result<Vec<Card>> {
        Ok(Vec::new())
    }
}

/// For each part, the options that were printed, if it was multiple choice.
pub(super) fn issued_options<'a>(
    question: &Question,
    instance: &Instance,
    literals: impl Iterator<Item = &'a Vec<String>>,
) -> Result<Vec<Option<Options>>> {
    let mut all = Vec::new();
    for (asked, literals) in question.parts.iter().zip(literals) {
        if literals.is_empty() {
            all.push(None);
        } else {
            let key = &instance.keys[asked.part];
            all.push(Some(Options::from_literals(literals, key, &question.selection.problem)?));
        }
    }
    Ok(all)
}

fn unfit(problem: &Problem, why: String) -> Diagnostic {
    error!("{why}").at(&problem.place).hint("mend only its answers and its text, since the papers are out")
}

impl Record {
    pub fn source(&self, id: &str) -> Result<Arc<Source>> {
        let recorded = self.problems.get(id).ok_or_else(|| error!("packet.json has lost the problem `{id}`"))?;
        Ok(Source::new(format!("`{id}` in packet.json"), &recorded.text))
    }

    pub fn problem(&self, id: &str, tier: Option<Tier>, language: Language) -> Result<Problem> {
        let problem = Problem::load(&self.source(id)?)?.under(self.conventions);
        if problem.tier == tier && language.is_english() { Ok(problem) } else { problem.variant(tier, language) }
    }

    pub fn load_sheet(&self) -> Result<Sheet> {
        self.sheet_in(self.language)
    }

    fn sheet_in(&self, language: Language) -> Result<Sheet> {
        let picking = Picking {
            seed: Some(self.seed),
            language: Some(language),
            season: self.season.clone(),
            ..Picking::default()
        };
        let mut sheet = Sheet::load(&Source::new("the sheet in packet.json", &self.sheet), "", self, picking)?;
        if let Some(font) = &self.font {
            sheet.page.name_font("the font in packet.json", font);
            sheet.page.may_lack_font = true;
        }
        Ok(sheet)
    }

    pub fn packet(&self) -> Result<Packet> {
        self.packet_in(self.language)
    }

    pub fn packet_in(&self, language: Language) -> Result<Packet> {
        let sheet = self.sheet_in(language)?;
        let versions = self.versions_of(&sheet, |_, index, issued| {
            let problem = &sheet.questions[index].selection.problem;
            Draw::new(problem, self.instances[issued[0].instance].read_params(problem)?).issued(|_, _| Ok(()))
        })?;
        let cases = sheet.questions.iter().map(|question| self.case_of(question)).collect();
        Ok(Packet { cases, versions, students: self.students.clone(), ..Packet::empty(sheet, self.edition) })
    }

    /// The versions of a sheet that has the recorded labels. `solve` is given a version's code, a
    /// question's index and its recorded parts.
    pub(super) fn versions_of(
        &self,
        sheet: &Sheet,
        solve: impl Fn(&str, usize, &[&AskedRecord]) -> Result<Arc<Instance>> + Sync,
    ) -> Result<Vec<Version>> {
        let version = |recorded: &VersionRecord| {
            let items: hashbrown::HashMap<&Label, _> =
                recorded.items().into_iter().map(|(item, label, asked)| (item, (label, asked))).collect();
            let mut version = Version::undrawn(recorded.code.clone(), recorded.drawn_for.clone(), Vec::new());
            let mut printed_as = BTreeMap::new();
            for (index, question) in sheet.questions.iter().enumerate() {
                let parts = question.parts.iter().map(|asked| items.get(&asked.label).copied());
                // A retry leaves some questions out.
                let Some(parts) = parts.collect::<Option<Vec<_>>>() else { continue };
                let (labels, issued): (Vec<&Label>, Vec<&AskedRecord>) = parts.into_iter().unzip();
                let instance = solve(&recorded.code, index, &issued)?;
                let options = issued_options(question, &instance, issued.iter().map(|asked| &asked.options))?;
                version.options.insert(index, options);
                version.instances.insert(index, instance);
                printed_as.insert(labels[0], index);
            }
            version.order = printed_as.into_values().collect();
            Ok(version)
        };
        parallel::in_order(&self.versions, version)
    }

    /// Puts a mended problem in the place of the recorded one, and solves its recorded draws again.
    /// Returns how many keys changed.
    pub fn rekey(&mut self, problem: &Problem) -> Result<usize> {
        if !self.problems.contains_key(&problem.id) {
            return Err(error!("this packet has no problem `{}`", problem.id)
                .at(&problem.place)
                .choices(&problem.id, self.problems.keys()));
        }
        let own = self.instances.iter().filter(|instance| instance.problem == problem.id);
        let mut changed = 0;
        for tier in IndexSet::<Option<Tier>>::from_iter(own.map(|instance| instance.tier)) {
            if !problem.family.each_tier().contains(&tier) {
                return Err(unfit(problem, format!("`{}` has other tiers than it had", problem.id)));
            }
            changed += self.solve_again(&problem.variant(tier, self.language)?)?;
        }
        self.problems[&problem.id] = ProblemRecord::of(problem);
        self.record_quiz_options(&problem.id)?;
        Ok(changed)
    }

    /// Those of its draws that are in its tier.
    fn solve_again(&mut self, problem: &Problem) -> Result<usize> {
        let unfit = |why: String| unfit(problem, why);
        let is_own =
            |index: usize| self.instances[index].problem == problem.id && self.instances[index].tier == problem.tier;
        let mut asked = self.versions.iter().flat_map(|version| version.questions.values());
        let is_gone =
            |asked: &&AskedRecord| is_own(asked.instance) && problem.parts.iter().all(|part| part.name != asked.part);
        if let Some(gone) = asked.find(is_gone) {
            return Err(unfit(format!("`{}` no longer has the part `{}`", problem.id, gone.part)));
        }
        let own = Vec::from_iter((0..self.instances.len()).filter(|index| is_own(*index)));
        let solved = parallel::in_order(&own, |index| {
            let params = self.instances[*index].read_params(problem).map_err(|error| unfit(error.message().into()))?;
            Draw::new(problem, params).issued(audit).at(&problem.place)
        })?;
        let mut changed = 0;
        for (index, instance) in own.into_iter().zip(solved) {
            let recorded = &mut self.instances[index];
            let answers = InstanceRecord::of(problem, &instance, None).answers;
            changed += answers.iter().filter(|(part, key)| recorded.answers.get(*part) != Some(key)).count();
            recorded.answers = answers;
        }
        Ok(changed)
    }

    /// Mended keys get new options when the quiz is exported again. The old ones stay, for the
    /// students who have answered them.
    fn record_quiz_options(&mut self, id: &str) -> Result<()> {
        let Some(packet) = self.quiz.is_some().then(|| self.packet()).transpose()? else { return Ok(()) };
        let own = packet.sheet.questions.iter().enumerate().filter(|(_, question)| question.selection.problem.id == id);
        for (index, question) in own {
            for (part, asked) in question.parts.iter().enumerate() {
                let made =
                    packet.variants(index).into_iter().zip(packet.quiz_options(index, part)?.unwrap_or_default());
                let coded =
                    made.map(|(version, made)| (Variant::code(version, asked, Some(&made)), typed_options(&made)));
                self.quiz.get_or_insert_default().options.extend(coded);
            }
        }
        Ok(())
    }
}
