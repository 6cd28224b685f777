//! What has been worked out about one set of rules. Each kind of question adds its methods to [`Solver`].

use super::graph::{Column, Graph, Visit};
use super::measures::Sweeps;
use super::rules::{Id, Rules};
use super::standing::Standing;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::number::Rational;

/// The remedy for a loop that leaves a question with no answer.
pub(super) const LOOP_HINT: &str = "rule the loop out with `when`, or count the moves in the state and limit them";

/// Everything worked out so far about one set of rules.
#[derive(Default)]
pub struct Tables {
    pub(super) graph: Graph,
    pub(super) least: BestCosts,
    pub(super) most: BestCosts,
    pub(super) paths: Counts,
    /// For each position of a process, the number of steps to the end, and that end.
    pub(super) finishes: Column<Visit<(u32, Id)>>,
    pub(super) game: Games,
    pub(super) least_expected: Expectations,
    pub(super) most_expected: Expectations,
    /// How many expected totals were asked for that were not known yet.
    pub(super) expected_questions: usize,
    pub(super) sweeps: Sweeps,
}

pub type Counts = Column<Visit<Rational>>;

/// The best cost from each position to an end; `None` where no end can be reached.
pub type CostsToGo = Column<Visit<Option<Rational>>>;

#[derive(Default)]
pub struct BestCosts {
    pub(super) to_go: CostsToGo,
    pub(super) counts: Counts,
    /// Set once the rules prove to reach very many positions, perhaps endlessly many.
    pub(super) sprawling: bool,
    /// For sprawling rules, the one start that `to_go` describes.
    pub(super) searched_from: Option<Id>,
}

#[derive(Default)]
pub struct Games {
    pub(super) outcomes: Column<Visit<Standing>>,
    pub(super) grundy: Column<Visit<u32>>,
    pub(super) margins: Column<Visit<Rational>>,
}

/// `None` until a position is solved.
pub type Expectations = Column<Option<Expectation>>;

#[derive(Clone)]
pub struct Expectation {
    /// The best expected total. It is `None` where no way of playing is sure to end.
    pub(super) total: Option<Rational>,
    /// Whether play can reach a move whose cost is to the player's good.
    pub(super) can_gain: bool,
}

pub struct Solver<'a, R> {
    pub rules: &'a mut R,
    pub tables: &'a mut Tables,
    pub budget: &'a Budget,
}

impl<R: Rules> Solver<'_, R> {
    pub(super) fn ill_posed(&self, before: &str, position: Id, after: &str) -> Diagnostic {
        Diagnostic::new(Kind::IllPosed, format!("{before} {}{after}", self.rules.describe(position)))
    }

    pub(super) fn stuck(&self, position: Id) -> Diagnostic {
        self.ill_posed("play is stuck at", position, ", which is not an end and has no move")
    }

    pub(super) fn endless(&self, position: Id) -> Diagnostic {
        self.ill_posed("play never ends once it reaches", position, "")
    }
}
