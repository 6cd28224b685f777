//! A whole folder as one zip archive, and back. Either may be larger than memory, so files pass one at a time.

use std::fmt::Display;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::documents::{PROBLEMS, folder_of};
use super::saved_classes::CLASSES;
use super::survey::ROSTERS;
use crate::base::diagnostic::{Result, error};
use crate::base::table::{MOST_BYTES, too_large};
use crate::store::{Durability, PacketFolder, Store, failed, is_hidden, is_stage, is_yaml, shown};

/// For all that an archive inflates to.
const MOST_RESTORED: u64 = 4_000_000_000;

/// Other programs' own files are left out. A change that was cut short is not, so that it can be finished.
fn is_foreign(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name == "__MACOSX" || (is_hidden(path) && !is_stage(path))
}

pub fn back_up(store: &dyn Store, out: impl Write) -> Result<()> {
    let unpacked = |why: &dyn Display| error!("the backup cannot be made: {why}").hint("try again");
    let mut archive = ZipWriter::new_stream(out);
    let mut waiting = vec![PathBuf::new()];
    while let Some(folder) = waiting.pop() {
        let entries = store.list(&folder).map_err(|error| failed("read", &folder, &error))?;
        for path in entries.into_iter().filter(|path| !is_foreign(path)) {
            if store.is_folder(&path) {
                waiting.push(path);
                continue;
            }
            // Most of the bytes are in pictures, PDFs and fonts, which hard work would not shrink.
            let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
            archive.start_file(shown(&path), options.compression_level(Some(1))).map_err(|why| unpacked(&why))?;
            archive.write_all(&store.read_bytes(&path)?).map_err(|why| unpacked(&why))?;
        }
    }
    archive.finish().map_err(|why| unpacked(&why))?.flush().map_err(|why| unpacked(&why))
}

/// Into a store that is empty. Returns how many files it had.
pub fn restore(store: &dyn Store, name: &str, backup: impl Read + Seek) -> Result<usize> {
    let damaged = |why: &dyn Display| {
        error!("{name} cannot be opened: {why}").hint("choose a zip archive that Back up made, or one of a folder")
    };
    let mut archive = ZipArchive::new(backup).map_err(|why| damaged(&why))?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|why| damaged(&why))?;
        let path = entry.enclosed_name().ok_or_else(|| damaged(&"one of its paths leads out of it"))?;
        if entry.is_file() && !path.ancestors().any(is_foreign) {
            files.push((index, path));
        }
    }
    if !files.iter().any(|(_, path)| is_work(path)) {
        return Err(damaged(&"it holds no sheet, problem, class or class set"));
    }

    let wrapper = wrapper(&files);
    let mut total = 0;
    for (index, path) in &files {
        let mut bytes = Vec::new();
        let entry = archive.by_index(*index).map_err(|why| damaged(&why))?;
        entry.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(|why| damaged(&why))?;
        total += bytes.len() as u64;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(too_large(&shown(path)));
        } else if total > MOST_RESTORED {
            return Err(error!("{name} holds more than 4 GB").hint("unpack it, and open that folder"));
        }
        let path = path.strip_prefix(&wrapper).unwrap_or(path);
        let made = store.make_folder(folder_of(path));
        made.and_then(|()| store.write(path, &bytes, Durability::Lasting))
            .map_err(|error| failed("write", path, &error))?;
    }
    Ok(files.len())
}

fn is_work(path: &Path) -> bool {
    is_yaml(path) || path.ends_with(PacketFolder::RECORD) || path.parent().is_some_and(|top| top.ends_with(CLASSES))
}

/// The folder that all is in, where a file manager made the archive. Otherwise it is empty.
fn wrapper(files: &[(usize, PathBuf)]) -> PathBuf {
    let top = PathBuf::from_iter(files.first().and_then(|(_, path)| path.components().next()));
    let is_ours = [PacketFolder::OUTPUT, PROBLEMS, CLASSES, ROSTERS].iter().any(|own| top == Path::new(own));
    let is_packet = files.iter().any(|(_, path)| *path == top.join(PacketFolder::RECORD));
    let holds_all = files.iter().all(|(_, path)| path.starts_with(&top) && *path != top);
    if holds_all && !is_ours && !is_packet { top } else { PathBuf::new() }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::store::Memory;

    fn backup_of(names: &[&str]) -> Vec<u8> {
        let store = Memory::default();
        names.iter().for_each(|name| store.put(name, format!("in {name}")));
        let mut bytes = Vec::new();
        back_up(&store, &mut bytes).unwrap();
        bytes
    }

    fn zip_of(names: &[&str]) -> Vec<u8> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        names.iter().for_each(|name| archive.start_file(name, SimpleFileOptions::default()).unwrap());
        archive.finish().unwrap().into_inner()
    }

    fn restored(backup: Vec<u8>) -> std::result::Result<Vec<String>, String> {
        let store = Memory::default();
        restore(&store, "a.zip", Cursor::new(backup)).map_err(|error| error.message().to_owned())?;
        Ok(store.files().keys().map(|path| shown(path)).collect())
    }

    #[test]
    fn a_backup_keeps_all_work_and_a_change_that_was_cut_short() {
        let work = ["Zoë.yaml", "output/a/.setwright-stage/journal.json", "output/a/packet.json"];
        let store = Memory::default();
        let backup = backup_of(&[&work[..], &[".git/config", "output/a/~$marks.xlsx"]].concat());
        assert_eq!(restore(&store, "a.zip", Cursor::new(backup)).unwrap(), 3);
        assert_eq!(store.files(), work.map(|name| (name.into(), format!("in {name}").into())).into());
    }

    #[test]
    fn only_a_file_managers_own_folder_is_taken_off() {
        let by_hand = ["Term 1/quiz.yaml", "Term 1/.DS_Store", "__MACOSX/Term 1/._quiz.yaml"];
        assert_eq!(restored(zip_of(&by_hand)).unwrap(), ["quiz.yaml"]);
        for alone in ["problems/a.yaml", "output/a/packet.json", "quiz/packet.json", "quiz.yaml"] {
            assert_eq!(restored(zip_of(&[alone])).unwrap(), [alone]);
        }
    }

    #[test]
    fn what_is_no_whole_backup_is_refused() {
        let mut cut = backup_of(&["quiz.yaml"]);
        cut.truncate(cut.len() / 2);
        assert!(restored(cut).unwrap_err().starts_with("a.zip cannot be opened"));
        assert!(restored(zip_of(&["answers.csv"])).unwrap_err().ends_with("no sheet, problem, class or class set"));
        assert!(restored(zip_of(&["../quiz.yaml"])).unwrap_err().ends_with("leads out of it"));
    }
}
