//! Decides how a quiz asks each part, so that the platform cannot mark a right answer wrong.
//!
//! Both platforms mark a decimal number and a chosen option, and nothing else reliably: a match of
//! strings fails on every other way to write the same answer.

use crate::answer::{Form, Precision, Type, Verdict};
use crate::base::diagnostic::Result;
use crate::expr::Value;
use crate::mark::{Options, mark};
use crate::number::Rational;
use crate::packet::code::{Variant, typed_options};
use crate::packet::{Asked, Packet, Question, Version};
use crate::problem::{Instance, Key, Problem};
use crate::render::format::Platform;
use crate::text::Decimal;

/// Canvas keeps no more decimal places than this.
const PLACES: i32 = 4;
/// Moodle lets a number be off by a part in 10^14, so a key may have only so many digits.
const DIGITS: i32 = 12;

pub enum Asking {
    Number { value: Rational, margin: Rational },
    Choice(Options),
    Essay,
}

/// Why a part is not asked as it is on paper.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Departure {
    NoNumber,
    NoDecimal,
    ManyAnswers,
    Written,
    TooLong,
    DecimalComma,
    Zero,
    NoOptions,
}

/// One part of one variant.
pub struct Item<'a> {
    pub code: String,
    pub version: &'a Version,
    pub instance: &'a Instance,
    pub asking: Asking,
}

/// One part in all its variants. To be fair, all are asked the same way.
pub struct VariantPool<'a> {
    /// The question's index on the sheet.
    pub index: usize,
    pub question: &'a Question,
    pub asked: &'a Asked,
    pub items: Vec<Item<'a>>,
    pub reason: Option<Departure>,
}

impl VariantPool<'_> {
    pub fn problem(&self) -> &Problem {
        &self.question.selection.problem
    }

    pub fn is_essay(&self) -> bool {
        self.items.iter().any(|item| matches!(item.asking, Asking::Essay))
    }

    /// The codes that stand for options which no paper has, with those options.
    pub fn made_options(&self) -> impl Iterator<Item = (String, Vec<String>)> {
        self.items.iter().filter_map(|item| match &item.asking {
            Asking::Choice(options) if self.reason.is_some() => Some((item.code.clone(), typed_options(options))),
            _ => None,
        })
    }
}

/// For each question that some version has, its parts.
pub fn pools(packet: &Packet, platform: Platform) -> Result<Vec<Vec<VariantPool<'_>>>> {
    let question = |index: usize| {
        let versions = packet.variants(index);
        let parts = 0..if versions.is_empty() { 0 } else { packet.sheet.questions[index].parts.len() };
        parts.map(|part| pool(packet, index, part, &versions, platform)).collect::<Result<Vec<_>>>()
    };
    let all = (0..packet.sheet.questions.len()).map(question).collect::<Result<Vec<_>>>()?;
    Ok(all.into_iter().filter(|parts| !parts.is_empty()).collect())
}

fn pool<'a>(
    packet: &'a Packet,
    index: usize,
    part: usize,
    versions: &[&'a Version],
    platform: Platform,
) -> Result<VariantPool<'a>> {
    let question = &packet.sheet.questions[index];
    let problem = &question.selection.problem;
    let asked = &question.parts[part];
    let printed = |version: &&Version| {
        version.options[&index][part].clone().filter(|options| options.right.is_some()).map(Asking::Choice)
    };
    let essays = || versions.iter().map(|_| Asking::Essay).collect();
    let numbers = || -> std::result::Result<Vec<Asking>, Departure> {
        versions.iter().map(|version| number(problem, &version.instances[&index], asked.part, platform)).collect()
    };
    let (askings, reason): (Vec<Asking>, _) = if problem.parts[asked.part].is_manual() {
        (essays(), None)
    } else if let Some(printed) = versions.iter().map(printed).collect() {
        (printed, None)
    } else {
        match numbers() {
            Ok(numbers) => (numbers, None),
            Err(reason) => match packet.quiz_options(index, part)? {
                Some(made) => (made.into_iter().map(Asking::Choice).collect(), Some(reason)),
                None => (essays(), Some(Departure::NoOptions)),
            },
        }
    };
    let item = |(version, asking): (&&'a Version, Asking)| {
        let made = match &asking {
            Asking::Choice(options) if reason.is_some() => Some(options),
            _ => None,
        };
        Item { code: Variant::code(version, asked, made), version, instance: &version.instances[&index], asking }
    };
    Ok(VariantPool { index, question, asked, items: versions.iter().zip(askings).map(item).collect(), reason })
}

