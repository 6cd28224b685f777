//! All that a student can ask for: the page for a code, their own page, and its files.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use serde::Deserialize;

use crate::app::App;
use crate::app::collect::{Collector, Turned, Visit};
use crate::store::Store;
use crate::web::files;
use crate::web::guard::with_headers;

/// For a request's head, then for its body, and for the next request.
pub const PATIENCE: Duration = Duration::from_secs(30);
const MOST_BYTES: usize = 256 << 10;
/// Of the app's files, those that the students' pages share.
const SHARED_ASSETS: [&str; 5] = ["dom.js", "icon.svg", "maths.woff2", "styles/colours.css", "styles/typeset.css"];

/// Typeset maths and figures carry `style` attributes.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; \
    img-src 'self' data:; font-src 'self'; connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("cache-control", "no-store"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("x-robots-tag", "noindex"),
];

pub struct Shared {
    pub store: Arc<dyn Store + Send>,
    pub collector: Collector,
}

pub fn routes(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/", get(async |State(shared): State<Arc<Shared>>| Html(shared.collector.door(None))).post(enter))
        .route("/assets/{*name}", get(asset))
        .route("/{token}", get(page).post(visit))
        .layer(axum::middleware::map_response(async |response| with_headers(response, &HEADERS)))
        .with_state(shared)
}

async fn asset(Path(name): Path<String>) -> Response {
    let is_own = name.strip_prefix("student/").is_some_and(|rest| !rest.contains(['/', '\\']));
    if !is_own && !SHARED_ASSETS.contains(&name.as_str()) {
        return StatusCode::NOT_FOUND.into_response();
    }
    // The font is large, and the others must change with the program.
    let keeping = if name.ends_with(".woff2") { "max-age=604800" } else { "no-cache" };
    ([(header::CACHE_CONTROL, keeping)], files::asset(&name)).into_response()
}

async fn read(body: Body) -> Result<Bytes, StatusCode> {
    let bytes = tokio::time::timeout(PATIENCE, axum::body::to_bytes(body, MOST_BYTES)).await;
    bytes.map_err(|_| StatusCode::REQUEST_TIMEOUT)?.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)
}

/// Does some work on a thread that may wait. What goes wrong is told to the teacher, and never to a student.
async fn apart<T: Send + 'static>(
    shared: &Arc<Shared>,
    work: impl FnOnce(App, &Collector) -> Result<T, Turned> + Send + 'static,
) -> Result<T, StatusCode> {
    let own = shared.clone();
    match tokio::task::spawn_blocking(move || work(App::quiet(&*own.store), &own.collector)).await {
        Ok(Ok(done)) => Ok(done),
        Ok(Err(Turned::Unknown)) => Err(StatusCode::NOT_FOUND),
        Ok(Err(Turned::TooOften)) => Err(StatusCode::TOO_MANY_REQUESTS),
        Ok(Err(Turned::TooLarge)) => Err(StatusCode::PAYLOAD_TOO_LARGE),
        Ok(Err(Turned::Failed(error))) => {
            shared.collector.report(error);
            Err(StatusCode::SERVICE_UNAVAILABLE)
        }
        Err(_) => Err(StatusCode::INTERNAL_SERVER_ERROR),
    }
}

/// The page for a code, which says why it is shown. `unknown` is the key of the phrase for a secret that is nobody's.
fn door(shared: &Shared, status: StatusCode, unknown: &str) -> Response {
    let phrase = match status {
        StatusCode::NOT_FOUND => unknown,
        StatusCode::TOO_MANY_REQUESTS => "too_often",
        _ => "try_later",
    };
    (status, Html(shared.collector.door(Some(phrase)))).into_response()
}

#[derive(Deserialize)]
struct Entered {
    code: String,
}

async fn enter(State(shared): State<Arc<Shared>>, Extension(from): Extension<IpAddr>, body: Body) -> Response {
    let token = async {
        let Entered { code } = serde_urlencoded::from_bytes(&read(body).await?).map_err(|_| StatusCode::BAD_REQUEST)?;
        apart(&shared, move |_, collector| collector.enter(&code, from)).await
    };
    match token.await {
        Ok(token) => Redirect::to(&token).into_response(),
        Err(status) => door(&shared, status, "unknown_code"),
    }
}

async fn page(State(shared): State<Arc<Shared>>, Path(token): Path<String>) -> Response {
    match apart(&shared, move |app, collector| collector.page(app, &token)).await {
        Ok(page) => Html(page).into_response(),
        Err(status) => door(&shared, status, "unknown_link"),
    }
}

async fn visit(
    State(shared): State<Arc<Shared>>,
    Path(token): Path<String>,
    body: Body,
) -> Result<Response, StatusCode> {
    let visit: Visit = serde_json::from_slice(&read(body).await?).map_err(|_| StatusCode::BAD_REQUEST)?;
    apart(&shared, move |app, collector| Ok(Json(collector.visit(app, &token, visit)?).into_response())).await
}
