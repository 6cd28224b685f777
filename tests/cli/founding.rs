//! The three contest problems, against known values and separately written brute force.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::folder::{Folder, has, list, text};

fn parsed<T: serde::de::DeserializeOwned>(literal: &Value) -> T {
    serde_json::from_str(text(literal)).unwrap()
}

const RATES: &str = "--set blue_rate=1 --set white_rate=2 --set red_rate=3";

#[test]
fn known_values() {
    let folder = Folder::with(&[]);
    for (hand, cost, ways) in [([2, 6, 4], "24", "12"), ([1, 3, 3], "6", "1")] {
        let [red, white, blue] = hand;
        let draw =
            folder.one(&format!("solve card-solitaire {RATES} --set red={red} --set white={white} --set blue={blue}"));
        assert_eq!([&draw["answers"]["penalty"], &draw["answers"]["ways"]], [cost, ways]);
    }
    for (players, start, rounds) in [(3, "15,14,13", "37"), (3, "20,17,14", "46"), (4, "15,14,13,12", "45")] {
        let draw = folder.one(&format!("solve token-game --set players={players} --set start=[{start}]"));
        assert_eq!(draw["answers"]["rounds"], rounds);
    }
    has(&folder.fails("solve token-game --set players=3 --set start=[20,18,16]"), "ill-posed");
}

#[test]
fn the_solitaire_meets_its_formulas_in_every_case() {
    let draws = Folder::with(&[]).lines(&format!("solve card-solitaire {RATES} --seed 1 --count 30"));
    let cases: BTreeSet<&str> = draws.iter().map(|draw| text(&draw["case"])).collect();
    assert_eq!(cases.len(), 3);
    for draw in &draws {
        let [r, w, b]: [u32; 3] = ["red", "white", "blue"].map(|color| parsed(&draw["params"][color]));
        let costs = [b * w, 2 * w * r, 3 * r * b];
        let least = costs.into_iter().min().unwrap();
        let ways = match costs.map(|cost| cost == least) {
            [true, true, true] => r + w + b,
            [true, true, false] => w + 1,
            [false, true, true] => r + 1,
            [true, false, true] => b + 1,
            _ => 1,
        };
        assert_eq!([least, ways], ["penalty", "ways"].map(|part| parsed::<u32>(&draw["answers"][part])), "{draw}");
    }
}

#[test]
fn token_games_are_played_out_and_never_tie() {
    for draw in Folder::with(&[]).lines("solve token-game --seed 1 --count 60") {
        let (mut held, mut rounds): (Vec<usize>, usize) = (parsed(&draw["params"]["start"]), 0);
        while !held.contains(&0) {
            let most = *held.iter().max().unwrap();
            assert_eq!(held.iter().filter(|n| **n == most).count(), 1, "{draw}");
            held = held.iter().map(|n| if *n == most { n - held.len() } else { n + 1 }).collect();
            rounds += 1;
        }
        let loser = ["'A'", "'B'", "'C'", "'D'"][held.iter().position(|n| *n == 0).unwrap()];
        assert_eq!([&draw["answers"]["rounds"], &draw["answers"]["loser"]], [&rounds.to_string(), loser]);
    }
}

#[test]
fn marble_totals_match_a_search_of_the_whole_game() {
    const MOST: usize = 40;
    for (takes, set) in [(2, "5 and n >= 7"), (3, "all even n >= 6"), (4, "6, 7, 9 and n >= 11")] {
        let mut wins = vec![[[false; MOST]; MOST]; MOST];
        let mut totals = BTreeSet::new();
        for (a, b, c) in (0..MOST.pow(3)).map(|at| (at / MOST / MOST, at / MOST % MOST, at % MOST)) {
            wins[a][b][c] = (1..=takes).any(|k| {
                (k <= a && !wins[a - k][b][c]) || (k <= b && !wins[a][b - k][c]) || (k <= c && !wins[a][b][c - k])
            });
            totals.extend((a * b * c > 0 && !wins[a][b][c] && a + b + c <= MOST).then_some(a + b + c));
        }
        let entry = json!({"use": "marble-buckets", "parts": ["totals"], "set": {"buckets": 3, "takes": Vec::from_iter(1..=takes)}});
        let folder = Folder::with(&[("sheet.yaml", &json!({"problems": [entry]}).to_string())]);
        folder.ok("build sheet.yaml --out out --format md");
        let key = folder.json("out/packet.json")["instances"][0]["answers"]["totals"].clone();
        has(text(&key), format!("pattern({:?}", Vec::from_iter(totals)).trim_end_matches(']'));
        assert_eq!(folder.verdicts("1", &[set, "n >= 6"]), "correct wrong");
    }
}

