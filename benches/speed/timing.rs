//! Runs a command several times, and prints what it took.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::Result;

pub const SETWRIGHT: &str = env!("CARGO_BIN_EXE_setwright");
const GNU_TIME: &str = "/usr/bin/time";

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
/// each run. Where GNU time is installed, one more run gives the CPU time and the peak memory.
pub fn measure(name: &str, runs: usize, stale: &[&Path], words: &[&str]) -> Result<(Duration, String)> {
    let clear = || stale.iter().filter(|path| path.exists()).try_for_each(std::fs::remove_dir_all);
    let (mut times, mut printed) = (Vec::new(), String::new());
    for _ in 0..runs {
        clear()?;
        let start = Instant::now();
        printed = run(words)?.0;
        times.push(start.elapsed());
    }
    times.sort();
    clear()?;
    let usage = run(&[&[GNU_TIME, "-f", "%U %S %M"], words].concat()).ok().and_then(|(_, messages)| {
        let figures: Vec<u64> = messages.lines().last()?.replace('.', "").split(' ').flat_map(str::parse).collect();
        let [user, system, kilobytes] = figures[..] else { return None };
        Some(format!("{:>8} ms CPU{:>6} MB", 10 * (user + system), kilobytes / 1000))
    });
    println!("  {name:<44}{:>7} ms{}", times[runs / 2].as_millis(), usage.unwrap_or_default());
    Ok((times[runs / 2], printed))
}
