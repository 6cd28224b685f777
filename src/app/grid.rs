//! Keeps `answers.csv` up to date without losing what was typed into it.

use std::fs;
use std::path::Path;

use hashbrown::{HashMap, HashSet};

use crate::base::diagnostic::{Diagnostic, warning};
use crate::base::table;
use crate::packet::Packet;
use crate::render::grids;
use crate::store::DISK;

/// The grid to write, if it changes. One that exists is never replaced: it only gains rows.
pub fn grid(packet: &Packet, path: &Path, afresh: bool, warnings: &mut Vec<Diagnostic>) -> Option<String> {
    let mut empty = grids::answer_grid(packet, false);
    if afresh || !path.exists() {
        return Some(table::write(empty));
    }
    let (rows, headings) = (DISK.read_table(path).and_then(|input| input.rows()).unwrap_or_default(), empty.remove(0));
    let is_ours = rows.first().is_some_and(|first| first.cells().eq(&headings));
    // A spare version's row may have been given a name, and a student may have been renamed.
    let present: HashSet<(&str, &str)> =
        rows.iter().flat_map(|row| [(row.cell(0), row.cell(1)), ("", row.cell(1))]).collect();
    let mut holders: HashMap<&str, usize> = HashMap::new();
    packet.students.iter().for_each(|student| *holders.entry(&student.version).or_default() += 1);
    empty.retain(|row| {
        !present
            .contains(&(if holders.get(row[1].as_str()) > Some(&1) { row[0].as_str() } else { "" }, row[1].as_str()))
    });
    match fs::read_to_string(path) {
        _ if empty.is_empty() => None,
        Ok(text) if is_ours => {
            let needs_mark = !text.starts_with('\u{feff}') && !empty.iter().flatten().all(|cell| cell.is_ascii());
            let added = table::write_rows(empty, table::separator(&text));
            Some(format!(
                "{}{}\n{added}",
                if needs_mark { "\u{feff}" } else { "" },
                text.trim_end_matches(['\r', '\n'])
            ))
        }
        _ => {
            let warning =
                warning!("{} has other columns than it would now get, so it is left as it is", path.display());
            warnings.push(warning.hint("add any new students' rows by hand; keys/key.csv has their versions"));
            None
        }
    }
}
