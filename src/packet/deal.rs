//! Decides who gets which version, keeping what an earlier build decided.

use hashbrown::{HashMap, HashSet};

use super::code::fresh_code;
use super::{Packet, Record, Sheet, Student, Version, draws, name_key, recorded};
use crate::diagnostic::{Diagnostic, Result, listed, shortened, warning};
use crate::parallel::Progress;
use crate::random::{Stream, fresh_seed};

pub struct Request<'a> {
    pub roster: Vec<Student>,
    pub versions: Option<usize>,
    pub seed: Option<u64>,
    /// The packet to keep and add to.
    pub recorded: Option<&'a Record>,
    pub edition: u32,
    pub progress: Progress<'a>,
}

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
    draws::draw_new_versions(&mut packet, issued, request.recorded, request.progress, warnings)?;
    Ok(packet)
}

impl Packet {
    /// Adds the versions and students that are new, with no questions yet.
    fn seat(&mut self, roster: Vec<Student>, shared: Option<usize>, warnings: &mut Vec<Diagnostic>) {
        let newcomers = self.update_students(roster, warnings);
        let is_new = |count| self.versions.iter().all(|version| version.drawn_for != format!("version {count}"));
        if newcomers.is_empty() && !self.students.is_empty() && shared.is_some_and(is_new) {
            let warning = warning!("every student keeps the version that they have, so the new versions have no names");
            warnings.push(warning.hint("`--force` starts afresh and deals them round"));
        }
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
}
