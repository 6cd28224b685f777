//! Turns LaTeX into the plain typing that the readers know.

use super::digits::is_digits;
use super::lexer::is_function;
use super::replace::replaced;
use super::unclear::{Read, Unclear};
use crate::algebra::print::GREEK;

pub const DEEPEST: usize = 50;

/// `1, \! 000` is one number.
const TIGHTENED: [(&str, &str); 6] =
    [("{,}", ","), ("{.}", "."), (", \\! ", ","), (", \\!", ","), (",\\! ", ","), ("\\!", "")];
const LOOSE_ENDS: [(&str, &str); 8] =
    [("^{°}", "°"), ("^{ °}", "°"), ("^ °", "°"), ("^°", "°"), ("~", " "), ("{}^", "^"), ("{}_", "_"), ("{}°", "°")];

pub fn plain(text: &str) -> Read<String> {
    if let Some(rounded) = text.strip_prefix('~').filter(|rest| !rest.starts_with('~')) {
        return plain(rounded).map(|text| format!("≈{text}"));
    } else if !text.contains(['\\', '{', '~']) {
        return Ok(text.into());
    }
    Ok(replaced(translated(&replaced(text, &TIGHTENED), 0)?, &LOOSE_ENDS).into_owned())
}

/// A command's argument, and the text after it.
fn argument(text: &str) -> Read<(&str, &str)> {
    let text = text.trim_start();
    match text.chars().next().ok_or(Unclear::UnfinishedLatex)? {
        '\\' => Ok(text.split_at(1 + command_name(&text[1..]).len())),
        '{' => group_end(&text[1..]).map(|end| (&text[1..=end], &text[end + 2..])).ok_or(Unclear::UnfinishedLatex),
        first => Ok(text.split_at(first.len_utf8())),
    }
}

/// Where the brace that is open before a text closes.
fn group_end(text: &str) -> Option<usize> {
    let mut depth = 1;
    text.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })
}

/// Where the inside of the brace that is open at the end of a text starts.
fn group_start(text: &str) -> usize {
    let mut depth = 1;
    let open = text.bytes().rposition(|byte| {
        depth += i32::from(byte == b'}') - i32::from(byte == b'{');
        depth == 0
    });
    open.map_or(0, |open| open + 1)
}

fn command_name(text: &str) -> &str {
    let letters = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    &text[..if letters > 0 { letters } else { text.chars().next().map_or(0, char::len_utf8) }]
}

fn translated(text: &str, depth: usize) -> Read<String> {
    if depth > DEEPEST {
        return Err(Unclear::TooManyBrackets);
    }
    let mut reader = Reader { out: String::new(), rest: text, depth };
    while let Some((before, after)) = reader.rest.split_once('\\') {
        reader.out.push_str(before);
        let name = command_name(after);
        reader.rest = &after[name.len()..];
        let piece = reader.command(name)?;
        reader.out.push_str(&piece);
    }
    Ok(reader.out + reader.rest)
}

struct Reader<'a> {
    out: String,
    rest: &'a str,
    depth: usize,
}

