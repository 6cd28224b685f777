//! The calls that the app's pages make. They are private to it, and change with it.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::jobs::Job;
use super::messages::message;
use super::{bank, grading, home, sheets};
use crate::app::workspace::{Outcome, Refusal, Workspace};

pub struct Call<'a> {
    pub workspace: &'a Workspace,
    pub job: &'a Job<'a>,
    body: &'a [u8],
}

pub type Reply = Outcome<Value>;

/// A file that was dropped or chosen.
#[derive(Deserialize)]
pub struct File {
    pub name: String,
    #[serde(deserialize_with = "base64")]
    pub bytes: Vec<u8>,
}

fn base64<'de, D: Deserializer<'de>>(reader: D) -> Result<Vec<u8>, D::Error> {
    BASE64_STANDARD.decode(String::deserialize(reader)?).map_err(serde::de::Error::custom)
}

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
        "home" => call.run(home::home),
        "open" => call.run(home::open),
        "edit" => call.run(home::edit),
        "save" => call.run(home::save),
        "create" => call.run(home::create),
        "bank" => call.run(bank::list),
        "draw" => call.run(bank::draw),
        "try" => call.run(bank::try_answer),
        "check" => call.run(bank::check),
        "class" => call.run(sheets::class),
        "roster" => call.run(sheets::roster),
        "preview" => call.run(sheets::preview),
        "build" => call.run(sheets::build),
        "packet" => call.run(grading::packet),
        "keys" => call.run(grading::keys),
        "match" => call.run(grading::match_file),
        "grade" => call.run(grading::grade),
        "retry" => call.run(grading::retry),
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}
