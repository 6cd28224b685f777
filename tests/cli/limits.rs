//! Each limit, from both sides.
