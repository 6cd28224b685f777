//! Classic games, puzzles and chance processes, each held to a known result by its own `check`.

use crate::folder::{Folder, files, has, source};

#[test]
fn classics_meet_their_known_results() {
    let classics = files(&source("tests/classics"));
    assert!(classics.values().all(|text| String::from_utf8_lossy(text).contains("check:")));
    let ran = Folder::with(&[]).ok(&format!("check \"{}\" --draws 12", source("tests/classics").display()));
    has(&ran.out, &format!("{0} of {0} problems fit", classics.len()));
}

/// Rules over whole numbers are lowered to machine words. A fraction in the state rules that out.
#[test]
fn the_fast_evaluator_agrees_with_the_general_one() {
    let model = |name: &str, state: &str| {
        format!(
            "
  {name}:
    state: [{state}]
    end: x + y <= 0
    moves:
      one: {{for: {{k: 1..a}}, when: k <= x and not k == y % 3, set: {{x: x - k}}, cost: (x - 2 * y) // k % -5}}
      two: {{when: 0 < y <= 99, set: {{x: \"min(x, y)\", y: \"max(x, y) - 1\"}}, cost: abs(x - y) * 2^61 if x != b else -y}}
      end: {{set: {{x: 0, y: 0}}, cost: x ^ 2, weight: y + 1}}"
        )
    };
    let part = |ask: &&str| format!("\n  {ask}: {{answer: \"{ask}(fast(b, c))\", check: \"{ask}(slow(b, c, 1/2))\"}}");
    let asks = ["min_cost", "max_cost", "count_best", "best_path", "count_paths", "grundy", "expected_cost"];
    let problem = format!(
        "id: twins\nparams: {{a: 1..3, b: 1..5, c: 1..5}}\nmodels:{}{}\nparts:{}",
        model("fast", "x, y"),
        model("slow", "x, y, z"),
        asks.iter().map(part).collect::<String>()
    );
    has(&Folder::with(&[("twins.yaml", &problem)]).ok("check twins.yaml").out, "Distinct instances: 75");
}

#[test]
fn a_budget_can_be_raised() {
    let problem = "id: walk
budget: {positions: 100}
models: {pile: {state: [n], moves: {take: {when: n > 0, set: {n: n - 1}}}}}
answer: steps(pile(500))";
    let folder = Folder::with(&[("walk.yaml", problem)]);
    has(&folder.fails("solve walk.yaml"), "`budget: {positions: 1000}`");
    folder.edit("walk.yaml", "100", "1000");
    assert_eq!(folder.one("solve walk.yaml")["answers"]["answer"], "500");
}
