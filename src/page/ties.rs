//! Tie-breaks in words, for a contest's cover and its standings.

use crate::language::Language;
use crate::packet::TieBreak;

pub(super) fn described(tie_break: &TieBreak, language: Language) -> String {
    match tie_break {
        TieBreak::Score => language.word("tie_score").into(),
        TieBreak::MostRight => language.word("tie_most_right").into(),
        TieBreak::FewestWrong => language.word("tie_fewest_wrong").into(),
        TieBreak::Countback => language.word("tie_countback").into(),
        TieBreak::Questions(range) if range.len() == 1 => language.say("tie_question", &[&range.end]),
        TieBreak::Questions(range) => language.say("tie_questions", &[&(range.start + 1), &range.end]),
    }
}

/// Some tie-breaks in their order, within the sentence that has a key. `None` if there are none.
pub(super) fn sentence(key: &str, described: impl Iterator<Item = String>, language: Language) -> Option<String> {
    let in_order = described.reduce(|earlier, next| language.say("then", &[&earlier, &next]))?;
    Some(language.say(key, &[&in_order]))
}
