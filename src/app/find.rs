//! Finds the files that a command, a sheet or a problem names.

use std::path::{Component, Path};
use std::sync::Arc;

use crate::base::diagnostic::{Result, Source, error};
use crate::base::yaml::Scalar;
use crate::problem::bank::Shelf;
use crate::store::{Kind, Store, failed};

const LARGEST_PICTURE: u64 = 20_000_000;

/// A file at a path from `folder`, or else a built-in problem or sheet of that name. `others`
/// are more names that may have been meant.
pub fn find(
    store: &dyn Store,
    shelf: Shelf,
    name: &str,
    folder: &Path,
    others: impl Iterator<Item = String>,
) -> Result<Arc<Source>> {
    let path = folder.join(name);
    if !store.is_folder(&path) {
        store.admit(&path)?;
    }
    if store.is_file(&path) {
        return store.read_text(&path);
    }
    shelf.get(name).ok_or_else(|| {
        let beside = path.parent().and_then(|parent| store.list(parent).ok()).unwrap_or_default();
        let nearby = beside
            .iter()
            .filter_map(|other| Some(Path::new(name).with_file_name(other.file_name()?).display().to_string()))
            .filter(|file| file.ends_with(".yaml"));
        let known: Vec<String> = shelf.names().into_iter().map(String::from).chain(nearby).chain(others).collect();
        let kind = if shelf == Shelf::Sheets { "sheet" } else { "problem" };
        let error = error!("there is no file or built-in {kind} `{name}`")
            .suggest(name, &known)
            .suggest(&format!("{name}.yaml"), &known);
        error
            .yaml_hint(
                "a path in a sheet starts from the sheet's folder",
                "it may have been moved: remove it, and add it again",
            )
            .terminal_hint("`setwright list` shows what is built in")
    })
}

/// The file that a problem names, which must be in the problem's own folder even after links are
/// followed: a problem from a stranger must not be able to print the teacher's other files.
pub fn picture(store: &dyn Store, name: &Scalar) -> Result<Vec<u8>> {
    let folder = Path::new(".").join(&name.place.source().name).with_file_name("");
    let outside =
        || error!("`{}` is outside the problem's folder", name.text).hint("copy the picture into that folder");
    let real = |path: &Path| store.real(path).map_err(|error| failed("read", Path::new(&name.text), &error));
    if !Path::new(&name.text).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        return Err(outside());
    }
    let path = real(&folder.join(&name.text))?;
    if !path.starts_with(real(&folder)?) {
        return Err(outside());
    } else if !store.stat(&path).is_some_and(|file| file.kind == Kind::File && file.bytes <= LARGEST_PICTURE) {
        return Err(error!("`{}` is not a file of at most 20 MB", name.text).hint("save the picture at a smaller size"));
    }
    store.read_bytes(&path)
}
