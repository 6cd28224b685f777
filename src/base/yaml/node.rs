//! A loaded file, as a tree.

use super::slips::if_indent_is_lost;
use crate::base::diagnostic::{Place, Result, error};

#[derive(Clone, Debug)]
pub struct Scalar {
    pub text: String,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum Node {
    Scalar(Scalar),
    List(Vec<Node>, Place),
    Map(Vec<(Scalar, Node)>, Place),
}

impl Node {
    pub fn place(&self) -> &Place {
        match self {
            Self::Scalar(Scalar { place, .. }) | Self::List(_, place) | Self::Map(_, place) => place,
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries, _) = self else { return None };
        entries.iter().find(|(name, _)| name.text == key).map(|(_, value)| value)
    }

    pub fn entries(&self) -> Result<&[(Scalar, Self)]> {
        match self {
            Self::Map(entries, _) => Ok(entries),
            Self::Scalar(scalar) if scalar.text.is_empty() => Ok(&[]),
            _ => Err(if_indent_is_lost(error!("expected lines of the form `key: value`").at(self.place()))
                .hint("put a space after each colon, and no `-` before a key")),
        }
    }

    /// A map without some keys. Anything else gives an empty map.
    pub fn without(&self, keys: &[&str]) -> Self {
        let kept = self.entries().unwrap_or_default().iter().filter(|(key, _)| !keys.contains(&key.text.as_str()));
        Self::Map(kept.cloned().collect(), self.place().clone())
    }

    /// A map with a key set.
    pub fn with(&self, key: &str, value: Self) -> Self {
        let mut entries = self.without(&[key]).entries().unwrap_or_default().to_vec();
        entries.push((Scalar { text: key.into(), place: self.place().clone() }, value));
        Self::Map(entries, self.place().clone())
    }

    pub fn with_text(&self, key: &str, text: &str) -> Self {
        self.with(key, Self::Scalar(Scalar { text: text.into(), place: self.place().clone() }))
    }

    /// YAML that loads as the same tree.
    pub fn to_text(&self) -> String {
        serde_yaml::to_string(&self.to_value()).unwrap_or_default()
    }

    fn to_value(&self) -> serde_yaml::Value {
        match self {
            Self::Scalar(scalar) => scalar.text.as_str().into(),
            Self::List(items, _) => items.iter().map(Self::to_value).collect(),
            Self::Map(entries, _) => serde_yaml::Value::Mapping(
                entries.iter().map(|(key, value)| (key.text.as_str().into(), value.to_value())).collect(),
            ),
        }
    }
}

/// A list's items as one expression, unless there is a map among them.
pub(super) fn joined(items: &[Node]) -> Option<String> {
    let text = |item: &Node| match item {
        Node::Scalar(scalar) => Some(scalar.text.clone()),
        Node::List(items, _) => joined(items),
        Node::Map(..) => None,
    };
    Some(format!("[{}]", items.iter().map(text).collect::<Option<Vec<_>>>()?.join(", ")))
}
