//! Starts a problem, a sheet or a folder of templates. It never replaces a file.

use std::path::{Path, PathBuf};

use super::documents::folder_of;
use super::job::{App, Job, Outcome};
use crate::base::diagnostic::{Result, error};
use crate::problem::bank::Shelf;
use crate::render::{File, built_in_templates, file_name};
use crate::store::{Hold, Store, is_yaml};

/// Writes a starter, or a copy of something built in. The reply is the file's path.
pub struct NewFile {
    pub shelf: Shelf,
    pub name: Option<String>,
    pub from: Option<String>,
}

impl Job for NewFile {
    type Reply = PathBuf;

    fn run(self, app: App) -> Outcome<PathBuf> {
        let path = self.path();
        let id = file_name(&path.file_stem().unwrap_or_default().to_string_lossy());
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let text = with_id(&self.text()?, &id);
        create(app.store, folder_of(&path), vec![(name, text.into())])?;
        Ok(path)
    }
}

impl NewFile {
    fn noun(&self) -> &'static str {
        if self.shelf == Shelf::Sheets { "sheet" } else { "problem" }
    }

    fn path(&self) -> PathBuf {
        let name = self.name.clone().unwrap_or_else(|| format!("my-{}", self.from.as_deref().unwrap_or(self.noun())));
        if is_yaml(Path::new(&name)) { name.into() } else { format!("{name}.yaml").into() }
    }

    fn text(&self) -> Result<String> {
        let noun = self.noun();
        let Some(from) = &self.from else {
            let starter = built_in_templates("new").find(|(file, _)| file.starts_with(noun));
            return Ok(starter.map(|(_, text)| text.to_owned()).unwrap_or_default());
        };
        let unknown = || error!("there is no built-in {noun} `{from}`").choices(from, self.shelf.names());
        Ok(self.shelf.get(from).ok_or_else(unknown)?.text.clone())
    }
}

fn with_id(text: &str, id: &str) -> String {
    let line = |line: &str| {
        if line.starts_with("id: ") && !id.is_empty() { format!("id: {id}\n") } else { format!("{line}\n") }
    };
    text.lines().map(line).collect()
}

/// Copies the built-in layouts into a folder. The reply is how many there are.
pub struct NewTemplates {
    pub folder: PathBuf,
}

impl Job for NewTemplates {
    type Reply = usize;

    fn run(self, app: App) -> Outcome<usize> {
        let files: Vec<File> = built_in_templates("").map(|(name, text)| (name.into(), text.into())).collect();
        let count = files.len();
        create(app.store, &self.folder, files)?;
        Ok(count)
    }
}

fn create(store: &dyn Store, folder: &Path, files: Vec<File>) -> Result<()> {
    let hold = Hold::make(store, folder)?;
    match files.iter().map(|(name, _)| folder.join(name)).find(|path| store.exists(path)) {
        Some(path) => Err(error!("{} exists already", path.display()).hint("choose another name, or move it away")),
        None => hold.write(files),
    }
}
