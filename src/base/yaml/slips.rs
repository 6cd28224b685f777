//! Finds the line that has a slip in it. YAML notices a lost colon or indent a line or two late, so the
//! lines up to its complaint are each mended in turn, to see which mend makes the file read.

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Source, error};

/// How many lines before a complaint may hold the slip.
const REACH: usize = 6;
/// Each mend reads the file again.
const LONGEST_FILE: usize = 200_000;

/// How far a file gets, from the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reading {
    /// YAML gives up at this line, counted from 0.
    BreaksAt(usize),
    Loads,
    /// It is also the problem or the sheet that it is meant to be.
    Fits,
}

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    NoSpaceAfterColon,
    NoColon,
    NoSpaceAfterDash,
    NoDash,
    TooFarLeft,
    TooFarRight,
}

struct Mend {
    line: usize,
    slip: Slip,
    mended: String,
}

pub(super) fn write_it_as(line: &str) -> String {
    format!("write the line as\n{}", line.trim())
}

pub(super) fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// What stands before a line's key: its indent and any dashes.
fn lead(line: &str) -> usize {
    let mut rest = line.trim_start_matches(' ');
    while let Some(item) = rest.strip_prefix("- ") {
        rest = item.trim_start_matches(' ');
    }
    line.len() - rest.len()
}

