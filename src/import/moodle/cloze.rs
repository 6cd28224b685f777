//! Reads a cloze question, whose text has gaps such as `{2:NUMERICAL:=3.5:0.1#Yes~%50%3}`.

use html_escape::decode_html_entities;

use super::offers::{self, ANYTHING};
use crate::base::diagnostic::{Result, error, shortened};
use crate::import::numerals;
use crate::import::quiz::{Asking, Offer, Part, Question};
use crate::import::text::marks::{GAP, is_mark};
use crate::import::text::{Style, Texts};
use crate::number::Rational;

#[derive(Clone, Copy)]
enum Kind {
    Numerical,
    ShortAnswer { heeds_case: bool },
    Choice { shuffle: bool },
    Several,
}

fn kind_named(name: &str) -> Option<Kind> {
    let layout = |long: &str, short: &str| {
        let rest = name.strip_prefix(long).map(|rest| rest.trim_start_matches('_')).or(name.strip_prefix(short))?;
        ["", "V", "H", "S", "VS", "HS"].contains(&rest).then_some(rest)
    };
    match name {
        "NUMERICAL" | "NM" => Some(Kind::Numerical),
        "SHORTANSWER" | "SA" | "MW" => Some(Kind::ShortAnswer { heeds_case: false }),
        "SHORTANSWER_C" | "SAC" | "MWC" => Some(Kind::ShortAnswer { heeds_case: true }),
        _ if layout("MULTIRESPONSE", "MR").is_some() => Some(Kind::Several),
        _ => layout("MULTICHOICE", "MC").map(|layout| Kind::Choice { shuffle: layout.ends_with('S') }),
    }
}

/// Cuts at the first of a sign that is not escaped, nor the `#` of an entity.
fn split_at_sign(text: &str, sign: char) -> Option<(&str, &str)> {
    let is_plain = |before: &str| {
        !before.ends_with('\\') && !(sign == '#' && (before.ends_with('&') || before.ends_with("&amp;")))
    };
    let (at, _) = text.match_indices(sign).find(|(at, _)| is_plain(&text[..*at]))?;
    Some((&text[..at], &text[at + 1..]))
}

/// What follows a `{`, if that starts a gap: its weight, its type's name, and the rest.
fn head(text: &str) -> Option<(&str, &str, &str)> {
    let digits = text.find(|c: char| !c.is_ascii_digit())?;
    let rest = text[digits..].strip_prefix(':')?;
    let (name, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphabetic() && c != '_')?);
    // In maths, `{1:x:2}` is a ratio.
    (name.len() > 1).then_some((&text[..digits], name, rest.strip_prefix(':')?))
}

pub fn question(text: &str, style: Style, texts: &mut Texts) -> Result<Question> {
    let mut gaps = Vec::new();
    let mut marked = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('{') {
        marked += before;
        let Some((weight, name, body)) = head(after) else {
            marked.push('{');
            rest = after;
            continue;
        };
        let kind = kind_named(name).ok_or_else(|| {
            error!("one of its gaps has the type `{name}`, which is unknown")
                .hint("use NUMERICAL, SHORTANSWER or MULTICHOICE")
        })?;
        let body_and_rest = split_at_sign(body, '}');
        let (body, after) = body_and_rest
            .ok_or_else(|| error!("the gap `{}` never ends", shortened(after, 40)).hint("close it with `}`"))?;
        gaps.push((weight, kind, body));
        marked.push(GAP);
        rest = after;
    }
    if gaps.is_empty() {
        return Err(error!("it is a cloze question with no gap").hint("write one like `{1:NUMERICAL:=5}`"));
    }
    let text = texts.question(&(marked + rest), style)?;
    let part = |(weight, kind, body): (&str, Kind, &str)| {
        let points = if weight.is_empty() { Rational::ONE } else { numerals::read(weight)? };
        Ok(Part { points: Some(points), ..gap(kind, body, texts)? })
    };
    Question::with_gaps(&text, gaps.into_iter().map(part).collect::<Result<_>>()?)
}

/// Moodle decodes a gap's entities once, before any HTML in it is read.
fn unescaped(text: &str) -> String {
    decode_html_entities(text).replace(is_mark, "").replace("\\}", "}").replace("\\#", "#").replace("\\~", "~")
}

fn gap(kind: Kind, mut body: &str, texts: &mut Texts) -> Result<Part> {
    let mut offers = Vec::new();
    while !body.is_empty() {
        let alternative;
        (alternative, body) = split_at_sign(body, '~').unwrap_or((body, ""));
        if !alternative.trim().is_empty() {
            offers.push(offer(kind, alternative.trim_start(), texts)?);
        }
    }
    let ask = String::new();
    match kind {
        Kind::Numerical => Ok(offers::numerical(ask, offers, &mut texts.notes)),
        Kind::ShortAnswer { heeds_case } => offers::short_answer(ask, offers, heeds_case, &mut texts.notes),
        Kind::Choice { shuffle } => Ok(Part::new(ask, Asking::Choice { shuffle }, offers)),
        Kind::Several => Ok(Part::new(ask, Asking::Several, offers)),
    }
}

fn offer(kind: Kind, alternative: &str, texts: &mut Texts) -> Result<Offer> {
    // A gap's numbers may have a decimal comma, and never group thousands.
    let with_point = |text: &str| text.replace(',', ".");
    let weighted = alternative.strip_prefix('%').and_then(|rest| rest.split_once('%'));
    let (credit, rest) = match (alternative.strip_prefix('='), weighted) {
        (Some(rest), _) => (Rational::ONE, rest),
        (_, Some((percent, rest))) => (numerals::share(&with_point(percent))?, rest),
        _ => (Rational::ZERO, alternative),
    };
    let (answer, feedback) = split_at_sign(rest, '#').unwrap_or((rest, ""));
    let answer = unescaped(answer);
    let mut tolerance = None;
    let value = match kind {
        Kind::Numerical if answer.trim() != ANYTHING => {
            let (value, margin) = answer.split_once(':').unwrap_or((&answer, "0"));
            let number = numerals::written(&numerals::read(&with_point(value))?);
            if value.rsplit_once(',').is_some_and(|(_, places)| places.trim().len() == 3) {
                texts.notes.push(format!("its answer `{value}` is read as {number}, as Moodle reads it"));
            }
            tolerance = numerals::margin(&numerals::read(&with_point(margin))?);
            number
        }
        Kind::Numerical | Kind::ShortAnswer { .. } => answer,
        Kind::Choice { .. } | Kind::Several => texts.option(&answer, Style::Html)?,
    };
    Ok(Offer { value, tolerance, credit, feedback: texts.aside(&unescaped(feedback), Style::Html) })
}
