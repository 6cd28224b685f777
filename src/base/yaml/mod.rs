//! YAML as a tree of scalars that are kept as typed and know their place. This is the only module
//! that uses serde_yaml.

mod load;
mod locate;
mod node;
mod passes;
mod read;
mod slips;
mod traps;

pub use load::{load, load_for, or_slip};
pub use node::{Node, Scalar};
pub use read::{Expression, Fields, FromYaml, Many, Named, Prose, TEXT_KEYS};
pub(crate) use read::{record, word};
pub use traps::{check_not_cut, split_thousands};
