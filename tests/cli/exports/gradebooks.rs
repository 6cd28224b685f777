//! The scores that Canvas and Moodle import, and the scale that the class report shares with them.

use crate::folder::{Folder, has};

/// Four questions whose answers are 1 to 4, each worth so many points.
fn built(title: &str, points: u32, roster: &str) -> Folder {
    let entry = |n| format!("  - {{id: p{n}, ask: Write {n}., answer: {n}, points: {points}}}\n");
    let sheet = format!("title: {title}\nseed: 1\nproblems:\n{}", (1..=4).map(entry).collect::<String>());
    let folder = Folder::with(&[("sheet.yaml", &sheet), ("class.csv", roster)]);
    folder.ok("build sheet.yaml --roster class.csv --out out --format md");
    folder
}

fn lines(folder: &Folder, path: &str) -> Vec<String> {
    folder.read(path).trim_start_matches('\u{feff}').lines().map(String::from).collect()
}

const CLASS: &str = "name,id\nAna Díaz,11\nBo Li,12\nCy Poe,13\n";
const ANSWERS: &str = "name,1,2,3,4\nAna Díaz,1,2,3,9\nBo Li,9,9,9,9\nCy Poe,1,2,9,9\n";

#[test]
fn no_score_passes_moodles_maximum_and_canvas_sees_no_final() {
    let folder = built("Final exam", 40, CLASS);
    folder.write("a.csv", ANSWERS);
    folder.ok("grade out a.csv --scores-only");
    assert_eq!(
        lines(&folder, "out/results/moodle.csv")[..2],
        ["ID number,Final exam (%),Feedback", "11,75,Look again at: 4"]
    );
    assert_eq!(
        lines(&folder, "out/results/canvas.csv")[..3],
        ["Student,ID,SIS User ID,SIS Login ID,Section,Fin. exam", "    Points Possible,,,,,160", "Ana Díaz,,11,,,120"]
    );
}

#[test]
fn a_score_below_zero_goes_to_moodle_as_zero_and_says_so() {
    let sheet = "title: Relay
contest: {scoring: [{right: 4, blank: 0, wrong: -1}]}
problems: [{id: a, ask: One?, answer: 1}, {id: b, ask: Two?, answer: 2}]";
    let folder = Folder::with(&[("sheet.yaml", sheet), ("class.csv", CLASS), ("a.csv", "name,1,2\nBo Li,9,\n")]);
    folder.ok("build sheet.yaml --roster class.csv --out out --format md");
    folder.ok("grade out a.csv --scores-only");
    assert_eq!(folder.rows("out/results/moodle.csv"), [["12", "0", "0", "Scored -1 out of 8. Look again at: 1, 2"]]);
}

#[test]
fn a_retry_scores_each_student_on_their_own_paper() {
    let folder = built("Quiz", 1, CLASS);
    folder.write("a.csv", ANSWERS);
    folder.ok("grade out a.csv --scores-only");
    folder.ok("retry out");

    folder.write("first.csv", "name,1\nAna Díaz,4\n");
    folder.ok("grade out/retry first.csv --scores-only");
    let early = lines(&folder, "out/retry/results/canvas.csv");
    assert_eq!(
        early,
        [
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz: another try (%)",
            "    Points Possible,,,,,100",
            "Ana Díaz,,11,,,100"
        ]
    );

    folder.write("late.csv", "name,1,2,3,4\nBo Li,1,9,9,9\nCy Poe,3,9,,\n");
    folder.ok("grade out/retry late.csv");
    let canvas = lines(&folder, "out/retry/results/canvas.csv");
    assert_eq!(canvas[..3], early, "late work changes neither the column nor its scale");
    assert_eq!(canvas[3..], ["Bo Li,,12,,,25", "Cy Poe,,13,,,50"]);
    let moodle = folder.rows("out/retry/results/moodle.csv");
    assert_eq!(Vec::from_iter(moodle.iter().map(|row| row[1].as_str())), ["100", "25", "50"]);
    let report = folder.read("out/retry/results/report.html");
    has(&report, "<dt>Mean</dt><dd>58.33%</dd>");
    has(&report, "<dt>Median</dt><dd>50%</dd>");
    has(&report, "<dd>25% to 100%</dd>");
}

#[test]
fn each_platforms_ids_go_into_their_own_columns() {
    // A roster, and the student's row for Canvas and the first two rows' first cells for Moodle.
    let cases = [
        ("Name,ID,SISID,SectionIDs\nAna Díaz,905,S-11,7\n", "Ana Díaz,905,S-11,,,3", Some(["ID number", "S-11"])),
        ("name,id,sis_id,section\nAna Díaz,905,S-11,8B\n", "Ana Díaz,905,S-11,,8B,3", Some(["ID number", "S-11"])),
        ("Name,ID,SISID\nAna Díaz,905,\n", "Ana Díaz,905,,,,3", None),
        (
            "OrgDefinedId,Username,Last Name,First Name,Role\n#0011,#adiaz,Díaz,Ana,Student\n",
            "Ana Díaz,,0011,adiaz,,3",
            Some(["ID number", "0011"]),
        ),
        (
            "OrgDefinedId,Username,Last Name,First Name\n#0011,#ana@example.org,Díaz,Ana\n",
            "Ana Díaz,,0011,ana@example.org,,3",
            Some(["Email address", "ana@example.org"]),
        ),
        ("Username,Last Name,First Name\n#adiaz,Díaz,Ana\n", "Ana Díaz,,,adiaz,,3", Some(["Username", "adiaz"])),
    ];
    for (roster, for_canvas, for_moodle) in cases {
        let folder = built("Quiz", 1, roster);
        folder.write("a.csv", "name,1,2,3,4\nAna Díaz,1,2,3,9\n");
        folder.ok("grade out a.csv --scores-only");
        assert_eq!(lines(&folder, "out/results/canvas.csv")[2], for_canvas, "{roster}");
        match for_moodle {
            Some([heading, id]) => assert_eq!(
                lines(&folder, "out/results/moodle.csv"),
                [format!("{heading},Quiz (out of 4),Quiz (%),Feedback"), format!("{id},3,75,Look again at: 4")]
            ),
            None => assert!(!folder.path("out/results/moodle.csv").exists(), "{roster}"),
        }
    }
}
