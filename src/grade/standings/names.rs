//! What students are called on anything that is posted: never by an id or an address.

use hashbrown::{HashMap, HashSet};

use crate::language::Language;
use crate::packet::id_key;

/// A word with this many digits is taken for an id, whatever column it came in.
const ID_DIGITS: usize = 4;
/// A shorter id may be in a name by chance, as 2 is in `Student 2`.
const SHORTEST_ID: usize = 3;

/// What is known of a student.
#[derive(Clone, Copy, Default)]
pub struct Known<'a> {
    /// It may be an id or an address, or hold one.
    pub name: &'a str,
    pub id: &'a str,
    pub team: &'a str,
    pub class: &'a str,
    /// That of their paper, which they can read on it.
    pub code: &'a str,
}

#[derive(Clone, Default)]
pub struct PublicName {
    /// Empty for a student whose name is not known.
    pub name: String,
    /// What tells them from the others of that name, if there are any.
    pub detail: String,
}

impl PublicName {
    pub fn listed(&self, language: Language) -> String {
        if self.name.is_empty() {
            format!("{} {}", language.word("contestant"), self.detail)
        } else if self.detail.is_empty() {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.detail)
        }
    }
}

impl Known<'_> {
    /// Empty if the name is nothing but an id, an address or a paper's code.
    pub(super) fn bare_name(&self) -> String {
        let id = id_key(self.id);
        let is_id = |text: &str| !self.id.is_empty() && id_key(text) == id;
        if is_id(self.name) || (!self.code.is_empty() && self.name.starts_with(self.code)) {
            return String::new();
        }
        let is_private = |word: &str| {
            let bare = word.trim_matches(|c: char| !c.is_alphanumeric());
            let digits = word.bytes().filter(u8::is_ascii_digit).count();
            word.contains('@') || digits >= ID_DIGITS || (bare.len() >= SHORTEST_ID && is_id(bare))
        };
        let name = Vec::from_iter(self.name.split(' ').filter(|word| !is_private(word))).join(" ");
        if name.contains(char::is_alphabetic) {
            name.trim_matches([' ', ',', ';', '-', ':']).into()
        } else {
            String::new()
        }
    }
}

/// No two of them are listed alike.
pub fn public_names(students: &[Known]) -> Vec<PublicName> {
    let bare = Vec::from_iter(students.iter().map(Known::bare_name));
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, name) in bare.iter().enumerate() {
        by_name.entry(name).or_default().push(index);
    }
    let mut details = vec![String::new(); students.len()];
    for (name, namesakes) in by_name.into_iter().filter(|(name, all)| name.is_empty() || all.len() > 1) {
        let known = Vec::from_iter(namesakes.iter().map(|index| students[*index]));
        for (index, detail) in namesakes.iter().zip(told_apart(&known, !name.is_empty())) {
            details[*index] = detail;
        }
    }
    bare.into_iter().zip(details).map(|(name, detail)| PublicName { name, detail }).collect()
}

/// The first fact in which they all differ, or else their order on the roster.
fn told_apart<'a>(namesakes: &[Known<'a>], have_a_name: bool) -> Vec<String> {
    let facts: &[fn(&Known<'a>) -> &'a str] =
        if have_a_name { &[|own| own.team, |own| own.class, |own| own.code] } else { &[|own| own.code] };
    for fact in facts {
        let different: HashSet<&str> = namesakes.iter().map(fact).filter(|text| !text.is_empty()).collect();
        if different.len() == namesakes.len() {
            return namesakes.iter().map(fact).map(String::from).collect();
        }
    }
    (1..=namesakes.len()).map(|number| number.to_string()).collect()
}
