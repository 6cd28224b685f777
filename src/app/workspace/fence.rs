//! Keeps every path inside the folder, even after links are followed.

use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{Workspace, exists};
use crate::base::diagnostic::{At, Diagnostic, Result, error};
use crate::base::yaml::{Node, Scalar};
use crate::store::{self};

fn outside(path: &Path) -> Diagnostic {
    error!("{} is outside the folder that Setwright is working in", store::shown(path))
        .hint("copy it into that folder; a link that leads out of it is not followed")
}

/// A scalar, or the scalars of a list.
fn names(node: Option<&Node>) -> Vec<&Scalar> {
    match node {
        Some(Node::Scalar(name)) => vec![name],
        Some(Node::List(items, _)) => items.iter().flat_map(|item| names(Some(item))).collect(),
        _ => Vec::new(),
    }
}

/// The problems that the entries of a sheet or a section name.
fn used(node: &Node) -> Vec<&Scalar> {
    match node {
        Node::Scalar(name) => vec![name],
        Node::List(entries, _) => entries.iter().flat_map(used).collect(),
        Node::Map(..) => ["use", "problems"].into_iter().filter_map(|key| node.get(key)).flat_map(used).collect(),
    }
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

    /// Checks every file that building a sheet in `home` would read. A figure is already held to
    /// its problem's own folder.
    pub(super) fn check_sheet(&self, sheet: &Node, home: &Path) -> Result<()> {
        let problems = sheet.get("problems").map(used).unwrap_or_default();
        let named = [names(sheet.get("bank")), names(sheet.get("font")), problems].concat();
        named.into_iter().try_for_each(|name| self.check_all_inside(&home.join(&name.text)).at(&name.place))?;
        self.check_all_inside(&home.join("templates"))
    }
}
