//! Saves a sheet or a problem for the first time, under a name and an id of its own.

use std::path::Path;

use hashbrown::HashSet;
use serde::Deserialize;
use ts_rs::TS;

use super::documents::{FileKind, Saved, folder_of, unused, yaml_path};
use super::edit::{tree, with_value};
use super::job::{App, Job, Outcome};
use super::survey::Survey;
use crate::base::diagnostic::Source;
use crate::base::digest::stamp;
use crate::problem::bank::Shelf;
use crate::render::file_name;
use crate::store::{Hold, PacketFolder, Store, shown};

/// Saves a new file under a name like its title that nothing has yet.
#[derive(Deserialize, TS)]
pub struct Create {
    pub kind: FileKind,
    pub title: String,
    pub text: String,
    /// A file whose folder it is to share.
    pub beside: Option<String>,
}

impl Job for Create {
    type Reply = Saved;

    fn run(self, app: App) -> Outcome<Saved> {
        let folder = match &self.beside {
            Some(other) => folder_of(&yaml_path(app, other)?).to_owned(),
            None => self.kind.folder().to_owned(),
        };
        let stem = file_name(&self.title).to_lowercase();
        let stem = if stem.is_empty() { "untitled" } else { &stem };
        // A new sheet must not fall heir to another's packet.
        let has_packet =
            |stem: &str| self.kind == FileKind::Sheet && app.store.exists(&Path::new(PacketFolder::OUTPUT).join(stem));
        let is_taken = |stem: &str| app.store.exists(&folder.join(format!("{stem}.yaml"))) || has_packet(stem);

        let hold = Hold::make(app.store, &folder)?;
        let name = format!("{}.yaml", unused(stem, is_taken));
        let text = with_own_id(app.store, &Source::new(&name, &self.text));
        let saved = Saved { path: shown(&folder.join(&name)), stamp: stamp(&text), text: text.clone() };
        hold.write(vec![(name, text.into())])?;
        Ok(saved)
    }
}

fn id_of(source: &Source) -> Option<String> {
    tree(&source.name, &source.text).ok()?["id"].as_str().map(String::from)
}

/// Two problems with one id cannot be on one sheet. No paper has been drawn from a new file, so its id is
/// still free to change.
fn with_own_id(store: &dyn Store, source: &Source) -> String {
    let Some(id) = id_of(source) else { return source.text.clone() };
    let taken = HashSet::<String>::from_iter(Survey::of(store).problems.iter().filter_map(|other| id_of(other)));
    let own = unused(&id, |id| taken.contains(id) || Shelf::Problems.get(id).is_some());
    with_value(&source.name, &source.text, "id", &own).unwrap_or_else(|_| source.text.clone())
}
