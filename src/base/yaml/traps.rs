//! The places where YAML reads something other than what a teacher meant. Each error shows the
//! line as it should be.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashSet;

use super::locate::offset;
use super::node::{Node, Scalar};
use super::passes::outline;
use super::slips::{indent, write_it_as};
use crate::base::diagnostic::{Diagnostic, Place, Result, Source, error};

fn line_around(text: &str, at: usize) -> Range<usize> {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)..text[at..].find('\n').map_or(text.len(), |end| at + end)
}

/// The line around `range`, with that range in quotes.
fn with_quotes(text: &str, range: Range<usize>) -> String {
    let start = line_around(text, range.start).start;
    let end = line_around(text, range.end).end;
    let typed = &text[range.clone()];
    let inner = typed
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|inner| !inner.contains('"'))
        .unwrap_or(typed);
    let quoted =
        if inner.contains(['\\', '"']) { format!("'{}'", inner.replace('\'', "''")) } else { format!("\"{inner}\"") };
    format!("{}{quoted}{}", &text[start..range.start], &text[range.end..end])
}

/// What follows `key: ` or `- ` on the line at a byte.
fn value_on_line(text: &str, at: usize) -> Option<Range<usize>> {
    let line = line_around(text, at);
    let typed = text[line.clone()].trim_end();
    let item = typed.trim_start().trim_start_matches("- ").trim_start();
    let value = match item.split_once(": ") {
        Some((key, value)) if !key.starts_with(['{', '[', '"', '\'']) => value.trim_start(),
        _ if typed.trim_start().starts_with("- ") => item,
        _ => return None,
    };
    Some(line.start + typed.len() - value.len()..line.start + typed.len())
}

/// The YAML scanner takes time quadratic in the nesting, so that is capped before it runs.
pub(super) fn check_depth(source: &Arc<Source>) -> Result<()> {
    let mut depth = 0usize;
    for (index, byte) in source.text.bytes().enumerate() {
        depth = (depth + usize::from(b"[{".contains(&byte))).saturating_sub(usize::from(b"]})".contains(&byte)));
        if depth > 2000 {
            return Err(error!("brackets are nested more than 2,000 deep")
                .at(&source.place(index..index + 1))
                .hint("close or remove some of them"));
        }
    }
    Ok(())
}

/// What YAML says is wrong, without where.
fn reason(full: &str) -> &str {
    full.split(" at line ").next().unwrap_or(full)
}

pub(super) fn not_yaml(source: &Arc<Source>, error: &serde_yaml::Error) -> Diagnostic {
    let at = offset(&source.text, error).unwrap_or(0);
    error!("this is not valid YAML: {}", reason(&error.to_string()))
        .at(&source.place(at..at + 1))
        .hint("line up keys that belong together, and put a colon and a space after each")
}

/// The trap that a syntax error comes from, if it is a known one.
pub(super) fn syntax_error(source: &Arc<Source>, error: &serde_yaml::Error) -> Option<Diagnostic> {
    let full = error.to_string();
    let at = offset(&source.text, error).unwrap_or(0);
    of_the_file(source, reason(&full), at).or_else(|| of_the_line(source, at)).or_else(|| of_a_value(source, &full, at))
}

fn of_the_file(source: &Arc<Source>, reason: &str, at: usize) -> Option<Diagnostic> {
    let here = source.place(at..at + 1);
    Some(if let Some(at) = reason.find("the file expands") {
        error!("{}", &reason[at..]).at(&here).hint("split it, or use fewer aliases (`*name`)")
    } else if reason.contains("repetition limit") || reason.contains("recursion limit") {
        error!("this file nests or repeats its values too much to be read")
            .at(&here)
            .hint("use fewer brackets and aliases (`*name`)")
    } else if reason.contains("more than one document") {
        let at = source.text.rfind("\n---").map_or(0, |at| at + 1);
        error!("a file holds one problem or one sheet")
            .at(&source.place(at..at + 3))
            .hint("move what follows `---` into a file of its own")
    } else {
        return None;
    })
}

fn of_the_line(source: &Arc<Source>, at: usize) -> Option<Diagnostic> {
    let text = &source.text;
    let line = line_around(text, at);
    if text[line.clone()].trim_start_matches(' ').starts_with('\t') {
        let error = error!("this line is indented with a tab").at(&source.place(at..at + 1));
        return Some(error.hint("YAML indents with spaces only"));
    } else if text[line.clone()].starts_with("```") {
        let error = error!("this line is a Markdown fence, not YAML").at(&source.place(line));
        return Some(error.hint("remove it, and the one at the other end"));
    } else if let Some(at) = text[..line.end].find(":\u{a0}").or(text[..line.end].find("-\u{a0}")) {
        let error = error!("this is a no-break space, which YAML does not take for a space");
        return Some(error.at(&source.place(at + 1..at + 3)).hint("type it again with the space bar"));
    }
    let above = text[..line.start].trim_end();
    let indent_at = |at: usize| indent(&text[line_around(text, at)]);
    let first = [line.start, above.len()].into_iter().find(|at| {
        let before = text[..line_around(text, *at).start].trim_end();
        before.ends_with(": |") && indent_at(*at) <= indent_at(before.len())
    })?;
    let error = error!("the text under `|` is not indented").at(&source.place(line_around(text, first)));
    Some(error.hint("start each of its lines two spaces further in than its key"))
}

