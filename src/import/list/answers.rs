//! Settles what a typed answer's commas and points mean, and finds what a spreadsheet has spoilt.

use crate::answer::{self, Expected, Unclear};
use crate::base::diagnostic::{Result, error};
use crate::base::table::ROUNDED;

/// What marks decimals in a list.
#[derive(Clone, Copy, PartialEq)]
pub enum Separators {
    Point,
    Comma,
    Unknown,
}

/// The one number in an answer that has no other digits, and what stands before and after it.
fn lone_number(answer: &str) -> Option<[&str; 3]> {
    let start = answer.find(|c: char| c.is_ascii_digit())?;
    let end = answer.rfind(|c: char| c.is_ascii_digit())? + 1;
    let before = &answer[..start];
    let number = &answer[start..end];
    let is_lone =
        number.chars().all(|c| c.is_ascii_digit() || ",.".contains(c)) && !before.contains(['(', '[', '{', '<']);
    is_lone.then_some([before, number, &answer[end..]])
}

impl Separators {
    /// What one number shows. `1,250` shows nothing.
    fn shown_by(number: &str) -> Self {
        let Some(at) = number.rfind([',', '.']) else { return Self::Unknown };
        let (own, other) =
            if number[at..].starts_with(',') { (Self::Comma, Self::Point) } else { (Self::Point, Self::Comma) };
        let earlier = &number[..at];
        if earlier.contains(&number[at..=at]) {
            let is_grouped = number.split([',', '.']).skip(1).all(|group| group.len() == 3);
            if is_grouped { other } else { Self::Unknown }
        } else if number.len() - at != 4 || earlier.len() > 3 || earlier == "0" {
            own
        } else {
            Self::Unknown
        }
    }

    pub fn of<'a>(answers: impl Iterator<Item = &'a String>) -> Self {
        let shown = Vec::from_iter(
            answers.filter_map(|answer| lone_number(answer)).map(|[_, number, _]| Self::shown_by(number)),
        );
        match (shown.contains(&Self::Point), shown.contains(&Self::Comma)) {
            (true, false) => Self::Point,
            (false, true) => Self::Comma,
            _ => Self::Unknown,
        }
    }
}

fn check_unspoilt(answer: &str) -> Result<()> {
    let why = match answer::read(answer, &Expected::default(), None) {
        Err(Unclear::Date) => "looks like a date, which a spreadsheet makes of a fraction",
        Err(Unclear::SpreadsheetError) => "is a spreadsheet's error",
        Err(Unclear::RoundedExponent) => "has lost digits in a spreadsheet",
        _ if answer.starts_with(ROUNDED) && !answer.contains(' ') => "is rounded, so its exact value is not known",
        _ => return Ok(()),
    };
    Err(error!("its answer `{answer}` {why}").hint("format the column of answers as text, and type it again"))
}

/// With a point for decimals, and nothing between thousands where that could mislead.
pub fn settled(answer: &str, separators: Separators, notes: &mut Vec<String>) -> Result<String> {
    let answer = answer.trim();
    check_unspoilt(answer)?;
    let Some([before, number, after]) = lone_number(answer) else { return Ok(answer.into()) };
    let own = Separators::shown_by(number);
    let is_doubtful = own == Separators::Unknown && number.matches([',', '.']).count() == 1;
    let plain = match if is_doubtful { separators } else { own } {
        Separators::Comma => number.replace('.', "").replace(',', "."),
        Separators::Unknown if !is_doubtful => return Ok(answer.into()),
        _ => number.replace(',', ""),
    };
    if is_doubtful && separators != Separators::Point && plain != number {
        notes.push(format!("its answer `{number}` is read as {plain}, though it could be read another way"));
    }
    Ok(format!("{before}{plain}{after}"))
}
