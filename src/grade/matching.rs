//! Works out whose each submission is, and which paper it answers. Whatever is not plain is noted.

use hashbrown::HashMap;
use indexmap::IndexMap;

use super::Submission;
use crate::diagnostic::{closest, listed, shortened};
use crate::packet::{Record, is_well_formed, name_key};

/// A student with a paper, and all that was handed in under that name.
pub struct Paper {
    pub student: String,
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
}

fn id_key(id: &str) -> String {
    format!("id {}", id.trim_start_matches('0').to_lowercase())
}

/// The roster's students in order, then any others as they came.
pub fn papers(record: &Record, submissions: Vec<Submission>, notes: &mut Vec<String>) -> Vec<Paper> {
    let versions: HashMap<&str, usize> =
        record.versions.iter().enumerate().map(|(index, version)| (version.code.as_str(), index)).collect();
    let mut students: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, student) in record.students.iter().enumerate() {
        let keys =
            [Some(name_key(&student.name)), student.id.as_deref().map(id_key), student.email.as_deref().map(name_key)];
        keys.into_iter()
            .flatten()
            .chain(student.codes().map(|code| format!("code {code}")))
            .collect::<indexmap::IndexSet<_>>()
            .into_iter()
            .for_each(|key| students.entry(key).or_default().push(index));
    }
    let enrolled = |(index, student): (usize, &crate::packet::Student)| Paper {
        student: student.name.clone(),
        enrolled: Some(index),
        version: versions[student.version.as_str()],
        submissions: Vec::new(),
    };
    let mut papers: Vec<Paper> = record.students.iter().enumerate().map(enrolled).collect();
    let mut others: IndexMap<(String, usize), Paper> = IndexMap::new();
    let matcher = Matcher { record, versions, students };
    for mut submission in submissions {
        let mut note = |text: String| notes.push(format!("{}: {text}", submission.origin));
        let (code, shown) = (submission.code.replace([' ', '-'], "").to_uppercase(), matcher.shown(&submission));
        let version = matcher.versions.get(code.as_str()).copied();
        match (
            matcher.student(&submission, &code, &mut note),
            version.or((record.versions.len() == 1 && !is_well_formed(&code)).then_some(0)),
        ) {
            (Some(index), _) => {
                let own = &record.students[index];
                let is_spare = |version: &usize| record.versions[*version].drawn_for.starts_with("spare ");
                if let Some(version) =
                    version.filter(|version| own.codes().any(|own| *own == code) || is_spare(version))
                {
                    // Versions are in the order that they were issued, and the latest one answered counts.
                    let paper = &mut papers[index];
                    let answered = paper.submissions.iter().any(|earlier| !earlier.is_blank());
                    if version != paper.version && answered && !submission.is_blank() {
                        let latest = &record.versions[version.max(paper.version)].code;
                        note(format!("{} answered more than one paper; the later one, {latest}, counts", own.name));
                    }
                    if version != paper.version && (submission.is_blank() || (answered && version < paper.version)) {
                        continue;
                    } else if version != paper.version {
                        (paper.version, paper.submissions) = (version, Vec::new());
                    }
                } else if version.is_none() && !own.make_ups.is_empty() {
                    let codes: Vec<&String> = own.codes().collect();
                    note(format!(
                        "{} has had more than one paper; add the code, {}, to have this marked",
                        own.name,
                        listed(&codes, "or")
                    ));
                    submission.doubt = Some("it does not say which of the student's papers it answers".into());
                } else if version.is_some() {
                    note(format!(
                        "{} was given version {}, but this says {code}; correct or clear the code to have it marked",
                        own.name, own.version
                    ));
                    submission.doubt = Some(format!("it says version {code}, not {}", own.version));
                } else if version.is_none() && is_well_formed(&code) {
                    note(format!(
                        "{code} is a version of another packet; grade it there (`--force` keeps earlier ones in previous/), or clear the code to have it marked as {}",
                        own.version
                    ));
                    submission.doubt = Some(format!("it says version {code}, which is not in this packet"));
                } else if version.is_none() && !code.is_empty() {
                    note(format!(
                        "no version has the code {code}; it is marked as {}'s own version, {}",
                        own.name, own.version
                    ));
                }
                papers[index].submissions.push(submission);
            }
            // A spare paper's row that nobody filled in.
            (None, Some(_)) if submission.is_blank() && shown.is_empty() => {}
            (None, Some(version)) if !shown.is_empty() || !code.is_empty() => {
                let student = if shown.is_empty() { record.versions[version].code.clone() } else { shown };
                if !record.students.is_empty() {
                    note(format!(
                        "{student} is not on the roster, and is listed after the others{}",
                        matcher.suggestion(&student)
                    ));
                }
                others
                    .entry((name_key(&student), version))
                    .or_insert_with(|| Paper { student, enrolled: None, version, submissions: Vec::new() })
                    .submissions
                    .push(submission);
            }
            _ => note(matcher.why_not_graded(&shown, &code)),
        }
    }
    papers.extend(others.into_values());
    papers
}

