//! Rounds added together: places, tie-breaks, teams, and what is posted.

use std::process::Command;

use serde_json::{Value, json};

use crate::folder::{Folder, has, list, pages, text};

const ROSTER: &str = "name,id,Team
Ana,700101,Red
Ben,700102,Red
Cy,700103,red
Dee,700104,Blue
Eli,700105,Blue
Flo,700106,
";

/// Builds a round of four questions, and marks it by what each missed.
fn round(folder: &Folder, name: &str, contest: &str, who: &str, missed: &str) {
    let problem = "{id: sum, params: {a: 10..90}, ask: 'What is {{ a }} + 1?', answer: a + 1, count: 4}";
    folder.write("s.yaml", format!("title: Cup {name}\nseed: 1\ncontest: {{{contest}}}\nproblems: [{problem}]"));
    folder.ok(&format!("build s.yaml --out {name} --format md {who}"));
    folder.write("missed.csv", missed.replace("; ", "\n"));
    folder.ok(&format!("grade {name} missed.csv --scores-only"));
}

/// Each as `place name score tie-break`.
fn placed(entrants: &Value) -> Vec<String> {
    let line = |own: &Value| {
        let name = text(own.get("student").unwrap_or(&own["team"]));
        let shared = if own["shared"] == true { "=" } else { "" };
        let line =
            format!("{}{shared} {name} {} {}", own["place"], own["score"], own["tie_break"].as_str().unwrap_or(""));
        line.trim_end().to_owned()
    };
    list(entrants).iter().map(line).collect()
}

fn notes(standings: &Value) -> String {
    Vec::from_iter(list(&standings["notes"]).iter().map(text)).join("\n")
}

/// Three rounds under the rules of MATHCOUNTS.
fn three_rounds() -> Folder {
    let folder = Folder::with(&[("class.csv", ROSTER)]);
    let who = "--roster class.csv";
    let sprint = "student,missed; Ana,none; Ben,1 2; Cy,1 2; Dee,1 4; Eli,1 2; Flo,1 2 3";
    round(&folder, "Sprint", "round: Sprint, tie_breaks: [score, countback]", who, sprint);
    let target = "student,missed; Ana,1 2; Ben,1; Cy,1; Dee,1; Eli,1 2 3";
    round(&folder, "Target", "round: Target, tie_breaks: countback, scoring: {right: 2}", who, target);
    let team = "round: Team, team_round: true, tie_breaks: score, teams: {best: 4, divide_by: 4}, scoring: {right: 2}";
    round(&folder, "Team", team, who, "team,missed; Red,1 2 3; blue,2");
    folder
}

#[test]
fn rounds_add_up_and_each_tie_says_what_broke_it() {
    let folder = three_rounds();
    assert_eq!(Vec::from_iter(folder.rows("Team/answers.csv").iter().map(|row| &row[0])), ["Red", "Blue"]);
    for rounds in ["Sprint Target Team", "Team Target Sprint"] {
        let standings = folder.one(&format!("standings {rounds}"));
        let students = [
            "1 Ana 8 Score (Sprint)",
            "2= Ben 8 Question 4 (Sprint)",
            "2= Cy 8 Question 4 (Sprint)",
            "4 Dee 8 Question 4 (Sprint)",
            "5 Eli 4",
            "6 Flo 1",
        ];
        assert_eq!(placed(&standings["students"]), students);
        assert_eq!(placed(&standings["teams"]), ["1 Blue 9", "2 Red 8"], "12/4 + 6, and 24/4 + 2");
        assert_eq!(standings["title"], "Cup");
        has(&notes(&standings), "no score in Target, which counts as 0: Flo");
    }
    insta::assert_snapshot!(
        folder.ok("standings Sprint Target Team --out awards").out + &folder.read("awards/team-standings.csv")
    );
    let files = folder.files("awards");
    assert_eq!([pages(&files["standings.pdf"]), pages(&files["certificates.pdf"])], [2, 8]);
    assert_eq!(folder.rows("awards/standings.csv")[0], ["1", "Ana", "Red", "4", "4", "8", "Score (Sprint)", "0"]);
    has(&folder.fails("grade Sprint awards/standings.csv"), "is a ranking");
    assert_eq!(list(&folder.one("progress Sprint Team")["students"]).len(), 6, "a team is no student");

    folder.write("missed.csv", "team,missed\nRed,1 2 3\nBlue,1 2 3\n");
    folder.ok("grade Team missed.csv --fresh --scores-only");
    folder.write("moved.csv", ROSTER.replace("700103,red", "700103,Blue").replace("700105,Blue", "700105,"));
    let moved = folder.one("standings Sprint Target Team --roster moved.csv");
    assert_eq!(placed(&moved["teams"]), ["1 Red 6 Score (Sprint)", "2 Blue 6 Score (Sprint)"]);
}

