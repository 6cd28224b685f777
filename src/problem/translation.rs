//! A text's translation stands beside it, as `ask.es` beside `ask`. It can change nothing but text.

use crate::base::diagnostic::{Place, Result, error};
use crate::base::yaml::{FromYaml, Many, Named, Node, Scalar, TEXT_KEYS};
use crate::language::{Glossary, Language};

/// Their maps have keys that the author chooses, and no text.
const FORMULAS: [&str; 8] = ["params", "let", "models", "cases", "variables", "aliases", "for", "problems"];

/// The key and the language of `ask.es`.
fn parted(key: &Scalar) -> Result<Option<(&str, Language)>> {
    let Some((stem, code)) = key.text.split_once('.') else { return Ok(None) };
    match Language::with_code(code) {
        Some(language) if TEXT_KEYS.contains(&stem) => Ok(Some((stem, language))),
        Some(_) => Err(error!("`{stem}` cannot be translated")
            .at(&key.place)
            .hint(format!("a translation changes only text; list a unit or a word under `words.{code}`"))),
        None if TEXT_KEYS.contains(&stem) => Err(error!("Setwright has no language `{code}`")
            .at(&key.place)
            .hint("end the key with `.en`, `.es`, `.fr`, `.de` or `.pt`")),
        None => Ok(None),
    }
}

/// Visits each map whose keys may be texts.
fn each_record<'n>(node: &'n Node, visit: &mut dyn FnMut(&'n Node) -> Result<()>) -> Result<()> {
    match node {
        Node::Scalar(_) => Ok(()),
        Node::List(items, _) => items.iter().try_for_each(|item| each_record(item, visit)),
        Node::Map(entries, _) => {
            visit(node)?;
            for (key, value) in entries {
                match key.text.as_str() {
                    "parts" | "tiers" => value.entries()?.iter().try_for_each(|(_, own)| each_record(own, visit))?,
                    key if FORMULAS.contains(&key) || key.starts_with("words.") => {}
                    _ => each_record(value, visit)?,
                }
            }
            Ok(())
        }
    }
}

/// The languages that it has any translation into. It fails on one that stands beside nothing.
pub fn languages(node: &Node) -> Result<Vec<Language>> {
    let mut languages = Vec::new();
    each_record(node, &mut |record| {
        for (key, value) in record.entries()? {
            let Some((stem, language)) = parted(key)? else { continue };
            languages.push(language);
            match (record.get(stem), value) {
                (None, _) if stem != "words" => {
                    return Err(error!("`{}` translates nothing", key.text)
                        .at(&key.place)
                        .hint(format!("put it beside the `{stem}` that it is for")));
                }
                (Some(Node::List(own, _)), Node::List(others, _)) if own.len() != others.len() => {
                    return Err(error!("`{stem}` has {} items, but `{}` has {}", own.len(), key.text, others.len())
                        .at(&key.place)
                        .hint("translate each one, in the same order"));
                }
                _ => {}
            }
        }
        Ok(())
    })?;
    languages.sort();
    languages.dedup();
    Ok(languages)
}

/// A record's text in a language, or else as it was written.
pub fn text_in<'n>(record: &'n Node, key: &str, language: Language) -> Option<&'n Node> {
    record.get(&format!("{key}.{}", language.code())).or(record.get(key))
}

/// With each text replaced by its translation, where it has one.
pub fn translated(node: &Node, language: Language) -> Node {
    match node {
        Node::Scalar(_) => node.clone(),
        Node::List(items, place) => {
            Node::List(items.iter().map(|item| translated(item, language)).collect(), place.clone())
        }
        Node::Map(entries, place) => {
            let entry = |(key, value): &(Scalar, Node)| match key.text.as_str() {
                name if FORMULAS.contains(&name) || name.starts_with("words.") => (key.clone(), value.clone()),
                name => (key.clone(), translated(text_in(node, name, language).unwrap_or(value), language)),
            };
            Node::Map(entries.iter().map(entry).collect(), place.clone())
        }
    }
}

/// The places of the texts that have words, and no translation into a language.
pub fn untranslated(node: &Node, language: Language) -> Vec<Place> {
    let mut places = Vec::new();
    let _ = each_record(node, &mut |record| {
        for (key, value) in record.entries()?.iter().filter(|(key, _)| TEXT_KEYS.contains(&key.text.as_str())) {
            // Labels that are not listed are an expression.
            let is_expression = ["labels", "sides"].contains(&key.text.as_str()) && matches!(value, Node::Scalar(_));
            let texts = Many::<Scalar>::from_yaml(value).unwrap_or_default().0;
            let is_translated = record.get(&format!("{}.{}", key.text, language.code())).is_some();
            if !is_translated && !is_expression && texts.iter().any(|text| has_words(&text.text)) {
                places.push(key.place.clone());
            }
        }
        Ok(())
    });
    places
}

/// Whether a template has a word outside its tags and its maths, or as text in its maths.
fn has_words(template: &str) -> bool {
    let mut text = template.replace("\\$", " ").replace("$$", "$");
    for (open, close) in [("{{", "}}"), ("{%", "%}"), ("{# ", "#}")] {
        let mut pieces = text.split(open);
        let first = pieces.next().unwrap_or_default();
        let after_tags = pieces.map(|piece| piece.split_once(close).map_or("", |(_, after)| after));
        text = std::iter::once(first).chain(after_tags).collect::<Vec<_>>().join(" ");
    }
    let in_maths = text.split("\\text{").skip(1).filter_map(|rest| rest.split('}').next());
    let is_word = |run: &str| run.chars().count() > 2 && run.chars().skip(1).all(char::is_lowercase);
    let mut prose = text.split('$').step_by(2).chain(in_maths);
    prose.any(|prose| prose.split(|c: char| !c.is_alphabetic()).any(is_word))
}

/// What stands under `words.es` and its kin.
pub fn glossary(problem: &Node) -> Result<Glossary> {
    let mut glossary = Glossary::default();
    for language in Language::ALL {
        let Some(words) = problem.get(&format!("words.{}", language.code())) else { continue };
        for (word, ways) in Named::<Many<Scalar>>::from_yaml(words)?.0 {
            glossary.0.push((language, word.text, ways.0.into_iter().map(|way| way.text).collect()));
        }
    }
    Ok(glossary)
}

/// A text as it was written, and then all its translations.
pub fn every_wording<'n>(record: &'n Node, key: &str) -> Vec<&'n str> {
    let keys =
        std::iter::once(key.to_owned()).chain(Language::ALL.map(|language| format!("{key}.{}", language.code())));
    let texts = keys.filter_map(|key| record.get(&key));
    texts.filter_map(|text| if let Node::Scalar(text) = text { Some(text.text.as_str()) } else { None }).collect()
}