fn of_a_value(source: &Arc<Source>, full: &str, at: usize) -> Option<Diagnostic> {
    let text = &source.text;
    // An unclosed quote or bracket is noticed late; the message then names the line of its start.
    let opened = full
        .rsplit_once(" at line ")
        .and_then(|(_, rest)| rest.split(' ').next()?.parse().ok())
        .map(|line| source.line(line).range().start);
    let mut values = [Some(at), opened].into_iter().flatten().filter_map(|at| value_on_line(text, at));
    let value = values.find(|value| outline(&format!("key: {}", &text[value.clone()])).is_err())?;
    Some(unreadable_value(source, value, reason(full), at))
}

/// The error for a value that YAML cannot read even by itself. `at` is where YAML complained.
fn unreadable_value(source: &Arc<Source>, value: Range<usize>, reason: &str, at: usize) -> Diagnostic {
    let typed = &source.text[value.clone()];
    for (open, close) in [('[', ']'), ('{', '}')] {
        if typed.starts_with(open) && typed.matches(open).count() > typed.matches(close).count() {
            return error!("this `{open}` is never closed").at(&source.place(value)).hint(format!("add the `{close}`"));
        }
    }
    let is_template = typed.starts_with("{{") || typed.starts_with("{%");
    if typed.starts_with('{') && !is_template && typed.contains(": ") {
        return error!("YAML cannot read what is inside these braces")
            .at(&source.place(at..at + 1))
            .hint("put each value that has brackets, commas or colons in quotes, or give each key a line of its own");
    }
    let error = match typed.chars().next() {
        Some('"') if reason.contains("escape") => error!("in double quotes, YAML reads a backslash as an escape"),
        Some(first @ ('{' | '[' | '*' | '&' | '!' | '%' | '@' | '`' | '|' | '>' | '"' | '\'' | '-' | '?')) => {
            error!("YAML gives a value that starts with `{first}` a meaning of its own")
        }
        _ => error!("YAML reads a second colon as the end of another key"),
    };
    error.at(&source.place(value.clone())).hint(write_it_as(&with_quotes(&source.text, value)))
}

pub(super) fn braces_read_as_map(place: &Place) -> Diagnostic {
    let text = &place.source().text;
    let line = text[line_around(text, place.range().start)].trim_start_matches([' ', '-']);
    if ["answer:", "check:", "accept:"].iter().any(|key| line.starts_with(key)) {
        let bare = line.replace("{{", "").replace("}}", "").split_whitespace().collect::<Vec<_>>().join(" ");
        return error!("an expression takes names without braces").at(place).hint(write_it_as(&bare));
    }
    needs_quotes(place, "YAML reads a value that starts with `{` as a map")
}

/// An error that proposes quotes around the value on a node's line.
pub(super) fn needs_quotes(place: &Place, why: &str) -> Diagnostic {
    let text = &place.source().text;
    let hint = value_on_line(text, place.range().start).map(|value| write_it_as(&with_quotes(text, value)));
    error!("{why}").at(place).hint(hint.unwrap_or_else(|| "put the text in quotes".into()))
}

/// In double quotes `\frac` is a form feed and "rac", and `\neq` a new line and "eq".
pub(super) fn check_escapes(scalar: &Scalar) -> Result<()> {
    let file = &scalar.place.source().text;
    let odd = |c: char| (c.is_control() && c != '\n') || "\u{2028}\u{2029}\u{a0}".contains(c);
    let after_n = ["e ", "eq", "eg", "mid", "ot", "u ", "leq", "geq", "abla", "parallel"];
    let split =
        after_n.iter().any(|rest| scalar.text.contains(&format!("\n{rest}")) && file.contains(&format!("\\n{rest}")));
    let is_escaped = scalar.text.contains(odd) && file.contains('\\');
    if !split && !is_escaped {
        return Ok(());
    }
    let start = scalar.place.range().start;
    let line = line_around(file, start);
    let open = file[line.start..file.ceil_char_boundary(start + 1)]
        .rfind('"')
        .map(|open| line.start + open)
        .filter(|open| start - open <= 2);
    let Some(open) = open else { return Ok(()) };
    let close = file[open + 1..].find('"').map_or(line.end, |close| open + close + 2);
    if !file[open..close].replace("\\\\", "").contains('\\') {
        return Ok(());
    }
    Err(error!("in double quotes, YAML reads a backslash as an escape")
        .at(&scalar.place)
        .hint(write_it_as(&with_quotes(file, open..close))))
}

