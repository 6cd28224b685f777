//! Times whole commands, each in a fresh process, beside their baselines: `cargo bench`.
//!
//! Peak memory is shown where GNU time is installed as /usr/bin/time.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SETWRIGHT: &str = env!("CARGO_BIN_EXE_setwright");
const CARDS: usize = 100;

fn main() -> Result<()> {
    if std::env::args().any(|argument| argument == "--dense") {
        println!("{:?}", dense(std::hint::black_box(CARDS)));
        return Ok(());
    }
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    solitaire()?;
    let folder = tempfile::tempdir()?;
    println!("\nbuild, with keys and solutions, as Markdown and LaTeX");
    for versions in ["30", "300"] {
        let out = |run: usize| folder.path().join(format!("{versions}-{run}")).display().to_string();
        let command = |run| {
            words(&[
                SETWRIGHT,
                "build",
                "benches/nine.yaml",
                "--format",
                "md,tex",
                "--versions",
                versions,
                "--out",
                &out(run),
            ])
        };
        measure(&format!("{versions} versions of 9 problems"), 9, command)?;
    }
    println!("\ncheck");
    for problem in ["card-solitaire", "token-game", "marble-buckets"] {
        measure(problem, 3, |_| words(&[SETWRIGHT, "check", problem]))?;
    }
    Ok(())
}

fn solitaire() -> Result<()> {
    println!("solitaire with {CARDS} cards of each color: the least cost and the number of ways");
    let (cards, this) = (CARDS.to_string(), std::env::current_exe()?.display().to_string());
    let (ours, answer) = measure("Setwright, from YAML rules", 15, |_| {
        words(&[SETWRIGHT, "solve", "benches/solitaire.yaml", "--json"])
    })?;
    let (dense, expected) = measure("dense loop in Rust", 15, |_| words(&[&this, "--dense"]))?;
    let (python, printed) = measure("memoized Python", 3, |_| words(&["python3", "benches/solitaire.py", &cards]))?;
    if !answer.contains(expected.trim()) || printed != expected {
        return Err(format!("the three disagree: {answer} {expected} {printed}").into());
    }
    println!(
        "  {:.1} times Python's speed; {:.1} times the dense loop's time",
        python.div_duration_f64(ours),
        ours.div_duration_f64(dense)
    );
    Ok(())
}

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| word.to_string()).collect()
}

/// Prints and returns the median time of a command, with what it printed.
fn measure(name: &str, runs: usize, command: impl Fn(usize) -> Vec<String>) -> Result<(Duration, String)> {
    let (mut times, mut printed) = (Vec::new(), String::new());
    for words in (0..runs).map(&command) {
        let start = Instant::now();
        let output = Command::new(&words[0]).args(&words[1..]).output()?;
        times.push(start.elapsed());
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        printed = String::from_utf8(output.stdout)?;
    }
    times.sort();
    let memory =
        peak_kilobytes(&command(runs)).map_or(String::new(), |kilobytes| format!("{:>6} MB", kilobytes / 1000));
    println!("  {name:<32}{:>7} ms{memory}", times[runs / 2].as_millis());
    Ok((times[runs / 2], printed))
}

fn peak_kilobytes(command: &[String]) -> Option<u64> {
    let output = Command::new(Path::new("/usr/bin/time")).args(["-f", "%M"]).args(command).output().ok()?;
    String::from_utf8_lossy(&output.stderr).lines().last()?.parse().ok()
}

/// The solitaire by a loop that knows the problem and fills one array in order.
fn dense(cards: usize) -> [u64; 2] {
    let side = cards + 1;
    let mut best = vec![[0, 1]; side * side * side];
    for at in 1..best.len() {
        let (r, w, b) = (at / (side * side), at / side % side, at % side);
        let mut here = [u64::MAX, 0];
        for (held, step, cost) in [(r, side * side, 3 * b), (w, side, 2 * r), (b, 1, w)] {
            if held > 0 {
                let [rest, ways] = best[at - step];
                match (rest + cost as u64).cmp(&here[0]) {
                    std::cmp::Ordering::Less => here = [rest + cost as u64, ways],
                    std::cmp::Ordering::Equal => here[1] += ways,
                    std::cmp::Ordering::Greater => {}
                }
            }
        }
        best[at] = here;
    }
    best[best.len() - 1]
}
