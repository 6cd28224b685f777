//! Decides who gets which version, keeping what an earlier build decided.

use hashbrown::{HashMap, HashSet};

use super::code::fresh_code;
use super::{DrawnFor, Packet, Record, Sheet, Student, Version, fill, name_key, recorded};
use crate::base::diagnostic::{Diagnostic, Result, error, listed, shortened, warning};
use crate::base::parallel::{self, Progress};
use crate::base::random::Stream;
use crate::mark::{Options, audit, options};
use crate::number::Rational;
use crate::problem::Sampler;

pub struct Request<'a> {
    pub roster: Vec<Student>,
    pub versions: Option<usize>,
    pub spares: usize,
    /// The students who get a make-up paper.
    pub reissue: &'a [String],
    /// The packet to keep and add to.
    pub recorded: Option<&'a Record>,
    pub edition: u32,
    pub progress: Progress<'a>,
}

pub fn deal(sheet: Sheet, request: Request, warnings: &mut Vec<Diagnostic>) -> Result<Packet> {
    let seed = sheet.seed;
    let mut packet =
        Packet { sheet, edition: request.edition, cases: Vec::new(), versions: Vec::new(), students: Vec::new() };
    if let Some(record) = request.recorded {
        if record.seed != seed {
            return Err(recorded::refusal(format!("their seed was {}, not {seed}", record.seed)));
        }
        (packet.versions, packet.students) = (recorded::versions(record, &packet.sheet)?, record.students.clone());
    } else if !request.reissue.is_empty() {
        return Err(error!("there is no packet here to reissue a paper from")
            .hint("give the same sheet and `--out` folder as when the class's papers were built"));
    }
    let issued = packet.versions.len();
    let newcomers = packet.update_students(request.roster, warnings);
    let mut dealer = Dealer::new(&mut packet);
    dealer.seat(newcomers, request.versions, warnings);
    (1..=request.spares).for_each(|number| drop(dealer.code_for(DrawnFor::Spare(number))));
    request.reissue.iter().try_for_each(|name| dealer.reissue(name))?;
    fill::draw_new_versions(&mut packet, issued, request.recorded, request.progress, warnings)?;
    Ok(packet)
}

/// A student who is to try some questions again.
pub struct Retake {
    pub student: Student,
    /// The index of the version that they had. After a quiz it is no recorded version's.
    pub version: usize,
    /// The questions' indexes on the sheet.
    pub questions: Vec<usize>,
}

/// A new packet, in which each student has fresh draws of some of an earlier packet's questions.
pub fn retry(
    record: &Record,
    retakes: Vec<Retake>,
    edition: u32,
    progress: Progress,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Packet> {
    let mut packet = Packet { edition, ..record.packet()? };
    let (sheet, issued) = (&mut packet.sheet, packet.versions.len());
    sheet.seed = Stream::new(sheet.seed, &["retry", &edition.to_string()]).below(1_000_000_000) as u64;
    sheet.title = format!("{}: another try", sheet.title.trim_end_matches(": another try"));
    sheet.contest = None;
    for asked in sheet.questions.iter_mut().flat_map(|question| &mut question.parts) {
        (asked.blank, asked.wrong) = (Rational::ZERO, Rational::ZERO);
    }
    packet.students.clear();
    let mut dealer = Dealer::new(&mut packet);
    for (index, Retake { student, version, questions }) in retakes.into_iter().enumerate() {
        let code = dealer.code_for(DrawnFor::Retry { seat: index, student: student.key() });
        let new = &mut dealer.packet.versions[issued + index];
        new.order.retain(|question| questions.contains(question));
        new.retakes = vec![version];
        dealer.packet.students.push(Student { version: code, make_ups: Vec::new(), ..student });
    }
    // The earlier versions stay until now, so that their draws are avoided.
    fill::draw_new_versions(&mut packet, issued, Some(record), progress, warnings)?;
    packet.versions.drain(..issued);
    Ok(packet)
}

/// Adds the versions and students that are new, with no questions yet.
struct Dealer<'a> {
    packet: &'a mut Packet,
    /// By what each version is drawn for.
    codes: HashMap<DrawnFor, String>,
    taken: HashSet<String>,
}

impl<'a> Dealer<'a> {
    fn new(packet: &'a mut Packet) -> Self {
        let codes: HashMap<_, _> =
            packet.versions.iter().map(|version| (version.drawn_for.clone(), version.code.clone())).collect();
        Self { taken: codes.values().cloned().collect(), codes, packet }
    }

    fn code_for(&mut self, drawn_for: DrawnFor) -> String {
        let Self { packet, codes, taken } = self;
        let new = |drawn_for: &DrawnFor| {
            let seeding = &drawn_for.to_string();
            let stream = &mut Stream::new(packet.sheet.seed, &["code", seeding, &packet.edition.to_string()]);
            let code = fresh_code(stream, |code| taken.contains(code));
            taken.insert(code.clone());
            let order = order(&packet.sheet, &mut Stream::new(packet.sheet.seed, &["order", seeding]));
            let (instances, options) = Default::default();
            packet.versions.push(Version {
                code: code.clone(),
                drawn_for: drawn_for.clone(),
                instances,
                options,
                order,
                retakes: Vec::new(),
            });
            code
        };
        codes.entry(drawn_for).or_insert_with_key(new).clone()
    }

