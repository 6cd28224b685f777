//! Finds the sheets, problems, packets and rosters in the folder, whoever wrote them.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use super::documents::{FileKind, PROBLEMS};
use crate::base::diagnostic::Source;
use crate::base::yaml;
use crate::store::{Kind, PacketFolder, Store, is_hidden, is_yaml, shown};

/// The folder may be a whole home folder, so the search is bounded.
const DEEPEST: usize = 6;
const MOST_ENTRIES: usize = 50_000;
const LARGEST_YAML: u64 = 2_000_000;
pub const ROSTERS: &str = "rosters";

/// Sources are named by their paths.
#[derive(Default)]
pub struct Survey {
    pub sheets: Vec<Arc<Source>>,
    pub problems: Vec<Arc<Source>>,
    pub packets: Vec<String>,
    pub rosters: Vec<String>,
}

impl Survey {
    pub fn of(store: &dyn Store) -> Self {
        Self::under(store, Path::new(""))
    }

    pub fn under(store: &dyn Store, top: &Path) -> Self {
        let deepest = top.components().count() + DEEPEST;
        let mut survey = Self::default();
        let mut entries_left = MOST_ENTRIES;
        let mut waiting = VecDeque::from([top.to_owned()]);
        while let Some(folder) = waiting.pop_front() {
            let mut entries = store.list(&folder).unwrap_or_default();
            entries.truncate(entries_left);
            entries_left -= entries.len();
            let is_packet = folder != Path::new("") && PacketFolder::new(store, &folder).holds_packet();
            if is_packet {
                survey.packets.push(shown(&folder));
            }
            for path in entries.into_iter().filter(|path| !is_passed_over(path, is_packet)) {
                let Some(found) = store.stat(&path) else { continue };
                match found.kind {
                    // A link may lead back up.
                    Kind::Folder if !store.is_link(&path) && path.components().count() <= deepest => {
                        waiting.push_back(path)
                    }
                    Kind::File if folder == Path::new(ROSTERS) => survey.rosters.push(shown(&path)),
                    Kind::File if is_yaml(&path) && found.bytes <= LARGEST_YAML => survey.add_yaml(store, &path),
                    _ => {}
                }
            }
            if entries_left == 0 {
                break;
            }
        }
        survey
    }

    /// A file that does not load is still listed, so that it can be mended.
    fn add_yaml(&mut self, store: &dyn Store, path: &Path) {
        let Ok(source) = store.read_text(path) else { return };
        match kind_of(&source) {
            Some(FileKind::Sheet) => self.sheets.push(source),
            Some(FileKind::Problem) => self.problems.push(source),
            None if path.starts_with(PROBLEMS) => self.problems.push(source),
            None => {}
        }
    }
}

/// By its keys. In a file that does not load, the lines' beginnings are all there is to go by.
pub fn kind_of(source: &Arc<Source>) -> Option<FileKind> {
    let node = yaml::load(source).ok();
    let has = |key: &str| match &node {
        Some(node) => node.get(key).is_some(),
        None => source.text.lines().any(|line| line.starts_with(&format!("{key}:"))),
    };
    if has("problems") {
        Some(FileKind::Sheet)
    } else if has("id") {
        Some(FileKind::Problem)
    } else {
        None
    }
}

fn is_passed_over(path: &Path, is_in_packet: bool) -> bool {
    let Some(name) = path.file_name().and_then(|name| name.to_str()) else { return true };
    is_hidden(path) || name == "node_modules" || (is_in_packet && PacketFolder::OWN.contains(&name))
}