fn has_content(line: &str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

/// The ways to mend a line's colon or dash.
fn punctuated(line: &str) -> Vec<(Slip, String)> {
    let (before, own) = line.split_at(lead(line));
    if let Some(item) = own.strip_prefix('-').filter(|item| item.starts_with(char::is_alphabetic)) {
        return vec![(Slip::NoSpaceAfterDash, format!("{before}- {item}"))];
    } else if !own.starts_with(char::is_alphabetic) {
        return Vec::new();
    }
    let word = own.find(|c: char| !c.is_alphanumeric() && !"_.".contains(c)).unwrap_or(own.len());
    let arguments = if own[word..].starts_with('(') { own[word..].find(')').map_or(0, |close| close + 1) } else { 0 };
    let (key, rest) = own.split_at(word + arguments);
    let keyed = |value: &str| format!("{before}{key}: {}", value.trim()).trim_end().to_owned();
    match rest.trim_start().strip_prefix(':') {
        Some(value) if value.is_empty() || value.starts_with(' ') => Vec::new(),
        Some(value) => vec![(Slip::NoSpaceAfterColon, keyed(value))],
        None if rest.is_empty() || rest.starts_with([' ', '=', ';', '：']) => {
            vec![(Slip::NoColon, keyed(rest.trim_start().trim_start_matches(['=', ';', '：'])))]
        }
        None => Vec::new(),
    }
}

/// The ways to line a line up with those around it, the nearest first.
fn lined_up(lines: &[&str], at: usize) -> Vec<(Slip, String)> {
    let own = indent(lines[at]);
    let around = &lines[at.saturating_sub(2 * REACH)..lines.len().min(at + 3)];
    let mut indents = Vec::from_iter(around.iter().flat_map(|line| [indent(line), lead(line), lead(line) + 2]));
    indents.retain(|other| *other != own);
    indents.sort_by_key(|other| (other.abs_diff(own), *other));
    indents.dedup();
    let text = lines[at].trim_start();
    let moved = |other: usize| {
        (if other > own { Slip::TooFarLeft } else { Slip::TooFarRight }, format!("{}{text}", " ".repeat(other)))
    };
    indents.into_iter().map(moved).collect()
}

fn dashed(lines: &[&str], at: usize) -> Option<(Slip, String)> {
    let item = lines[..at].iter().rfind(|line| lead(line) > indent(line))?;
    Some((Slip::NoDash, format!("{}{}", &item[..lead(item)], lines[at].trim_start())))
}

/// Whether a line stands to the left of the lines on both sides of it, which stand together.
fn sticks_out(lines: &[&str], at: usize) -> bool {
    let above = lines[..at].iter().rfind(|line| has_content(line));
    let below = lines[at + 1..].iter().find(|line| has_content(line));
    above.zip(below).is_some_and(|(above, below)| lead(above) == indent(below) && indent(lines[at]) < indent(below))
}

/// The likeliest first.
fn mends(lines: &[&str], complaint: usize) -> Vec<Mend> {
    let near = Vec::from_iter((0..=complaint).rev().filter(|at| has_content(lines[*at])).take(REACH));
    let of_line = |line: usize, ways: Vec<(Slip, String)>| {
        ways.into_iter().map(move |(slip, mended)| Mend { line, slip, mended })
    };
    let mut mends = Vec::from_iter(near.iter().flat_map(|at| of_line(*at, punctuated(lines[*at]))));
    let mut by_indent = near.clone();
    by_indent.sort_by_key(|at| !sticks_out(lines, *at));
    // A line with no key, once it is moved in, would only run on from the one above.
    let is_bare = |at: &&usize| !lines[**at].contains(':') && lead(lines[**at]) == indent(lines[**at]);
    let (bare, others): (Vec<usize>, _) = near.iter().partition(is_bare);
    let with_a_dash = |at: usize| of_line(at, Vec::from_iter(dashed(lines, at)));
    mends.extend(bare.into_iter().flat_map(with_a_dash));
    mends.extend(by_indent.iter().flat_map(|at| of_line(*at, lined_up(lines, *at))));
    mends.extend(others.into_iter().flat_map(with_a_dash));
    mends
}

impl Mend {
    fn applied(&self, lines: &[&str]) -> String {
        let mut lines = lines.to_vec();
        lines[self.line] = &self.mended;
        lines.join("\n")
    }

    fn reported(&self, source: &Arc<Source>, typed: &str) -> Diagnostic {
        let key = self.mended[lead(&self.mended)..].split(':').next().unwrap_or_default();
        let spaces = indent(&self.mended).abs_diff(indent(typed));
        let spaces = if spaces == 1 { "1 space".into() } else { format!("{spaces} spaces") };
        let rewrite = write_it_as(&self.mended);
        let error = match self.slip {
            Slip::NoSpaceAfterColon => error!("the colon after `{key}` needs a space after it").hint(rewrite),
            Slip::NoColon => error!("`{key}` needs a colon after it").hint(rewrite),
            Slip::NoSpaceAfterDash => error!("the dash that starts this line needs a space after it").hint(rewrite),
            Slip::NoDash => error!("this line of a list has no dash before it").hint(rewrite),
            Slip::TooFarLeft => error!("this line starts too far to the left")
                .hint(format!("put {spaces} before it, so that it lines up with those that it belongs with")),
            Slip::TooFarRight => error!("this line starts too far to the right")
                .hint(format!("take away {spaces} before it, so that it lines up with those that it belongs with")),
        };
        error.at(&source.line(self.line + 1).within(indent(typed)..typed.trim_end().len()))
    }
}

/// The slip behind YAML's complaint about a line, which is counted from 0.
pub(super) fn behind(source: &Arc<Source>, complaint: usize, read: &dyn Fn(&str) -> Reading) -> Option<Diagnostic> {
    if source.text.len() > LONGEST_FILE {
        return None;
    }
    let lines = Vec::from_iter(source.text.split('\n'));
    // A file may have another slip further down.
    let mut best = (Reading::BreaksAt(complaint + 1), None);
    for mend in mends(&lines, complaint.min(lines.len() - 1)) {
        let reading = read(&mend.applied(&lines));
        if reading > best.0 {
            best = (reading, Some(mend));
        }
        if reading == Reading::Fits {
            break;
        }
    }
    best.1.map(|mend| mend.reported(source, lines[mend.line]))
}

/// A lost colon or space on a line that YAML took for something else.
pub(super) fn on_line(source: &Arc<Source>, line: usize, read: &dyn Fn(&str) -> Reading) -> Option<Diagnostic> {
    let lines = Vec::from_iter(source.text.split('\n'));
    let typed = lines.get(line)?;
    let mut mends = punctuated(typed).into_iter().map(|(slip, mended)| Mend { line, slip, mended });
    mends.find(|mend| read(&mend.applied(&lines)) == Reading::Fits).map(|mend| mend.reported(source, typed))
}

/// Adds a remark to an error about a line that may belong with the deeper lines above it.
pub(super) fn if_indent_is_lost(error: Diagnostic) -> Diagnostic {
    let Some(place) = error.place() else { return error };
    let lines = Vec::from_iter(place.source().text.split('\n').take(place.line_number()));
    let Some((own, earlier)) = lines.split_last() else { return error };
    let mut above = earlier.iter().rev().filter(|line| has_content(line)).peekable();
    let follows_a_block = above.peek().is_some_and(|last| lead(last) > indent(own) || last.trim_end().ends_with(':'));
    let owner = above.find(|line| indent(line) <= indent(own)).and_then(|line| line.trim().strip_suffix(':'));
    match owner {
        Some(owner) if follows_a_block => {
            let note = format!("if it belongs under `{owner}`, it starts too far to the left");
            error.note(note)
        }
        _ => error,
    }
}
