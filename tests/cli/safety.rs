//! Work that survives interruption, damage and later releases.

use std::collections::BTreeMap;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::folder::{Folder, files, has, source};
use crate::grade::scores;

/// A graded packet with decisions, as the first release wrote it. It must never be rewritten.
fn format_1() -> Folder {
    let folder = Folder::with(&[]);
    files(&source("tests/format-1")).iter().for_each(|(name, bytes)| folder.write(&format!("out/{name}"), bytes));
    folder
}

#[test]
fn a_packet_of_format_1_keeps_grading_the_same() {
    let folder = format_1();
    let before = folder.files("out");
    assert_eq!(scores(&folder.one("grade out")), json!([6.5, 3, 5.5, 4]));
    let after = folder.files("out");
    for name in ["packet.json", "decisions.csv", "results/scores.csv"] {
        assert!(after[name] == before[name], "{name} has changed");
    }
    folder.edit("out/results/review.csv", "\n,1,2 root five?", "\naccept,1,2 root five?");
    assert_eq!(scores(&folder.one("grade out --scores-only")), json!([6.5, 3, 6.5, 4]));
    folder.ok("retry out --format md");
}

#[test]
fn a_damaged_packet_is_named_and_left_alone() {
    let whole = format_1().read("out/packet.json");
    let damaged = [
        String::new(),
        whole[..whole.len() / 2].into(),
        whole.replace("\"instance\": 0", "\"instance\": 999"),
        "[]".into(),
    ];
    for text in damaged {
        let folder = format_1();
        folder.write("out/packet.json", text);
        let before = folder.files("out");
        has(&folder.fails("grade out"), "packet.json is damaged");
        has(&folder.fails("build games --out out"), "packet.json is damaged");
        assert!(folder.files("out") == before);
    }
}

const BUILD: &str = "build s.yaml --out out --format md,html --versions";
/// Each changes many files: the first adds versions, and the second a student and a decision.
const CHANGES: [&str; 2] =
    ["build s.yaml --out out --format md,html --versions 40", "grade out late.txt --scores-only"];

fn graded() -> Folder {
    let folder = Folder::with(&[(
        "s.yaml",
        "seed: 1\nproblems: [{id: p, params: {n: 1..999}, ask: 'Say {{ n }}.', answer: n, count: 9}]",
    )]);
    folder.ok(&format!("{BUILD} 2"));
    let code = &folder.rows("out/answers.csv")[0][1];
    folder.write("first.txt", format!("Name: Ana\nVersion: {code}\n1: 5 or 6"));
    folder.write("late.txt", format!("Name: Ben\nVersion: {code}\n1: 0\n2: {}", "1+".repeat(2000)));
    folder.ok("grade out first.txt --scores-only");
    folder.edit("out/results/review.csv", "\n,1,", "\naccept,1,");
    folder
}

fn without_stages(folder: &Folder) -> BTreeMap<String, Vec<u8>> {
    folder.files("out").into_iter().filter(|(name, _)| !name.starts_with('.')).collect()
}

#[test]
fn a_run_that_is_killed_leaves_every_file_old_or_new() {
    for command in CHANGES {
        let finished = graded();
        let start = std::time::Instant::now();
        finished.ok(command);
        let (took, new) = (start.elapsed(), without_stages(&finished));
        for sixteenths in 4..=16 {
            let folder = graded();
            let old = without_stages(&folder);
            let mut run = folder.command(command).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            std::thread::sleep(took * sixteenths / 16);
            run.kill().and_then(|()| run.wait()).unwrap();
            let now = without_stages(&folder);
            assert!(old.keys().all(|name| now.contains_key(name)));
            let is_whole =
                |(name, bytes): (&String, _)| [&old, &new].iter().any(|files| files.get(name) == Some(bytes));
            assert!(now.iter().all(is_whole), "{command}");
            assert_eq!(folder.one("grade out --scores-only")["students"][0]["score"], 1, "the decision stands");
        }
    }
}

#[test]
fn two_runs_at_once_both_count() {
    let folder = graded();
    let code = &folder.rows("out/answers.csv")[0][1];
    let start = |number: usize| {
        folder.write(&format!("{number}.txt"), format!("Name: Student {number}\nVersion: {code}\n1: 0"));
        folder
            .command(&format!("grade out {number}.txt --scores-only"))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    assert!(Vec::from_iter((0..6).map(start)).iter_mut().all(|run| run.wait().unwrap().success()));
    assert_eq!(folder.rows("out/results/scores.csv").len(), 7);
}

/// A limit on the size of files stands in for a full disk. Unless its signal is ignored, it kills
/// the run in the middle of a write.
#[cfg(unix)]
#[test]
fn a_full_disk_changes_nothing() {
    for (command, trap) in CHANGES.into_iter().flat_map(|command| [(command, "trap '' XFSZ;"), (command, "")]) {
        let folder = graded();
        let (before, script) = (folder.files("out"), format!("{trap} ulimit -c 0; ulimit -f 2; exec \"$0\" {command}"));
        let output = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_setwright")])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        assert!(!output.status.success() && without_stages(&folder) == before, "{script}");
        if !trap.is_empty() {
            has(&String::from_utf8_lossy(&output.stderr), "the disk has no room for it");
        }
        folder.ok(command);
        assert!(folder.files("out") == without_stages(&folder), "what a killed run staged is swept away");
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_changes_nothing() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let folder = graded();
    let (before, mode) = (folder.files("out"), |name, mode| {
        std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode)).unwrap()
    });
    // Root may write anywhere, so then the run is another user's, with a copy that they can reach.
    std::fs::copy(env!("CARGO_BIN_EXE_setwright"), folder.path("setwright")).unwrap();
    let user = Some(folder.path("").metadata().unwrap().uid()).filter(|user| *user != 0).unwrap_or(65534);
    mode("", 0o755);
    mode("out", 0o555);
    for command in CHANGES {
        // Through a shell that waits, since a test on another thread may briefly inherit the open copy.
        let script = format!("./setwright --version || sleep 1; ./setwright {command}");
        let output = Command::new("sh").args(["-c", &script]).uid(user).current_dir(folder.path("")).output().unwrap();
        has(&String::from_utf8_lossy(&output.stderr), "cannot write to out: permission is denied");
    }
    mode("out", 0o755);
    assert!(folder.files("out") == before);
}
