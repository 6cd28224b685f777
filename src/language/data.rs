//! Each language's data file, read when it is first needed.

use std::fmt::Display;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Result, Source, folded};
use crate::base::yaml::{self, FromYaml, Node, Scalar};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Es,
    Fr,
    De,
    Pt,
}

/// The sections whose phrases every language has.
#[derive(Clone, Copy)]
pub(super) enum Section {
    Page,
    Reasons,
    Unclear,
    Online,
}

impl Section {
    pub fn name(self) -> &'static str {
        ["page", "reasons", "unclear", "online"][self as usize]
    }
}

const FILES: [&str; 5] = [
    include_str!("en.yaml"),
    include_str!("es.yaml"),
    include_str!("fr.yaml"),
    include_str!("de.yaml"),
    include_str!("pt.yaml"),
];

impl Language {
    pub const ALL: [Self; 5] = [Self::En, Self::Es, Self::Fr, Self::De, Self::Pt];

    pub fn code(self) -> &'static str {
        ["en", "es", "fr", "de", "pt"][self as usize]
    }

    pub fn with_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// By its code, with or without a country, or by its name in any of the languages.
    pub fn named(name: &str) -> Option<Self> {
        let name = folded(name);
        let bare = name.split(['-', ' ', '(']).next().unwrap_or_default();
        let is_named = |language: &Self| language.list(&["names"]).iter().any(|own| folded(own) == bare);
        Self::with_code(bare).or_else(|| Self::ALL.into_iter().find(is_named))
    }

    /// In English.
    pub fn name(self) -> &'static str {
        self.list(&["names"]).first().unwrap_or(&"")
    }

    pub fn is_english(&self) -> bool {
        *self == Self::En
    }

    pub(super) fn load(self) -> Result<Node> {
        yaml::load(&Source::new(format!("{}.yaml", self.code()), FILES[self as usize]))
    }

    fn node(self, path: &[&str]) -> Option<&'static Node> {
        static LOADED: [OnceLock<Option<Node>>; 5] = [const { OnceLock::new() }; 5];
        let root = LOADED[self as usize].get_or_init(|| self.load().ok()).as_ref();
        path.iter().try_fold(root?, |node, key| node.get(key))
    }

    pub(super) fn text(self, path: &[&str]) -> Option<&'static str> {
        texts(self.node(path)?).first().copied()
    }

    pub(super) fn list(self, path: &[&str]) -> Vec<&'static str> {
        self.node(path).map(texts).unwrap_or_default()
    }

    /// Each key of a map, with its text or its list of them.
    pub(super) fn table(self, path: &[&str]) -> Vec<(&'static str, Vec<&'static str>)> {
        let entries = self.node(path).and_then(|node| node.entries().ok()).unwrap_or_default();
        entries.iter().map(|(key, value)| (key.text.as_str(), texts(value))).collect()
    }

    pub(super) fn phrase(self, section: Section, key: &str) -> &'static str {
        self.text(&[section.name(), key]).unwrap_or_default()
    }

    /// A phrase with values in the place of `{0}`, `{1}` and so on.
    pub(super) fn fill(self, section: Section, key: &str, values: &[&dyn Display]) -> String {
        filled(self.phrase(section, key), values)
    }

    /// One of the fixed words of a page.
    pub fn word(self, key: &str) -> &'static str {
        self.phrase(Section::Page, key)
    }

    /// The same, for one that holds values.
    pub fn say(self, key: &str, values: &[&dyn Display]) -> String {
        self.fill(Section::Page, key, values)
    }

    /// All the fixed words of a page, by their keys.
    pub fn words(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.phrases(Section::Page)
    }

    /// One of the phrases of the page that a student answers online.
    pub fn online(self, key: &str, values: &[&dyn Display]) -> String {
        self.fill(Section::Online, key, values)
    }

    /// All of those by their keys, with the places of their values.
    pub fn online_phrases(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.phrases(Section::Online)
    }

    fn phrases(self, section: Section) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.table(&[section.name()]).into_iter().filter_map(|(key, texts)| Some((key, *texts.first()?)))
    }
}

fn texts(node: &'static Node) -> Vec<&'static str> {
    match node {
        Node::Scalar(scalar) => vec![&scalar.text],
        Node::List(items, _) => items.iter().flat_map(texts).collect(),
        Node::Map(..) => Vec::new(),
    }
}

/// A value that itself holds `{1}` stays as it is.
pub(super) fn filled(phrase: &str, values: &[&dyn Display]) -> String {
    let mut pieces = phrase.split('{');
    let mut out = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (number, rest) = piece.split_once('}').unwrap_or(("", piece));
        if let Some(value) = number.parse().ok().and_then(|number: usize| values.get(number)) {
            out += &value.to_string();
        }
        out += rest;
    }
    out
}

impl FromYaml for Language {
    fn from_yaml(node: &Node) -> Result<Self> {
        let name = Scalar::from_yaml(node)?;
        let unknown = || name.is_not("a language that Setwright has").hint("write `en`, `es`, `fr`, `de` or `pt`");
        Self::named(&name.text).ok_or_else(unknown)
    }
}

impl schemars::JsonSchema for Language {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Language".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"enum": Self::ALL.map(Self::code)})
    }
}
