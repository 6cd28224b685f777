//! Gives new versions the options of their multiple-choice questions.

use super::sheet::{Asked, Question};
use super::version::Version;
use crate::answer::Type;
use crate::base::diagnostic::{Diagnostic, Result, warning};
use crate::base::parallel;
use crate::base::random::Stream;
use crate::mark::{Options, options};
use crate::problem::{Key, Sampler};

/// How many other draws are solved to see what a question's answers look like.
const SIBLINGS: usize = 12;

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
    let wanted = if versions.is_empty() || !question.parts.iter().any(is_made) { 0 } else { SIBLINGS };
    let mut stream = Stream::new(seed, &["siblings", &problem.id]);
    let siblings = (0..wanted).map(|_| sampler.next(&mut stream, true)).collect::<Result<Vec<_>>>()?;
    let keys = |part: usize| siblings.iter().map(|instance| instance.keys[part].clone()).collect();
    let siblings: Vec<Vec<Key>> = (0..problem.parts.len()).map(keys).collect();
    let of_version = |version: &Version| -> Vec<Option<Options>> {
        let instance = &version.instances[&number];
        let occurrence = question.occurrence.to_string();
        let of_part = |asked: &Asked| {
            let names =
                ["options", &version.drawn_for.to_string(), &problem.id, &occurrence, &problem.parts[asked.part].name];
            options(problem, instance, asked.part, asked.choices, &siblings[asked.part], &mut Stream::new(seed, &names))
        };
        question.parts.iter().map(of_part).collect()
    };
    let mut made =
        if wanted > 0 { parallel::map(versions, of_version) } else { versions.iter().map(of_version).collect() };
    for (index, asked) in question.parts.iter().enumerate().filter(|(_, asked)| is_made(asked)) {
        let fewest = made.iter().map(|parts| parts[index].as_ref().map_or(0, |options| options.keys.len())).min();
        let has_few_answers =
            siblings[asked.part].iter().all(|key| matches!(key.expected.kind, Type::Boolean | Type::Text));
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
