//! Printing against parsing, and the reference against the library.

use proptest::prelude::*;

use super::{Value, constant, library, parse};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Result, Source};

pub fn evaluated(text: &str) -> Result<Value> {
    let place = Source::new("test", text).place(0..text.len());
    constant(&parse(text, &place)?, &place, Limits::TYPED)
}

fn calculation() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![4 => (-3i32..5).prop_map(|n| format!("({n})")), 1 => Just("sqrt(2)".to_owned())];
    leaf.prop_recursive(4, 16, 2, |inner| {
        prop_oneof![
            4 => (inner.clone(), prop::sample::select(vec!["+", "-", "*", "/"]), inner.clone())
                .prop_map(|(a, operator, b)| format!("({a} {operator} {b})")),
            1 => (inner.clone(), 1..4).prop_map(|(base, power)| format!("({base} ^ {power})")),
            1 => inner.prop_map(|inner| format!("(-{inner})")),
        ]
    })
}

proptest! {
    #[test]
    fn printing_and_tidying_keep_the_value(text in calculation()) {
        let Ok(value) = evaluated(&text) else { return Ok(()) };
        prop_assert_eq!(&evaluated(&value.to_string()).unwrap(), &value);
        let formula = evaluated(&format!("formula({})", text.replace("sqrt(2)", "y"))).unwrap().as_formula().unwrap();
        for written in [formula.tidy(), formula.textbook(&Budget::new(Limits::DRAW)).unwrap(), formula] {
            prop_assert_eq!(&evaluated(&written.to_string().replace('y', "sqrt(2)")).unwrap(), &value, "{}", written);
        }
    }

    #[test]
    fn no_text_panics(text in r"[-+*/^%()\[\],.'<=a-z0-9 é]{0,24}") {
        if let Err(error) = evaluated(&text) {
            prop_assert!(error.to_string().starts_with("error: "));
        }
    }
}

#[test]
fn every_kind_of_value_parses_back() {
    let text = r"[2^70 / 3, (1 - sqrt(5)) / 2, 2 / pi, root(5, 3), -inf, true, 'it\'s', [[], 1..500], set([2, 1]),
        union(interval(0, 1, '(]'), interval(2, inf, '[)')), pattern(range(6, 60, 2), 3..60), names[0]]";
    let value = evaluated(text).unwrap();
    assert_eq!(evaluated(&value.to_string()).unwrap(), value);
}

#[test]
fn the_reference_has_an_example_of_every_function() {
    let reference = concat!(include_str!("../../docs/functions.md"), include_str!("../../docs/mathematics.md"));
    let examples: String = reference.lines().filter_map(|line| line.split(" | ").next()).collect();
    for function in library::functions() {
        assert!(examples.contains(&format!("{}(", function.name())), "{}", function.name());
    }
}
