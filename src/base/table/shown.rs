//! Writes a spreadsheet's number as its cell shows it. One that is typed as `28%` is stored as 0.28.

/// Starts a number whose digits a spreadsheet has lost or hidden.
pub const ROUNDED: char = '≈';

/// The most digits of a denominator that are searched.
const DENOMINATOR_DIGITS: usize = 4;

/// What a cell's format does to a number. Separators, currencies and the like change no value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum NumberFormat {
    #[default]
    Plain,
    /// A hundred times the number, and a sign.
    Percent {
        decimals: usize,
    },
    /// The number itself, and a sign.
    PercentSign,
    Fraction {
        is_mixed: bool,
        least_denominator: u32,
        most_denominator: u32,
    },
}

impl NumberFormat {
    /// Reads one of Excel's codes, such as `0.0%` or `# ??/??`.
    pub fn of_code(code: &str) -> Self {
        let (signs, quoted) = split_code(code);
        if let Some((before, _)) = signs.split_once('%') {
            let after_point = before.split_once('.').map_or("", |(_, after)| after);
            return Self::Percent { decimals: after_point.matches(is_placeholder).count() };
        } else if quoted.contains('%') {
            return Self::PercentSign;
        }
        let Some((before, after)) = signs.split_once('/') else { return Self::Plain };
        let is_mixed = before.split_whitespace().filter(|piece| piece.contains(is_placeholder)).count() > 1;
        let digits = after.matches(is_placeholder).count().min(DENOMINATOR_DIGITS);
        match after.trim().parse() {
            Ok(fixed @ 1..) => Self::Fraction { is_mixed, least_denominator: fixed, most_denominator: fixed },
            _ if digits == 0 => Self::Plain,
            _ => Self::Fraction { is_mixed, least_denominator: 1, most_denominator: 10u32.pow(digits as u32) - 1 },
        }
    }

    /// The format that would show a number as some text, such as `12,5 %` or `1 1/2`.
    pub fn of_text(text: &str, is_percentage: bool) -> Self {
        if is_percentage {
            let after_point = text.rsplit_once(['.', ',']).map_or("", |(_, after)| after);
            return Self::Percent { decimals: after_point.bytes().filter(u8::is_ascii_digit).count() };
        } else if text.contains('%') {
            return Self::PercentSign;
        }
        let Some((before, after)) = text.split_once('/') else { return Self::Plain };
        let Ok(denominator @ 1..) = after.trim().parse() else { return Self::Plain };
        let is_mixed = before.split_whitespace().filter(|piece| piece.contains(char::is_numeric)).count() > 1;
        Self::Fraction { is_mixed, least_denominator: denominator, most_denominator: denominator }
    }

    /// Where a cell shows 12.5% as 13%, nothing says which was meant, so it is marked as rounded.
    pub fn show(self, number: f64) -> String {
        match self {
            Self::Plain => plain(number),
            Self::PercentSign => format!("{}%", plain(number)),
            Self::Percent { decimals } => {
                let percent = significant(number, 2);
                let needed = percent.split_once('.').map_or(0, |(_, after)| after.len());
                if needed > decimals { format!("{ROUNDED}{percent}%") } else { format!("{percent}%") }
            }
            Self::Fraction { is_mixed, least_denominator, most_denominator } => {
                let mut denominators = least_denominator..=most_denominator;
                let exact = denominators.find_map(|denominator| fraction(number, denominator, is_mixed));
                exact.unwrap_or_else(|| format!("{ROUNDED}{}", significant(number, 0)))
            }
        }
    }
}

fn is_placeholder(sign: char) -> bool {
    matches!(sign, '0' | '#' | '?')
}

/// The signs that lay out a positive number, and the text that is printed as it stands.
fn split_code(code: &str) -> (String, String) {
    let mut signs = String::new();
    let mut quoted = String::new();
    let mut rest = code.chars();
    while let Some(sign) = rest.next() {
        match sign {
            ';' => break,
            '"' => quoted.extend(rest.by_ref().take_while(|next| *next != '"')),
            '\\' => quoted.extend(rest.next()),
            // A colour, a condition or a locale.
            '[' => _ = rest.find(|next| *next == ']'),
            // Padding.
            '_' | '*' => _ = rest.next(),
            _ => signs.push(sign),
        }
        if "\"\\".contains(sign) {
            signs.push(' ');
        }
    }
    (signs, quoted)
}

/// A number times a power of ten, to the 15 digits that a spreadsheet keeps.
fn significant(number: f64, shift: i32) -> String {
    let scientific = format!("{number:.14e}");
    let shifted = scientific.split_once('e').and_then(|(digits, exponent)| {
        format!("{digits}e{}", exponent.parse::<i32>().ok()? + shift).parse::<f64>().ok()
    });
    shifted.unwrap_or(number).to_string()
}

/// A number that needs all of a spreadsheet's digits has lost the rest.
fn plain(number: f64) -> String {
    let text = significant(number, 0);
    let digits = text.trim_start_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count();
    let is_rounded = digits > 15 || (digits >= 14 && text.contains('.'));
    if is_rounded { format!("{ROUNDED}{text}") } else { text }
}

/// `None` unless the number is so many parts of a denominator, as nearly as a program may store that.
#[allow(clippy::float_arithmetic, reason = "a spreadsheet stores a fraction as a float")]
fn fraction(number: f64, denominator: u32, is_mixed: bool) -> Option<String> {
    let parts = number.abs() * f64::from(denominator);
    let is_whole = (parts - parts.round()).abs() <= 1e-9 * parts.min(1e3);
    if !is_whole || parts > 1e15 {
        return None;
    }
    let parts = parts.round() as u64;
    let denominator = u64::from(denominator);
    let sign = if number < 0.0 { "-" } else { "" };
    let whole = parts / denominator;
    Some(match parts % denominator {
        0 => format!("{sign}{whole}"),
        rest if is_mixed && whole > 0 => format!("{sign}{whole} {rest}/{denominator}"),
        _ => format!("{sign}{parts}/{denominator}"),
    })
}

#[cfg(test)]
mod tests {
    use super::NumberFormat;

    #[test]
    fn a_number_is_written_as_its_code_shows_it() {
        for (number, code, shown) in [
            (0.28, "0%", "28%"),
            (0.07, "0.00%", "7%"),
            (-0.125, "0.0\\ %;[Red]-0.0\\ %", "-12.5%"),
            (0.125, "0%", "≈12.5%"),
            (28.0, "0\"%\"", "28%"),
            (28.0, "0_%", "28"),
            (0.333_333_333_333_333_3, "# ?/?", "1/3"),
            (-1.5, "#\\ ??/??", "-1 1/2"),
            (1.5, "#\" \"?/?", "1 1/2"),
            (1.5, "?/?", "3/2"),
            (0.75, "# ?/8", "6/8"),
            (0.3, "# ?/10", "3/10"),
            (4.0, "# ?/?", "4"),
            (0.0, "# ?/?", "0"),
            (0.15625, "# ??/??", "5/32"),
            (0.15625, "# ?/?", "≈0.15625"),
            (0.33, "# ?/?", "≈0.33"),
            (60.0, "0\" km/h\"", "60"),
            (0.300_000_000_000_000_04, "General", "0.3"),
            (0.333_333_333_333_333_3, "General", "≈0.333333333333333"),
        ] {
            assert_eq!(NumberFormat::of_code(code).show(number), shown, "{code}");
        }
    }
}
