//! Decides who gets which version, and draws each new version's questions.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::code::fresh_code;
use super::{Packet, Record, Sheet, Student, Version, name_key, recorded};
use crate::diagnostic::{Diagnostic, Result, counted, listed, shortened, warning};
use crate::expr::Value;
use crate::mark::audit;
use crate::problem::{Drawer, Instance};
use crate::random::{Stream, fresh_seed};

pub struct Request<'a> {
    pub roster: Vec<Student>,
    pub versions: Option<usize>,
    pub seed: Option<u64>,
    /// The packet to keep and add to.
    pub recorded: Option<&'a Record>,
    pub edition: u32,
    /// Told how many questions have been drawn, out of how many.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

/// A draw that is free is all but sure to turn up within this many times the number of draws that
/// are taken: the odds against are about e^-25.
const SEARCH: usize = 25;

pub fn deal(sheet: Sheet, request: Request, warnings: &mut Vec<Diagnostic>) -> Result<Packet> {
    let seed = request.seed.or(sheet.seed).or(request.recorded.map(|record| record.seed)).unwrap_or_else(fresh_seed);
    let mut packet =
        Packet { sheet, seed, edition: request.edition, cases: Vec::new(), versions: Vec::new(), students: Vec::new() };
    if let Some(record) = request.recorded {
        if record.seed != seed {
            return Err(recorded::refusal(format!("their seed was {}, not {seed}", record.seed)));
        }
        (packet.versions, packet.students) = (recorded::versions(record, &packet.sheet)?, record.students.clone());
    }
    let issued = packet.versions.len();
    packet.seat(request.roster, request.versions, warnings);
    for number in 0..packet.sheet.questions.len() {
        (request.progress)(number, packet.sheet.questions.len());
        let question = &packet.sheet.questions[number];
        let mut drawer = Drawer::new(&question.selection, seed, question.occurrence, audit)?;
        if let Some(record) = request.recorded.filter(|_| question.selection.case.is_none() && drawer.case.is_some()) {
            drawer.case = recorded::case(record, question).or(drawer.case);
        }
        let instances = packet.draw_question(number, &drawer, issued, warnings)?;
        packet.cases.push(drawer.case);
        packet.versions[issued..]
            .iter_mut()
            .zip(instances)
            .for_each(|(version, instance)| version.instances.push(instance));
    }
    Ok(packet)
}

impl Packet {
    /// Adds the versions and students that are new, with no questions yet.
    fn seat(&mut self, roster: Vec<Student>, shared: Option<usize>, warnings: &mut Vec<Diagnostic>) {
        let newcomers = self.update_students(roster, warnings);
        let shared = shared.unwrap_or(usize::from(newcomers.is_empty() && self.versions.is_empty()));
        let mut codes: HashMap<String, String> =
            self.versions.iter().map(|version| (version.drawn_for.clone(), version.code.clone())).collect();
        let mut taken: HashSet<String> = codes.values().cloned().collect();
        let mut code_for = |drawn_for: String| {
            let new = || {
                let code =
                    fresh_code(&mut Stream::new(self.seed, &["code", &drawn_for, &self.edition.to_string()]), |code| {
                        taken.contains(code)
                    });
                taken.insert(code.clone());
                self.versions.push(Version { code: code.clone(), drawn_for: drawn_for.clone(), instances: Vec::new() });
                code
            };
            codes.entry(drawn_for.clone()).or_insert_with(new).clone()
        };
        let round: Vec<String> = (1..=shared).map(|number| code_for(format!("version {number}"))).collect();
        for student in newcomers {
            let version =
                if round.is_empty() { code_for(student.key()) } else { round[self.students.len() % shared].clone() };
            self.students.push(Student { version, ..student });
        }
    }

