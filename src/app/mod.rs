//! The jobs, as typed requests and replies. They reach files only through a store.

mod bank;
mod browse;
pub mod build;
pub mod calls;
pub mod check;
pub mod classes;
mod declarations;
pub mod documents;
pub mod downloads;
mod edit;
mod find;
mod fonts;
pub mod grading;
mod home;
mod issued;
mod job;
mod layouts;
mod ledger_file;
pub mod list;
pub mod mark;
mod message;
pub mod new;
pub mod progress;
pub mod retry;
pub mod roster;
pub mod saved_classes;
pub mod schema;
mod search;
pub mod solve;
mod step;
mod survey;
mod trial;
mod upload;

pub use job::{App, Job, Stage};
pub use message::Message;
pub use upload::UPLOAD_MEGABYTES;
