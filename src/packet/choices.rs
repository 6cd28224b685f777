//! Gives new versions the options of their multiple-choice questions.

use super::sheet::{Asked, Question};
use super::version::Version;
use crate::answer::Type;
use crate::base::diagnostic::{Diagnostic, Result, warning};
use crate::base::parallel;
use crate::base::random::Stream;
use crate::mark::{OptionMaker, Options};
use crate::problem::Sampler;

pub fn add_options(
    question: &Question,
    number: usize,
    sampler: &Sampler,
    seed: u64,
    versions: &mut [Version],
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let problem = &question.selection.problem;
    let is_made = |asked: &Asked| asked.choices > 0 && problem.parts[asked.part].choices.is_empty();
    if versions.is_empty() {
        return Ok(());
    }
    let maker = |asked: &Asked| OptionMaker::new(sampler, asked.part, asked.choices, seed);
    let makers = question.parts.iter().map(maker).collect::<Result<Vec<_>>>()?;
    let of_version = |version: &Version| -> Vec<Option<Options>> {
        let instance = &version.instances[&number];
        let occurrence = question.occurrence.to_string();
        let of_part = |(asked, maker): (&Asked, &OptionMaker)| {
            let names =
                ["options", &version.drawn_for.to_string(), &problem.id, &occurrence, &problem.parts[asked.part].name];
            maker.options(instance, &mut Stream::new(seed, &names))
        };
        question.parts.iter().zip(&makers).map(of_part).collect()
    };
    let mut made = if question.parts.iter().any(is_made) {
        parallel::map(versions, of_version)
    } else {
        versions.iter().map(of_version).collect()
    };
    for (index, asked) in question.parts.iter().enumerate().filter(|(_, asked)| is_made(asked)) {
        let fewest = made.iter().map(|parts| parts[index].as_ref().map_or(0, |options| options.keys.len())).min();
        let kind = |version: &Version| version.instances[&number].keys[asked.part].expected.kind;
        let has_few_answers = versions.iter().all(|version| matches!(kind(version), Type::Boolean | Type::Text));
        let warning = match fewest {
            // To be fair, it is then written out by everyone.
            Some(0) => {
                made.iter_mut().for_each(|parts| parts[index] = None);
                warning!(
                    "question {} is not multiple choice, because no wrong options could be made for it",
                    asked.label
                )
            }
            Some(fewest) if fewest < asked.choices && !has_few_answers => {
                warning!("question {} has only {fewest} options in some versions", asked.label)
            }
            _ => continue,
        };
        warnings.push(warning.at(&question.place).yaml_hint(
            "give the part more `mistakes`, or `choices` of its own",
            "ask for fewer choices or none, or write the choices in a copy of the problem",
        ));
    }
    for (version, parts) in versions.iter_mut().zip(made) {
        version.options.insert(number, parts);
    }
    Ok(())
}
