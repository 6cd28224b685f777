//! The cells of an environment. In LaTeX each is a group, but not in the parser: there a command can
//! swallow the `&` or `\\` after it, which is then lost without a word.

use std::borrow::Cow;
use std::ops::Range;

use super::commands::name_at;
use super::flaw::Flaw;

/// Each acts on the rest of its group, or on all of it.
const SWITCHES: [&str; 6] = [r"\color", r"\displaystyle", r"\textstyle", r"\scriptstyle", r"\over", r"\choose"];

struct Cell {
    range: Range<usize>,
    /// Whether it would take in what stands before or after it.
    spreads: bool,
}

struct Table {
    /// The cell so far, unless that is empty.
    cell: Option<Cell>,
    column: usize,
    /// The most that LaTeX allows.
    columns: usize,
}

enum Open {
    Group,
    Environment(Table),
}

pub(super) struct Cells<'a> {
    latex: &'a str,
    cells: Vec<Cell>,
}

impl<'a> Cells<'a> {
    pub fn find(latex: &'a str) -> Result<Self, Flaw> {
        let mut open = Vec::new();
        let mut cells = Vec::new();
        let mut end = 0;
        while let Some(token) = token_at(&latex[end..]) {
            let start = end;
            end += token.len();
            match (token, open.last_mut()) {
                (r"\hline", Some(Open::Environment(Table { cell: None, .. }))) => {}
                ("&" | r"\\" | r"\end", Some(Open::Environment(table))) => {
                    cells.extend(table.cell.take().map(|cell| Cell { range: cell.range.start..start, ..cell }));
                    table.column = if token == "&" { table.column + 1 } else { 1 };
                    if table.column > table.columns {
                        let message = format!(
                            "a row has more cells than the {} that its environment allows; \
                             an `array` has one for each of its letters, as in `{{lcr}}`",
                            table.columns
                        );
                        return Err(Flaw { message, range: start..end });
                    }
                    open.truncate(open.len() - usize::from(token == r"\end"));
                }
                ("&" | r"\\", _) => {
                    let message = format!(
                        "`{token}` must stand directly inside an environment such as `aligned`, \
                         and not in braces or between `\\left` and `\\right`"
                    );
                    return Err(Flaw { message, range: start..end });
                }
                ("}" | r"\right", Some(Open::Group)) => _ = open.pop(),
                (_, Some(Open::Environment(Table { cell, .. }))) if !token.trim().is_empty() => {
                    let spreads = token.starts_with(['^', '_', '\'', '′', '″']);
                    cell.get_or_insert(Cell { range: start..end, spreads }).spreads |= SWITCHES.contains(&token);
                }
                _ => {}
            }
            match token {
                "{" | r"\left" => open.push(Open::Group),
                r"\begin" => {
                    let mut argument = || {
                        let text = latex[end..].split_inclusive('}').next().unwrap_or_default();
                        end += text.len();
                        text.trim_start()
                    };
                    let columns = match argument() {
                        "{array}" => argument().matches(['l', 'c', 'r']).count().max(1),
                        "{cases}" => 2,
                        name if name.ends_with("matrix}") => 10,
                        _ => usize::MAX,
                    };
                    open.push(Open::Environment(Table { cell: None, column: 1, columns }));
                }
                _ => {}
            }
        }
        Ok(Self { latex, cells })
    }

    /// With every cell in braces, if there is one. That spoils the spacing, but a command that lacks
    /// its argument becomes an error.
    pub fn strictly(&self) -> Option<Cow<'a, str>> {
        (!self.cells.is_empty()).then(|| self.enclosed(|_| true))
    }

    /// With braces only where they are needed.
    pub fn contained(&self) -> Cow<'a, str> {
        self.enclosed(|cell| cell.spreads)
    }

    fn enclosed(&self, chosen: fn(&Cell) -> bool) -> Cow<'a, str> {
        let chosen = self.cells.iter().filter(|cell| chosen(cell));
        let mut braces = Vec::from_iter(chosen.flat_map(|cell| [(cell.range.start, '{'), (cell.range.end, '}')]));
        braces.sort_unstable();
        let mut latex = Cow::from(self.latex);
        braces.into_iter().rev().for_each(|(at, brace)| latex.to_mut().insert(at, brace));
        latex
    }
}

/// A command with its backslash, or one character.
fn token_at(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    Some(&text[..first.len_utf8() + if first == '\\' { name_at(&text[1..]).len() } else { 0 }])
}

#[cfg(test)]
mod tests {
    use super::super::{mathml, mended};

    fn set(rows: &str) -> Result<String, String> {
        mathml(&mended(&format!(r"\begin{{cases}} {rows} \end{{cases}}")), true).map_err(|flaw| flaw.message)
    }

    #[test]
    fn a_command_stays_in_its_cell() {
        for first in [r"\displaystyle \frac12", r"\color{red} a", r"a \over b", r"a \choose b", "^2 b", "' b"] {
            let mathml = set(&format!(r"{first} & x \\ y & {first} \\[4pt] {first} & z")).unwrap();
            assert_eq!(["<mtr", "<mtd"].map(|tag| mathml.matches(tag).count()), [3, 6], "{first}");
            assert!(!mathml.contains('['), "{mathml}");
        }
        assert!(set(r"a & x \\[0, 1] & y").unwrap().contains('['));
    }

    #[test]
    fn a_row_has_no_more_cells_than_latex_allows() {
        for (begin, end, most) in
            [("{cases}", "{cases}", 2), ("{array}[t]{|l|cr}", "{array}", 3), ("{bmatrix}", "{bmatrix}", 10)]
        {
            let table = |cells| format!(r"\begin{begin} 0 \\ {} \end{end}", vec!["1"; cells].join(" & "));
            assert!(mathml(&mended(&table(most)), true).is_ok(), "{begin}");
            assert!(mathml(&mended(&table(most + 1)), true).is_err_and(|flaw| flaw.message.contains("more cells")));
        }
    }

    #[test]
    fn what_only_places_the_rows_is_not_printed() {
        assert_eq!(
            mended(r"\begin{align}[t] a \\*[-1.5 ex] b \end{align}[t]"),
            r"\begin{aligned} a \\ b \end{aligned}[t]"
        );
    }

    #[test]
    fn a_separator_in_a_group_or_for_an_argument_is_an_error() {
        for rows in [r"{a & b}", r"\left( a \\ b \right)", r"\boxed{a &= b}"] {
            assert!(set(rows).unwrap_err().contains("directly inside an environment"), "{rows}");
        }
        for rows in [r"\sqrt & a", r"x^\\ a", r"\frac a & b", r"\sqrt[a & b]{c}", r"\mathbf & a", r"\pmod & a"] {
            assert!(set(rows).is_err(), "{rows}");
        }
    }
}
