//! A thousand students answering at once on loopback, beside the same load on a file that is built in.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Barrier;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::Result;
use crate::timing::{SETWRIGHT, run};

const STUDENTS: usize = 1_000;
const SHEET: &str = "title: Algebra\nseed: 1\nproblems:
  - {use: two-step-equations, count: 5}
  - {use: factoring-monic-trinomials, count: 5}
  - {use: adding-unlike-fractions, count: 5}
  - {use: pythagorean-theorem, count: 5}";

#[derive(Clone, Copy, PartialEq)]
enum Load {
    /// Each request is for the page's icon.
    Baseline,
    Quiz,
    Practice,
}

/// One student's phone, on one connection.
struct Phone<'a> {
    connection: BufReader<TcpStream>,
    token: &'a str,
    load: Load,
    /// The latest reply.
    state: Value,
    waits: Vec<Duration>,
}

impl<'a> Phone<'a> {
    fn open(link: &'a str, load: Load) -> Result<Self> {
        let (host, token) = link.trim_start_matches("http://").split_once('/').ok_or(link)?;
        let connection = BufReader::new(TcpStream::connect(host)?);
        Ok(Self { connection, token, load, state: Value::Null, waits: Vec::new() })
    }

    /// With no body, it is a GET. Anything but success is an error.
    fn request(&mut self, body: &str) -> Result<Vec<u8>> {
        let (line, body) = match self.load {
            Load::Baseline => ("GET /assets/icon.svg".into(), ""),
            _ => (format!("{} /{}", if body.is_empty() { "GET" } else { "POST" }, self.token), body),
        };
        let start = Instant::now();
        let request = format!("{line} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        self.connection.get_mut().write_all(request.as_bytes())?;
        let mut head = String::new();
        while self.connection.read_line(&mut head)? > 2 {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut reply = vec![0; length.ok_or(head.as_str())?.parse()?];
        self.connection.read_exact(&mut reply)?;
        self.waits.push(start.elapsed());
        if head.starts_with("HTTP/1.1 200") { Ok(reply) } else { Err(head.into()) }
    }

    fn visit(&mut self, changes: Value, read: &[&str], action: Value) -> Result<()> {
        let [paper, view] = ["paper", "view"].map(|name| self.state[name].as_str().unwrap_or_default());
        let visit = json!({"paper": paper, "view": view, "changes": changes, "read": read, "action": action});
        let reply = self.request(&visit.to_string())?;
        if self.load != Load::Baseline {
            self.state = serde_json::from_slice(&reply)?;
        }
        Ok(())
    }

    /// A request about every second: each answer is saved half typed, and then whole.
    fn answer(&mut self, answers: &Answers) -> Result<()> {
        self.request("")?;
        self.visit(json!([]), &[], Value::Null)?;
        for (label, answer) in answers {
            for (text, stamp) in [(&answer[..answer.len() / 2], 1), (answer, 2)] {
                sleep(Duration::from_millis(rand::random_range(500..1500)));
                let is_checked = self.load == Load::Practice && text == answer;
                let check = is_checked.then(|| json!({"check": {"label": label, "round": 0, "text": text}}));
                self.visit(
                    json!([{"label": label, "round": 0, "text": text, "stamp": stamp}]),
                    &[label],
                    json!(check),
                )?;
            }
        }
        Ok(())
    }
}

/// By label.
type Answers = BTreeMap<String, String>;

/// Each student's keys, of which every fourth is made wrong.
fn answers(out: &Path) -> Result<Vec<Answers>> {
    let mut key = csv::Reader::from_path(out.join("keys/key.csv"))?;
    let labels = key.headers()?.clone();
    let mut all = Vec::new();
    for row in key.records() {
        let row = row?;
        let cells = labels.iter().zip(&row).skip(2).zip(all.len()..);
        let given =
            |key: &str, count: usize| format!("{}{}", key.trim_start_matches('\''), ["+1", "", "", ""][count % 4]);
        all.push(cells.map(|((label, key), count)| (label.into(), given(key, count))).collect());
    }
    Ok(all)
}

fn report(name: &str, mut waits: Vec<Duration>) {
    waits.sort();
    let [median, most, worst] = [50, 99, 100].map(|percent| waits[(waits.len() - 1) * percent / 100].as_micros());
    let shown = |micros: u128| format!("{}.{} ms", micros / 1000, micros % 1000 / 100);
    println!(
        "  {name:<36}{:>6} replies: half in {}, 99% in {}, all in {}",
        waits.len(),
        shown(median),
        shown(most),
        shown(worst)
    );
}

/// Everyone opens their link within two seconds and answers. Then all hand in at one instant, and all reload at
/// another. Returns the waits of the three.
fn sit(links: &[String], answers: &[Answers], load: Load) -> Result<[Vec<Duration>; 3]> {
    let bell = Barrier::new(links.len());
    let student = |link: &str, answers: &Answers| -> Result<Vec<Duration>> {
        sleep(Duration::from_millis(rand::random_range(0..2000)));
        let phone = Phone::open(link, load).and_then(|mut phone| phone.answer(answers).map(|()| phone));
        // One who has failed must still wait, or the others would wait for ever.
        bell.wait();
        let phone = phone.and_then(|mut phone| phone.visit(json!([]), &[], json!("handIn")).map(|()| phone));
        bell.wait();
        let mut phone = phone?;
        phone.request("")?;
        Ok(phone.waits)
    };
    std::thread::scope(|scope| {
        let sitting = |(link, answers): (&String, &Answers)| student(link, answers).map_err(|why| why.to_string());
        let threads = Vec::from_iter(links.iter().zip(answers).map(|own| scope.spawn(move || sitting(own))));
        let [mut answering, mut handing_in, mut reloading] = [const { Vec::new() }; 3];
        for thread in threads {
            let mut waits = thread.join().map_err(|_| "a student's thread failed")??;
            reloading.extend(waits.pop());
            handing_in.extend(waits.pop());
            answering.append(&mut waits);
        }
        Ok([answering, handing_in, reloading])
    })
}

fn measure(name: &str, folder: &Path, load: Load) -> Result<()> {
    let out = folder.join(name);
    let [sheet, roster, packet] =
        [&folder.join("sheet.yaml"), &folder.join("class.txt"), &out].map(|path| path.display().to_string());
    run(&[SETWRIGHT, "build", &sheet, "--roster", &roster, "--format", "md", "--out", &packet])?;
    let mut command = Command::new(SETWRIGHT);
    command.args(["collect", &packet, "--port", "0", if load == Load::Practice { "--practice" } else { "--quiz" }]);
    let mut server = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    while !out.join("links.pdf").exists() && server.try_wait()?.is_none() {
        sleep(Duration::from_millis(100));
    }
    let rows = csv::Reader::from_path(out.join("links.csv"))?.into_records();
    let links = Vec::from_iter(rows.flatten().map(|row| row[1].to_owned()));
    let answers = answers(&out)?;
    let waits = sit(&links, &answers, load);
    server.kill()?;
    server.wait()?;

    let [answering, handing_in, reloading] = waits?;
    report(name, answering);
    if load != Load::Practice {
        report("  all handing in at one instant", handing_in);
        report("  all reloading at one instant", reloading);
    }
    if load != Load::Baseline {
        let grades: Value = serde_json::from_str(&run(&[SETWRIGHT, "grade", &packet, "--json", "--scores-only"])?.0)?;
        let sent =
            answers.iter().enumerate().flat_map(|(student, own)| own.iter().map(move |answer| (student, answer)));
        let lost =
            sent.filter(|(student, (label, text))| grades["students"][student]["marks"][label]["given"] != **text);
        println!(
            "    answers lost after a kill: {} of {}",
            lost.count(),
            answers.iter().map(Answers::len).sum::<usize>()
        );
    }
    Ok(())
}

pub fn year_group(folder: &Path) -> Result<()> {
    println!("{STUDENTS} students answering 20 questions online");
    rlimit::increase_nofile_limit(2 * STUDENTS as u64)?;
    fs::write(folder.join("sheet.yaml"), SHEET)?;
    fs::write(folder.join("class.txt"), String::from_iter((0..STUDENTS).map(|number| format!("Student {number}\n"))))?;
    measure("baseline", folder, Load::Baseline)?;
    measure("quiz", folder, Load::Quiz)?;
    measure("practice", folder, Load::Practice)
}
