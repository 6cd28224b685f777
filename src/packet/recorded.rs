//! Carries issued versions over to a rebuild, as long as the sheet still asks the same questions.

use std::sync::Arc;

use super::{Asked, AskedRecord, Question, Record, Sheet, Version, VersionRecord, label_order};
use crate::diagnostic::{Diagnostic, Result, Source, counted, error};
use crate::mark::{Options, audit, options};
use crate::problem::{Draw, Instance, Outcome, Problem};
use crate::random::Stream;

pub fn refusal(why: impl std::fmt::Display) -> Diagnostic {
    error!("this would change papers that are already built: {why}")
        .hint("build into another folder with `--out`, or add `--force` to start afresh and move the old packet into `previous/`")
}

/// The recorded versions, solved and worded by the problems as they are now.
pub fn versions(record: &Record, sheet: &Sheet) -> Result<Vec<Version>> {
    let labels = |labels: Vec<&String>| crate::diagnostic::shortened(&crate::diagnostic::listed(&labels, "and"), 80);
    let (was, now): (Vec<_>, Vec<_>) = (record.items(), sheet.asked().map(|asked| &asked.label).collect());
    if was != now {
        return Err(refusal(format!("the questions were {}, and are now {}", labels(was), labels(now))));
    } else if (record.decimal, record.shuffle) != (sheet.decimal, sheet.shuffle) {
        return Err(refusal("they were built with another `decimal` or `shuffle`"));
    }
    let edited = |question: &Question| {
        let problem = &question.selection.problem;
        let recorded = record.problems.get(&problem.id).filter(|recorded| recorded.text != problem.text)?;
        Some(Problem::load(&Source::new(&problem.id, &recorded.text)).ok()?.with_decimal(record.decimal))
    };
    let originals: Vec<Option<Problem>> = sheet.questions.iter().map(edited).collect();
    let version = |recorded: &VersionRecord| {
        let (all, mut positions) = (recorded.items(), Vec::new());
        let (mut items, mut instances, mut options) = (&all[..], Vec::new(), Vec::new());
        for (question, original) in sheet.questions.iter().zip(&originals) {
            let own;
            (own, items) = items.split_at(question.parts.len());
            let issued: Vec<&AskedRecord> = own.iter().map(|(.., asked)| *asked).collect();
            let instance = instance(record, &recorded.code, &issued, question, original.as_ref())?;
            options.push(
                question
                    .parts
                    .iter()
                    .zip(issued)
                    .map(|(asked, was)| kept_options(question, asked, was, &instance))
                    .collect::<Result<_>>()?,
            );
            instances.push(instance);
            positions.push(label_order(own[0].1));
        }
        let mut order: Vec<usize> = (0..positions.len()).collect();
        order.sort_by_key(|index| &positions[*index]);
        if !order.is_sorted_by_key(|index| sheet.questions[*index].section) {
            return Err(refusal("their questions were shuffled within other sections"));
        }
        Ok(Version { code: recorded.code.clone(), drawn_for: recorded.drawn_for.clone(), instances, options, order })
    };
    crate::parallel::in_order(&record.versions, version)
}

/// The case that a question was issued in, so that new versions get the same.
pub fn case(record: &Record, question: &Question) -> Option<usize> {
    let case_of = |version: &VersionRecord| {
        let is_first =
            |(label, asked): &(&String, &AskedRecord)| *asked.item.as_ref().unwrap_or(label) == question.parts[0].label;
        record.instances[version.questions.iter().find(is_first)?.1.instance].case.as_ref()
    };
    let name = case_of(&record.versions[0])
        .filter(|name| record.versions.iter().all(|version| case_of(version) == Some(name)))?;
    question.selection.problem.cases.iter().position(|case| case.name == *name)
}

fn kept_options(question: &Question, asked: &Asked, was: &AskedRecord, instance: &Instance) -> Result<Option<Options>> {
    let (problem, key) = (&question.selection.problem, &instance.keys[asked.part]);
    // A question for which no options can be made stays a written one.
    let fits = match (key.choices.len(), was.options.len()) {
        (0, 0) => options(problem, instance, asked.part, asked.choices, &[], &mut Stream::new(0, &[])).is_none(),
        (0, made) => made <= asked.choices,
        (own, printed) => own == printed,
    };
    let kept = (!was.options.is_empty()).then(|| Options::from_literals(&was.options, key, problem)).transpose();
    let changed = || {
        refusal(format!("question {} had {}", asked.label, counted(was.options.len(), "option"))).at(&question.place)
    };
    kept.ok().filter(|_| fits).ok_or_else(changed)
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
            let [was, now] = [&recorded.answers[part], &key.literal()].map(|key| crate::diagnostic::shortened(key, 40));
            return Err(changed(format!("the key to {} in version {} was {was}, and is now {now}", asked.label, code)));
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
