//! Reads GIFT: `::Name:: A question {=right ~wrong}`, with an empty line after each.

use super::gift_answers::{self, declared_style, signs};
use super::offers;
use crate::base::diagnostic::{Result, Source, error};
use crate::import::quiz::{Entry, Question, Quiz};
use crate::import::text::marks::GAP;
use crate::import::text::{Files, Style, Texts, plain_text};

/// Those of a file, each with the number of its first line. Most are one question.
fn split_paragraphs(text: &str) -> Vec<(usize, String)> {
    let mut paragraphs: Vec<(usize, String)> = Vec::new();
    let mut is_open = false;
    for (line, number) in text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.starts_with("//")) {
        let is_category = line.starts_with("$CATEGORY:");
        // What is plainly more of the answers belongs with them, even after an empty line.
        let goes_on = line.starts_with(['=', '~', '}', '{']) || line.starts_with("####");
        match paragraphs.last_mut() {
            _ if line.is_empty() => {}
            Some((_, text)) if (is_open && !is_category && !line.starts_with("::")) || goes_on => {
                text.extend(["\n", line])
            }
            _ => paragraphs.push((number, line.into())),
        }
        is_open = !line.is_empty() && !is_category;
    }
    paragraphs
}

/// How many paragraphs have what looks like GIFT's answers.
pub fn answer_blocks(text: &str) -> usize {
    let has_block = |(_, paragraph): &(usize, String)| {
        let is_block = |(at, _): (usize, char)| {
            let inner = paragraph[at + 1..].trim_start();
            let word = inner.split(['}', '#']).next().unwrap_or_default().trim();
            inner.starts_with(['=', '~', '#']) || ["T", "F", "TRUE", "FALSE"].contains(&word)
        };
        paragraph.starts_with("::") || signs(paragraph, "{").any(is_block)
    };
    split_paragraphs(text).iter().filter(|paragraph| has_block(paragraph)).count()
}

pub fn read(source: &Source, files: Files) -> Quiz {
    let mut quiz = Quiz::read_as("GIFT");
    for (line, paragraph) in split_paragraphs(&source.text) {
        if let Some(path) = paragraph.strip_prefix("$CATEGORY:") {
            offers::start_category(&mut quiz, path);
            continue;
        }
        let origin = format!("line {line}");
        let (name, text) =
            paragraph.strip_prefix("::").and_then(|rest| rest.split_once("::")).unwrap_or(("", &paragraph));
        let (style, text) = declared_style(text, Style::Loose);
        let first_words = signs(text, "{").next().map_or(text, |(at, _)| &text[..at]);
        let name = plain_text(&gift_answers::unescaped(if name.trim().is_empty() { first_words } else { name }));
        let mut texts = Texts::new(files);
        let question = if signs(text, "{}").next().is_some() {
            question(text, style, texts)
        } else {
            match texts.passage(&gift_answers::unescaped(text), style) {
                Ok(passage) => {
                    quiz.add_passage(passage, &origin);
                    continue;
                }
                Err(error) => Err(error),
            }
        };
        quiz.add(Entry { origin, name, question });
    }
    quiz
}

fn question(text: &str, style: Style, mut texts: Texts) -> Result<Question> {
    let (open, close) = match Vec::from_iter(signs(text, "{}"))[..] {
        [(open, '{'), (close, '}')] => (open, close),
        [(_, '{')] => return Err(error!("its answers have no `}}` after them").hint("add one")),
        [(_, '}')] => return Err(error!("its answers have no `{{` before them").hint("add one")),
        _ => {
            return Err(error!("it has more than one pair of braces")
                .hint("put an empty line between questions, and write any other brace as `\\{` or `\\}`"));
        }
    };
    let marked =
        format!("{}{GAP}{}", gift_answers::unescaped(&text[..open]), gift_answers::unescaped(&text[close + 1..]));
    let asked = texts.question(&marked, style)?;
    let answered = gift_answers::read(&text[open + 1..close], style, &mut texts)?;
    let question = match answered.parts.len() {
        1 => Question::with_gaps(&asked, answered.parts)?,
        _ => Question { statement: asked.replace(GAP, "").trim().into(), parts: answered.parts, ..Question::default() },
    };
    Ok(texts.finish(Question { solution: answered.solution, ..question }))
}
