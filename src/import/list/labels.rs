//! The numbers, letters and words that start the pieces of a typed list.

use crate::base::diagnostic::folded;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Answer,
    Solution,
    Hint,
    Points,
}

const FIELDS: [(Field, &str); 4] = [
    (Field::Answer, "answer|answers|ans|correct answer|right answer|correct|key|respuesta|reponse|antwort|resposta"),
    (Field::Solution, "solution|explanation|working|feedback|solucion|losung|solucao"),
    (Field::Hint, "hint|pista|indice|hinweis|dica"),
    (Field::Points, "points|point|pts|pt|marks|mark|puntos|punkte|pontos"),
];
const TICKS: [&str; 6] = ["*", "✓", "✔", "(correct)", "[correct]", "(right)"];

impl Field {
    pub fn named(word: &str) -> Option<Self> {
        let word = folded(word);
        FIELDS.iter().find(|(_, names)| names.split('|').any(|name| name == word)).map(|(field, _)| *field)
    }

    /// The field that a line starts with, and what follows its name.
    pub fn at(line: &str) -> Option<(Self, &str)> {
        let line = line.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']'])).unwrap_or(line);
        let split = |sign| line.split_once(sign).and_then(|(name, rest)| Some((Self::named(name)?, rest.trim())));
        let abbreviated = || line.strip_prefix("Ans. ").map(|rest| (Self::Answer, rest.trim()));
        [":", "：", " =", " - ", " – ", "\t"].into_iter().find_map(split).or_else(abbreviated)
    }
}

/// A line without an answer at its end, and that answer: `… Answer: 7` or `… (answer: 7)`.
pub fn split_answer(line: &str) -> Option<(&str, &str)> {
    let starts = line.char_indices().filter(|(at, c)| {
        line[..*at].ends_with(char::is_whitespace)
            && "ARKC([".contains(*c)
            && !line[..*at].to_lowercase().ends_with("your ")
    });
    starts.take(1_000).find_map(|(at, _)| {
        let is_named =
            line[at..].split([':', '：']).next().is_some_and(|name| name.len() < 20 && name.len() < line.len() - at);
        match Field::at(&line[at..]) {
            Some((Field::Answer, answer)) if is_named || line[at..].starts_with("Ans. ") => {
                Some((line[..at].trim_end(), answer))
            }
            _ => None,
        }
    })
}

/// A text without the `(2 points)` at its end, and that number.
pub fn split_points(text: &str) -> Option<(&str, &str)> {
    let (before, inner) = text.strip_suffix([')', ']'])?.rsplit_once(['(', '['])?;
    let (number, word) = inner.split_at(inner.find(char::is_alphabetic)?);
    let is_number = number.starts_with(|first: char| first.is_ascii_digit());
    (is_number && Field::named(word) == Some(Field::Points)).then(|| (before.trim_end(), number.trim()))
}

/// The number that a line starts with, as in `3.`, `3)`, `(3)`, `Q3:` or `Question 3`, and the rest.
pub fn number_at(line: &str) -> Option<(u32, &str)> {
    let words = ["Question ", "QUESTION ", "Problem ", "Q. ", "Q.", "Q ", "Q", "#"];
    let worded = words.iter().find_map(|word| line.strip_prefix(word));
    let start = worded.or(line.strip_prefix('(')).unwrap_or(line);
    let (digits, rest) = start.split_at(start.find(|c: char| !c.is_ascii_digit()).unwrap_or(start.len()));
    let number = digits.parse().ok().filter(|number| *number < 10_000)?;
    let after = match [".)", ")", ".", ":", "\t"].iter().find_map(|sign| rest.strip_prefix(sign)) {
        Some(_) if line.starts_with('(') && !rest.starts_with(')') => return None,
        Some(after) if rest.starts_with('\t') => return Some((number, after.trim_start())),
        Some(after) => after,
        None if worded.is_some() && (rest.is_empty() || rest.starts_with(' ')) => {
            rest.trim_start_matches([' ', '-', '–'])
        }
        None => return None,
    };
    // `2.5 kg` and `3:45` start no question, and nor does `(3)(4)`.
    let is_apart = after.chars().next().is_none_or(|next| next.is_whitespace() || next.is_alphabetic());
    (is_apart || worded.is_some() || (rest.starts_with(')') && !line.starts_with('(')))
        .then(|| (number, after.trim_start()))
}

