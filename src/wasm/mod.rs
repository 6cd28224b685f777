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
use crate::app::practice::Practise;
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

/// Requests and answers are JSON. The error is for a call that no page makes.
pub fn call(name: &str, request: &[u8]) -> Result<String, String> {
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
        "restore" => calls::answer_with(request, |Named { name }| Ok(backup::restore(app.store, &name, Received::buffered())?)),
        _ => calls::answer(app, name, request),
    })
}

/// The one call of a practice link's page.
pub fn practise(request: &[u8]) -> Result<String, String> {
    with_app(|app| calls::answer_with(request, |job: Practise| job.run(app)))
}

fn with_app(answer: impl FnOnce(App) -> Result<String, BadCall>) -> Result<String, String> {
    report_panics();
    let signal = Signal::default();
    let watcher = |stage: Stage, done, all| progress(stage.label(), done, all);
    let app = App { store: &Browser(signal.clone()), watcher: &watcher };
    heeding(Some(signal), || answer(app)).map_err(|bad| match bad {
        BadCall::Unknown => "there is no such call".into(),
        BadCall::Unreadable(why) => format!("this request cannot be read: {why}"),
    })
}

pub fn typeset(request: Vec<u8>) -> Vec<u8> {
    report_panics();
    errand::receive::<crate::render::Typesetting>(request)
}

pub fn read_scans(request: Vec<u8>) -> Vec<u8> {
    report_panics();
    errand::receive::<crate::scan::Scanning>(request)
}
