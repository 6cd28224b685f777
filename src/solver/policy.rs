//! The best expected totals in one knot of positions, by Howard's policy iteration, exactly.
//!
//! A policy picks a move wherever the player does. The first is sure to leave the knot, and a pick changes
//! only for a strictly better one. So a loop that costs nothing never traps a policy, and a loop that does
//! trap one must pay each time round.

use dashu_int::{IBig, UBig};
use hashbrown::HashMap;

use super::goal::Goal;
use super::linear::{self, Solution, common_denominator, scaled};
use super::rules::{Id, Rules, Turn};
use super::tables::Solver;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::number::Rational;

/// A move, or all that chance may do at a position, as the equation `share * x = gain + sum of weight * x[to]`.
/// Each `x` is a total times the knot's `scale`, which makes all these whole numbers.
struct Course {
    share: IBig,
    gain: IBig,
    /// The places in the knot that it may lead to, with their weights.
    inside: Vec<(usize, IBig)>,
    can_leave: bool,
}

struct Knot {
    /// For each position, the courses that the player picks from. Chance has one.
    courses: Vec<Vec<Course>>,
    scale: UBig,
}

/// For each position, its course. It is `None` where none is sure to leave the knot.
type Policy = Vec<Option<usize>>;

/// A course whose gain is not scaled yet.
struct Draft {
    course: Course,
    gain: Rational,
}

impl<R: Rules> Solver<'_, R> {
    /// `outside` gives the total from a position beyond the knot, if play from it is sure to end.
    pub(super) fn iterate_policies<'t>(
        &self,
        positions: &[Id],
        goal: Goal,
        outside: &dyn Fn(Id) -> Option<&'t Rational>,
    ) -> Result<Vec<Option<Rational>>> {
        let mut knot = self.knot(positions, outside)?;
        let mut policy = knot.first_policy(self.budget)?;
        loop {
            let values = knot.values(&policy, self.budget)?;
            if !knot.improve(&mut policy, &values, goal, self.budget)? {
                return knot.totals(&policy, values, self.budget);
            }
            if let Some(place) = knot.endless_loop(&policy) {
                let position = self.rules.describe(positions[place]);
                return Err(error!(
                    "there is no {} expected cost: staying in a loop through {position} {} it without bound",
                    goal.superlative(),
                    goal.verb()
                )
                .hint("every move costs 1 unless it has a `cost`; give the loop's moves `cost: 0`, or limit them"));
            }
        }
    }

    fn knot<'t>(&self, positions: &[Id], outside: &dyn Fn(Id) -> Option<&'t Rational>) -> Result<Knot> {
        let graph = &self.tables.graph;
        let places: HashMap<Id, usize> = positions.iter().copied().zip(0..).collect();
        let mut drafts: Vec<Vec<Draft>> = Vec::new();
        for &position in positions {
            let mut own = Vec::new();
            if graph.turn(position) == Turn::Chance {
                own.extend(self.draft(&self.whole_weights(position)?, &places, outside)?);
            } else {
                for edge in graph.edges(position) {
                    own.extend(self.draft(&[(edge, IBig::ONE)], &places, outside)?);
                }
            }
            drafts.push(own);
        }
        let scale = common_denominator(drafts.iter().flatten().map(|draft| &draft.gain), self.budget)?;
        let finished = |draft: Draft| Course { gain: scaled(&draft.gain, &scale), ..draft.course };
        let courses = drafts.into_iter().map(|own| own.into_iter().map(finished).collect()).collect();
        Ok(Knot { courses, scale })
    }

    /// The course of some weighted moves, unless one leaves the knot for where play may never end.
    fn draft<'t>(
        &self,
        moves: &[(usize, IBig)],
        places: &HashMap<Id, usize>,
        outside: &dyn Fn(Id) -> Option<&'t Rational>,
    ) -> Result<Option<Draft>> {
        let graph = &self.tables.graph;
        let mut course = Course { share: IBig::ZERO, gain: IBig::ZERO, inside: Vec::new(), can_leave: false };
        let mut gain = Rational::ZERO;
        for (edge, weight) in moves {
            self.budget.step(20)?;
            let mut known = graph.cost(*edge);
            if let Some(place) = places.get(&graph.target(*edge)) {
                course.inside.push((*place, weight.clone()));
            } else {
                let Some(rest) = outside(graph.target(*edge)) else { return Ok(None) };
                known = known.plus(rest, self.budget)?;
                course.can_leave = true;
            }
            course.share += weight;
            gain = (&known * &Rational::from(weight.clone())).plus(&gain, self.budget)?;
        }
        Ok(Some(Draft { course, gain }))
    }
}

