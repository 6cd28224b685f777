//! `packet.json`: all that grading needs, whatever becomes of the problem files.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use hashbrown::HashMap;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::drawn_for::DrawnFor;
use super::label::Label;
use super::papers::Packet;
use super::season::{Met, Past, Season, numbers};
use super::sheet::{Question, Sheet};
use super::student::Student;
use super::version::PrintedPart;
use crate::base::diagnostic::{Diagnostic, Result, Source, error, other_format};
use crate::expr::Value;
use crate::language::Language;
use crate::mark::Options;
use crate::number::Rational;
use crate::problem::{Conventions, Instance, Key, Problem, Tier};

const FORMAT: u64 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub format: u64,
    pub title: String,
    pub seed: u64,
    pub edition: u32,
    #[serde(flatten)]
    pub conventions: Conventions,
    /// The sheet's. A student may have another.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    pub scoring: Scoring,
    #[serde(default)]
    pub shuffle: bool,
    /// The sheet's YAML, with every problem named by its id.
    pub sheet: String,
    /// The sheet's font, by its name or by its file's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub font: Option<String>,
    /// The folder of the teacher's own templates that the papers were printed with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub templates: Option<String>,
    #[serde(default, skip_serializing_if = "Season::is_plain")]
    pub season: Season,
    /// By id, in the sheet's order.
    pub problems: IndexMap<String, ProblemRecord>,
    pub instances: Vec<InstanceRecord>,
    pub versions: Vec<VersionRecord>,
    pub students: Vec<Student>,
    /// Once it has been exported to Moodle or Canvas.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quiz: Option<Quiz>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Quiz {
    /// By variant code: options that no paper has, each as it would be typed.
    pub options: IndexMap<String, Vec<String>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// The sum of the points earned.
    Points,
    /// The same from a start, with a ranking.
    Contest {
        #[serde(with = "fraction")]
        start: Rational,
        /// Its students are teams.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        team_round: bool,
    },
}

