//! What every problem and sheet in the bank must meet.
