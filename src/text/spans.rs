//! Lifts the maths out of rendered text before Markdown sees it, so that a bar, a star or a line
//! that starts with `- ` inside maths is never taken for markup.

use super::pieces::{CLOSE, OPEN, ORIGIN, Piece, is_reserved, read_token, split_tokens, token};
use super::substitute::substitute;
use super::{blank, maths};
use crate::base::diagnostic::{At, Diagnostic, Place, Result, error, shortened};
use crate::base::document::Inline;

/// Markdown in which each token stands for finished inlines.
pub struct Lifted {
    pub markdown: String,
    pub inlines: Vec<Vec<Inline>>,
}

/// The template that the text came from, for errors.
pub struct TemplateSource<'a> {
    pub source: &'a str,
    pub place: &'a Place,
}

impl TemplateSource<'_> {
    /// The place of a snippet at or after a byte, or else of that byte.
    pub fn find(&self, snippet: &str, from: usize) -> Place {
        let found = match self.source.get(from..) {
            Some(rest) if !snippet.is_empty() => rest.find(snippet),
            _ => None,
        };
        self.place.within(found.map_or(from..from + 1, |at| from + at..from + at + snippet.len()))
    }
}

const DELIMITERS: [(&str, &str, bool); 4] =
    [("$$", "$$", true), ("$", "$", false), ("\\[", "\\]", true), ("\\(", "\\)", false)];

pub fn lift(text: &str, pieces: &[Piece], template: &TemplateSource) -> Result<Lifted> {
    let mut lifted = Lifted { markdown: String::new(), inlines: Vec::new() };
    let mut rest = text;
    let mut at = 0;
    while let Some(first) = rest.chars().next() {
        if let plain @ 1.. = rest.find(['$', '\\', '`', '*', ']', '_', OPEN, ORIGIN]).unwrap_or(rest.len()) {
            rest = lifted.copy(rest, plain);
        } else if let Some((offset, after)) = read_token(rest, ORIGIN) {
            at = offset;
            rest = after;
        } else if let Some((index, after)) = read_token(rest, OPEN) {
            lifted.push(pieces.get(index).map(Piece::in_words).unwrap_or_default());
            rest = after;
        } else if let Some((open, close, display)) = DELIMITERS.into_iter().find(|(open, ..)| rest.starts_with(open)) {
            let (latex, after) =
                span(&rest[open.len()..], close).ok_or_else(|| unclosed(open, close).at(&template.find(open, at)))?;
            if open == "$" && is_money(&lifted.markdown, &latex, after) {
                return Err(error!("these dollar signs look like money, but `$` starts maths")
                    .at(&template.find("$", at))
                    .hint("write a dollar sign as `\\$`"));
            }
            let latex = finished(&latex, pieces, template, at)?;
            lifted.push(match latex {
                _ if latex.is_empty() => Vec::new(),
                _ if display => vec![Inline::Display(latex)],
                _ => vec![Inline::Maths(latex)],
            });
            rest = after;
        } else if let Some(underscores) = lifted.blank_at(rest) {
            lifted.push(vec![Inline::Maths(blank::boxed(underscores))]);
            rest = &rest[underscores..];
        } else {
            rest = lifted.copy_markup(rest, first, pieces, template)?;
        }
    }
    Ok(lifted)
}

impl Lifted {
    fn push(&mut self, inlines: Vec<Inline>) {
        self.markdown.push_str(&token(self.inlines.len()));
        self.inlines.push(inlines);
    }

    /// The length of a run of underscores that is a blank, and neither a rule nor emphasis.
    fn blank_at(&self, rest: &str) -> Option<usize> {
        let after = rest.trim_start_matches('_');
        let before = self.markdown.rsplit('\n').next().unwrap_or_default();
        let is_rule = before.trim().is_empty() && after.lines().next().is_none_or(|line| line.trim().is_empty());
        let is_emphasis = before.ends_with(|last: char| last.is_alphanumeric() || last == '_')
            || after.starts_with(char::is_alphanumeric);
        let underscores = rest.len() - after.len();
        (underscores >= 3 && !is_rule && !is_emphasis).then_some(underscores)
    }