/// ` #` starts a comment. After two spaces or a finished sentence that is what was meant.
pub(super) fn check_comment(scalar: &Scalar) -> Result<()> {
    let file = &scalar.place.source().text;
    let last_word = scalar.text.rsplit(' ').next().unwrap_or_default();
    if !file.contains(&format!("{last_word} #")) {
        return Ok(());
    }
    let range = scalar.place.range();
    let Some(comment) = file[range.end..].strip_prefix(" #") else { return Ok(()) };
    if comment.starts_with(' ') && scalar.text.ends_with(['.', '?', '!']) {
        return Ok(());
    }
    let whole = range.start..line_around(file, range.end).end;
    Err(error!("YAML reads ` #` as the start of a comment, and drops the rest of this text")
        .at(&scalar.place)
        .note("if it is a comment, put two spaces before the `#`")
        .hint(write_it_as(&with_quotes(file, whole))))
}

fn cut(first: &Scalar, last: &Scalar) -> Diagnostic {
    let whole = first.place.range().start..last.place.range().end;
    error!("inside `[ ]` or `{{ }}`, YAML cuts a value at every comma")
        .at(&first.place)
        .hint(write_it_as(&with_quotes(&first.place.source().text, whole)))
}

/// The digits on both sides of each comma that seems to group thousands: three digits follow it at once,
/// and they start with a zero or else other commas have a space.
pub fn split_thousands(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_spaced = line.contains(", ");
    let is_no_digit = |c: char| !c.is_ascii_digit();
    let sides = line.match_indices(',').map(move |(at, _)| {
        let before = line[..at].rsplit(is_no_digit).next().unwrap_or_default();
        (before, line[at + 1..].split(is_no_digit).next().unwrap_or_default())
    });
    sides.filter(move |(before, group)| !before.is_empty() && group.len() == 3 && (is_spaced || group.starts_with('0')))
}

fn check_thousands(items: &[Node]) -> Result<()> {
    let suspects = OnceCell::new();
    for pair in items.windows(2) {
        let [Node::Scalar(before), Node::Scalar(group)] = pair else { continue };
        if group.text.len() != 3 {
            continue;
        }
        // Finding an item's line reads the file again, so that comes last.
        let file = &group.place.source().text;
        let suspects = suspects.get_or_init(|| HashSet::<_>::from_iter(file.lines().flat_map(split_thousands)));
        let sides = (before.text.trim_start_matches(['-', '+']), group.text.as_str());
        let is_on_its_line =
            || split_thousands(&file[line_around(file, group.place.range().start)]).any(|own| own == sides);
        if suspects.contains(&sides) && is_on_its_line() {
            let error = error!("inside `[ ]`, YAML cuts {},{} into two numbers", before.text, group.text);
            let hint = format!("write {}{} for one number, or put a space after the comma", before.text, group.text);
            return Err(error.at(&group.place).hint(hint));
        }
    }
    Ok(())
}

/// Finds a number or an expression in a list, such as `[gcd(a, b) == 1]`, that was cut at a comma.
pub fn check_not_cut(items: &[Node]) -> Result<()> {
    check_thousands(items)?;
    let mut first = None;
    let mut depth = 0;
    for item in items {
        let Node::Scalar(scalar) = item else { continue };
        depth += scalar.text.matches(['(', '[']).count() as i64 - scalar.text.matches([')', ']']).count() as i64;
        match first {
            Some(first) if depth == 0 => return Err(cut(first, scalar)),
            None if depth > 0 => first = Some(scalar),
            _ => {}
        }
    }
    Ok(())
}

/// In `{when: min(a, b) > 0}`, what follows the comma becomes a key with no colon.
pub(super) fn check_entries_not_cut(entries: &[(Scalar, Node)]) -> Result<()> {
    let is_piece = |(key, value): &(Scalar, Node)| {
        matches!(value, Node::Scalar(value) if value.text.is_empty())
            && !key.place.source().text[key.place.range().end..].trim_start_matches(['"', '\'', ' ']).starts_with(':')
    };
    let Some(index) = entries.iter().position(is_piece) else { return Ok(()) };
    let before = index.checked_sub(1).map(|before| &entries[before].1);
    let last_piece = entries[index..].iter().take_while(|entry| is_piece(entry)).last();
    if let (Some(Node::Scalar(first)), Some((last, _))) = (before, last_piece) {
        return Err(cut(first, last));
    }
    let place = &entries[index].0.place;
    if place.source().text[..place.range().start].trim_end().ends_with("{{") {
        return Err(braces_read_as_map(place));
    }
    Err(needs_quotes(place, "YAML reads `{ }` as a map, and this has no `key: value` in it")
        .note("in an expression, a set is written `set([1, 2])`"))
}
