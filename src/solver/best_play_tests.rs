//! Draws, margins and choices under chance against brute force that tries every line or policy.

use proptest::prelude::*;

use super::{Aim, Goal, Id, Moves, Rules, Solver, Standing, Tables, Turn, Worth};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Kind, Result};
use crate::number::Rational;

#[derive(Clone, Debug)]
struct Move {
    to: usize,
    cost: i64,
    weight: i64,
}

#[derive(Clone, Debug)]
struct Listed(Vec<(Turn, Vec<Move>)>);

impl Rules for Listed {
    fn expand(&mut self, position: Id, moves: &mut Moves) -> Result<Turn> {
        let (turn, own) = &self.0[position as usize];
        own.iter().for_each(|one| moves.push_small(one.to as Id, one.cost, one.weight));
        Ok(*turn)
    }

    fn has_chance(&self) -> bool {
        true
    }

    fn costs_are_positive(&self) -> bool {
        false
    }

    fn last_move_wins(&self) -> bool {
        true
    }

    fn describe(&self, position: Id) -> String {
        position.to_string()
    }

    fn describe_moves(&mut self, _: Id) -> Result<Vec<String>> {
        Ok(Vec::new())
    }
}

/// For each position, the index of the player's move.
type Policy = Vec<usize>;

impl Listed {
    fn ask<T>(&self, question: impl FnOnce(&mut Solver<Self>) -> T) -> T {
        let rules = &mut self.clone();
        let tables = &mut Tables::default();
        question(&mut Solver { rules, tables, budget: &Budget::new(Limits::DRAW) })
    }

    /// 1, 0 or -1 for the mover, if play that is not decided within so many moves is a draw.
    fn outlook(&self, from: usize, depth: usize) -> i32 {
        match &self.0[from] {
            (Turn::End, _) => -1,
            (_, moves) if depth > 0 => moves.iter().map(|one| -self.outlook(one.to, depth - 1)).max().unwrap_or(0),
            _ => 0,
        }
    }

    fn margin(&self, from: usize) -> i64 {
        self.0[from].1.iter().map(|one| one.cost - self.margin(one.to)).max().unwrap_or(0)
    }

    fn policies(&self) -> Vec<Policy> {
        self.0.iter().fold(vec![Vec::new()], |starts, (turn, moves)| {
            let picks = if *turn == Turn::Player { moves.len().max(1) } else { 1 };
            starts.iter().flat_map(|start| (0..picks).map(move |pick| [&start[..], &[pick]].concat())).collect()
        })
    }

    /// The expected cost from a position until play arrives where `stops` holds, unless it may never do so.
    fn expected(&self, policy: &Policy, from: usize, stops: impl Fn(usize) -> bool) -> Option<Rational> {
        let taken = |at: usize| match &self.0[at] {
            (Turn::Player, moves) => moves.get(policy[at]..=policy[at]).unwrap_or_default(),
            (_, moves) => &moves[..],
        };
        let mut reached = vec![from];
        let mut equations = Vec::new();
        let size = self.0.len();
        while let Some(&at) = reached.get(equations.len()) {
            let mut equation = vec![0; size + 1];
            for one in taken(at) {
                equation[equations.len()] += one.weight;
                equation[size] += one.weight * one.cost;
                if !stops(one.to) {
                    if !reached.contains(&one.to) {
                        reached.push(one.to);
                    }
                    equation[reached.iter().position(|own| *own == one.to).unwrap()] -= one.weight;
                }
            }
            equations.push(Vec::from_iter(equation.into_iter().map(Rational::Small)));
        }
        // Gauss and Jordan's elimination. The system is singular exactly if play can be trapped.
        for column in 0..equations.len() {
            let pivot = equations[column].clone();
            for (_, equation) in equations.iter_mut().enumerate().filter(|(row, _)| *row != column) {
                let multiple = equation[column].divide(&pivot[column]).ok()?;
                equation.iter_mut().zip(&pivot).for_each(|(own, other)| *own = &*own - &(&multiple * other));
            }
        }
        equations[0][size].divide(&equations[0][0]).ok()
    }

