//! Keeps `answers.csv` up to date without losing what was typed into it.

use hashbrown::{HashMap, HashSet};

use crate::base::diagnostic::{Diagnostic, warning};
use crate::base::table::{self, Row};
use crate::packet::{Packet, Student};
use crate::render::grids;
use crate::store::PacketFolder;

pub fn empty(packet: &Packet) -> String {
    table::write(grids::answer_grid(packet, false))
}

/// The grid that is there with the rows that it lacks, if it lacks any.
pub fn extended(packet: &Packet, folder: &PacketFolder, warnings: &mut Vec<Diagnostic>) -> Option<String> {
    let path = folder.join(PacketFolder::GRID);
    let typed = folder.store.read_table(&path).and_then(|input| input.rows()).unwrap_or_default();
    let mut wanted = grids::answer_grid(packet, false);
    let headings = wanted.remove(0);
    let lacking = lacking(wanted, &typed, &packet.students);
    if lacking.is_empty() {
        return None;
    }
    let has_our_columns = typed.first().is_some_and(|first| first.cells().eq(&headings));
    let text = folder.store.read_bytes(&path).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let (Some(text), true) = (text, has_our_columns) else {
        let warning =
            warning!("{} has other columns than it would now get, so it is left as it is", PacketFolder::GRID);
        warnings.push(warning.hint("add any new students' rows by hand; the key has their versions"));
        return None;
    };
    // Excel takes a file for UTF-8 only if it starts with this mark.
    let needs_mark = !text.starts_with('\u{feff}') && !lacking.iter().flatten().all(|cell| cell.is_ascii());
    let mark = if needs_mark { "\u{feff}" } else { "" };
    let added = table::write_rows(lacking, table::separator(&text));
    Some(format!("{mark}{}\n{added}", text.trim_end_matches(['\r', '\n'])))
}

/// A row starts with a name and a code. The name matters only where several students share the
/// code: a spare version's row may have been given one, and a student may have been renamed.
fn lacking(mut wanted: Vec<Vec<String>>, typed: &[Row], students: &[Student]) -> Vec<Vec<String>> {
    let codes: HashSet<&str> = typed.iter().map(|row| row.cell(1)).collect();
    let mut named: HashSet<(&str, &str)> = typed.iter().map(|row| (row.cell(0), row.cell(1))).collect();
    let mut holders: HashMap<&str, usize> = HashMap::new();
    for student in students {
        *holders.entry(&student.version).or_default() += 1;
        if student.former_names.iter().any(|name| named.contains(&(name.as_str(), student.version.as_str()))) {
            named.insert((&student.name, &student.version));
        }
    }
    wanted.retain(|row| {
        let code = row[1].as_str();
        let is_shared = holders.get(code).is_some_and(|count| *count > 1);
        let is_typed = if is_shared { named.contains(&(row[0].as_str(), code)) } else { codes.contains(code) };
        !is_typed
    });
    wanted
}
