//! Opens and saves the YAML files of sheets and problems.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::{Outcome, Workspace, exists, stale, stamp, unused, write};
use crate::base::diagnostic::{Result, Source, error};
use crate::problem::bank::Shelf;
use crate::render::file_name;
use crate::store::{self, DISK};

/// Where new problems go. New sheets go beside it.
pub(super) const PROBLEMS: &str = "problems";

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Sheet,
    Problem,
}

/// A file's text as it stands in an editor.
#[derive(Deserialize)]
pub struct Draft {
    /// `None` until it is first saved.
    pub path: Option<String>,
    pub text: String,
}

pub(super) fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml")
}

impl Kind {
    fn place_for(self, stem: &str) -> PathBuf {
        Path::new(if self == Self::Sheet { "" } else { PROBLEMS }).join(format!("{stem}.yaml"))
    }

    pub fn built_in(self, name: &str) -> Result<Arc<Source>> {
        let shelf = if self == Self::Sheet { Shelf::Sheets } else { Shelf::Problems };
        shelf.get(name).ok_or_else(|| error!("nothing built in is called `{name}`").suggest(name, shelf.names()))
    }
}

impl Workspace {
    pub(super) fn yaml_path(&self, name: &str) -> Result<PathBuf> {
        let path = self.path(name)?;
        if is_yaml(&path) { Ok(path) } else { Err(error!("{name} is not a YAML file").hint("end its name in .yaml")) }
    }

    /// A draft under the name that it has, or would have.
    pub(super) fn source(&self, draft: &Draft, kind: Kind) -> Result<Arc<Source>> {
        let name = draft.path.clone().unwrap_or_else(|| store::shown(&kind.place_for("untitled")));
        Ok(Source::new(store::shown(&self.yaml_path(&name)?), &draft.text))
    }

    /// A file's text and its stamp.
    pub fn open(&self, name: &str) -> Result<(String, String)> {
        let source = DISK.read_text(&self.yaml_path(name)?)?;
        Ok((source.text.clone(), stamp(&source.text)))
    }

    /// Replaces a file that still has the stamp `seen`. Returns its new stamp.
    pub fn save(&self, name: &str, text: &str, seen: &str) -> Outcome<String> {
        let (path, text) = (self.yaml_path(name)?, &Source::new(name, text).text);
        self.alone(&path, || {
            if !path.is_file() || stamp(&DISK.read_text(&path)?.text) != seen {
                return Err(stale(&path));
            } else if stamp(text) != seen {
                write(&path, text.as_str())?;
            }
            Ok(stamp(text))
        })
    }

    /// Saves a new file under a name like `title` that nothing has yet, beside another if one is
    /// given. Returns its path and its stamp.
    pub fn create(&self, kind: Kind, title: &str, text: &str, beside: Option<&str>) -> Result<(String, String)> {
        let beside = beside.map(|name| self.yaml_path(name)).transpose()?;
        let place = |stem: &str| match &beside {
            Some(other) => other.with_file_name(format!("{stem}.yaml")),
            None => kind.place_for(stem),
        };
        let stem = Some(file_name(title).to_lowercase()).filter(|stem| !stem.is_empty());
        // A new sheet must not fall heir to another's packet.
        let is_taken = |stem: &str| exists(place(stem)) || (kind == Kind::Sheet && exists(format!("output/{stem}")));
        self.alone(Path::new(""), || {
            let name = store::shown(&place(&unused(stem.as_deref().unwrap_or("untitled"), is_taken)));
            let text = &Source::new(&name, text).text;
            write(&self.yaml_path(&name)?, text.as_str()).map(|()| (name, stamp(text)))
        })
    }
}