impl Knot {
    /// Drops every course that risks never leaving, and picks among the rest.
    fn first_policy(&mut self, budget: &Budget) -> Result<Policy> {
        loop {
            budget.step(self.courses.iter().flatten().map(|course| 10 + 4 * course.inside.len() as u64).sum())?;
            let policy = self.ways_out(|_, _| true);
            let mut has_dropped = false;
            for own in &mut self.courses {
                let before = own.len();
                own.retain(|course| course.inside.iter().all(|(to, _)| policy[*to].is_some()));
                has_dropped |= own.len() < before;
            }
            if !has_dropped {
                return Ok(policy);
            }
        }
    }

    /// For each position, an allowed course that starts one of the shortest ways out, if it has any.
    fn ways_out(&self, is_allowed: impl Fn(usize, usize) -> bool) -> Policy {
        let mut arrivals = vec![Vec::new(); self.courses.len()];
        let mut found = std::collections::VecDeque::new();
        for (place, own) in self.courses.iter().enumerate() {
            for (index, course) in own.iter().enumerate().filter(|(index, _)| is_allowed(place, *index)) {
                course.inside.iter().for_each(|(to, _)| arrivals[*to].push((place, index)));
                if course.can_leave {
                    found.push_back((place, index));
                }
            }
        }
        let mut policy = vec![None; self.courses.len()];
        while let Some((place, index)) = found.pop_front() {
            if policy[place].is_none() {
                policy[place] = Some(index);
                found.extend(&arrivals[place]);
            }
        }
        policy
    }

    /// A position on a loop that the policy never leaves.
    fn endless_loop(&self, policy: &Policy) -> Option<usize> {
        let ways_out = self.ways_out(|place, index| policy[place] == Some(index));
        let mut place = (0..policy.len()).find(|place| policy[*place].is_some() && ways_out[*place].is_none())?;
        for _ in 0..policy.len() {
            place = self.courses[place][policy[place]?].inside.first()?.0;
        }
        Some(place)
    }

    /// The scaled total from each position, under a policy that is sure to leave.
    fn values(&self, policy: &Policy, budget: &Budget) -> Result<Solution> {
        let mut matrix = Vec::new();
        let mut gains = Vec::new();
        for (place, pick) in policy.iter().enumerate() {
            let Some(course) = pick.map(|index| &self.courses[place][index]) else {
                matrix.push(vec![(place, IBig::ONE)]);
                gains.push(IBig::ZERO);
                continue;
            };
            let others = course.inside.iter().map(|(to, weight)| (*to, -weight));
            matrix.push(others.chain([(place, course.share.clone())]).collect());
            gains.push(course.gain.clone());
        }
        linear::solve(&matrix, &gains, budget)
    }

    /// Takes a better course wherever there is one, and says whether there was.
    fn improve(&self, policy: &mut Policy, values: &Solution, goal: Goal, budget: &Budget) -> Result<bool> {
        let mut has_changed = false;
        for (place, own) in self.courses.iter().enumerate().filter(|(_, own)| own.len() > 1) {
            let mut best = values.numerators[place].clone();
            for (index, course) in own.iter().enumerate() {
                // Only the player has several courses, and each is one move, with a share of 1.
                let mut value = &course.gain * &values.denominator;
                course.inside.iter().for_each(|(to, _)| value += &values.numerators[*to]);
                budget.step(linear::steps_to_multiply(&value))?;
                let is_better = if goal == Goal::Least { value < best } else { value > best };
                if is_better {
                    best = value;
                    policy[place] = Some(index);
                    has_changed = true;
                }
            }
        }
        Ok(has_changed)
    }

    fn totals(&self, policy: &Policy, values: Solution, budget: &Budget) -> Result<Vec<Option<Rational>>> {
        let denominator = values.denominator * &self.scale;
        let total = |(pick, numerator): (&Option<usize>, IBig)| {
            pick.map(|_| Rational::new(numerator, denominator.clone()).charged(budget)).transpose()
        };
        policy.iter().zip(values.numerators).map(total).collect()
    }
}
