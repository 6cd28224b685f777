//! The words and letters that a question and its answers are made of.

use super::draw::Draw;
use super::part::{Alias, Part};
use crate::base::diagnostic::Result;
use crate::expr::{Op, Value, print};

/// The words that the part is asked in, whichever way its templates branch.
pub fn question(part: &Part, draw: &Draw) -> String {
    let mut words = Vec::new();
    if !part.asked_in.is_empty() {
        words.push(part.asked_in.clone());
    }
    draw.machine.params.iter().for_each(|param| add_words(param, &mut words));
    let translations = Vec::from_iter(words.iter().flat_map(|word| translations(word, draw)));
    words.extend(translations);
    words.join(" ").to_lowercase()
}

/// The ways to say a word in each language that the problem has, and in the one that it is printed in.
fn translations(word: &str, draw: &Draw) -> Vec<String> {
    let problem = draw.problem;
    let languages = problem.family.translations.iter().chain([&problem.family.original, &problem.voice.language]);
    languages.flat_map(|language| problem.voice.glossary.ways(word, *language)).map(String::from).collect()
}

fn add_words(value: &Value, words: &mut Vec<String>) {
    match value {
        Value::Text(_) | Value::Person(_) => {
            let word = print::typed(value);
            if !words.contains(&word) {
                words.push(word);
            }
        }
        Value::List(items) | Value::Set(items) => {
            items.stored().into_iter().flatten().for_each(|item| add_words(item, words))
        }
        Value::Position(position) => position.state.iter().for_each(|item| add_words(&item, words)),
        _ => {}
    }
}

/// The words that an answer could be made of: the key's, and those that could have been it.
pub fn words(part: &Part, key: &Value, draw: &Draw) -> Vec<String> {
    let mut words = Vec::new();
    add_words(key, &mut words);
    if let Value::List(moves) = key {
        for model in &draw.problem.models {
            if moves.is_empty() || model.move_names().any(|name| words.contains(&print::typed(name))) {
                model.move_names().for_each(|name| add_words(name, &mut words));
            }
        }
    }
    if !words.is_empty() {
        draw.machine.params.iter().for_each(|param| add_words(param, &mut words));
        let mut add = |op: &Op| {
            if let Op::Constant(value) = op {
                add_words(value, &mut words);
            }
            false
        };
        if let Some(code) = part.answer.code() {
            code.any(&mut add);
        }
    }
    words
}

type Named = Vec<(String, Vec<String>)>;

/// Each word with its other names, and the other names of a key that is no word.
pub fn aliases(part: &Part, key: &Value, mut words: Vec<String>, draw: &mut Draw) -> Result<(Named, Vec<String>)> {
    let mut named = Named::new();
    for Alias { answer, names } in &part.aliases {
        let answer = answer.as_ref().map_or(Ok(print::typed(key)), |answer| draw.typed(answer))?;
        named.push((answer, names.iter().map(|name| draw.typed(name)).collect::<Result<_>>()?));
    }
    let is_word = matches!(key, Value::Text(_) | Value::Person(_) | Value::Bool(_));
    let own = named
        .iter()
        .filter(|(answer, _)| !is_word && *answer == print::typed(key))
        .flat_map(|(_, names)| names.clone())
        .collect();
    if !is_word && words.is_empty() && key.items().is_none_or(|items| !items.is_empty()) {
        named.clear();
    }
    words.retain(|word| named.iter().all(|(known, _)| known != word));
    named.extend(words.into_iter().map(|word| (word, Vec::new())));
    for (word, names) in &mut named {
        names.extend(translations(word, draw));
    }
    Ok((named, own))
}

/// The letters in a question's maths that are not the problem's own names. A range is given in y.
pub fn unknowns(question: &str, draw: &Draw) -> String {
    let maths = question
        .split('$')
        .skip(1)
        .step_by(2)
        .chain(question.split("expr=").skip(1).filter_map(|call| call.split("}}").next()));
    let letters = maths.flat_map(|maths| maths.split(|c: char| !c.is_alphabetic())).filter(|run| run.len() == 1);
    let is_own = |letter: &&str| draw.problem.scope.names.keys().any(|name| name.eq_ignore_ascii_case(letter));
    let drawn = draw
        .machine
        .params
        .iter()
        .filter_map(|param| if let Value::Text(text) = param { Some(text.to_lowercase()) } else { None });
    let mut unknowns: String = letters.filter(|letter| !is_own(letter)).collect();
    if !unknowns.is_empty() {
        unknowns.extend(drawn.filter(|text| text.len() == 1).chain(question.contains("range").then(|| "y".into())));
    }
    unknowns
}
