//! A season of contests: fresh problems each week, then the oldest again with other numbers.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::folder::{Folder, has, list, text};

fn families(folder: &Folder, out: &str) -> BTreeSet<String> {
    folder.json(&format!("{out}/packet.json"))["problems"].as_object().unwrap().keys().cloned().collect()
}

/// Each student's questions, as the problem and its params; with no roster, under an empty name.
fn questions(folder: &Folder, out: &str) -> BTreeMap<String, BTreeSet<String>> {
    let packet = folder.json(&format!("{out}/packet.json"));
    let of_version = |version: &Value| {
        let holder = list(&packet["students"]).iter().find(|student| student["version"] == version["code"]);
        let asked = version["questions"].as_object().unwrap().values().map(|asked| {
            let instance = &packet["instances"][asked["instance"].as_u64().unwrap() as usize];
            format!(
                "{} {}",
                instance["problem"],
                instance["params"]["n"].as_str().map_or(instance["params"].to_string(), String::from)
            )
        });
        (holder.map_or("", |student| text(&student["name"])).to_owned(), asked.collect())
    };
    list(&packet["versions"]).iter().map(of_version).collect()
}

/// A bank of six problems with four draws each, and a contest of two of them.
fn club() -> Folder {
    let sheet = "title: Club\nbank: mine\ncontest: {minutes: 5}\nproblems: [{level: 1, count: 2}]";
    let folder = Folder::with(&[("s.yaml", sheet), ("a.txt", "Ana\nBen\n"), ("b.txt", "Chloe\nDev\n")]);
    for id in ["p", "q", "r", "s", "t", "u"] {
        let problem = format!(
            "id: {id}\nlevel: 1\nparams: {{who: names, n: 1..4}}\nask: '{{{{ who }}}} has {{{{ n }}}}.'\nanswer: n"
        );
        folder.write(&format!("mine/{id}.yaml"), problem);
    }
    folder
}

#[test]
fn six_papers_of_each_contest_share_no_family() {
    for contest in ["amc8", "amc10", "amc12", "aime", "mathcounts-sprint"] {
        let folder = Folder::with(&[]);
        let build = |week: usize| folder.ok(&format!("build {contest} --seed 1 --season s --out s/{week} --format md"));
        let mut met = BTreeSet::new();
        for week in 1..=6 {
            assert_eq!(build(week).messages, "", "{contest} {week}");
            let own = families(&folder, &format!("s/{week}"));
            assert!(met.is_disjoint(&own), "{contest} {week}");
            met.extend(own);
        }
        let again = (7..=12).find(|week| build(*week).messages.contains("run out of fresh problems")).unwrap();
        let out = format!("s/{again}");
        assert!(families(&folder, &out).is_disjoint(&families(&folder, &format!("s/{}", again - 1))), "{contest}");
        assert!(!families(&folder, &out).is_disjoint(&families(&folder, "s/1")), "{contest}");
        assert!(questions(&folder, &out)[""].is_disjoint(&questions(&folder, "s/1")[""]), "{contest}");
    }
}

#[test]
fn the_oldest_problems_come_back_with_numbers_that_no_student_has_had() {
    let folder = club();
    // In the order of their names, week 10 comes before week 2.
    let build =
        |week: usize| folder.ok(&format!("build s.yaml --seed 1 --roster a.txt --season s --out s/{week} --format md"));
    let mut had = BTreeMap::<String, BTreeSet<String>>::new();
    for week in 1..=12 {
        assert!(!build(week).messages.contains("may have had before"));
        let out = format!("s/{week}");
        assert!(week < 4 || families(&folder, &out) == families(&folder, &format!("s/{}", week - 3)), "{week}");
        let of_the_class = BTreeSet::from_iter(had.values().flatten().cloned());
        for (student, asked) in questions(&folder, &out) {
            // While there are enough, nobody gets a classmate's earlier numbers either.
            assert!(week > 6 || of_the_class.is_disjoint(&asked), "{week}");
            let own = had.entry(student).or_default();
            assert!(own.is_disjoint(&asked), "{week}");
            own.extend(asked);
        }
    }
    has(&build(13).messages, "numbers that a student may have had before");
}

#[test]
fn another_class_has_a_season_of_its_own() {
    let folder = club();
    for (roster, out) in [("a", "1"), ("b", "2"), ("a", "3")] {
        folder.ok(&format!("build s.yaml --seed 1 --roster {roster}.txt --season s --out s/{out} --format md"));
    }
    assert_eq!(families(&folder, "s/1"), families(&folder, "s/2"));
    assert!(families(&folder, "s/1").is_disjoint(&families(&folder, "s/3")));
    has(&folder.fails("build s.yaml --season seasn --out s/4"), "there is no folder seasn");
}

#[test]
fn a_paper_that_is_added_later_is_fresh_too_though_the_earlier_packets_are_gone() {
    let folder = club();
    folder.edit("s.yaml", "count: 2", "count: 6");
    folder.write("one.txt", "Ana\n");
    for week in 1..=3 {
        folder.ok(&format!("build s.yaml --seed 1 --roster a.txt --season s --out s/{week} --format md"));
    }
    folder.ok("build s.yaml --seed 1 --roster one.txt --exclude s/2 s/3 s/1 --out last --format md");
    let before = BTreeSet::from_iter((1..=3).flat_map(|week| questions(&folder, &format!("s/{week}"))["Ben"].clone()));
    std::fs::remove_dir_all(folder.path("s")).unwrap();
    let anas = questions(&folder, "last")["Ana"].clone();
    folder.ok("build last --roster a.txt --format md");
    assert_eq!(questions(&folder, "last")["Ana"], anas);
    assert!(questions(&folder, "last")["Ben"].is_disjoint(&before));
}

#[test]
fn different_contests_with_one_seed_share_no_question() {
    let folder = Folder::with(&[]);
    let mut asked = BTreeSet::new();
    for contest in ["amc10", "amc12", "ukmt-senior", "aime"] {
        folder.ok(&format!("build {contest} --seed 7 --out {contest} --format md"));
        let own = questions(&folder, contest).remove("").unwrap();
        assert!(asked.is_disjoint(&own), "{contest}");
        asked.extend(own);
    }
}

#[test]
fn a_contest_from_before_its_sheet_changed_takes_a_late_student() {
    let folder = Folder::with(&[("a.txt", "Ana\n"), ("b.txt", "Ana\nBen\n")]);
    let old = "title: Practice in the AIME style\ncontest: {minutes: 180, scoring: {right: 1}}\nproblems: [{level: 1, count: 3}]";
    folder.write("old.yaml", old);
    folder.ok("build old.yaml --roster a.txt --out out --format md");
    let anas = questions(&folder, "out")["Ana"].clone();
    folder.ok("build aime --roster b.txt --out out --format md");
    assert_eq!(questions(&folder, "out")["Ana"], anas);
    assert_eq!(questions(&folder, "out")["Ben"].len(), 3);
    has(&folder.fails("build amc8 --out out --format md"), "would change papers that are already built");
}
