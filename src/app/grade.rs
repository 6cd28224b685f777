//! Grades answer files against a packet, and writes the results beside it.

use std::path::{Path, PathBuf};

use super::build::key_grid;
use super::inbox::Inbox;
use super::job::{App, Stage};
use super::layouts::layouts;
pub use super::results::{Change, Documents, ONE_YEAR_GROUP};
use super::{rekey, results};
use crate::base::diagnostic::{Diagnostic, Result, counted};
use crate::base::parallel::Progress;
use crate::grade::{self, Grades};
use crate::render::{self, File, Press};
use crate::store::{DISK, PacketFolder};

pub struct Options {
    pub folder: PathBuf,
    pub files: Vec<PathBuf>,
    /// The files hold points, not answers.
    pub points: bool,
    pub map: Vec<(String, String)>,
    pub fresh: bool,
    pub rekey: Vec<String>,
    pub keep_credit: bool,
    pub documents: Documents,
    pub solutions: bool,
    pub templates: Option<PathBuf>,
}

pub struct Graded<'a> {
    pub grades: &'a Grades<'a>,
    /// `None` on a first run.
    pub changes: Option<Vec<Change>>,
    /// Within the packet's folder.
    pub files: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

/// `progress` is told of the marking, then of the printing. `show` is called once all is written.
pub fn grade(options: &Options, progress: [Progress; 2], show: impl FnOnce(Graded)) -> Result<()> {
    let (folder, mut warnings) = (&options.folder, Vec::new());
    let hold = crate::store::Hold::take(DISK, folder)?;
    let mut record = PacketFolder::new(DISK, folder).record()?;
    let mut inbox = Inbox::open(folder, options.fresh)?;
    inbox.receive(&options.files, options.points, &options.map)?;
    let layouts = layouts(DISK, options.templates.as_deref(), Path::new(""), &mut warnings)?;
    let press = Press { layouts: &layouts, fonts: Vec::new(), roster: None, progress: progress[1] };

    let (mut told, mut mended): (Vec<String>, Vec<File>) = Default::default();
    if !options.rekey.is_empty() {
        told = options.rekey.iter().map(|name| rekey::rekey(&mut record, name)).collect::<Result<Vec<_>>>()?.concat();
        if options.keep_credit {
            let old = PacketFolder::new(DISK, folder).record()?;
            let [before, after] =
                [&old, &record].map(|record| grade::grade(record, inbox.read(record)?, &inbox.decisions, progress[0]));
            inbox.decide(rekey::credit_to_keep(&before?, &after?));
        }
        let packet = record.packet()?;
        mended = press.print(
            &packet,
            &render::keys(&packet),
            &PacketFolder::new(DISK, folder).printed_formats(),
            &mut warnings,
        )?;
        mended.extend([key_grid(&packet), (PacketFolder::RECORD.into(), record.to_json().into())]);
    }

    let mut grades = grade::grade(&record, inbox.read(&record)?, &inbox.decisions, progress[0])?;
    told.extend(
        (inbox.new_decisions() > 0)
            .then(|| format!("added {} to decisions.csv", counted(inbox.new_decisions(), "decision"))),
    );
    grades.notes.splice(0..0, told);
    let changes = results::changes(folder, &grades);
    // The decisions are put in place before the review list that they came from is replaced.
    let mut files = inbox.into_files()?;
    let results = results::files(&grades, &press, options.documents, options.solutions, &mut warnings)?;
    files.extend(mended.into_iter().chain(results.into_iter().map(|(name, bytes)| (format!("results/{name}"), bytes))));
    hold.write(files.clone())?;
    results::remove_stale(folder, &files)?;
    show(Graded { grades: &grades, changes, files: files.into_iter().map(|(name, _)| name).collect(), warnings });
    Ok(())
}

/// Marks all that was handed in, and writes nothing. `None` while nothing is.
pub fn with_grades<T>(app: App, path: &Path, show: impl FnOnce(&Grades) -> T) -> Result<Option<T>> {
    let folder = PacketFolder::new(app.store, path);
    let record = folder.record()?;
    if !folder.has(PacketFolder::OLD_INDEX) {
        return Ok(None);
    }
    let inbox = Inbox::open(path, false)?;
    let grades = grade::grade(&record, inbox.read(&record)?, &inbox.decisions, &app.progress(Stage::Marking))?;
    Ok(Some(show(&grades)))
}
