//! `collect` as a program: its listener, its files, and the commands that are run beside it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::folder::{Folder, has, list};

const SHEET: &str = "title: Sums\nproblems: [{id: p, params: {a: 1..50}, skills: [adding], ask: 'Add {{ a }} to the \
    year, and take it off.', answer: 1789}]";

fn packet() -> Folder {
    let folder = Folder::with(&[("sheet.yaml", SHEET), ("class.txt", "Ana Diaz\n=Ben <b>\n")]);
    folder.ok("build sheet.yaml --roster class.txt --out out --format md");
    folder
}

struct Server {
    process: Child,
    url: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Server {
    fn start(folder: &Folder, flags: &str) -> Self {
        let mut command = folder.command(&format!("collect out {flags}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, url }
    }
}

/// The whole response. With a body, it is a POST.
fn fetch(url: &str, body: &str) -> String {
    let (host, path) = url.trim_start_matches("http://").split_once('/').unwrap();
    let method = if body.is_empty() { "GET" } else { "POST" };
    let mut stream = TcpStream::connect(host).unwrap();
    let head = format!("{method} /{path} HTTP/1.1\r\nHost: proxy.example\r\nConnection: close\r\n");
    // A server that refuses a body may close before it has all been sent.
    let _ = stream.write_all(format!("{head}Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    let mut response = Vec::new();
    let _ = stream.read_to_end(&mut response);
    String::from_utf8_lossy(&response).into()
}

fn status(url: &str, body: &str) -> String {
    fetch(url, body)[9..12].into()
}

fn hand_in(link: &str, text: &str) {
    let visit = |paper: &Value, action: Value| -> Value {
        let changes = [json!({"label": "1", "round": 0, "text": text, "stamp": 1})];
        let visit = json!({"paper": paper, "view": "", "changes": changes, "read": [], "action": action});
        serde_json::from_str(fetch(link, &visit.to_string()).split_once("\r\n\r\n").unwrap().1).unwrap()
    };
    let paper = &visit(&json!(""), Value::Null)["paper"];
    assert_eq!(visit(paper, json!("handIn"))["phase"], "handedIn");
}

#[test]
fn a_hand_in_survives_a_kill_and_is_graded_as_paper_is() {
    let folder = packet();
    let server = Server::start(&folder, "");
    assert!(server.url.starts_with("http://127.0.0.1:"));
    let table = folder.read("out/links.csv");
    assert!(table.starts_with("student,link,"));
    let links = folder.rows("out/links.csv");
    has(&fetch(&links[0][1], ""), "to the year, and take it off.");
    has(&fetch(&links[1][1], ""), "=Ben &lt;b&gt;");
    hand_in(&links[0][1], "1789");
    hand_in(&links[1][1], "1789 or 1790");
    drop(server);

    let grades = folder.one("grade out");
    assert_eq!(
        Vec::from_iter(list(&grades["students"]).iter().map(|own| &own["marks"]["1"]["verdict"])),
        ["correct", "review"]
    );
    folder.edit("out/results/review.csv", "\n,1,", "\naccept,1,");
    folder.ok("grade out");
    assert_eq!(folder.one("progress out")["students"][1]["skills"]["adding"]["score"], 1);

    let _again = Server::start(&folder, "");
    assert_eq!(folder.read("out/links.csv"), table);
    has(&fetch(&links[1][1], ""), "Handed in.");
    has(&folder.fails("collect out"), "is in use");
    has(&folder.ok("collect out --release").out, "The marks are released.");
    has(&fetch(&links[1][1], ""), "Accepted by the teacher");
    folder.ok("collect out --revoke --student \"ana diaz\"");
    assert_eq!(status(&links[0][1], ""), "404");
}

#[test]
fn the_listener_gives_nothing_without_a_link() {
    let folder = packet();
    let server = Server::start(&folder, "--port 0");
    let [_, link, code] = &folder.rows("out/links.csv")[0][..] else { panic!("no link") };
    let token = link.rsplit('/').next().unwrap();
    assert_eq!(token.len(), 32);
    let door = fetch(&server.url, "");
    assert!(door.contains("Type your code") && !door.contains("Sums"));
    let teachers =
        ["packet.json", "links.csv", "keys/key.csv", "api/home", "assets/app.js", "assets/student/..%2Fapp.js"];
    for path in teachers {
        assert_eq!(status(&format!("{}{path}", server.url), ""), "404", "{path}");
        assert_eq!(status(&format!("{link}/{path}"), ""), "404", "{path}");
    }
    has(&fetch(&server.url, &format!("code={}", code.replace('-', "+"))), &format!("location: {token}\r\n"));
    assert_eq!(status(&server.url, "code=AAAA-AAAA"), "404");
    assert_eq!(status(link, "{"), "400");
    assert_eq!(status(link, &" ".repeat((256 << 10) + 1)), "413");
    for header in ["referrer-policy: no-referrer", "cache-control: no-store", "default-src 'none'"] {
        has(&fetch(link, ""), header);
    }
}

#[test]
fn links_start_with_the_address_of_a_proxy() {
    let folder = packet();
    let _server = Server::start(&folder, "--port 0 --url https://maths.school.example/8b");
    assert!(folder.rows("out/links.csv")[0][1].starts_with("https://maths.school.example/8b/"));
    has(
        &folder.fails("collect out --port 0 --url maths.school.example"),
        "is not an address that links can start with",
    );
}

#[test]
fn orders_are_taken_while_nothing_is_served() {
    let folder = packet();
    has(&folder.fails("collect out --extend 5"), "nothing to extend");
    has(&folder.fails("collect out --open --until \"2001-01-01 09:00\""), "that time has passed");
    has(&folder.fails("collect out --close --student Anna"), "nobody in this packet is called `Anna`");
    has(
        &folder.ok("collect out --open --tries 2 --until \"2099-01-08 15:30\"").out,
        "Practice with 2 tries, open until 2099-01-08 15:30.",
    );
    has(&folder.ok("collect out --extend 45 --student \"Ana Diaz\"").out, "open until 2099-01-08 16:15");
    has(&folder.ok("collect out --until 2099-01-09 --student \"Ana Diaz\"").out, "open until 2099-01-09 23:59");
    assert_eq!(folder.run("collect out --clear").status, Some(2));

    folder.ok("build sheet.yaml --versions 2 --out nameless --format md");
    has(&folder.fails("collect nameless"), "`--roster FILE`");
    has(&folder.fails("collect nowhere --status"), "holds no packet");
    assert!(!folder.path("nowhere").exists());
}
