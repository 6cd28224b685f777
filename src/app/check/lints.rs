//! Finds slips of wording that only some draws show, such as "1 tokens" and "+ -3".

use crate::language::Language;
use crate::problem::Instance;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Slip {
    /// Such as "1 tokens".
    Plural(String),
    Signs(String),
    /// A translation's question has a number that the original lacks, or lacks one.
    OtherNumbers(Language),
}

pub(super) fn of(instance: &Instance, language: Language) -> Vec<Slip> {
    instance.wording.documents().flat_map(|document| slips(&document.plain(), language)).collect()
}

/// Words that end in s and are right after "1": verbs, mostly.
const NOT_PLURALS: &str = "is was has does as plus minus less times gives means equals makes leaves takes wins loses goes holds gets becomes \
    comes remains divides lies works follows costs pays appears occurs shows starts ends fits across unless always this its thus";
/// The same in the other languages, where a plural is told by its s.
const OTHERS_NOT_PLURALS: &str = "más menos tras mientras después además los las les des dans sans sous vers fois pas puis \
    mais mas dos das aos nos nas mes país veces entonces es antes través unos unas sus dos tres seis";
/// Words after which "1" is a name and not a count.
const LABELS: &str =
    "player round step bucket pile part move case level number day row column question team box turn line page";

/// "n + 1 orders" and "n ≥ 1 stones" count more than one.
fn follows_an_operator(before: &str) -> bool {
    let last = before.split_whitespace().next_back().unwrap_or_default();
    last.starts_with('\\') || last.ends_with(['+', '-', '>', '≥'])
}

fn slips(text: &str, language: Language) -> Vec<Slip> {
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    let mut slips = Vec::new();
    for (at, _) in text.match_indices("1 ") {
        let before = &text[..at];
        let after = &text[at + 2..];
        let word = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let alone = before.is_empty() || (before.ends_with([' ', '\n', '(']) && !follows_an_operator(before));
        let plural = word.len() > 2
            && word.ends_with('s')
            && !word.ends_with("ss")
            && !word.ends_with("us")
            && !is_in(if language.is_english() { NOT_PLURALS } else { OTHERS_NOT_PLURALS }, word)
            && language != Language::De;
        if alone && plural && !before.split_whitespace().next_back().is_some_and(|label| is_in(LABELS, label)) {
            slips.push(Slip::Plural(format!("1 {word}")));
        }
    }
    slips.extend(
        ["+ -", "+-", "- -"].into_iter().filter(|signs| text.contains(signs)).map(|signs| Slip::Signs(signs.into())),
    );
    slips
}

#[cfg(test)]
mod tests {
    use super::{Language, Slip};

    fn slips(text: &str) -> Vec<String> {
        let words = |slip| if let Slip::Plural(words) | Slip::Signs(words) = slip { words } else { String::new() };
        super::slips(text, Language::En).into_iter().map(words).collect()
    }

    #[test]
    fn finds_slips_and_passes_good_english() {
        assert_eq!(slips("Take 1 tokens, so x + -3."), ["1 tokens", "+ -"]);
        assert_eq!(slips("1 apples"), ["1 apples"]);
        for good in [
            "21 tokens",
            "0.1 litres",
            "1 token",
            "Player 1 moves",
            "so 1 is odd",
            "1 class",
            "n + 1 orders",
            "n \\ge 1 stones",
            "x + (-3)",
        ] {
            assert_eq!(slips(good), [""; 0], "{good}");
        }
    }
}
