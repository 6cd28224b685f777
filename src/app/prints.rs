//! Keeps the geometry of the pages that a packet has printed for scanning.

use crate::base::diagnostic::Result;
use crate::render::{CodedFile, layout_file};
use crate::scan::Prints;
use crate::scan::code::Code;
use crate::store::{Changes, PacketFolder, shown};

/// Empty for a packet that has printed none.
pub fn read_prints(folder: &PacketFolder) -> Result<Prints> {
    if !folder.has(PacketFolder::PRINTS) {
        return Ok(Prints::default());
    }
    Prints::read(&folder.store.read_text(&folder.join(PacketFolder::PRINTS))?)
}

/// Adds what was just printed to what was printed before.
pub fn record_prints(mut prints: Prints, files: Vec<CodedFile>, changes: &mut Changes) {
    changes.files.push(layout_file(PacketFolder::LAYOUT, &files));
    prints.pages.extend(files.into_iter().flat_map(|file| file.pages));
    changes.files.push((PacketFolder::PRINTS.into(), prints.to_json().into()));
}

/// What the packets near one have printed: those that it replaced, its retry sets, and those beside it.
pub struct Neighbours(Vec<(String, Prints)>);

impl Neighbours {
    pub fn of(own: &PacketFolder) -> Self {
        let above = own.path.parent().unwrap_or(&own.path);
        let mut folders = own.replaced();
        let inner = [&own.path, above].into_iter().flat_map(|path| own.store.list(path).unwrap_or_default());
        folders.extend(inner.chain([above.into()]).map(|path| PacketFolder::new(own.store, path)));
        Self(folders.iter().filter_map(|folder| Some((shown(&folder.path), read_prints(folder).ok()?))).collect())
    }

    /// The folder of the one that printed a page.
    pub fn printer_of(&self, code: Code) -> Option<String> {
        self.0.iter().find(|(_, prints)| prints.pages.contains_key(&code)).map(|(folder, _)| folder.clone())
    }
}
