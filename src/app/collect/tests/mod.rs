//! A class at work on a packet in memory, by a clock that the test sets.

mod practice;
mod quiz;
mod reading;
mod safety;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde_json::{Value, json};

use super::{Collector, Keeper, Turned, give_orders, live_view};
use crate::app::build::Build;
use crate::app::grading::GradeFiles;
use crate::app::journal_file::read_journal;
use crate::app::roster::{Roster, RosterSource};
use crate::app::{App, Job};
use crate::base::diagnostic::Result;
use crate::online::{Address, Millis, Order};
use crate::page::points;
use crate::render::Format;
use crate::store::{Memory, PacketFolder};

const ANA: usize = 0;
const BEN: usize = 1;
const NAMES: [&str; 3] = ["Ana Díaz", "Ben Okafor", "Zoë Müller"];
const MINUTE: Millis = 60_000;

struct School {
    store: Memory,
    clock: AtomicU64,
}

impl School {
    fn with(sheet: &str) -> Self {
        let school = Self { store: Memory::default(), clock: AtomicU64::new(1_000 * MINUTE) };
        school.store.put("sheet.yaml", format!("seed: 1\n{sheet}"));
        school.store.put("class.csv", format!("name,language\n{},\n{},\n{},es\n", NAMES[0], NAMES[1], NAMES[2]));
        school.building().run(school.app()).unwrap();
        school
    }

    fn building(&self) -> Build {
        Build {
            sheet: "sheet.yaml".into(),
            roster: Some(Roster { source: RosterSource::Named("class.csv".into()), map: Vec::new() }),
            formats: vec![Format::Md],
            out: Some("out".into()),
            ..Build::default()
        }
    }

    fn app(&self) -> App<'_> {
        App::quiet(&self.store)
    }

    fn now(&self) -> Millis {
        self.clock.load(Relaxed)
    }

    fn wait(&self, time: Millis) {
        self.clock.fetch_add(time, Relaxed);
    }

    /// From the start of a server to its end.
    fn serve<T>(&self, lesson: impl FnOnce(&Room) -> T) -> T {
        let (collector, clerk) = Collector::new(self.app(), Path::new("out")).unwrap();
        let address = Address { bind: [127, 0, 0, 1].into(), port: 80, url: "http://school.example/".into() };
        Keeper::start(self.app(), &collector, address, self.now()).unwrap();
        std::thread::scope(|scope| {
            scope.spawn(|| clerk.run(&self.store, &|| self.now()));
            lesson(&Room { school: self, collector })
        })
    }

    fn try_order(&self, order: Order, students: &[usize]) -> Result<()> {
        let names = Vec::from_iter(students.iter().map(|student| NAMES[*student].to_owned()));
        give_orders(self.app(), Path::new("out"), &[order], &names, self.now(), &mut Vec::new()).map(drop)
    }

    fn order(&self, order: Order, students: &[usize]) {
        self.try_order(order, students).unwrap();
    }

    fn token(&self, student: usize) -> String {
        read_journal(&PacketFolder::new(&self.store, "out")).unwrap().link(student).unwrap().token.clone()
    }

    /// Everyone's, with a dash for none.
    fn scores_after(&self, grade: GradeFiles) -> String {
        let scores = GradeFiles { folder: "out".into(), ..grade }.run(self.app(), |graded| {
            let scores = graded.grades.students.iter().map(|scored| scored.score.as_ref().map_or("-".into(), points));
            Vec::from_iter(scores).join(" ")
        });
        scores.unwrap_or_else(|error| error.to_string())
    }

    fn scores(&self) -> String {
        self.scores_after(GradeFiles::default())
    }

    fn live(&self) -> Value {
        json!(live_view(self.app(), Path::new("out"), self.now()).unwrap())
    }
}

struct Room<'a> {
    school: &'a School,
    collector: Collector,
}

impl Room<'_> {
    fn phone(&self, student: usize) -> Phone<'_> {
        let mut phone = Phone { room: self, token: self.school.token(student), paper: "".into() };
        phone.paper = phone.look()["paper"].clone();
        phone
    }
}

struct Phone<'a> {
    room: &'a Room<'a>,
    token: String,
    paper: Value,
}

impl Phone<'_> {
    fn try_send(&self, changes: Value, action: Value) -> std::result::Result<Value, Turned> {
        let read = Vec::from_iter(changes.as_array().unwrap().iter().map(|change| &change["label"]));
        let visit = json!({"paper": self.paper, "view": "", "changes": changes, "read": read, "action": action});
        let visit = serde_json::from_value(visit).unwrap();
        self.room.collector.visit(self.room.school.app(), &self.token, visit).map(|reply| json!(reply))
    }

    fn act(&self, action: Value) -> Value {
        self.try_send(json!([]), action).unwrap()
    }

    fn look(&self) -> Value {
        self.act(Value::Null)
    }

    fn html(&self) -> String {
        self.look()["html"].as_str().unwrap().into()
    }

    fn try_write(&self, label: &str, text: &str, stamp: Millis) -> std::result::Result<Value, Turned> {
        self.try_send(json!([{"label": label, "round": 0, "text": text, "stamp": stamp}]), Value::Null)
    }

    fn write(&self, label: &str, text: &str) -> Value {
        self.room.school.wait(1_000);
        self.try_write(label, text, self.room.school.now()).unwrap()
    }

    fn hand_in(&self) -> Value {
        self.act(json!("handIn"))
    }

    fn check(&self, label: &str, text: &str) -> Value {
        let round = &self.look()["answers"][label]["round"];
        self.act(json!({"check": {"label": label, "round": round, "text": text}}))
    }
}

#[track_caller]
fn has(text: impl ToString, part: &str) {
    assert!(text.to_string().contains(part), "no {part:?} in:\n{}", text.to_string());
}

#[track_caller]
fn lacks(text: impl ToString, part: &str) {
    assert!(!text.to_string().contains(part), "{part:?} is in:\n{}", text.to_string());
}
