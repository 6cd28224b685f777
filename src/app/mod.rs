//! The jobs, as typed requests and replies. They reach files only through a store.

mod bank;
mod browse;
pub mod build;
pub mod calls;
pub mod check;
mod declarations;
pub mod documents;
pub mod downloads;
mod edit;
mod find;
pub mod grade;
mod grid;
mod home;
mod inbox;
mod issued;
mod job;
mod layouts;
pub mod list;
pub mod mark;
mod message;
pub mod new;
mod rekey;
mod results;
pub mod retry;
pub mod schema;
mod search;
pub mod solve;
mod step;
mod survey;
mod trial;
mod upload;
pub mod workspace;

pub use job::{App, Job, Outcome, Refusal, Stage};
pub use message::Message;
pub use upload::{UPLOAD_MEGABYTES, Upload};
