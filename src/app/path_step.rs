//! One step on the way to a value in a YAML file.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Deserialize, Serialize, TS)]
#[serde(untagged)]
pub enum PathStep {
    Index(usize),
    Key(String),
}
