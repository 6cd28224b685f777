//! `packet.json`: all that grading needs, whatever becomes of the problem files.

use std::sync::Arc;

use hashbrown::HashMap;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Packet, Student};
use crate::diagnostic::{Diagnostic, Result, Source, error};
use crate::expr::Value;
use crate::number::Rational;
use crate::problem::{Key, Problem};

const FORMAT: u64 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub format: u64,
    pub title: String,
    pub seed: u64,
    pub edition: u32,
    pub decimal: Decimal,
    pub scoring: Scoring,
    /// By id.
    pub problems: IndexMap<String, ProblemRecord>,
    pub instances: Vec<InstanceRecord>,
    pub versions: Vec<VersionRecord>,
    pub students: Vec<Student>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Decimal {
    Point,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// The sum of the points earned.
    Points,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ProblemRecord {
    /// The problem's YAML.
    pub text: String,
}

/// Values are literals in the expression language.
#[derive(Debug, Serialize, Deserialize)]
pub struct InstanceRecord {
    pub problem: String,
    pub params: IndexMap<String, String>,
    pub case: Option<String>,
    pub answers: IndexMap<String, String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct VersionRecord {
    pub code: String,
    pub drawn_for: String,
    /// By label.
    pub questions: IndexMap<String, AskedRecord>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct AskedRecord {
    /// An index into `instances`.
    pub instance: usize,
    pub part: String,
    #[serde(with = "fraction")]
    pub points: Rational,
}

/// A fraction as text, such as `"3/2"`.
mod fraction {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::number::Rational;

    pub fn serialize<S: Serializer>(fraction: &Rational, writer: S) -> Result<S::Ok, S::Error> {
        writer.collect_str(fraction)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Rational, D::Error> {
        let text = String::deserialize(reader)?;
        let (top, bottom) = text.split_once('/').unwrap_or((&text, "1"));
        let fraction = Rational::from_decimal(top)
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
            return Err(error!("{} has format {format}, and this Setwright reads format {FORMAT}", source.name)
                .hint("update Setwright"));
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
        let is_whole = |version: &VersionRecord| {
            version.questions.keys().eq(self.versions[0].questions.keys())
                && version.questions.values().all(is_recorded)
        };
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
                .find(|student| !codes.contains(&student.version))
                .map(|student| format!("version {} is missing", student.version))
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    pub fn labels(&self) -> impl Iterator<Item = &String> {
        self.versions.iter().take(1).flat_map(|version| version.questions.keys())
    }
}

impl InstanceRecord {
    pub fn read_params(&self, problem: &Problem) -> Result<Vec<Value>> {
        if self.params.len() != problem.params().len()
            || problem.params().iter().any(|name| !self.params.contains_key(name))
        {
            return Err(error!("`{}` has other params than it had", problem.id));
        }
        problem.params().iter().map(|name| problem.read_literal(&self.params[name])).collect()
    }

    /// Whether a key is the one that was recorded for a part.
    pub fn agrees(&self, problem: &Problem, part: &str, key: &Key) -> bool {
        let same_value = |recorded: &String| {
            key.formula.is_none() && problem.read_literal(recorded).is_ok_and(|value| value == key.value)
        };
        self.answers.get(part).is_some_and(|recorded| *recorded == key.literal() || same_value(recorded))
    }
}

impl Packet {
    pub fn record(&self) -> Record {
        let (mut problems, mut instances, mut numbers, mut versions) =
            (IndexMap::new(), Vec::new(), HashMap::new(), Vec::new());
        for version in &self.versions {
            let mut questions = IndexMap::new();
            for ((question, instance), case) in self.sheet.questions.iter().zip(&version.instances).zip(&self.cases) {
                let problem = &question.selection.problem;
                problems.entry(problem.id.clone()).or_insert_with(|| ProblemRecord { text: problem.text.clone() });
                let case = case.or(instance.cases.first().copied());
                let number = *numbers.entry((&problem.id, &instance.params, case)).or_insert_with(|| {
                    instances.push(InstanceRecord {
                        problem: problem.id.clone(),
                        params: problem
                            .params()
                            .iter()
                            .cloned()
                            .zip(instance.params.iter().map(Value::to_string))
                            .collect(),
                        case: case.map(|case| problem.cases[case].name.clone()),
                        answers: problem
                            .parts
                            .iter()
                            .zip(&instance.keys)
                            .map(|(part, key)| (part.name.clone(), key.literal()))
                            .collect(),
                    });
                    instances.len() - 1
                });
                let asked = |asked: &super::sheet::Asked| {
                    (
                        asked.label.clone(),
                        AskedRecord {
                            instance: number,
                            part: problem.parts[asked.part].name.clone(),
                            points: asked.points.clone(),
                        },
                    )
                };
                questions.extend(question.parts.iter().map(asked));
            }
            versions.push(VersionRecord {
                code: version.code.clone(),
                drawn_for: version.drawn_for.clone(),
                questions,
            });
        }
        let (title, students) = (self.sheet.title.clone(), self.students.clone());
        Record {
            format: FORMAT,
            title,
            seed: self.seed,
            edition: self.edition,
            decimal: Decimal::Point,
            scoring: Scoring::Points,
            problems,
            instances,
            versions,
            students,
        }
    }
}
