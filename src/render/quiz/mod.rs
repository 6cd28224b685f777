//! Writes a packet as a quiz for Moodle or Canvas, and tells the teacher what that changed.

mod canvas;
mod filters;
mod html;
mod moodle;
mod plan;
mod wording;

use indexmap::IndexMap;
use plan::{Asking, Departure, Item, VariantPool, pools};

use super::format::Platform;
use crate::answer::Type;
use crate::base::diagnostic::{Diagnostic, Result, listed, shortened, warning};
use crate::packet::Packet;

/// The quiz's file. A warning that the other platform's quiz gave already is not repeated.
pub fn write(packet: &Packet, platform: Platform, warnings: &mut Vec<Diagnostic>) -> Result<Vec<u8>> {
    let questions = pools(packet, platform)?;
    let all: Vec<&VariantPool> = questions.iter().flatten().collect();
    for warning in changes(&all).into_iter().chain(guessable(&all)).chain(scoring(packet, &all)) {
        if warnings.iter().all(|given| given.message() != warning.message()) {
            warnings.push(warning);
        }
    }
    match platform {
        Platform::Moodle => Ok(moodle::bank(packet, &questions).into()),
        Platform::Canvas => canvas::package(packet, &questions),
    }
}

/// By variant code, the options that either quiz offers and no paper has. Whatever Moodle's quiz
/// asks by options, Canvas's does too.
pub fn made_options(packet: &Packet) -> Result<Vec<(String, Vec<String>)>> {
    Ok(pools(packet, Platform::Canvas)?.iter().flatten().flat_map(VariantPool::made_options).collect())
}

fn named(pools: &[&VariantPool]) -> String {
    let labels: Vec<_> = pools.iter().map(|pool| &pool.asked.label).collect();
    format!("question{} {}", if labels.len() == 1 { "" } else { "s" }, shortened(&listed(&labels, "and"), 400))
}

fn changes(pools: &[&VariantPool]) -> Vec<Diagnostic> {
    let mut changed: IndexMap<Departure, Vec<&VariantPool>> = IndexMap::new();
    for (reason, pool) in pools.iter().filter_map(|pool| Some((pool.reason?, *pool))) {
        changed.entry(reason).or_default().push(pool);
    }
    let warning = |(reason, pools): (Departure, Vec<&VariantPool>)| {
        let (quiz, way) = match reason {
            Departure::Zero => ("the Canvas quiz", "multiple choice"),
            Departure::NoOptions => ("the quiz", "an essay"),
            _ => ("the quiz", "multiple choice"),
        };
        with_remedy(warning!("{quiz} asks {} as {way}, because {}", named(&pools), explained(reason)), reason)
    };
    changed.into_iter().map(warning).collect()
}

fn explained(reason: Departure) -> &'static str {
    match reason {
        Departure::NoNumber => "Moodle and Canvas can mark no typed answer but a number",
        Departure::NoDecimal => "Moodle and Canvas cannot read a fraction, a root or π",
        Departure::ManyAnswers => "Moodle and Canvas cannot test a student's own example",
        Departure::Written => "Moodle and Canvas cannot check the form of an answer",
        Departure::TooLong => "a typed number may have at most 12 digits and 4 decimal places",
        Departure::DecimalComma => "Moodle and Canvas read a decimal comma by their own language settings",
        Departure::Zero => "0 is a right answer, and Canvas takes any text that it cannot read for 0",
        Departure::NoOptions => "Moodle and Canvas cannot mark the answer, and no wrong options could be made",
    }
}

fn with_remedy(warning: Diagnostic, reason: Departure) -> Diagnostic {
    match reason {
        Departure::NoDecimal => warning.yaml_hint(
            "to have a rounded decimal typed instead, give the part `places`",
            "a problem that asks for a rounded decimal has it typed instead",
        ),
        Departure::NoOptions => warning.yaml_hint(
            "`setwright grade` marks it from the quiz's report; or give the part `mistakes` or `choices`",
            "it is marked when you add the quiz's report to the answers",
        ),
        _ => warning,
    }
}

fn guessable(pools: &[&VariantPool]) -> Option<Diagnostic> {
    let has_few = |item: &Item| match &item.asking {
        Asking::Choice(options) => {
            options.keys.len() < 4
                && options.keys.iter().all(|key| !matches!(key.expected.kind, Type::Boolean | Type::Text))
        }
        _ => false,
    };
    let few =
        Vec::from_iter(pools.iter().copied().filter(|pool| pool.reason.is_some() && pool.items.iter().any(has_few)));
    if few.is_empty() {
        return None;
    }
    Some(warning!("the quiz has fewer than 4 options for some variants of {}", named(&few)).yaml_hint(
        "give the part more `mistakes`, or `choices` of its own",
        "a guess is more likely to be right there, so preview those questions",
    ))
}

/// What the platforms will score otherwise than `grade` does.
fn scoring(packet: &Packet, pools: &[&VariantPool]) -> Option<Diagnostic> {
    let differs = |pool: &&VariantPool| {
        let part = &pool.problem().parts[pool.asked.part];
        let credits = part.mistakes.iter().map(|mistake| &mistake.credit).chain([&part.form_credit]);
        part.follow.is_some() || credits.chain([&pool.asked.blank, &pool.asked.wrong]).any(|points| !points.is_zero())
    };
    let differing: Vec<&VariantPool> = pools.iter().copied().filter(differs).collect();
    let has_start = packet.sheet.contest.as_ref().is_some_and(|contest| !contest.start.is_zero());
    let what = match (has_start, &differing[..]) {
        (false, []) => return None,
        (false, some) if some.len() < pools.len() => named(some),
        _ => "every question".into(),
    };
    let hint = "for partial credit, follow-through and a contest's scoring, grade the quiz's report in Setwright";
    Some(warning!("the quiz gives full points or none for {what}").hint(hint))
}
