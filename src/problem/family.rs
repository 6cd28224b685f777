//! A problem's file, which gives a problem for each of its tiers and languages.

use std::sync::Arc;

use super::tier::Tier;
use super::translation;
use crate::base::diagnostic::{Place, Result, error};
use crate::base::yaml::{FromYaml, Node, Scalar};
use crate::language::{Glossary, Language};

#[derive(Debug)]
pub struct Family {
    node: Node,
    /// From the easiest. Most problems that are no drill have none.
    pub tiers: Vec<Tier>,
    /// That of the texts whose keys name none.
    pub original: Language,
    pub translations: Vec<Language>,
    pub(super) glossary: Arc<Glossary>,
}

/// Fails unless a file's `format` is one that this release reads.
pub fn check_format(node: &Node) -> Result<()> {
    match node.get("format").map(Scalar::from_yaml).transpose()? {
        Some(format) if format.text != "1" => {
            Err(error!("this file has format {}, and this Setwright reads format 1", format.text)
                .at(&format.place)
                .hint("update Setwright, or write `format: 1`"))
        }
        _ => Ok(()),
    }
}

impl Family {
    pub(super) fn read(node: &Node) -> Result<Self> {
        check_format(node)?;
        Ok(Self {
            tiers: Tier::all_in(node)?,
            original: node.get("language").map(Language::from_yaml).transpose()?.unwrap_or_default(),
            translations: translation::languages(node)?,
            glossary: translation::glossary(node)?.into(),
            node: node.clone(),
        })
    }

    /// Each of its tiers, or else the one `None`.
    pub fn each_tier(&self) -> Vec<Option<Tier>> {
        if self.tiers.is_empty() { vec![None] } else { self.tiers.iter().copied().map(Some).collect() }
    }

    /// The one that is meant where none is named.
    pub fn usual_tier(&self) -> Option<Tier> {
        self.tiers.get(self.tiers.len().saturating_sub(1) / 2).copied()
    }

    pub(super) fn node_of(&self, tier: Option<Tier>) -> Result<Node> {
        tier.map_or(Ok(self.node.without(&["tiers"])), |tier| tier.applied_to(&self.node))
    }

    /// The places of the texts that would print in the original language.
    pub fn untranslated(&self, language: Language) -> Vec<Place> {
        if language == self.original { Vec::new() } else { translation::untranslated(&self.node, language) }
    }

    /// The language that it prints in for a reader of one. One with no words suits any reader.
    pub fn language_for(&self, wanted: Language) -> Language {
        let is_translated = self.translations.contains(&wanted) || self.untranslated(wanted).is_empty();
        if is_translated { wanted } else { self.original }
    }
}
