//! What is printed, as one tree that knows no format: a booklet of papers, their groups, questions,
//! parts, choices, keys and marks. Every writer reads this tree, and none assembles a question.

mod booklet;
mod brevity;
mod cover;
mod drill;
mod fit;
mod kind;
mod marks;
mod own_page;
mod paper;
mod points;
mod posting;
mod question;
mod repeats;
mod screen;
mod ties;
mod units;

pub use booklet::Booklet;
pub use cover::Cover;
pub use kind::{Kind, Shown};
pub use marks::ShownMark;
pub use own_page::{OwnPage, Pictures};
pub use paper::{Group, Paper, Sitting};
pub use points::{Points, points};
pub use posting::Posting;
pub use question::{Choice, Illustration, Part, Question, ShownKey, Text};
pub use repeats::Repeats;
pub use screen::CheckedAnswer;
