//! The problems and sheets that are built into the binary. Each is found by its file's name, so
//! only those that are used get parsed.

use std::sync::Arc;

use include_dir::{Dir, File, include_dir};

use super::family::Family;
use super::level::Level;
use super::{curriculum, lessons};
use crate::base::diagnostic::{Result, Source};
use crate::base::yaml::{self, FromYaml, Many, Scalar};

static BANK: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Problems,
    Sheets,
}

impl Shelf {
    fn files(self) -> impl Iterator<Item = (&'static str, &'static File<'static>)> {
        let folders = BANK.dirs().filter(move |folder| folder.path().ends_with("sheets") == (self == Self::Sheets));
        named_files(folders.flat_map(|folder| std::iter::once(folder).chain(folder.dirs())))
    }

    pub fn names(self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.files().map(|(name, _)| name).collect();
        names.sort_unstable();
        names
    }

    /// A skill's id also names its drill.
    pub fn get(self, name: &str) -> Option<Arc<Source>> {
        match self.files().find(|(own, _)| *own == name) {
            Some((_, file)) => source(file),
            None if self == Self::Problems => None,
            None if curriculum::skill(name).is_some() => lessons::drill(name, &Self::Problems.get(name)?),
            None => lessons::review(name),
        }
    }
}

fn named_files(
    folders: impl Iterator<Item = &'static Dir<'static>>,
) -> impl Iterator<Item = (&'static str, &'static File<'static>)> {
    folders
        .flat_map(Dir::files)
        .filter_map(|file| Some((file.path().file_name()?.to_str()?.strip_suffix(".yaml")?, file)))
}

fn source(file: &File) -> Option<Arc<Source>> {
    Some(Source::new(format!("problems/{}", file.path().to_str()?.replace('\\', "/")), file.contents_utf8()?))
}

/// The problems that are outside the curriculum, by their ids. Only these are picked by topic and level.
pub fn puzzles() -> Vec<(&'static str, Arc<Source>)> {
    let files = named_files(BANK.dirs().filter(|folder| !folder.path().ends_with("sheets")));
    let mut puzzles = Vec::from_iter(files.filter_map(|(name, file)| Some((name, source(file)?))));
    puzzles.sort_unstable_by_key(|(name, _)| *name);
    puzzles
}

/// What a problem says about itself, read without compiling it.
#[derive(Clone)]
pub struct Card {
    pub id: String,
    pub topics: Vec<String>,
    pub level: Option<Level>,
    pub minutes: Option<u64>,
    pub source: Arc<Source>,
}

impl Card {
    /// `None` for a file that is no problem, such as a sheet.
    pub fn read(source: Arc<Source>) -> Result<Option<Self>> {
        let node = yaml::load(&source)?;
        let Some(Scalar { text: id, .. }) = node.get("id").map(Scalar::from_yaml).transpose()? else { return Ok(None) };
        let topics = node.get("topics").map(Many::<Scalar>::from_yaml).transpose()?.unwrap_or_default();
        Ok(Some(Self {
            topics: topics.0.into_iter().map(|topic| topic.text).collect(),
            level: node.get("level").map(Level::from_yaml).transpose()?,
            minutes: node.get("minutes").map(u64::from_yaml).transpose()?,
            id,
            source,
        }))
    }

    pub fn is_built_in(&self) -> bool {
        let file = self.source.name.strip_prefix("problems/").and_then(|path| BANK.get_file(path));
        file.is_some_and(|file| file.contents() == self.source.text.as_bytes())
    }

    pub fn has_topic(&self, topic: &str) -> bool {
        self.topics.iter().any(|own| is_topic(own, topic))
    }
}

pub fn is_topic(own: &str, typed: &str) -> bool {
    own.replace(' ', "-").eq_ignore_ascii_case(&typed.replace(' ', "-"))
}

/// Those of a problem's usual tier, read without compiling it.
pub fn part_names(source: &Arc<Source>) -> Result<Vec<String>> {
    let family = Family::read(&yaml::load(source)?)?;
    let node = family.node_of(family.usual_tier())?;
    let Some(parts) = node.get("parts") else { return Ok(vec!["answer".into()]) };
    Ok(parts.entries()?.iter().map(|(name, _)| name.text.clone()).collect())
}
