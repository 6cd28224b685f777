//! Multiple choice: how options are made, and how answers to them are read.

use serde_json::Value;

use crate::folder::{Folder, has, list, text};

/// For each version and label: the options, and the index of the right one.
fn options(folder: &Folder, label: &str) -> Vec<(Vec<String>, usize)> {
    let packet = folder.json("out/packet.json");
    let of = |version: &Value| {
        let asked = &version["questions"][label];
        let key = &packet["instances"][asked["instance"].as_u64().unwrap() as usize]["answers"][text(&asked["part"])];
        let options = list(&asked["options"]);
        (
            options.iter().map(|option| text(option).into()).collect(),
            options.iter().position(|option| option == key).unwrap(),
        )
    };
    list(&packet["versions"]).iter().map(of).collect()
}

fn value(option: &str) -> (i64, i64) {
    let (top, bottom) = option.split_once('/').unwrap_or((option, "1"));
    (top.parse().unwrap(), bottom.parse().unwrap())
}

#[test]
fn the_right_option_cannot_be_guessed() {
    const VERSIONS: usize = 1000;
    let sheet = "seed: 1
choices: 5
problems:
  - {id: plain, params: {a: 12..99, b: 12..99}, answer: a * b}
  - {id: round, params: {a: 9..3000}, answer: 25 * a}
  - id: hemmed-in
    params: {a: 20..3000}
    answer: a
    mistakes: [{answer: a - 1}, {answer: a + 1}, {answer: 2 * a}, {answer: a // 2}]
  - id: fractions
    params: {a: 2..60, b: 2..60}
    answer: 1/a + 1/b
    mistakes: [{answer: 2/(a + b)}]";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok(&format!("build sheet.yaml --versions {VERSIONS} --out out --format md"));
    for label in ["1", "2", "3", "4"] {
        let sets = options(&folder, label);
        let wins =
            |guess: &dyn Fn(&[String], usize) -> bool| sets.iter().filter(|(set, right)| guess(set, *right)).count();
        let rank = |set: &[String], right: usize| {
            let (p, q) = value(&set[right]);
            set.iter().map(|other| value(other)).filter(|(r, s)| r * q < p * s).count()
        };
        assert!(
            sets.iter()
                .all(|(set, _)| set.len() == 5 && set.iter().collect::<std::collections::BTreeSet<_>>().len() == 5)
        );
        for letter in 0..5 {
            assert!((160..240).contains(&wins(&|_, right| right == letter)), "{label} {letter}");
        }
        let alone = |look: fn(&str) -> usize| {
            wins(&|set, right| set.iter().filter(|other| look(other) <= look(&set[right])).count() == 1)
        };
        let guesses = [
            wins(&|set, right| rank(set, right) == 2),
            alone(str::len),
            alone(|option| value(option).1 as usize),
            alone(|option| (value(option).0 % 2) as usize),
            alone(|option| usize::from(value(option).0 % 5 != 0)),
        ];
        assert!(guesses.iter().all(|wins| *wins < 250), "{label} {guesses:?}");
        assert_eq!(wins(&|set, _| (0..5).all(|at| rank(set, at) == at)), VERSIONS, "{label} does not ascend");
    }
    // Slips are on offer, but the key is not the one that they all point at. A related pair
    // of options tells nothing if the key is in it two times in five.
    let sets = options(&folder, "3");
    let slips = |set: &[String], at: usize| {
        let own = value(&set[at]).0;
        set.iter().filter(|other| [own - 1, own + 1, 2 * own, own / 2].contains(&value(other).0)).count()
    };
    assert!((300..500).contains(&sets.iter().filter(|(set, right)| slips(set, *right) > 0).count()));
    let is_hub = |set: &[String], right| (0..5).all(|at| at == right || slips(set, at) < slips(set, right));
    assert!(sets.iter().filter(|(set, right)| is_hub(set, *right)).count() < 250);
    let same = options(&folder, "1").iter().zip(options(&folder, "2")).filter(|(a, b)| a.1 == b.1).count();
    assert!((160..240).contains(&same), "{same}");
}

#[test]
fn no_option_can_be_crossed_out_at_a_glance() {
    let sheet = "seed: 1
choices: 5
problems:
  - {id: square, params: {a: 11..99}, answer: a^2, mistakes: [{answer: 2 * a + 1}, {answer: a^2 + 1}]}
  - {id: times, params: {a: 11..49, b: 101..999}, ask: 'Find a multiple of {{ a }}.', answer: a * b}
  - id: part
    params: {all: 40..99, some: 9..all - 5}
    ask: How many of {{ all }}?
    direction: Give a whole number.
    answer: some
    plausible: given < all
    mistakes: [{answer: all + some}]
  - {use: token-game, parts: [loser]}";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --versions 60 --out out --format md");
    let packet = folder.json("out/packet.json");
    let param = |version: usize, label: &str, name: &str| {
        let instance = packet["versions"][version]["questions"][label]["instance"].as_u64().unwrap();
        value(text(&packet["instances"][instance as usize]["params"][name])).0
    };
    let sets = ["1", "2", "3", "4"].map(|label| options(&folder, label));
    for version in 0..60 {
        let [squares, multiples, parts, players] = sets.each_ref().map(|all| &all[version].0);
        assert!(squares.iter().all(|option| value(option).0.isqrt().pow(2) == value(option).0));
        assert!(multiples.iter().all(|option| value(option).0 % param(version, "2", "a") == 0));
        assert!(parts.iter().all(|option| value(option).0 < param(version, "3", "all")));
        assert_eq!(players.len() as i64, param(version, "4", "players"));
    }
    assert!(!folder.read("out/handouts/worksheets.md").contains("Give a whole number"));
    folder.edit("sheet.yaml", "choices: 5", "");
    folder.ok("build sheet.yaml --out written --format md");
    has(&folder.read("written/handouts/worksheets.md"), "? Give a whole number.");
}

#[test]
fn options_carry_the_unit_only_if_the_question_does_not_ask_for_it() {
    for (unit, ask, is_on_options) in [
        ("routes", "How many different routes are there?", false),
        ("routes", "How many are there?", true),
        ("cm²", "A side is 3 cm. What is the area, in square centimeters?", false),
        ("cm", "How many centimeters long is it?", false),
        ("minutes", "What is the least number of minutes in which they cross?", false),
        ("minutes", "It rests for 5 minutes. How long does it take?", true),
        ("minutes", "The times are in minutes. How long is it in hours?", true),
        ("km", "How fast is it, in kilometers per hour?", true),
    ] {
        let sheet =
            format!("choices: 5\nproblems: [{{id: p, params: {{n: 21..99}}, ask: '{ask}', answer: n, unit: {unit}}}]");
        let folder = Folder::with(&[("s.yaml", &sheet)]);
        folder.ok("build s.yaml --out out --format md");
        let paper = folder.read("out/handouts/worksheets.md");
        let options = paper.lines().filter(|line| line.starts_with("- **("));
        assert_eq!(Vec::from_iter(options.map(|line| line.ends_with(unit))), [is_on_options; 5], "{paper}");
        has(&folder.read("out/keys/key.md"), unit);
    }
}

#[test]
fn only_one_option_is_ever_right() {
    let sheet = "choices: 4
problems:
  - card-solitaire
  - token-game
  - marble-buckets
  - {id: even, params: {n: 1..30}, answer: 2 * n, accept: given % 4 != 1, mistakes: [{answer: 2 * n + 2}]}
  - {id: root, params: {n: 2..30}, answer: (1 + sqrt(4 * n + 2)) / 2}
  - {id: near, params: {n: 2..30}, answer: n / 7, tolerance: 1}
  - {id: rounded, params: {n: 2..30}, answer: pi * n, places: 1}
  - {id: roots, params: {n: 2..30}, answer: 'set([n, -1])'}
  - {id: range, params: {n: 2..30}, answer: 'interval(-n, inf)'}
  - {id: big, params: {n: 2..30}, answer: n > 9}";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --seed 1 --versions 6 --out out --format md");
    folder.key_earns_full_marks();
    let (grid, mut rights) = (folder.rows("out/answers.csv"), 0);
    let headings = folder.read("out/answers.csv").lines().next().unwrap().to_owned();
    for letter in ["A", "B", "C", "D"] {
        let row = |row: &Vec<String>| format!("\n,{}{}", row[1], format!(",{letter}").repeat(row.len() - 2));
        folder.write("all.csv", headings.clone() + &grid.iter().map(row).collect::<String>());
        rights += list(&folder.one("grade out all.csv")["students"])
            .iter()
            .map(|student| student["score"].as_u64().unwrap())
            .sum::<u64>();
    }
    assert_eq!(rights, 6 * 17);
}