    fn best_expected(&self, from: usize, goal: Goal) -> Option<Rational> {
        let policies = self.policies();
        let totals = policies.iter().filter_map(|policy| self.expected(policy, from, |at| self.0[at].0.is_end()));
        if goal == Goal::Least { totals.min() } else { totals.max() }
    }

    fn has_a_loop_that_pays(&self, goal: Goal) -> bool {
        let pays = |policy: &Policy, at: usize| {
            self.expected(policy, at, |to| to == at).is_some_and(|lap| goal.prefers(&lap, &Rational::ZERO))
        };
        self.policies().iter().any(|policy| (0..self.0.len()).any(|at| pays(policy, at)))
    }
}

const SIZE: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Every move leads to a later position.
    Forwards,
    /// Each position's first move leads to the next one.
    Chained,
    Any,
}

/// The last position is an end, and each of the others has one of these turns.
fn graphs(shape: Shape, turns: &'static [Turn], costs: std::ops::Range<i64>) -> impl Strategy<Value = Listed> {
    let one = (0..SIZE, costs, 1..4i64).prop_map(|(to, cost, weight)| Move { to, cost, weight });
    let position = (prop::sample::select(turns), prop::collection::vec(one, 1..4));
    prop::collection::vec(position, SIZE - 1).prop_map(move |mut positions| {
        for (from, (turn, moves)) in positions.iter_mut().enumerate() {
            match shape {
                Shape::Forwards => moves.iter_mut().for_each(|one| one.to = from + 1 + one.to % (SIZE - 1 - from)),
                Shape::Chained => moves[0].to = from + 1,
                Shape::Any => {}
            }
            if turn.is_end() {
                moves.clear();
            }
        }
        Listed([positions, vec![(Turn::End, Vec::new())]].concat())
    })
}

const GAME: &[Turn] = &[Turn::Player, Turn::Player, Turn::Player, Turn::Player, Turn::Drawn];
const LUCK: &[Turn] = &[Turn::Player, Turn::Chance];

/// The best strategy, played as it is listed, gets the best total.
fn strategy_earns(rules: &Listed, goal: Goal, best: &Rational) {
    let mut policy = vec![0; SIZE];
    for (position, index) in rules.ask(|solver| solver.best_strategy(0, Aim::Expected(goal))).unwrap() {
        policy[position as usize] = index;
    }
    assert_eq!(rules.expected(&policy, 0, |at| at == SIZE - 1).as_ref(), Some(best));
}

