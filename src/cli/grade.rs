//! `setwright grade`

use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::terminal::{columns, say, tell};
use crate::answer::Verdict;
use crate::diagnostic::{Result, counted, shortened};
use crate::grade::{Grades, Marked, Scored};
use crate::number::Rational;
use crate::ops::grade::grade;
use crate::render::{markdown, points};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that `build` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Filled-in grids, students' text files, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print the marks as JSON
    #[arg(long)]
    json: bool,
}

/// More than this many answers to review are left to marks.csv.
const LISTED: usize = 30;

pub fn run(arguments: &Arguments) -> Result<()> {
    let grades = grade(&arguments.folder, &arguments.files)?;
    say(if arguments.json { to_json(&grades).to_string() } else { table(&grades) });
    grades.notes.iter().for_each(|note| tell(format!("note: {note}")));
    tell(format!(
        "Scores are in {0}/results/scores.csv; each mark's reason is in {0}/results/marks.csv.",
        arguments.folder.display()
    ));
    Ok(())
}

fn sign(marked: &Marked) -> String {
    match marked.mark.verdict {
        Verdict::Correct => "✓".into(),
        Verdict::Review => "?".into(),
        Verdict::Blank => "·".into(),
        Verdict::Form => "f".into(),
        Verdict::Wrong if marked.points.is_zero() => "✗".into(),
        Verdict::Wrong => points(&marked.points),
    }
}

fn table(grades: &Grades) -> String {
    let mut rows = vec![
        ["Student", "Version", "Score"].map(String::from).into_iter().chain(grades.labels.iter().cloned()).collect(),
    ];
    let mut doubts = Vec::new();
    for scored in &grades.students {
        let score = scored
            .score
            .as_ref()
            .map_or("absent".into(), |score| format!("{}/{}", points(score), points(&scored.out_of)));
        let signs = scored.marks.iter().filter(|_| scored.score.is_some()).map(sign);
        rows.push([shortened(&scored.student, 40), scored.version.clone(), score].into_iter().chain(signs).collect());
        for marked in scored.marks.iter().filter(|marked| marked.mark.verdict == Verdict::Review) {
            doubts.push(vec![
                format!("  {}", shortened(&scored.student, 40)),
                marked.label.clone(),
                shortened(&marked.given, 30).replace('\n', " "),
                marked.mark.reason.plain(),
            ]);
        }
    }
    let mut text = format!(
        "{}\n\n{}\n\n✓ correct   ✗ wrong   f right value, wrong form   · blank   ? review",
        grades.title,
        columns(&rows)
    );
    if !doubts.is_empty() {
        text += &format!(
            "\n\n{} to review, scored 0 until you correct the answer file:\n{}",
            counted(doubts.len(), "answer"),
            columns(&doubts[..doubts.len().min(LISTED)])
        );
    }
    text
}

fn number(points: &Rational) -> Value {
    let places = points.decimal_places().unwrap_or(6).min(6);
    points.to_places(places).parse().map_or(Value::Null, Value::Number)
}

fn to_json(grades: &Grades) -> Value {
    let mark = |marked: &Marked| {
        let mut fields =
            json!({"given": marked.given, "verdict": marked.mark.verdict, "points": number(&marked.points)});
        if !marked.mark.reason.is_empty() {
            fields["reason"] = markdown::document(&marked.mark.reason).into();
        }
        (marked.label.clone(), fields)
    };
    let student = |scored: &Scored| {
        let marks: Map<String, Value> = scored.marks.iter().map(mark).collect();
        json!({"student": scored.student, "version": scored.version, "score": scored.score.as_ref().map(number), "out_of": number(&scored.out_of), "marks": marks})
    };
    let students: Vec<Value> = grades.students.iter().filter(|scored| !scored.marks.is_empty()).map(student).collect();
    json!({"students": students, "notes": grades.notes})
}
