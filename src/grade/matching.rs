//! Works out whose each submission is, and which paper it answers. Whatever is not plain is noted.

use hashbrown::HashMap;
use indexmap::IndexMap;

use super::delivery::{Delivery, Submission};
use crate::answer::Doubt;
use crate::base::diagnostic::{closest, listed, shortened};
use crate::base::table::heading;
use crate::packet::{DrawnFor, ID_HEADINGS, Record, Student, is_well_formed, name_key};

/// Among more students than this, no near name is looked for.
const SEARCHED: usize = 5_000;

/// A student with a paper, and all that was handed in under that name.
pub struct Paper {
    pub student: String,
    pub id: String,
    /// An index into the record's students.
    pub enrolled: Option<usize>,
    /// An index into the record's versions.
    pub version: usize,
    pub submissions: Vec<Submission>,
}

struct Matcher<'a> {
    record: &'a Record,
    versions: HashMap<&'a str, usize>,
    /// The students that each name, id, e-mail address or version code could mean.
    students: HashMap<String, Vec<usize>>,
    papers: Vec<Paper>,
    others: IndexMap<(String, usize), Paper>,
    /// By name, those of the others who took the quiz; `None` for a name that two of them have.
    quizzed: HashMap<String, Option<usize>>,
}

/// Spreadsheets drop an id's leading zeros, and may add `.0`.
fn id_key(id: &str) -> String {
    format!("id {}", crate::packet::id_key(id))
}

fn email_key(email: &str) -> String {
    format!("email {}", email.to_lowercase())
}

/// The roster's students in order, then any others as they came.
pub fn papers(
    record: &Record,
    mut submissions: Vec<Submission>,
    deliveries: &[Delivery],
    notes: &mut Vec<String>,
) -> Vec<Paper> {
    let is_replaced: Vec<bool> = deliveries
        .iter()
        .map(|old| deliveries.iter().any(|new| new.origin == old.origin && new.run > old.run))
        .collect();
    if is_replaced.contains(&true) {
        // A row that is still in its place in a later copy of its file has at most had its name mended.
        let row = |of: &Submission| (&deliveries[of.delivery].origin, of.line, of.entries.clone());
        let names: HashMap<_, _> =
            submissions.iter().filter(|of| !is_replaced[of.delivery]).map(|of| (row(of), of.name.clone())).collect();
        submissions.retain(|old| {
            !is_replaced[old.delivery] || !names.get(&row(old)).is_some_and(|name| is_mended(&old.name, name))
        });
    }
    let mut matcher = Matcher::new(record);
    for submission in submissions {
        let (origin, is_old) = ((submission.file.clone(), submission.line), is_replaced[submission.delivery]);
        let origin =
            || crate::intake::Submission { file: origin.0.clone(), line: origin.1, ..Default::default() }.origin();
        matcher.add(submission, &mut |text| notes.extend((!is_old).then(|| format!("{}: {text}", origin()))));
    }
    matcher.papers.extend(matcher.others.into_values());
    matcher.papers
}

fn is_mended(old: &str, new: &str) -> bool {
    let (old, new) = (name_key(old), name_key(new));
    old.is_empty()
        || closest(&old, [&new]).is_some()
        || old.split(' ').all(|word| new.split(' ').any(|own| own == word))
}

fn shown(submission: &Submission) -> &str {
    [&submission.name, &submission.email, &submission.id]
        .into_iter()
        .find(|field| !field.is_empty())
        .map_or("", |field| field)
}

impl<'a> Matcher<'a> {
    fn new(record: &'a Record) -> Self {
        let versions: HashMap<&str, usize> =
            record.versions.iter().enumerate().map(|(index, version)| (version.code.as_str(), index)).collect();
        let mut students: HashMap<String, Vec<usize>> = HashMap::new();
        let is_id = |name: &String| name.len() > 1 && ID_HEADINGS.contains(&heading(name).as_str());
        let id_columns: Vec<&String> = record
            .students
            .iter()
            .take(1)
            .flat_map(|student| student.cells.keys())
            .filter(|name| is_id(name))
            .collect();
        for (index, student) in record.students.iter().enumerate() {
            let ids = id_columns
                .iter()
                .filter_map(|name| student.cells.get(*name))
                .chain(&student.id)
                .filter(|id| !id.is_empty());
            let keys = ids
                .map(|id| id_key(id))
                .chain([name_key(&student.name)])
                .chain(student.email.as_deref().map(email_key));
            for key in keys.chain(student.codes().map(|code| format!("code {code}"))) {
                let known = students.entry(key).or_default();
                known.extend((known.last() != Some(&index)).then_some(index));
            }
        }
        let enrolled = |(index, student): (usize, &Student)| Paper {
            student: student.name.clone(),
            id: student.id.clone().unwrap_or_default(),
            enrolled: Some(index),
            version: versions[student.version.as_str()],
            submissions: Vec::new(),
        };
        Self {
            papers: record.students.iter().enumerate().map(enrolled).collect(),
            record,
            versions,
            students,
            others: IndexMap::new(),
            quizzed: HashMap::new(),
        }
    }

