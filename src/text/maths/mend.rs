//! Rewrites what a teacher types into LaTeX that means the same to every typesetter.

use super::commands::name_at;

/// Commands of other packages and of KaTeX, as plain LaTeX has them.
const ALIASES: [(&str, &str); 14] = [
    ("degree", r"{}^\circ"),
    ("bm", r"\boldsymbol"),
    ("coloneqq", ":="),
    ("lt", "<"),
    ("gt", ">"),
    ("N", r"\mathbb{N}"),
    ("Z", r"\mathbb{Z}"),
    ("Q", r"\mathbb{Q}"),
    ("R", r"\mathbb{R}"),
    ("mbox", r"\text"),
    ("lcm", r"\operatorname{lcm}"),
    ("dotsc", r"\ldots"),
    ("dotsb", r"\cdots"),
    ("nonumber", ""),
];
/// Environments as they are written, and as they can stand inside maths.
const INNER: [(&str, &str); 5] = [
    ("{align}", "{aligned}"),
    ("{align*}", "{aligned}"),
    ("{gather}", "{gathered}"),
    ("{gather*}", "{gathered}"),
    ("{dcases}", "{cases}"),
];
/// Environments that may be followed by a position, such as `[t]`.
const PLACED: [&str; 3] = ["{aligned}", "{array}", "{gathered}"];
const WORDS: [&str; 6] = [r"\text", r"\textbf", r"\textit", r"\textrm", r"\texttt", r"\textsf"];

/// Escapes a bare `%` or `#`, and `&`, `_` and `^` among words. `$…$` inside `\text` leaves it.
pub fn mended(latex: &str) -> String {
    let mut out = String::new();
    let mut rest = latex.trim();
    // For each open brace, whether what follows is words.
    let mut groups = Vec::new();
    let mut inner = false;
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        let in_words = groups.last() == Some(&true);
        match c {
            '\\' => rest = command(rest, &mut out),
            '{' => {
                groups.push(in_words || WORDS.iter().any(|command| out.trim_end().ends_with(command)));
                out.push(c);
            }
            '}' => {
                groups.pop();
                out.push(c);
            }
            '$' => {
                out.push_str(if inner { "\\text{" } else { "}" });
                if let Some(words) = groups.last_mut() {
                    *words = inner;
                }
                inner = !inner;
            }
            '%' | '#' => out.extend(['\\', c]),
            '&' | '_' if in_words => out.extend(['\\', c]),
            '^' if in_words => out.push_str("\\textasciicircum{}"),
            '"' if in_words => out.push(if out.ends_with([' ', '{', '(']) { '“' } else { '”' }),
            _ if c.is_whitespace() && out.ends_with(' ') => {}
            _ if c.is_whitespace() => out.push(' '),
            _ => out.push(c),
        }
    }
    out
}

/// Writes the command that follows a backslash, and returns what follows that.
fn command<'a>(text: &'a str, out: &mut String) -> &'a str {
    let (name, rest) = text.split_at(name_at(text).len());
    match ALIASES.iter().find(|(alias, _)| *alias == name) {
        Some((_, plain)) => out.push_str(plain),
        None => out.extend(["\\", if name.trim().is_empty() { " " } else { name }]),
    }
    match name {
        "\\" => after_a_row(rest.strip_prefix('*').unwrap_or(rest), out),
        "begin" | "end" => environment(rest, name == "begin", out),
        _ => rest,
    }
}

/// Writes an environment's name, without the `[t]` or the like that only LaTeX knows.
fn environment<'a>(text: &'a str, begins: bool, out: &mut String) -> &'a str {
    let mut names = INNER.into_iter().chain(PLACED.map(|name| (name, name)));
    let named = names.find_map(|(outer, inner)| Some((inner, text.trim_start().strip_prefix(outer)?)));
    let Some((name, rest)) = named else { return text };
    out.push_str(name);
    if !begins || !PLACED.contains(&name) {
        return rest;
    }
    ["[t]", "[c]", "[b]"].iter().find_map(|position| rest.strip_prefix(position)).unwrap_or(rest)
}

/// Drops the extra space of `\\[4pt]`, which only LaTeX knows, and keeps any other `[` from seeming one.
fn after_a_row<'a>(text: &'a str, out: &mut String) -> &'a str {
    let is_length = |inside: &str| {
        let unit = inside.trim_matches(|c: char| c.is_ascii_digit() || " .-".contains(c));
        ["pt", "mm", "cm", "in", "em", "ex"].contains(&unit)
    };
    let bracketed = text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let rest = bracketed.filter(|(inside, _)| is_length(inside)).map_or(text, |(_, rest)| rest);
    if rest.trim_start().starts_with('[') {
        out.push_str("{}");
    }
    rest
}
