//! Reads the answer key at the end of a list.

use super::labels::{items_on, number_at};
use super::typed::Typed;
use crate::base::diagnostic::{folded, shortened};

const HEADINGS: &str = "answers|answer key|answers key|key|solutions|mark scheme|respuestas|soluciones|reponses|corrige|\
    losungen|antworten|respostas|gabarito";

/// What follows the heading of a key on its line, if the line is one.
pub fn after_heading(line: &str) -> Option<&str> {
    let (heading, rest) = line.split_once(':').unwrap_or((line, ""));
    let heading = folded(heading.trim_matches(['#', '*', '-', '=', '_', ' ']));
    let is_heading =
        HEADINGS.split('|').any(|known| known == heading) || (heading.ends_with(" answer key") && rest.is_empty());
    let rest = rest.trim();
    (is_heading
        && (rest.is_empty() || entry_at(rest).is_some_and(|(number, answer)| number == 1 && !answer.is_empty())))
    .then_some(rest)
}

/// As [`number_at`], and also `1-B`, `1 B` and `2a) 5`.
fn entry_at(text: &str) -> Option<(u32, &str)> {
    number_at(text).or_else(|| {
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let after = rest.trim_start_matches([' ', '-', '–']);
        let is_letter = after.starts_with(|first: char| ('A'..='H').contains(&first))
            && !after[1..].starts_with(char::is_alphanumeric);
        (is_letter || items_on(rest).is_some()).then_some((digits.parse().ok()?, after))
    })
}

/// The entries on a line that starts with one. Those in columns may come in any order.
fn entries_on(line: &str) -> Vec<(u32, &str)> {
    let mut entries = Vec::new();
    let mut next = entry_at(line);
    while let Some((number, rest)) = next {
        let starts = rest
            .char_indices()
            .filter(|(at, c)| (c.is_ascii_digit() || *c == '(') && rest[..*at].ends_with([' ', '\t', ';']));
        let following = starts.map(|(at, _)| at).find_map(|at| {
            let is_in_a_column = rest[..at].ends_with('\t') || rest[..at].ends_with("  ");
            let is_next =
                |(other, answer): &(u32, &str)| !answer.is_empty() && (*other == number + 1 || is_in_a_column);
            Some((at, entry_at(&rest[at..]).filter(is_next)?))
        });
        entries.push((number, rest[..following.map_or(rest.len(), |(at, _)| at)].trim().trim_end_matches([',', ';'])));
        next = following.map(|(_, entry)| entry);
    }
    entries
}

/// Gives each question its answer. Where the numbers start again, so do the key's. Returns notes on what
/// was of no use.
pub fn apply<'a>(lines: impl Iterator<Item = (usize, &'a str)>, questions: &mut [Typed]) -> Vec<String> {
    let mut notes = Vec::new();
    let mut is_keyed = vec![false; questions.len()];
    let mut last: Option<usize> = None;
    for (line, text) in lines.filter(|(_, text)| !text.is_empty()) {
        let mut entries = entries_on(text);
        if let Some(number) = last.and_then(|last| questions[last].number)
            && items_on(text).is_some()
        {
            entries.push((number, text));
        }
        if entries.is_empty() {
            notes.push(format!(
                "line {line} is in the answer key and has no number, so it is left out: “{}”",
                shortened(text, 60)
            ));
        }
        for (number, answer) in entries {
            let is_a_later_part = items_on(answer).is_some_and(|items| items[0].index > 0);
            let same = last.filter(|last| is_a_later_part && questions[*last].number == Some(number));
            if let Some(so_far) = same.and_then(|same| questions[same].answers.last_mut()) {
                *so_far += &format!("\t{answer}");
                continue;
            }
            last = (0..questions.len()).find(|index| !is_keyed[*index] && questions[*index].number == Some(number));
            let Some(index) = last else {
                notes.push(format!(
                    "line {line} has an answer to question {number}, and there is no such question left"
                ));
                continue;
            };
            is_keyed[index] = true;
            if !answer.is_empty() {
                questions[index].answers.push(answer.to_owned());
            }
        }
    }
    notes
}