impl Scoring {
    pub(super) fn of(sheet: &Sheet) -> Self {
        sheet.contest.as_ref().map_or(Self::Points, |contest| Self::Contest {
            start: contest.start.clone(),
            team_round: contest.is_team_round,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProblemRecord {
    /// The problem's YAML.
    pub text: String,
    /// Its figure's file by name, in base 64.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub images: IndexMap<String, String>,
}

/// Values are literals in the expression language.
#[derive(Debug, Serialize, Deserialize)]
pub struct InstanceRecord {
    pub problem: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    pub params: IndexMap<String, String>,
    pub case: Option<String>,
    pub answers: IndexMap<String, String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct VersionRecord {
    pub code: String,
    pub drawn_for: DrawnFor,
    /// By label.
    pub questions: IndexMap<Label, AskedRecord>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct AskedRecord {
    /// An index into `instances`.
    pub instance: usize,
    pub part: String,
    #[serde(with = "fraction")]
    pub points: Rational,
    #[serde(with = "fraction", default = "fraction::zero", skip_serializing_if = "Rational::is_zero")]
    pub blank: Rational,
    #[serde(with = "fraction", default = "fraction::zero", skip_serializing_if = "Rational::is_zero")]
    pub wrong: Rational,
    /// A multiple choice's values as printed, or the letters that the author wrote them under.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
    /// Its label on the sheet, if shuffling gave it another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<Label>,
}

impl VersionRecord {
    /// What it asks under a label of the sheet.
    pub fn item(&self, item: &str) -> Option<&AskedRecord> {
        self.questions
            .iter()
            .find(|(label, asked)| asked.item.as_ref().unwrap_or(label).as_str() == item)
            .map(|(_, asked)| asked)
    }

    /// For each part in the sheet's order: its label there, its label here, and what is asked.
    pub fn items(&self) -> Vec<(&Label, &Label, &AskedRecord)> {
        let mut items: Vec<_> =
            self.questions.iter().map(|(label, asked)| (asked.item.as_ref().unwrap_or(label), label, asked)).collect();
        items.sort_by_key(|(item, ..)| *item);
        items
    }
}

/// A fraction as text, such as `"3/2"`.
pub mod fraction {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::number::Rational;

    pub fn zero() -> Rational {
        Rational::ZERO
    }

    pub fn serialize<S: Serializer>(fraction: &Rational, writer: S) -> Result<S::Ok, S::Error> {
        writer.collect_str(fraction)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Rational, D::Error> {
        let text = String::deserialize(reader)?;
        let (top, bottom) = text.split_once('/').unwrap_or((&text, "1"));
        let size = Rational::from_decimal(top.trim_start_matches('-'));
        let fraction = size
            .map(|size| if top.starts_with('-') { -&size } else { size })
            .zip(Rational::from_decimal(bottom))
            .and_then(|(top, bottom)| top.divide(&bottom).ok());
        fraction.ok_or_else(|| Error::custom(format!("`{text}` is no number of points")))
    }
}

fn damaged(source: &Source, why: impl std::fmt::Display) -> Diagnostic {
    error!("{} is damaged: {why}", source.name).hint(
        "restore it from a copy; with the same seed and roster, `build --out` into a new folder draws the same papers",
    )
}

impl Record {
    pub fn read(source: &Arc<Source>) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u64,
        }
        let unreadable = |error: serde_json::Error| {
            let column = error.column().saturating_sub(1);
            damaged(source, error.to_string().split(" at line").next().unwrap_or_default())
                .at(&source.line(error.line()).within(column..column + 1))
        };
        let Header { format } = serde_json::from_str(&source.text).map_err(unreadable)?;
        if format != FORMAT {
            return Err(other_format(&source.name, format, FORMAT));
        }
        let record: Self = serde_json::from_str(&source.text).map_err(unreadable)?;
        record.flaw().map_or(Ok(record), |why| Err(damaged(source, why)))
    }

    /// Finds a reference to something that is not there, so that users of a record need not.
    fn flaw(&self) -> Option<String> {
        let codes: hashbrown::HashSet<&String> = self.versions.iter().map(|version| &version.code).collect();
        let is_recorded = |asked: &AskedRecord| {
            self.instances.get(asked.instance).is_some_and(|instance| instance.answers.contains_key(&asked.part))
        };
        let is_whole =
            |version: &VersionRecord| !version.questions.is_empty() && version.questions.values().all(is_recorded);
        if self.versions.is_empty() || codes.len() < self.versions.len() {
            Some("it has no versions, or two with one code".into())
        } else if let Some(instance) =
            self.instances.iter().find(|instance| !self.problems.contains_key(&instance.problem))
        {
            Some(format!("the problem `{}` is missing", instance.problem))
        } else if let Some(version) = self.versions.iter().find(|version| !is_whole(version)) {
            Some(format!("a question of version {} is missing", version.code))
        } else {
            self.students
                .iter()
                .flat_map(Student::codes)
                .find(|code| !codes.contains(code))
                .map(|code| format!("version {code} is missing"))
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The case that a question was issued in, if all versions share one.
    pub(super) fn case_of(&self, question: &Question) -> Option<usize> {
        let issued = self.versions.iter().filter_map(|version| version.item(&question.parts[0].label));
        let mut cases = issued.map(|asked| self.instances[asked.instance].case.as_ref());
        let name = cases.next()??;
        if cases.any(|other| other != Some(name)) {
            return None;
        }
        question.selection.problem.cases.iter().position(|case| case.name == *name)
    }

    /// How many versions go round each class. `None` if each student has their own, or if there is
    /// only the one version of a packet that was built with no names.
    pub fn dealt_round(&self) -> Option<usize> {
        let shared = self.versions.iter().filter_map(|version| match version.drawn_for {
            DrawnFor::Shared(number) | DrawnFor::OfClass { number, .. } => Some((&version.code, number)),
            _ => None,
        });
        let shared: HashMap<&String, usize> = shared.collect();
        let count = *shared.values().max()?;
        let is_held = self.students.iter().any(|student| shared.contains_key(&student.version));
        let awaits_names = self.students.is_empty() && count > 1;
        if is_held || awaits_names { Some(count) } else { None }
    }

    /// What a later paper for the same class must avoid.
    pub fn as_past(&self) -> Past {
        let met = |instance: &InstanceRecord| Met { numbers: numbers(instance.params.iter()), students: Vec::new() };
        let mut all = Vec::from_iter(self.instances.iter().map(met));
        let versions: HashMap<&String, &VersionRecord> = self.versions.iter().map(|own| (&own.code, own)).collect();
        for student in &self.students {
            for asked in student.codes().flat_map(|code| versions[code].questions.values()) {
                all[asked.instance].students.push(student.key());
                all[asked.instance].students.dedup();
            }
        }
        let mut draws = IndexMap::<String, Vec<Met>>::new();
        for (instance, met) in self.instances.iter().zip(all) {
            draws.entry(instance.problem.clone()).or_default().push(met);
        }
        Past { number: self.season.number, draws }
    }

    /// Whether it is a retry set, in which each student has other questions.
    pub fn is_practice(&self) -> bool {
        self.versions.iter().any(|version| matches!(version.drawn_for, DrawnFor::Retry { .. }))
    }

    pub fn is_contest(&self) -> bool {
        self.scoring != Scoring::Points
    }

    /// Whether each paper is a team's.
    pub fn is_team_round(&self) -> bool {
        matches!(self.scoring, Scoring::Contest { team_round: true, .. })
    }

    /// Whether a blank earns other points than a wrong answer.
    pub fn scores_blanks(&self) -> bool {
        self.versions.iter().flat_map(|version| version.questions.values()).any(|asked| asked.blank != asked.wrong)
    }

    /// The labels on the sheet.
    pub fn items(&self) -> Vec<&Label> {
        self.all_labels(|label, asked| asked.item.as_ref().unwrap_or(label))
    }

    /// The labels on any version.
    pub fn labels(&self) -> Vec<&Label> {
        self.all_labels(|label, _| label)
    }

    fn all_labels<'a>(&'a self, choose: fn(&'a Label, &'a AskedRecord) -> &'a Label) -> Vec<&'a Label> {
        let asked = self.versions.iter().flat_map(|version| &version.questions);
        let mut labels =
            Vec::from_iter(asked.map(|(label, asked)| choose(label, asked)).collect::<hashbrown::HashSet<_>>());
        labels.sort();
        labels
    }
}

/// A problem's id, and one of its tiers.
pub type Tiered = (String, Option<Tier>);

impl InstanceRecord {
    pub fn tiered(&self) -> Tiered {
        (self.problem.clone(), self.tier)
    }

    pub fn read_params(&self, problem: &Problem) -> Result<Vec<Value>> {
        if self.params.len() != problem.params().len()
            || problem.params().iter().any(|name| !self.params.contains_key(name))
        {
            return Err(error!("`{}` has other params than it had", problem.id));
        }
        let params = problem.params().iter().map(|name| problem.read_literal(&self.params[name]));
        Ok(problem.as_drawn(params.collect::<Result<_>>()?))
    }

    /// Whether a key is the one that was recorded for a part.
    pub fn agrees(&self, problem: &Problem, part: &str, key: &Key) -> bool {
        let same_value =
            |recorded: &String| key.with_literal(recorded, problem).is_ok_and(|recorded| key.is_same_as(&recorded));
        self.answers.get(part).is_some_and(|recorded| *recorded == key.recorded() || same_value(recorded))
    }
}

impl ProblemRecord {
    pub fn picture(&self, name: &str) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(self.images.get(name)?).ok()
    }

    pub(super) fn of(problem: &Problem) -> Self {
        let file = problem.figure.iter().flat_map(|figure| &figure.file);
        let images = file
            .filter_map(|(name, picture)| Some((name.text.clone(), BASE64_STANDARD.encode(&picture.as_ref()?.bytes))));
        Self { text: problem.text.clone(), images: images.collect() }
    }
}

impl InstanceRecord {
    pub(super) fn of(problem: &Problem, instance: &Instance, case: Option<usize>) -> Self {
        Self {
            problem: problem.id.clone(),
            tier: problem.tier,
            params: problem.params().iter().cloned().zip(instance.params.iter().map(Value::literal)).collect(),
            case: case.map(|case| problem.cases[case].name.clone()),
            answers: problem
                .parts
                .iter()
                .zip(&instance.keys)
                .map(|(part, key)| (part.name.clone(), key.recorded()))
                .collect(),
        }
    }
}

impl Packet {
    pub fn record(&self) -> Record {
        let mut problems = IndexMap::new();
        let mut instances = Vec::new();
        // Each instance's index, so that versions which share a draw share its record.
        let mut indexes = HashMap::new();
        let mut versions = Vec::new();
        for problem in self.sheet.questions.iter().map(|question| &question.selection.problem) {
            let recorded = problems.entry(problem.id.clone()).or_insert_with(|| ProblemRecord::of(problem));
            // Each tier may have a picture of its own.
            if problem.tier.is_some() {
                recorded.images.extend(ProblemRecord::of(problem).images);
            }
        }
        for version in &self.versions {
            let mut questions = IndexMap::new();
            for PrintedPart { label, question, asked, instance, options } in version.printed(&self.sheet) {
                let problem = &self.sheet.questions[question].selection.problem;
                let case = self.cases[question].or(instance.cases.first().copied());
                let number = *indexes.entry((&problem.id, problem.tier, &instance.params, case)).or_insert_with(|| {
                    instances.push(InstanceRecord::of(problem, instance, case));
                    instances.len() - 1
                });
                let recorded = AskedRecord {
                    instance: number,
                    part: problem.parts[asked.part].name.clone(),
                    points: asked.points.clone(),
                    blank: asked.blank.clone(),
                    wrong: asked.wrong.clone(),
                    options: options.map(Options::literals).unwrap_or_default(),
                    item: (label != asked.label).then(|| asked.label.clone()),
                };
                questions.insert(label, recorded);
            }
            versions.push(VersionRecord {
                code: version.code.clone(),
                drawn_for: version.drawn_for.clone(),
                questions,
            });
        }
        Record {
            format: FORMAT,
            title: self.sheet.title.clone(),
            seed: self.sheet.seed,
            edition: self.edition,
            conventions: self.sheet.conventions,
            language: self.sheet.language,
            sheet: self.sheet.to_text(),
            font: self.sheet.page.font.as_ref().map(|font| font.text.clone()),
            templates: None,
            scoring: Scoring::of(&self.sheet),
            shuffle: self.sheet.shuffle,
            season: self.sheet.season.clone(),
            problems,
            instances,
            versions,
            students: self.students.clone(),
            quiz: None,
        }
    }
}