#[test]
fn wrong_examples_are_refuted() {
    let sheet = "problems:
  - {use: marble-buckets, parts: [split], set: {marbles: 6, buckets: 3, takes: [1, 2, 3]}}
  - use: card-solitaire
    parts: [order]
    set: {red: 2, white: 6, blue: 4, blue_rate: 1, white_rate: 2, red_rate: 3}";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --out out --format md");
    assert_eq!(folder.verdicts("1", &["(1, 1, 4)", "4 1 1", "3, 1, 2"]), "correct correct correct");
    let splits = folder.marks("1", &["(2, 2, 2)", "(0, 3, 3)", "(2, 2, 4)", "(1.5, 1.5, 3)"]);
    let orders =
        folder.marks("2", &["4 blue, 6 white, 2 red", "2 red, 6 white", "3 red", "1 red, 6 white, 4 blue, 1 red"]);
    let line = |mark: &Value| format!("{}: {} {}\n", mark["given"], mark["verdict"], mark["reason"]);
    insta::assert_snapshot!(splits.iter().chain(&orders).map(line).collect::<String>());
}

#[test]
fn originals_asks_what_the_contests_asked() {
    let folder = Folder::with(&[]);
    folder.ok("build originals --out out --seed 1 --format md");
    insta::assert_snapshot!(folder.read("out/handouts/worksheets.md"));
    insta::assert_snapshot!(folder.read("out/keys/solutions.md"));
    folder.key_earns_full_marks();
    assert_eq!(folder.verdicts("2a", &["min(3BR, WB, 2RW)", "min(BW, 2WR)"]), "correct wrong");
    let counts = [
        "R+W+B if B = 2R and W = 3R; 1+W if B = 2R and W < 3R; R+1 if 2W = 3B and W > 3R; B+1 if W = 3R and B < 2R; else 1",
        "R+W+B if BW = 2WR = 3RB; W+1 if BW = 2WR < 3RB; 1 otherwise",
        "1",
    ];
    assert_eq!(folder.verdicts("2b", &counts), "correct wrong wrong");
    let splits = ["(4, (n-4)/2, (n-4)/2)", "n/2 - 4, 8, n/2 - 4", "(2, (n-2)/2, (n-2)/2)", "(0, n/2, n/2)"];
    assert_eq!(folder.verdicts("3b", &splits), "correct wrong wrong wrong");
    let paper = folder.read("out/handouts/worksheets.md");
    assert!(["block", "even", "mod"].iter().all(|clue| !paper.contains(clue)), "a part gives another away");
}

/// Issued packets depend on these. They may never change, so they are no snapshot.
#[test]
fn golden_draws() {
    let folder = Folder::with(&[("class.txt", "Ana Díaz\nBen O'Neil\n")]);
    folder.ok("build games --roster class.txt --seed 2026 --out out --format md");
    let packet = folder.json("out/packet.json");
    let draws: Vec<String> = list(&packet["instances"]).iter().map(|instance| instance["params"].to_string()).collect();
    let released = [
        r#"{"red":"5","white":"11","blue":"9","blue_rate":"2","white_rate":"1","red_rate":"2"}"#,
        r#"{"players":"3","start":"[10, 11, 12]"}"#,
        r#"{"marbles":"22","buckets":"3","takes":"[1, 2]"}"#,
        r#"{"red":"4","white":"10","blue":"3","blue_rate":"3","white_rate":"3","red_rate":"1"}"#,
        r#"{"players":"4","start":"[13, 19, 16, 22]"}"#,
        r#"{"marbles":"8","buckets":"3","takes":"[1, 2]"}"#,
    ];
    assert_eq!(draws, released);
    assert_eq!([&packet["versions"][0]["code"], &packet["versions"][1]["code"]], ["W8B3", "K4K8"]);

    let pools = "id: pools
params: {a: 1..10^30, b: [-9..-1, 1..9], c: [1/2, 0.75], d: [red, blue], e: {pick: 3, from: 1..b^2 + 2}, f: names}
answer: a";
    folder.write("pools.yaml", pools);
    let draws = folder.lines("solve pools.yaml --seed 7 --count 3");
    let draws: Vec<String> = draws.iter().map(|draw| draw["params"].to_string()).collect();
    let released = [
        r#"{"a":"49685618937077853573787006346","b":"-4","c":"1/2","d":"'blue'","e":"[18, 2, 5]","f":"person('Farid')"}"#,
        r#"{"a":"732209186745436205460166950713","b":"5","c":"3/4","d":"'red'","e":"[20, 15, 10]","f":"person('Elena')"}"#,
        r#"{"a":"624986959985139362589876597579","b":"-4","c":"3/4","d":"'red'","e":"[5, 12, 18]","f":"person('Olga')"}"#,
    ];
    assert_eq!(draws, released);
}
