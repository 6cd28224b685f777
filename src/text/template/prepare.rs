//! Decides which braces belong to Tera and which to LaTeX, and rewrites Tera's with delimiters
//! that no text contains. `\frac{{a}}{{b}}`, `\frac{{{a}}}{b}` and `{#1}` then all mean what they
//! look like.

use std::ops::Range;

use super::tags::{self, Mention};
use crate::base::diagnostic::{Place, Result, error};
use crate::expr::is_name;
use crate::text::pieces::{CLOSE, ORIGIN, is_reserved};

/// The starts and ends of values, blocks and comments.
pub const DELIMITERS: [&str; 6] = ["\x01\x02", "\x01\x03", "\x01\x04", "\x01\x05", "\x01\x06", "\x01\x07"];

#[derive(Debug, Default)]
pub struct Prepared {
    pub text: String,
    /// Where each tag starts in `text`, and its bytes in the source.
    pub tags: Vec<(usize, Range<usize>)>,
    pub mentions: Vec<Mention>,
    /// The names that `for` and `set` introduce.
    pub bound: Vec<String>,
}

pub fn prepare(source: &str, place: &Place) -> Result<Prepared> {
    if let Some((at, c)) =
        source.char_indices().find(|(_, c)| is_reserved(*c) || (c.is_control() && !c.is_whitespace()))
    {
        return Err(error!("this text has the invisible character U+{:04X}", c as u32)
            .at(&place.within(at..at + 1))
            .hint("delete it"));
    }
    let mut prepared = Prepared::default();
    let mut at = 0;
    let mut raw = false;
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let block = rest
            .strip_prefix("{%")
            .filter(|inner| inner.trim_start_matches('-').trim_start().starts_with(|c: char| c.is_ascii_alphabetic()));
        let word =
            block.and_then(|inner| inner.split(|c: char| !c.is_ascii_alphabetic()).find(|word| !word.is_empty()));
        at = if word == Some(if raw { "endraw" } else { "raw" }) {
            raw = !raw;
            tag_end(source, at, "%}", place)?
        } else if block.is_some() && !raw {
            let end = tag_end(source, at, "%}", place)?;
            prepared.block(source, at..end, place)?
        } else if rest.starts_with("{{") && !rest.starts_with("{{{") && !raw {
            let end = tag_end(source, at, "}}", place)?;
            prepared.value(source, at..end, place)?
        } else if !raw && let Some(len) = comment(rest) {
            prepared.drop_line_if_alone(source, at..at + len)
        } else {
            let len = if first == '\\' || rest.starts_with("$$") {
                rest.chars().take(2).map(char::len_utf8).sum()
            } else {
                first.len_utf8()
            };
            if first == '$' || rest.starts_with("\\(") || rest.starts_with("\\[") {
                prepared.text.push_str(&format!("{ORIGIN}{at}{CLOSE}"));
            }
            prepared.text.push_str(&rest[..len]);
            at + len
        };
    }
    Ok(prepared)
}

/// The length of a comment that starts the text. `{#1}` is none.
fn comment(text: &str) -> Option<usize> {
    let inner = text.strip_prefix("{#").filter(|inner| inner.starts_with([' ', '\n', '-']))?;
    inner.find("#}").map(|end| end + 4)
}

/// The byte after the tag that starts at `start`.
fn tag_end(source: &str, start: usize, close: &str, place: &Place) -> Result<usize> {
    let mut quote = None;
    for (at, c) in source[start + 2..].char_indices() {
        match quote {
            None if source[start + 2 + at..].starts_with(close) => return Ok(start + at + 4),
            None if "\"'`".contains(c) => quote = Some(c),
            Some(open) if open == c => quote = None,
            _ => {}
        }
    }
    let open = &source[start..start + 2];
    let latex = if open == "{{" { "; for two of LaTeX's braces, write `{ {`" } else { "" };
    Err(error!("this `{open}` is never closed")
        .at(&place.within(start..start + 2))
        .hint(format!("end it with `{close}`{latex}")))
}

impl Prepared {
    fn value(&mut self, source: &str, tag: Range<usize>, place: &Place) -> Result<usize> {
        let mut inner = tag.start + 2..tag.end - 2;
        // `{{-a}}` is minus a; only `{{- a }}` trims the space before it.
        let trims = [source[inner.clone()].starts_with("- "), source[inner.clone()].ends_with(" -") && inner.len() > 3];
        inner = inner.start + usize::from(trims[0])..inner.end - usize::from(trims[1]);
        if source[inner.clone()].trim().is_empty() {
            return Err(error!("these braces are empty")
                .at(&place.within(tag))
                .hint("put a name inside, as in `{{ n }}`"));
        }
        let code = tags::inspect(source, inner, place, &mut self.mentions)?;
        let is_given = is_name(code.trim()) && self.bound.iter().all(|bound| bound != code.trim());
        let name = if is_given { format!("(name=\"{}\")", code.trim()) } else { String::new() };
        self.push_tag(&tag, 0, trims, &format!("({code}) | {}{name}", super::filters::PRINT));
        Ok(tag.end)
    }

    fn block(&mut self, source: &str, tag: Range<usize>, place: &Place) -> Result<usize> {
        let inner = tag.start + 2..tag.end - 2;
        let trims = [source[inner.clone()].starts_with('-'), source[inner.clone()].ends_with('-')];
        let code = tags::inspect(
            source,
            inner.start + usize::from(trims[0])..inner.end - usize::from(trims[1]),
            place,
            &mut self.mentions,
        )?;
        let code = tags::metered(code.trim(), &mut self.bound).map_err(|error| error.at(&place.within(tag.clone())))?;
        let next = self.drop_line_if_alone(source, tag.clone());
        self.push_tag(&tag, 2, trims, &code);
        Ok(next)
    }

    fn push_tag(&mut self, tag: &Range<usize>, kind: usize, trims: [bool; 2], code: &str) {
        let [before, after] = trims.map(|trims| if trims { "-" } else { "" });
        self.tags.push((self.text.len(), tag.clone()));
        self.text.extend([DELIMITERS[kind], before, " ", code, " ", after, DELIMITERS[kind + 1]]);
    }

    /// A tag on a line of its own leaves no empty line, which would end a paragraph or a table.
    /// Returns the byte to go on from.
    fn drop_line_if_alone(&mut self, source: &str, tag: Range<usize>) -> usize {
        let before = source[..tag.start].rsplit('\n').next().unwrap_or_default();
        let after = source[tag.end..].split_inclusive('\n').next().unwrap_or_default();
        if !before.trim().is_empty() || !after.trim().is_empty() {
            return tag.end;
        }
        self.text.truncate(self.text.len().saturating_sub(before.len()));
        tag.end + after.len()
    }
}
