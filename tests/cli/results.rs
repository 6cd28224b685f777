//! Feedback, the class report, gradebooks and retry sheets.
