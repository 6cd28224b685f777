//! Finds the problems that some words are about, the best first.

use std::sync::LazyLock;

use indexmap::IndexSet;

use super::catalogue::Entry;
use crate::base::diagnostic::{closest, folded};
use crate::problem::curriculum::{COURSES, Course};

/// They say nothing of a topic.
const FILLERS: &str = "a an and the of to in on with by for from or using use into how is are their its \
    find finding worksheet worksheets practice drill lesson math maths problem problems question questions de la el y con";

/// What a word is worth in a title, among the words that a skill is known by, in a unit or a topic, and in a question.
const WEIGHTS: [u32; 4] = [100, 70, 30, 10];
/// For a search that is the whole of a title or of another phrase, and for one that stands in it.
const WHOLE_PHRASE: [u32; 2] = [150, 50];
const IN_A_PHRASE: [u32; 2] = [70, 20];
/// For a search that the list stars, since this skill is what it most often means.
const STARRED: u32 = 300;
/// For a title that says nothing more than the search.
const BREVITY: u32 = 60;
const OF_THE_COURSE: u32 = 500;
const OF_THE_CURRICULUM: u32 = 120;

static SYNONYMS: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let lines = include_str!("../../problems/curriculum/synonyms.txt").lines();
    lines.filter(|line| !line.starts_with('#')).map(stems).collect()
});

/// A word without the ending of a plural or a verb.
fn stem(word: &str) -> String {
    let is_long = |stem: &&str| stem.len() > 2;
    let singular = match word.strip_suffix("ies").filter(is_long) {
        Some(stem) => format!("{stem}y"),
        None if ["ss", "us", "is"].iter().any(|ending| word.ends_with(ending)) => word.into(),
        None => word.strip_suffix('s').filter(is_long).unwrap_or(word).into(),
    };
    let stem = ["ing", "ed", "e"].iter().find_map(|ending| singular.strip_suffix(ending).filter(is_long));
    let mut stem = stem.unwrap_or(&singular).to_owned();
    if ["tt", "pp", "nn"].iter().any(|double| stem.ends_with(double)) {
        stem.pop();
    }
    stem
}

fn stems(text: &str) -> Vec<String> {
    let text = folded(text).replace("'s", "");
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.filter(|word| FILLERS.split_whitespace().all(|filler| filler != *word)).map(stem).collect()
}

/// An entry's words.
struct Indexed<'a> {
    entry: &'a Entry,
    /// Its title, its id, and then each phrase that it is known by.
    phrases: Vec<Vec<String>>,
    starred: Vec<Vec<String>>,
    /// In the order of `WEIGHTS`.
    fields: [Vec<String>; 4],
    text: String,
}

impl<'a> Indexed<'a> {
    fn of(entry: &'a Entry) -> Self {
        let known_as = entry.skill.map_or("", |skill| skill.words).split(',');
        let starred = known_as.clone().filter(|phrase| phrase.trim().starts_with('*')).map(stems).collect();
        let names = known_as.chain(entry.skills.iter().map(String::as_str));
        let phrases = Vec::from_iter([entry.title.as_str(), &entry.id].into_iter().chain(names).map(stems));
        let unit =
            entry.skill.map(|skill| [skill.unit.title, skill.unit.course.title, skill.unit.course.words].join(" "));
        let groups = unit.unwrap_or_else(|| entry.topics.join(" "));
        let text = folded(&[&entry.id, &entry.title, &groups, &entry.asked].map(String::as_str).join(" "));
        let fields = [phrases[0].clone(), phrases[1..].concat(), stems(&groups), stems(&entry.asked)];
        Self { entry, phrases, starred, fields, text }
    }

    /// What it is worth as a match for one word: less for a synonym, and less still for a piece of a word.
    fn worth(&self, term: &Term) -> u32 {
        let share = |word: &String| match word {
            _ if *word == term.stem => 10,
            _ if term.synonyms.contains(&word) => 8,
            _ if term.stem.len() > 2 && word.starts_with(&term.stem) => 4,
            _ => 0,
        };
        let in_field = |(words, weight): (&Vec<String>, u32)| words.iter().map(share).max().unwrap_or(0) * weight / 10;
        let best = self.fields.iter().zip(WEIGHTS).map(in_field).max().unwrap_or(0);
        best.max(u32::from(self.entry.skill.is_none() && self.text.contains(&term.stem)))
    }

    fn bonus(&self, query: &Query) -> u32 {
        let says_it = |words: &[String]| {
            words.len() == query.terms.len() && words.iter().zip(&query.terms).all(|(word, term)| term.is(word))
        };
        let of_phrase = |(index, phrase): (usize, &Vec<String>)| match query.terms.len() {
            _ if says_it(phrase) => WHOLE_PHRASE[usize::from(index > 1)],
            length @ 1.. if phrase.windows(length).any(says_it) => IN_A_PHRASE[index.min(1)],
            _ => 0,
        };
        let title = &self.phrases[0];
        let said = title.iter().filter(|word| query.terms.iter().any(|term| term.is(word))).count();
        self.phrases.iter().enumerate().map(of_phrase).max().unwrap_or(0)
            + if self.starred.iter().any(|phrase| says_it(phrase)) { STARRED } else { 0 }
            + BREVITY * said as u32 / title.len().max(1) as u32
            + if self.entry.skill.is_some() { OF_THE_CURRICULUM } else { 0 }
            + if query.has_course_of(self.entry) { OF_THE_COURSE } else { 0 }
    }
}

