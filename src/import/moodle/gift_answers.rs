//! Reads what stands between the braces of a question in GIFT.

use super::offers::{self, ANYTHING};
use crate::base::diagnostic::{Result, error, shortened};
use crate::import::numerals;
use crate::import::quiz::{Asking, Offer, Part, Question, share_points};
use crate::import::text::{Dollars, Style, Texts, maths_at};
use crate::number::Rational;

/// The style that a text names at its start, or else the usual one; and the rest of the text.
pub fn declared_style(text: &str, usual: Style) -> (Style, &str) {
    let styles = [
        ("[html]", Style::Html),
        ("[markdown]", Style::Markdown),
        ("[plain]", Style::Plain(Dollars::Mostly)),
        ("[moodle]", Style::Loose),
    ];
    let text = text.trim();
    styles.into_iter().find_map(|(name, style)| Some((style, text.strip_prefix(name)?))).unwrap_or((usual, text))
}

/// The length of the maths that a text starts with. Moodle writes `\(` as `\\(`.
fn maths_length(text: &str) -> Option<usize> {
    let doubled = usize::from(text.starts_with("\\\\"));
    maths_at(&text[doubled..], Dollars::Mostly).map(|maths| doubled + maths.length)
}

/// Where some signs stand, unless they are escaped or in maths.
pub fn signs<'a>(text: &'a str, wanted: &'a str) -> impl Iterator<Item = (usize, char)> + 'a {
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let at = next;
            let mut chars = text[at..].chars();
            let c = chars.next()?;
            let escaped = if c == '\\' { chars.next().map_or(0, char::len_utf8) } else { 0 };
            next += maths_length(&text[at..]).unwrap_or(c.len_utf8() + escaped);
            if wanted.contains(c) {
                return Some((at, c));
            }
        }
    })
}

pub fn unescaped(text: &str) -> String {
    const COMMANDS: [&str; 8] = ["ne", "neq", "neg", "not", "notin", "nu", "nabla", "nmid"];
    let mut out = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('\\') {
        out += before;
        let word = after.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let is_in_maths = out.matches("\\(").count() > out.matches("\\)").count() || out.matches("$$").count() % 2 == 1;
        rest = match after.chars().next() {
            Some(c @ (':' | '#' | '=' | '{' | '}' | '~' | '\\')) => {
                out.push(c);
                &after[1..]
            }
            Some('n') if !(is_in_maths && COMMANDS.contains(&word)) => {
                out.push('\n');
                &after[1..]
            }
            _ => {
                out.push('\\');
                after
            }
        };
    }
    out + rest
}

fn split_once<'a>(text: &'a str, sign: &str) -> (&'a str, &'a str) {
    signs(text, sign).next().map_or((text, ""), |(at, _)| (&text[..at], &text[at + 1..]))
}

/// Where each answer starts. Moodle takes any `=` for the start of a right one, even in `~x = 3`.
fn starts(block: &str) -> Result<Vec<usize>> {
    let all = Vec::from_iter(signs(block, "=~"));
    let starts_line =
        |at: usize| block[..at].trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|last| last == '\n');
    let is_plain = |&&(at, sign): &&(usize, char)| {
        let is_apart = block[..at].ends_with(char::is_whitespace) && !block[at + 1..].starts_with(char::is_whitespace);
        sign == '~' || starts_line(at) || is_apart
    };
    let has_a_line_each = all.iter().filter(|(at, _)| starts_line(*at)).count() > 1
        && all.iter().all(|(at, sign)| *sign == '=' || starts_line(*at));
    let is_the_only_right = block.contains('~') && all.iter().filter(|(_, sign)| *sign == '=').count() == 1;
    if has_a_line_each {
        Ok(all.iter().map(|(at, _)| *at).filter(|at| starts_line(*at)).collect())
    } else if is_the_only_right || all.iter().all(|sign| is_plain(&sign)) {
        Ok(all.iter().map(|(at, _)| *at).collect())
    } else {
        Err(error!("in `{}`, an `=` may start a right answer or be a part of one", shortened(block, 60))
            .hint("write one that is a part as `\\=`, and start each answer on a line of its own"))
    }
}

/// One answer, as it was typed.
struct Typed<'a> {
    credit: Rational,
    text: &'a str,
    feedback: &'a str,
}

