//! Draws and solves a problem on its own.

use std::path::PathBuf;
use std::sync::Arc;

use hashbrown::HashSet;

use super::bank::Bank;
use super::job::{App, Job, Outcome};
use crate::base::diagnostic::{Result, Source, error};
use crate::base::random::Stream;
use crate::base::yaml::{Node, Scalar};
use crate::mark::audit_fully;
use crate::problem::{Instance, Problem, Sampler, Selection};

/// How many more candidates a draw may look at for one that has not been shown yet.
const RETRIES: usize = 20;

pub struct Solve<'a> {
    /// A file, or an id.
    pub problem: String,
    pub banks: Vec<PathBuf>,
    /// Params to pin, each as `NAME=EXPR`.
    pub settings: Vec<String>,
    pub case: Option<String>,
    pub seed: u64,
    pub count: usize,
    /// Takes each draw as it is made, since there may be millions, and says whether to go on.
    pub show: &'a mut dyn FnMut(&Problem, &Instance) -> bool,
}

pub struct Solved {
    /// Whether another seed could give other draws.
    pub is_random: bool,
}

impl Job for Solve<'_> {
    type Reply = Solved;

    fn run(self, app: App) -> Outcome<Solved> {
        let problem = Arc::new(Bank::of(app.store, &self.banks).load(&self.problem)?);
        let mut selection = Selection::new(problem.clone());
        for setting in &self.settings {
            pin(&mut selection, setting)?;
        }
        if let Some(text) = self.case {
            selection.choose_case(&Scalar { place: Source::new("--case", &text).place(0..text.len()), text })?;
        }
        each_draw(&selection, self.seed, self.count, |instance| (self.show)(&problem, instance))?;
        Ok(Solved { is_random: self.settings.len() < problem.params().len() })
    }
}

fn pin(selection: &mut Selection, setting: &str) -> Result<()> {
    let source = Source::new("--set", setting);
    let text = &source.text;
    let Some(at) = text.find('=') else {
        return Err(error!("this has no `=`")
            .at(&source.place(0..text.len()))
            .terminal_hint("write `--set NAME=VALUE`, as in `--set red=3`"));
    };
    let name = Scalar { text: text[..at].trim().into(), place: source.place(0..at) };
    let value = Scalar { text: text[at + 1..].into(), place: source.place(at + 1..text.len()) };
    selection.pin(&name, &Node::Scalar(value))
}

/// Hands each draw to `show`, while that asks for more. The draws take the cases in turn, and
/// differ while the pools allow.
pub(super) fn each_draw(
    selection: &Selection,
    seed: u64,
    count: usize,
    mut show: impl FnMut(&Instance) -> bool,
) -> Result<()> {
    let problem = &selection.problem;
    let samplers = (0..count.min(problem.cases.len().max(1)))
        .map(|turn| Sampler::new(selection, seed, turn, audit_fully))
        .collect::<Result<Vec<_>>>()?;
    let mut shown = HashSet::new();
    for (index, sampler) in samplers.iter().cycle().take(count).enumerate() {
        let mut stream = Stream::new(seed, &["solve", &problem.id, &index.to_string()]);
        let mut instance = sampler.next(&mut stream, index >= samplers.len())?;
        for _ in 0..RETRIES {
            if shown.insert(instance.params.clone()) {
                break;
            }
            instance = sampler.next(&mut stream, true)?;
        }
        if !show(&instance) {
            break;
        }
    }
    Ok(())
}
