//! Reads users' files, and writes sets of files so that a failure leaves the old ones whole.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Result, Source, error};
use crate::packet::Record;
use crate::problem::bank::Shelf;
use crate::render::File;
use crate::table::{Input, MOST_BYTES, decode, too_large, unpack};
use crate::yaml::Scalar;

const LARGEST_PICTURE: u64 = 20_000_000;

pub fn failed(action: &str, path: &Path, error: &io::Error) -> Diagnostic {
    let (why, hint) = match error.kind() {
        io::ErrorKind::NotFound => ("it does not exist".into(), "check the spelling, and the folder that you are in"),
        io::ErrorKind::PermissionDenied => {
            ("permission is denied".into(), "close any program that has it open, or use another folder")
        }
        io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => {
            ("a file is in the way".into(), "choose another name")
        }
        io::ErrorKind::IsADirectory => ("it is a folder".into(), "name a file"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            ("the disk has no room for it".into(), "free some space and try again")
        }
        io::ErrorKind::ReadOnlyFilesystem => ("the disk is read-only".into(), "copy the folder to another disk"),
        _ => (error.to_string(), "check the path and the disk"),
    };
    error!("cannot {action} {}: {why}", path.display()).hint(hint)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, cannot) = (Vec::new(), |error| failed("read", path, &error));
    let file = fs::File::open(path).map_err(cannot)?;
    // A pipe has no size until it is read.
    let declared = file.metadata().map_or(0, |file| file.len());
    if declared > MOST_BYTES || file.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(cannot)? as u64 > MOST_BYTES {
        return Err(too_large(&shown(path)));
    }
    Ok(bytes)
}

pub fn read(path: &Path) -> Result<Arc<Source>> {
    let text = decode(&read_bytes(path)?);
    if text.contains('\0') {
        return Err(error!("{} is not a text file", path.display())
            .hint("save a spreadsheet as CSV, and a document as plain text"));
    }
    Ok(Source::new(shown(path), &text))
}

pub fn shown(path: &Path) -> String {
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The first table in a text file or a workbook.
pub fn read_table(path: &Path) -> Result<Input> {
    let inputs = unpack(&shown(path), &read_bytes(path)?, &mut Vec::new())?;
    inputs.into_iter().next().ok_or_else(|| error!("{} is empty", path.display()).hint("put one name on each line"))
}

pub const RECORD: &str = "packet.json";

pub fn read_record(folder: &Path) -> Result<Record> {
    if !folder.join(RECORD).is_file() {
        return Err(error!("{} holds no packet", folder.display())
            .hint("name the folder that `build` wrote, such as `output/games`"));
    }
    Record::read(&read(&folder.join(RECORD))?)
}

pub fn yaml_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_yaml = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml");
    Ok(files_under(folder)?.into_iter().filter(is_yaml).collect())
}

/// Moves whichever of some files exist into a new folder `previous/N`, in order.
pub fn set_aside(folder: &Path, names: &[&str]) -> Result<PathBuf> {
    let numbered = (1u64..).map(|number| folder.join("previous").join(number.to_string()));
    let previous = numbered.into_iter().find(|path| !path.exists()).unwrap_or_default();
    fs::create_dir_all(&previous).map_err(|error| failed("write to", &previous, &error))?;
    for name in names.iter().filter(|name| folder.join(name).exists()) {
        fs::rename(folder.join(name), previous.join(name))
            .map_err(|error| failed("move", &folder.join(name), &error))?;
    }
    Ok(previous)
}

/// The files in a folder and its subfolders, in order, without hidden ones. A file is itself.
pub fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let entries = fs::read_dir(path)
        .and_then(Iterator::collect::<io::Result<Vec<_>>>)
        .map_err(|error| failed("read", path, &error))?;
    let mut paths: Vec<PathBuf> = entries
        .iter()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with(['.', '~']))
        .map(fs::DirEntry::path)
        .collect();
    paths.sort();
    // A link to a folder could lead back up.
    let inside = |path: &PathBuf| if path.is_symlink() { Ok(vec![path.clone()]) } else { files_under(path) };
    Ok(paths.iter().map(inside).collect::<Result<Vec<_>>>()?.concat())
}

