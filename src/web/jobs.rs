//! How far each running job has got, for the page that waits for it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashMap;
use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct Stage {
    label: &'static str,
    done: usize,
    all: usize,
}

#[derive(Default)]
pub struct Jobs(Mutex<HashMap<String, Stage>>);

/// Forgotten when it is dropped.
pub struct Job<'a> {
    jobs: &'a Jobs,
    name: Option<String>,
}

impl Jobs {
    fn stages(&self) -> MutexGuard<'_, HashMap<String, Stage>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Nobody asks after a job with no name.
    pub fn start(&self, name: Option<String>) -> Job<'_> {
        Job { jobs: self, name }
    }

    pub fn progress(&self, name: &str) -> Option<Stage> {
        self.stages().get(name).cloned()
    }
}

impl Job<'_> {
    pub fn stage(&self, label: &'static str) -> impl Fn(usize, usize) + Sync {
        move |done, all| {
            if let Some(name) = &self.name {
                self.jobs.stages().insert(name.clone(), Stage { label, done, all });
            }
        }
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        if let Some(name) = &self.name {
            self.jobs.stages().remove(name);
        }
    }
}