#[test]
fn a_sheet_chooses_its_tie_breaks_and_how_many_count_for_a_team() {
    let missed = "student,missed,blank; Ana,1 2,; Ben,,1 2 3 4; Cy,3,1 2; Dee,3 4,; Eli,all,; Flo,all,";
    for (rules, expected) in [
        ("", "1= Ana 4, 1= Ben 4, 1= Cy 4, 1= Dee 4"),
        ("tie_breaks: most-right,", "1= Ana 4 Right answers, 1= Dee 4 Right answers, 3 Cy 4 Right answers"),
        ("tie_breaks: fewest-wrong,", "1 Ben 4 Wrong answers, 2 Cy 4 Wrong answers, 3= Ana 4 Wrong answers"),
        ("tie_breaks: [1..2, 4],", "1 Dee 4 Questions 1 to 2, 2 Cy 4 Question 4, 3 Ben 4 Question 4"),
    ] {
        let folder = Folder::with(&[("class.csv", ROSTER)]);
        let contest = format!("{rules} teams: {{best: 2}}, scoring: {{right: 2, blank: 1}}");
        round(&folder, "one", &contest, "--roster class.csv", missed);
        let standings = folder.one("standings one");
        assert!(
            placed(&standings["students"]).join(", ").starts_with(expected),
            "{:?}",
            placed(&standings["students"])
        );
        assert_eq!(Vec::from_iter(list(&standings["teams"]).iter().map(|team| &team["score"])), [8, 4]);
    }
    for (contest, error) in [
        ("tie_breaks: count-back", "did you mean `countback`"),
        ("tie_breaks: 1..2", "some of the questions 1..1"),
        ("teams: {divide_by: 0}", "a whole number from 1"),
    ] {
        let folder = Folder::with(&[("s.yaml", &format!("contest: {{{contest}}}\nproblems: [{{id: a, answer: 1}}]"))]);
        has(&folder.fails("build s.yaml --format md"), error);
    }
}

#[test]
fn a_team_is_corrected_after_printing() {
    let folder = Folder::with(&[("class.csv", ROSTER)]);
    let missed = "student,missed; Ana,none; Dee,1";
    folder.ok("class import 8B class.csv");
    round(&folder, "saved", "", "--class 8B", missed);
    has(&folder.ok("class set 8B Ana --team Blue").out, "Ana is in the team Blue");
    assert_eq!(placed(&folder.one("standings saved")["teams"]), ["1 Blue 7"]);
    round(&folder, "relay", "team_round: true", "--class 8B", "team,missed; Red,none");
    folder.write("saved/archived", "");
    folder.ok("class set 8B Dee --team Green");
    has(&folder.ok("build relay --format md").out, "for 3 teams");
    assert_eq!(placed(&folder.one("standings saved")["teams"]), ["1 Blue 7"], "an archived contest keeps its teams");

    round(&folder, "one", "", "--roster class.csv", missed);
    round(&folder, "two", "", "--roster class.csv", missed);
    // As an earlier release recorded it.
    let mut record = folder.json("one/packet.json");
    record["students"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|own| _ = own.as_object_mut().unwrap().remove("team"));
    folder.write("one/packet.json", record.to_string());
    assert_eq!(placed(&folder.one("standings one")["teams"]), ["1 Red 4", "2 Blue 3"]);
    folder.edit("class.csv", "700101,Red", "700101,Blue");
    folder.ok("build two --roster class.csv");
    let standings = folder.one("standings one two");
    assert_eq!(placed(&standings["teams"]), ["1 Blue 14"]);
    has(&notes(&standings), "the rounds give different teams, and the last round's counts, for Ana");
}

