//! Picks from the bank, and contests with their scoring.
