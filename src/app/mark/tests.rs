//! The tables in tests/answers, and keys against small changes to themselves.
//!
//! In a table, a line at the margin is a key, with any settings after ` | `. Each line under it is a
//! verdict, and the answers that get it, parted by ` | `.

use proptest::prelude::*;

use super::mark;
use crate::answer::{Expected, Form, Precision, Type, Verdict};

const TABLES: [&str; 4] = [
    include_str!("../../../tests/answers/numbers.txt"),
    include_str!("../../../tests/answers/formulas.txt"),
    include_str!("../../../tests/answers/forms.txt"),
    include_str!("../../../tests/answers/values.txt"),
];

#[derive(Clone, Debug)]
struct Case {
    key: &'static str,
    kind: Option<Type>,
    expected: Expected,
    answers: Vec<(&'static str, &'static str)>,
}

impl Case {
    fn new(line: &'static str) -> Self {
        let mut cells = line.split(" | ");
        let mut case =
            Self { key: cells.next().unwrap(), kind: None, expected: Expected::default(), answers: Vec::new() };
        for setting in cells {
            match setting.split_once(' ').unwrap() {
                ("type", name) => case.kind = Some(Type::NAMES.iter().find(|(own, _)| *own == name).unwrap().1),
                ("form", name) => {
                    case.expected.form = Some(Form::NAMES.iter().find(|(own, _)| *own == name).unwrap().1)
                }
                ("places", count) => case.expected.precision = Precision::Places(count.parse().unwrap()),
                ("significant", count) => case.expected.precision = Precision::Significant(count.parse().unwrap()),
                ("unit", unit) => case.expected.unit = Some(unit.into()),
                ("ask", question) => case.expected.question = question.into(),
                other => panic!("{other:?}"),
            }
        }
        case
    }

    fn marked(&self, given: &str) -> (&'static str, String) {
        match mark(self.key, given, self.kind, &self.expected) {
            Ok(judgement) => (judgement.verdict.name(), judgement.reason.plain()),
            Err(error) => ("error", error.message().into()),
        }
    }
}

fn cases() -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for line in TABLES.iter().flat_map(|table| table.lines()).filter(|line| !line.is_empty() && !line.starts_with("# "))
    {
        match line.strip_prefix("  ").and_then(|row| row.split_once(": ")) {
            Some((verdict, answers)) => {
                cases.last_mut().unwrap().answers.extend(answers.split(" | ").map(|given| (given, verdict)))
            }
            None => cases.push(Case::new(line)),
        }
    }
    cases
}

#[test]
fn the_tables_hold() {
    let mut faults = Vec::new();
    for case in cases() {
        assert!(!case.answers.is_empty(), "{}", case.key);
        for (given, wanted) in &case.answers {
            let (found, why) = case.marked(given);
            if found != *wanted {
                faults.push(format!("key {}, answer {given}: {found}, not {wanted} ({why})", case.key));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn what_is_too_large_is_for_the_teacher() {
    let tower = format!("{}x{}", "sin(e^".repeat(24), ")".repeat(24));
    let giants = [
        "(x+1)^99999",
        "x^(9^9^9)",
        "(x+y+1)^300 - (x+y+1)^300 + 2x + y",
        "(10^9)! + x",
        &tower,
        &"sin ".repeat(500),
        &"-".repeat(590),
    ];
    for form in [Form::Expanded, Form::Factored, Form::Simplified] {
        for given in giants {
            let expected = Expected { form: Some(form), ..Expected::default() };
            let verdict = mark("2x + y", &format!("{given} + 0"), None, &expected).unwrap().verdict;
            assert_ne!(verdict, Verdict::Correct, "{given}");
        }
    }
    for given in ["e^e^e^e^e", "9^9^9", "sin(10^4000) + 10^(10^6)", "C(10^9, 10^8)"] {
        assert_eq!(mark("ln(2)", given, None, &Expected::default()).unwrap().verdict, Verdict::Review, "{given}");
    }
}

/// Keys in which every digit and every sign matters.
const KEYS: [&str; 24] = [
    "-7919/607",
    "3 + 2sqrt(5)",
    "4 - 7i",
    "ln(5) + 2",
    "3pi/7",
    "4x^2 - 9x + 5",
    "(2x - 7)/(x^2 + 3)",
    "3sin(2x) + 4",
    "5e^(2x) - 7",
    "ln(x^2 + 4) - 3",
    "sqrt(x - 19) + 2",
    "abs(x - 30) + 4",
    "ceil(n/50) + 3",
    "y = 3x - 4",
    "3x - 7y = 23",
    "y < 2x + 5",
    "x^3/3 + 7x^2 + C",
    "(3, -4, 7)",
    "{2, -5, 17}",
    "-4 < x <= 37",
    "[[4, 2], [3, -7]]",
    "105 R 2",
    "1375 J",
    "2:3:7",
];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn a_key_is_right_and_one_slip_from_it_is_not(key in prop::sample::select(&KEYS[..]), at: prop::sample::Index, step in 1u8..10, drops: bool) {
        let places: Vec<usize> = key.match_indices(|c: char| c.is_ascii_digit() || "+-".contains(c)).map(|(at, _)| at).collect();
        let at = *at.get(&places);
        let new = match key.as_bytes()[at] {
            b'+' if key[at..].starts_with("+ C") => String::new(),
            b'+' => "-".into(),
            b'-' => "+".into(),
            _ if drops => String::new(),
            digit => ((digit - b'0' + step) % 10).to_string(),
        };
        let slip = format!("{}{new}{}", &key[..at], &key[at + 1..]);
        let verdict = |given: &str| mark(key, given, None, &Expected::default()).unwrap().verdict;
        prop_assert_eq!(verdict(key), Verdict::Correct);
        prop_assert_ne!(verdict(&slip), Verdict::Correct, "{} for {}", slip, key);
    }
}
