//! The different draws of a question, which a quiz on Moodle or Canvas picks from.

use hashbrown::HashSet;

use super::papers::Packet;
use super::version::Version;
use crate::base::diagnostic::Result;
use crate::base::parallel;
use crate::base::random::Stream;
use crate::mark::{Options, audit, options};
use crate::problem::Sampler;

const OPTIONS: usize = 5;
/// How many other draws are solved to see what a question's answers look like.
const SIBLINGS: usize = 12;

impl Packet {
    /// A question's variants in a quiz: the first version to have each of its different draws.
    pub fn variants(&self, question: usize) -> Vec<&Version> {
        let mut seen = HashSet::new();
        let asking = self.versions.iter().filter(|version| version.order.contains(&question));
        asking.filter(|version| seen.insert(&version.instances[&question].params)).collect()
    }

    /// Options for one part of each of [`Self::variants`], unless some variant can have none. They
    /// do not depend on what other versions there are.
    pub fn quiz_options(&self, index: usize, part: usize) -> Result<Option<Vec<Options>>> {
        let seed = self.sheet.seed;
        let question = &self.sheet.questions[index];
        let problem = &question.selection.problem;
        let asked = &question.parts[part];
        let sampler = Sampler::new(&question.selection, seed, question.occurrence, audit)?;
        let mut stream = Stream::new(seed, &["siblings", &problem.id]);
        let sibling = |_| Ok(sampler.next(&mut stream, true)?.keys[asked.part].clone());
        let siblings = (0..SIBLINGS).map(sibling).collect::<Result<Vec<_>>>()?;
        let made = parallel::map(&self.variants(index), |version| {
            let stream = &mut Stream::new(seed, &["quiz options", &version.drawn_for.to_string(), &asked.label]);
            options(problem, &version.instances[&index], asked.part, OPTIONS, &siblings, stream)
        });
        Ok(made.into_iter().collect())
    }
}
