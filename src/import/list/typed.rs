//! A question as it was typed, and what its answer makes of its lettered lines: options or parts.

use super::answers::{Separators, settled};
use super::labels::{Item, items_on, split_items, split_points};
use crate::answer::letter;
use crate::base::diagnostic::{Diagnostic, Result, error, folded, shortened};
use crate::import::numerals;
use crate::import::quiz::{Asking, Entry, Offer, Part, Question, share_points};
use crate::import::text::{Dollars, Style, Texts};

const PLAIN: Style = Style::Plain(Dollars::Maths);
const BY_HAND: [&str; 6] = ["by hand", "answers will vary", "answers may vary", "answers vary", "varies", "open"];

#[derive(Default)]
pub struct Typed {
    pub origin: String,
    /// It is from a table, and not from a list.
    pub is_a_row: bool,
    pub number: Option<u32>,
    pub text: String,
    pub items: Vec<Item>,
    /// All that were given for it as a whole. They must agree.
    pub answers: Vec<String>,
    pub solution: String,
    pub hint: String,
    pub points: String,
    pub notes: Vec<String>,
    /// Why it cannot be read, if its reader has found that out.
    pub flaw: Option<Diagnostic>,
}

/// The entries for some questions, whose numbers are all written one way.
pub fn entries(mut all: Vec<Typed>) -> Vec<Entry> {
    all.iter_mut().for_each(Typed::unpack);
    let answers =
        all.iter().flat_map(|typed| typed.answers.iter().chain(typed.items.iter().flat_map(|item| &item.answer)));
    let separators = Separators::of(answers);
    let entry = |typed: Typed| Entry {
        origin: typed.origin.clone(),
        name: Vec::from_iter(typed.text.split_whitespace()).join(" "),
        question: typed.question(separators),
    };
    all.into_iter().map(entry).collect()
}

/// The letters of an answer such as `B`, `(b)` or `A and C`.
fn letters(answer: &str) -> Option<Vec<usize>> {
    let words = answer.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && *word != "and");
    let is_bare = answer.chars().all(|c| c.is_alphabetic() || " ,;&().".contains(c));
    let index = |word: &str| (0..12).find(|index| letter(*index).eq_ignore_ascii_case(word));
    words.map(index).collect::<Option<Vec<_>>>().filter(|letters| is_bare && !letters.is_empty())
}

impl Typed {
    pub fn is_answered(&self) -> bool {
        !self.answers.is_empty() || self.items.iter().any(|item| item.is_ticked || item.answer.is_some())
    }

    /// Finds what stands in its text, and whose its answers are.
    fn unpack(&mut self) {
        self.text = self.text.trim().into();
        if !self.is_answered()
            && self.items.is_empty()
            && let [text, answer] = Vec::from_iter(self.text.split('\t').filter(|cell| !cell.trim().is_empty()))[..]
            && split_items(&self.text).is_none()
        {
            self.answers.push(answer.trim().into());
            self.text = text.trim().into();
        }
        if self.items.is_empty()
            && let Some((text, items)) = split_items(&self.text)
        {
            self.items = items;
            self.text = text.into();
        }
        if self.points.is_empty()
            && let Some((text, points)) = split_points(&self.text)
        {
            self.points = points.into();
            self.text = text.into();
        }
        if let [earlier @ .., last] = &mut self.items[..]
            && earlier.iter().all(|item| item.answer.is_none())
        {
            self.answers.extend(last.answer.take());
        }
        self.items.sort_by_key(|item| item.index);
    }

    fn question(self, separators: Separators) -> Result<Question> {
        if let Some(flaw) = self.flaw {
            return Err(flaw);
        }
        if let Some((expected, item)) = self.items.iter().enumerate().find(|(expected, item)| item.index != *expected) {
            return Err(error!("it has a line lettered {} where {} should come", letter(item.index), letter(expected))
                .hint("letter its lines in order"));
        }
        let mut texts = Texts::new(&|_| None);
        texts.notes.clone_from(&self.notes);
        let text = texts.question(&self.text, PLAIN)?;
        let mut question = match self.answers_to_parts()? {
            Some(answers) => {
                let part = |(item, answer): (&Item, String)| {
                    let (ask, points) = split_points(&item.text).unwrap_or((&item.text, "1"));
                    let part = written(texts.question(ask, PLAIN)?, &answer, separators, &mut texts.notes)?;
                    Ok(Part { points: Some(numerals::points(points)?), ..part })
                };
                let parts = self.items.iter().zip(answers).map(part).collect::<Result<_>>()?;
                Question { statement: text, parts, ..Question::default() }
            }
            None if self.items.is_empty() => {
                Question::of(written(text, self.only_answer()?, separators, &mut texts.notes)?)
            }
            None => Question::of(self.chosen(text, &mut texts)?),
        };
        if !self.points.is_empty() {
            share_points(&mut question.parts, &numerals::points(&self.points)?);
        }
        question.parts[0].hint = texts.aside(&self.hint, PLAIN);
        question.solution = texts.aside(&self.solution, PLAIN);
        Ok(texts.finish(question))
    }

