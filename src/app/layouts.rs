//! Finds a teacher's own templates.

use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Diagnostic, Result, closest, error, warning};
use crate::render::{self, Layouts, built_in_templates};
use crate::store::Store;

/// Beside a sheet, the folder of a teacher's own.
pub const TEMPLATES: &str = "templates";

/// The built-in layouts, under those in the folder named, or else in `templates` in `home`.
pub fn layouts(
    store: &dyn Store,
    named: Option<&Path>,
    home: &Path,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Layouts> {
    let folder = named.map_or_else(|| home.join(TEMPLATES), PathBuf::from);
    store.admit(&folder)?;
    if !store.is_folder(&folder) {
        return if named.is_none() {
            Layouts::new(Vec::new())
        } else {
            Err(error!("there is no folder {}", folder.display()).terminal_hint("`setwright new templates` makes one"))
        };
    }
    let mut own = Vec::new();
    for path in store.files_under(&folder)?.into_iter().filter(|path| path.parent() == Some(&folder)) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let known = || built_in_templates("").map(|(name, _)| name);
        if let Some(near) = closest(&name, known()).filter(|near| *near != name && !store.exists(&folder.join(near))) {
            warnings.push(
                warning!("{} replaces no built-in template", path.display()).hint(format!("did you mean `{near}`?")),
            );
        } else if render::is_template(&name) {
            own.push((name, store.read_text(&path)?));
        }
    }
    Layouts::new(own)
}
