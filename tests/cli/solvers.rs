//! The solvers' shortcuts, which must change no answer and no draw, and the questions that they refuse.

use crate::folder::{Folder, files, has, source, text};

fn answer(keys: &str) -> String {
    let folder = Folder::with(&[("p.yaml", &format!("id: p\n{keys}"))]);
    text(&folder.one("solve p.yaml")["answers"]["answer"]).to_owned()
}

fn refusal(keys: &str) -> String {
    Folder::with(&[("p.yaml", &format!("id: p\n{keys}"))]).fails("solve p.yaml")
}

/// The search for the rare case gives up for the work that `require` takes, and would find it if that counted
/// for less. These are the draws of the release before any shortcut.
#[test]
fn a_search_that_ends_on_its_step_limit_keeps_its_draw() {
    let drawn = |problem: &str| {
        let draw = Folder::with(&[("p.yaml", problem)]).one("solve p.yaml --seed 3");
        format!("{} {}", text(&draw["case"]), text(&draw["params"]["n"]))
    };
    for (name, bytes) in files(&source("tests/draws-by-steps")) {
        let problem = String::from_utf8(bytes).unwrap();
        assert_eq!(drawn(&problem), "common 98629", "{name}");
        assert_eq!(drawn(&problem.replace("require: [\"", "require: [\"true or ")), "rare 33060", "{name}");
    }
}

/// Rules whose box has over 20,000 positions. A fraction in the state leaves them to the general evaluator and
/// the graph, and without it there is too little memory for anything but a sweep.
fn swept_and_graphed(rules: &str, start: &str, questions: &str) {
    let problem = |state: &str, start: &str| {
        format!(
            "let:
  p: m({start})
  far(a, b): abs(a - b)
  is_open(a, b): a != 40 or b > 90
models:
  m:
    state: [{state}]{rules}
answer: \"{questions}\""
        )
    };
    let swept = answer(&(problem("x, y", start) + "\nbudget: {megabytes: 2}"));
    assert_eq!(swept, answer(&problem("x, y, half", &format!("{start}, 1/2"))), "{questions}");
    let graphed = problem("x, y, half", &format!("{start}, 1/2")) + "\nbudget: {megabytes: 2}";
    has(&refusal(&graphed), "more than the 2 MB");
}

