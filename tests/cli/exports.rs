//! Word documents, and quizzes for Moodle and Canvas.

mod gradebooks;
mod platforms;
mod quizzes;
mod reports;
mod round_trip;
mod word;

use std::collections::BTreeMap;
use std::io::Read;

use roxmltree::Node;

use crate::folder::{Folder, text};

/// The files in a zip file, each of which must be well formed if it is XML.
pub fn unzipped(folder: &Folder, path: &str) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path(path)).unwrap()).unwrap();
    let count = zip.len();
    let file = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        let (name, text) =
            (String::from_utf8(file.name_raw().into()).unwrap(), String::from_utf8_lossy(&bytes).into_owned());
        if name.ends_with(".xml") || name.ends_with(".rels") {
            roxmltree::Document::parse(&text).unwrap();
        }
        (name, text)
    };
    (0..count).map(file).collect()
}

fn all<'a, 'x>(node: Node<'a, 'x>, tag: &str) -> Vec<Node<'a, 'x>> {
    node.descendants().filter(|inner| inner.tag_name().name() == tag).collect()
}

/// The text in the first element with some tag.
fn first(node: Node, tag: &str) -> String {
    all(node, tag)[0].descendants().filter(Node::is_text).filter_map(|inner| inner.text()).collect()
}

/// A folder whose `sheet.yaml` asks every problem of the bank.
fn whole_bank() -> Folder {
    let folder = Folder::with(&[]);
    let ids: String = folder.lines("list").iter().map(|card| format!("  - {}\n", text(&card["id"]))).collect();
    folder.write("sheet.yaml", format!("seed: 1\nproblems:\n{ids}"));
    folder
}
