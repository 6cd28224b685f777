//! Results go to standard output; progress and messages go to standard error.

use std::fmt::Display;
use std::io::Write;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use crate::app::{App, Job, Stage};
use crate::base::diagnostic::Result;
use crate::store::Disk;

/// Prints a result. It is `false` once nobody is reading, as after `| head`.
pub fn say(result: impl Display) -> bool {
    writeln!(std::io::stdout(), "{}", harmless(&result.to_string())).is_ok()
}

pub fn tell(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "{}", harmless(&message.to_string()));
}

/// Students' text must not be able to steer the terminal.
fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

/// Rows in aligned columns.
pub fn columns(rows: &[Vec<String>]) -> String {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let line = |row: &Vec<String>| {
        row.iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - cell.width())))
            .collect::<String>()
    };
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

/// A bar that appears on a terminal once a job has taken a moment, and goes when it is dropped.
fn progress(label: &str) -> impl Fn(usize, usize) + Sync + use<> {
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar =
        ProgressBar::no_length().with_style(style).with_message(label.to_owned()).with_finish(ProgressFinish::AndClear);
    let start = Instant::now();
    move |done: usize, all: usize| {
        // A thousand steps are as many as a bar can show.
        if done.is_multiple_of(1 + all / 1000) && start.elapsed() > Duration::from_millis(300) {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        }
    }
}

/// Runs some work on the disk, with a bar for each of its stages.
pub fn with_app<T>(work: impl FnOnce(App) -> T) -> T {
    let bars = Stage::ALL.map(|stage| progress(stage.label()));
    work(App { store: &Disk, watcher: &|stage, done, all| bars[stage as usize](done, all) })
}

pub fn run_job<J: Job>(job: J) -> Result<J::Reply> {
    Ok(with_app(|app| job.run(app))?)
}