#[test]
fn a_letter_a_value_or_both_are_read() {
    let sheet = "seed: 2
problems:
  - {id: made, answer: 37, choices: 5, mistakes: [{answer: 73, feedback: Read it again.}]}
  - {id: own, choices: ['$\\frac{1}{2}$', 12 cm, none of these], answer: B, shuffle: true}";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --out out --format md");
    let (made, right) = options(&folder, "1").remove(0);
    let [right, slip] =
        [right, made.iter().position(|option| option == "73").unwrap()].map(|index| char::from(b'A' + index as u8));
    let answers = [
        format!("{right}"),
        format!("({right}) 37"),
        format!("{}.", right.to_lowercase()),
        "37".into(),
        format!("37 ({right})"),
    ];
    assert_eq!(folder.verdicts("1", &answers.each_ref().map(String::as_str)), ["correct"; 5].join(" "));
    let doubtful = [
        format!("({slip}) 37"),
        format!("({right}) 73"),
        "F".into(),
        format!("{right} or {slip}"),
        format!("{right}, {slip}"),
    ];
    assert_eq!(folder.verdicts("1", &doubtful.each_ref().map(String::as_str)), ["review"; 5].join(" "));
    assert_eq!(folder.marks("1", &[&slip.to_string()])[0]["reason"], "Read it again.");
    let own = folder.rows("out/keys/key.csv")[0][3].clone();
    has(&folder.read("out/handouts/worksheets.md"), &format!("**({own})** 12 cm"));
    let answers =
        [&own, "12 cm", "12", &format!("{own}) 12cm"), "0.5", "None of these", "12 m", &format!("({own}) 1/2")];
    assert_eq!(folder.verdicts("2", &answers), "correct correct correct correct wrong wrong review review");
    let before = folder.files("out");
    folder.ok("build sheet.yaml --out out --format md");
    assert!(folder.files("out") == before);
    folder.edit("sheet.yaml", "choices: 5, ", "");
    has(&folder.fails("build sheet.yaml --out out --format md"), "had 5 options");
}

