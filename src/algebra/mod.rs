//! One tree for formulas, which keys, students' answers, forms and printing share, and the
//! mathematics on it.

mod calculus;
mod evaluate;
mod factor;
mod formula;
mod function;
mod gcd;
mod identities;
mod intervals;
mod likeness;
pub mod matrix;
mod normal;
mod of_number;
mod points;
mod polynomial;
pub mod print;
mod radicals;
mod relation;
mod rewrite;
mod ring;
mod solve;
mod textbook;
mod tidy;

pub use calculus::{Side, definite_integral, integral, limit};
pub use evaluate::Point;
pub use factor::irreducible_factors;
pub use formula::{Constant, Factor, Formula, Node, Numeral};
pub use function::Function;
pub use intervals::{Interval, Intervals};
pub use likeness::{Likeness, are_identical, beyond_the_pools, likeness};
pub use points::Steps;
pub use radicals::taken_out;
pub use relation::{Relation, Sign};
pub use ring::Ring;
pub use solve::{Roots, solve_inequality, solve_system};
