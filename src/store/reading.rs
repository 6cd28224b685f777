//! Reads users' files from any store, with errors that say what to do.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::{failed, shown};
use super::operations::{Kind, Store};
use crate::base::diagnostic::{Result, Source, error};
use crate::base::table::{Input, MOST_BYTES, decode, too_large, unpack};

/// Other programs' own files, such as `.DS_Store` and Excel's `~$marks.xlsx`.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '~']))
}

pub fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml")
}

impl dyn Store + '_ {
    pub fn is_file(&self, path: &Path) -> bool {
        self.stat(path).is_some_and(|found| found.kind == Kind::File)
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.stat(path).is_some_and(|found| found.kind == Kind::Folder)
    }

    /// A link that leads nowhere has its name too.
    pub fn exists(&self, path: &Path) -> bool {
        self.stat(path).is_some() || self.is_link(path)
    }

    pub fn read_bytes(&self, path: &Path) -> Result<Vec<u8>> {
        if self.stat(path).is_some_and(|found| found.bytes > MOST_BYTES) {
            return Err(too_large(&shown(path)));
        }
        // A pipe has no size until it is read.
        let bytes = self.read(path, MOST_BYTES + 1).map_err(|error| failed("read", path, &error))?;
        if bytes.len() as u64 > MOST_BYTES { Err(too_large(&shown(path))) } else { Ok(bytes) }
    }

    pub fn read_text(&self, path: &Path) -> Result<Arc<Source>> {
        let text = decode(&self.read_bytes(path)?);
        if text.contains('\0') {
            return Err(error!("{} is not a text file", path.display())
                .hint("save a spreadsheet as CSV, and a document as plain text"));
        }
        Ok(Source::new(shown(path), &text))
    }

    /// Every table in a text file or a workbook.
    pub fn read_tables(&self, path: &Path) -> Result<Vec<Input>> {
        unpack(&shown(path), &self.read_bytes(path)?, &mut Vec::new())
    }

    /// The first table in a text file or a workbook.
    pub fn read_table(&self, path: &Path) -> Result<Input> {
        let inputs = self.read_tables(path)?;
        inputs.into_iter().next().ok_or_else(|| error!("{} is empty", path.display()).hint("put one name on each line"))
    }

    /// The files in a folder and its subfolders, in order, without hidden ones. A file is itself.
    pub fn files_under(&self, path: &Path) -> Result<Vec<PathBuf>> {
        if !self.is_folder(path) {
            return Ok(vec![path.into()]);
        }
        let mut files = Vec::new();
        for inner in self.list(path).map_err(|error| failed("read", path, &error))? {
            if is_hidden(&inner) {
                continue;
            } else if self.is_link(&inner) {
                // A link to a folder could lead back up.
                files.push(inner);
            } else {
                files.extend(self.files_under(&inner)?);
            }
        }
        Ok(files)
    }

    pub fn yaml_files(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        Ok(self.files_under(folder)?.into_iter().filter(|path| is_yaml(path)).collect())
    }
}