impl Reader<'_> {
    fn next(&mut self) -> Read<String> {
        let inner;
        (inner, self.rest) = argument(self.rest)?;
        translated(inner, self.depth + 1)
    }

    /// Passes over arguments that are only about looks.
    fn skip(&mut self, arguments: usize) -> Read<String> {
        for _ in 0..arguments {
            (_, self.rest) = argument(self.rest)?;
        }
        Ok(" ".into())
    }

    fn follows_a_digit(&self) -> bool {
        self.out.trim_end().ends_with(|last: char| last.is_ascii_digit())
    }

    fn command(&mut self, name: &str) -> Read<String> {
        Ok(match name {
            "frac" | "dfrac" | "tfrac" | "cfrac" | "nicefrac" | "sfrac" => self.fraction()?,
            "binom" | "dbinom" | "tbinom" => format!(" binomial({}; {})", self.next()?, self.next()?),
            "choose" => self.infix().map(|[n, k]| format!("binomial({n}; {k})"))?,
            "over" => self.infix().map(|[top, bottom]| format!("({top})/({bottom})"))?,
            "sqrt" => self.root()?,
            "begin" => self.environment()?,
            "dot" => format!("{}\u{307}", self.next()?),
            "overline" | "bar" if self.out.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with(['.', ',']) => {
                format!("({})", self.next()?)
            }
            "boxed" | "fbox" | "mathbb" | "mathit" | "mathbf" | "bold" | "boldsymbol" | "mathsf" | "underline"
            | "vec" | "overrightarrow" => self.next()?,
            "text" | "textbf" | "textit" | "textrm" | "textnormal" | "textsf" | "texttt" | "mathrm" | "mbox"
            | "hbox" | "operatorname" => {
                format!(" {} ", self.next()?.trim().trim_matches('$'))
            }
            "phantom" | "hphantom" | "vphantom" | "hspace" => self.skip(1)?,
            "renewcommand" => self.skip(2)?,
            "pmod" => format!(" (mod {})", self.next()?),
            "left" | "right" => {
                self.rest = self.rest.strip_prefix('.').unwrap_or(self.rest);
                String::new()
            }
            // `3\8` is a child's fraction.
            _ if !name.is_empty() && is_digits(name) && self.follows_a_digit() => format!("/{name}"),
            " " if self.follows_a_digit()
                && self.out.ends_with(' ')
                && !self.rest.is_empty()
                && is_digits(self.rest)
                && self.rest.len() != 3 =>
            {
                "/".into()
            }
            _ if is_function(name) => format!(" {name} "),
            _ if GREEK.contains(&name.trim_start_matches("var")) => format!(" {} ", name.trim_start_matches("var")),
            _ => symbol(name)?.into(),
        })
    }

    fn fraction(&mut self) -> Read<String> {
        let top = self.next()?;
        let bottom = self.next()?;
        let before_digits = self.out.trim_end().trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
        let follows_whole = self.follows_a_digit() && !before_digits.ends_with(['^', '_']);
        let is_mixed = follows_whole && is_digits(top.trim()) && is_digits(bottom.trim());
        Ok(if is_mixed { format!(" {}/{}", top.trim(), bottom.trim()) } else { format!("(({top})/({bottom}))") })
    }

    fn root(&mut self) -> Read<String> {
        let Some((degree, rest)) = self.rest.trim_start().strip_prefix('[').and_then(|inner| inner.split_once(']'))
        else {
            return Ok(format!(" sqrt({})", self.next()?));
        };
        self.rest = rest;
        Ok(format!(" root({}; {})", self.next()?, translated(degree, self.depth + 1)?))
    }

    /// The two sides of a command that splits its group, as in `{8 \choose 3}`.
    fn infix(&mut self) -> Read<[String; 2]> {
        let before = self.out.split_off(group_start(&self.out));
        let after;
        (after, self.rest) = self.rest.split_at(group_end(self.rest).unwrap_or(self.rest.len()));
        Ok([before, translated(after, self.depth + 1)?])
    }

    /// A matrix as a list of rows, or one row or column as a list.
    fn environment(&mut self) -> Read<String> {
        let name = self.next()?;
        if !["pmatrix", "bmatrix", "matrix", "smallmatrix", "array"].contains(&name.as_str()) {
            return Err(Unclear::UnknownText(format!("\\begin{{{name}}}").into()));
        } else if name == "array" {
            self.next()?;
        }
        let body;
        (body, self.rest) = self.rest.split_once(&format!("\\end{{{name}}}")).ok_or(Unclear::UnfinishedLatex)?;
        let mut rows = Vec::new();
        for row in body.split("\\\\") {
            // `\\[2pt]` asks for more space.
            let row = row.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(row, |(_, row)| row);
            if !row.trim().is_empty() {
                rows.push(translated(row, self.depth + 1)?.replace('&', ";"));
            }
        }
        let is_line = rows.len() == 1 || !body.contains('&');
        let inner = if is_line { rows.join(";") } else { format!("[{}]", rows.join("]; [")) };
        Ok(if name.starts_with(['p', 'b']) || !self.out.trim_end().ends_with(['(', '[']) {
            format!("({inner})")
        } else {
            inner
        })
    }
}

fn symbol(name: &str) -> Read<&'static str> {
    Ok(match name {
        "big" | "Big" | "bigg" | "Bigg" | "bigl" | "bigr" | "Bigl" | "Bigr" | "biggl" | "biggr" | "middle" => "",
        "displaystyle" | "textstyle" | "rm" | "bf" | "it" | "allowbreak" | "(" | ")" | "[" | "]" => "",
        "," | ";" | ":" | ">" | " " | "\n" | "quad" | "qquad" | "thinspace" | "setminus" | "backslash" => " ",
        "langle" => "(",
        "rangle" => ")",
        "lbrack" => "[",
        "rbrack" => "]",
        "lor" | "vee" => " or ",
        "land" | "wedge" => " and ",
        "{" | "lbrace" => "{",
        "}" | "rbrace" => "}",
        "vert" | "lvert" | "rvert" | "mid" => "|",
        "%" => "%",
        "&" => "&",
        "$" | "textdollar" => "$",
        "pounds" => "£",
        "cent" | "textcent" => " cents",
        "euro" => "€",
        "circ" | "degree" | "textdegree" => "°",
        "Omega" => "Ω",
        "colon" => ":",
        "prime" => "'",
        "times" | "cdot" | "ast" => "*",
        "div" => "/",
        "pm" => "±",
        "mp" => "∓",
        "approx" => "≈",
        "le" | "leq" | "leqslant" => "<=",
        "ge" | "geq" | "geqslant" => ">=",
        "lt" => "<",
        "gt" => ">",
        "ne" | "neq" => "!=",
        "equiv" => "=",
        "infty" => " inf ",
        "cup" => " U ",
        "in" => " in ",
        "bmod" | "mod" => " mod ",
        "lfloor" => " floor(",
        "lceil" => " ceil(",
        "rfloor" | "rceil" => ")",
        "emptyset" | "varnothing" => "{}",
        "ldots" | "dots" | "cdots" | "dotsc" => "...",
        "to" | "rightarrow" | "Rightarrow" | "implies" => "->",
        "therefore" => " so ",
        _ => return Err(Unclear::UnknownText(format!("\\{name}").into())),
    })
}