    fn only_answer(&self) -> Result<&str> {
        let Some(first) = self.answers.first() else {
            return Err(error!("no answer was found for it").hint(if self.is_a_row {
                "type one into its cell, or `by hand` to mark it yourself"
            } else {
                "put a line such as `Answer: 12` under it, or `Answer: by hand` to mark it yourself"
            }));
        };
        if let Some(other) = self.answers.iter().find(|other| folded(other) != folded(first)) {
            return Err(error!("it has two answers, `{first}` and `{other}`")
                .hint("keep one, or start a new question between them"));
        } else if self.items.is_empty() && self.text.lines().count() > 2 && letters(first).is_some() {
            return Err(error!("its answer is the letter {first}, but its options have no letters")
                .hint("start each with `A.`, `B.` and so on"));
        }
        Ok(first)
    }

    /// `None` unless each lettered line has an answer of its own.
    fn answers_to_parts(&self) -> Result<Option<Vec<String>>> {
        if self.items.iter().any(|item| item.answer.is_some()) {
            let answer = |item: &Item| {
                item.answer
                    .clone()
                    .ok_or_else(|| error!("its part {} has no answer", letter(item.index)).hint("give each part one"))
            };
            return self.items.iter().map(answer).collect::<Result<_>>().map(Some);
        }
        let [answer] = &self.answers[..] else { return Ok(None) };
        let lettered = items_on(answer).filter(|own| own.len() > 1 && own.len() == self.items.len());
        let bare = |item: Item| item.text.trim_end_matches([',', ';']).to_owned();
        Ok(lettered.map(|own| own.into_iter().map(bare).collect()))
    }

    /// The options that an answer names, by their letters, their text, or both.
    fn named_by(&self, answer: &str) -> Result<Vec<usize>> {
        let by_text = |text: &str| self.items.iter().position(|item| folded(&item.text) == folded(text));
        let labelled = items_on(answer).and_then(|mut own| own.pop()).filter(|item| !item.text.is_empty());
        let named = match (letters(answer), labelled) {
            (Some(letters), _) if letters.iter().all(|index| *index < self.items.len()) => Some(letters),
            (_, Some(item)) if by_text(&item.text) == Some(item.index) => Some(vec![item.index]),
            _ => by_text(answer).map(|index| vec![index]),
        };
        named.ok_or_else(|| {
            error!("its answer `{}` is none of its options", shortened(answer, 40))
                .hint("give the right option's letter; or if the lettered lines are parts, an answer for each, as in `a) 5 b) 12`")
        })
    }

    fn chosen(&self, ask: String, texts: &mut Texts) -> Result<Part> {
        let ticked = Vec::from_iter(self.items.iter().filter(|item| item.is_ticked).map(|item| item.index));
        let rights = if self.answers.is_empty() && !ticked.is_empty() {
            ticked.clone()
        } else {
            self.named_by(self.only_answer()?)?
        };
        if !ticked.is_empty() && ticked != rights {
            return Err(error!(
                "it has option {} marked as right, but its answer is {}",
                letter(ticked[0]),
                letter(rights[0])
            )
            .hint("make them agree"));
        }
        let offer = |item: &Item| Ok(Offer::new(texts.option(&item.text, PLAIN)?, rights.contains(&item.index)));
        let asking = if rights.len() > 1 { Asking::Several } else { Asking::Choice { shuffle: false } };
        Ok(Part::new(ask, asking, self.items.iter().map(offer).collect::<Result<_>>()?))
    }
}

fn written(ask: String, answer: &str, separators: Separators, notes: &mut Vec<String>) -> Result<Part> {
    if BY_HAND.contains(&folded(answer).as_str()) {
        return Ok(Part::new(ask, Asking::Essay { rubric: String::new() }, Vec::new()));
    }
    Ok(Part::new(ask, Asking::Typed, vec![Offer::new(settled(answer, separators, notes)?, true)]))
}
