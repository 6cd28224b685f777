//! Decides who gets which version, keeping what an earlier build decided.

use hashbrown::HashMap;
use indexmap::IndexMap;

use super::dealer::{Dealer, Edition};
use super::drawn_for::DrawnFor;
use super::papers::Packet;
use super::record::Record;
use super::sheet::Sheet;
use super::student::{Student, find_student};
use super::{carry, enrol, fill, teams};
use crate::base::diagnostic::{Diagnostic, Result, error, warning};
use crate::base::parallel::Progress;

/// Who gets papers.
#[derive(Default)]
pub struct Request {
    /// Those of them who have a paper keep it.
    pub roster: Vec<Student>,
    /// One more student, who has none.
    pub late: Option<Student>,
    /// How many versions are dealt round, in each class. Without it, each student gets their own.
    pub versions: Option<usize>,
    pub spares: usize,
    pub make_ups: Vec<MakeUpFor>,
}

pub enum MakeUpFor {
    /// A name, an id, an address or a version's code.
    Typed(String),
    Position(usize),
}

impl Packet {
    /// With no versions yet.
    pub fn empty(sheet: Sheet, edition: u32) -> Self {
        Self { sheet, edition, cases: Vec::new(), versions: Vec::new(), students: Vec::new(), translations: Vec::new() }
    }

    /// The versions and students of an earlier build, under the sheet as it is now.
    pub fn carried(sheet: Sheet, earlier: &Record) -> Result<Self> {
        let versions = carry::versions(earlier, &sheet)?;
        Ok(Self { versions, students: earlier.students.clone(), ..Self::empty(sheet, earlier.edition) })
    }

    /// With one version, for nobody.
    pub fn single(sheet: Sheet) -> Result<Self> {
        let mut packet = Self::empty(sheet, 0);
        packet.deal(Request::default(), None, &Edition::default(), &|_, _| (), &mut Vec::new())?;
        Ok(packet)
    }

    /// Adds the students and versions that it lacks. `earlier` is the record of those that it has.
    pub fn deal(
        &mut self,
        request: Request,
        earlier: Option<&Record>,
        edition: &Edition,
        progress: Progress,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        let issued = self.versions.len();
        if issued == 0 && !request.make_ups.is_empty() {
            return Err(error!("there is no packet here to reissue a paper from")
                .terminal_hint("give the same sheet and `--out` folder as when the class's papers were built"));
        }
        if earlier.is_some_and(Record::is_practice) {
            return Err(error!("each of these retry sheets has its own questions, so none can be added")
                .hint("add the paper to the set that they came from, grade it, and make retry sheets again"));
        }
        let roster = teams::entrants(&self.sheet, request.roster, warnings)?;
        let mut newcomers = enrol::update(&mut self.students, roster, warnings);
        if let Some(mut late) = request.late {
            if self.sheet.is_team_round() {
                late.team = Some(late.name.clone());
            }
            newcomers.push(Student { late: true, ..late });
        }
        enrol::separate_keys(&self.students, &mut newcomers);

        let mut dealer = Dealer::new(self, &edition.retired);
        match request.versions {
            Some(count) => deal_round(&mut dealer, newcomers, count, warnings),
            None => deal_one_each(&mut dealer, newcomers),
        }
        for number in 1..=request.spares {
            dealer.version_for(DrawnFor::Spare(number));
        }
        for whom in &request.make_ups {
            let position = whom.position(&dealer.packet.students)?;
            reissue(&mut dealer, position);
        }
        fill::draw_new_versions(self, issued, earlier, progress, warnings)
    }
}

impl MakeUpFor {
    fn position(&self, students: &[Student]) -> Result<usize> {
        match self {
            Self::Typed(typed) => find_student(students, typed, "this packet"),
            Self::Position(position) if *position < students.len() => Ok(*position),
            Self::Position(_) => Err(error!("this packet has no such student").hint("open it again")),
        }
    }
}

fn deal_one_each(dealer: &mut Dealer, newcomers: Vec<Student>) {
    if newcomers.is_empty() && dealer.packet.versions.is_empty() {
        dealer.version_for(DrawnFor::Shared(1));
    }
    for student in newcomers {
        let version = dealer.code_for(DrawnFor::Student(student.key()));
        dealer.packet.students.push(Student { version, ..student });
    }
}

/// The versions that go round one class, and how many students have had one.
struct Round {
    /// As the class was called when they were drawn.
    class: Option<String>,
    seats: usize,
}

impl Round {
    /// One that shares no version with the others, even if another class once had this one's name.
    fn beside(others: &IndexMap<Option<String>, Round>, class: Option<&str>) -> Self {
        let mut class = class.map(String::from);
        while let Some(name) = &class
            && others.values().any(|other| other.class == class)
        {
            class = Some(format!("{name} again"));
        }
        Self { class, seats: 0 }
    }

    fn version(&self, number: usize) -> DrawnFor {
        match &self.class {
            Some(class) => DrawnFor::OfClass { number, class: class.clone() },
            None => DrawnFor::Shared(number),
        }
    }
}

fn own_class(student: &Student) -> Option<String> {
    student.saved_class().map(String::from)
}

/// By saved class, for those that have students in the packet.
fn rounds(packet: &Packet) -> IndexMap<Option<String>, Round> {
    let drawn: HashMap<&String, &DrawnFor> = packet.versions.iter().map(|own| (&own.code, &own.drawn_for)).collect();
    let mut rounds = IndexMap::new();
    for student in &packet.students {
        let first_round = || match drawn.get(&student.version) {
            Some(DrawnFor::Shared(_)) => Round { class: None, seats: 0 },
            Some(DrawnFor::OfClass { class, .. }) => Round { class: Some(class.clone()), seats: 0 },
            _ => Round { class: own_class(student), seats: 0 },
        };
        rounds.entry(own_class(student)).or_insert_with(first_round).seats += 1;
    }
    rounds
}

fn deal_round(dealer: &mut Dealer, newcomers: Vec<Student>, count: usize, warnings: &mut Vec<Diagnostic>) {
    let mut rounds = rounds(dealer.packet);
    if newcomers.is_empty() && rounds.values().any(|round| !dealer.has(&round.version(count))) {
        let warning = warning!("every student keeps the version that they have, so the new versions have no names");
        warnings.push(warning.terminal_hint("`--force` starts afresh and deals them round"));
    }
    for class in newcomers.iter().map(own_class) {
        if !rounds.contains_key(&class) {
            let round = Round::beside(&rounds, class.as_deref());
            rounds.insert(class, round);
        }
    }
    if rounds.is_empty() {
        rounds.insert(None, Round { class: None, seats: 0 });
    }
    for round in rounds.values() {
        for number in 1..=count {
            dealer.version_for(round.version(number));
        }
    }
    for student in newcomers {
        let round = &mut rounds[&own_class(&student)];
        let version = dealer.code_for(round.version(round.seats % count + 1));
        round.seats += 1;
        dealer.packet.students.push(Student { version, ..student });
    }
}

fn reissue(dealer: &mut Dealer, position: usize) {
    let student = &dealer.packet.students[position];
    let has_had = |index: &usize| student.codes().any(|code| *code == dealer.packet.versions[*index].code);
    let earlier = (0..dealer.packet.versions.len()).filter(has_had).collect();
    let index = dealer.version_for(DrawnFor::MakeUp { number: student.make_ups.len() + 1, student: student.key() });
    let version = &mut dealer.packet.versions[index];
    version.follows = earlier;
    dealer.packet.students[position].make_ups.push(version.code.clone());
}
