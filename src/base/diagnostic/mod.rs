//! Errors and warnings: what went wrong, where, and what to do about it.
//!
//! Low-level code returns a bare message. The first caller that knows a position attaches it.

mod display;
mod source;
mod words;

pub use source::{Origin, Place, Source};
pub use words::{closest, counted, folded, grouped, listed, quoted, shortened, some_of};

pub type Result<T> = std::result::Result<T, Diagnostic>;

/// What a failure means to the code that meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Bad input or an author's bug.
    Invalid,
    /// The rules do not decide this draw, so it is drawn again.
    IllPosed,
    /// A value that mathematics leaves undefined, such as a division by zero.
    Undefined,
    /// A path that the rules do not allow.
    Illegal,
    /// A limit on work was reached.
    Budget,
    /// Worth telling, but no reason to stop.
    Warning,
}

/// Boxed, so that the evaluator's results stay two words wide.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: Kind,
    message: String,
    place: Option<Place>,
    notes: Vec<String>,
    hint: Option<String>,
    /// The hint in other words, with no YAML in them.
    plain_hint: Option<String>,
    terminal_hint: Option<String>,
    /// The hint names the word that was meant, which leaves no other remedy worth giving.
    is_typo: bool,
}

/// Builds a [`Kind::Invalid`] diagnostic from format arguments.
macro_rules! error {
    ($($message:tt)*) => {
        $crate::base::diagnostic::Diagnostic::new($crate::base::diagnostic::Kind::Invalid, format!($($message)*))
    };
}

/// Builds a [`Kind::Warning`] diagnostic from format arguments.
macro_rules! warning {
    ($($message:tt)*) => {
        $crate::base::diagnostic::Diagnostic::new($crate::base::diagnostic::Kind::Warning, format!($($message)*))
    };
}

pub(crate) use {error, warning};

/// Builds a [`Kind::Undefined`] diagnostic.
pub fn undefined(message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Kind::Undefined, message)
}

/// For a stored file that a later release wrote.
pub fn other_format(name: &str, format: impl std::fmt::Display, known: impl std::fmt::Display) -> Diagnostic {
    error!("{name} has format {format}, and this Setwright reads format {known}").hint("update Setwright")
}

impl Diagnostic {
    #[cold]
    pub fn new(kind: Kind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            kind,
            message,
            place: None,
            notes: Vec::new(),
            hint: None,
            plain_hint: None,
            terminal_hint: None,
            is_typo: false,
        }))
    }

    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// Whether its hint names the word that was meant.
    pub fn is_typo(&self) -> bool {
        self.0.is_typo
    }

    /// The notes, then the hint.
    pub fn remarks(&self) -> impl Iterator<Item = &String> {
        self.0.notes.iter().chain(&self.0.hint)
    }

    /// The same, for a teacher who has used controls and not seen the YAML.
    pub fn plain_remarks(&self) -> impl Iterator<Item = &String> {
        self.0.notes.iter().chain(self.0.plain_hint.as_ref().or(self.0.hint.as_ref()))
    }

    pub fn of_kind(mut self, kind: Kind) -> Self {
        self.0.kind = kind;
        self
    }

    /// Attaches a position, unless a more exact one is there already.
    #[cold]
    pub fn at(mut self, place: &Place) -> Self {
        self.0.place.get_or_insert_with(|| place.clone());
        self
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.0.notes.push(note.into());
        self
    }

    /// Attaches a remedy, unless a more exact one is there already.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint.get_or_insert_with(|| hint.into());
        self
    }

    /// Attaches a remedy that names YAML keys, and the same in plain words, unless a more exact one
    /// is there already.
    pub fn yaml_hint(mut self, with_keys: impl Into<String>, plain: impl Into<String>) -> Self {
        if self.0.hint.is_none() {
            self.0.plain_hint = Some(plain.into());
        }
        self.hint(with_keys)
    }

    /// Attaches a remedy that names a flag or a command, which only the command line shows.
    pub fn terminal_hint(mut self, hint: impl Into<String>) -> Self {
        if !self.0.is_typo {
            self.0.terminal_hint.get_or_insert_with(|| hint.into());
        }
        self
    }

    /// Suggests the known word that `typed` is probably a typo of, if there is one.
    pub fn suggest<S: AsRef<str>>(mut self, typed: &str, known: impl IntoIterator<Item = S>) -> Self {
        let Some(word) = closest(typed, known) else { return self };
        self.0.is_typo |= self.0.hint.is_none();
        self.hint(format!("did you mean `{}`?", word.as_ref()))
    }

    /// Suggests the closest of a few known words, or else lists them all.
    pub fn choices<S: AsRef<str>>(self, typed: &str, known: impl IntoIterator<Item = S>) -> Self {
        let known: Vec<S> = known.into_iter().collect();
        if known.is_empty() {
            return self;
        }
        self.suggest(typed, &known).hint(format!("use {}", quoted(&known, "or")))
    }
}

/// Attaches a position to the error of a result.
pub trait At<T> {
    fn at(self, place: &Place) -> Result<T>;
}

impl<T> At<T> for Result<T> {
    #[inline]
    fn at(self, place: &Place) -> Result<T> {
        self.map_err(|error| error.at(place))
    }
}
