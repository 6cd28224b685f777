//! Sends the app's own files, which are built in, and the files of packets.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use crate::app::downloads::{Download, Downloaded};
use crate::app::{App, Job};
use crate::base::diagnostic::Diagnostic;
use crate::render::preview;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/assets");

/// A packet's page is made by a template that anybody may have written, so it runs no script.
const PAGE_POLICY: &str = "sandbox allow-same-origin; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'self'";

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "woff2" => "font/woff2",
        "jpg" => "image/jpeg",
        "pdf" => "application/pdf",
        _ => "application/octet-stream",
    }
}

pub fn asset(name: &str) -> Response {
    let found = if name == "maths.woff2" {
        Some(preview::maths_font())
    } else {
        ASSETS.get_file(name).map(|file| file.contents())
    };
    found.map_or(StatusCode::NOT_FOUND.into_response(), |bytes| {
        ([(header::CONTENT_TYPE, media_type(name))], bytes).into_response()
    })
}

/// A PDF or a page that is viewed is shown rather than saved.
pub fn download(app: App, path: String, is_viewed: bool) -> Response {
    let Downloaded { name, bytes } = match (Download { path }).run(app) {
        Ok(found) => found,
        Err(refusal) => return (StatusCode::NOT_FOUND, Diagnostic::from(refusal).message().to_owned()).into_response(),
    };
    let escape = |byte: u8| match byte {
        b'.' | b'-' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let is_pdf = name.ends_with(".pdf");
    let is_picture = name.ends_with(".jpg");
    let manner = if is_viewed && (is_pdf || is_picture || name.ends_with(".html")) { "inline" } else { "attachment" };
    let headers = [
        (header::CONTENT_TYPE, media_type(&name).to_owned()),
        (
            header::CONTENT_DISPOSITION,
            format!("{manner}; filename*=UTF-8''{}", String::from_iter(name.bytes().map(escape))),
        ),
        // A picture's name comes from its contents, and many crops share one.
        (header::CACHE_CONTROL, if is_picture { "private, max-age=3600" } else { "no-store" }.to_owned()),
        // Browsers show no PDF in a sandbox.
        (header::CONTENT_SECURITY_POLICY, if is_pdf { "frame-ancestors 'self'" } else { PAGE_POLICY }.to_owned()),
    ];
    (headers, bytes).into_response()
}
