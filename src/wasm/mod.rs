//! The face for a browser with no server: it takes a call from a worker, runs one job, and gives its answer.
//! Each public function is the root of one module of the site.

mod transfer;

use std::io::Write;
use std::path::Path;

use serde::Deserialize;
use transfer::{Received, Sent};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::calls::{self, BadCall};
use crate::app::downloads::Download;
use crate::app::{App, Job, Stage, backup};
use crate::base::diagnostic::error;
use crate::base::errand;
use crate::base::stop::{Signal, heeding};
use crate::store::Browser;

#[wasm_bindgen(raw_module = "../site/host.js")]
extern "C" {
    fn progress(label: &str, done: usize, all: usize);
    /// A panic ends in a trap, which says nothing itself.
    fn panicked(message: &str);
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}

/// The file that a page names.
#[derive(Deserialize)]
struct Named {
    name: String,
}

/// Requests and answers are JSON. Here and below, there is no answer to a call that is not known.
pub fn call(name: &str, request: &[u8]) -> Result<Option<String>, String> {
    with_app(|app| match name {
        "download" => calls::answer_with(request, |Named { name }| {
            let file = Download { path: name }.run(app)?;
            Sent.write_all(&file.bytes).map_err(|why| error!("{} cannot be fetched: {why}", file.name))?;
            Ok(file.name)
        }),
        "back-up" => calls::answer_with(request, |()| {
            app.store.admit(Path::new(""))?;
            Ok(backup::back_up(app.store, Sent::buffered())?)
        }),
        "restore" => {
            calls::answer_with(request, |Named { name }| Ok(backup::restore(app.store, &name, Received::buffered())?))
        }
        _ => calls::answer(app, name, request),
    })
}

/// Only those that the first screen and a practice link make, so that these need not wait for all the code.
pub fn call_early(name: &str, request: &[u8]) -> Result<Option<String>, String> {
    with_app(|app| calls::answer_early(app, name, request))
}

fn with_app(answer: impl FnOnce(App) -> Result<String, BadCall>) -> Result<Option<String>, String> {
    report_panics();
    let signal = Signal::default();
    let watcher = |stage: Stage, done, all| progress(stage.label(), done, all);
    let app = App { store: &Browser(signal.clone()), watcher: &watcher };
    match heeding(Some(signal), || answer(app)) {
        Ok(json) => Ok(Some(json)),
        Err(BadCall::Unknown) => Ok(None),
        Err(BadCall::Unreadable(why)) => Err(format!("this request cannot be read: {why}")),
    }
}

pub fn typeset(request: Vec<u8>) -> Vec<u8> {
    report_panics();
    errand::receive::<crate::render::Typesetting>(request)
}

pub fn read_scans(request: Vec<u8>) -> Vec<u8> {
    report_panics();
    errand::receive::<crate::scan::Scanning>(request)
}
