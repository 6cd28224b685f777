//! Folders that the first release wrote must grade as it graded them. `tests/format-1-folders/` has
//! them with its marks, and nothing here can rewrite either.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::folder::{Folder, files, list, source, text};

const APP_PACKET: &str = "output/friday-review";

/// A fixture, the packet within its `folder/`, and the file that comes late.
const FIXTURES: [(&str, &str, &str); 3] =
    [("paper", "", "late.txt"), ("quiz", "", "late.csv"), ("app", APP_PACKET, "late.txt")];

fn copy_of(fixture: &str) -> Folder {
    let folder = Folder::with(&[]);
    for (name, bytes) in files(&source("tests/format-1-folders").join(fixture)) {
        folder.write(&name, bytes);
    }
    folder
}

/// A line for each score and each mark. The wording of reasons is free to change.
fn marks(grades: &Value) -> Vec<String> {
    let mut lines = Vec::new();
    for student in list(&grades["students"]) {
        let name = text(&student["student"]);
        lines.push(format!("{name} on {}: {} of {}", student["version"], student["score"], student["out_of"]));
        for (label, mark) in student["marks"].as_object().unwrap() {
            let dropped = if mark["dropped"] == true { ", dropped" } else { "" };
            lines
                .push(format!("{name} {label}: {} is {}, {}{dropped}", mark["given"], mark["verdict"], mark["points"]));
        }
    }
    lines
}

#[track_caller]
fn grades_as(folder: &Folder, arguments: &str, released: &Value) {
    let found = marks(&folder.one(&format!("grade {arguments} --scores-only")));
    let wanted = marks(released);
    let lost: Vec<_> = wanted.iter().filter(|line| !found.contains(line)).collect();
    let gained: Vec<_> = found.iter().filter(|line| !wanted.contains(line)).collect();
    assert!(found == wanted, "grade {arguments} lost {lost:#?} and gained {gained:#?}");
}

#[test]
fn every_mark_stays_through_a_second_run_a_move_and_a_late_file() {
    for (fixture, packet, late) in FIXTURES {
        let folder = copy_of(fixture);
        let released = folder.json("marks.json");
        grades_as(&folder, &format!("folder/{packet}"), &released);
        grades_as(&folder, &format!("folder/{packet}"), &released);

        std::fs::rename(folder.path("folder"), folder.path("moved")).unwrap();
        grades_as(&folder, &format!("moved/{packet}"), &released);

        let with_late = folder.json("marks-with-late.json");
        grades_as(&folder, &format!("moved/{packet} {late}"), &with_late);
        grades_as(&folder, &format!("moved/{packet}"), &with_late);
    }
}

#[test]
fn the_first_step_may_be_a_late_file() {
    for (fixture, packet, late) in FIXTURES {
        let folder = copy_of(fixture);
        grades_as(&folder, &format!("folder/{packet} {late}"), &folder.json("marks-with-late.json"));
    }
}

#[test]
fn an_old_review_list_still_takes_a_decision() {
    let folder = copy_of("paper");
    folder.edit("folder/results/review.csv", "\n,6,about sixty,", "\naccept,6,about sixty,");
    let mut wanted = folder.json("marks.json");
    let ben = &mut wanted["students"][1];
    ben["score"] = json!(4);
    ben["marks"]["6"] = json!({"given": "about sixty", "verdict": "correct", "points": 1});
    grades_as(&folder, "folder", &wanted);
}

#[test]
fn the_teachers_notes_stay() {
    let grades = copy_of("paper").one("grade folder --scores-only");
    let notes = [
        (1, "4", "The square is right."),
        (2, "1", "Her own work after all."),
        (2, "4", "Give one answer."),
        (4, "6", "Say why one of them is."),
        (5, "6", "Now use the parity."),
    ];
    for (student, label, note) in notes {
        assert_eq!(grades["students"][student]["marks"][label]["reason"], note);
    }
}

#[test]
fn the_apps_retry_set_keeps_its_marks() {
    let folder = copy_of("app");
    grades_as(&folder, &format!("folder/{APP_PACKET}/retry"), &folder.json("retry-marks.json"));
}

/// That covers the codes, the shuffling and the author's options, as well as the draws. Options that
/// were made stay as they are recorded, though a new packet gets others.
#[test]
fn the_same_sheet_and_class_give_the_same_papers() {
    let folder = copy_of("paper");
    let build = "build sheet.yaml --roster class.csv --spares 2 --format md --out";
    folder.ok(&format!("{build} new"));
    folder.ok(&format!("{build} new --reissue \"Eli Novak\""));
    let released = folder.json("folder/packet.json");
    let built = folder.json("new/packet.json");
    assert_eq!(built["instances"], released["instances"]);
    let papers = |packet: &Value| -> Vec<Value> {
        list(&packet["versions"]).iter().map(|version| json!([version["code"], version["questions"]])).collect()
    };
    let without_made_options = |packet: &Value| {
        let mut papers = papers(packet);
        for asked in papers.iter_mut().flat_map(|paper| paper[1].as_object_mut().unwrap().values_mut()) {
            if packet["instances"][asked["instance"].as_u64().unwrap() as usize]["problem"] == "unknown-both-sides" {
                asked["options"] = json!(list(&asked["options"]).len());
            }
        }
        papers
    };
    assert_eq!(without_made_options(&built), without_made_options(&released));

    folder.ok(&format!("{build} folder"));
    assert_eq!(papers(&folder.json("folder/packet.json")), papers(&released));
    grades_as(&folder, "folder", &folder.json("marks.json"));
}

struct Server {
    process: Child,
    host: String,
    token: String,
}

impl Server {
    fn start(folder: &Folder) -> Self {
        let mut command = folder.command("serve folder --port 0 --no-open");
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let link = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let pieces: Vec<&str> = link.split('/').collect();
        Self { process, host: pieces[2].into(), token: pieces[3].into() }
    }

    #[track_caller]
    fn call(&self, name: &str, request: Value) -> Value {
        let Self { host, token, .. } = self;
        let body = request.to_string();
        let headers = format!("Host: {host}\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
        let mut stream = TcpStream::connect(host).unwrap();
        write!(stream, "POST /{token}/api/{name} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n\r\n{body}").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let reply: Value = serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap();
        assert!(reply["error"].is_null(), "{reply}");
        reply["value"].clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn the_apps_folder_opens_in_the_app() {
    let folder = copy_of("app");
    let server = Server::start(&folder);
    let column = |rows: &Value, field: &str| Value::from_iter(list(rows).iter().map(|row| row[field].clone()));

    let home = server.call("home", json!({}));
    assert_eq!(column(&home["sheets"], "path"), json!(["friday-review.yaml"]));
    let packets = column(&home["packets"], "path");
    for path in [APP_PACKET.to_owned(), format!("{APP_PACKET}/retry")] {
        assert!(list(&packets).contains(&json!(path)), "no {path} in {packets}");
    }

    let packet = server.call("packet", json!({"path": APP_PACKET}));
    let students = &packet["grades"]["students"];
    let names = ["Ana Díaz", "Ben O'Neil", "Chen Wei", "Dara Okafor", "Eli Novak", "Fay Lund"];
    assert_eq!(column(students, "name"), json!(names));
    assert_eq!(column(students, "score"), json!(["9", "6", "9.5", "6", null, null]));
    assert_eq!(list(&packet["grades"]["review"]).len(), 2);
}
