//! Rosters and answer files as forms, gradebooks and spreadsheets write them.
