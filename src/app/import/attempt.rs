//! Loads an imported question as a problem, checks it and draws it once.

use std::sync::Arc;

use crate::app::check::{Report, check};
use crate::app::documents::PROBLEMS;
use crate::app::edit::yaml_of;
use crate::base::diagnostic::{Result, Source};
use crate::base::random::Stream;
use crate::import::{Question, Written};
use crate::mark::audit;
use crate::problem::{Instance, Problem, Sampler, Selection};

/// So many draws are checked: as many as can be without also trying made options, which takes far longer.
const DRAWS: usize = 199;

pub struct Naming {
    pub id: String,
    /// Its file's name, without the ending.
    pub stem: String,
    pub source: String,
}

/// A question as a problem that loads and draws.
pub struct Attempt {
    pub written: Written,
    pub report: Report,
    pub instance: Arc<Instance>,
}

pub fn problem(written: &Written, naming: &Naming) -> Result<Arc<Problem>> {
    let source = Source::new(format!("{PROBLEMS}/{}.yaml", naming.stem), &yaml_of(&written.tree));
    let picture = |_: &_| Ok(written.picture.clone().unwrap_or_default().1);
    Problem::load(&source)?.with_picture(picture).map(Arc::new)
}

impl Attempt {
    pub fn at(question: &Question, naming: &Naming) -> Result<Self> {
        let written = question.written(&naming.id, &naming.stem, &naming.source)?;
        let problem = problem(&written, naming)?;
        let report = check(None, problem.clone(), &[], DRAWS, 1, &|_, _| ())?;
        let is_unusable = report.failed > 0 || report.asks_nothing;
        if is_unusable && let Some(error) = report.errors.first() {
            return Err(error.clone());
        }
        let instance = Sampler::new(&Selection::new(problem), 1, 0, audit)?.next(&mut Stream::new(1, &[]), false)?;
        Ok(Self { written, report, instance })
    }

    pub fn keys(&self) -> Vec<String> {
        self.instance.keys.iter().map(|key| key.typed()).collect()
    }
}
