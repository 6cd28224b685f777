//! Writes one paragraph as a problem's text: it finds the maths, and keeps all else from being taken for
//! Markdown or a template's tag.

use unicode_normalization::UnicodeNormalization;

use super::marks::*;
use crate::expr::print::escape_latex;

/// What a pair of single dollar signs may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Dollars {
    /// Maths, unless they look like money.
    Maths,
    /// Maths only round what is plainly LaTeX, since the platforms print them as they are.
    Mostly,
}

/// What opens some maths, what closes it, and whether it is displayed. The last two spell out [`MATHS`].
const DELIMITERS: [(&str, &str, bool); 7] = [
    ("\\(", "\\)", false),
    ("\\[", "\\]", true),
    ("$$", "$$", true),
    ("[tex]", "[/tex]", false),
    ("[latex]", "[/latex]", false),
    ("\u{fde7}\\displaystyle ", "\u{fde7}", true),
    ("\u{fde7}", "\u{fde7}", false),
];
/// How far the end of some maths is sought.
const LONGEST_MATHS: usize = 10_000;

pub struct Maths<'a> {
    latex: &'a str,
    is_displayed: bool,
    /// With its delimiters.
    pub length: usize,
}

/// The maths that a text starts with.
pub fn maths_at(text: &str, dollars: Dollars) -> Option<Maths<'_>> {
    let text = &text[..text.floor_char_boundary(LONGEST_MATHS)];
    let delimited = DELIMITERS.iter().find_map(|(open, close, is_displayed)| {
        let (latex, _) = text.strip_prefix(open)?.split_once(close)?;
        Some(Maths { latex, is_displayed: *is_displayed, length: open.len() + latex.len() + close.len() })
    });
    delimited.or_else(|| {
        let (latex, after) = text.strip_prefix('$')?.split_once('$')?;
        let is_tight = !latex.is_empty() && latex.trim() == latex && !latex.ends_with(['\\', '(', BREAK]);
        let is_money = after.starts_with(|next: char| next.is_ascii_digit() || next == VALUE)
            || latex.starts_with([',', '.', ';', ')', '?'])
            || latex.contains([MATHS, BREAK]);
        let is_latex = dollars == Dollars::Maths || latex.contains(['\\', '^']);
        (is_tight && !is_money && is_latex).then_some(Maths { latex, is_displayed: false, length: latex.len() + 2 })
    })
}

/// A value's code, and what follows it.
fn value_at(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix(VALUE)?.split_once(VALUE)
}

/// As it is meant, or nothing for a character that does not print.
fn visible(c: char) -> Option<char> {
    match c {
        '\u{2060}'..='\u{2064}' | '\u{200b}' | '\u{feff}' | '\u{ad}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_control() || is_mark(c) => None,
        // Word's equations are copied in italic letters of their own, which few fonts have.
        '\u{1d400}'..='\u{1d7ff}' | 'ℎ' => c.nfkc().next(),
        _ => Some(c),
    }
}

fn guarded_latex(latex: &str) -> String {
    let latex = latex.replace("\\require{color}", "");
    let mut out = String::new();
    let mut rest = latex.as_str();
    while let Some(c) = rest.chars().next() {
        let opens_a_tag = out.ends_with('{') && !out.ends_with("\\{") && (c == VALUE || "{%#".contains(c));
        if opens_a_tag {
            out.push(' ');
        }
        if let Some((code, after)) = value_at(rest) {
            out += &format!("{{{{ {code} }}}}");
            rest = after;
            continue;
        }
        out.extend(match c {
            GAP => Some(GAP_IN_MATHS),
            BREAK => Some(' '),
            _ => visible(c),
        });
        rest = &rest[c.len_utf8()..];
    }
    out.trim().into()
}

pub struct Paragraph {
    pub dollars: Dollars,
    /// Its stars, underscores and lists are Markdown already.
    pub is_markdown: bool,
    pub is_in_a_table: bool,
}

impl Paragraph {
    pub fn written(&self, marked: &str) -> String {
        let mut out = String::new();
        let mut rest = marked.trim_matches(|c: char| c.is_whitespace() || c == BREAK);
        while let Some(c) = rest.chars().next() {
            let after = &rest[c.len_utf8()..];
            rest = if let Some(maths) = maths_at(rest, self.dollars) {
                let after = &rest[maths.length..];
                add_maths(&mut out, &guarded_latex(maths.latex), maths.is_displayed, after);
                after
            } else if let Some((code, after)) = value_at(rest) {
                out += &format!("{{{{ {code} }}}}");
                after
            } else if let Some((inner, after)) = styled(c, after) {
                self.add_styled(&mut out, c, inner, after);
                after
            } else if rest.starts_with("___") {
                add_blank(&mut out, rest)
            } else {
                self.add_character(&mut out, c, after)
            };
        }
        out.trim_end().into()
    }