    /// Brings recorded students up to date with the roster, and returns the ones who are new. A
    /// student who has gained an id or an e-mail address since is still the same student.
    fn update_students(&mut self, roster: Vec<Student>, warnings: &mut Vec<Diagnostic>) -> Vec<Student> {
        let has_roster = !roster.is_empty();
        let mut unmatched: HashMap<String, usize> =
            self.students.iter().enumerate().map(|(index, student)| (student.key(), index)).collect();
        let matched: Vec<_> = roster.into_iter().map(|student| (unmatched.remove(&student.key()), student)).collect();
        let mut left: Vec<usize> = unmatched.into_values().collect();
        left.sort_unstable();
        let mut newcomers = Vec::new();
        for (index, student) in matched {
            let same = |old: &Student| {
                let agree = |a: &Option<String>, b: &Option<String>| {
                    a.as_ref().zip(b.as_ref()).map(|(a, b)| a.eq_ignore_ascii_case(b))
                };
                agree(&old.email, &student.email)
                    .or(agree(&old.id, &student.id))
                    .unwrap_or_else(|| name_key(&old.name) == name_key(&student.name))
            };
            match index.or_else(|| left.iter().position(|index| same(&self.students[*index])).map(|at| left.remove(at)))
            {
                Some(index) => {
                    self.students[index] = Student { version: self.students[index].version.clone(), ..student }
                }
                None => newcomers.push(student),
            }
        }
        if has_roster && !left.is_empty() {
            let names: Vec<&str> = left.iter().map(|index| self.students[*index].name.as_str()).collect();
            warnings.push(
                warning!(
                    "kept in the packet, though no longer on the roster: {}",
                    shortened(&listed(&names, "and"), 300)
                )
                .hint("`--force` starts afresh without them"),
            );
        }
        newcomers
    }

    /// One question for each new version: its first valid candidate that is not yet on its own
    /// sheet nor, while the pool allows, at this number on another.
    fn draw_question(
        &self,
        number: usize,
        drawer: &Drawer,
        issued: usize,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Arc<Instance>>> {
        let (question, new) = (&self.sheet.questions[number], &self.versions[issued..]);
        let problem = &question.selection.problem;
        let first = |version: &Version, any_known: bool| {
            let mut stream =
                Stream::new(self.seed, &["draw", &version.drawn_for, &problem.id, &question.occurrence.to_string()]);
            drawer.next(&mut stream, any_known).map(|instance| (instance, stream))
        };
        // One goes ahead, so that a problem that cannot be drawn fails once and not on every core.
        let Some(leader) = new.first().map(|version| first(version, issued > 0)).transpose()? else {
            return Ok(Vec::new());
        };
        let mut firsts = vec![leader];
        firsts.extend(crate::parallel::in_order(&new[1..], |version| first(version, true))?);
        let varies = question.selection.candidate(&mut firsts[0].1.clone())?.1;
        let mut taken: HashSet<Vec<Value>> =
            self.versions[..issued].iter().map(|version| version.instances[number].params.clone()).collect();
        let (mut drawn, mut short) = (Vec::new(), false);
        for (version, (first, mut stream)) in new.iter().zip(firsts) {
            let same_problem = self
                .sheet
                .questions
                .iter()
                .zip(&version.instances)
                .filter(|(other, _)| other.selection.problem.id == problem.id);
            let own: HashSet<&Vec<Value>> = same_problem.map(|(_, instance)| &instance.params).collect();
            let (mut candidate, mut fallback) = (first.clone(), first);
            let mut tries = if varies { SEARCH * (taken.len() + own.len() + 1) } else { 0 };
            while own.contains(&candidate.params) || taken.contains(&candidate.params) {
                if own.contains(&fallback.params) {
                    fallback = candidate.clone();
                }
                if tries == 0 {
                    // The pool is used up. Going round it again spreads the repeats evenly.
                    short = true;
                    candidate = fallback;
                    taken.clear();
                    break;
                }
                (candidate, tries) = (drawer.next(&mut stream, true)?, tries - 1);
            }
            taken.insert(candidate.params.clone());
            drawn.push(candidate);
        }
        if short && !question.selection.is_fixed() {
            let all = self.versions[..issued].iter().map(|version| &version.instances[number]).chain(&drawn);
            let distinct = all.map(|instance| &instance.params).collect::<HashSet<_>>().len();
            let warning = warning!(
                "question {} repeats: `{}` gave {} for {}",
                number + 1,
                problem.id,
                counted(distinct, "different draw"),
                counted(self.versions.len(), "version")
            );
            warnings.push(warning.at(&question.place).hint("widen its pools, or ask it fewer times"));
        }
        Ok(drawn)
    }
}