    fn seat(&mut self, newcomers: Vec<Student>, shared: Option<usize>, warnings: &mut Vec<Diagnostic>) {
        let is_new = |count| !self.codes.contains_key(&DrawnFor::Shared(count));
        if newcomers.is_empty() && !self.packet.students.is_empty() && shared.is_some_and(is_new) {
            let warning = warning!("every student keeps the version that they have, so the new versions have no names");
            warnings.push(warning.hint("`--force` starts afresh and deals them round"));
        }
        let shared = shared.unwrap_or(usize::from(newcomers.is_empty() && self.codes.is_empty()));
        let round: Vec<String> = (1..=shared).map(|number| self.code_for(DrawnFor::Shared(number))).collect();
        for student in newcomers {
            let seat = self.packet.students.len();
            let version = if round.is_empty() {
                self.code_for(DrawnFor::Student(student.key()))
            } else {
                round[seat % shared].clone()
            };
            self.packet.students.push(Student { version, ..student });
        }
    }

    fn reissue(&mut self, name: &str) -> Result<()> {
        let students = &self.packet.students;
        let is_named = |student: &Student| {
            let known = [Some(&student.name), student.id.as_ref(), student.email.as_ref(), Some(&student.version)];
            known.into_iter().flatten().any(|known| name_key(known) == name_key(name))
        };
        let index = match (0..students.len()).filter(|index| is_named(&students[*index])).collect::<Vec<_>>()[..] {
            [only] => only,
            [] => {
                let error = error!("nobody in this packet is called `{name}`")
                    .suggest(name, students.iter().map(|student| &student.name));
                return Err(error
                    .hint("give a name, id or e-mail address from the roster; `--spares` prints papers with no name"));
            }
            _ => return Err(error!("`{name}` could be more than one student").hint("give an id or an e-mail address")),
        };
        let code = self
            .code_for(DrawnFor::MakeUp { number: students[index].make_ups.len() + 1, student: students[index].key() });
        let Packet { versions, students, .. } = &mut *self.packet;
        let retakes: Vec<usize> = (0..versions.len())
            .filter(|version| students[index].codes().any(|code| *code == versions[*version].code))
            .collect();
        versions.last_mut().into_iter().for_each(|version| version.retakes.clone_from(&retakes));
        students[index].make_ups.push(code);
        Ok(())
    }
}

/// Shuffles within each section. A run of questions under one instruction stays together.
fn order(sheet: &Sheet, stream: &mut Stream) -> Vec<usize> {
    let (mut order, questions): (Vec<usize>, _) = ((0..sheet.questions.len()).collect(), &sheet.questions);
    let problem = |index: &usize| &questions[*index].selection.problem;
    for section in order.chunk_by_mut(|a, b| questions[*a].section == questions[*b].section).filter(|_| sheet.shuffle) {
        let runs = section.chunk_by(|a, b| problem(a).id == problem(b).id && problem(a).instruction.is_some());
        let mut runs: Vec<Vec<usize>> = runs.map(<[usize]>::to_vec).collect();
        runs.iter_mut().for_each(|run| stream.shuffle(run));
        stream.shuffle(&mut runs);
        section.copy_from_slice(&runs.concat());
    }
    order
}

impl Packet {
    /// A question's variants in a quiz: the first version to have each of its different draws.
    pub fn variants(&self, question: usize) -> Vec<&Version> {
        let mut seen = HashSet::new();
        let asking = self.versions.iter().filter(|version| version.order.contains(&question));
        asking.filter(|version| seen.insert(&version.instances[&question].params)).collect()
    }

    /// Options for one part of each of [`Self::variants`], unless some variant can have none. They
    /// do not depend on what other versions there are.
    pub fn quiz_options(&self, index: usize, part: usize) -> Result<Option<Vec<Options>>> {
        const OPTIONS: usize = 5;
        const SIBLINGS: usize = 12;
        let (question, seed) = (&self.sheet.questions[index], self.sheet.seed);
        let (problem, asked) = (&question.selection.problem, &question.parts[part]);
        let sampler = Sampler::new(&question.selection, seed, question.occurrence, audit)?;
        let mut stream = Stream::new(seed, &["siblings", &problem.id]);
        let sibling = |_| Ok(sampler.next(&mut stream, true)?.keys[asked.part].clone());
        let siblings = (0..SIBLINGS).map(sibling).collect::<Result<Vec<_>>>()?;
        let made = parallel::map(&self.variants(index), |version| {
            let stream = &mut Stream::new(seed, &["quiz options", &version.drawn_for.to_string(), &asked.label]);
            options(problem, &version.instances[&index], asked.part, OPTIONS, &siblings, stream)
        });
        Ok(made.into_iter().collect())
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
                    let Student { version, make_ups, .. } = std::mem::take(&mut self.students[index]);
                    self.students[index] = Student { version, make_ups, ..student }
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
