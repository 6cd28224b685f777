//! Carries issued versions over to a rebuild, as long as the sheet still asks the same questions.

use std::sync::Arc;

use super::{Question, Record, Sheet, Version, VersionRecord};
use crate::diagnostic::{Diagnostic, Result, Source, error};
use crate::mark::audit;
use crate::problem::{Draw, Instance, Outcome, Problem};

pub fn refusal(why: impl std::fmt::Display) -> Diagnostic {
    error!("this would change papers that are already built: {why}")
        .hint("build into another folder with `--out`, or add `--force` to start afresh and move the old packet into `previous/`")
}

/// The recorded versions, solved and worded by the problems as they are now.
pub fn versions(record: &Record, sheet: &Sheet) -> Result<Vec<Version>> {
    let labels = |labels: Vec<&String>| crate::diagnostic::shortened(&crate::diagnostic::listed(&labels, "and"), 80);
    let (was, now): (Vec<_>, Vec<_>) = (record.labels().collect(), sheet.asked().map(|asked| &asked.label).collect());
    if was != now {
        return Err(refusal(format!("the questions were {}, and are now {}", labels(was), labels(now))));
    }
    let edited = |question: &Question| {
        let problem = &question.selection.problem;
        let recorded = record.problems.get(&problem.id).filter(|recorded| recorded.text != problem.text)?;
        Problem::load(&Source::new(&problem.id, &recorded.text)).ok()
    };
    let originals: Vec<Option<Problem>> = sheet.questions.iter().map(edited).collect();
    let version = |version: &VersionRecord| {
        let instance = |(question, original): (_, &Option<_>)| instance(record, version, question, original.as_ref());
        let instances = sheet.questions.iter().zip(&originals).map(instance).collect::<Result<_>>()?;
        Ok(Version { code: version.code.clone(), drawn_for: version.drawn_for.clone(), instances })
    };
    crate::parallel::in_order(&record.versions, version)
}

/// The case that a question was issued in, so that new versions get the same.
pub fn case(record: &Record, question: &Question) -> Option<usize> {
    let case_of =
        |version: &VersionRecord| record.instances[version.questions[&question.parts[0].label].instance].case.as_ref();
    let name = case_of(&record.versions[0])
        .filter(|name| record.versions.iter().all(|version| case_of(version) == Some(name)))?;
    question.selection.problem.cases.iter().position(|case| case.name == *name)
}

/// What an edit changes for a student who holds the paper, though the key is the same.
fn change(was: &Instance, old_part: usize, now: &Instance, part: usize) -> Option<String> {
    let numbers = |instance: &Instance, part: usize| {
        let (all, own) = (&instance.wording, &instance.wording.parts[part]);
        let text = [&all.instruction, &all.statement, &own.setting, &own.ask].map(|text| text.plain()).join(" ");
        text.split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty())
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let (old, new, printed) = (&was.keys[old_part].expected, &now.keys[part].expected, numbers(now, part));
    if (&old.unit, &old.precision, old.form) != (&new.unit, &new.precision, new.form) {
        return Some("had another unit, precision or form".into());
    }
    let gone = numbers(was, old_part).into_iter().find(|number| !printed.contains(number))?;
    Some(format!("printed the number {gone}, and no longer does"))
}

/// `original` is the problem as it was issued, if it has been edited since.
fn instance(
    record: &Record,
    version: &VersionRecord,
    question: &Question,
    original: Option<&Problem>,
) -> Result<Arc<Instance>> {
    let (selection, label) = (&question.selection, &question.parts[0].label);
    let (problem, recorded) = (&selection.problem, &record.instances[version.questions[label].instance]);
    let changed = |why: String| refusal(why).at(&question.place);
    for asked in &question.parts {
        let (was, part) = (&version.questions[&asked.label], &problem.parts[asked.part].name);
        if recorded.problem != problem.id || was.part != *part {
            return Err(changed(format!("question {} was `{}` of `{}`", asked.label, was.part, recorded.problem)));
        } else if was.points != asked.points {
            return Err(changed(format!("question {} was worth {}, not {}", asked.label, was.points, asked.points)));
        }
    }
    let params = recorded.read_params(problem).map_err(|error| changed(error.message().into()))?;
    let gone =
        || changed(format!("version {} has {}, which can no longer be drawn", version.code, problem.describe(&params)));
    if !selection.offers(&params)? {
        return Err(gone());
    }
    let Outcome::Valid(instance) = Draw::new(problem, params.clone()).outcome(selection.case, audit)? else {
        return Err(gone());
    };
    let issued = original.and_then(|original| {
        match Draw::new(original, recorded.read_params(original).ok()?).outcome(None, audit) {
            Ok(Outcome::Valid(issued)) => Some((original, issued)),
            _ => None,
        }
    });
    for asked in &question.parts {
        let (part, key) = (&problem.parts[asked.part].name, &instance.keys[asked.part]);
        if !recorded.agrees(problem, part, key) {
            let [was, now] = [&recorded.answers[part], &key.literal()].map(|key| crate::diagnostic::shortened(key, 40));
            return Err(changed(format!(
                "the key to {} in version {} was {was}, and is now {now}",
                asked.label, version.code
            )));
        }
        let change = issued.as_ref().and_then(|(original, issued)| {
            change(issued, original.parts.iter().position(|old| old.name == *part)?, &instance, asked.part)
        });
        if let Some(change) = change {
            return Err(changed(format!("question {} in version {} {change}", asked.label, version.code)));
        }
    }
    Ok(instance)
}
