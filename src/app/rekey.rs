//! Mends a packet's keys from problem files that have been put right.

use std::path::Path;

use super::bank::Bank;
use crate::base::diagnostic::{Result, counted};
use crate::grade::{Decision, Grades};
use crate::packet::{Picking, Record, Sheet};
use crate::store::DISK;

/// `name` is a problem, or a sheet with problems written in it. Returns what to tell the teacher.
pub fn rekey(record: &mut Record, name: &str) -> Result<Vec<String>> {
    let path = Path::new(name);
    let source = path.is_file().then(|| DISK.read_text(path)).transpose()?;
    let problems = match source
        .filter(|source| crate::base::yaml::load(source).is_ok_and(|node| node.get("problems").is_some()))
    {
        Some(source) => {
            let bank = Bank { store: DISK, home: path.parent().unwrap_or(Path::new("")), folders: &[] };
            let sheet = Sheet::load(
                &source,
                "",
                &bank,
                Picking {
                    seed: Some(record.seed),
                    kept: record.problems.keys().cloned().collect(),
                    ..Picking::default()
                },
            )?;
            let all = sheet
                .questions
                .iter()
                .filter(|question| question.occurrence == 0)
                .map(|question| question.selection.problem.clone());
            all.filter(|problem| record.problems.get(&problem.id).is_some_and(|recorded| recorded.text != problem.text))
                .collect()
        }
        None => vec![Bank::of(DISK, &[]).load(name)?.under(record.conventions).into()],
    };
    let told = problems.iter().map(|problem| {
        Ok(format!("`{}` is solved again, which changes {}", problem.id, counted(record.rekey(problem)?, "key")))
    });
    Ok(Some(told.collect::<Result<Vec<_>>>()?)
        .filter(|told| !told.is_empty())
        .unwrap_or_else(|| vec![format!("no problem in {name} has changed")]))
}

/// Decisions that keep every mark that the new keys would lower.
pub fn credit_to_keep(before: &Grades, after: &Grades) -> Vec<Decision> {
    let pairs = before
        .students
        .iter()
        .zip(&after.students)
        .flat_map(|(was, now)| before.marks_of(was).zip(after.marks_of(now)).map(move |marks| (now, marks)));
    let lowered = pairs.filter(|(_, (old, new))| new.points() < old.points());
    lowered
        .map(|(scored, (old, new))| Decision::to_keep(scored, new, after.code(scored.version), old.points()))
        .collect()
}