    fn add(&mut self, mut submission: Submission, note: &mut dyn FnMut(String)) {
        let (record, code) = (self.record, submission.code.replace([' ', '-'], "").to_uppercase());
        let version = self.versions.get(code.as_str()).copied();
        // A quiz names its own variants, so any version does for its student.
        let only = (submission.is_quiz() || (record.versions.len() == 1 && !is_well_formed(&code))).then_some(0);
        let quizzed = || self.quizzed.get(&name_key(&submission.name)).copied().flatten();
        let quizzed = (code.is_empty() && !self.quizzed.is_empty() && !submission.is_quiz()).then(quizzed).flatten();
        match (self.student(&mut submission, &code, note), version.or(only)) {
            (Some(index), _) if submission.is_quiz() => self.papers[index].submissions.push(submission),
            (Some(index), _) => self.add_enrolled(index, submission, &code, note),
            (None, _) if let Some(index) = quizzed => self.others[index].submissions.push(submission),
            // A spare paper's row that nobody filled in.
            (None, Some(_)) if submission.entries.is_empty() && shown(&submission).is_empty() => {}
            (None, Some(version))
                if (!shown(&submission).is_empty() || !code.is_empty())
                    && !self.students.contains_key(&name_key(&submission.name)) =>
            {
                let student = if shown(&submission).is_empty() {
                    record.versions[version].code.clone()
                } else {
                    shown(&submission).into()
                };
                if !record.students.is_empty() {
                    note(format!(
                        "{student} is not on the roster, and is listed after the others{}",
                        self.suggestion(&student)
                    ));
                }
                let key = match (&submission.id, &submission.email) {
                    (id, _) if !id.is_empty() => id_key(id),
                    (_, email) if !email.is_empty() => email_key(email),
                    _ => name_key(&student),
                };
                let new = || Paper {
                    student,
                    id: submission.id.clone(),
                    enrolled: None,
                    version,
                    submissions: Vec::with_capacity(1),
                };
                let entry = self.others.entry((key, version));
                if submission.is_quiz() {
                    let known = self.quizzed.entry(name_key(shown(&submission))).or_insert(Some(entry.index()));
                    *known = known.filter(|known| *known == entry.index());
                }
                entry.or_insert_with(new).submissions.push(submission);
            }
            _ => note(self.why_not_graded(shown(&submission), &code)),
        }
    }

    fn add_enrolled(&mut self, index: usize, mut submission: Submission, code: &str, note: &mut dyn FnMut(String)) {
        let (record, paper) = (self.record, &mut self.papers[index]);
        let (own, is_blank) = (&record.students[index], submission.entries.is_empty());
        let may_have = |version: usize| {
            own.codes().any(|own| own == code) || matches!(record.versions[version].drawn_for, DrawnFor::Spare(_))
        };
        let (name, given) = (&own.name, &own.version);
        match self.versions.get(code).copied() {
            Some(version) if version == paper.version => {}
            // Versions are in the order that they were issued, and the latest one answered counts.
            Some(version) if may_have(version) => {
                let answered = paper.submissions.iter().any(|earlier| !earlier.entries.is_empty());
                if answered && !is_blank {
                    note(format!(
                        "{name} answered more than one paper; the later one, {}, counts",
                        record.versions[version.max(paper.version)].code
                    ));
                }
                if is_blank || (answered && version < paper.version) {
                    return;
                }
                (paper.version, paper.submissions) = (version, Vec::new());
            }
            Some(_) => {
                note(format!(
                    "{name} was given version {given}, but this says {code}; correct or clear the code to have it marked"
                ));
                submission.doubt =
                    Some(Doubt::OtherVersion { written: code[..].into(), issued: given[..].into() }.to_string());
            }
            None if !own.make_ups.is_empty() => {
                note(format!(
                    "{name} has had more than one paper; add the code, {}, to have this marked",
                    listed(&Vec::from_iter(own.codes()), "or")
                ));
                submission.doubt = Some(Doubt::WhichPaper.to_string());
            }
            None if is_well_formed(code) => {
                note(format!(
                    "{code} is a version of another packet; grade it there (`--force` keeps earlier ones in previous/), or clear the code to have it marked as {given}"
                ));
                submission.doubt = Some(Doubt::OtherPacket(code[..].into()).to_string());
            }
            None if !code.is_empty() => {
                note(format!("no version has the code {code}; it is marked as {name}'s own version, {given}"))
            }
            None => {}
        }
        paper.submissions.push(submission);
    }

