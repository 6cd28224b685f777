//! Carries issued versions over to a rebuild, as long as the sheet still asks the same questions.

use std::sync::Arc;

use super::{Question, Record, Sheet, Version, VersionRecord};
use crate::diagnostic::{Diagnostic, Result, error};
use crate::mark::audit;
use crate::problem::{Draw, Instance, Outcome};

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
    let version = |version: &VersionRecord| {
        let instances =
            sheet.questions.iter().map(|question| instance(record, version, question)).collect::<Result<_>>()?;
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

fn instance(record: &Record, version: &VersionRecord, question: &Question) -> Result<Arc<Instance>> {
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
    for asked in &question.parts {
        let (part, key) = (&problem.parts[asked.part].name, &instance.keys[asked.part]);
        if !recorded.agrees(problem, part, key) {
            let [was, now] = [&recorded.answers[part], &key.literal()].map(|key| crate::diagnostic::shortened(key, 40));
            return Err(changed(format!(
                "the key to {} in version {} was {was}, and is now {now}",
                asked.label, version.code
            )));
        }
    }
    Ok(instance)
}