/// An option, or a part, under its letter.
#[derive(Clone)]
pub struct Item {
    /// 0 for A.
    pub index: usize,
    pub text: String,
    pub is_ticked: bool,
    /// One that stands after it, before the next item.
    pub answer: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
struct Lettering {
    is_upper: bool,
    opens: bool,
    close: char,
}

/// The letter that a text starts with, as in `b)`, `(B)` or `*B.`, and the rest.
fn letter_at(text: &str) -> Option<(usize, Lettering, &str)> {
    let text = text.trim_start_matches(['*', '✓', '✔']).trim_start();
    let inner = text.strip_prefix(['(', '[']);
    let mut chars = inner.unwrap_or(text).chars();
    let letter = chars.next().filter(|letter| ('a'..='l').contains(&letter.to_ascii_lowercase()))?;
    let close = chars.next().filter(|close| if inner.is_some() { ")]" } else { ")." }.contains(*close))?;
    let rest = chars.as_str();
    let is_apart = rest.is_empty() || rest.starts_with(char::is_whitespace) || (close == ')' && inner.is_none());
    let lettering = Lettering { is_upper: letter.is_uppercase(), opens: inner.is_some(), close };
    is_apart.then_some((usize::from(letter.to_ascii_lowercase() as u8 - b'a'), lettering, rest))
}

/// Where words start, with whether a tab or several spaces stand before.
fn word_starts(line: &str) -> impl Iterator<Item = (usize, bool)> {
    let starts = line.char_indices().filter(|(at, c)| !c.is_whitespace() && line[..*at].ends_with(char::is_whitespace));
    starts.map(|(at, _)| (at, line[..at].ends_with('\t') || line[..at].ends_with("  ")))
}

fn item(whole: &str) -> Option<Item> {
    let (index, _, rest) = letter_at(whole)?;
    let rest = rest.trim();
    let unticked =
        TICKS.iter().find_map(|tick| rest.strip_suffix(tick)).filter(|bare| !bare.is_empty() && !bare.starts_with('*'));
    let text = unticked.unwrap_or(rest).trim_end();
    Some(Item {
        index,
        text: text.into(),
        is_ticked: unticked.is_some() || whole.starts_with(['*', '✓', '✔']),
        answer: None,
    })
}

/// The items on a line that starts with one. Those in columns may come in any order.
pub fn items_on(line: &str) -> Option<Vec<Item>> {
    let (mut last, lettering, _) = letter_at(line)?;
    let mut starts = vec![0];
    for (at, is_in_a_column) in word_starts(line) {
        let Some((index, own, _)) = letter_at(&line[at..]) else { continue };
        let before = &line[starts[starts.len() - 1]..at];
        let is_in_brackets = before.matches('(').count() + usize::from(!lettering.opens && lettering.close == ')')
            > before.matches(')').count();
        let has_text = letter_at(before).is_some_and(|(_, _, text)| !text.trim().is_empty());
        if own == lettering && has_text && !is_in_brackets && (index == last + 1 || (index > last && is_in_a_column)) {
            starts.push(at);
            last = index;
        }
    }
    let ends = starts.iter().skip(1).copied().chain([line.len()]);
    starts.iter().zip(ends).map(|(start, end)| item(&line[*start..end])).collect()
}

/// A question without the options that follow it on its line, and those.
pub fn split_items(line: &str) -> Option<(&str, Vec<Item>)> {
    word_starts(line).find_map(|(at, is_in_a_column)| {
        let (0, lettering, _) = letter_at(&line[at..])? else { return None };
        let before = line[..at].trim_end();
        // A full stop after a letter may only end a sentence.
        let is_plain = lettering.close != '.' || is_in_a_column || before.ends_with(['?', ':']);
        let is_in_brackets = before.matches('(').count() > before.matches(')').count();
        items_on(&line[at..])
            .filter(|items| items.len() > 1 && is_plain && !is_in_brackets)
            .map(|items| (before, items))
    })
}