#[test]
fn a_sweep_agrees_with_the_graph_on_costs() {
    let rules = "
    end: x >= 159 and y == 0
    moves:
      east: {for: {k: [1, 3]}, when: \"x + k <= 160 and is_open(x + k, y)\", set: {x: x + k}, cost: \"far(x, y) - k\"}
      south: {when: y > 0, set: {y: y - 1}, cost: x * y % 7}
      slant: {when: y > 1 and 0 < x < 150, set: {x: x + 1, y: \"max(y - 9, 1)\"}, cost: 4 * y if y > x else 30}";
    swept_and_graphed(rules, "0, 160", "[min_cost(p), count_best(p), max_cost(p), best_path(p)]");
}

#[test]
fn a_sweep_agrees_with_the_graph_on_games() {
    let moves = "
    moves:
      left: {for: {k: 1..2}, when: k <= x, set: {x: x - k}, cost: y - 3 * k}
      right: {for: {k: [1, 4]}, when: \"k <= y and is_open(x, y)\", set: {y: y - k}, cost: \"far(x, 2 * k)\"}";
    swept_and_graphed(moves, "160, 158", "[wins(p), winning_moves(p), grundy(p), margin(p), best_line(p, 'margin')]");
    let drawn = format!("\n    drawn: x == 7 and y < 5\n    last_move: loses{moves}");
    swept_and_graphed(&drawn, "160, 158", "[result(p), move_values(p, 'result'), margin(p)]");
}

#[test]
fn a_sweep_counts_paths_and_leaves_faults_to_the_graph() {
    let change = "
    end: x == 0
    moves:
      pay: {when: x > y, set: {x: x - 1 - y}}
      next: {when: y > 1, set: {y: y - 1}}";
    swept_and_graphed(change, "320, 200", "count_paths(p)");
    let faulty = |keys: &str, cost: &str| {
        refusal(&format!(
            "answer: max_cost(m(160, 160))
models:
  m:
    state: [x, y]{keys}
    moves:
      left: {{when: x > 0, set: {{x: x - 1}}, cost: {cost}}}
      down: {{when: y > 0, set: {{y: y - 1}}}}"
        ))
    };
    has(&faulty("\n    always: x != 3 or y != 5", "1"), "play reaches m(3, 5), where `always` does not hold");
    has(&faulty("", "0 // (x + 1000 * y - 5003)"), "at the position m(3, 5)");
}

#[test]
fn a_walk_on_a_grid_meets_walds_identity() {
    let walk = std::fs::read_to_string(source("benches/grid-walk.yaml")).unwrap();
    Folder::with(&[("walk.yaml", &walk)]).ok("solve walk.yaml --set side=30");
    let trapped = walk.replace("x < 1 or", "x < 1 and y > 3 or").replace("x - 1}", "'max(x - 1, 0)'}");
    let trapped = trapped.replace("weight: 3", "weight: 3 * x").replace("weight: 4", "weight: 4 * x");
    let trapped = trapped.replace("{y: y - 1}}", "{y: y - 1}, weight: x}");
    has(&Folder::with(&[("walk.yaml", &trapped)]).fails("solve walk.yaml --set side=30"), "play never ends");
}

#[test]
fn beads_are_counted_in_little_memory_however_it_is_written() {
    let keys = "budget: {megabytes: 24}
let:
  strings: tuples(['r', 'g', 'b', 'y'], 8)
  turned(t, k): \"[t[(i + k) % 8] for i in 0..7]\"
  least(t): min(turned(u, k) for u in [t, reversed(t)] for k in 0..7)
  # No lane has `remove`.
  turned_once(t): remove(t, 0) + [t[0]]
answer: >-
  [len(set([least(t) for t in strings])), len(t for t in strings if is_canonical(t, ring_symmetries(8))),
  len(t for t in strings if turned_once(t) == t)]";
    assert_eq!(answer(keys), "[4435, 4435, 4]");
}

#[test]
fn a_text_can_loop_over_a_long_listing() {
    let problem =
        "id: p\nlet: {all: 'tuples(1..8, 5)'}\nanswer: 1\nstatement: '{{ all | length }} {{ all | last | join }}'";
    assert_eq!(Folder::with(&[("p.yaml", problem)]).one("solve p.yaml")["statement"], "32768 8, 8, 8, 8, 8");
}

/// A player at 2 may stop, wait or toss a coin, which leads to 2 again or to 3.
fn toss(wait: &str, at_three: &str, question: &str) -> String {
    format!(
        "answer: \"{question}\"
models:
  m:
    state: [n]
    end: n == 0
    chance: n == 1
    moves:
      stop: {{when: n == 2, set: {{n: 0}}, cost: 5}}
      wait: {{when: n == 2, cost: {wait}}}
      toss: {{when: n == 2, set: {{n: 1}}, cost: 0}}
      land: {{for: {{to: [2, 3]}}, when: n == 1, set: {{n: to}}, cost: 0}}
      last: {{when: n == 3, {at_three}}}"
    )
}

#[test]
fn play_under_chance_must_end() {
    let leaves = "set: {n: 0}, cost: 2";
    assert_eq!(answer(&toss("0", leaves, "[min_expected(m(2)), max_expected(m(2))]")), "[2, 5]");
    assert_eq!(answer(&toss("0", leaves, "best_line(m(2), 'min_expected')")), "['toss']");
    let values = answer(&toss("1", "cost: 1", "move_values(m(2), 'min_expected')"));
    assert_eq!(values, "[['stop', 5], ['wait', 6], ['toss', inf]]");
    has(&refusal(&toss("1", leaves, "max_expected(m(2))")), "staying in a loop through m(2) raises it without bound");
    has(&refusal(&toss("-1", leaves, "min_expected(m(2))")), "there is no least expected cost");
    has(&refusal(&toss("0", "cost: 1", "max_expected(m(2))")), "no way of playing from m(3) is sure to reach an end");
    has(&refusal(&toss("0", "cost: 0", "min_expected(m(1))")), "no way of playing from m(1) is sure to reach an end");
}

#[test]
fn a_question_that_the_rules_do_not_fit_is_refused() {
    for (question, message) in [
        ("expected_cost(m(2))", "at m(2) the player picks the move"),
        ("wins(m(2))", "`m` has `chance`"),
        ("margin(m(2))", "`m` has `chance`"),
        ("best_moves(m(1), 'max_expected')", "at m(1) chance picks the move"),
        ("best_moves(m(2), 'max_expect')", "did you mean `'max_expected'`?"),
    ] {
        has(&refusal(&toss("0", "set: {n: 0}", question)), message);
    }
    let game = |keys: &str, question: &str| {
        let take = "take: {for: {k: [2, 3]}, when: k <= n, set: {n: n - k}, weight: k}";
        refusal(&format!(
            "models: {{m: {{state: [n], {keys}, moves: {{{take}, pass: {{when: n > 8}}}}}}}}\nanswer: {question}"
        ))
    };
    has(&game("drawn: n == 1", "wins(m(4))"), "best play is a draw");
    has(&game("drawn: n == 1", "grundy(m(4))"), "these rules have `drawn`");
    has(&game("end: n == 0", "result(m(6))"), "play is stuck at m(1)");
    has(&game("end: n == 0", "result(m(11))"), "play is stuck at m(1)");
    has(&game("end: n == 0", "margin(m(4))"), "play is stuck at m(1)");
    has(&game("drawn: n == 1", "margin(m(9))"), "play can return to m(9)");
    has(&game("drawn: n == 1", "max_expected(m(4))"), "it does not say where chance picks");
}

#[test]
fn symmetries_that_do_not_fit_are_refused() {
    for (call, message) in [
        ("count_colorings(ring_rotations(10), 1..4)", "expected the number of colors"),
        ("count_colorings_with(ring_rotations(6), [2, 3])", "the counts add up to 5, but the symmetries move 6 places"),
        ("canonical([[1, 2], [3, 4]], board_rotations(2, 2))", "`flatten` joins the rows"),
        ("count_colorings([[1, 2, 3]], 2)", "[1, 2, 3] is not a symmetry"),
        ("count_colorings([[1, 0], [0, 2, 1]], 2)", "one symmetry has 2 places, and another 3"),
        ("count_colorings(cube_rotations('edge'), 2)", "did you mean `'edges'`?"),
        ("count_colorings(ring_rotations(0), 2)", "at least one place"),
        ("len(ring_rotations(10^9))", "one value needs more than"),
    ] {
        has(&refusal(&format!("answer: \"{call}\"")), message);
    }
}
