//! QTI 1.2, as Canvas writes it.

mod formula_question;
mod item;
mod quizzes;
mod rules;

pub use quizzes::{Settings, read};
