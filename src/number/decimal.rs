//! The mark between a number's units and its places, as a sheet prints it and students type it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Decimal {
    #[default]
    Point,
    Comma,
}

impl Decimal {
    pub const NAMES: [(&str, Self); 2] = [("point", Self::Point), ("comma", Self::Comma)];
}
