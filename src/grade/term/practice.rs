//! Chooses the questions that a student is to catch up on.

use hashbrown::HashSet;

use super::assessment::Attempt;
use super::learner::Learner;
use super::skills::worded;
use super::sum::SchoolTerm;
use super::tally::Mastery;
use crate::packet::catch_up::{Borrowed, CatchUpPlan};

const MOST_SKILLS: usize = 3;
const MOST_QUESTIONS: usize = 6;
/// How often one question may be asked on one sheet.
const MOST_DRAWS: usize = 2;

impl SchoolTerm {
    /// A plan for each student who has lost a point.
    pub fn catch_up_plans(&self) -> Vec<CatchUpPlan> {
        self.learners.iter().map(|learner| self.plan(learner)).filter(|plan| !plan.questions.is_empty()).collect()
    }

    fn plan(&self, learner: &Learner) -> CatchUpPlan {
        let in_turn = taking_turns(&self.missed_by_skill(learner));
        let repeated = in_turn.iter().cycle().take(MOST_DRAWS * in_turn.len());
        CatchUpPlan {
            student: learner.student.clone(),
            questions: repeated.take(MOST_QUESTIONS).cloned().collect(),
            seen: learner.attempts().map(|(packet, attempt)| (packet, attempt.instance)).collect(),
        }
    }

    /// The missed questions of each of the skills that need practice, or else of the weakest one. A
    /// question with several skills goes under the weakest.
    fn missed_by_skill(&self, learner: &Learner) -> Vec<Vec<Borrowed>> {
        let missed = worst_first(learner);
        let mut taken = HashSet::new();
        let mut chosen = Vec::new();
        for (skill, tally) in learner.weakest(&self.skills) {
            if chosen.len() == MOST_SKILLS || (!chosen.is_empty() && tally.mastery() != Mastery::Weak) {
                break;
            }
            let mut questions = Vec::new();
            for &(packet, attempt) in &missed {
                let has_skill = self.assessments[packet].skills[&attempt.question].iter().any(|own| own == skill);
                if has_skill && taken.insert((packet, attempt.question)) {
                    questions.push(Borrowed { heading: worded(skill), packet, question: attempt.question });
                }
            }
            if !questions.is_empty() {
                chosen.push(questions);
            }
        }
        chosen
    }
}

/// The questions on which points were lost. Of two that went as badly, the later comes first.
fn worst_first(learner: &Learner) -> Vec<(usize, &Attempt)> {
    let mut missed: Vec<_> = learner.attempts().filter(|(_, attempt)| attempt.tally.has_lost()).collect();
    missed.sort_by_cached_key(|(packet, attempt)| (attempt.tally.settled_percent(), std::cmp::Reverse(*packet)));
    missed
}

/// The first of each list, then the second of each, and so on.
fn taking_turns(lists: &[Vec<Borrowed>]) -> Vec<Borrowed> {
    let longest = lists.iter().map(Vec::len).max().unwrap_or(0);
    (0..longest).flat_map(|turn| lists.iter().filter_map(move |list| list.get(turn))).cloned().collect()
}
