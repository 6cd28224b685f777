//! All that Typst may see: one source, its pictures and the fonts. It has no disk, network or clock.

use std::sync::{LazyLock, OnceLock};

use indexmap::IndexMap;
use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook, FontInfo};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt};

use super::paths::with_svg_path;
use crate::base::bytes;

pub static PLAIN_LIBRARY: LazyLock<LazyHash<Library>> =
    LazyLock::new(|| LazyHash::new(with_svg_path(Library::default())));

#[derive(Clone)]
pub struct Fonts {
    book: LazyHash<FontBook>,
    /// Each font in the book, with its face among the installed ones if it has yet to be read.
    slots: Vec<(OnceLock<Option<Font>>, Option<fontdb::ID>)>,
    installed: Option<fontdb::Database>,
}

impl Fonts {
    pub fn bundled() -> Self {
        static BUNDLED: LazyLock<Vec<Font>> =
            LazyLock::new(|| typst_assets::fonts().flat_map(|data| Font::iter(Bytes::new(data))).collect());
        let slots = BUNDLED.iter().map(|font| (Some(font.clone()).into(), None)).collect();
        Self { book: LazyHash::new(FontBook::from_fonts(BUNDLED.iter())), slots, installed: None }
    }

    /// Adds the faces in a file, and returns their family.
    pub fn add(&mut self, data: Bytes) -> Option<String> {
        let mut family = None;
        for font in Font::iter(data) {
            family.get_or_insert_with(|| font.info().family.clone());
            self.book.push(font.info().clone());
            self.slots.push((Some(font).into(), None));
        }
        family
    }

    /// Looking through the system's fonts takes a moment, so it waits until one is needed.
    pub fn add_installed(&mut self) {
        if self.installed.is_some() {
            return;
        }
        let mut installed = fontdb::Database::new();
        installed.load_system_fonts();
        let mut faces: Vec<_> = installed.faces().collect();
        faces.sort_by_key(|face| &face.post_script_name);
        for face in faces {
            if let Some(info) = installed.with_face_data(face.id, FontInfo::new).flatten() {
                self.book.push(info);
                self.slots.push((OnceLock::new(), Some(face.id)));
            }
        }
        self.installed = Some(installed);
    }

    fn infos(&self) -> impl Iterator<Item = &FontInfo> {
        (0..self.slots.len()).filter_map(|index| self.book.info(index))
    }

    pub fn covers(&self, c: char) -> bool {
        self.infos().any(|info| info.coverage.contains(c.into()))
    }

    pub fn families(&self) -> impl Iterator<Item = &String> {
        self.infos().map(|info| &info.family)
    }
}

pub struct World<'a> {
    pub source: Source,
    pub library: &'a LazyHash<Library>,
    pub files: &'a IndexMap<String, bytes::Bytes>,
    pub fonts: &'a Fonts,
}

impl typst::World for World<'_> {
    fn library(&self) -> &LazyHash<Library> {
        self.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.fonts.book
    }

    fn main(&self) -> FileId {
        self.source.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        (id == self.source.id()).then(|| self.source.clone()).ok_or(FileError::AccessDenied)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        self.files
            .get(id.vpath().get_without_slash())
            .map(|file| Bytes::new(file.0.clone()))
            .ok_or(FileError::AccessDenied)
    }

    fn font(&self, index: usize) -> Option<Font> {
        let (font, face) = self.fonts.slots.get(index)?;
        let read = |data: &[u8], index| Font::new(Bytes::new(data.to_vec()), index);
        font.get_or_init(|| self.fonts.installed.as_ref()?.with_face_data((*face)?, read)?).clone()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
