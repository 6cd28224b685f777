//! What students type, against keys. Each case is a key, and answers with their verdicts.

use proptest::prelude::*;

use super::Verdict::{self, *};
use super::{Expected, Form, Judgement, Precision, Type, compare, read};
use crate::expr::print::typed;
use crate::expr::tests::evaluated;

fn verdict(key: &str, given: &str, expected: &Expected) -> Verdict {
    let key = evaluated(key).unwrap();
    let expected = Expected { kind: Type::of(&key), ..expected.clone() };
    read(given, &expected, Some(&key))
        .map_or_else(Judgement::from, |reading| compare(&reading, &key, &expected))
        .verdict
}

#[track_caller]
fn marks_as(expected: &Expected, key: &str, cases: &[(Verdict, &[&str])]) {
    let all = cases.iter().flat_map(|(wanted, answers)| answers.iter().map(move |given| (given, *wanted)));
    let wrong: Vec<_> = all
        .map(|(given, wanted)| (given, verdict(key, given, expected), wanted))
        .filter(|(_, found, wanted)| found != wanted)
        .collect();
    assert!(wrong.is_empty(), "against {key}: (given, found, wanted) {wrong:?}");
}

#[track_caller]
fn marks(key: &str, cases: &[(Verdict, &[&str])]) {
    marks_as(&Expected::default(), key, cases);
}

#[test]
fn numbers_are_exact() {
    marks(
        "37",
        &[
            (
                Correct,
                &["37", " 37.", "x = 37", "37 rounds", "after 37 rounds", "thirty-seven", "37.0", "$37$", "３７"],
            ),
            (Wrong, &["36", "-37", "37.0001", "1/0"]),
            (Verdict::Form, &["36 + 1", "74/2"]),
            (Review, &["36 or 37", "3 7", "37?", "9^9^9^9", "37 dozens", "#NAME?", &"(".repeat(3000)]),
            (Blank, &["", "  ", "-"]),
        ],
    );
    marks("1/3", &[(Correct, &["2/6", "0.(3)", r"\frac13", "⅓", r"0.\overline{3}"]), (Wrong, &["0.333333"])]);
    marks("3/4", &[(Correct, &["0,75", ".75", "75%"]), (Review, &["4-Mar", "3/4/2026"])]);
    marks("3/2", &[(Correct, &["1 1/2", "1½"]), (Review, &["1-1/2"])]);
    marks("1234567", &[(Correct, &["1,234,567", "1 234 567", "1.234.567", "12,34,567"]), (Review, &["1.23E+06"])]);
    marks("sqrt(12)", &[(Correct, &["2√3", "sqrt 12", r"2\sqrt{3}"]), (Wrong, &["3.4641016151377544"])]);
}

#[test]
fn numbers_may_be_in_words() {
    let right = ["three and a half", "3 and 1/2", "seven halves", "7 over 2", "three point five", "Answer: **3.5**"];
    marks(
        "7/2",
        &[(Correct, &right), (Wrong, &["three halves", "negative 3.5"]), (Review, &["seven half", "3 and 7/2"])],
    );
    marks("1/6", &[(Correct, &["one-sixth", "a sixth", "1 in 6", "1 out of 6"]), (Review, &["sixth"])]);
    marks("4", &[(Review, &["twenty-fifths", "two two", "a four"])]);
    marks("34", &[(Review, &["one hundred and two thirds"])]);
    let millions = ["1.25 million", "one million, two hundred and fifty thousand"];
    marks("1250000", &[(Correct, &millions), (Wrong, &["a million"]), (Review, &["one thousand one million"])]);
    marks("sqrt(12)", &[(Correct, &["2 root 3", "the square root of twelve"]), (Review, &["cube root of 12"])]);
}

#[test]
fn rarer_ways_to_write_a_number() {
    let doubtful = ["7/2 = 3.6", "3.6 = 7/2", "3·5"];
    marks("7/2", &[(Correct, &["⁷⁄₂", "3¹⁄₂", "x = 14/4 = 3.5", "٣.٥", "३.५"]), (Review, &doubtful)]);
    marks(
        "1/6",
        &[
            (Correct, &["0.16\u{305}", r"0.1\dot{6}"]),
            (Wrong, &["0.1\u{305}6\u{305}"]),
            (Review, &["0.1[6]", "0.1\u{307}6"]),
        ],
    );
    marks("1/7", &[(Correct, &[r"0.\dot{1}4285\dot{7}"])]);
    marks("-pi/2", &[(Correct, &["-½π"]), (Wrong, &["⁻5"])]);
    marks("set([1, 3])", &[(Correct, &["x ∈ {1, 3}", "x = 1 ∨ x = 3"])]);
    marks("[1, 3]", &[(Correct, &["⟨1, 3⟩", "<1, 3>"])]);
    let punctured = "union(interval(-inf, 1, '()'), interval(1, inf, '()'))";
    marks(punctured, &[(Correct, &[r"ℝ \ {1}", r"\mathbb{R} \setminus \{1\}", "R - {1}"]), (Wrong, &[r"R \ [1, 2]"])]);
}

