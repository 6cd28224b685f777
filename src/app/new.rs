//! Starts a problem, a sheet or a folder of templates. It never replaces a file.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Result, error};
use crate::problem::bank::Shelf;
use crate::render::{built_in_templates, file_name};
use crate::store::{self};

/// Writes a starter, or a copy of something built in. Returns the file's path.
pub fn start(shelf: Shelf, name: Option<&str>, from: Option<&str>) -> Result<PathBuf> {
    let kind = if shelf == Shelf::Sheets { "sheet" } else { "problem" };
    let name = name.map_or_else(|| format!("my-{}", from.unwrap_or(kind)), String::from);
    let path =
        PathBuf::from(if name.ends_with(".yaml") || name.ends_with(".yml") { name } else { format!("{name}.yaml") });
    let text = match from {
        Some(from) => shelf
            .get(from)
            .ok_or_else(|| error!("there is no built-in {kind} `{from}`").choices(from, shelf.names()))?
            .text
            .clone(),
        None => built_in_templates("new")
            .find(|(file, _)| file.starts_with(kind))
            .map(|(_, text)| text.to_owned())
            .unwrap_or_default(),
    };
    let id = file_name(&path.file_stem().unwrap_or_default().to_string_lossy());
    let line = |line: &str| {
        if line.starts_with("id: ") && !id.is_empty() { format!("id: {id}\n") } else { format!("{line}\n") }
    };
    create(&path, &text.lines().map(line).collect::<String>()).map(|()| path)
}

/// Copies the built-in layouts into a folder. Returns their paths.
pub fn templates(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths: Vec<PathBuf> = built_in_templates("").map(|(name, _)| folder.join(name)).collect();
    paths.iter().try_for_each(|path| refuse_existing(path))?;
    paths.iter().zip(built_in_templates("")).try_for_each(|(path, (_, text))| create(path, text)).map(|()| paths)
}

fn refuse_existing(path: &Path) -> Result<()> {
    if path.exists() {
        Err(error!("{} exists already", path.display()).hint("choose another name, or move it away"))
    } else {
        Ok(())
    }
}

fn create(path: &Path, text: &str) -> Result<()> {
    refuse_existing(path)?;
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::File::create_new(path)?.write_all(text.as_bytes()))
        .map_err(|error| store::failed("write", path, &error))
}
