//! Works out which students of several packets are the same.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::assessment::{Attendance, KnownBy};
use super::note::Alias;
use crate::packet::{Student, id_key, match_students, name_key};

/// One student.
pub struct RollEntry {
    pub student: Student,
    /// For each packet.
    pub sittings: Vec<Option<Attendance>>,
    /// The first packet to list them, and their place in it.
    first_seen: (usize, usize),
}

/// A row for each student in some packets' lists, in the order that they are first listed.
///
/// The lists that say most about their students are matched first. A bare name is then compared
/// with everyone who has had it, whatever the order of the packets.
pub fn call(lists: Vec<Vec<Attendance>>) -> Vec<RollEntry> {
    let packets = lists.len();
    let mut lists = Vec::from_iter(lists.into_iter().enumerate());
    lists.sort_by_cached_key(|(_, list)| Reverse(detail(list)));
    let mut rows: Vec<RollEntry> = Vec::new();
    for (packet, list) in lists {
        let found = find(&rows, &list);
        for (place, (sitting, index)) in list.into_iter().zip(found).enumerate() {
            let index = index.unwrap_or_else(|| {
                let sittings = (0..packets).map(|_| None).collect();
                rows.push(RollEntry { student: Student::default(), sittings, first_seen: (packet, place) });
                rows.len() - 1
            });
            rows[index].add(packet, place, sitting);
        }
    }
    rows.sort_by_key(|row| row.first_seen);
    rows
}

fn detail(list: &[Attendance]) -> (bool, bool, bool) {
    let any = |has: fn(&Student) -> bool| list.iter().any(|sitting| has(&sitting.student));
    (
        any(|student| student.uid.is_some()),
        any(|student| student.id.is_some() || student.email.is_some()),
        list.iter().any(|sitting| sitting.known_by == KnownBy::Roster),
    )
}

/// For each sitting, its row. A version's code is no name: another packet may have it too.
fn find(rows: &[RollEntry], list: &[Attendance]) -> Vec<Option<usize>> {
    let named_rows = Vec::from_iter((0..rows.len()).filter(|row| rows[*row].is_named()));
    let named_places = Vec::from_iter((0..list.len()).filter(|place| list[*place].known_by != KnownBy::Code));
    let known = Vec::from_iter(named_rows.iter().map(|row| rows[*row].student.clone()));
    let listed = Vec::from_iter(named_places.iter().map(|place| list[*place].student.clone()));
    let mut found = vec![None; list.len()];
    for (place, index) in named_places.into_iter().zip(matches(&known, &listed)) {
        found[place] = index.map(|index| named_rows[index]);
    }
    found
}

/// As rosters are matched. But a term's lists may be of different classes, which may number their
/// students alike, so a list of mostly unfamiliar students is joined only where the evidence is good.
fn matches(known: &[Student], listed: &[Student]) -> Vec<Option<usize>> {
    let mut matches = match_students(known, listed);
    let pairs = matches.iter().zip(listed).filter_map(|(index, new)| Some((&known[(*index)?], new)));
    let familiar = pairs.filter(|(old, new)| is_familiar(old, new)).count();
    if listed.len() > 1 && 2 * familiar < listed.len() {
        for (index, new) in matches.iter_mut().zip(listed) {
            index.take_if(|index| !is_surely(&known[*index], new));
        }
    }
    matches
}

/// Whether they are in one class, as far as is known, and their names have a word in common.
fn is_familiar(old: &Student, new: &Student) -> bool {
    let words = name_key(&new.name);
    let has_word = |name: &String| name_key(name).split(' ').any(|word| words.split(' ').any(|other| other == word));
    !differ(&old.class, &new.class) && old.names().any(has_word)
}

fn is_surely(old: &Student, new: &Student) -> bool {
    let has_name = old.names().any(|name| name_key(name) == name_key(&new.name));
    let has_id = agree(&old.id, &new.id, id_key);
    agree(&old.uid, &new.uid, str::to_owned)
        || agree(&old.email, &new.email, str::to_lowercase)
        || (has_name && (has_id || !differ(&old.class, &new.class)))
}

fn agree(old: &Option<String>, new: &Option<String>, key: fn(&str) -> String) -> bool {
    old.is_some() && old.as_deref().map(key) == new.as_deref().map(key)
}

fn differ(old: &Option<String>, new: &Option<String>) -> bool {
    old.is_some() && new.is_some() && !agree(old, new, str::to_lowercase)
}

impl RollEntry {
    fn add(&mut self, packet: usize, place: usize, sitting: Attendance) {
        self.sittings[packet] = Some(sitting);
        self.first_seen = self.first_seen.min((packet, place));
        self.student = self.best_known().unwrap_or_default();
    }

    fn listed(&self) -> impl Iterator<Item = &Attendance> {
        self.sittings.iter().flatten()
    }

    fn is_named(&self) -> bool {
        self.listed().any(|sitting| sitting.known_by != KnownBy::Code)
    }

    /// Each fact from the last roster to give it, or else from what the student last handed in. A
    /// name that is known to be a former one gives way, whatever the order of the packets.
    fn best_known(&self) -> Option<Student> {
        let is_former = |name: &String| self.listed().any(|other| other.student.former_names.contains(name));
        let mut sittings = Vec::from_iter(self.listed());
        sittings.sort_by_key(|sitting| (sitting.known_by == KnownBy::Roster, !is_former(&sitting.student.name)));
        sittings.into_iter().map(|sitting| sitting.student.clone()).reduce(|mut student, newer| {
            student.update(newer);
            student
        })
    }

    /// Whether they are two students for sure, since one packet lists both or two classes do.
    fn is_apart_from(&self, other: &Self) -> bool {
        let mut packets = self.sittings.iter().zip(&other.sittings);
        differ(&self.student.class, &other.student.class)
            || packets.any(|(own, others)| own.is_some() && others.is_some())
    }
}

/// The names of rows that might be one student's.
pub fn namesakes(rows: &[RollEntry]) -> Vec<String> {
    let mut by_name: IndexMap<String, Vec<&RollEntry>> = IndexMap::new();
    for row in rows.iter().filter(|row| row.is_named()) {
        by_name.entry(name_key(&row.student.name)).or_default().push(row);
    }
    let is_doubtful = |rows: &&Vec<&RollEntry>| rows.windows(2).any(|pair| !pair[0].is_apart_from(pair[1]));
    by_name.values().filter(is_doubtful).map(|rows| rows[0].student.name.clone()).collect()
}

/// Other names that rosters gave students, where no class vouches that they are the same.
pub fn aliases(rows: &[RollEntry]) -> Vec<Alias> {
    let mut aliases = Vec::new();
    for row in rows {
        let name = &row.student.name;
        let is_other = |sitting: &&Attendance| {
            let student = &sitting.student;
            sitting.known_by == KnownBy::Roster && student.uid.is_none() && name_key(&student.name) != name_key(name)
        };
        if let Some(other) = row.listed().find(is_other) {
            aliases.push(Alias { other: other.student.name.clone(), name: name.clone() });
        }
    }
    aliases
}