/// A part as a number to type, if its key is printed as a decimal that the platform holds exactly.
fn number(
    problem: &Problem,
    instance: &Instance,
    part: usize,
    platform: Platform,
) -> std::result::Result<Asking, Departure> {
    let key = &instance.keys[part];
    if problem.parts[part].accept.is_some() {
        return Err(Departure::ManyAnswers);
    } else if !matches!(key.expected.kind, Type::Number | Type::Integer) {
        return Err(Departure::NoNumber);
    } else if matches!(
        key.expected.form,
        Some(Form::Scientific | Form::Factored | Form::CompletedSquare | Form::Expanded)
    ) {
        return Err(Departure::Written);
    }
    let (value, margin) = range(key)?;
    let places = [&value, &margin].map(|number| number.decimal_places().unwrap_or(usize::MAX)).into_iter().max();
    let places = places.and_then(|places| i32::try_from(places).ok()).filter(|places| *places <= PLACES);
    let is_short = |places| &value.abs() + &margin < Rational::power_of_ten(DIGITS - places);
    let is_whole = key.expected.precision == Precision::Exact && value.is_integer();
    let typed = key.expected.decimal.text(&decimal(&value));
    if !places.is_some_and(is_short) {
        Err(Departure::TooLong)
    } else if key.expected.decimal == Decimal::Comma && !is_whole {
        Err(Departure::DecimalComma)
    } else if platform == Platform::Canvas && value.abs() <= margin {
        Err(Departure::Zero)
    } else if mark(problem, &instance.params, &instance.keys, part, None, &typed).verdict != Verdict::Correct {
        Err(Departure::Written)
    } else {
        Ok(Asking::Number { value, margin })
    }
}

/// The middle of the right answers, and how far they reach from it.
fn range(key: &Key) -> std::result::Result<(Rational, Rational), Departure> {
    let Value::Number(number) = &key.value else { return Err(Departure::NoNumber) };
    match &key.expected.precision {
        Precision::Places(places) if i32::from(*places) > PLACES => Err(Departure::TooLong),
        Precision::Places(places) => {
            Ok((number.round((*places).into()).or(Err(Departure::NoDecimal))?, Rational::ZERO))
        }
        Precision::Significant(figures) => {
            let rounded = number.places_for(*figures).and_then(|places| number.round(places));
            Ok((rounded.or(Err(Departure::NoDecimal))?, Rational::ZERO))
        }
        Precision::Within(tolerance) => {
            let exact = number.approximately().or(Err(Departure::NoDecimal))?;
            let value = exact.round(PLACES);
            let step = Rational::power_of_ten(-PLACES);
            // The range only ever grows, and is refused if it would grow by much.
            let reach = tolerance + &(&value - &exact).abs();
            let margin = if reach.round(PLACES) < reach { &reach.round(PLACES) + &step } else { reach.round(PLACES) };
            let is_close = margin == *tolerance || *tolerance >= Rational::power_of_ten(1 - PLACES);
            if is_close { Ok((value, margin)) } else { Err(Departure::TooLong) }
        }
        Precision::Exact => {
            let is_decimal = |value: &&Rational| {
                value.is_integer() || value.printed_places().is_some() || key.expected.form == Some(Form::Decimal)
            };
            Ok((number.rational().filter(is_decimal).ok_or(Departure::NoDecimal)?.clone(), Rational::ZERO))
        }
    }
}

/// With a point, as both file formats have it.
pub fn decimal(number: &Rational) -> String {
    number.to_places(number.decimal_places().unwrap_or(7).min(7))
}