fn answers(block: &str) -> Result<Vec<Typed<'_>>> {
    let mut starts = starts(block)?;
    if starts.first() != Some(&0) {
        starts.insert(0, 0);
    }
    let ends = starts.iter().skip(1).copied().chain([block.len()]);
    let answer = |(start, end): (&usize, usize)| {
        let whole = &block[*start..end];
        let is_right = whole.starts_with('=') || (!whole.starts_with('~') && !block.contains('~'));
        let rest = whole.strip_prefix(['=', '~']).unwrap_or(whole).trim();
        let weighted = rest.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(percent, rest)| Some((numerals::share(percent).ok()?, rest)));
        let (credit, rest) = weighted.unwrap_or((Rational::Small(is_right.into()), rest));
        let (text, feedback) = split_once(rest, "#");
        Typed { credit, text: text.trim(), feedback }
    };
    Ok(starts.iter().zip(ends).map(answer).collect())
}

struct Reader<'a, 'f> {
    style: Style,
    texts: &'a mut Texts<'f>,
}

/// Its parts have yet to be given their question.
pub fn read(block: &str, style: Style, texts: &mut Texts) -> Result<Question> {
    let mut reader = Reader { style, texts };
    let (block, general) = block.rsplit_once("####").unwrap_or((block, ""));
    Ok(Question { parts: reader.parts(block.trim())?, solution: reader.aside(general), ..Question::default() })
}

impl Reader<'_, '_> {
    fn aside(&mut self, text: &str) -> String {
        let (style, text) = declared_style(text, self.style);
        self.texts.aside(&unescaped(text), style)
    }

    fn option(&mut self, text: &str) -> Result<String> {
        let (style, text) = declared_style(text, self.style);
        self.texts.option(&unescaped(text).replace('\n', " "), style)
    }

    fn offers(
        &mut self,
        block: &str,
        value: impl Fn(&mut Self, &str) -> Result<(String, Option<String>)>,
    ) -> Result<Vec<Offer>> {
        let offer = |Typed { credit, text, feedback }| {
            let (value, tolerance) = value(self, text)?;
            Ok(Offer { value, tolerance, credit, feedback: self.aside(feedback) })
        };
        answers(block)?.into_iter().map(offer).collect()
    }

    fn parts(&mut self, block: &str) -> Result<Vec<Part>> {
        let ask = String::new();
        let (word, feedback) = split_once(block, "#");
        let part = if block.is_empty() {
            Part::new(ask, Asking::Essay { rubric: String::new() }, Vec::new())
        } else if let Some(numbers) = block.strip_prefix('#') {
            let offers = self.offers(numbers.trim(), |_, text| number(text))?;
            offers::numerical(ask, offers, &mut self.texts.notes)
        } else if signs(block, "~").next().is_some() {
            let offers = self.offers(block, |reader, text| Ok((reader.option(text)?, None)))?;
            let is_one = offers.iter().any(Offer::is_right);
            Part::new(ask, if is_one { Asking::Choice { shuffle: false } } else { Asking::Several }, offers)
        } else if ["T", "TRUE", "F", "FALSE"].contains(&word.trim().to_uppercase().as_str()) {
            let mut part = Part::true_or_false(ask, word.trim().starts_with(['T', 't']));
            let (if_wrong, if_right) = split_once(feedback, "#");
            for offer in &mut part.offers {
                offer.feedback = self.aside(if offer.is_right() { if_right } else { if_wrong });
            }
            part
        } else if block.matches("->").count() > 1 {
            return self.matching(block);
        } else {
            let offers =
                self.offers(block, |reader, text| Ok((unescaped(declared_style(text, reader.style).1), None)))?;
            if !block.starts_with('=') {
                self.texts
                    .notes
                    .push(format!("`{}` has no `=` before it, and is taken as its answer", shortened(block, 40)));
            }
            offers::short_answer(ask, offers, false, &mut self.texts.notes)?
        };
        Ok(vec![part])
    }

    fn matching(&mut self, block: &str) -> Result<Vec<Part>> {
        let pair = |answer: Typed| {
            let (thing, its_match) = answer.text.split_once("->").ok_or_else(|| {
                error!("`{}` is matched with nothing", shortened(answer.text, 40))
                    .hint("write it like `=thing -> its match`")
            })?;
            Ok((self.option(thing)?, self.option(its_match)?))
        };
        let mut parts = Part::matching(&answers(block)?.into_iter().map(pair).collect::<Result<Vec<_>>>()?);
        share_points(&mut parts, &Rational::ONE);
        Ok(parts)
    }
}

/// `3.14`, `3.14:0.01` or `3..4`; or nothing, for any other number.
fn number(text: &str) -> Result<(String, Option<String>)> {
    if text.is_empty() || text == ANYTHING {
        return Ok((ANYTHING.into(), None));
    } else if let Some((low, high)) = text.split_once("..") {
        return Ok(numerals::centred(&numerals::read(low)?, &numerals::read(high)?));
    }
    let (value, margin) = text.split_once(':').unwrap_or((text, "0"));
    Ok((numerals::written(&numerals::read(value)?), numerals::margin(&numerals::read(margin)?)))
}
