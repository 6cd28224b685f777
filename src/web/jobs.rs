//! How far each running job has got, for the page that waits for it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashMap;
use serde::Serialize;

use crate::app::Stage;

#[derive(Clone, Serialize)]
pub struct JobProgress {
    label: &'static str,
    done: usize,
    all: usize,
}

#[derive(Default)]
pub struct Jobs(Mutex<HashMap<String, JobProgress>>);

/// Forgotten when it is dropped.
pub struct RunningJob<'a> {
    jobs: &'a Jobs,
    name: Option<String>,
}

impl Jobs {
    fn by_name(&self) -> MutexGuard<'_, HashMap<String, JobProgress>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Nobody asks after a job with no name.
    pub fn start(&self, name: Option<String>) -> RunningJob<'_> {
        RunningJob { jobs: self, name }
    }

    pub fn progress(&self, name: &str) -> Option<JobProgress> {
        self.by_name().get(name).cloned()
    }
}

impl RunningJob<'_> {
    pub fn report(&self, stage: Stage, done: usize, all: usize) {
        if let Some(name) = &self.name {
            self.jobs.by_name().insert(name.clone(), JobProgress { label: stage.label(), done, all });
        }
    }
}

impl Drop for RunningJob<'_> {
    fn drop(&mut self) {
        if let Some(name) = &self.name {
            self.jobs.by_name().remove(name);
        }
    }
}
