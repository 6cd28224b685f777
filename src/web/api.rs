//! The calls that are not in `app::calls`.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::grading;
use super::jobs::Job;
use super::messages::message;
pub use crate::app::Upload as File;
use crate::app::workspace::{Outcome, Refusal, Workspace};

pub struct Call<'a> {
    pub workspace: &'a Workspace,
    pub job: &'a Job<'a>,
    body: &'a [u8],
}

pub type Reply = Outcome<Value>;

impl Call<'_> {
    /// A teacher's mistake is an answer like any other; only a request that no page makes is refused.
    fn run<T: DeserializeOwned>(&self, work: fn(&Self, T) -> Reply) -> Response {
        match serde_json::from_slice(self.body).map(|request| work(self, request)) {
            Ok(Ok(value)) => Json(json!({"value": value})).into_response(),
            Ok(Err(Refusal::Invalid(error))) => Json(json!({"error": message(&error)})).into_response(),
            Ok(Err(Refusal::Stale(error))) => Json(json!({"error": message(&error), "stale": true})).into_response(),
            Err(why) => (StatusCode::BAD_REQUEST, format!("This request cannot be read: {why}")).into_response(),
        }
    }
}

pub fn answer(workspace: &Workspace, job: &Job, name: &str, body: &[u8]) -> Response {
    let call = Call { workspace, job, body };
    match name {
        "packet" => call.run(grading::packet),
        "keys" => call.run(grading::keys),
        "match" => call.run(grading::match_file),
        "grade" => call.run(grading::grade),
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}