#[test]
fn the_built_in_team_round_has_a_paper_and_a_score_for_each_team() {
    let folder = Folder::with(&[("class.csv", ROSTER), ("names.txt", "Ana\nBen\n")]);
    has(&folder.fails("build mathcounts-team --roster names.txt"), "none of these students has a team");
    let built = folder.ok("build mathcounts-team --roster class.csv --seed 1 --out out --format md");
    has(&built.messages, "in no team, and so with no paper: Flo");
    let papers = folder.read("out/handouts/worksheets.md");
    ["10 questions in 20 minutes", "calculators", "**Team:** Red", "**Team:** Blue"]
        .iter()
        .for_each(|part| has(&papers, part));
    folder.key_earns_full_marks();
    assert_eq!(placed(&folder.one("standings out")["teams"]), ["1= Blue 20", "1= Red 20"]);

    folder.ok("build mathcounts-team --roster class.csv --seed 1 --out next --format md --season .");
    let [first, next] = ["out", "next"].map(|out| folder.json(&format!("{out}/packet.json"))["problems"].clone());
    assert!(next.as_object().unwrap().keys().all(|id| first.get(id).is_none()), "its members have had the first");
}

#[test]
fn answers_in_review_make_the_standings_provisional() {
    let folder = Folder::with(&[("class.csv", ROSTER)]);
    round(&folder, "one", "", "--roster class.csv", "student,1,2,3,4; Ana,5 or 6,,,; Nobody,1,,,");
    folder.ok("build s.yaml --out later --format md");
    let ran = folder.ok("standings one later");
    has(&ran.out, "(provisional)");
    for warning in ["one has 1 answer to review", "one has 1 paper that nobody", "later has not been graded"] {
        has(&ran.messages, &format!("warning: {warning}"));
    }
    has(&folder.fails("standings later"), "no round has a score yet");
    folder.write("missed.csv", "student,1\nAna,0\n");
    folder.ok("grade one missed.csv --fresh --scores-only");
    assert_eq!(folder.one("standings one")["warnings"], json!([]));
}

/// Two namesakes, two who have no name, one whose name holds an id, and a visitor.
fn private_round() -> Folder {
    let roster = "name,id,email,team
Sam Lee,zq811,zq1@example.org,Red
Sam Lee,zq812,zq2@example.org,Red
,zq813,,Red
,,zq4@example.org,Blue
Kim Ho (zq815),zq815,,Blue
";
    let folder = Folder::with(&[("class.csv", roster)]);
    let missed = "id,email,missed; zq811,,none; zq812,,1; zq813,,1 2; ,zq4@example.org,1 2 3; zq815,,all; zq999,,all";
    round(&folder, "one", "", "--roster class.csv --versions 1", missed);
    folder
}

#[test]
fn nothing_that_is_posted_has_an_id_or_an_address() {
    let folder = private_round();
    let ran = folder.ok("standings one --out awards");
    let names = Vec::from_iter(folder.rows("awards/standings.csv").into_iter().map(|row| row[1].clone()));
    assert_eq!(names, ["Sam Lee (1)", "Sam Lee (2)", "Contestant 1", "Contestant 2", "Kim Ho", "Contestant 3"]);
    let files =
        ["awards/standings.csv", "awards/team-standings.csv", "one/results/ranking.csv"].map(|name| folder.read(name));
    for posted in [ran.out, ran.messages, folder.one("standings one").to_string()].iter().chain(&files) {
        assert!(!posted.contains("zq") && !posted.contains('@'), "{posted}");
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn nor_has_anything_that_is_printed() {
    let folder = private_round();
    folder.ok("standings one --out awards --title \"#Spring *cup*\"");
    for (file, wanted) in [("standings", "Sam Lee (2)"), ("certificates", "1st place among the teams")] {
        let output = Command::new("pdftotext").arg(folder.path(&format!("awards/{file}.pdf"))).arg("-").output();
        let printed = String::from_utf8(output.unwrap().stdout).unwrap();
        has(&printed, wanted);
        has(&printed, "#Spring *cup*");
        assert!(!printed.contains("zq") && !printed.contains('@'), "{printed}");
    }
}
