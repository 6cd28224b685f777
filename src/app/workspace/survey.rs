//! Finds the sheets, problems, packets and rosters in the folder, whoever wrote them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use super::Workspace;
use crate::base::diagnostic::Source;
use crate::store::{self, DISK, PacketFolder};

/// The folder may be a whole home folder, so the search is bounded.
const DEEPEST: usize = 6;
const MOST_ENTRIES: usize = 50_000;
const LARGEST_YAML: u64 = 2_000_000;
/// What a packet's folder holds besides other packets.
const OF_A_PACKET: [&str; 6] = ["handouts", "keys", "results", "received", "uploads", "on-paper"];
pub(super) const ROSTERS: &str = "rosters";

/// Sources are named by their paths.
#[derive(Default)]
pub struct Survey {
    pub sheets: Vec<Arc<Source>>,
    pub problems: Vec<Arc<Source>>,
    pub packets: Vec<String>,
    pub rosters: Vec<String>,
}

/// In seconds since 1970.
pub fn modified(path: impl AsRef<Path>) -> u64 {
    let time = fs::metadata(path).and_then(|file| file.modified()).ok();
    time.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).map_or(0, |age| age.as_secs())
}

impl Survey {
    /// A file that does not load is still listed, so that it can be mended.
    fn add_yaml(&mut self, path: &Path) {
        let is_small = fs::metadata(path).is_ok_and(|file| file.len() <= LARGEST_YAML);
        let Some(source) = is_small.then(|| DISK.read_text(path).ok()).flatten() else { return };
        let node = crate::base::yaml::load(&source).ok();
        let has = |key: &str| match &node {
            Some(node) => node.get(key).is_some(),
            None => source.text.lines().any(|line| line.starts_with(&format!("{key}:"))),
        };
        if has("problems") {
            self.sheets.push(source);
        } else if has("id") || path.starts_with(super::documents::PROBLEMS) {
            self.problems.push(source);
        }
    }
}

impl Workspace {
    pub fn survey(&self) -> Survey {
        let (mut survey, mut left) = (Survey::default(), MOST_ENTRIES);
        let mut waiting = std::collections::VecDeque::from([PathBuf::new()]);
        while let Some(folder) = waiting.pop_front() {
            let entries = fs::read_dir(self.root.join(&folder)).into_iter().flatten().flatten();
            let mut names: Vec<String> =
                entries.take(left).filter_map(|entry| entry.file_name().into_string().ok()).collect();
            left -= names.len();
            names.sort();
            let is_packet = folder != Path::new("") && names.iter().any(|name| name == PacketFolder::RECORD);
            survey.packets.extend(is_packet.then(|| store::shown(&folder)));
            for name in names.iter().filter(|name| !name.starts_with(['.', '~'])) {
                let path = folder.join(name);
                if path.is_symlink() && (path.is_dir() || self.check_inside(&path).is_err()) {
                    continue;
                } else if path.is_dir() {
                    let is_passed = (is_packet && OF_A_PACKET.contains(&name.as_str())) || name == "node_modules";
                    waiting.extend(Some(path).filter(|path| !is_passed && path.components().count() <= DEEPEST));
                } else if path.is_file() && folder == Path::new(ROSTERS) {
                    survey.rosters.push(store::shown(&path));
                } else if path.is_file() && super::documents::is_yaml(&path) {
                    survey.add_yaml(&path);
                }
            }
        }
        survey
    }
}