impl Matcher<'_> {
    fn shown(&self, submission: &Submission) -> String {
        [&submission.name, &submission.email, &submission.id]
            .into_iter()
            .find(|field| !field.is_empty())
            .cloned()
            .unwrap_or_default()
    }

    /// The one enrolled student that the submission names. A name cell may hold an id, an e-mail
    /// address or a code instead.
    fn student(&self, submission: &Submission, code: &str, note: &mut impl FnMut(String)) -> Option<usize> {
        let name = &submission.name;
        let keys = [
            (&submission.id, id_key(&submission.id)),
            (&submission.email, name_key(&submission.email)),
            (name, name_key(name)),
            (name, id_key(name)),
            (name, format!("code {}", name.to_uppercase())),
        ];
        let named = keys.iter().filter(|(field, _)| !field.is_empty()).find_map(|(_, key)| self.students.get(key));
        let holders = self.students.get(&format!("code {code}"));
        let only = |indexes: Vec<usize>| (indexes.len() == 1).then(|| indexes[0]);
        match (named, holders) {
            (Some(named), _) => only(named.clone())
                .or_else(|| {
                    only(named.iter().copied().filter(|index| self.record.students[*index].name == *name).collect())
                })
                .or_else(|| {
                    only(named.iter().copied().filter(|index| self.record.students[*index].version == code).collect())
                }),
            // A version that was dealt round may also have been copied for a visitor.
            (None, Some(holders)) => {
                let is_own = |index: &usize| {
                    !self.record.versions[self.versions[self.record.students[*index].version.as_str()]]
                        .drawn_for
                        .starts_with("version ")
                };
                let index = only(holders.clone()).filter(|index| is_own(index) || self.shown(submission).is_empty())?;
                if !self.shown(submission).is_empty() {
                    note(format!(
                        "{} is not on the roster, but version {code} is {}'s, so it is marked as theirs",
                        self.shown(submission),
                        self.record.students[index].name
                    ));
                }
                Some(index)
            }
            (None, None) => None,
        }
    }

    fn suggestion(&self, name: &str) -> String {
        let names = self.record.students.iter().map(|student| student.name.as_str());
        let key = name_key(name);
        let partly = names
            .clone()
            .filter(|known| key.split(' ').all(|word| name_key(known).split(' ').any(|own| own == word)))
            .take(4)
            .collect::<Vec<_>>();
        let near = if partly.is_empty() { Vec::from_iter(closest(name, names)) } else { partly };
        if near.is_empty() { String::new() } else { format!(" (is it {}?)", listed(&near, "or")) }
    }

    fn why_not_graded(&self, name: &str, code: &str) -> String {
        let codes = self.record.versions.iter().map(|version| &version.code);
        let paper = match closest(code, codes) {
            _ if code.is_empty() => "there is no version code".into(),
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
            None => format!(
                "{name} is not graded: nobody on the roster has that name{}, and {paper}",
                self.suggestion(name)
            ),
        }
    }
}