    fn add_styled(&self, out: &mut String, style: char, inner: &str, after: &str) {
        let words = self.written(inner);
        let is_spaced = |c: char| c.is_whitespace() || c == BREAK;
        if inner.starts_with(is_spaced) && !out.is_empty() && !out.ends_with([' ', '\n']) {
            out.push(' ');
        }
        let opens = out.is_empty() || out.ends_with([' ', '\n']);
        let closes =
            inner.ends_with(is_spaced) || after.chars().next().is_none_or(|c| is_spaced(c) || ".,;:?!".contains(c));
        let is_plain = !inner.contains(|c: char| is_mark(c) || "$\\".contains(c));
        let command = match style {
            UNDERLINED => "\\underline{\\text",
            STRUCK => "\\cancel{\\text",
            STRONG => "{\\textbf",
            _ => "{\\textit",
        };
        let is_ruled = matches!(style, UNDERLINED | STRUCK);
        if words.is_empty() {
            // A ruled space is a blank to write in.
            if style == UNDERLINED && inner.chars().count() > 2 {
                add_blank(out, "___");
            }
        } else if is_plain && inner.len() < 30 && (is_ruled || !opens || !closes) {
            // Markdown has no stress inside a word, where a question may pick out one digit.
            let text = escape_latex(&String::from_iter(inner.trim().chars().filter_map(visible)));
            add_maths(out, &guarded_latex(&format!("{command}{{{text}}}}}")), false, after);
        } else if opens && closes {
            let stars = if style == STRONG { "**" } else { "*" };
            out.extend([stars, &words, stars]);
        } else {
            out.push_str(&words);
        }
        if inner.ends_with(is_spaced) && !out.ends_with(' ') && !out.is_empty() {
            out.push(' ');
        }
    }

    /// Returns what is left to write.
    fn add_character<'a>(&self, out: &mut String, c: char, after: &'a str) -> &'a str {
        // Only the end of a long line matters, and to seek its start at each character would be slow.
        let end = &out[out.floor_char_boundary(out.len().saturating_sub(20))..];
        let line = end.rsplit('\n').next().unwrap_or_default();
        let starts_line = line.is_empty();
        let next = after.chars().next().unwrap_or(' ');
        let is_markup = match c {
            '\\' | '$' => true,
            '{' | '%' | '#' if line.ends_with('{') => true,
            '|' if self.is_in_a_table => true,
            '<' => next.is_alphabetic() || "/!?".contains(next),
            '&' => next.is_alphabetic() || next == '#',
            _ if self.is_markdown => false,
            '*' => starts_line || !next.is_whitespace() || !line.ends_with(' '),
            '_' | '`' => true,
            ']' => next == '(',
            // `[a]: b` would define a link, and `<3@b>` would be one.
            ':' if line.ends_with(']') => true,
            '@' => next.is_ascii_alphanumeric(),
            _ => opens_a_block(line, c, next),
        };
        match c {
            BREAK if starts_line => {}
            BREAK => {
                out.truncate(out.trim_end().len());
                out.push_str(if self.is_in_a_table {
                    " "
                } else if self.is_markdown {
                    "\n"
                } else {
                    "\\\n"
                });
            }
            GAP | PICTURE => out.push(c),
            _ if c.is_whitespace() && (starts_line || line.ends_with(' ')) => {}
            _ if is_markup => out.extend(['\\', c]),
            _ => out.extend(visible(c)),
        }
        after
    }
}

/// Text that followed a label such as `(a)`, made fit to start a line, where `> 5` would be a quotation.
pub fn starting_a_line(written: &str) -> String {
    let signs = written.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &written[..written.len() - signs.len()];
    let mut characters = signs.chars();
    let sign = characters.next().unwrap_or(' ');
    let next = characters.next().unwrap_or(' ');
    if opens_a_block(digits, sign, next) { format!("{digits}\\{signs}") } else { written.into() }
}

/// Whether Markdown takes a sign for the start of a heading, a list or the like, after so much of a line.
fn opens_a_block(line: &str, sign: char, next: char) -> bool {
    match sign {
        '#' | '>' | '=' | '~' | '|' => line.is_empty(),
        '-' | '+' | ':' | '*' => line.is_empty() && (next.is_whitespace() || next == '-'),
        '.' | ')' => !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit()) && next.is_whitespace(),
        _ => false,
    }
}

/// What a mark of style holds, and what follows its end.
fn styled(mark: char, after: &str) -> Option<(&str, &str)> {
    if matches!(mark, STRONG | EMPHASIS | UNDERLINED | STRUCK) { after.split_once(END) } else { None }
}

fn add_maths(out: &mut String, latex: &str, is_displayed: bool, after: &str) {
    // Dollar signs beside another, or beside digits, would be misread.
    let is_crowded = out.ends_with('$')
        || latex.contains('$')
        || latex.ends_with('\\')
        || latex.starts_with([',', '.'])
        || after.starts_with(|next: char| next.is_ascii_digit() || next == VALUE);
    let (open, close) = match (is_displayed, is_crowded) {
        (true, true) => ("\\[", " \\]"),
        (true, false) => ("$$", "$$"),
        (false, true) => ("\\(", " \\)"),
        (false, false) => ("$", "$"),
    };
    if !latex.is_empty() {
        out.extend([open, latex, close]);
    }
}

/// Returns what follows the underscores.
fn add_blank<'a>(out: &mut String, text: &'a str) -> &'a str {
    const WIDEST: usize = 12;
    let after = text.trim_start_matches('_');
    if out.ends_with(|last: char| last.is_alphanumeric() || last == '_') {
        out.push(' ');
    }
    out.push_str(&"_".repeat((text.len() - after.len()).min(WIDEST)));
    if after.starts_with(char::is_alphanumeric) {
        out.push(' ');
    }
    after
}
