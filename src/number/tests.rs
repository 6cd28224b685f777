//! Fractions against machine arithmetic, and irrationals against known digits.

use proptest::prelude::*;

use super::{Number, Operator, Rational};
use crate::base::budget::{Budget, Limits};

fn apply(left: &Number, operator: Operator, right: &Number) -> Number {
    left.apply(operator, right, &Budget::new(Limits::DRAW)).unwrap()
}

fn root(n: i64) -> Number {
    apply(&Number::small(n), Operator::Power, &Rational::new(1, 2u8).into())
}

proptest! {
    #[test]
    fn machine_words_overflow_into_big_numbers(a: i64, b: i64) {
        let x = Rational::Small(a);
        let y = Rational::Small(b);
        let wide = |n: i128| Rational::new(n, 1u8);
        let a = i128::from(a);
        let b = i128::from(b);
        prop_assert_eq!(&x + &y, wide(a + b));
        prop_assert_eq!(&x - &y, wide(a - b));
        prop_assert_eq!(&x * &y, wide(a * b));
        prop_assert_eq!(&(&x * &y) - &(&(&x * &y) - &x), x);
    }

    #[test]
    fn division_rounds_down(a in -99i64..99, b in -99i64..99) {
        prop_assume!(b != 0);
        let floor = if b > 0 { a.div_euclid(b) } else { (-a).div_euclid(-b) };
        let x = Number::small(a);
        let y = Number::small(b);
        prop_assert_eq!(apply(&x, Operator::FloorDivide, &y), Number::small(floor));
        prop_assert_eq!(apply(&x, Operator::Remainder, &y), Number::small(a - b * floor));
    }

    #[test]
    fn sums_of_roots_divide_exactly(a in 1i64..40, b in 1i64..40, c in 1i64..40) {
        let sum = apply(&root(a), Operator::Add, &root(b));
        let quotient = apply(&root(c), Operator::Divide, &sum);
        prop_assert_eq!(apply(&quotient, Operator::Multiply, &sum), root(c));
        prop_assert_eq!(root(a).cmp(&root(b)), a.cmp(&b));
    }
}

#[test]
fn the_least_machine_word_can_be_negated() {
    assert_eq!((-&Rational::Small(i64::MIN)).to_string(), "9223372036854775808");
}

#[test]
fn halves_round_away_from_zero() {
    assert_eq!(Rational::new(16915, 1000u16).to_places(2), "16.92");
    assert_eq!(Rational::new(-5, 2u8).to_places(0), "-3");
    assert_eq!(Rational::new(-1, 1000u16).to_places(2), "0.00");
}

#[test]
fn irrationals_have_their_known_digits() {
    let digits = |number: Number| number.round(40).unwrap().to_places(40);
    assert_eq!(digits(Number::pi()), "3.1415926535897932384626433832795028841972");
    assert_eq!(digits(root(2)), "1.4142135623730950488016887242096980785697");
    let cube_root = apply(&Number::small(2), Operator::Power, &Rational::new(1, 3u8).into());
    assert_eq!(digits(cube_root), "1.2599210498948731647672106072782283505703");
}
