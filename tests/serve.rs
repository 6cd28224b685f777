//! What the browser app's server refuses. Its pages are driven by the tests in `web/`.
#![allow(clippy::unwrap_used, reason = "helpers fail a test by panicking")]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const SECRET: &str = "id: secret\nask: The combination?\nanswer: 4711\n";

/// A server in the folder `work`, beside the file `secret.yaml`.
struct Server {
    process: Child,
    above: tempfile::TempDir,
    host: String,
    token: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn status_and_body(mut stream: TcpStream) -> (u16, String) {
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.into())
}

impl Server {
    fn start() -> Self {
        let above = tempfile::tempdir().unwrap();
        fs::write(above.path().join("secret.yaml"), SECRET).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_setwright"));
        command.args(["serve", "work", "--port", "0", "--no-open"]).current_dir(above.path());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let link = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let [_, _, host, token, _] = link.split('/').collect::<Vec<_>>()[..] else { panic!("{link} is no link") };
        Self { process, above, host: host.into(), token: token.into() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.above.path().join("work").join(name)
    }

    /// `changed` headers take the place of those that the app's own page would send.
    fn send(&self, method: &str, path: &str, changed: &[(&str, &str)], body: &str) -> TcpStream {
        let length = body.len().to_string();
        let usual = [("Host", &*self.host), ("Content-Type", "application/json"), ("Content-Length", &length)];
        let kept = usual.iter().filter(|(name, _)| changed.iter().all(|(other, _)| other != name));
        let headers: String = kept.chain(changed).map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let request = format!("{method} {path} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn get(&self, path: &str) -> (u16, String) {
        status_and_body(self.send("GET", &format!("/{}/{path}", self.token), &[], ""))
    }

    fn post(&self, name: &str, changed: &[(&str, &str)], request: &Value) -> TcpStream {
        self.send("POST", &format!("/{}/api/{name}", self.token), changed, &request.to_string())
    }

    fn call(&self, name: &str, request: Value) -> Value {
        serde_json::from_str(&status_and_body(self.post(name, &[], &request)).1).unwrap()
    }

    #[track_caller]
    fn keeps_inside(&self, name: &str, request: Value) {
        let reply = self.call(name, request);
        assert!(reply["error"]["text"].as_str().is_some_and(|text| text.contains("is outside the")), "{reply}");
    }

    #[track_caller]
    fn keeps_sheet_inside(&self, text: &str) {
        fs::write(self.path("sheet.yaml"), text).unwrap();
        self.keeps_inside("build", building());
        let draft = json!({"path": "sheet.yaml", "text": text});
        self.keeps_inside(
            "preview",
            json!({"draft": draft, "class": building()["class"], "earlier": "keep", "side": "key"}),
        );
    }
}

fn building() -> Value {
    json!({"path": "sheet.yaml", "class": {"spares": 0, "seed": 1}, "earlier": "keep", "formats": ["md"]})
}

#[test]
fn nothing_is_served_without_this_runs_token() {
    let (server, other) = (Server::start(), Server::start());
    assert!(server.host.starts_with("127.0.0.1:") && server.token.len() == 32);
    assert_eq!(server.get("").0, 200);
    for (method, path) in [("GET", "/"), ("GET", "/assets/app.js"), ("POST", "/api/home"), ("POST", "//api/home")] {
        for path in [path.to_owned(), format!("/{}{path}", other.token)] {
            let (status, body) = status_and_body(server.send(method, &path, &[], ""));
            assert!(status == 403 && !body.contains(&server.token), "{path}");
        }
    }
}

#[test]
fn other_hosts_other_sites_and_large_uploads_write_nothing() {
    let server = Server::start();
    let request = json!({"kind": "sheet", "title": "New", "text": "problems: []"});
    let status = |header: (&str, &str)| status_and_body(server.post("create", &[header], &request)).0;
    assert_eq!(status(("Host", &server.host.replace("127.0.0.1", "school.example"))), 403);
    assert_eq!(status(("Origin", "http://school.example")), 403);
    assert_eq!(status(("Origin", "http://127.0.0.1")), 403);
    assert_eq!(status(("Sec-Fetch-Site", "same-site")), 403);
    assert_eq!(status(("Content-Type", "text/plain")), 403);
    assert_eq!(status(("Content-Length", "300000000")), 413);
    assert_eq!(fs::read_dir(server.path("")).unwrap().count(), 0);
    assert_eq!(status(("Origin", &format!("http://{}", server.host))), 200);
    assert!(server.path("new.yaml").is_file());
}

#[test]
fn no_path_leads_out_of_the_folder() {
    let server = Server::start();
    let absolute = server.above.path().join("secret.yaml").display().to_string();
    for path in ["../secret.yaml", "none/../../secret.yaml", &absolute] {
        server.keeps_inside("open", json!({"path": path}));
        server.keeps_inside("save", json!({"path": path, "text": "", "stamp": ""}));
        server.keeps_inside("roster", json!({"roster": {"source": {"path": path}, "map": []}}));
        server.keeps_inside("draw", json!({"problem": {"draft": {"path": path, "text": SECRET}}, "seed": 1}));
        server.keeps_sheet_inside(&format!("problems: ['{path}']"));
        server.keeps_sheet_inside(&format!("problems: [{{section: A, problems: [{{use: '{path}'}}]}}]"));
        server.keeps_sheet_inside(&format!("font: '{path}'\nproblems: [token-game]"));
        server.keeps_sheet_inside(&format!("problems: [{{id: a, answer: 1, figure: {{alt: A, file: '{path}'}}}}]"));
    }
    server.keeps_sheet_inside("bank: ..\nproblems: [secret]");
    for path in ["files/../secret.yaml", "files/%2e%2e%2fsecret.yaml", "files/sheet.yaml", "assets/../mod.rs"] {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
}

#[cfg(unix)]
#[test]
fn no_link_leads_out_of_the_folder() {
    let server = Server::start();
    let link = |name: &str, target: &str| {
        fs::create_dir_all(server.path(name).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(server.above.path().join(target), server.path(name)).unwrap();
    };
    link("own/linked.yaml", "secret.yaml");
    link("problems", "");
    server.keeps_inside("open", json!({"path": "own/linked.yaml"}));
    server.keeps_inside("create", json!({"kind": "problem", "title": "new", "text": SECRET}));
    server.keeps_sheet_inside("problems: [own/linked.yaml]");
    server.keeps_sheet_inside("bank: own\nproblems: [secret]");
    assert_eq!(server.call("home", json!({}))["value"]["problems"], json!([]));

    fs::write(server.path("sheet.yaml"), "problems: [unknown-both-sides]").unwrap();
    assert_eq!(server.call("build", building())["value"]["path"], "output/sheet");
    assert_eq!(server.get("files/output/sheet/keys/key.md").0, 200);
    link("output/sheet/keys/more.md", "secret.yaml");
    assert_eq!([server.get("files/output/sheet/keys/more.md").0, server.get("files/output/sheet/keys").0], [404; 2]);
    server.keeps_inside("packet", json!({"path": "output/sheet"}));
    server.keeps_inside("build", building());
    link("templates/key.md", "secret.yaml");
    server.keeps_sheet_inside("problems: [unknown-both-sides]");
}

#[test]
fn of_two_saves_from_one_reading_only_one_is_kept() {
    let server = Server::start();
    let created = server.call("create", json!({"kind": "sheet", "title": "Quiz", "text": "title: Quiz"}));
    let save = |text: &str| json!({"path": "quiz.yaml", "stamp": created["value"]["stamp"], "text": text});
    let texts = ["title: One", "title: Two"];
    let stale = texts
        .map(|text| server.post("save", &[], &save(text)))
        .map(|sent| status_and_body(sent).1.contains("\"stale\":true"));
    assert_ne!(stale[0], stale[1]);
    assert_eq!(fs::read_to_string(server.path("quiz.yaml")).unwrap(), texts[usize::from(stale[0])]);
}

#[test]
fn a_problem_that_runs_on_holds_up_no_other_request() {
    let server = Server::start();
    let draw = |text: &str| json!({"problem": {"draft": {"text": text}}, "seed": 1});
    let endless = "id: a\nbudget: {steps: 1000000000000}\nanswer: sum(x * y for x in 1..300000 for y in 1..300000)";
    let running = server.post("draw", &[], &draw(endless));
    let reply = server.call("draw", draw(include_str!("errors/runaway-recursion.yaml")));
    assert_eq!(reply["error"]["place"]["file"], "problems/untitled.yaml", "{reply}");
    assert_eq!(server.call("draw", draw(SECRET))["value"]["parts"][0]["answer"], "4711");
    running.set_nonblocking(true).unwrap();
    assert_eq!(running.peek(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}
