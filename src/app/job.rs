//! What a job is: a typed request that runs against a store and gives a typed reply.

use std::path::{Component, Path, PathBuf};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::store::{Store, outside};

/// All that a job knows of the world.
#[derive(Clone, Copy)]
pub struct App<'a> {
    pub store: &'a dyn Store,
    /// Told what is being done, how much of that is done, and out of how much.
    pub watcher: &'a (dyn Fn(Stage, usize, usize) + Sync),
}

pub trait Job {
    type Reply;

    fn run(self, app: App) -> Outcome<Self::Reply>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Drawing,
    Checking,
    Reading,
    Marking,
    Printing,
}

impl Stage {
    pub const ALL: [Self; 5] = [Self::Drawing, Self::Checking, Self::Reading, Self::Marking, Self::Printing];

    pub fn label(self) -> &'static str {
        match self {
            Self::Drawing => "Drawing questions",
            Self::Checking => "Checking",
            Self::Reading => "Reading pages",
            Self::Marking => "Marking",
            Self::Printing => "Printing",
        }
    }
}

impl<'a> App<'a> {
    /// With nobody watching.
    pub fn quiet(store: &'a dyn Store) -> Self {
        Self { store, watcher: &|_, _, _| () }
    }

    /// A path as a page names it: from the folder, straight down, and to nothing hidden. If it is a
    /// folder, no link in it leads out.
    pub fn path(self, name: &str) -> Result<PathBuf> {
        let path = Path::new(name);
        let is_plain = |part| matches!(part, Component::Normal(part) if !part.as_encoded_bytes().starts_with(b"."));
        if name.is_empty() || !path.components().all(is_plain) {
            return Err(outside(path));
        }
        self.store.admit(path)?;
        Ok(path.components().collect())
    }

    pub fn progress(self, stage: Stage) -> impl Fn(usize, usize) + Sync + 'a {
        move |done, all| (self.watcher)(stage, done, all)
    }
}

/// Why a job changed nothing.
#[derive(Debug)]
pub enum Refusal {
    /// What it would change is not what the caller last saw.
    Stale(Diagnostic),
    Invalid(Diagnostic),
}

impl From<Diagnostic> for Refusal {
    fn from(error: Diagnostic) -> Self {
        Self::Invalid(error)
    }
}

impl From<Refusal> for Diagnostic {
    fn from(refusal: Refusal) -> Self {
        let (Refusal::Stale(error) | Refusal::Invalid(error)) = refusal;
        error
    }
}

pub type Outcome<T> = std::result::Result<T, Refusal>;
