//! New numbers for one question of a paper, to practise on. They are in no record.

use std::sync::Arc;

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use super::choices::Chooser;
use super::papers::Packet;
use super::restore::issued_options;
use super::version::Version;
use crate::base::diagnostic::{Result, error};
use crate::base::random::Stream;
use crate::expr::Value;
use crate::mark::{Options, audit};
use crate::problem::{Draw, Instance, Sampler};

/// How many draws are looked through for one that nobody has.
const SEARCH: usize = 60;

/// Values are literals in the expression language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Redraw {
    params: Vec<String>,
    /// For each part that is asked. A written one has none.
    options: Vec<Vec<String>>,
}

impl Packet {
    /// For the question at a position of a version, which now has the numbers of `current`. They are never
    /// those of another question on the paper, whose solution they would give away, and a classmate's only
    /// if there are no others. `None` if there are none at all.
    pub fn redraw(
        &self,
        version: &Version,
        current: &Version,
        position: usize,
        round: usize,
    ) -> Result<Option<Redraw>> {
        let index = version.order[position];
        let question = &self.sheet.questions[index];
        let problem = &question.selection.problem;
        let seed = self.sheet.seed_of(question);
        let sampler = Sampler::new(&question.selection, seed, question.occurrence, audit)?;
        let own: HashSet<_> = [version, current].into_iter().flat_map(|own| self.draws_like(own, index)).collect();
        let taken: HashSet<_> = self.versions.iter().flat_map(|other| self.draws_like(other, index)).collect();

        let names = ["practice", &version.code, &problem.id, &position.to_string(), &round.to_string()];
        let mut stream = Stream::new(seed, &names);
        let mut found = None;
        for _ in 0..SEARCH {
            let instance = sampler.next(&mut stream, true)?;
            if own.contains(&instance.params) {
                continue;
            }
            let is_free = !taken.contains(&instance.params);
            found = Some(instance);
            if is_free {
                break;
            }
        }
        let Some(instance) = found else { return Ok(None) };
        let made = Chooser::new(question, index, &sampler, seed)?.options_for(&instance, &format!("practice {round}"));
        // A part that is written out on the paper is so here too.
        let options = made.iter().zip(&version.options[&index]).map(|(made, printed)| match (made, printed) {
            (Some(made), Some(_)) => made.literals(),
            _ => Vec::new(),
        });
        Ok(Some(Redraw { params: instance.params.iter().map(Value::literal).collect(), options: options.collect() }))
    }

    /// The params of a version's draws of the problem that the sheet has at an index.
    fn draws_like<'a>(&'a self, version: &'a Version, index: usize) -> impl Iterator<Item = &'a Vec<Value>> {
        let id = |index: usize| &self.sheet.questions[index].selection.problem.id;
        version.instances.iter().filter(move |(own, _)| id(**own) == id(index)).map(|(_, own)| &own.params)
    }

    /// Solves new numbers for the sheet's question at an index, and words them in this packet's language.
    pub fn solve_redraw(&self, index: usize, redraw: &Redraw) -> Result<(Arc<Instance>, Vec<Option<Options>>)> {
        let question = &self.sheet.questions[index];
        let problem = &question.selection.problem;
        if redraw.params.len() != problem.params().len() || redraw.options.len() != question.parts.len() {
            return Err(error!("`{}` has other params or parts than it had", problem.id));
        }
        let params = redraw.params.iter().map(|literal| problem.read_literal(literal)).collect::<Result<_>>()?;
        let instance = Draw::new(problem, problem.as_drawn(params)).issued(|_, _| Ok(()))?;
        let options = issued_options(question, &instance, redraw.options.iter())?;
        Ok((instance, options))
    }
}
