//! Large models from their rules, a long pool, and `check`.

use std::path::Path;

use crate::Result;
use crate::timing::{SETWRIGHT, measure};

const RULES: [(&str, &str); 2] = [
    ("Setwright, from YAML rules", "benches/solitaire.yaml"),
    ("the same, with a cost as a `let` function", "benches/solitaire-function.yaml"),
];

/// 214 cards of each color make nearly ten times the positions of 100.
pub fn solitaire(_: &Path) -> Result<()> {
    let this = std::env::current_exe()?.display().to_string();
    for (cards, runs) in [("100", 15), ("214", 3)] {
        println!("solitaire with {cards} cards of each color: the least cost and the number of ways");
        let (dense, expected) = measure("dense loop in Rust", runs, &[], &[&this, "--dense", cards])?;
        let mut python = None;
        // Python needs minutes for the larger game.
        if cards == "100" {
            let (time, printed) = measure("memoized Python", 3, &[], &["python3", "benches/solitaire.py", cards])?;
            if printed != expected {
                return Err(format!("the dense loop gives {expected}, and Python {printed}").into());
            }
            python = Some(time);
        }
        for (name, file) in RULES {
            let solve = [SETWRIGHT, "solve", file, "--json", "--set", &format!("cards={cards}")];
            let (ours, answer) = measure(name, runs, &[], &solve)?;
            if !answer.contains(expected.trim()) {
                return Err(format!("the dense loop gives {expected}, and Setwright {answer}").into());
            }
            println!("    {:.1} times the dense loop's time", ours.div_duration_f64(dense));
            if let Some(python) = python {
                println!("    {:.0} times Python's speed", python.div_duration_f64(ours));
            }
        }
    }
    larger_models()
}

/// Each file's `check` holds its answer to a second route.
fn larger_models() -> Result<()> {
    println!("chance with loops, and arrangements");
    for (name, file) in [
        ("a walk on 100 by 100 points", "benches/grid-walk.yaml"),
        ("Pig for one player, to 100", "tests/classics/pig-solitaire.yaml"),
        ("ten beads, by `is_canonical`", "benches/beads.yaml"),
        ("ten beads, by `let` functions", "benches/beads-by-hand.yaml"),
    ] {
        measure(name, 3, &[], &[SETWRIGHT, "solve", file, "--json"])?;
    }
    Ok(())
}

/// A pool that is written on one line, beside the same with a value on each line.
pub fn long_list(folder: &Path) -> Result<()> {
    println!("reading a pool of 40,000 values");
    let values = Vec::from_iter((1..=40_000).map(|value| value.to_string()));
    let pools = [
        ("a value on each line", format!("\n    - {}", values.join("\n    - "))),
        ("all on one line", format!(" [{}]", values.join(", "))),
    ];
    let file = folder.join("long-list.yaml");
    for (name, pool) in pools {
        std::fs::write(
            &file,
            format!("id: long-list\nparams:\n  n:{pool}\nask: Double {{{{ n }}}}.\nanswer: 2 * n\n"),
        )?;
        measure(name, 15, &[], &[SETWRIGHT, "solve", &file.display().to_string(), "--seed", "1"])?;
    }
    Ok(())
}

pub fn check(_: &Path) -> Result<()> {
    println!("check");
    for problem in ["card-solitaire", "token-game", "marble-buckets"] {
        measure(problem, 1, &[], &[SETWRIGHT, "check", problem])?;
    }
    measure("start-up alone", 15, &[], &[SETWRIGHT, "--version"])?;
    measure("a search", 15, &[], &[SETWRIGHT, "list", "proportions"])?;
    measure("the whole bank", 1, &[], &[SETWRIGHT, "check"]).map(drop)
}

/// The solitaire by a loop that knows the problem and fills one array in order.
pub fn dense(cards: usize) -> [u64; 2] {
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
