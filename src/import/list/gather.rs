//! Cuts a typed list into its title, headings and questions. Aiken is such a list with no numbers.

use super::key;
use super::labels::{Field, Item, items_on, number_at, split_answer};
use super::typed::{Typed, entries};
use crate::base::diagnostic::{Source, shortened};
use crate::import::quiz::Quiz;
use crate::import::text::plain_text_source;

/// The most that a title or a heading has.
const HEADING_LETTERS: usize = 70;

/// Without what a word processor puts in and does not show.
fn cleaned(text: &str) -> Vec<String> {
    let text =
        text.replace(['\u{b}', '\u{c}', '\u{2028}', '\u{2029}'], "\n").replace(['\u{a0}', '\u{2003}', '\u{3000}'], " ");
    let line = |line: &str| {
        let line = line.replace(['\u{200b}', '\u{feff}', '\u{200e}'], "");
        let line = line.trim();
        if line.starts_with("**") { line.replacen("**", "", 2).trim().into() } else { line.to_owned() }
    };
    text.lines().map(line).collect()
}

pub fn answer_lines(text: &str) -> usize {
    let has_answer =
        |line: &&str| matches!(Field::at(line.trim()), Some((Field::Answer, _))) || split_answer(line).is_some();
    text.lines().filter(has_answer).count()
}

fn is_heading(line: &str) -> bool {
    let is_named = ["Part ", "PART ", "Section ", "SECTION "].iter().any(|word| line.starts_with(word));
    let is_bare = !line.ends_with(['.', '?', '!', ',', ':'])
        && !line.contains(['=', '+', '_', '$'])
        && line.starts_with(char::is_uppercase);
    line.chars().count() <= HEADING_LETTERS && (is_named || is_bare)
}

/// Where the next line of plain text goes.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    Question,
    Item,
    Field(Field),
    Nothing,
}

struct Gatherer<'a> {
    lines: &'a [String],
    is_numbered: bool,
    /// In a numbered list, one with no number, items or answer is a heading or an instruction.
    found: Vec<Typed>,
    open: Open,
}

pub fn read(source: &Source) -> Quiz {
    let lines = cleaned(&source.text);
    let first_number = lines.iter().position(|line| number_at(line).is_some());
    let first_answer =
        lines.iter().position(|line| matches!(Field::at(line), Some((Field::Answer, _))) || line.starts_with("A:"));
    let is_numbered = first_number.is_some_and(|number| first_answer.is_none_or(|answer| number < answer));
    let is_key = |at: &usize| {
        let next = lines[at + 1..].iter().find(|line| !line.is_empty());
        let answers_a_question = next.is_some_and(|next| items_on(next).is_some());
        key::after_heading(&lines[*at]).is_some() && !answers_a_question
    };
    let key_at = match first_number {
        Some(first) if is_numbered => (first + 1..lines.len()).find(is_key),
        _ => None,
    };
    let mut gatherer = Gatherer {
        lines: &lines[..key_at.unwrap_or(lines.len())],
        is_numbered,
        found: Vec::new(),
        open: Open::Nothing,
    };
    (0..gatherer.lines.len()).for_each(|at| gatherer.add(at));

    let is_aiken = !is_numbered && gatherer.found.iter().all(|typed| !typed.items.is_empty());
    let mut quiz = Quiz::read_as(if is_aiken { "Aiken" } else { "a list" });
    let mut found = gatherer.found;
    if let Some(at) = key_at {
        let first = key::after_heading(&lines[at]).into_iter();
        quiz.notes = key::apply((at + 1..).zip(first.chain(lines[at + 1..].iter().map(String::as_str))), &mut found);
    }
    let is_prose =
        |typed: &Typed| is_numbered && typed.number.is_none() && typed.items.is_empty() && !typed.is_answered();
    let prose = Vec::from_iter(found.iter().map(|typed| is_prose(typed).then(|| typed.text.clone())));
    for (at, (prose, entry)) in prose.into_iter().zip(entries(found)).enumerate() {
        match prose {
            Some(text) => add_prose(&mut quiz, &text, &entry.origin, at == 0),
            None => quiz.add(entry),
        }
    }
    quiz
}

/// Text between questions. At the top, it is the sheet's own.
fn add_prose(quiz: &mut Quiz, text: &str, origin: &str, is_at_the_top: bool) {
    let is_for_a_name = |line: &&str| {
        line.contains("___") && line.split([':', '_']).next().is_some_and(|word| word.len() < 20 && !word.is_empty())
    };
    if is_at_the_top && text.lines().any(|line| is_for_a_name(&line)) {
        quiz.notes.push("the line for a name is left out, since each paper has its own".into());
    }
    let mut lines = Vec::from_iter(text.trim().lines().filter(|line| !is_at_the_top || !is_for_a_name(line)));
    let mut heading = || {
        let at = lines.iter().position(|line| !line.is_empty()).filter(|at| is_heading(lines[*at]))?;
        Some(lines.remove(at).to_owned())
    };
    let title = if is_at_the_top { heading() } else { None };
    let section = heading();
    let instructions = plain_text_source(&lines.join("\n"));
    if is_at_the_top {
        quiz.title = title;
    } else {
        let words = shortened(&text.trim().replace('\n', " "), 60);
        quiz.notes.push(format!("“{words}” at {origin} is in no question, so it is printed above the next"));
    }
    if is_at_the_top && section.is_none() {
        quiz.instructions = instructions;
    } else {
        quiz.start_section(section.unwrap_or_default(), instructions);
    }
}