/// A file at a path from `folder`, or else a built-in problem or sheet of that name. `others`
/// are more names that may have been meant.
pub fn find(shelf: Shelf, name: &str, folder: &Path, others: impl Iterator<Item = String>) -> Result<Arc<Source>> {
    let path = folder.join(name);
    if path.is_file() {
        return read(&path);
    }
    shelf.get(name).ok_or_else(|| {
        let beside = path
            .parent()
            .map(|parent| if parent == Path::new("") { Path::new(".") } else { parent })
            .and_then(|parent| fs::read_dir(parent).ok());
        let nearby = beside
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| Path::new(name).with_file_name(entry.file_name()).display().to_string())
            .filter(|file| file.ends_with(".yaml"));
        let known: Vec<String> = shelf.names().into_iter().map(String::from).chain(nearby).chain(others).collect();
        let kind = if shelf == Shelf::Sheets { "sheet" } else { "problem" };
        let error = error!("there is no file or built-in {kind} `{name}`")
            .suggest(name, &known)
            .suggest(&format!("{name}.yaml"), &known);
        error.hint("`setwright list` shows what is built in; a path in a sheet starts from the sheet's folder")
    })
}

/// The file that a problem names, which must be in the problem's own folder even after links are
/// followed: a problem from a stranger must not be able to print the teacher's other files.
pub fn picture(name: &Scalar) -> Result<Vec<u8>> {
    let folder = Path::new(".").join(&name.place.source().name).with_file_name("");
    let outside =
        || error!("`{}` is outside the problem's folder", name.text).hint("copy the picture into that folder");
    let real = |path: &Path| path.canonicalize().map_err(|error| failed("read", Path::new(&name.text), &error));
    if !Path::new(&name.text).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        return Err(outside());
    }
    let path = real(&folder.join(&name.text))?;
    if !path.starts_with(real(&folder)?) {
        return Err(outside());
    } else if !fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() <= LARGEST_PICTURE) {
        return Err(error!("`{}` is not a file of at most 20 MB", name.text).hint("save the picture at a smaller size"));
    }
    read_bytes(&path)
}

const STAGE: &str = ".setwright-";

/// Waits for any other run that holds the folder, and holds it until the result is dropped. Two
/// runs at once would each add to what they first read, and the later would undo the earlier.
pub fn hold(folder: &Path) -> Option<fs::File> {
    // Windows cannot lock a folder itself, and some network disks lock nothing.
    let file = fs::File::open(folder).or_else(|_| fs::File::create(folder.join(".lock"))).ok()?;
    file.lock().is_ok().then_some(file)
}

/// Removes what killed runs had staged. A living run keeps its stage locked.
fn sweep(host: &Path) {
    for entry in fs::read_dir(host).into_iter().flatten().flatten() {
        let is_stage = entry.file_name().to_string_lossy().starts_with(STAGE);
        let is_free = || fs::File::open(entry.path().join("lock")).is_ok_and(|lock| lock.try_lock().is_ok());
        if is_stage && is_free() {
            // What cannot be removed only takes up room.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Files that are written out in full, but not yet in their places.
pub struct Staged<'a> {
    folder: &'a Path,
    _lock: fs::File,
    stage: tempfile::TempDir,
    files: &'a [File],
}

impl<'a> Staged<'a> {
    pub fn new(folder: &'a Path, files: &'a [File]) -> Result<Self> {
        let cannot = |error: io::Error| failed("write to", folder, &error);
        let host = if folder.is_dir() {
            folder
        } else {
            folder.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
        };
        fs::create_dir_all(host).map_err(cannot)?;
        sweep(host);
        let stage = tempfile::Builder::new().prefix(STAGE).tempdir_in(host).map_err(cannot)?;
        // It gets its name only once it is locked, so that no other run sweeps it away in between.
        let lock = fs::File::create(stage.path().join("unlocked")).map_err(cannot)?;
        if lock.lock().is_ok() {
            fs::rename(stage.path().join("unlocked"), stage.path().join("lock")).map_err(cannot)?;
        }
        for (name, bytes) in files {
            let (path, target) = (stage.path().join("new").join(name), folder.join(name));
            if target.is_dir() || target.ancestors().skip(1).any(Path::is_file) {
                return Err(error!("cannot write {}: something else has its name", target.display())
                    .hint("move that away, or choose another folder"));
            }
            let mut file = path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::File::create(&path))
                .map_err(cannot)?;
            file.write_all(bytes).map_err(cannot)?;
            // Handouts can be printed again from the record, so only it and what was handed in
            // must survive a power cut.
            if !name.contains('/') || name.starts_with("received/") {
                file.sync_all().map_err(cannot)?;
            }
        }
        Ok(Self { folder, _lock: lock, stage, files })
    }

    /// A new folder appears all at once. In one that exists, each file is replaced whole, in order.
    pub fn commit(self) -> Result<()> {
        let new = self.stage.path().join("new");
        if !self.folder.exists() {
            return fs::rename(new, self.folder).map_err(|error| failed("write to", self.folder, &error));
        }
        self.files.iter().try_for_each(|(name, _)| {
            let target = self.folder.join(name);
            target
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::rename(new.join(name), &target))
                .map_err(|error| failed("write", &target, &error))
        })
    }
}
