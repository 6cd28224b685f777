//! What a packet's folder keeps of all that `grade` was ever given: a copy of each answer file in
//! `received/`, and the teacher's decisions in `decisions.csv`. Both only grow.

use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::base::diagnostic::{Result, error};
use crate::base::table::{self, Input};
use crate::grade::{DECISION_HEADINGS, Decision, Delivery, HandedIn, Reader, read_decisions};
use crate::packet::Record;
use crate::render::{File, file_name};
use crate::store::{self, DISK};

const INDEX: &str = "received/index.json";
const DECISIONS: &str = "decisions.csv";

/// A new file's contents, and whether it was named rather than found in a folder.
type New = (Vec<u8>, bool);

pub struct Inbox<'a> {
    folder: &'a Path,
    deliveries: Vec<(Delivery, Option<New>)>,
    pub decisions: Vec<Decision>,
    /// How many of those are in the file already.
    kept: usize,
}

fn digest(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

fn decisions_in(path: &Path) -> Result<Vec<Decision>> {
    if !path.is_file() {
        return Ok(Vec::new());
    }
    let input = DISK.read_table(path)?;
    let headless = || {
        error!("{} has lost its headings", path.display())
            .hint(format!("start it with the row {}", DECISION_HEADINGS.join(",")))
    };
    if input.source.text.trim().is_empty() { Ok(Vec::new()) } else { read_decisions(&input)?.ok_or_else(headless) }
}

impl<'a> Inbox<'a> {
    /// `fresh` leaves out the files of earlier runs. What was filled into the review list is taken
    /// for decisions.
    pub fn open(folder: &'a Path, fresh: bool) -> Result<Self> {
        let index =
            (!fresh && folder.join(INDEX).is_file()).then(|| DISK.read_text(&folder.join(INDEX))).transpose()?;
        let damaged = |why| {
            error!("{} is damaged: {why}", folder.join(INDEX).display())
                .hint("add `--fresh`, and name every answer file again")
        };
        let earlier: Vec<Delivery> =
            index.map_or(Ok(Vec::new()), |index| serde_json::from_str(&index.text).map_err(damaged))?;
        let decisions = decisions_in(&folder.join(DECISIONS))?;
        let mut inbox = Self {
            folder,
            deliveries: earlier.into_iter().map(|delivery| (delivery, None)).collect(),
            kept: decisions.len(),
            decisions,
        };
        inbox.decide(decisions_in(&folder.join("results/review.csv"))?);
        Ok(inbox)
    }

    pub fn decide(&mut self, decisions: Vec<Decision>) {
        for new in decisions {
            let standing =
                self.decisions.iter().rfind(|old| old.cells[1..5] == new.cells[1..5] && old.cells[6] == new.cells[6]);
            if standing.is_none_or(|old| old.cells != new.cells) {
                self.decisions.push(new);
            }
        }
    }

    pub fn new_decisions(&self) -> usize {
        self.decisions.len() - self.kept
    }

    /// Takes in files and folders of them. A table of decisions may be among them.
    pub fn receive(&mut self, paths: &[PathBuf], points: bool, map: &[(String, String)]) -> Result<()> {
        let run = self.deliveries.iter().map(|(delivery, _)| delivery.run).max().unwrap_or(0) + 1;
        for (path, named) in paths
            .iter()
            .map(|path| Ok(DISK.files_under(path)?.into_iter().map(move |file| (file.clone(), file == *path))))
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
        {
            let (name, bytes) = (store::shown(&path), DISK.read_bytes(&path)?);
            let tables = if named && bytes.len() < 1 << 22 {
                table::unpack(&name, &bytes, &mut Vec::new())?
            } else {
                Vec::<Input>::new()
            };
            if let Some(decisions) = tables.first().map(read_decisions).transpose()?.flatten() {
                self.decide(decisions);
                continue;
            }
            let origin = digest(path.canonicalize().unwrap_or_else(|_| path.clone()).as_os_str().as_encoded_bytes());
            let [stem, ending] =
                [path.file_stem(), path.extension()].map(|part| file_name(&part.unwrap_or_default().to_string_lossy()));
            let copy = format!("{stem}-{}.{ending}", digest(&bytes)).trim_end_matches('.').to_owned();
            self.deliveries.retain(|(old, _)| (&old.origin, &old.copy) != (&origin, &copy));
            self.deliveries
                .push((Delivery { name, origin, run, points, map: map.to_vec(), copy }, Some((bytes, named))));
        }
        Ok(())
    }

    /// Reads every file. One that was named must be readable; one stray file in a folder should not
    /// hold up the class.
    pub fn read(&self, record: &Record) -> Result<HandedIn> {
        let mut reader = Reader::new(record);
        for (delivery, new) in &self.deliveries {
            let noted = reader.notes().len();
            let read = match new {
                Some((bytes, _)) => reader.read(delivery.clone(), bytes),
                None => {
                    let copy =
                        self.folder.join("received").join(Path::new(&delivery.copy).file_name().unwrap_or_default());
                    let bytes = DISK
                        .read_bytes(&copy)
                        .map_err(|error| error.note("add `--fresh`, and name every answer file again"))?;
                    reader.read(delivery.clone(), &bytes)
                }
            };
            match read {
                Err(error) if new.as_ref().is_some_and(|(_, named)| *named) => return Err(error),
                Err(error) => reader.notes().push(format!("{}: not graded: {}", delivery.name, error.message())),
                Ok(_) => {}
            }
            if self.deliveries.iter().any(|(later, _)| later.origin == delivery.origin && later.run > delivery.run) {
                reader.notes().truncate(noted);
            }
        }
        let handed = reader.finish();
        if handed.submissions.is_empty() {
            let error = handed
                .notes
                .into_iter()
                .take(5)
                .fold(error!("there are no answers to grade"), |error, note| error.note(note));
            return Err(error.hint("give the filled-in answers.csv, or text files with lines such as `1a: 37`"));
        }
        Ok(handed)
    }

    /// What to write in order to keep it all. New decisions go after the teacher's own lines.
    pub fn into_files(self) -> Result<Vec<File>> {
        let index = serde_json::to_string_pretty(&Vec::from_iter(self.deliveries.iter().map(|(delivery, _)| delivery)))
            .unwrap_or_default();
        let copies = self
            .deliveries
            .into_iter()
            .filter_map(|(delivery, new)| Some((format!("received/{}", delivery.copy), new?.0)));
        let mut files: Vec<File> =
            copies.collect::<indexmap::IndexMap<_, _>>().into_iter().chain([(INDEX.into(), index.into())]).collect();
        let (path, new) = (self.folder.join(DECISIONS), &self.decisions[self.kept..]);
        let old = if path.is_file() { DISK.read_text(&path)?.text.trim_end().to_owned() } else { String::new() };
        if !new.is_empty() || old.is_empty() {
            let old = if old.is_empty() { DECISION_HEADINGS.join(",") } else { old };
            let rows = Input::text(crate::base::diagnostic::Source::new(DECISIONS, &old)).rows()?;
            let headings = rows.iter().find(|row| row.column(&["decision"]).is_some());
            let columns = DECISION_HEADINGS.map(|name| headings.and_then(|row| row.column(&[name])));
            let line = |decision: &Decision| {
                let cell = |column| {
                    columns
                        .iter()
                        .position(|own| *own == Some(column))
                        .map_or(String::new(), |at| decision.cells[at].clone())
                };
                (0..headings.map_or(0, |row| row.len())).map(cell).collect()
            };
            let text = format!("{old}\n{}", table::write_rows(new.iter().map(line), table::separator(&old)));
            files.push((DECISIONS.into(), table::marked(text).into()));
        }
        Ok(files)
    }
}
