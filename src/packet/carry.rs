//! Carries issued versions over to a rebuild, as long as the sheet still asks the same questions.

use std::sync::Arc;

use super::label::Label;
use super::record::{AskedRecord, Record, Scoring};
use super::sheet::{Asked, Question, Sheet};
use super::version::Version;
use crate::base::diagnostic::{Diagnostic, Result, counted, error, listed, shortened};
use crate::base::random::Stream;
use crate::mark::{OptionMaker, Options, audit};
use crate::problem::{Draw, Instance, Outcome, Problem};

const REMEDY: &str = "build into another folder with `--out`, or add `--force` to start afresh and move the old \
    packet into `previous/`. To add to the papers as they are, name their folder in place of the sheet";

fn would_change(why: impl std::fmt::Display) -> Diagnostic {
    error!("this would change papers that are already built: {why}")
}

fn refusal(why: impl std::fmt::Display) -> Diagnostic {
    would_change(why).terminal_hint(REMEDY)
}

/// The recorded versions, solved and worded by the problems as they are now.
pub fn versions(record: &Record, sheet: &Sheet) -> Result<Vec<Version>> {
    check_settings(record, sheet)?;
    let originals = Vec::from_iter(sheet.questions.iter().map(|question| original(record, question)));
    let versions = record.versions_of(sheet, |code, index, issued| {
        let question = &sheet.questions[index];
        let instance = instance(record, code, issued, question, originals[index].as_ref())?;
        for (asked, was) in question.parts.iter().zip(issued) {
            check_options(question, asked, was, &instance)?;
        }
        Ok(instance)
    })?;
    let keeps_sections = |version: &Version| version.order.is_sorted_by_key(|index| sheet.questions[*index].section);
    if !versions.iter().all(keeps_sections) {
        return Err(refusal("their questions were shuffled within other sections"));
    }
    Ok(versions)
}

fn check_settings(record: &Record, sheet: &Sheet) -> Result<()> {
    if record.seed != sheet.seed {
        return Err(refusal(format!("their seed was {}, not {}", record.seed, sheet.seed)));
    }
    let was = record.items();
    let now = Vec::from_iter(sheet.asked().map(|asked| &asked.label));
    if was != now {
        let shown = |labels: &[&Label]| shortened(&listed(labels, "and"), 80);
        return Err(refusal(format!("the questions were {}, and are now {}", shown(&was), shown(&now))));
    }
    let setting = if record.conventions != sheet.conventions {
        "another decimal mark, or another rule on simplest form"
    } else if record.shuffle != sheet.shuffle {
        "another choice about shuffling"
    } else if record.scoring != Scoring::of(sheet) {
        "other contest rules"
    } else {
        return Ok(());
    };
    Err(refusal(format!("they were built with {setting}")))
}

/// A question's problem as it was issued, if it has been edited since.
fn original(record: &Record, question: &Question) -> Option<Problem> {
    let problem = &question.selection.problem;
    let is_edited = record.problems.get(&problem.id)?.text != problem.text;
    if is_edited { record.problem(&problem.id, problem.tier, problem.voice.language).ok() } else { None }
}

fn check_options(question: &Question, asked: &Asked, was: &AskedRecord, instance: &Instance) -> Result<()> {
    let problem = &question.selection.problem;
    let key = &instance.keys[asked.part];
    // A question for which no options can be made stays a written one.
    let fits = match (key.choices.len(), was.options.len()) {
        (0, 0) => {
            let maker = OptionMaker::unrehearsed(problem, asked.part, asked.choices);
            maker.options(instance, &mut Stream::new(0, &[])).is_none()
        }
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

/// The runs of digits that a paper prints for a part.
fn printed_numbers(instance: &Instance, part: usize) -> Vec<String> {
    let whole = &instance.wording;
    let own = &whole.parts[part];
    let texts = [&whole.instruction, &whole.statement, &own.setting, &own.ask].into_iter();
    let mut texts = Vec::from_iter(texts.chain(&instance.keys[part].choices).map(|text| text.plain()));
    texts.extend(whole.figure.iter().map(|figure| figure.alt.clone()));
    let runs = texts.iter().flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
    runs.filter(|digits| !digits.is_empty()).map(String::from).collect()
}

/// What an edit changes for a student who holds the paper, though the key is the same.
fn change(was: &Instance, old_part: usize, now: &Instance, part: usize) -> Option<String> {
    let old = &was.keys[old_part].expected;
    let new = &now.keys[part].expected;
    if old.unit != new.unit || old.precision != new.precision || old.form != new.form {
        return Some("had another unit, precision or form".into());
    }
    let printed = printed_numbers(now, part);
    let gone = printed_numbers(was, old_part).into_iter().find(|number| !printed.contains(number))?;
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
    let problem = &selection.problem;
    let recorded = &record.instances[issued[0].instance];
    let changed = |why: String| refusal(why).at(&question.place);
    for (asked, was) in question.parts.iter().zip(issued) {
        let part = &problem.parts[asked.part].name;
        if recorded.problem != problem.id || was.part != *part {
            return Err(changed(format!("question {} was `{}` of `{}`", asked.label, was.part, recorded.problem)));
        } else if recorded.tier != problem.tier {
            return Err(changed(format!("question {} was of another tier", asked.label)));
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
        let part = &problem.parts[asked.part].name;
        let key = &instance.keys[asked.part];
        if !recorded.agrees(problem, part, key) {
            let was = shortened(&recorded.answers[part], 40);
            let now = shortened(&key.literal(), 40);
            let error =
                would_change(format!("the key to {} in version {code} was {was}, and is now {now}", asked.label));
            let rekey = "if the old key was wrong, `grade --rekey` mends it and keeps the papers";
            return Err(error.at(&question.place).terminal_hint(format!("{rekey}; or else {REMEDY}")));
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
