//! Adds versions to a packet: each with its code and its order of questions, but no draws yet.

use hashbrown::{HashMap, HashSet};

use super::code::fresh_code;
use super::drawn_for::DrawnFor;
use super::papers::Packet;
use super::sheet::{Question, Sheet};
use super::version::Version;
use crate::base::random::Stream;

/// Which of the packets that a folder has held this one is.
#[derive(Clone, Default)]
pub struct Edition {
    pub number: u32,
    /// The codes of those that it has replaced, whose papers may still be handed in.
    pub retired: HashSet<String>,
}

pub struct Dealer<'a> {
    pub packet: &'a mut Packet,
    /// The index of each version.
    versions: HashMap<DrawnFor, usize>,
    taken: HashSet<String>,
}

impl<'a> Dealer<'a> {
    pub fn new(packet: &'a mut Packet, retired: &HashSet<String>) -> Self {
        let versions = packet.versions.iter().map(|version| version.drawn_for.clone()).zip(0..).collect();
        let taken = packet.versions.iter().map(|version| &version.code).chain(retired).cloned().collect();
        Self { packet, versions, taken }
    }

    pub fn has(&self, drawn_for: &DrawnFor) -> bool {
        self.versions.contains_key(drawn_for)
    }

    /// The index of a version, which is added unless it is there.
    pub fn version_for(&mut self, drawn_for: DrawnFor) -> usize {
        if let Some(index) = self.versions.get(&drawn_for) {
            return *index;
        }
        let sheet = &self.packet.sheet;
        let seeding = drawn_for.to_string();
        let mut codes = Stream::new(sheet.seed, &["code", &seeding, &self.packet.edition.to_string()]);
        let code = fresh_code(&mut codes, |code| self.taken.contains(code));
        let order = order(sheet, &mut Stream::new(sheet.seed, &["order", &seeding]));

        let index = self.packet.versions.len();
        self.taken.insert(code.clone());
        self.versions.insert(drawn_for.clone(), index);
        self.packet.versions.push(Version::undrawn(code, drawn_for, order));
        index
    }

    pub fn code_for(&mut self, drawn_for: DrawnFor) -> String {
        let index = self.version_for(drawn_for);
        self.packet.versions[index].code.clone()
    }
}

/// Shuffles within each section. A run of questions under one instruction stays together, and a drill
/// still goes from easy to hard.
fn order(sheet: &Sheet, stream: &mut Stream) -> Vec<usize> {
    let questions = &sheet.questions;
    let mut order = Vec::from_iter(0..questions.len());
    if !sheet.shuffle {
        return order;
    }
    for section in order.chunk_by_mut(|a, b| questions[*a].section == questions[*b].section) {
        let runs = section.chunk_by(|a, b| share_instruction(&questions[*a], &questions[*b]));
        let mut runs = Vec::from_iter(runs.map(<[usize]>::to_vec));
        for run in &mut runs {
            let tier = |index: &usize| questions[*index].selection.problem.tier;
            run.chunk_by_mut(|a, b| tier(a) == tier(b)).for_each(|of_a_tier| stream.shuffle(of_a_tier));
        }
        stream.shuffle(&mut runs);
        section.copy_from_slice(&runs.concat());
    }
    order
}

fn share_instruction(first: &Question, second: &Question) -> bool {
    let problem = &first.selection.problem;
    problem.id == second.selection.problem.id && (problem.instruction.is_some() || problem.tier.is_some())
}
