//! Draws and tries one problem: a built-in one, a file or a draft.

use std::sync::Arc;

use serde::Deserialize;

use super::Workspace;
use super::documents::{Draft, Kind};
use crate::app::find;
use crate::app::solve;
use crate::base::diagnostic::{Result, error};
use crate::mark::{self, Mark, Options};
use crate::problem::{Problem, Selection};
use crate::store::DISK;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Which {
    Id(String),
    Path(String),
    Draft(Draft),
}

impl Workspace {
    pub fn problem(&self, which: &Which) -> Result<Arc<Problem>> {
        let source = match which {
            Which::Id(id) => Kind::Problem.built_in(id)?,
            Which::Path(name) => DISK.read_text(&self.yaml_path(name)?)?,
            Which::Draft(draft) => self.source(draft, Kind::Problem)?,
        };
        let picture = |name: &_| {
            self.check_inside(&std::path::Path::new(&source.name).with_file_name(""))?;
            find::picture(DISK, name)
        };
        Problem::load(&source)?.with_picture(picture).map(Arc::new)
    }
}

/// Hands `show` the draw that `solve --seed` shows.
pub fn draw<T>(problem: &Arc<Problem>, seed: u64, show: impl Fn(&crate::problem::Instance) -> T) -> Result<T> {
    let mut shown = None;
    solve::solve(&Selection::new(problem.clone()), seed, 1, |instance| shown.replace(show(instance)).is_some())?;
    shown.ok_or_else(|| error!("`{}` has no draw", problem.id))
}

/// Marks an answer to a part of that draw, as grading would.
pub fn try_answer(problem: &Arc<Problem>, seed: u64, part: usize, answer: &str) -> Result<Mark> {
    draw(problem, seed, |instance| {
        let key = instance.keys.get(part).ok_or_else(|| error!("`{}` has no such part", problem.id))?;
        let letters: Vec<String> =
            (0..key.choices.len()).map(|at| format!("'{}'", crate::answer::letter(at))).collect();
        let options = (!letters.is_empty()).then(|| Options::from_literals(&letters, key, problem)).transpose()?;
        Ok(if problem.parts[part].is_manual() {
            Mark::review("this part is marked by hand")
        } else {
            mark::mark(problem, &instance.params, &instance.keys, part, options.as_ref(), answer.trim())
        })
    })?
}