struct Term {
    stem: String,
    synonyms: Vec<&'static String>,
}

impl Term {
    fn new(stem: String) -> Self {
        Self { synonyms: SYNONYMS.iter().filter(|group| group.contains(&stem)).flatten().collect(), stem }
    }

    fn is(&self, word: &String) -> bool {
        *word == self.stem || self.synonyms.contains(&word)
    }
}

struct Query<'a> {
    terms: Vec<Term>,
    /// Those that it names, as "7th grade" does. Their skills come first, and others are not ruled out.
    courses: Vec<&'static Course>,
    standards: Vec<&'a str>,
}

impl<'a> Query<'a> {
    fn read(text: &'a str, indexed: &[Indexed]) -> Self {
        let is_standard = |word: &&str| {
            word.contains('.') && indexed.iter().filter_map(|own| own.entry.skill).any(|skill| skill.meets(word))
        };
        let (standards, words): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(is_standard);
        let mut words = stems(&words.join(" "));
        let mut named = Vec::new();
        for course in COURSES.iter() {
            for name in course.words.split(',').chain([course.title]).map(stems).filter(|name| name.len() > 1) {
                named.extend(
                    words.windows(name.len()).position(|own| own == name).map(|at| (course, at..at + name.len())),
                );
            }
        }
        let mut places = 0..;
        words.retain(|_| places.next().is_some_and(|at| named.iter().all(|(_, name)| !name.contains(&at))));
        let terms = words.into_iter().map(|stem| mended(Term::new(stem), indexed)).collect();
        Self { terms, courses: named.into_iter().map(|(course, _)| course).collect(), standards }
    }

    fn has_course_of(&self, entry: &Entry) -> bool {
        entry.skill.is_some_and(|skill| self.courses.iter().any(|course| course.id == skill.unit.course.id))
    }

    fn allows(&self, entry: &Entry) -> bool {
        let is_only_a_course = self.terms.is_empty() && !self.courses.is_empty();
        self.standards.iter().all(|standard| entry.skill.is_some_and(|skill| skill.meets(standard)))
            && (!is_only_a_course || self.has_course_of(entry))
    }
}

/// A long word that nothing has is taken for a slip of the keyboard.
fn mended(term: Term, indexed: &[Indexed]) -> Term {
    if term.stem.len() < 6 || indexed.iter().any(|own| own.worth(&term) > 0) {
        return term;
    }
    let known = IndexSet::<&String>::from_iter(indexed.iter().flat_map(|own| own.phrases.iter().flatten()));
    let alike = known.into_iter().filter(|word| word.chars().next() == term.stem.chars().next());
    closest(&term.stem, alike).map_or(term, |word| Term::new(word.clone()))
}

pub struct Found<'a> {
    pub entries: Vec<&'a Entry>,
    /// None has every word, so these have most of them.
    pub is_partial: bool,
}

/// Those that fit equally well keep their order.
pub fn search<'a>(entries: &[&'a Entry], text: &str) -> Found<'a> {
    if text.trim().is_empty() {
        return Found { entries: entries.to_vec(), is_partial: false };
    }
    let indexed = Vec::from_iter(entries.iter().map(|entry| Indexed::of(entry)));
    let query = Query::read(text, &indexed);
    let mut scored = Vec::new();
    for own in indexed.iter().filter(|own| query.allows(own.entry)) {
        let worths = Vec::from_iter(query.terms.iter().map(|term| own.worth(term)));
        let bonus = if worths.is_empty() { 0 } else { own.bonus(&query) };
        let count = |least: u32| worths.iter().filter(|worth| **worth >= least).count();
        scored.push(Scored {
            entry: own.entry,
            found: count(1),
            named: count(WEIGHTS[2]),
            score: worths.iter().sum::<u32>() + bonus,
        });
    }
    // A puzzle that only happens to have the words in its question does not hide the skills that come close.
    let all = query.terms.len();
    let is_partial = !scored.iter().any(|own| own.found == all);
    let has_skill = scored.iter().any(|own| own.found == all && (own.entry.skill.is_some() || own.named == all));
    let most = scored.iter().map(|own| own.named).max().unwrap_or(0);
    scored.retain(|own| own.found == all || (!has_skill && own.named == most && 2 * most >= all));
    let is_id = |entry: &Entry| entry.id.contains('-') && entry.id == text.trim();
    scored.sort_by_key(|own| std::cmp::Reverse((is_id(own.entry), own.score)));
    Found { entries: scored.into_iter().map(|own| own.entry).collect(), is_partial }
}

struct Scored<'a> {
    entry: &'a Entry,
    /// How many of the words it has anywhere, and how many in its title, its names or its unit.
    found: usize,
    named: usize,
    score: u32,
}