proptest! {
    #[test]
    fn results_and_their_moves(rules in prop_oneof![graphs(Shape::Any, GAME, 1..2), graphs(Shape::Forwards, GAME, 1..2)]) {
        let standing = |outlook: i32| [Standing::Loss, Standing::Draw, Standing::Win][(outlook + 1) as usize];
        rules.ask(|solver| {
            for start in [2, 0, 1] {
                let outlook = rules.outlook(start, SIZE);
                assert_eq!(solver.result(start as Id).unwrap(), standing(outlook));
                let after = Vec::from_iter(rules.0[start].1.iter().map(|one| -rules.outlook(one.to, SIZE)));
                let worths = Vec::from_iter(after.iter().map(|own| Worth::Standing(standing(*own))));
                assert_eq!(solver.move_worths(start as Id, Aim::Result).unwrap(), worths);
                let best = Vec::from_iter((0..after.len()).filter(|index| after[*index] == outlook));
                assert_eq!(solver.best_moves(start as Id, Aim::Result).unwrap(), best);
                let line = solver.best_line(start as Id, Aim::Result).unwrap();
                let last = line.iter().fold(start, |at, index| rules.0[at].1[*index].to);
                match (0..=SIZE).find(|depth| rules.outlook(start, *depth) != 0) {
                    Some(depth) => assert_eq!((line.len(), last), (depth, SIZE - 1)),
                    None => assert_eq!(rules.outlook(last, SIZE), 0),
                }
            }
        });
    }

    #[test]
    fn a_winning_strategy_wins_against_every_reply(rules in graphs(Shape::Any, GAME, 1..2)) {
        let strategy = rules.ask(|solver| solver.best_strategy(0, Aim::Result)).unwrap();
        let mut to_move = vec![0];
        for _ in 0..SIZE {
            let pick = |at: usize| strategy.iter().find(|(own, _)| *own as usize == at).map(|(_, index)| rules.0[at].1[*index].to);
            let picked = Vec::from_iter(to_move.iter().filter_map(|at| pick(*at)));
            if rules.outlook(0, SIZE) == 1 {
                prop_assert_eq!(picked.len(), to_move.len());
            }
            to_move = picked.iter().flat_map(|at| &rules.0[*at].1).map(|one| one.to).collect();
            prop_assert!(to_move.iter().all(|at| rules.outlook(*at, SIZE) >= rules.outlook(0, SIZE)));
        }
        prop_assert!(to_move.is_empty() || rules.outlook(0, SIZE) < 1);
    }

    #[test]
    fn margins_and_their_lines(rules in graphs(Shape::Forwards, GAME, -5..6)) {
        prop_assert_eq!(rules.ask(|solver| solver.margin(0)).unwrap(), Rational::Small(rules.margin(0)));
        let mut at = 0;
        for index in rules.ask(|solver| solver.best_line(0, Aim::Margin)).unwrap() {
            let one = &rules.0[at].1[index];
            prop_assert_eq!(one.cost - rules.margin(one.to), rules.margin(at));
            at = one.to;
        }
        prop_assert!(rules.0[at].0.is_end());
    }

    #[test]
    fn least_expected_costs_shun_traps_and_free_loops(rules in graphs(Shape::Any, LUCK, 0..3)) {
        rules.ask(|solver| {
            for start in [3, 0, 1] {
                let solved = solver.best_expected(start, Goal::Least).map_err(|error| error.kind());
                assert_eq!(solved, rules.best_expected(start as usize, Goal::Least).ok_or(Kind::IllPosed));
            }
        });
        if let Some(best) = rules.best_expected(0, Goal::Least) {
            strategy_earns(&rules, Goal::Least, &best);
        }
    }

    #[test]
    fn expected_costs_of_either_sign_are_best_or_unbounded(rules in graphs(Shape::Chained, LUCK, -2..3)) {
        for goal in [Goal::Least, Goal::Most] {
            let solved = rules.ask(|solver| solver.best_expected(0, goal)).map_err(|error| error.kind());
            if rules.has_a_loop_that_pays(goal) {
                prop_assert_eq!(solved, Err(Kind::Invalid));
            } else {
                let best = rules.best_expected(0, goal).unwrap();
                prop_assert_eq!(solved.as_ref(), Ok(&best));
                strategy_earns(&rules, goal, &best);
            }
        }
    }

    #[test]
    fn lifting_agrees_with_elimination(rules in graphs(Shape::Chained, &[Turn::Chance], -9..10), scale in 0..62u32) {
        let mut rules = rules;
        rules.0.push((Turn::End, Vec::new()));
        rules.0[2].1.push(Move { to: SIZE, cost: 1 << 40, weight: 1i64 << scale });
        rules.ask(|solver| {
            let mut eliminated = solver.prospects(0).unwrap();
            let positions = solver.reachable(0).unwrap();
            let mut lifted = solver.count_visits(&positions).unwrap().unwrap();
            eliminated.ends.sort();
            lifted.ends.sort();
            assert_eq!(lifted.ends, eliminated.ends);
            assert_eq!(lifted.expected_cost, eliminated.expected_cost);
            assert_eq!(solver.best_expected(0, Goal::Most).unwrap(), eliminated.expected_cost);
        });
    }
}

#[test]
fn a_pivot_that_is_a_multiple_of_the_first_prime_does_no_harm() {
    let prime = (1 << 55) - 55;
    let moves = vec![Move { to: 0, cost: 1, weight: 1 }, Move { to: 1, cost: 1, weight: prime }];
    let rules = Listed(vec![(Turn::Chance, moves), (Turn::End, Vec::new())]);
    let expected = rules.ask(|solver| solver.best_expected(0, Goal::Least)).unwrap();
    assert_eq!(expected, Rational::new(prime + 1, prime as u64));
}
