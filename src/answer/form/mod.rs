//! Whether an answer is written in the way that was asked for. Each form is defined on the tree.

mod arranged;
mod collected;
mod equations;
mod fits;
mod name;
mod numbers;
mod products;
mod written;

pub use name::Form;
pub use numbers::is_in_index_form;
pub use written::scientific;
