//! Keeps every path inside the folder, even after links are followed.

use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{Workspace, exists};
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::store::{self};

fn outside(path: &Path) -> Diagnostic {
    error!("{} is outside the folder that Setwright is working in", store::shown(path))
        .hint("copy it into that folder; a link that leads out of it is not followed")
}

impl Workspace {
    /// A path as the browser gives it: from the folder, straight down, and to nothing hidden.
    pub(super) fn path(&self, name: &str) -> Result<PathBuf> {
        let path = Path::new(name);
        let is_plain = |part| matches!(part, Component::Normal(part) if !part.as_encoded_bytes().starts_with(b"."));
        if name.is_empty() || !path.components().all(is_plain) {
            return Err(outside(path));
        }
        self.check_inside(path).map(|()| path.components().collect())
    }

    /// The path need not exist yet.
    pub(super) fn check_inside(&self, path: &Path) -> Result<()> {
        let whole = self.root.join(path);
        let existing = whole.ancestors().find(|above| exists(above)).ok_or_else(|| outside(path))?;
        let mut rest = whole.components().skip(existing.components().count());
        let is_inside = existing.canonicalize().is_ok_and(|real| real.starts_with(&self.root));
        if is_inside && rest.all(|part| matches!(part, Component::Normal(_))) { Ok(()) } else { Err(outside(path)) }
    }

    /// The same for all that is under it.
    pub(super) fn check_all_inside(&self, path: &Path) -> Result<()> {
        self.check_inside(path)?;
        let (mut waiting, mut seen) = (vec![path.to_owned()], hashbrown::HashSet::new());
        while let Some(folder) = waiting.pop() {
            // A link may lead back up.
            if !folder.canonicalize().is_ok_and(|real| seen.insert(real)) {
                continue;
            }
            for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
                if entry.file_type().is_ok_and(|kind| kind.is_symlink()) {
                    self.check_inside(&entry.path())?;
                }
                waiting.extend(Some(entry.path()).filter(|path| path.is_dir()));
            }
        }
        Ok(())
    }
}
