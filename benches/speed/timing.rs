//! Runs a command several times, and prints what it took.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::Result;

pub const SETWRIGHT: &str = env!("CARGO_BIN_EXE_setwright");
const GNU_TIME: &str = "/usr/bin/time";
const USAGE: &str = "%U %S %M";

/// Returns its standard output and error.
pub fn run(words: &[&str]) -> Result<(String, String)> {
    let output = Command::new(words[0]).args(&words[1..]).output()?;
    let [out, messages] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if output.status.success() { Ok((out, messages)) } else { Err(format!("{words:?}: {messages}").into()) }
}

/// Whether a baseline can be run here. It says so if not.
pub fn is_installed(name: &str, probe: &[&str]) -> bool {
    run(probe).inspect_err(|_| println!("  {name} is not installed")).is_ok()
}

/// Prints and returns the median time of a command, with what it printed. `stale` is removed before
/// each run. Where GNU time is installed, the median run's CPU time and peak memory are printed too.
/// If `EARLIER` names another build of Setwright, that is given the same command first.
pub fn measure(name: &str, runs: usize, stale: &[&Path], words: &[&str]) -> Result<(Duration, String)> {
    if let Ok(earlier) = std::env::var("EARLIER")
        && words[0] == SETWRIGHT
    {
        time(&format!("{name} (earlier)"), runs, stale, &[&[earlier.as_str()], &words[1..]].concat())?;
    }
    time(name, runs, stale, words)
}

fn time(name: &str, runs: usize, stale: &[&Path], words: &[&str]) -> Result<(Duration, String)> {
    let is_watched = run(&[GNU_TIME, "-f", USAGE, "true"]).is_ok();
    let words = if is_watched { [&[GNU_TIME, "-f", USAGE], words].concat() } else { words.to_vec() };
    let mut results = Vec::new();
    for _ in 0..runs {
        stale.iter().filter(|path| path.is_dir()).try_for_each(std::fs::remove_dir_all)?;
        stale.iter().filter(|path| path.is_file()).try_for_each(std::fs::remove_file)?;
        let start = Instant::now();
        let output = run(&words)?;
        results.push((start.elapsed(), output));
    }
    results.sort();
    let (time, (printed, messages)) = results.swap_remove(runs / 2);
    println!("  {name:<48}{:>7} ms{}", time.as_millis(), usage(&messages).filter(|_| is_watched).unwrap_or_default());
    Ok((time, printed))
}

fn usage(messages: &str) -> Option<String> {
    let figures: Vec<u64> = messages.lines().last()?.replace('.', "").split(' ').flat_map(str::parse).collect();
    let [user, system, kilobytes] = figures[..] else { return None };
    Some(format!("{:>8} ms CPU{:>6} MB", 10 * (user + system), kilobytes / 1000))
}
