//! Brings a packet back from its record alone, to print feedback, mend a key or ask again.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::code::{Variant, typed_options};
use super::record::ProblemRecord;
use super::recorded::{self, refusal};
use super::{AskedRecord, Files, InstanceRecord, Label, Packet, Picking, Record, Sheet, Version, VersionRecord};
use crate::base::diagnostic::{At, Result, Source, error};
use crate::base::parallel;
use crate::base::yaml::Scalar;
use crate::mark::{Options, audit};
use crate::problem::bank::Card;
use crate::problem::{Draw, Instance, Problem};

impl Files for Record {
    fn problem(&self, name: &Scalar, _: &[Scalar]) -> Result<Arc<Source>> {
        self.source(&name.text)
    }

    fn picture(&self, problem: &str, name: &Scalar) -> Result<Vec<u8>> {
        let encoded = self.problems.get(problem).and_then(|problem| problem.images.get(&name.text));
        encoded
            .and_then(|encoded| BASE64_STANDARD.decode(encoded).ok())
            .ok_or_else(|| error!("packet.json has lost `{}`", name.text))
    }

    fn cards(&self, _: &[Scalar]) -> Result<Vec<Card>> {
        Ok(Vec::new())
    }
}

impl Record {
    fn source(&self, id: &str) -> Result<Arc<Source>> {
        let recorded = self.problems.get(id).ok_or_else(|| error!("packet.json has lost the problem `{id}`"))?;
        Ok(Source::new(format!("`{id}` in packet.json"), &recorded.text))
    }

    pub fn problem(&self, id: &str) -> Result<Problem> {
        Ok(Problem::load(&self.source(id)?)?.under(self.conventions))
    }

    pub fn packet(&self) -> Result<Packet> {
        let picking = Picking { seed: Some(self.seed), ..Picking::default() };
        let sheet = Sheet::load(&Source::new("the sheet in packet.json", &self.sheet), "", self, picking)?;
        let versions = self.versions_of(&sheet, |_, index, issued| {
            let problem = &sheet.questions[index].selection.problem;
            Draw::new(problem, self.instances[issued[0].instance].read_params(problem)?).issued(|_, _| Ok(()))
        })?;
        let cases = sheet.questions.iter().map(|question| recorded::case(self, question)).collect();
        Ok(Packet { sheet, edition: self.edition, cases, versions, students: self.students.clone() })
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
            let (mut instances, mut options, mut positions) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
            for (index, question) in sheet.questions.iter().enumerate() {
                let own: Option<Vec<_>> = question.parts.iter().map(|asked| items.get(&asked.label).copied()).collect();
                let Some((labels, issued)): Option<(Vec<&Label>, Vec<_>)> = own.map(|own| own.into_iter().unzip())
                else {
                    continue;
                };
                let instance = solve(&recorded.code, index, &issued)?;
                let kept = |(asked, was): (&super::Asked, &AskedRecord)| {
                    let key = &instance.keys[asked.part];
                    (!was.options.is_empty())
                        .then(|| Options::from_literals(&was.options, key, &question.selection.problem))
                        .transpose()
                };
                options.insert(index, question.parts.iter().zip(issued).map(kept).collect::<Result<_>>()?);
                instances.insert(index, instance);
                positions.push((labels[0], index));
            }
            positions.sort();
            let order: Vec<usize> = positions.into_iter().map(|(_, index)| index).collect();
            if !order.is_sorted_by_key(|index| sheet.questions[*index].section) {
                return Err(refusal("their questions were shuffled within other sections"));
            }
            let (code, drawn_for) = (recorded.code.clone(), recorded.drawn_for.clone());
            Ok(Version { code, drawn_for, instances, options, order, retakes: Vec::new() })
        };
        parallel::in_order(&self.versions, version)
    }

    /// Puts a mended problem in the place of the recorded one, and solves its recorded draws again.
    /// Returns how many keys changed.
    pub fn rekey(&mut self, problem: &Problem) -> Result<usize> {
        let unfit = |why: String| {
            error!("{why}").at(&problem.place).hint("mend only its answers and its text, since the papers are out")
        };
        if !self.problems.contains_key(&problem.id) {
            return Err(error!("this packet has no problem `{}`", problem.id)
                .at(&problem.place)
                .choices(&problem.id, self.problems.keys()));
        }
        let is_asked = |asked: &&AskedRecord| self.instances[asked.instance].problem == problem.id;
        let mut asked = self.versions.iter().flat_map(|version| version.questions.values()).filter(is_asked);
        if let Some(gone) = asked.find(|asked| problem.parts.iter().all(|part| part.name != asked.part)) {
            return Err(unfit(format!("`{}` no longer has the part `{}`", problem.id, gone.part)));
        }
        let own: Vec<usize> =
            (0..self.instances.len()).filter(|index| self.instances[*index].problem == problem.id).collect();
        let solved = parallel::in_order(&own, |index| {
            let params = self.instances[*index].read_params(problem).map_err(|error| unfit(error.message().into()))?;
            Draw::new(problem, params).issued(audit).at(&problem.place)
        })?;
        let mut changed = 0;
        for (index, instance) in own.into_iter().zip(solved) {
            let (recorded, answers) =
                (&mut self.instances[index], InstanceRecord::of(problem, &instance, None).answers);
            changed += answers.iter().filter(|(part, key)| recorded.answers.get(*part) != Some(key)).count();
            recorded.answers = answers;
        }
        self.problems[&problem.id] = ProblemRecord::of(problem);
        self.record_quiz_options(&problem.id)?;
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
