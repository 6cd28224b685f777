//! An empty folder to run commands in.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use sha2::{Digest, Sha256};

pub struct Folder(tempfile::TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub messages: String,
}

/// A path in the repository.
pub fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Cuts a command at its spaces, except inside double quotes.
fn words(command: &str) -> Vec<&str> {
    let pieces = command.split('"').enumerate();
    pieces.flat_map(|(at, piece)| if at % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() }).collect()
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} has no {old}");
        self.write(name, self.read(name).replace(old, new));
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// The rows of a CSV file, under its headings.
    pub fn rows(&self, name: &str) -> Vec<Vec<String>> {
        let rows = csv::Reader::from_path(self.path(name)).unwrap().into_records();
        rows.map(|row| row.unwrap().iter().map(String::from).collect()).collect()
    }

    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        files(&self.path(folder))
    }

    pub fn command(&self, command: &str) -> Command {
        let mut binary = Command::new(env!("CARGO_BIN_EXE_setwright"));
        binary.args(words(command)).current_dir(self.0.path());
        binary
    }

    pub fn run(&self, command: &str) -> Ran {
        let output = self.command(command).output().unwrap();
        let [out, messages] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code(), out, messages }
    }

    #[track_caller]
    pub fn ok(&self, command: &str) -> Ran {
        let ran = self.run(command);
        assert_eq!(ran.status, Some(0), "{command}\n{}\n{}", ran.out, ran.messages);
        ran
    }

    /// The messages of a command that refuses its input.
    #[track_caller]
    pub fn fails(&self, command: &str) -> String {
        let ran = self.run(command);
        assert_eq!(ran.status, Some(1), "{command}\n{}\n{}", ran.out, ran.messages);
        ran.messages
    }

    /// Each line that a command prints with `--json`.
    #[track_caller]
    pub fn lines(&self, command: &str) -> Vec<Value> {
        self.ok(&format!("{command} --json")).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn one(&self, command: &str) -> Value {
        self.lines(command).remove(0)
    }

    /// The marks for some answers to one label of the only version in `out`.
    #[track_caller]
    pub fn marks(&self, label: &str, answers: &[&str]) -> Vec<Value> {
        let row = |(index, answer)| format!("Student {index},\"{answer}\"\n");
        self.write(
            "given.csv",
            format!("student,{label}\n{}", answers.iter().enumerate().map(row).collect::<String>()),
        );
        list(&self.one("grade out given.csv --fresh --scores-only")["students"])
            .iter()
            .map(|student| student["marks"][label].clone())
            .collect()
    }

    #[track_caller]
    pub fn verdicts(&self, label: &str, answers: &[&str]) -> String {
        self.marks(label, answers).iter().map(|mark| text(&mark["verdict"])).collect::<Vec<_>>().join(" ")
    }

    /// Grades the key of the packet in `out`, and demands full marks for every paper.
    #[track_caller]
    pub fn key_earns_full_marks(&self) {
        let grades = self.one("grade out out/keys/key.csv --fresh --scores-only");
        assert!(!list(&grades["students"]).is_empty());
        list(&grades["students"])
            .iter()
            .for_each(|student| assert_eq!(student["score"], student["out_of"], "{student}"));
    }
}

/// Every file under a folder, by its path from there.
pub fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            found.extend(files(&entry.path()).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            found.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    found
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[track_caller]
pub fn has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// Holds a committed file to what the product writes now. `UPDATE=1` rewrites it.
#[track_caller]
pub fn is_current(path: &str, contents: &[u8]) {
    if std::env::var_os("UPDATE").is_some() {
        fs::create_dir_all(source(path).parent().unwrap()).unwrap();
        fs::write(source(path), contents).unwrap();
    }
    assert!(fs::read(source(path)).is_ok_and(|committed| committed == contents), "{path} is out of date");
}

/// A file for a snapshot: a PDF as its size and digest, and HTML without its font.
pub fn readable(bytes: &[u8]) -> String {
    if bytes.starts_with(b"%PDF") {
        return format!("{} pages, SHA-256 {:02x?}", pages(bytes), &Sha256::digest(bytes)[..8]);
    }
    let lines = std::str::from_utf8(bytes).unwrap().lines();
    lines.filter(|line| !line.starts_with("@font-face")).map(|line| format!("{line}\n")).collect()
}

pub fn pages(pdf: &[u8]) -> usize {
    let text = String::from_utf8_lossy(pdf);
    text.split("/Type/Pages/Count ").nth(1).unwrap().split('/').next().unwrap().parse().unwrap()
}