#[test]
fn a_fixed_answer_of_any_kind_gets_all_its_options() {
    let keys = ["2 * sqrt(3) / 3", "pi / 2", "1/2", "1/3", "0", "1", "-1", "sqrt(2)", "'[1/2, 1/3]'"];
    let entries = String::from_iter(keys.iter().zip(1..).map(|(key, id)| format!("- {{id: p{id}, answer: {key}}}\n")));
    let folder = Folder::with(&[("s.yaml", &format!("seed: 1\nchoices: 5\nproblems:\n{entries}"))]);
    folder.ok("build s.yaml --versions 20 --out out --format md");
    for (key, label) in keys.iter().zip(1..) {
        assert!(options(&folder, &label.to_string()).iter().all(|(set, _)| set.len() == 5), "{key}");
    }
}

#[test]
fn a_solution_names_the_right_choice_and_not_its_letter() {
    let sheet = r"problems:
  - id: p
    ask: What is the change?
    choices: ['\$3', '\$7', '\$17']
    answer: B
    shuffle: true
    solution: The change is {{ answer }}.";
    let folder = Folder::with(&[("sheet.yaml", sheet)]);
    folder.ok("build sheet.yaml --out out --seed 1 --format html");
    has(&folder.read("out/keys/solutions.html"), "The change is $7.");
}
