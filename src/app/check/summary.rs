//! What a check found, in words and bars.

use super::odds::{EVERY, percent};
use super::tally::{Coverage, Report};
use crate::base::diagnostic::{counted, grouped, shortened};

const BARS: usize = 6;

impl Report {
    pub fn verdict(&self) -> String {
        match (self.errors.len(), self.warnings.len()) {
            (0, 0) => "ok".into(),
            (0, warnings) => format!("ok, with {}", counted(warnings, "warning")),
            _ if self.failed > 0 => {
                format!("FAILED, {} in {}", counted(self.failed, "failure"), counted(self.draws, "draw"))
            }
            _ => "FAILED".into(),
        }
    }

    /// What was tried, and what became of the draws.
    pub fn facts(&self) -> Vec<String> {
        let problem = &self.problem;
        let draws = self.draws;
        let share = |count: usize, all: usize| format!("{} ({})", grouped(count), percent(count as u64, all as u64));
        let mut lines = vec![match self.coverage {
            Coverage::All => format!("Tried the whole parameter space: {}.", counted(draws, "draw")),
            Coverage::Sample { seed, beyond } => format!(
                "Tried a sample of {} (seed {seed}); the whole space has more than {}.",
                counted(draws, "draw"),
                grouped(beyond)
            ),
            Coverage::Stopped { of } => {
                format!("Stopped after {} of {}, at one that spent its budget.", grouped(draws), counted(of, "draw"))
            }
        }];
        if let Some(points) = self.thinned_to {
            lines.push(format!("Formulas were thinned to {} in each draw.", counted(points, "point")));
        }
        lines.push(format!("Distinct instances: {}", share(self.instances, draws)));
        if self.spread.unlike < self.instances {
            lines.push(format!("Apart from names: {}", grouped(self.spread.unlike)));
        }
        if let Some((params, share)) = &self.spread.likeliest
            && self.spread.unlike > 1
        {
            lines.push(format!("The likeliest is on {} of papers: {}", percent(*share, EVERY), shortened(params, 70)));
        }
        for (condition, count) in problem.require.iter().zip(&self.rejected).filter(|(_, count)| **count > 0) {
            lines.push(format!("Rejected by `{}`: {}", shortened(&condition.name, 70), share(*count, draws)));
        }
        if let Some(example) = &self.ill_posed_example {
            lines.push(format!("Ill-posed: {}\n    For example, {example}.", share(self.ill_posed, draws)));
        }
        for (case, count) in problem.cases.iter().zip(&self.cases) {
            lines.push(format!("Case `{}`: {}", case.name, share(*count, self.instances)));
        }
        if self.in_no_case > 0 {
            lines.push(format!("In no case, so never asked: {}", share(self.in_no_case, self.instances)));
        }
        lines.extend(self.guesses.iter().cloned());
        lines
    }

    /// A part's commonest answers with their shares of the papers, and the rest together.
    pub fn bars(&self, part: usize) -> Vec<(String, u64)> {
        let answers = &self.answers[part];
        let (shown, rest) =
            answers.split_at(if answers.len() == BARS + 1 { BARS + 1 } else { BARS.min(answers.len()) });
        let mut bars = shown.to_vec();
        if !rest.is_empty() {
            bars.push((format!("{} others", grouped(rest.len())), rest.iter().map(|(_, share)| share).sum()));
        }
        bars
    }
}
