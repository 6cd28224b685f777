//! Finds the same students on two lists, though names, ids and addresses change.
//!
//! The surest evidence is used first, and a rule pairs two students only if it fits no third. A
//! name outranks an id, since the name is what a paper bears and an id may be only a row's number.

use std::hash::Hash;

use hashbrown::HashMap;

use super::names::{id_key, name_key};
use super::student::Student;

/// An id of this many characters is not given out again in each class.
const SCHOOL_ID_LENGTH: usize = 5;

/// For each of `listed`, the same student's index in `known`. No index is given twice.
pub fn match_students(known: &[Student], listed: &[Student]) -> Vec<Option<usize>> {
    if known.is_empty() || listed.is_empty() {
        return vec![None; listed.len()];
    }
    let known = Vec::from_iter(known.iter().map(Facts::of));
    let listed = Vec::from_iter(listed.iter().map(Facts::of));
    let ids_are_places = are_row_numbers(&known) || are_row_numbers(&listed) || are_renumbered(&known, &listed);
    let is_same_class = overlap(&known, &listed);
    let may_be_one = |old: &Facts, new: &Facts| {
        let has_other_id = !ids_are_places && differ(&old.id, &new.id);
        let has_other_email = differ(&old.email, &new.email);
        let is_namesake = if is_same_class { has_other_id && has_other_email } else { has_other_id || has_other_email };
        !is_namesake && !differ(&old.uid, &new.uid)
    };
    let always = |_: &Facts, _: &Facts| true;

    let mut pairs = Pairs::new(&known, &listed);
    pairs.by(|facts| facts.uid, always);
    pairs.by(|facts| Some((&facts.name, facts.email.as_ref()?)), always);
    if !ids_are_places {
        pairs.by(|facts| Some((&facts.name, facts.id.as_ref()?)), always);
        pairs.by(|facts| Some((facts.id.as_ref()?, facts.email.as_ref()?)), always);
    }
    pairs.by(|facts| Some((&facts.student.name, facts.student.class.as_ref()?)), may_be_one);
    pairs.by(|facts| Some(&facts.student.name), may_be_one);
    pairs.by(|facts| Some(&facts.name), may_be_one);
    pairs.by_former_names(may_be_one);
    pairs.by_own_email(|old, new| {
        let may_be_siblings = differ(&old.id, &new.id) && !is_same_class && !resemble(old, new);
        !may_be_siblings && !differ(&old.uid, &new.uid)
    });
    if ids_are_places {
        pairs.namesakes_in_order(may_be_one);
    }
    // Two classes may each have a seat 101.
    let ids_have_held = pairs.any(|old, new| old.id.is_some() && old.id == new.id);
    let is_renamed = |old: &Facts, new: &Facts| {
        if ids_are_places {
            return may_be_one(old, new) && resemble(old, new);
        }
        let is_school_wide = old.id.as_ref().is_some_and(|id| id.len() >= SCHOOL_ID_LENGTH);
        !differ(&old.uid, &new.uid) && (ids_have_held || is_school_wide || resemble(old, new))
    };
    pairs.by(|facts| facts.id.as_ref(), is_renamed);
    pairs.matches
}

/// What is compared of a student, without what people and programs vary.
struct Facts<'a> {
    student: &'a Student,
    uid: Option<&'a str>,
    name: String,
    id: Option<String>,
    email: Option<String>,
}

impl<'a> Facts<'a> {
    fn of(student: &'a Student) -> Self {
        Self {
            student,
            uid: student.uid.as_deref(),
            name: name_key(&student.name),
            id: student.id.as_deref().map(id_key),
            email: student.email.as_deref().map(str::to_lowercase),
        }
    }

    fn number(&self) -> Option<usize> {
        self.id.as_ref()?.trim_end_matches('.').parse().ok()
    }
}

fn differ<T: PartialEq>(old: &Option<T>, new: &Option<T>) -> bool {
    old.is_some() && new.is_some() && old != new
}

/// Whether the ids could count the rows of this list, or of a class that it is a part of.
fn are_row_numbers(list: &[Facts]) -> bool {
    const LARGE_CLASS: usize = 50;
    let with_ids = list.iter().filter(|facts| facts.id.is_some());
    let small = with_ids.clone().filter_map(Facts::number).filter(|number| *number <= list.len() + LARGE_CLASS);
    2 * small.count() > with_ids.count()
}

