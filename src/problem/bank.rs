//! The problems and sheets that are built into the binary. Each is found by its file's name, so
//! only those that are used get parsed.

use std::sync::Arc;

use include_dir::{Dir, File, include_dir};

use crate::diagnostic::Source;

static BANK: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Problems,
    Sheets,
}

impl Shelf {
    fn files(self) -> impl Iterator<Item = (&'static str, &'static File<'static>)> {
        let folders = BANK.dirs().filter(move |folder| folder.path().ends_with("sheets") == (self == Self::Sheets));
        folders
            .flat_map(Dir::files)
            .filter_map(|file| Some((file.path().file_name()?.to_str()?.strip_suffix(".yaml")?, file)))
    }

    pub fn names(self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.files().map(|(name, _)| name).collect();
        names.sort_unstable();
        names
    }

    pub fn get(self, name: &str) -> Option<Arc<Source>> {
        let (_, file) = self.files().find(|(own, _)| *own == name)?;
        Some(Source::new(format!("problems/{}", file.path().to_str()?.replace('\\', "/")), file.contents_utf8()?))
    }
}
