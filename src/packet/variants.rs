//! The different draws of a question, which a quiz on Moodle or Canvas picks from.

use hashbrown::HashSet;

use super::papers::Packet;
use super::version::Version;
use crate::base::diagnostic::Result;
use crate::base::parallel;
use crate::base::random::Stream;
use crate::mark::{OptionMaker, Options, audit};
use crate::problem::Sampler;

const OPTIONS: usize = 5;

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
        let question = &self.sheet.questions[index];
        let seed = self.sheet.seed_of(question);
        let asked = &question.parts[part];
        let sampler = Sampler::new(&question.selection, seed, question.occurrence, audit)?;
        let maker = OptionMaker::new(&sampler, asked.part, OPTIONS, seed)?;
        let made = parallel::map(&self.variants(index), |version| {
            let stream = &mut Stream::new(seed, &["quiz options", &version.drawn_for.to_string(), &asked.label]);
            maker.options(&version.instances[&index], stream)
        });
        Ok(made.into_iter().collect())
    }
}
