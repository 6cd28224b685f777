//! Makes a teacher's own questions into problem files and a sheet, and says what became of each.

mod attempt;
mod fitting;
mod forms;
mod report;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::documents::{PROBLEMS, unused};
use super::edit::yaml_of;
use super::job::{App, Job, Outcome, Stage};
use super::layouts::TEMPLATES;
use super::saved_classes::CLASSES;
use super::survey::ROSTERS;
use super::upload::Upload;
use crate::base::diagnostic::{Result, error, folded, shortened};
use crate::base::parallel;
use crate::base::table::File;
use crate::import::{self, Entry, Quiz};
use crate::packet::MOST_QUESTIONS;
use crate::render::file_name;
use crate::store::{Hold, PacketFolder, shown};
use attempt::Naming;
use fitting::Fitted;
pub use report::Imported;

/// Beside the sheet: what was left out or changed.
const REPORT: &str = "import-report.txt";

/// Where questions come from.
#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "QuestionsSource")]
pub enum Questions {
    Pasted(String),
    Upload(Upload),
    /// A file, or a folder that was an archive.
    #[serde(skip)]
    #[ts(skip)]
    Path(PathBuf),
}

impl Questions {
    /// What to call them, and their files.
    fn files(self, app: App) -> Result<(String, Vec<File>)> {
        let (name, bytes) = match self {
            Self::Pasted(text) => ("the pasted text".into(), text.into_bytes()),
            Self::Upload(Upload { name, bytes }) => (name, bytes),
            Self::Path(path) if app.store.is_folder(&path) => {
                let file = |inner: &PathBuf| Ok((shown(inner), app.store.read_bytes(inner)?));
                return Ok((shown(&path), app.store.files_under(&path)?.iter().map(file).collect::<Result<_>>()?));
            }
            Self::Path(path) => (shown(&path), app.store.read_bytes(&path)?),
        };
        Ok((name.clone(), vec![(name, bytes)]))
    }
}

/// Shows what [`Import`] would do, and writes nothing.
#[derive(Deserialize, TS)]
pub struct ReadQuestions {
    from: Questions,
}

impl Job for ReadQuestions {
    type Reply = Imported;

    fn run(self, app: App) -> Outcome<Imported> {
        let (name, quiz) = read(self.from, app)?;
        let fitted = fit_all(&quiz, &name, "questions", app);
        Ok(Imported::of(&quiz, &fitted))
    }
}

#[derive(Deserialize, TS)]
pub struct Import {
    pub from: Questions,
    /// In place of their own, or of their file's name.
    pub title: Option<String>,
    /// Without it, a new folder named after them.
    #[serde(skip)]
    #[ts(skip)]
    pub out: Option<PathBuf>,
}

impl Job for Import {
    type Reply = Imported;

    fn run(self, app: App) -> Outcome<Imported> {
        let is_from_a_path = matches!(self.from, Questions::Path(_));
        let (name, mut quiz) = read(self.from, app)?;
        quiz.title = self.title.filter(|title| !title.trim().is_empty()).or(quiz.title);
        let called = if is_from_a_path { stem_of(&name) } else { quiz.title.as_deref().unwrap_or_default() };
        let folder = self.out.unwrap_or_else(|| new_folder(app, called));
        let stem = [&folder, Path::new(&name)]
            .map(|path| slug(stem_of(&shown(path))))
            .into_iter()
            .find(|stem| !stem.is_empty());
        let stem = stem.unwrap_or("questions".into());
        let fitted = fit_all(&quiz, &name, &stem, app);
        let mut imported = Imported::of(&quiz, &fitted);
        if imported.carried() == 0 {
            return Ok(imported);
        }
        let sheet_name = format!("{stem}.yaml");
        imported.sheet = Some(shown(&folder.join(&sheet_name)));
        let mut files = vec![(sheet_name, sheet(&quiz, &fitted).into()), (REPORT.into(), imported.text().into())];
        files.extend(fitted.into_iter().flatten().flat_map(|problem| problem.files));
        let hold = Hold::make(app.store, &folder)?;
        if let Some(path) = files.iter().map(|(name, _)| folder.join(name)).find(|path| app.store.exists(path)) {
            let error = error!("{} exists already, so nothing was written", path.display());
            return Err(error.hint("import into another folder, or move that one away").into());
        }
        hold.write(files)?;
        Ok(imported)
    }
}

fn stem_of(path: &str) -> &str {
    Path::new(path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

fn slug(text: &str) -> String {
    file_name(&folded(text)).trim_end_matches('-').into()
}

/// One whose sheet will not fall heir to another's packet.
fn new_folder(app: App, called: &str) -> PathBuf {
    let is_taken = |name: &str| {
        let is_reserved = [PROBLEMS, PacketFolder::OUTPUT, CLASSES, ROSTERS, TEMPLATES].contains(&name);
        is_reserved
            || app.store.exists(Path::new(name))
            || app.store.exists(&Path::new(PacketFolder::OUTPUT).join(name))
    };
    let stem = slug(called);
    unused(if stem.is_empty() { "questions" } else { &stem }, is_taken).into()
}

fn read(from: Questions, app: App) -> Result<(String, Quiz)> {
    let is_pasted = matches!(from, Questions::Pasted(_));
    let (name, files) = from.files(app)?;
    let mut quiz = import::read(&name, files)?;
    quiz.tidy();
    let usual = if is_pasted { "My questions".into() } else { stem_of(&name).replace('_', " ") };
    quiz.title.get_or_insert(usual);
    Ok((name, quiz))
}

/// For each entry, its problem or why it has none.
fn fit_all(quiz: &Quiz, file: &str, sheet: &str, app: App) -> Vec<Result<Fitted>> {
    let entries = Vec::from_iter(quiz.entries().zip(1..));
    let digits = entries.len().to_string().len().max(2);
    let file = Path::new(file).file_name().map_or(file.into(), |name| name.to_string_lossy());
    let done = AtomicUsize::new(0);
    let fit = |(entry, number): &(&Entry, usize)| {
        app.progress(Stage::Checking)(done.fetch_add(1, Relaxed), entries.len());
        let words = Vec::from_iter(slug(&entry.name).split('-').take(5).map(String::from)).join("-");
        let stem = format!("{number:0digits$}-{words}").trim_end_matches('-').to_owned();
        let source = format!("{file}, {}: {}", entry.origin, shortened(&entry.name, 60)).replace(char::is_control, "");
        fitting::fit(entry.question.clone()?, &Naming { id: format!("{sheet}-{stem}"), stem, source })
    };
    parallel::map(&entries, fit)
}

fn sheet(quiz: &Quiz, fitted: &[Result<Fitted>]) -> String {
    let mut fitted = fitted.iter();
    let mut room = MOST_QUESTIONS;
    let mut problems = Vec::new();
    for section in &quiz.sections {
        let own = Vec::from_iter(fitted.by_ref().take(section.entries.len()).flatten());
        let paths = Vec::from_iter(own.iter().take(room).map(|problem| Value::from(problem.path.as_str())));
        room -= paths.len();
        if section.heading.is_empty() && section.instructions.is_empty() {
            problems.extend(paths);
        } else if !paths.is_empty() {
            problems.push(json!({"section": section.heading, "instructions": section.instructions, "problems": paths}));
        }
    }
    let sheet = json!({"format": "1", "title": quiz.title, "instructions": quiz.instructions, "problems": problems});
    yaml_of(&import::without_empty_keys(sheet))
}
