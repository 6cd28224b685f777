//! Grades answer files against a packet, and writes the results beside it.

use std::path::{Path, PathBuf};

use super::build::RECORD;
use super::disk::{self, Staged};
use crate::diagnostic::{Result, error};
use crate::grade::{self, Grades};
use crate::packet::Record;
use crate::render::grids;
use crate::table;

pub fn grade(folder: &Path, paths: &[PathBuf]) -> Result<Grades> {
    if !folder.join(RECORD).is_file() {
        return Err(error!("{} holds no packet", folder.display())
            .hint("name the folder that `build` wrote first, as in `setwright grade output/games answers.csv`"));
    }
    let record = Record::read(&disk::read(&folder.join(RECORD))?)?;
    let (mut submissions, mut notes) = (Vec::new(), Vec::new());
    for path in paths {
        for file in disk::files_under(path)? {
            match disk::read(&file).and_then(|source| grade::read_answers(&source, &record, &mut notes)) {
                Ok(found) => submissions.extend(found),
                // One stray file in a folder should not hold up the class.
                Err(error) if file != *path => {
                    notes.push(format!("{}: not graded: {}", file.display(), error.message()))
                }
                Err(error) => return Err(error),
            }
        }
    }
    if submissions.is_empty() {
        let error =
            notes.into_iter().take(5).fold(error!("there are no answers to grade"), |error, note| error.note(note));
        return Err(error.hint("give the filled-in answers.csv, or text files with lines such as `1a: 37`"));
    }
    let grades = grade::grade(&record, submissions, notes)?;
    let notes: String = grades.notes.iter().map(|note| format!("{note}\n")).collect();
    let files = [
        ("scores.csv", table::write(grids::scores(&grades))),
        ("marks.csv", table::write(grids::marks(&grades))),
        ("notes.txt", notes),
    ];
    Staged::new(&folder.join("results"), &files.map(|(name, text)| (name.to_owned(), text.into_bytes())))?.commit()?;
    Ok(grades)
}
