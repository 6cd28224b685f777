//! Turns LaTeX into MathML, within limits on its size.

use std::borrow::Cow;
use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use super::cells::Cells;
use super::commands;
use super::flaw::Flaw;

/// The parser recurses into groups.
const DEEPEST: usize = 40;
const LONGEST: usize = 200_000;

/// The parser has no box, so `\boxed` passes through it as a color that authors cannot use.
const BOXED: (&str, &str) = (r"{\color{Apricot}#1}", r#"<mrow style="color:#FFB882;">"#);

static PARSER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    let macros = [("boxed", BOXED.0), ("textcolor", r"{\color{#1}#2}")];
    let macros = macros.map(|(name, body)| (name.to_owned(), body.to_owned())).into();
    LatexToMathML::new(MathCoreConfig { macros, allow_unreliable_rendering: true, ..MathCoreConfig::default() })
        .unwrap_or_default()
});

pub fn check(latex: &str) -> Result<(), Flaw> {
    mathml(latex, false).map(drop)
}

/// A `<math>` element, in which a box is `<mrow class="boxed">`.
pub fn mathml(latex: &str, display: bool) -> Result<String, Flaw> {
    let depth = latex.bytes().scan(0usize, |depth, byte| {
        *depth = (*depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        Some(*depth)
    });
    if latex.len() > LONGEST || depth.max() > Some(DEEPEST) {
        return Err(too_deep());
    }
    if let Some((at, c)) = latex
        .char_indices()
        .find(|(_, c)| (c.is_control() && !"\t\n\r".contains(*c)) || matches!(c, '\u{fffe}' | '\u{ffff}'))
    {
        return Err(Flaw {
            message: format!("U+{:04X} is not a character that prints", c as u32),
            range: at..at + c.len_utf8(),
        });
    }
    let cells = Cells::find(latex)?;
    if let Some(strict) = cells.strictly() {
        converted(&strict, display, latex)?;
    }
    let mathml = converted(&cells.contained(), display, latex)?;
    commands::check(latex)?;
    if nesting(&mathml) > 2 * DEEPEST {
        return Err(too_deep());
    }
    Ok(if latex.contains("\\boxed") { mathml.replace(BOXED.1, "<mrow class=\"boxed\">") } else { mathml })
}

/// A flaw is placed in `written`, of which `latex` is a form with more braces.
fn converted(latex: &str, display: bool, written: &str) -> Result<String, Flaw> {
    // Commands nest without braces too, as in `\left(\left(`.
    let room = (64 << 10) * (latex.matches(['\\', '^', '_']).count() + DEEPEST);
    let display = if display { MathDisplay::Block } else { MathDisplay::Inline };
    // The parser would drop the space in `\text{5\% off}`.
    let spaced = ["\\& ", "\\% ", "\\# ", "\\_ ", "\\$ "].iter().fold(Cow::from(latex), |latex, sign| {
        if latex.contains(sign) { latex.replace(sign, &sign.replace(' ', "{} ")).into() } else { latex }
    });
    let converted = crate::base::stack::with_room(room, room, || PARSER.convert_with_local_state(&spaced, display));
    converted.map(|converted| converted.mathml).map_err(|error| {
        let found = spaced.get(error.0.clone()).and_then(|text| written.find(text).map(|at| at..at + text.len()));
        Flaw { message: error.error_message(), range: found.unwrap_or_default() }
    })
}

fn too_deep() -> Flaw {
    Flaw { message: format!("it is too long, or nested more than {DEEPEST} deep"), range: 0..0 }
}

fn nesting(xml: &str) -> usize {
    let depths = xml.as_bytes().windows(2).scan(0usize, |depth, pair| {
        match pair {
            b"</" | b"/>" => *depth = depth.saturating_sub(1),
            [b'<', _] => *depth += 1,
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}
