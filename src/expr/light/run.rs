//! Evaluates terms.

use std::ops::ControlFlow;

use super::arena::{Arena, Item};
use super::term::{Body, Clause, Term};
use crate::expr::code::Fold;
use crate::expr::operators::small_arithmetic;
use crate::expr::syntax::Comparison;
use crate::expr::value::LONGEST_RANGE;
use crate::number::Operator;

/// An arrangement that takes more is left to the general evaluator, which remembers what it works out.
const MOST_WORK: u64 = 10_000;

#[derive(Default)]
pub struct Run {
    pub arena: Arena,
    locals: Vec<Item>,
    frame: usize,
    /// Arguments, and the items of lists that are not complete yet.
    pub pending: Vec<Item>,
}

impl Run {
    /// Puts on `pending` all that a body gives for one arrangement.
    pub fn arrangement(&mut self, item: Item, names: usize, body: &Body) -> Option<()> {
        self.locals.clear();
        self.pending.clear();
        self.frame = 0;
        self.unpack(item, names)?;
        self.each(&body.clauses, &body.item, Fold::List).map(drop)
    }

    #[inline(always)]
    fn eval(&mut self, term: &Term) -> Option<Item> {
        match term {
            Term::Constant(item) => Some(*item),
            Term::Local(slot) => Some(self.locals[self.frame + slot]),
            _ => self.operate(term),
        }
    }

    /// The same for a term that must be a number, which then stays in a register.
    #[inline(always)]
    fn int(&mut self, term: &Term) -> Option<i64> {
        match term {
            Term::Arithmetic(operator, pair) => self.arithmetic(*operator, pair),
            _ => self.eval(term)?.int(),
        }
    }

    fn arithmetic(&mut self, operator: Operator, [left, right]: &[Term; 2]) -> Option<i64> {
        self.arena.work += 1;
        small_arithmetic(operator, self.int(left)?, self.int(right)?)
    }

    fn operate(&mut self, term: &Term) -> Option<Item> {
        self.arena.work += 1;
        match term {
            Term::Arithmetic(operator, pair) => match (self.eval(&pair[0])?, self.eval(&pair[1])?) {
                (Item::Int(a), Item::Int(b)) => small_arithmetic(*operator, a, b).map(Item::Int),
                (Item::List(a), Item::List(b)) if *operator == Operator::Add => {
                    self.arena.join(&[a, b]).map(Item::List)
                }
                _ => None,
            },
            Term::Index(pair) => {
                let span = self.eval(&pair[0])?.span()?;
                let index = usize::try_from(self.int(&pair[1])?).ok()?;
                self.arena.get(span).get(index).copied()
            }
            Term::If(three) => {
                let branch = if self.eval(&three[0])?.truth()? { 1 } else { 2 };
                self.eval(&three[branch])
            }
            Term::Compare(first, rest) => self.compare(first, rest).map(Item::Bool),
            _ => self.build(term),
        }
    }

    /// The rarer and heavier operations, kept apart so that `operate` has a small stack frame.
    #[inline(never)]
    fn build(&mut self, term: &Term) -> Option<Item> {
        let height = self.pending.len();
        let item = match term {
            Term::Not(inner) => Item::Bool(!self.eval(inner)?.truth()?),
            Term::FromEnd(list, back) => {
                let span = self.eval(list)?.span()?;
                self.arena.get(span)[(span.len as usize).checked_sub(*back)?]
            }
            Term::Range(pair) => {
                let range = self.int(&pair[0])?..=self.int(&pair[1])?;
                let start = self.arena.items.len();
                self.arena.items.extend(range.take(LONGEST_RANGE + 1).map(Item::Int));
                Item::List(self.arena.since(start).filter(|span| span.len as usize <= LONGEST_RANGE)?)
            }
            Term::List(items) => {
                self.push_all(items)?;
                Item::List(self.arena.add(&self.pending[height..])?)
            }
            Term::Builtin(builtin, arguments) => {
                self.push_all(arguments)?;
                let spans = self.pending[height..].iter().filter_map(|argument| argument.span());
                self.arena.work += spans.map(|span| u64::from(span.len) / 2).sum::<u64>();
                builtin(&mut self.arena, &self.pending[height..])?
            }
            Term::Call(arguments, body) => {
                self.push_all(arguments)?;
                let outer = std::mem::replace(&mut self.frame, self.locals.len());
                self.locals.extend_from_slice(&self.pending[height..]);
                let result = self.eval(body)?;
                self.locals.truncate(self.frame);
                self.frame = outer;
                result
            }
            Term::Loop(fold, body) => self.fold(*fold, body)?,
            _ => self.eval(term)?,
        };
        self.pending.truncate(height);
        Some(item)
    }

