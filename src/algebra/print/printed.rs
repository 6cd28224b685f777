//! A printed piece of a formula, which knows when it needs brackets.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// The expression language.
    Plain,
    Latex,
}

/// How tightly a printed piece holds together, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Condition,
    Sum,
    Product,
    /// A fraction with a bar, which needs brackets only under a power.
    Stacked,
    Power,
    Atom,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Printed {
    pub text: String,
    pub level: Level,
}

impl Printed {
    pub fn new(text: impl Into<String>, level: Level) -> Self {
        Self { text: text.into(), level }
    }

    pub fn is_negative(&self) -> bool {
        self.text.starts_with('-')
    }

    pub fn bracketed(&self, notation: Notation) -> String {
        match notation {
            Notation::Latex => fenced("(", &self.text, ")"),
            Notation::Plain => format!("({})", self.text),
        }
    }

    /// The text, in brackets if it is looser than `level`.
    pub fn at_least(&self, level: Level, notation: Notation) -> String {
        if self.level < level { self.bracketed(notation) } else { self.text.clone() }
    }

    /// The same, and also in brackets if it starts with a minus sign.
    pub fn unsigned(&self, level: Level, notation: Notation) -> String {
        if self.is_negative() { self.bracketed(notation) } else { self.at_least(level, notation) }
    }
}

/// LaTeX between delimiters that grow if it is tall.
pub fn fenced(open: &str, inner: &str, close: &str) -> String {
    let tall = ["\\frac", "\\binom"].iter().any(|command| inner.contains(command));
    if tall { format!("\\left{open}{inner}\\right{close}") } else { format!("{open}{inner}{close}") }
}
