//! The kinds of booklet, and what each lets its reader see.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Worksheets,
    Key,
    /// The worksheets with their answers written in.
    Filled,
    Solutions,
    /// One question at a time, for a class to see.
    Projector,
    Feedback {
        solutions: bool,
        /// Right answers are worked out too.
        is_full: bool,
    },
}

/// What is withheld is not in the tree, so no writer can print it.
#[derive(Clone, Copy)]
pub struct Shown {
    pub hints: bool,
    pub keys: bool,
    pub solutions: bool,
}

impl Shown {
    pub const ALL: Self = Self { hints: true, keys: true, solutions: true };
    pub const KEYS: Self = Self { hints: false, keys: true, solutions: false };
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Worksheets => "worksheets",
            Self::Key => "key",
            Self::Filled => "filled",
            Self::Solutions => "solutions",
            Self::Projector => "projector",
            Self::Feedback { .. } => "feedback",
        }
    }

    /// Whether its pages are laid out as the students' are.
    pub fn is_a_paper(self) -> bool {
        matches!(self, Self::Worksheets | Self::Filled)
    }

    pub fn has_solutions(self) -> bool {
        self.shown(false).solutions
    }

    /// `hints` is whether the sheet prints them on its worksheets.
    pub fn shown(self, hints: bool) -> Shown {
        match self {
            Self::Worksheets => Shown { hints, keys: false, solutions: false },
            Self::Key | Self::Filled => Shown { hints, ..Shown::KEYS },
            Self::Solutions | Self::Projector => Shown::ALL,
            Self::Feedback { solutions, .. } => Shown { hints: true, keys: solutions, solutions },
        }
    }
}
