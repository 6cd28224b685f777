//! A packet, solved and held in memory for as long as its record stays as it is.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};

use hashbrown::HashMap;
use indexmap::IndexMap;

use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::base::digest::stamp;
use crate::base::parallel;
use crate::base::random::Stream;
use crate::mark::{Likenesses, Options};
use crate::online::Attempt;
use crate::packet::{Packet, PrintedPart, Record, Redraw, Tiered, Version};
use crate::problem::{Instance, Problem, Sampler, Selection};
use crate::store::PacketFolder;

/// A problem with fewer draws in the packet has more made, to learn what its answers can be like.
const ENOUGH_DRAWS: usize = 12;

type Solved = (Arc<Instance>, Vec<Option<Options>>);

pub struct ServedPacket {
    pub record: Record,
    /// That of the record.
    pub stamp: String,
    packet: Packet,
    /// For each student, the index of the version that they are to answer.
    versions: Vec<usize>,
    /// For each part of each problem.
    likenesses: HashMap<Tiered, Vec<Likenesses>>,
    /// By student and position, the latest new numbers.
    redraws: Mutex<HashMap<(usize, usize), (Redraw, Solved)>>,
}

pub fn no_students(folder: &PacketFolder) -> Diagnostic {
    error!("{} has no names, so there is nobody to give a link to", folder.path.display())
        .hint("make it again for a class or a list of names")
        .terminal_hint("build it with `--roster FILE` or `--class NAME`")
}

impl ServedPacket {
    pub fn load(folder: &PacketFolder) -> Result<Self> {
        let record = folder.record()?;
        if record.students.is_empty() {
            return Err(no_students(folder));
        }
        let mut packet = record.packet()?;
        packet.translate(&record)?;
        let indexes: HashMap<&String, usize> = record.versions.iter().map(|version| &version.code).zip(0..).collect();
        let versions = record.students.iter().map(|student| indexes[student.latest_code()]).collect();
        drop(indexes);
        Ok(Self {
            stamp: stamp(record.to_json()),
            likenesses: likenesses(&packet),
            record,
            packet,
            versions,
            redraws: Mutex::default(),
        })
    }

    /// In the student's language.
    pub fn packet(&self, student: usize) -> &Packet {
        self.packet.read_by(self.record.students.get(student))
    }

    /// With the numbers that it was issued with.
    pub fn version(&self, student: usize) -> &Version {
        &self.packet(student).versions[self.versions[student]]
    }

    /// With any new numbers that the student has asked for.
    pub fn current_version(&self, student: usize, attempt: &Attempt) -> Result<Cow<'_, Version>> {
        let mut version = Cow::Borrowed(self.version(student));
        for (position, round) in &attempt.rounds {
            let Some(&index) = version.order.get(*position) else { continue };
            let (instance, options) = self.solved(student, *position, &round.draw)?;
            version.to_mut().instances.insert(index, instance);
            version.to_mut().options.insert(index, options);
        }
        Ok(version)
    }

    fn solved(&self, student: usize, position: usize, redraw: &Redraw) -> Result<Solved> {
        let redraws = || self.redraws.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((known, solved)) = redraws().get(&(student, position))
            && known == redraw
        {
            return Ok(solved.clone());
        }
        let solved = self.packet(student).solve_redraw(self.version(student).order[position], redraw)?;
        redraws().insert((student, position), (redraw.clone(), solved.clone()));
        Ok(solved)
    }

    pub fn problem(&self, student: usize, part: &PrintedPart) -> &Problem {
        &self.packet(student).sheet.questions[part.question].selection.problem
    }

    /// The parts of a version that are answered on the page. The teacher marks the others from paper.
    pub fn fields<'a>(&'a self, student: usize, version: &'a Version) -> impl Iterator<Item = PrintedPart<'a>> {
        let is_manual = move |part: &PrintedPart| self.problem(student, part).parts[part.asked.part].is_manual();
        version.printed(&self.packet(student).sheet).filter(move |part| !is_manual(part))
    }

    pub fn likenesses(&self, problem: &Problem, part: usize) -> &Likenesses {
        &self.likenesses[&(problem.id.clone(), problem.tier)][part]
    }
}

fn likenesses(packet: &Packet) -> HashMap<Tiered, Vec<Likenesses>> {
    let mut all: IndexMap<Tiered, (&Arc<Problem>, Vec<Arc<Instance>>)> = IndexMap::new();
    for (index, question) in packet.sheet.questions.iter().enumerate() {
        let problem = &question.selection.problem;
        let (_, draws) = all.entry((problem.id.clone(), problem.tier)).or_insert((problem, Vec::new()));
        draws.extend(packet.versions.iter().filter_map(|version| version.instances.get(&index).cloned()));
    }
    let of_problem = |(tiered, (problem, issued)): &(Tiered, (&Arc<Problem>, Vec<Arc<Instance>>))| {
        let more = more_draws(problem, ENOUGH_DRAWS.saturating_sub(issued.len()));
        let of_part = |part| Likenesses::of(part, issued.iter().chain(&more).map(Arc::as_ref));
        (tiered.clone(), (0..problem.parts.len()).map(of_part).collect())
    };
    parallel::map(&Vec::from_iter(all), of_problem).into_iter().collect()
}

/// One in each of the problem's cases, since all versions share one, and so many of any kind.
fn more_draws(problem: &Arc<Problem>, count: usize) -> Vec<Arc<Instance>> {
    let selection = Selection::new(problem.clone());
    let mut stream = Stream::new(0, &["likenesses"]);
    let draw = |case| Sampler::in_case(&selection, case, |_, _| Ok(())).next(&mut stream, false).ok();
    (0..problem.cases.len() + count).filter_map(draw).collect()
}
