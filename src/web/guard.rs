//! Decides which requests are answered at all, and what a browser may do with the answers.
//!
//! The token is the first part of every path. A cookie would also be sent to any other server on
//! this computer, whatever its port.

use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use sha2::{Digest, Sha256};

use crate::app::UPLOAD_MEGABYTES;
use crate::base::random::secret;

/// Uploads come in base 64, among a little JSON.
pub const MOST_BYTES: usize = UPLOAD_MEGABYTES * 1_400_000;

/// Typeset maths and figures carry `style` attributes; no script or style sheet may be inline.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; \
    img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; frame-src 'self'; frame-ancestors 'none'; \
    base-uri 'none'; form-action 'none'";

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("cache-control", "no-store"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub struct Guard {
    port: u16,
    token: String,
    ticket: Mutex<Option<String>>,
}

/// Comparing digests takes a time that tells nothing of the secret.
fn is_same(given: &str, secret: &str) -> bool {
    Sha256::digest(given) == Sha256::digest(secret)
}

impl Guard {
    pub fn new(port: u16) -> Self {
        Self { port, token: secret(), ticket: Mutex::default() }
    }

    pub fn link(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    pub fn link_for_one_use(&self) -> String {
        let mut ticket = self.ticket.lock().unwrap_or_else(PoisonError::into_inner);
        format!("http://127.0.0.1:{}/{}", self.port, ticket.insert(secret()))
    }

    fn redeems(&self, given: &str) -> bool {
        self.ticket.lock().unwrap_or_else(PoisonError::into_inner).take_if(|ticket| is_same(given, ticket)).is_some()
    }

    /// The answer to a request that is to go no further.
    fn stop(&self, request: &Request) -> Option<Response> {
        let text = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or("unreadable"));
        let refuse = |why: &'static str| Some((StatusCode::FORBIDDEN, why).into_response());
        let host = text("host").unwrap_or_default();
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        let path = request.uri().path().trim_start_matches('/');
        let (token, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
        let is_foreign = text("origin").is_some_and(|origin| origin != format!("http://{host}"))
            || text("sec-fetch-site").is_some_and(|site| site != "same-origin")
            || text("content-type").is_none_or(|kind| !kind.starts_with("application/json"));
        if !["127.0.0.1", "localhost"].contains(&name) || port != self.port.to_string() {
            refuse("Setwright answers only at the address that it printed.")
        } else if rest.is_empty() && (is_same(token, &self.token) || self.redeems(token)) {
            Some(Redirect::to(&format!("/{}/", self.token)).into_response())
        } else if !is_same(token, &self.token) {
            refuse("Open the link that `setwright serve` printed. It is a new one each time that Setwright starts.")
        } else if ![Method::GET, Method::HEAD].contains(request.method()) && is_foreign {
            refuse("Setwright takes changes only from its own pages.")
        } else if text("content-length").and_then(|size| size.parse::<usize>().ok()) > Some(MOST_BYTES) {
            let why = format!("An upload may be at most {UPLOAD_MEGABYTES} MB.");
            Some((StatusCode::PAYLOAD_TOO_LARGE, why).into_response())
        } else {
            None
        }
    }
}

pub async fn guard(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let response = match guard.stop(&request) {
        Some(response) => response,
        None => next.run(request).await,
    };
    with_headers(response, &HEADERS)
}

/// Adds those that the response does not set itself.
pub fn with_headers(mut response: Response, headers: &[(&'static str, &'static str)]) -> Response {
    for &(name, value) in headers {
        response.headers_mut().entry(header::HeaderName::from_static(name)).or_insert(HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_for_the_browser_works_once() {
        let guard = Guard::new(8000);
        let link = guard.link_for_one_use();
        assert!(!link.contains(&guard.token));
        let visit = || {
            let request = Request::get(link.as_str()).header("host", "127.0.0.1:8000").body(Default::default());
            guard.stop(&request.unwrap()).unwrap()
        };
        assert_eq!(visit().headers()["location"], format!("/{}/", guard.token));
        assert_eq!(visit().status(), StatusCode::FORBIDDEN);
    }
}
