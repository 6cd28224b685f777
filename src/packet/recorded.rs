//! Carries issued versions over to a rebuild, as long as the sheet still asks the same questions.

use std::sync::Arc;

use super::{Asked, AskedRecord, Label, Question, Record, Scoring, Sheet, Version, VersionRecord};
use crate::base::diagnostic::{Diagnostic, Result, counted, error};
use crate::base::random::Stream;
use crate::mark::{Options, audit, options};
use crate::problem::{Draw, Instance, Outcome, Problem};

pub fn refusal(why: impl std::fmt::Display) -> Diagnostic {
    error!("this would change papers that are already built: {why}")
        .hint("build into another folder with `--out`, or add `--force` to start afresh and move the old packet into `previous/`")
}

/// The recorded versions, solved and worded by the problems as they are now.
pub fn versions(record: &Record, sheet: &Sheet) -> Result<Vec<Version>> {
    let labels =
        |labels: Vec<&Label>| crate::base::diagnostic::shortened(&crate::base::diagnostic::listed(&labels, "and"), 80);
    let (was, now): (Vec<_>, Vec<_>) = (record.items(), sheet.asked().map(|asked| &asked.label).collect());
    if was != now {
        return Err(refusal(format!("the questions were {}, and are now {}", labels(was), labels(now))));
    } else if (record.conventions, record.shuffle, &record.scoring)
        != (sheet.conventions, sheet.shuffle, &Scoring::of(sheet))
    {
        return Err(refusal("they were built with another `decimal`, `simplest_form`, `shuffle` or `contest`"));
    }
    let edited = |question: &Question| {
        let problem = &question.selection.problem;
        record.problems.get(&problem.id).filter(|recorded| recorded.text != problem.text)?;
        record.problem(&problem.id).ok()
    };
    let originals: Vec<Option<Problem>> = sheet.questions.iter().map(edited).collect();
    record.versions_of(sheet, |code, index, issued| {
        let question = &sheet.questions[index];
        let instance = instance(record, code, issued, question, originals[index].as_ref())?;
        question
            .parts
            .iter()
            .zip(issued)
            .try_for_each(|(asked, was)| check_options(question, asked, was, &instance))?;
        Ok(instance)
    })
}

/// The case that a question was issued in, so that new versions get the same.
pub fn case(record: &Record, question: &Question) -> Option<usize> {
    let case_of = |version: &VersionRecord| {
        let is_first =
            |(label, asked): &(&Label, &AskedRecord)| *asked.item.as_ref().unwrap_or(label) == question.parts[0].label;
        Some(record.instances[version.questions.iter().find(is_first)?.1.instance].case.as_ref())
    };
    let mut cases = record.versions.iter().filter_map(case_of);
    let name = cases.next()?.filter(|name| cases.all(|other| other == Some(name)))?;
    question.selection.problem.cases.iter().position(|case| case.name == *name)
}

fn check_options(question: &Question, asked: &Asked, was: &AskedRecord, instance: &Instance) -> Result<()> {
    let (problem, key) = (&question.selection.problem, &instance.keys[asked.part]);
    // A question for which no options can be made stays a written one.
    let fits = match (key.choices.len(), was.options.len()) {
        (0, 0) => options(problem, instance, asked.part, asked.choices, &[], &mut Stream::new(0, &[])).is_none(),
        (0, made) => made <= asked.choices,
        (own, printed) => own == printed,
    };
    let has_key = was.options.is_empty()
        || Options::from_literals(&was.options, key, problem).is_ok_and(|kept| kept.right.is_some());
    let changed = || {
        refusal(format!("question {} had {}", asked.label, counted(was.options.len(), "option"))).at(&question.place)
    };
    if fits && has_key { Ok(()) } else { Err(changed()) }
}

/// What an edit changes for a student who holds the paper, though the key is the same.
fn change(was: &Instance, old_part: usize, now: &Instance, part: usize) -> Option<String> {
    let numbers = |instance: &Instance, part: usize| {
        let (all, own) = (&instance.wording, &instance.wording.parts[part]);
        let text =
            [&all.instruction, &all.statement, &own.setting, &own.ask].into_iter().chain(&instance.keys[part].choices);
        let text = text
            .map(|text| text.plain())
            .chain(all.figure.iter().map(|figure| figure.alt.clone()))
            .collect::<Vec<_>>()
            .join(" ");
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
    code: &str,
    issued: &[&AskedRecord],
    question: &Question,
    original: Option<&Problem>,
) -> Result<Arc<Instance>> {
    let selection = &question.selection;
    let (problem, recorded) = (&selection.problem, &record.instances[issued[0].instance]);
    let changed = |why: String| refusal(why).at(&question.place);
    for (asked, was) in question.parts.iter().zip(issued) {
        let part = &problem.parts[asked.part].name;
        if recorded.problem != problem.id || was.part != *part {
            return Err(changed(format!("question {} was `{}` of `{}`", asked.label, was.part, recorded.problem)));
        } else if was.points != asked.points {
            return Err(changed(format!("question {} was worth {}, not {}", asked.label, was.points, asked.points)));
        } else if (&was.blank, &was.wrong) != (&asked.blank, &asked.wrong) {
            return Err(changed(format!("question {} had other points for a blank or a wrong answer", asked.label)));
        }
    }
    let params = recorded.read_params(problem).map_err(|error| changed(error.message().into()))?;
    let gone = || changed(format!("version {} has {}, which can no longer be drawn", code, problem.describe(&params)));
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
            let [was, now] =
                [&recorded.answers[part], &key.literal()].map(|key| crate::base::diagnostic::shortened(key, 40));
            let error = changed(format!("the key to {} in version {code} was {was}, and is now {now}", asked.label));
            return Err(error.note("if the old key was wrong, `grade --rekey` mends it and keeps the papers"));
        }
        let change = issued.as_ref().and_then(|(original, issued)| {
            change(issued, original.parts.iter().position(|old| old.name == *part)?, &instance, asked.part)
        });
        if let Some(change) = change {
            return Err(changed(format!("question {} in version {} {change}", asked.label, code)));
        }
    }
    Ok(instance)
}
