//! Choices with no scanner: a string for each student, and ZipGrade's exports.

use crate::folder::{Folder, has, list, text};

/// Five questions with one version, and their key's letters.
fn quiz() -> (Folder, Vec<char>) {
    let sheet = "title: Five\nchoices: 5\nproblems:\n\
        - {id: product, count: 5, params: {a: 12..99}, ask: 'Triple {{ a }}.', answer: 3*a}\n";
    let folder = Folder::with(&[("five.yaml", sheet), ("class.csv", "Name,ID\nAna Díaz,101\nBen Okafor,102\n")]);
    folder.ok("build five.yaml --roster class.csv --versions 1 --seed 1 --format md --out out");
    let key = folder.rows("out/keys/key.csv").remove(0);
    let letters = key[key.len() - 5..].concat().chars().collect();
    (folder, letters)
}

/// Right, right, wrong, blank and right.
fn mixed(key: &[char]) -> String {
    String::from_iter([key[0], key[1], if key[2] == 'A' { 'B' } else { 'A' }, '-', key[4]])
}

/// Each student's name, and the first letters of their verdicts.
#[track_caller]
fn graded(folder: &Folder, name: &str, contents: &str) -> String {
    folder.write(name, contents);
    let grades = folder.one(&format!("grade out {name} --fresh --scores-only"));
    let lines = list(&grades["students"]).iter().map(|student| {
        let marks = student["marks"].as_object().unwrap().values();
        format!("{} {}", text(&student["student"]), String::from_iter(marks.map(|mark| &text(&mark["verdict"])[..1])))
    });
    Vec::from_iter(lines).join(", ")
}

#[test]
fn a_string_is_read_however_it_is_laid_out() {
    let (folder, key) = quiz();
    let ana = String::from_iter(&key);
    let ben = mixed(&key);
    let files = [
        ("a.csv", format!("student,answers\nAna Díaz,{ana}\nBen Okafor,{ben}\n")),
        ("b.csv", format!("ID;Responses\r\n101;{}\r\n102;{}\r\n", ana.to_lowercase(), ben.replace('-', "_"))),
        ("c.csv", format!("Ana Díaz,{ana}\nBen Okafor,{ben}\n")),
        ("d.txt", format!("Ana Díaz: {ana}\n\nBen Okafor: {} {}\n", &ben[..3], &ben[3..])),
        ("e.txt", format!("Ana Díaz {ana}\nBen Okafor\t{ben}\n")),
        ("f.txt", format!("Name: Ana Díaz\nAnswers: {ana}\nName: Ben Okafor\nAnswers: {}\n", ben.replace('-', " "))),
        ("g.yaml", format!("- {{name: Ana Díaz, answers: {ana}}}\n- {{name: Ben Okafor, answers: {ben}}}\n")),
    ];
    for (name, contents) in files {
        assert_eq!(graded(&folder, name, &contents), "Ana Díaz ccccc, Ben Okafor ccwbc", "{name}");
    }
}

#[test]
fn a_string_of_another_length_is_not_marked() {
    let (folder, key) = quiz();
    let table = format!("student,answers\nAna Díaz,{}\nBen Okafor,{}A\n", String::from_iter(&key[1..]), mixed(&key));
    assert_eq!(graded(&folder, "a.csv", &table), "Ana Díaz rrrrr, Ben Okafor rrrrr");
    has(&folder.read("out/results/review.csv"), "the string has 4 answers for 5 questions");
}

#[test]
fn zipgrades_full_export_is_marked_by_our_key_and_not_by_its_own() {
    let (folder, key) = quiz();
    let row = |whose: &str, letters: Vec<String>| {
        let cells = letters.into_iter().chain([String::new()]).map(|letter| format!(",{letter},E,0,X"));
        format!("Five,Period 2,{whose},,0,6,0.0,2026-03-04 09:00,2026-03-04 10:00,A{}\n", String::from_iter(cells))
    };
    let mut ben = Vec::from_iter(mixed(&key).chars().map(|letter| letter.to_string().replace('-', "")));
    ben[1] = "AC".into();
    let rows = row("Ana,Díaz,9001", key.iter().map(char::to_string).collect()) + &row(",,102", ben);
    let start = "QuizName,QuizClass,FirstName,LastName,StudentID,CustomID,Earned Points,Possible Points,\
        PercentCorrect,QuizCreated,DataExported,Key Version";
    for pattern in [",Stu1,PriKey1,Points1,Mark1", ",#1 Student Response,#1 Primary Answer,#1 Points Earned,#1 Mark"] {
        let headings = String::from_iter((1..=6).map(|number| pattern.replace('1', &number.to_string())));
        let export = format!("{start}{headings}\n{rows}");
        assert_eq!(graded(&folder, "export.csv", &export), "Ana Díaz ccccc, Ben Okafor crwbc");
    }
    folder.write("standard.csv", format!("{start},Q1,Q2,Q3,Q4,Q5\nFive,2,Ana,Díaz,101,,4,5,80,,,A,1,1,0,1,1\n"));
    has(&folder.fails("grade out standard.csv"), "export it in the full format");
}