#[test]
fn a_unit_must_be_the_questions() {
    let asked = Expected { question: "how many minutes do the boxes take?".into(), ..Expected::default() };
    marks_as(&asked, "37", &[(Correct, &["37 minutes", "37 boxes"]), (Review, &["37 hours", "37 kg"])]);
    let centimetres = Expected { unit: Some("cm²".into()), ..Expected::default() };
    marks_as(&centimetres, "12", &[(Correct, &["12", "12 cm^2", "12cm2"]), (Review, &["12 m²", "12 cm"])]);
}

#[test]
fn rounding_and_forms() {
    let places = Expected { precision: Precision::Places(2), ..Expected::default() };
    marks_as(&places, "16.915", &[(Correct, &["16.92"]), (Verdict::Form, &["16.915"]), (Wrong, &["16.91"])]);
    for (form, key, right, otherwise) in [
        (Form::LowestTerms, "3/4", "3/4", "6/8"),
        (Form::MixedNumber, "7/2", "3 1/2", "7/2"),
        (Form::Decimal, "3/4", "0.75", "3/4"),
        (Form::Scientific, "1500", "1.5 × 10^3", "15 * 10^2"),
        (Form::SimplifiedRadical, "sqrt(12)", "2√3", "√12"),
    ] {
        let expected = Expected { form: Some(form), ..Expected::default() };
        marks_as(&expected, key, &[(Correct, &[right]), (Verdict::Form, &[otherwise])]);
    }
}

#[test]
fn lists_sets_and_intervals() {
    marks(
        "[1, 1, 4]",
        &[(Correct, &["(1, 1, 4)", "1 1 4", "1;1;4"]), (Wrong, &["1, 4, 1", "1, 1"]), (Review, &["1+1+4", "1-1-4"])],
    );
    marks(
        "set([1, 3])",
        &[(Correct, &["{3, 1}", "x = 1 or x = 3"]), (Verdict::Form, &["2 ± 1"]), (Wrong, &["1", "none"])],
    );
    marks("interval(-1, 3, '(]')", &[(Correct, &["-1 < x <= 3", "]-1, 3]"]), (Wrong, &["[-1, 3]", "x > -1"])]);
}

#[test]
fn paths_may_be_counted() {
    let words = ["red", "white", "blue"].map(|word| (word.to_owned(), Vec::new())).into();
    let expected = Expected { words, question: "a red card costs".into(), ..Expected::default() };
    let right =
        ["red, red, blue", "2 red, 1 blue", "RRB", "red 2, blue 1", "red (2), blue", "R2 B1", "2 red cards, blue"];
    let cases: [(_, &[_]); 3] = [(Correct, &right), (Wrong, &["RBR", "3 red"]), (Review, &["all red, then blue"])];
    marks_as(&expected, "['red', 'red', 'blue']", &cases);
}

#[test]
fn patterns_are_compared_within_their_range() {
    marks(
        "pattern(range(6, 60, 2), 3..60)",
        &[
            (Correct, &["all even n >= 6", "6, 8, 10, ...", "n = 2k, k ≥ 3", "even n > 4", "2 | n and n ≥ 6"]),
            (Correct, &["when n is even and n ≠ 4"]),
            (Wrong, &["all even n", "6, 8, 10", "n >= 6", "8, 10, 12, ..."]),
            (Review, &[r"N \ {6, 8, 10, ...}", r"N\{6, 8, 10, ...}", "n = 2k, k ≠ 4", "even n => 4"]),
        ],
    );
    marks(
        "pattern([5] + (7..60), 3..60)",
        &[(Correct, &["5 and n ≥ 7", "5, 7+", "n ∉ {3, 4, 6}"]), (Review, &["n ≠ 3 or n ≠ 4 or n ≠ 6"])],
    );
}

#[test]
fn words_and_their_aliases() {
    let words = vec![("A".into(), vec!["the first player".into()]), ("B".into(), Vec::new())];
    let cases: [(_, &[_]); 3] =
        [(Correct, &["a", "(A)", "A)", "First player"]), (Wrong, &["B"]), (Review, &["the first", "A or B"])];
    marks_as(&Expected { words, ..Expected::default() }, "'A'", &cases);
    marks("true", &[(Correct, &["Yes", "true"]), (Wrong, &["no"]), (Review, &["maybe"])]);
}

/// The source of a key of some type, in which `#` stands for a number.
fn shapes() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec![
        "#",
        "# * sqrt(6) + 1/2",
        "# * pi",
        "[3, #, -1]",
        "[[1, #], [2, 5]]",
        "set([#, 5000])",
        "interval(#, 5000, '[)')",
        "union(interval(-inf, #, '()'), interval(5000, 5000))",
    ])
}

proptest! {
    #[test]
    fn a_printed_value_reads_back_and_a_changed_one_does_not(
        shape in shapes(), top in -2000i64..2000, bottom in 1i64..30, change in 1i64..4,
    ) {
        let key = |top: i64| shape.replace('#', &format!("({top}/{bottom})"));
        let printed = |top: i64| typed(&evaluated(&key(top)).unwrap());
        prop_assert_eq!(verdict(&key(top), &printed(top), &Expected::default()), Correct, "{}", printed(top));
        prop_assert_eq!(verdict(&key(top), &printed(top + change), &Expected::default()), Wrong);
    }
}
