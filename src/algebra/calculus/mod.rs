//! The derivatives, integrals and limits of a first course.

mod definite;
mod derivative;
mod integral;
mod limit;
mod series;
mod table;

pub use definite::definite_integral;
pub use integral::integral;
pub use limit::limit;
pub use series::Side;
