//! Puts a pattern into words, such as "5, and all n ≥ 7".

use crate::algebra::print::Notation;
use crate::expr::value::Pattern;

/// The phrase as alternating pieces: words (`false`) and maths (`true`).
pub fn pattern_phrases(pattern: &Pattern, notation: Notation) -> Vec<(bool, String)> {
    let (exceptions, period, firsts) = pattern.rule();
    let numbers = |numbers: &[i64]| numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    let tex = notation == Notation::Latex;
    let words = |text: &str| (false, text.to_owned());
    let mut pieces = Vec::new();
    if !exceptions.is_empty() {
        pieces.push((true, numbers(exceptions)));
    }
    let Some(first) = firsts.first() else {
        pieces.push(words(if exceptions.is_empty() { "none" } else { " only" }));
        return pieces;
    };
    let and = if exceptions.is_empty() { "" } else { " and " };
    let bound = (true, format!("n {} {first}", if tex { "\\ge" } else { ">=" }));
    let mut residues: Vec<i64> = firsts.iter().map(|first| first.rem_euclid(period)).collect();
    residues.sort_unstable();
    match (period, &residues[..]) {
        (1, _) => pieces.extend([words(&format!("{and}all ")), bound]),
        (2, [parity]) => {
            pieces.extend([words(&format!("{and}all {} ", if *parity == 0 { "even" } else { "odd" })), bound])
        }
        _ => {
            let residues = numbers(&residues);
            let congruence = if tex {
                format!("n \\equiv {residues} \\pmod{{{period}}}")
            } else {
                format!("n = {residues} (mod {period})")
            };
            pieces.extend([words(&format!("{and}all ")), bound, words(" with "), (true, congruence)]);
        }
    }
    pieces
}
