//! What kinds of answer a typed key looks like. Where its looks leave a doubt, the words of the
//! question decide, and otherwise the doubt is kept for marking.

use super::brackets::{items, split, unbracketed};
use super::digits::digits;
use super::expected::{Ambiguity, Expected, Type};
use super::form::Form;
use super::{intervals, lexer, notations, spoken, subject, units, working};
use crate::algebra::print::GREEK;
use crate::expr::{Dial, Shape};
use crate::number::Measure;

pub type Guess = (Type, Option<Ambiguity>);

pub struct TypedKey<'a> {
    /// As the author typed it, perhaps in LaTeX.
    typed: &'a str,
    /// The same in plain typing.
    whole: &'a str,
    /// That without a name before it.
    value: &'a str,
    expected: &'a Expected,
}

/// The items of a list or a set.
pub fn pieces(text: &str) -> Vec<&str> {
    split(unbracketed(text).unwrap_or(text), &[", and ", ", or ", ",", ";", " or ", " and "])
}

/// `y = 2x` is an equation, but `x = 2`, `d = 5 m` and `f(x) = 2x` name their values.
pub fn is_equation(text: &str) -> bool {
    let Some((name, value)) = subject::parted(text) else {
        return text.contains(['=', '<', '>'])
            && text.split_once('=').is_none_or(|(names, _)| subject::tuple(names).is_none());
    };
    lexer::letters(name) == [name]
        && !lexer::letters(value).is_empty()
        && !has_words(value)
        && !is_quantity(value, true)
}

/// Whether some of its letters spell a word, and not a product such as `lwh`, `abc` or `sinx`.
pub fn has_words(text: &str) -> bool {
    let is_word = |run: &str| {
        let is_alphabet = run.as_bytes().windows(2).all(|pair| pair[0].wrapping_add(1) == pair[1]);
        let is_name = |name: &str| lexer::is_function(name) || GREEK.contains(&name);
        let bare = run.trim_end_matches(['x', 'y', 'z']);
        let has_name = is_name(bare)
            || [run, bare].iter().any(|run| run.get(1..).is_some_and(|rest| rest.len() > 2 && is_name(rest)));
        let is_factor = text.split_once(run).is_some_and(|(before, after)| {
            before.ends_with(|c: char| c.is_ascii_digit() || "+*/^".contains(c))
                || after.starts_with(['^', '+', '*', '/'])
        });
        let has_vowel = run.to_lowercase().contains(['a', 'e', 'i', 'o', 'u']);
        let is_product = is_alphabet || (is_factor && run.len() < 5);
        has_vowel && !is_product && !has_name && !lexer::letters(run).is_empty()
    };
    text.split(|c: char| !c.is_alphabetic()).any(|run| run.len() > 2 && run != "and" && is_word(run))
}

/// `2.5 m` is a length, but `2m` is a formula.
fn is_quantity(text: &str, spaces_count: bool) -> bool {
    let is_number = |amount: &str| lexer::letters(amount).is_empty();
    units::cuts(text).any(|(amount, unit)| {
        let is_apart = spaces_count && text[amount.len()..].starts_with(' ') && !amount.ends_with("pi");
        let is_spelled = unit.starts_with('°') || unit.chars().take_while(|c| c.is_alphabetic()).count() > 1;
        let follows_larger_unit =
            units::cuts(amount).any(|(number, rest)| is_number(number) && rest.ends_with(|c: char| c.is_ascii_digit()));
        Measure::read(unit).is_some() && (is_apart || is_spelled) && (is_number(amount) || follows_larger_unit)
    })
}

fn mentions(expected: &Expected, words: &[&str]) -> bool {
    expected
        .question
        .split(|c: char| !c.is_alphabetic())
        .any(|word| words.contains(&word.strip_suffix('s').unwrap_or(word)))
}

fn is_about_time(expected: &Expected) -> bool {
    matches!(expected.form, Some(Form::TwelveHour | Form::TwentyFourHour))
        || mentions(expected, &["time", "clock", "minute", "hour", "when"])
}

fn is_about_ratios(expected: &Expected) -> bool {
    matches!(expected.form, Some(Form::LowestTerms | Form::Simplified))
        || mentions(expected, &["ratio", "odd", "scale"])
}

