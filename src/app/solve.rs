//! Draws and solves a problem on its own.

use std::sync::Arc;

use hashbrown::HashSet;

use super::bank::Bank;
use crate::base::diagnostic::{Result, Source, error};
use crate::base::random::Stream;
use crate::base::yaml::{Node, Scalar};
use crate::mark::audit_fully;
use crate::problem::{Instance, Sampler, Selection};

/// How many more candidates a draw may look at for one that has not been shown yet.
const RETRIES: usize = 20;

/// A problem with the params of some `NAME=EXPR` settings pinned.
pub fn select(bank: &Bank, name: &str, settings: &[String], case: Option<&str>) -> Result<Selection> {
    let mut selection = Selection::new(Arc::new(bank.load(name)?));
    for setting in settings {
        let source = Source::new("--set", setting);
        let text = &source.text;
        let at = text.find('=').ok_or_else(|| {
            error!("this has no `=`")
                .at(&source.place(0..text.len()))
                .hint("write `--set NAME=VALUE`, as in `--set red=3`")
        })?;
        let value = Scalar { text: text[at + 1..].into(), place: source.place(at + 1..text.len()) };
        selection.pin(&Scalar { text: text[..at].trim().into(), place: source.place(0..at) }, &Node::Scalar(value))?;
    }
    if let Some(case) = case {
        selection
            .choose_case(&Scalar { text: case.into(), place: Source::new("--case", case).place(0..case.len()) })?;
    }
    Ok(selection)
}

/// Hands each draw to `show`, while that asks for more. The draws take the cases in turn, and
/// differ while the pools allow.
pub fn solve(selection: &Selection, seed: u64, count: usize, mut show: impl FnMut(&Instance) -> bool) -> Result<()> {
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
