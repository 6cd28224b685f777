//! Draws and solves a problem on its own.

use std::path::PathBuf;
use std::sync::Arc;

use hashbrown::HashSet;

use super::bank::Bank;
use super::job::{App, Job, Outcome};
use crate::base::diagnostic::{Result, Source, error};
use crate::base::random::Stream;
use crate::base::yaml::{Node, Scalar};
use crate::language::Language;
use crate::mark::audit_fully;
use crate::problem::{Instance, Problem, Sampler, Selection, Tier};

/// How many more candidates a draw may look at for one that has not been shown yet.
const RETRIES: usize = 20;

pub struct Solve<'a> {
    /// A file, or an id.
    pub problem: String,
    pub banks: Vec<PathBuf>,
    /// Params to pin, each as `NAME=EXPR`.
    pub settings: Vec<String>,
    pub case: Option<String>,
    /// Without one, the draws take the tiers in turn.
    pub tier: Option<Tier>,
    pub language: Language,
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
        let bank = Bank::of(app.store, &self.banks);
        let problem = bank.load(&self.problem)?;
        let tiers = if self.tier.is_some() { vec![self.tier] } else { problem.family.each_tier() };
        let (fitting, unfit): (Vec<_>, Vec<_>) = tiers
            .into_iter()
            .map(|tier| self.selection(bank.variant(&problem, tier, self.language)?))
            .partition(Result::is_ok);
        // A param or a case may belong to some tiers only.
        let is_narrowed = !self.settings.is_empty() || self.case.is_some();
        let all = if is_narrowed && !fitting.is_empty() { fitting } else { unfit.into_iter().chain(fitting).collect() };
        let selections = all.into_iter().collect::<Result<Vec<_>>>()?;
        each_draw(&selections, self.seed, self.count, self.show)?;
        Ok(Solved { is_random: selections.iter().any(|own| self.settings.len() < own.problem.params().len()) })
    }
}

impl Solve<'_> {
    fn selection(&self, problem: Arc<Problem>) -> Result<Selection> {
        let mut selection = Selection::new(problem);
        for setting in &self.settings {
            pin(&mut selection, setting)?;
        }
        if let Some(text) = self.case.clone() {
            selection.choose_case(&Scalar { place: Source::new("--case", &text).place(0..text.len()), text })?;
        }
        Ok(selection)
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

/// Hands each draw to `show`, while that asks for more. The draws take the selections in turn and
/// then their cases, and differ while the pools allow.
pub(super) fn each_draw(
    selections: &[Selection],
    seed: u64,
    count: usize,
    mut show: impl FnMut(&Problem, &Instance) -> bool,
) -> Result<()> {
    let cases = selections.iter().map(|selection| selection.problem.cases.len()).max().unwrap_or(0).max(1);
    let turns = (0..cases).flat_map(|turn| selections.iter().map(move |selection| (selection, turn)));
    let samplers = turns
        .take(count)
        .map(|(selection, turn)| Ok((&selection.problem, Sampler::new(selection, seed, turn, audit_fully)?)))
        .collect::<Result<Vec<_>>>()?;
    let mut shown = HashSet::new();
    for (index, (problem, sampler)) in samplers.iter().cycle().take(count).enumerate() {
        let mut stream = Stream::new(seed, &["solve", &problem.id, &index.to_string()]);
        let mut instance = sampler.next(&mut stream, index >= samplers.len())?;
        for _ in 0..RETRIES {
            if shown.insert((problem.tier, instance.params.clone())) {
                break;
            }
            instance = sampler.next(&mut stream, true)?;
        }
        if !show(problem, &instance) {
            break;
        }
    }
    Ok(())
}