/// A key from a template such as `{{ a }}:{{ b }}`, and its kind. That must not change from draw to
/// draw, so it is a time only where the template or the question says so, and then its 5 minutes are `05`.
pub fn with_drawn_colon(
    text: String,
    template: &str,
    kind: Option<Type>,
    expected: &Expected,
) -> (String, Option<Type>) {
    if !template.replace(' ', "").contains(":{{") || !matches!(kind, None | Some(Type::Time)) {
        return (text, kind);
    }
    let padded =
        |(index, piece): (usize, &str)| format!("{}{piece}", if index > 0 && digits(piece) == 1 { "0" } else { "" });
    let padded = Vec::from_iter(text.split(':').enumerate().map(padded)).join(":");
    let says_which_half = text.contains(char::is_alphabetic) && notations::time(&padded).is_some();
    if kind.is_some() || says_which_half || (is_about_time(expected) && !is_about_ratios(expected)) {
        return (padded, Some(Type::Time));
    }
    let is_one_value = split(&text, &[",", "="]).len() == 1;
    (text, is_one_value.then_some(Type::Ratio))
}

impl<'a> TypedKey<'a> {
    pub fn new(typed: &'a str, whole: &'a str, expected: &'a Expected) -> Self {
        let named = whole.split_once('=').filter(|(_, value)| !value.contains('='));
        let of_tuple = named.filter(|(names, _)| subject::tuple(names).is_some()).map(|(_, values)| values.trim());
        let value = of_tuple.or(named.and(subject::parted(whole)).map(|(_, value)| value)).unwrap_or(whole);
        Self { typed, whole, value, expected }
    }

    /// An option's letter, or words that LaTeX sets as text.
    pub fn is_label(&self) -> bool {
        let letter = unbracketed(self.whole).unwrap_or(self.whole);
        let is_letter = letter.len() == 1
            && letter.starts_with(|c: char| c.is_ascii_uppercase())
            && self.expected.variables.is_empty();
        (is_letter && !self.typed.contains("\\mathbb"))
            || (self.typed.starts_with("\\text") && !self.whole.contains(|c: char| c.is_ascii_digit()))
    }

    /// The most particular come first.
    pub fn guesses(&self) -> Vec<Guess> {
        if let Some(time) = self.time() {
            return vec![time];
        }
        let has_words = has_words(self.value);
        let is_number = lexer::letters(self.value).is_empty() || has_words || units::sign(self.value).is_some();
        let plain = |kind: Type, fits: bool| fits.then_some((kind, None));
        let guesses = [
            self.notation().map(|kind| (kind, None)),
            plain(Type::Remainder, self.has_remainder()),
            plain(Type::Quantity, self.is_quantity()),
            plain(Type::Interval, self.is_interval()),
            self.group(),
            plain(Type::Equation, is_equation(self.whole)),
            plain(Type::Number, is_number && !is_equation(self.whole)),
            plain(Type::Formula, !has_words),
        ];
        guesses.into_iter().flatten().collect()
    }

    /// The sign or the noun that goes with a number.
    pub fn unit(&self) -> Option<String> {
        if self.value.ends_with('%') {
            return Some("%".into());
        } else if spoken::in_digits(self.value, '.').is_some() || self.value.ends_with("percent") {
            return None;
        }
        let is_noun = |(amount, noun): &(&str, &str)| {
            let is_apart = self.value[amount.len()..].starts_with(' ');
            is_apart
                && has_words(noun)
                && noun.chars().all(|c| c.is_alphabetic() || " ^2".contains(c))
                && lexer::letters(amount).is_empty()
        };
        let noun = || units::cuts(self.value).find(is_noun).map(|(_, noun)| noun.replace(" ^", "^"));
        units::sign(self.value).map(String::from).or_else(noun)
    }

    fn mentions(&self, words: &[&str]) -> bool {
        mentions(self.expected, words)
    }

    fn has_declared_letter(&self) -> bool {
        lexer::letters(self.value).iter().any(|letter| self.expected.has_variable(letter))
    }

    /// `5:30` may be a ratio too.
    fn time(&self) -> Option<Guess> {
        let is_plain = notations::time(self.value)?.shape() == Some(&Shape::Time(Dial::Plain));
        let may_be_ratio = is_plain && self.value.contains(':') && !self.value.contains(":0");
        if may_be_ratio && is_about_ratios(self.expected) {
            return None;
        }
        Some((Type::Time, (may_be_ratio && !is_about_time(self.expected)).then_some(Ambiguity::Ratio)))
    }

