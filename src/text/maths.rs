//! The one LaTeX maths parser. What it accepts is all that any format has to print.

use std::ops::Range;
use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

/// The parser recurses into groups.
const DEEPEST: usize = 40;
const LONGEST: usize = 200_000;

static PARSER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    let macros = [("boxed", r"\mathord{#1}")].map(|(name, body)| (name.to_owned(), body.to_owned())).into();
    LatexToMathML::new(MathCoreConfig { macros, ..MathCoreConfig::default() }).unwrap_or_default()
});

pub struct Flaw {
    pub message: String,
    /// The bytes of the LaTeX.
    pub range: Range<usize>,
}

/// Mends what a teacher types that LaTeX would misread: a bare `%` or `#`, and `$…$` inside
/// `\text`.
pub fn mended(latex: &str) -> String {
    let (mut out, mut inner) = (String::new(), false);
    let mut chars = latex.trim().chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => out.extend([c, chars.next().filter(|next| *next != '\n').unwrap_or(' ')]),
            '%' | '#' => out.extend(['\\', c]),
            '$' => {
                out.push_str(if inner { "\\text{" } else { "}" });
                inner = !inner;
            }
            _ if c.is_whitespace() => out.extend((!out.ends_with(' ')).then_some(' ')),
            _ => out.push(c),
        }
    }
    out
}

pub fn check(latex: &str) -> Result<(), Flaw> {
    let depth = latex.bytes().scan(0usize, |depth, byte| {
        *depth = (*depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        Some(*depth)
    });
    if latex.len() > LONGEST || depth.max() > Some(DEEPEST) {
        return Err(Flaw {
            message: format!("it is too long, or its braces are nested more than {DEEPEST} deep"),
            range: 0..0,
        });
    }
    // Commands nest without braces too, as in `\sqrt\sqrt\sqrt x`.
    let room = (64 << 10) * (latex.matches(['\\', '^', '_']).count() + DEEPEST);
    let converted = stacker::maybe_grow(room, room, || PARSER.convert_with_local_state(latex, MathDisplay::Inline));
    converted.map(drop).map_err(|error| Flaw { message: error.error_message(), range: error.0.clone() })
}
