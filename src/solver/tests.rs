//! The solvers against brute force that lists every path, on random graphs.

use proptest::prelude::*;

use super::{Goal, Id, Moves, Rules, Solver, Tables, Turn};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Kind, Result};
use crate::number::Rational;

/// For each position, where its moves lead and what they cost. A position with no move is an end.
#[derive(Clone, Debug)]
struct Listed {
    moves: Vec<Vec<(usize, i64)>>,
    misere: bool,
}

impl Rules for Listed {
    fn expand(&mut self, position: Id, moves: &mut Moves) -> Result<Turn> {
        let own = &self.moves[position as usize];
        own.iter().for_each(|(to, cost)| moves.push_small(*to as Id, *cost, 1 + cost.abs()));
        Ok(if own.is_empty() { Turn::End } else { Turn::Player })
    }

    fn has_chance(&self) -> bool {
        false
    }

    fn costs_are_positive(&self) -> bool {
        self.moves.iter().flatten().all(|(_, cost)| *cost > 0)
    }

    fn last_move_wins(&self) -> bool {
        !self.misere
    }

    fn describe(&self, position: Id) -> String {
        position.to_string()
    }

    fn describe_moves(&mut self, position: Id) -> Result<Vec<String>> {
        Ok(self.moves[position as usize].iter().map(|(to, _)| to.to_string()).collect())
    }
}

impl Listed {
    /// The cost and the moves of every path to an end that repeats no position.
    fn paths(&self, from: usize, seen: u32) -> Vec<(i64, Vec<usize>)> {
        let mut paths = Vec::from_iter(self.moves[from].is_empty().then_some((0, Vec::new())));
        let seen = seen | 1 << from;
        for (index, (to, cost)) in self.moves[from].iter().enumerate().filter(|(_, (to, _))| seen >> to & 1 == 0) {
            paths.extend(
                self.paths(*to, seen).into_iter().map(|(rest, path)| (cost + rest, [vec![index], path].concat())),
            );
        }
        paths
    }

    /// Whether the player to move wins, if play is decided within so many moves.
    fn wins(&self, from: usize, depth: usize) -> Option<bool> {
        if self.moves[from].is_empty() {
            return Some(self.misere);
        }
        let depth = depth.checked_sub(1)?;
        let replies: Vec<_> = self.moves[from].iter().map(|(to, _)| self.wins(*to, depth)).collect();
        if replies.contains(&Some(false)) { Some(true) } else { (!replies.contains(&None)).then_some(false) }
    }

    fn grundy(&self, from: usize) -> u32 {
        let values: Vec<u32> = self.moves[from].iter().map(|(to, _)| self.grundy(*to)).collect();
        (0..).find(|value| !values.contains(value)).unwrap()
    }

    fn ask<T>(&self, question: impl FnOnce(&mut Solver<Self>) -> T) -> T {
        let rules = &mut self.clone();
        let tables = &mut Tables::default();
        question(&mut Solver { rules, tables, budget: &Budget::new(Limits::DRAW) })
    }
}

const SIZE: usize = 7;

/// Without loops, every move leads to a later position. Either way, position n is first met from
/// position n - 1, as [`Id`] asks.
fn graphs(loops: bool, costs: std::ops::Range<i64>) -> impl Strategy<Value = Listed> {
    let moves = prop::collection::vec(prop::collection::vec((0..SIZE, costs), 1..4), SIZE - 1);
    (moves, any::<bool>()).prop_map(move |(mut moves, misere)| {
        for (from, own) in moves.iter_mut().enumerate() {
            if !loops {
                own.iter_mut().for_each(|(to, _)| *to = from + 1 + *to % (SIZE - 1 - from));
            }
            own[0].0 = from + 1;
        }
        Listed { moves: [moves, vec![Vec::new()]].concat(), misere }
    })
}

fn best_paths_agree(rules: &Listed) {
    rules.ask(|solver| {
        for start in [0, 3, 1] {
            let paths = rules.paths(start as usize, 0);
            let least = paths.iter().map(|(cost, _)| *cost).min().unwrap();
            let best: Vec<_> = paths.into_iter().filter(|(cost, _)| *cost == least).map(|(_, path)| path).collect();
            assert_eq!(solver.best_cost(start, Goal::Least).unwrap(), Rational::Small(least));
            assert_eq!(solver.count_best(start).unwrap(), Rational::Small(best.len() as i64));
            assert_eq!(solver.best_path(start).unwrap(), best[0]);
            assert_eq!(solver.best_paths(start).unwrap(), best);
        }
    })
}

proptest! {
    #[test]
    fn optimizing_without_loops(rules in graphs(false, -2..3)) {
        best_paths_agree(&rules);
        let paths = rules.paths(0, 0);
        let most = paths.iter().map(|(cost, _)| *cost).max().unwrap();
        prop_assert_eq!(rules.ask(|solver| solver.best_cost(0, Goal::Most)).unwrap(), Rational::Small(most));
        prop_assert_eq!(rules.ask(|solver| solver.count_paths(0)).unwrap(), Rational::Small(paths.len() as i64));
    }

    #[test]
    fn optimizing_through_loops(rules in graphs(true, 1..4)) {
        best_paths_agree(&rules);
    }

    #[test]
    fn games_with_loops_are_won_lost_or_ill_posed(rules in graphs(true, 1..2)) {
        let solved = rules.ask(|solver| solver.wins(0)).map_err(|error| error.kind());
        prop_assert_eq!(solved, rules.wins(0, SIZE + 1).ok_or(Kind::IllPosed));
    }

    #[test]
    fn grundy_values_are_least_excluded(rules in graphs(false, 1..2)) {
        let solved = rules.ask(|solver| solver.grundy(0)).ok();
        prop_assert_eq!(solved, (!rules.misere).then(|| rules.grundy(0)));
    }

    #[test]
    fn expected_costs_meet_their_first_step_equations(rules in prop_oneof![graphs(true, 0..4), graphs(false, 0..4)]) {
        let expected = |from: usize| rules.ask(|solver| solver.prospects(from as Id)).unwrap().expected_cost;
        prop_assert_eq!(expected(SIZE - 1), Rational::ZERO);
        for (from, moves) in rules.moves[..SIZE - 1].iter().enumerate() {
            let excess = moves.iter().fold(Rational::ZERO, |sum, (to, cost)| {
                let change = &(&expected(*to) + &Rational::Small(*cost)) - &expected(from);
                &sum + &(&change * &Rational::Small(1 + cost))
            });
            prop_assert_eq!(excess, Rational::ZERO);
        }
    }
}

#[test]
fn depth_needs_no_stack() {
    let moves = (1..=400_000).map(|next| vec![(next, 1)]).chain([Vec::new()]).collect();
    Listed { moves, misere: false }.ask(|solver| {
        assert!(!solver.wins(0).unwrap());
        assert_eq!(solver.grundy(1).unwrap(), 1);
        assert_eq!(solver.best_cost(0, Goal::Most).unwrap(), Rational::Small(400_000));
        assert_eq!(solver.finish(0).unwrap(), (400_000, 400_000));
    });
}