    /// Copies one character, escape or code span, and returns what follows it.
    fn copy_markup<'a>(
        &mut self,
        rest: &'a str,
        first: char,
        pieces: &[Piece],
        template: &TemplateSource,
    ) -> Result<&'a str> {
        let after = &rest[first.len_utf8()..];
        let wordy = |c: char| c.is_alphanumeric() || is_reserved(c) || "()".contains(c);
        let len = match first {
            '\\' if after.starts_with(|next: char| next.is_ascii_alphabetic()) => {
                let command = &rest[..1 + after.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(after.len())];
                let hint = "put maths between dollar signs; for words, write *italic* and **bold**, and `\\\\` for a backslash";
                return Err(error!("`{command}` stands outside maths").at(&template.find(command, 0)).hint(hint));
            }
            '\\' => 1 + after.chars().next().filter(char::is_ascii_punctuation).map_or(0, char::len_utf8),
            '`' => {
                let fence = &rest[..rest.len() - rest.trim_start_matches('`').len()];
                let Some((code, after)) = rest[fence.len()..].split_once(fence) else {
                    return Ok(self.copy(rest, fence.len()));
                };
                self.markdown.push_str(fence);
                for part in split_tokens(&without_origins(code)) {
                    match part {
                        Ok(index) => {
                            self.push(pieces.get(index).map(|piece| Inline::Text(piece.typed())).into_iter().collect())
                        }
                        Err(text) => self.markdown.push_str(text),
                    }
                }
                self.markdown.push_str(fence);
                return Ok(after);
            }
            // `f[x](y)` is no link, and `[x]: y` defines none.
            ']' if after.starts_with(['(', ':']) && !after.starts_with("(http") && !self.markdown.contains("![") => {
                self.markdown.push('\\');
                1
            }
            // `2*3*4` is a product, not emphasis.
            '*' if self.markdown.ends_with(wordy) && after.starts_with(|next: char| wordy(next) && next != ')') => {
                self.markdown.push('\\');
                1
            }
            _ => first.len_utf8(),
        };
        Ok(self.copy(rest, len))
    }

    fn copy<'a>(&mut self, rest: &'a str, len: usize) -> &'a str {
        self.markdown.push_str(&rest[..len]);
        &rest[len..]
    }
}

pub fn without_origins(text: &str) -> String {
    let mut parts = text.split(ORIGIN);
    parts.next().into_iter().chain(parts.map(|part| part.split_once(CLOSE).map_or(part, |(_, rest)| rest))).collect()
}

/// The LaTeX up to the closing delimiter, and the text after that. A `$` inside `\text{…}` does
/// not close it, unless the braces never balance. Inline maths ends with its paragraph.
fn span<'a>(text: &'a str, close: &str) -> Option<(String, &'a str)> {
    let end = if close == "$" { text.find("\n\n").unwrap_or(text.len()) } else { text.len() };
    let mut depth = 0i32;
    let mut escaped = false;
    let mut first = None;
    let mut balanced = None;
    for (at, c) in text[..end].char_indices() {
        if !escaped && text[at..].starts_with(close) {
            first.get_or_insert(at);
            if depth <= 0 || !text[..at].contains("\\text") {
                balanced = Some(at);
                break;
            }
        }
        depth += if escaped { 0 } else { i32::from(c == '{') - i32::from(c == '}') };
        escaped = c == '\\' && !escaped;
    }
    balanced.or(first).map(|at| (without_origins(&text[..at]), &text[at + close.len()..]))
}

fn unclosed(open: &str, close: &str) -> Diagnostic {
    let dollars = if open == "$" { ", or write a dollar sign as `\\$`" } else { "" };
    error!("this `{open}` starts maths that never ends").hint(format!("close it with `{close}`{dollars}"))
}

/// `$5-$10`, `$5 or $ 6` and `5$ and 6$`.
fn is_money(before: &str, latex: &str, after: &str) -> bool {
    let amount = |c: char| c.is_ascii_digit() || c == OPEN;
    let spaced = |c: char| c.is_whitespace() || ",.".contains(c);
    (latex.starts_with(amount)
        && (after.starts_with(amount) || (latex.ends_with(' ') && latex.split(' ').any(is_word))))
        || (before.ends_with(|last: char| last.is_ascii_digit() || last == CLOSE) && latex.starts_with(spaced))
}

fn is_word(text: &str) -> bool {
    text.len() > 1 && text.chars().all(char::is_alphabetic)
}

fn finished(latex: &str, pieces: &[Piece], template: &TemplateSource, at: usize) -> Result<String> {
    let latex = substitute(&maths::mended(&blank::with_boxes(latex)), pieces).at(&template.find("", at))?;
    let Err(flaw) = maths::check(&latex) else { return Ok(latex) };
    let snippet = latex.get(flaw.range).filter(|snippet| snippet.len() > 1).unwrap_or_default();
    Err(error!("this maths cannot be typeset: {}", flaw.message.trim_end_matches('.'))
        .at(&template.find(snippet, at))
        .note(format!("with the values in, it reads {}", shortened(&latex, 100)))
        .hint("check the spelling of commands, and that each `{`, `\\left` and `\\begin` has its partner"))
}