/// Whether some name has taken over the id that another had.
fn are_renumbered(known: &[Facts], listed: &[Facts]) -> bool {
    let by_name = only_holders(known.iter().map(|facts| &facts.name).zip(0..));
    let by_id = only_holders(known.iter().zip(0..).filter_map(|(facts, index)| Some((facts.id.as_ref()?, index))));
    listed.iter().any(|facts| {
        let named = by_name.get(&facts.name).copied().flatten();
        let numbered = facts.id.as_ref().and_then(|id| *by_id.get(id)?);
        differ(&named, &numbered)
    })
}

/// Whether most of the listed names are known, and not just one by chance.
fn overlap(known: &[Facts], listed: &[Facts]) -> bool {
    let names: hashbrown::HashSet<&String> = known.iter().map(|facts| &facts.name).collect();
    let shared = listed.iter().filter(|facts| names.contains(&facts.name)).count();
    shared > 1 && 2 * shared > listed.len()
}

/// Whether one name could be the other, completed or corrected, or with another surname.
fn resemble(old: &Facts, new: &Facts) -> bool {
    let is_near = |a: &str, b: &str| {
        let letters = a.chars().count().min(b.chars().count());
        a.starts_with(b) || b.starts_with(a) || (letters > 2 && strsim::osa_distance(a, b) == 1)
    };
    let is_within = |short: &Facts, long: &Facts| {
        short.name.split(' ').all(|word| long.name.split(' ').any(|other| is_near(word, other)))
    };
    is_within(old, new) || is_within(new, old) || given_name(&old.student.name) == given_name(&new.student.name)
}

fn given_name(name: &str) -> String {
    let after_surname = name.rsplit(',').next().unwrap_or(name);
    name_key(after_surname.split_whitespace().next().unwrap_or(name))
}

/// For each key, who holds it, unless several do.
fn only_holders<K: Hash + Eq>(held: impl Iterator<Item = (K, usize)>) -> HashMap<K, Option<usize>> {
    let mut holders = HashMap::new();
    for (key, index) in held {
        let holder = holders.entry(key).or_insert(Some(index));
        holder.take_if(|other| *other != index);
    }
    holders
}

struct Pairs<'a> {
    known: &'a [Facts<'a>],
    listed: &'a [Facts<'a>],
    /// By index in `listed`.
    matches: Vec<Option<usize>>,
    /// By index in `known`.
    is_taken: Vec<bool>,
}

impl<'a> Pairs<'a> {
    fn new(known: &'a [Facts<'a>], listed: &'a [Facts<'a>]) -> Self {
        Self { known, listed, matches: vec![None; listed.len()], is_taken: vec![false; known.len()] }
    }

    fn unpaired_known(&self) -> impl Iterator<Item = (&'a Facts<'a>, usize)> {
        self.known.iter().zip(0..).filter(|(_, index)| !self.is_taken[*index])
    }

    fn unpaired_listed(&self) -> impl Iterator<Item = (&'a Facts<'a>, usize)> {
        self.listed.iter().zip(0..).filter(|(_, index)| self.matches[*index].is_none())
    }

    fn any(&self, test: impl Fn(&Facts, &Facts) -> bool) -> bool {
        self.matches.iter().zip(self.listed).any(|(old, new)| old.is_some_and(|old| test(&self.known[old], new)))
    }

    fn pair(&mut self, old: usize, new: usize, allows: impl Fn(&Facts, &Facts) -> bool) {
        if !self.is_taken[old] && self.matches[new].is_none() && allows(&self.known[old], &self.listed[new]) {
            self.is_taken[old] = true;
            self.matches[new] = Some(old);
        }
    }

    /// Pairs those who are the only unpaired holders of a key on their lists.
    fn by<Keys>(&mut self, keys: impl Fn(&'a Facts<'a>) -> Keys, allows: impl Fn(&Facts, &Facts) -> bool)
    where
        Keys: IntoIterator<Item: Hash + Eq>,
    {
        let held = |(facts, index)| keys(facts).into_iter().map(move |key| (key, index));
        let old_holders = only_holders(self.unpaired_known().flat_map(held));
        let new_holders = only_holders(self.unpaired_listed().flat_map(held));
        let mut found = Vec::from_iter(new_holders.iter().filter_map(|(key, new)| old_holders.get(key)?.zip(*new)));
        found.sort_unstable();
        for (old, new) in found {
            self.pair(old, new, &allows);
        }
    }

    fn by_former_names(&mut self, allows: impl Fn(&Facts, &Facts) -> bool) {
        self.by(|facts| facts.student.names().map(|name| name_key(name)), allows);
    }

    /// An address that several have is a parent's.
    fn by_own_email(&mut self, allows: impl Fn(&Facts, &Facts) -> bool) {
        let emails = |list: &'a [Facts<'a>]| {
            only_holders(list.iter().zip(0..).filter_map(|(facts, index)| Some((facts.email.as_ref()?, index))))
        };
        let old_holders = emails(self.known);
        for (email, new) in emails(self.listed) {
            if let (Some(Some(old)), Some(new)) = (old_holders.get(email), new) {
                self.pair(*old, new, &allows);
            }
        }
    }

    /// Numbering the rows again keeps namesakes in their order.
    fn namesakes_in_order(&mut self, allows: impl Fn(&Facts, &Facts) -> bool) {
        let old_groups = namesakes(self.unpaired_known());
        for (name, new_group) in namesakes(self.unpaired_listed()) {
            let Some(old_group) = old_groups.get(name).filter(|group| group.len() == new_group.len()) else { continue };
            for (old, new) in old_group.iter().zip(new_group) {
                self.pair(*old, new, &allows);
            }
        }
    }
}

