//! `setwright mark`

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::terminal::{run_job, say};
use crate::answer::{Expected, Form, Precision, Type};
use crate::app::mark::MarkTyped;
use crate::base::diagnostic::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// The kind of answer, if the key alone does not say
    #[arg(long = "type", value_name = "TYPE", value_parser = one_of(&Type::NAMES))]
    kind: Option<Type>,
    /// How the answer must be written
    #[arg(long, value_parser = one_of(&Form::NAMES))]
    form: Option<Form>,
    /// The answer is to be rounded to this many places
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=30))]
    places: Option<u8>,
    /// The answer is to be rounded to this many significant figures
    #[arg(long, value_name = "N", conflicts_with = "places", value_parser = clap::value_parser!(u8).range(1..=30))]
    significant: Option<u8>,
    /// The key, typed as an answer is
    #[arg(allow_hyphen_values = true)]
    key: String,
    /// What the student typed
    #[arg(allow_hyphen_values = true)]
    answer: String,
}

fn one_of<T: Copy + Send + Sync>(words: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T> {
    let meaning = |typed: String| {
        words.iter().find(|(word, _)| *word == typed).map(|(_, meaning)| *meaning).ok_or("no such word")
    };
    PossibleValuesParser::new(words.iter().map(|(word, _)| word)).try_map(meaning)
}

pub fn run(arguments: Arguments) -> Result<()> {
    let precision = arguments
        .places
        .map(Precision::Places)
        .or(arguments.significant.map(Precision::Significant))
        .unwrap_or_default();
    let expected = Expected { form: arguments.form, precision, ..Expected::default() };
    let judgement =
        run_job(MarkTyped { key: arguments.key, answer: arguments.answer, kind: arguments.kind, expected })?;
    say(format!(
        "{}{}{}",
        judgement.verdict.name(),
        if judgement.reason.is_empty() { "" } else { " because " },
        judgement.reason
    ));
    Ok(())
}
