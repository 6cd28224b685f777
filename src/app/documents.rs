//! Opens and saves the YAML files of sheets and problems. None is replaced if it has changed since
//! its page read it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::job::{App, Job, Outcome, Refusal};
use crate::base::diagnostic::{Result, Source, error};
use crate::base::digest::stamp;
use crate::problem::bank::Shelf;
use crate::store::{Changes, Committed, Hold, is_yaml, shown};

/// Where new problems go. New sheets go beside it.
pub const PROBLEMS: &str = "problems";

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum FileKind {
    Sheet,
    Problem,
}

impl FileKind {
    pub fn folder(self) -> &'static Path {
        Path::new(if self == Self::Sheet { "" } else { PROBLEMS })
    }

    pub fn built_in(self, name: &str) -> Result<Arc<Source>> {
        let shelf = if self == Self::Sheet { Shelf::Sheets } else { Shelf::Problems };
        shelf.get(name).ok_or_else(|| error!("nothing built in is called `{name}`").suggest(name, shelf.names()))
    }
}

/// A file's text as it stands in an editor.
#[derive(Deserialize, TS)]
#[ts(rename = "DraftText")]
pub struct Draft {
    /// Absent until it is first saved.
    pub path: Option<String>,
    pub text: String,
}

impl Draft {
    /// Under the name that it has, or would have.
    pub fn source(&self, app: App, kind: FileKind) -> Result<Arc<Source>> {
        if self.text.trim().is_empty() {
            return Err(error!("nothing is written here yet"));
        }
        let name = self.path.clone().unwrap_or_else(|| shown(&kind.folder().join("untitled.yaml")));
        Ok(Source::new(shown(&yaml_path(app, &name)?), &self.text))
    }
}

/// The path of a sheet or a problem that a page names.
pub fn yaml_path(app: App, name: &str) -> Result<PathBuf> {
    let path = app.path(name)?;
    if is_yaml(&path) { Ok(path) } else { Err(error!("{name} is not a YAML file").hint("end its name in .yaml")) }
}

/// The first of `stem`, `stem-2`, `stem-3`… that is not taken.
pub fn unused(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = std::iter::once(stem.to_owned()).chain((2u64..).map(|number| format!("{stem}-{number}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// A file, or something built in to copy.
#[derive(Deserialize, TS)]
#[serde(untagged)]
pub enum Open {
    File { path: String },
    BuiltIn { kind: FileKind, from: String },
}

#[derive(Serialize, TS)]
pub struct Opened {
    pub text: String,
    pub stamp: String,
}

impl Job for Open {
    type Reply = Opened;

    fn run(self, app: App) -> Outcome<Opened> {
        let source = match self {
            Self::File { path } => app.store.read_text(&yaml_path(app, &path)?)?,
            Self::BuiltIn { kind, from } => kind.built_in(&from)?,
        };
        Ok(Opened { text: source.text.clone(), stamp: stamp(&source.text) })
    }
}

/// Replaces a file that still has this stamp.
#[derive(Deserialize, TS)]
pub struct Save {
    pub path: String,
    pub text: String,
    pub stamp: String,
}

#[derive(Serialize, TS)]
pub struct Saved {
    pub path: String,
    pub stamp: String,
    /// As it was written. A new problem may have been given another id.
    pub text: String,
}

impl Job for Save {
    type Reply = Saved;

    fn run(self, app: App) -> Outcome<Saved> {
        let path = yaml_path(app, &self.path)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let text = Source::new(&name, &self.text).text.clone();
        let saved = Saved { path: shown(&path), stamp: stamp(&text), text: text.clone() };
        let stale =
            || Refusal::Stale(error!("{} has changed since this page read it, so nothing was saved", self.path));

        let hold = Hold::take(app.store, folder_of(&path))?;
        let watched = vec![(name.clone(), hold.stamp(&name))];
        if !app.store.is_file(&path) || stamp(&app.store.read_text(&path)?.text) != self.stamp {
            return Err(stale());
        }
        if saved.stamp == self.stamp {
            return Ok(saved);
        }
        match hold.commit(Changes { files: vec![(name, text.into())], watched, ..Changes::default() })? {
            Committed::Done => Ok(saved),
            Committed::Overtaken => Err(stale()),
        }
    }
}
