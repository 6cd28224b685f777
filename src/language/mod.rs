//! The words for what other modules keep as data. Everything here is English.

mod reasons;
mod unclear;