    /// The one enrolled student that the submission names. A name cell may hold an id, an e-mail
    /// address or a code instead.
    fn student(&self, submission: &mut Submission, code: &str, note: &mut dyn FnMut(String)) -> Option<usize> {
        let (students, name) = (&self.record.students, &submission.name);
        if students.is_empty() {
            return None;
        }
        let find =
            |field: &str, key: fn(&str) -> String| (!field.is_empty()).then(|| self.students.get(&key(field)))?;
        let code_key = |code: &str| format!("code {}", code.to_uppercase());
        let by_name = [name_key, id_key, email_key, code_key].into_iter().find_map(|key| find(name, key));
        let clues: Vec<&Vec<usize>> =
            [find(&submission.email, email_key), find(&submission.id, id_key), by_name].into_iter().flatten().collect();
        let only =
            |indexes: &mut dyn Iterator<Item = &usize>| indexes.next().copied().filter(|_| indexes.next().is_none());
        let Some(first) = clues.first() else {
            // A version that was dealt round may also have been copied for a visitor.
            let is_own = !matches!(self.record.versions[*self.versions.get(code)?].drawn_for, DrawnFor::Shared(_));
            let index = only(&mut find(code, code_key)?.iter()).filter(|_| is_own || shown(submission).is_empty())?;
            if !shown(submission).is_empty() {
                note(format!(
                    "{} is not on the roster, but version {code} is {}'s, so it is marked as theirs",
                    shown(submission),
                    students[index].name
                ));
            }
            return Some(index);
        };
        let agreed: Vec<usize> =
            first.iter().copied().filter(|index| clues.iter().all(|clue| clue.contains(index))).collect();
        if agreed.is_empty() {
            let (index, other) =
                (by_name.unwrap_or(first)[0], clues.iter().find(|clue| **clue != by_name.unwrap_or(first))?[0]);
            let why = Doubt::WhichStudent(students[index].name[..].into(), students[other].name[..].into()).to_string();
            note(format!("{why}; correct one, or leave its column out with `--map`"));
            submission.doubt = Some(why);
            return Some(index);
        }
        only(&mut agreed.iter())
            .or_else(|| only(&mut agreed.iter().filter(|index| students[**index].name == *name)))
            .or_else(|| only(&mut agreed.iter().filter(|index| students[**index].codes().any(|own| own == code))))
    }

    fn suggestion(&self, name: &str) -> String {
        let names = self
            .record
            .students
            .iter()
            .map(|student| student.name.as_str())
            .filter(|_| self.record.students.len() <= SEARCHED);
        let key = name_key(name);
        let has_all = |longer: &str, shorter: &str| {
            shorter.split(' ').all(|word| longer.split(' ').any(|own| own.starts_with(word)))
        };
        let is_near = |known: &&str| {
            has_all(&name_key(known), &key)
                || has_all(&key, &name_key(known))
                || closest(&key, [name_key(known)]).is_some()
        };
        let near: Vec<&str> = names.filter(is_near).take(4).collect();
        if near.is_empty() { String::new() } else { format!(" (is it {}?)", listed(&near, "or")) }
    }

    fn why_not_graded(&self, name: &str, code: &str) -> String {
        let codes = self.record.versions.iter().take(SEARCHED).map(|version| &version.code);
        let paper = match closest(code, codes) {
            _ if code.is_empty() => "there is no version code".into(),
            Some(near) if near == code => "their version is the same".into(),
            Some(near) => format!("no version has the code {} (is it {near}?)", shortened(code, 20)),
            None => format!("no version has the code {}", shortened(code, 20)),
        };
        match self.students.get(&name_key(name)) {
            _ if name.is_empty() => format!("not graded: there is no name, and {paper}"),
            _ if self.record.students.is_empty() => format!("{name} is not graded: {paper}"),
            Some(namesakes) => format!(
                "{name} is not graded: {} students have that name, and {paper}; add an `id` column",
                namesakes.len()
            ),
            None if name.contains('@') && self.record.students.iter().all(|student| student.email.is_none()) => {
                format!(
                    "{name} is not graded: the roster has no e-mail addresses, and {paper}; add a `name` or `version` column to this file"
                )
            }
            None => format!(
                "{name} is not graded: nobody on the roster has that name{}, and {paper}",
                self.suggestion(name)
            ),
        }
    }
}
