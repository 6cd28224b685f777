//! What students see of a packet that they answer online: its pages, and the slips that lead to them.

mod pages;
mod paper;
mod slips;

pub use super::html::inlines;
pub use pages::{door, page};
pub use paper::{Checks, Form, paper};
pub use slips::{Slip, slips_pdf};
