//! Takes loose files into a folder that the teacher cannot open themselves, as in a browser's own storage.

use std::path::Path;

use serde::Deserialize;
use ts_rs::TS;

use super::documents::FileKind;
use super::job::{App, Job, Outcome};
use super::upload::Upload;
use crate::base::diagnostic::{Result, Source, error};
use crate::base::table::decode;
use crate::base::yaml;
use crate::store::{Hold, is_yaml, shown};

/// All are added, or none. None replaces a file that differs from it.
#[derive(Deserialize, TS)]
pub struct AddFiles {
    pub files: Vec<Upload>,
}

impl Job for AddFiles {
    /// Where each now is.
    type Reply = Vec<String>;

    fn run(self, app: App) -> Outcome<Vec<String>> {
        let hold = Hold::take(app.store, Path::new(""))?;
        let mut files = Vec::new();
        for file in self.files {
            let path = app.path(&shown(&belongs_with(&file)?.folder().join(&file.name)))?;
            if app.store.exists(&path) && app.store.read_bytes(&path)? != file.bytes {
                return Err(error!("there is another {} already", shown(&path)).hint("rename the new one").into());
            }
            files.push((shown(&path), file.bytes));
        }
        let paths = files.iter().map(|(path, _)| path.clone()).collect();
        hold.write(files)?;
        Ok(paths)
    }
}

/// A picture goes beside the problems, and a font beside the sheets, since those name them.
fn belongs_with(file: &Upload) -> Result<FileKind> {
    let path = Path::new(&file.name);
    if is_yaml(path) {
        let is_sheet = yaml::load(&Source::new(&file.name, &decode(&file.bytes)))?.get("problems").is_some();
        return Ok(if is_sheet { FileKind::Sheet } else { FileKind::Problem });
    }
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png" | "jpg" | "jpeg" | "svg") => Ok(FileKind::Problem),
        Some("ttf" | "otf" | "ttc") => Ok(FileKind::Sheet),
        _ => Err(error!("{} is no problem, sheet, picture or font", file.name)
            .hint("add answers under Grade, a class list under Classes, and other questions under Write")),
    }
}