    fn notation(&self) -> Option<Type> {
        let text = self.value;
        let is_set_as_array = ["matrix}", "{array}", "\\langle", "⟨"].iter().any(|sign| self.typed.contains(sign));
        let has_base = (text.contains('_')
            && text.starts_with(|first: char| first.is_ascii_digit() || "-(ABCDEF".contains(first)))
            || text.contains(" base ");
        if text.contains("...") {
            Some(Type::Pattern)
        } else if text.contains("[[") || text.contains("]; [") {
            Some(Type::Matrix)
        } else if (is_set_as_array && text.ends_with([')', ']'])) || (text.starts_with('<') && text.ends_with('>')) {
            Some(Type::Vector)
        } else if split(text, &[":"]).len() > 1 {
            Some(Type::Ratio)
        } else {
            (has_base && notations::numeral(text, None).is_some()).then_some(Type::Numeral)
        }
    }

    fn has_remainder(&self) -> bool {
        let is_whole = |part: &str| part.trim().parse::<u64>().is_ok();
        let joins_wholes =
            self.value.split_once(['r', 'R']).is_some_and(|(quotient, rest)| is_whole(quotient) && is_whole(rest));
        let is_declared = ["r", "R"].iter().any(|letter| self.expected.has_variable(letter));
        !is_declared && (joins_wholes || self.value.contains(" R ") || self.value.contains(" rem"))
    }

    /// In LaTeX, a space means nothing, and a unit is set as text.
    fn is_quantity(&self) -> bool {
        let spaces_count = !self.typed.contains('\\')
            || ["\\text", "\\mathrm", "\\mbox", "\\,"].iter().any(|own| self.typed.contains(own));
        is_quantity(self.value, spaces_count) && !self.has_declared_letter()
    }

    fn is_pair(&self) -> bool {
        let inner = self.value.strip_prefix(['(', '[', ']']).and_then(|rest| rest.strip_suffix([')', ']', '[']));
        inner.is_some_and(|inner| items(inner, self.expected.decimal).len() == 2)
    }

    fn is_round(&self) -> bool {
        self.value.starts_with('(') && self.value.ends_with(')')
    }

    fn is_interval(&self) -> bool {
        let text = self.value;
        let is_line = ["R", "all real numbers", "all reals"].iter().any(|line| text.eq_ignore_ascii_case(line))
            || text.starts_with("R {");
        let compares = self.whole.contains(['<', '>'])
            || self.whole.contains("!=")
            || (self.whole.contains(" in ") && !self.whole.contains(" in {"));
        let is_asked_for = self.mentions(&["interval", "inequality", "domain", "range", "increasing", "decreasing"]);
        (is_line && text != "r")
            || (compares && intervals::letters(self.whole).len() == 1)
            || [" U ", ")U", "]U"].iter().any(|union| text.contains(union))
            || (self.is_pair() && (!self.is_round() || text.contains("inf") || is_asked_for))
    }

    fn group(&self) -> Option<Guess> {
        let whole = self.whole;
        let names = indexmap::IndexSet::<&str>::from_iter(
            pieces(whole).into_iter().filter_map(|piece| Some(subject::parted(piece)?.0)),
        );
        let is_bare_list =
            split(whole, &[",", ";", " and "]).len() > 1 && working::read(self.value, self.expected).is_err();
        // LaTeX's braces round `{\frac12}` only group.
        let has_members = |inner: &str| {
            !inner.contains(['/', '^', '('])
                || split(inner, &[",", ";"]).len() > 1
                || !self.typed.starts_with('{')
                || !self.typed.contains('\\')
        };
        let is_braced = (self.value.starts_with('{') && unbracketed(self.value).is_some_and(has_members))
            || whole.contains(" in {");
        let has_choice = whole.contains(['±', '∓']) || self.value.starts_with("+-") || whole.contains(" or ");
        let is_ordered = self.mentions(&["order", "sequence", "term", "first", "respectively"]);
        let is_unordered = whole.contains(" and ")
            || (!is_ordered && self.mentions(&["solve", "solution", "root", "zero", "zeroe", "factor", "all"]));
        if is_braced || has_choice || (is_bare_list && (names.len() == 1 || (names.is_empty() && is_unordered))) {
            return Some((Type::Set, None));
        } else if is_bare_list {
            return Some((Type::List, (names.is_empty() && !is_ordered).then_some(Ambiguity::Set)));
        }
        unbracketed(self.value).filter(|inner| split(inner, &[",", ";"]).len() > 1)?;
        let is_point = self.value != whole || self.mentions(&["point", "coordinate", "vertex", "pair", "midpoint"]);
        let may_be_interval =
            self.is_pair() && self.is_round() && !is_point && intervals::read(whole, self.expected).is_ok();
        Some((Type::List, may_be_interval.then_some(Ambiguity::Interval)))
    }
}