    fn push_all(&mut self, terms: &[Term]) -> Option<()> {
        for term in terms {
            let item = self.eval(term)?;
            self.pending.push(item);
        }
        Some(())
    }

    fn compare(&mut self, first: &Term, rest: &[(Comparison, Term)]) -> Option<bool> {
        let mut left = self.eval(first)?;
        for (comparison, next) in rest {
            let right = self.eval(next)?;
            let holds = match comparison {
                Comparison::In | Comparison::NotIn => {
                    let span = right.span()?;
                    self.arena.work += u64::from(span.len) / 2;
                    self.arena.matches(span, left).next().is_some() == (*comparison == Comparison::In)
                }
                Comparison::Equal | Comparison::Unequal => comparison.holds(self.arena.compare(left, right)),
                _ => comparison.holds(self.arena.order(left, right)?),
            };
            if !holds {
                return Some(false);
            }
            left = right;
        }
        Some(true)
    }

    fn fold(&mut self, fold: Fold, body: &Body) -> Option<Item> {
        let height = self.pending.len();
        let has_stopped = self.each(&body.clauses, &body.item, fold)?.is_break();
        let items = &self.pending[height..];
        match fold {
            Fold::List | Fold::ListFor(_) => self.arena.add(items).map(Item::List),
            Fold::Sum => items.iter().try_fold(0, |sum, item| item.int()?.checked_add(sum)).map(Item::Int),
            Fold::Count => Some(Item::Int(items.len() as i64)),
            Fold::First => items.first().copied(),
            Fold::Any | Fold::All => Some(Item::Bool(has_stopped == (fold == Fold::Any))),
        }
    }

    /// Puts the items on `pending`, as far as the one that settles the fold.
    #[inline(always)]
    fn each(&mut self, clauses: &[Clause], item: &Term, fold: Fold) -> Option<ControlFlow<()>> {
        if !clauses.is_empty() {
            return self.clause(clauses, item, fold);
        }
        let item = self.eval(item)?;
        self.pending.push(item);
        let settles = match fold {
            Fold::First => true,
            Fold::Any | Fold::All => item.truth()? == (fold == Fold::Any),
            _ => false,
        };
        Some(if settles { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    }

    fn clause(&mut self, clauses: &[Clause], item: &Term, fold: Fold) -> Option<ControlFlow<()>> {
        let rest = &clauses[1..];
        match &clauses[0] {
            Clause::If(condition) if self.eval(condition)?.truth()? => self.each(rest, item, fold),
            Clause::If(_) => Some(ControlFlow::Continue(())),
            Clause::For { names, list } => {
                let span = self.eval(list)?.span()?;
                let height = self.locals.len();
                for place in span.places() {
                    self.arena.work += 1;
                    if self.arena.work > MOST_WORK {
                        return None;
                    }
                    self.unpack(self.arena.items[place], *names)?;
                    let flow = self.each(rest, item, fold)?;
                    self.locals.truncate(height);
                    if flow.is_break() {
                        return Some(flow);
                    }
                }
                Some(ControlFlow::Continue(()))
            }
        }
    }

    #[inline(always)]
    fn unpack(&mut self, item: Item, names: usize) -> Option<()> {
        match item {
            _ if names == 1 => self.locals.push(item),
            Item::List(span) if span.len as usize == names => self.locals.extend_from_slice(self.arena.get(span)),
            _ => return None,
        }
        Some(())
    }
}