/// By name, the indexes of those who have it, in the order of their numbers.
fn namesakes<'a>(students: impl Iterator<Item = (&'a Facts<'a>, usize)>) -> HashMap<&'a String, Vec<usize>> {
    let mut students = Vec::from_iter(students);
    students.sort_by_key(|(facts, _)| facts.number());
    let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
    for (facts, index) in students {
        groups.entry(&facts.name).or_default().push(index);
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Students are parted by `;`, and their name, id, address, uid and former name by `|`.
    fn list(text: &str) -> Vec<Student> {
        let student = |row: &str| {
            let cell = |at: usize| row.split('|').nth(at).filter(|cell| !cell.is_empty()).map(String::from);
            Student {
                name: cell(0).unwrap_or_default(),
                id: cell(1),
                email: cell(2),
                uid: cell(3),
                former_names: Vec::from_iter(cell(4)),
                ..Student::default()
            }
        };
        text.split("; ").map(student).collect()
    }

    #[test]
    fn students_are_known_through_changes_and_told_from_namesakes() {
        for (why, known, listed, expected) in [
            ("renumbered rows", "Ana|1; Ben|2; Cy|3", "Abe|1; Ana|2; Ben|3; Cy|4", "-012"),
            ("a row taken over", "Ana|1; Ben|2; Cy|3", "Ana|1; Ben|2; Dee|3", "01-"),
            ("a row taken by a cousin", "Al Wu|1; Bo Wu|2", "Al Wu|1; Zed Wu|2", "0-"),
            ("renumbered seats", "Ana|101; Ben|102; Cy|103", "Ben|101; Cy|102; Dee|103", "12-"),
            ("namesakes renumbered", "Sam|1; Sam|2", "Al|1; Sam|2; Sam|3", "-01"),
            ("namesakes reordered", "Sam|1; Sam|2", "Sam|2; Sam|1", "10"),
            ("one namesake left", "Sam|1; Sam|2", "Sam|2", "1"),
            ("a name completed", "Ana|1; Ben|2", "Ana|1; Benjamin|2", "01"),
            ("a new name", "Ana|7001; Ben|7002", "Ana|7001; Zoe|007002", "01"),
            ("a new id", "Ana|7001; Ben|7002; Cy|7003", "Ana|7001; Ben|7002; Cy|9003", "012"),
            ("a namesake in another class", "Ana|7001; Sam|7002", "Sam|8001; Zoe|8002", "--"),
            ("a namesake with another address", "Sam||sam@a.example", "Sam||sam2@a.example", "-"),
            ("an id gained", "Díaz, Ana; Ben", "Ben|7002; ana diaz|7001", "10"),
            ("only the address stays", "Al; Bo; Ben|72|B@a.example", "Al; Bo; Zoe|92|b@a.example", "012"),
            ("siblings in two classes", "Ben|7002|p@a.example", "Zoe|9002|p@a.example", "-"),
            ("seats in two classes", "Ana|101; Ben|102", "Yan|101; Zoe|102", "--"),
            ("a parent's address", "Al|1|p@a.example; Bo|2|p@a.example", "Al|1|p@a.example; Cy|3|p@a.example", "0-"),
            ("only the uid stays", "Ben|7002||u", "Zoe|9002||u", "0"),
            ("namesakes in two classes", "Sam|1||u", "Sam|1||v", "-"),
            ("renamed since the packet", "Ana; Ben", "Zoe|||u|Ben", "1"),
            ("names in either order", "Wei Li; Li Wei", "Li Wei; Wei Li", "10"),
        ] {
            let shown = |index: Option<usize>| index.map_or("-".into(), |index| index.to_string());
            let found: String = match_students(&list(known), &list(listed)).into_iter().map(shown).collect();
            assert_eq!(found, expected, "{why}");
        }
    }
}
