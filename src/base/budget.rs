//! Limits on work. They count steps, positions, digits and bytes, never time, so a draw that
//! passes on one machine passes on all.
//!
//! The search for a valid draw gives up after so many steps, so what plain evaluation counts is part of the
//! file format. A faster way that counts otherwise is a *shortcut*, and must ask `take_shortcut` first.

use std::cell::Cell;

use crate::base::diagnostic::{Diagnostic, Kind, Result, grouped};
use crate::base::stop;

/// A budget that can be stopped looks for the signal after so many steps.
const BETWEEN_LOOKS: u64 = 1 << 16;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// One step is about one operation on small integers.
    pub steps: u64,
    pub positions: u64,
    /// The length of any one number.
    pub digits: u64,
    /// What tables and remembered values may hold, and also any one list.
    pub megabytes: u64,
}

impl Limits {
    pub const DRAW: Self = Self { steps: 1_000_000_000, positions: 10_000_000, digits: 100_000, megabytes: 1_000 };
    /// For calculating what a student typed.
    pub const TYPED: Self = Self { steps: 2_000_000, positions: 0, digits: 5_000, megabytes: 10 };
    /// For a quick try at comparing formulas, which is given up if it takes longer.
    pub const GLANCE: Self = Self { steps: 200_000, ..Self::TYPED };
    /// For comparing formulas, which are worked out at many points.
    pub const FORMULA: Self = Self { steps: 30 * Self::TYPED.steps, ..Self::TYPED };
}

/// What one draw, or one answer, has spent so far.
#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    steps: Cell<u64>,
    /// Past so many steps it is spent, or else it is time to see whether the job was stopped.
    pause_after: Cell<u64>,
    positions: Cell<u64>,
    bytes: Cell<u64>,
    shortcuts: Cell<Shortcuts>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shortcuts {
    Allowed,
    Taken,
    Barred,
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        let shortcuts = Cell::new(Shortcuts::Allowed);
        let pause_after = Cell::new(limits.steps);
        Self { limits, steps: Cell::new(0), pause_after, positions: Cell::new(0), bytes: Cell::new(0), shortcuts }
    }

    /// One that also fails once its job is stopped.
    pub fn stoppable(limits: Limits) -> Self {
        Self { pause_after: Cell::new(0), ..Self::new(limits) }
    }

    /// Whether a shortcut may be taken. If so, that is noted.
    pub fn take_shortcut(&self) -> bool {
        if self.shortcuts.get() == Shortcuts::Barred {
            return false;
        }
        self.shortcuts.set(Shortcuts::Taken);
        true
    }

    pub fn bar_shortcuts(&self) {
        self.shortcuts.set(Shortcuts::Barred);
    }

    /// The steps that plain evaluation takes, unless a shortcut has hidden them.
    pub fn plain_steps(&self) -> Option<u64> {
        (self.shortcuts.get() != Shortcuts::Taken).then(|| self.steps_spent())
    }

    pub fn most_positions(&self) -> u64 {
        self.limits.positions
    }

    pub fn steps_spent(&self) -> u64 {
        self.steps.get()
    }

    #[inline]
    pub fn step(&self, steps: u64) -> Result<()> {
        let spent = self.steps.get().saturating_add(steps);
        self.steps.set(spent);
        if spent > self.pause_after.get() { self.pause(spent) } else { Ok(()) }
    }

    #[cold]
    fn pause(&self, spent: u64) -> Result<()> {
        if spent > self.limits.steps {
            return Err(self.out_of_steps());
        }
        stop::check()?;
        self.pause_after.set(self.limits.steps.min(spent.saturating_add(BETWEEN_LOOKS)));
        Ok(())
    }

    /// Fails at once if work that is sure to take `steps` cannot finish.
    #[inline]
    pub fn foresee(&self, steps: u64) -> Result<()> {
        if self.steps.get().saturating_add(steps) > self.limits.steps { Err(self.out_of_steps()) } else { Ok(()) }
    }

    #[inline]
    pub fn position(&self) -> Result<()> {
        self.positions.set(self.positions.get() + 1);
        if self.positions.get() > self.limits.positions {
            let what = format!("play reaches more than {} positions", grouped(self.limits.positions));
            return Err(spent(what, "make sure that play ends", "positions", self.limits.positions));
        }
        Ok(())
    }

    /// Counts memory that stays in use until the draw is done.
    #[inline]
    pub fn keep(&self, bytes: u64) -> Result<()> {
        self.bytes.set(self.bytes.get().saturating_add(bytes));
        if self.bytes.get() >> 20 >= self.limits.megabytes {
            Err(self.out_of_memory("this needs more than"))
        } else {
            Ok(())
        }
    }

    /// Checks the size of one value. It may take a quarter of the memory, since several can be
    /// alive while another is made.
    #[inline]
    pub fn hold(&self, bytes: u64) -> Result<()> {
        if bytes >> 18 >= self.limits.megabytes {
            Err(self.out_of_memory("one value needs more than a quarter of"))
        } else {
            Ok(())
        }
    }

    /// Checks the length of a number, given in bits.
    pub fn bits(&self, bits: u64) -> Result<()> {
        // 2^10 > 10^3, so this never refuses a number that is within the limit.
        if bits.saturating_sub(1).saturating_mul(3) / 10 > self.limits.digits {
            let what = format!("a number grows past {} digits", grouped(self.limits.digits));
            return Err(spent(what, "use smaller numbers", "digits", self.limits.digits));
        }
        Ok(())
    }

    #[cold]
    fn out_of_steps(&self) -> Diagnostic {
        let what = format!("this takes more than {} steps", grouped(self.limits.steps));
        spent(what, "use smaller numbers", "steps", self.limits.steps)
    }

    #[cold]
    fn out_of_memory(&self, needs: &str) -> Diagnostic {
        let what = format!("{needs} the {} MB that one draw may use", grouped(self.limits.megabytes));
        spent(what, "use smaller numbers", "megabytes", self.limits.megabytes)
    }
}

#[cold]
fn spent(what: String, remedy: &str, key: &str, limit: u64) -> Diagnostic {
    let raised = limit.saturating_mul(10);
    Diagnostic::new(Kind::Budget, what)
        .yaml_hint(format!("{remedy}, or raise the limit in the problem: `budget: {{{key}: {raised}}}`"), remedy)
}