impl Gatherer<'_> {
    fn start(&mut self, at: usize, number: Option<u32>) {
        self.found.push(Typed { origin: format!("line {}", at + 1), number, ..Typed::default() });
        self.open = Open::Question;
    }

    fn follows_a_gap(&self, at: usize) -> bool {
        at > 0 && self.lines[at - 1].is_empty()
    }

    /// In the middle of a question, a number may be only a part of its text.
    fn is_next(&self, number: u32) -> bool {
        let Some(last) = self.found.last() else { return true };
        let follows = last.number.is_none_or(|own| number == 1 || (own..own + 10).contains(&number));
        follows || last.is_answered() || !last.items.is_empty()
    }

    fn add(&mut self, at: usize) {
        let mut line = self.lines[at].as_str();
        if let Some((number, rest)) = number_at(line).filter(|(number, _)| self.is_numbered && self.is_next(*number)) {
            self.start(at, Some(number));
            line = rest;
        } else if let Some(rest) = line.strip_prefix("Q:") {
            self.start(at, None);
            line = rest.trim();
        }
        let short = match line.strip_prefix("A:") {
            Some(rest) if self.open == Open::Question => Some((Field::Answer, rest.trim())),
            _ => None,
        };
        if self.has_a_question()
            && let Some((field, rest)) = Field::at(line).or(short)
        {
            return self.add_field(field, rest);
        }
        let (line, answer) = split_answer(line).map_or((line, None), |(line, answer)| (line, Some(answer)));
        match items_on(line).filter(|items| self.takes(&items[0])) {
            Some(items) => self.add_items(items),
            None if line.is_empty() => {}
            None => self.add_text(at, line),
        }
        if let Some(answer) = answer {
            self.add_field(Field::Answer, answer);
        }
    }

    fn has_a_question(&self) -> bool {
        self.found.last().is_some_and(|last| !last.text.is_empty() || !last.items.is_empty())
    }

    /// A question may itself start with an initial, as `A. Lovelace` does.
    fn takes(&self, item: &Item) -> bool {
        let Some(last) = self.found.last() else { return false };
        let is_closed = self.open == Open::Field(Field::Answer) || self.open == Open::Nothing;
        if last.items.is_empty() {
            item.index < 2 && last.answers.is_empty() && (last.number.is_some() || !last.text.is_empty())
        } else {
            (item.index > 0 && item.index <= last.items.len() + 3) || (self.open == Open::Item && !is_closed)
        }
    }

    fn add_items(&mut self, items: Vec<Item>) {
        if let Some(last) = self.found.last_mut() {
            last.items.extend(items);
        }
        self.open = Open::Item;
    }

    fn add_field(&mut self, field: Field, text: &str) {
        let Some(last) = self.found.last_mut() else { return };
        // A line that is left for a student's answer is none.
        let text = text.trim_matches(['_', '…', ' ']);
        let is_awaited = text.is_empty() && field == Field::Answer;
        self.open = if is_awaited || matches!(field, Field::Solution | Field::Hint) {
            Open::Field(field)
        } else {
            Open::Nothing
        };
        match (field, last.items.last_mut()) {
            _ if text.is_empty() => {}
            (Field::Answer, Some(item)) if item.answer.is_none() => item.answer = Some(text.into()),
            (Field::Answer, _) => last.answers.push(text.into()),
            (Field::Solution, _) => last.solution += &format!("{text}\n"),
            (Field::Hint, _) => last.hint += &format!("{text}\n"),
            (Field::Points, _) => last.points = text.into(),
        }
    }

    /// Whether a line of text after a question or its options is no more of them.
    fn starts_anew(&self, at: usize) -> bool {
        let next = self.lines[at + 1..].iter().find(|line| !line.is_empty());
        let precedes_options = next.and_then(|next| items_on(next)).is_some_and(|items| items[0].index == 0);
        let is_in_a_question = self.found.last().is_some_and(|last| last.number.is_some() && !last.text.is_empty());
        let line = &self.lines[at];
        let is_apart = self.follows_a_gap(at) || line.starts_with("Part ") || line.starts_with("Section ");
        let is_a_heading = is_in_a_question && is_apart && is_heading(line) && !precedes_options;
        match self.open {
            Open::Nothing => true,
            Open::Question => is_a_heading,
            Open::Item => precedes_options || is_a_heading || self.follows_a_gap(at),
            Open::Field(field) => {
                self.follows_a_gap(at) || precedes_options || (field != Field::Answer && is_a_heading)
            }
        }
    }

    fn add_text(&mut self, at: usize, line: &str) {
        let is_the_start = self.found.last().is_some_and(|last| last.text.is_empty() && self.open == Open::Question);
        if !is_the_start && self.starts_anew(at) {
            self.start(at, None);
        }
        let follows_a_gap = self.follows_a_gap(at);
        let Some(last) = self.found.last_mut() else { return };
        match (self.open, last.items.last_mut()) {
            (Open::Field(field), _) => self.add_field(field, line),
            (Open::Item, Some(item)) => item.text += &format!(" {line}"),
            _ if follows_a_gap && !last.text.is_empty() => {
                if !self.is_numbered {
                    last.notes.push("it has several paragraphs, the first of which may be a title".into());
                }
                last.text += &format!("\n{line}\n");
            }
            _ => last.text += &format!("{line}\n"),
        }
    }
}
