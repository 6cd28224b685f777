//! Reads nodes into typed records, which also give the JSON Schema.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::node::{Node, Scalar, joined};
use super::slips::if_indent_is_lost;
use super::traps;
use crate::base::diagnostic::{Diagnostic, Place, Result, error, quoted};

pub trait FromYaml: Sized {
    fn from_yaml(node: &Node) -> Result<Self>;
}

/// What people call some keys before they know their names.
const SYNONYMS: [(&str, &str); 10] = [
    ("question", "ask"),
    ("prompt", "ask"),
    ("text", "statement"),
    ("key", "answer"),
    ("parameters", "params"),
    ("vars", "params"),
    ("constraints", "require"),
    ("questions", "problems"),
    ("marks", "points"),
    ("options", "choices"),
];

/// The keys that may have translations beside them, such as `ask.es`. A record passes over those.
pub const TEXT_KEYS: [&str; 21] = [
    "title",
    "instruction",
    "instructions",
    "section",
    "rules",
    "statement",
    "insight",
    "solution",
    "setting",
    "ask",
    "direction",
    "hint",
    "rubric",
    "choices",
    "feedback",
    "alt",
    "text",
    "label",
    "labels",
    "sides",
    "words",
];

/// The entries of a map that a record has not taken yet.
pub struct Fields<'a> {
    left: Vec<&'a (Scalar, Node)>,
    known: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn of(node: &'a Node) -> Result<Self> {
        Ok(Self { left: node.entries()?.iter().collect(), known: Vec::new() })
    }

    pub fn take<T: FromYaml>(&mut self, key: &'static str) -> Result<Option<T>> {
        self.known.push(key);
        let Some(index) = self.left.iter().position(|(name, _)| name.text == key) else { return Ok(None) };
        T::from_yaml(&self.left.remove(index).1).map(Some)
    }

    /// Fails on a key that nothing took.
    pub fn finish(self) -> Result<()> {
        let is_translation = |key: &Scalar| key.text.split_once('.').is_some_and(|(stem, _)| TEXT_KEYS.contains(&stem));
        let Some((key, _)) = self.left.iter().find(|(key, _)| !is_translation(key)) else { return Ok(()) };
        let known = Vec::from_iter(indexmap::IndexSet::<&str>::from_iter(self.known));
        let meant = SYNONYMS.iter().find(|(other, own)| *other == key.text && known.contains(own));
        let error = error!("`{}` is not a key here", key.text).at(&key.place);
        let error = error.suggest(meant.map_or(&key.text, |(_, own)| own), &known);
        let error = if error.is_typo() { error } else { if_indent_is_lost(error) };
        Err(error.hint(format!("the keys here are {}", quoted(&known, "and"))))
    }
}

/// Defines a struct whose fields are the optional keys of a map; their doc comments describe the
/// keys in the schema. After `..`, a field holds a second record whose keys sit in the same map.
macro_rules! record {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $kind:ty,)* $(..$rest:ident: $other:ty),* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, schemars::JsonSchema)]
        #[schemars(deny_unknown_fields, extend("patternProperties" = {"^[a-z]+\\.(en|es|fr|de|pt)$": {}}))]
        #[allow(dead_code, reason = "some keys, such as `format`, are read before the record is")]
        pub struct $name {
            $($(#[$doc])* pub $field: Option<$kind>,)*
            $(#[schemars(flatten)] pub $rest: $other,)*
        }

        impl $name {
            pub fn take_from(fields: &mut $crate::base::yaml::Fields) -> $crate::base::diagnostic::Result<Self> {
                Ok(Self {
                    $($field: fields.take(stringify!($field).trim_start_matches("r#"))?,)*
                    $($rest: <$other>::take_from(fields)?,)*
                })
            }
        }

        impl $crate::base::yaml::FromYaml for $name {
            fn from_yaml(node: &$crate::base::yaml::Node) -> $crate::base::diagnostic::Result<Self> {
                let mut fields = $crate::base::yaml::Fields::of(node)?;
                let record = Self::take_from(&mut fields)?;
                fields.finish().map(|()| record)
            }
        }
    };
}

/// Reads an enum by the words in its `NAMES`.
macro_rules! word {
    ($kind:ident, $what:literal) => {
        impl $crate::base::yaml::FromYaml for $kind {
            fn from_yaml(node: &$crate::base::yaml::Node) -> $crate::base::diagnostic::Result<Self> {
                $crate::base::yaml::Scalar::from_yaml(node)?.one_of($what, &Self::NAMES)
            }
        }

        impl schemars::JsonSchema for $kind {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($kind).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({"enum": Self::NAMES.map(|(name, _)| name)})
            }
        }
    };
}

pub(crate) use {record, word};

/// Words, which may be a template.
#[derive(Clone, Debug)]
pub struct Prose(pub Scalar);

/// An expression's text. A YAML list is a list of expressions.
#[derive(Clone, Debug)]
pub struct Expression(pub Scalar);

/// A list, for which a single item may stand.
#[derive(Clone, Debug)]
pub struct Many<T>(pub Vec<T>);

/// A map whose keys the author chooses, in order.
#[derive(Clone, Debug)]
pub struct Named<T>(pub Vec<(Scalar, T)>);

impl<T> Default for Many<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl Scalar {
    pub fn is_not(&self, wanted: &str) -> Diagnostic {
        error!("expected {wanted}, but this is `{}`", self.text).at(&self.place)
    }

    /// The meaning of one of a few words.
    pub fn one_of<T: Copy>(&self, what: &str, words: &[(&str, T)]) -> Result<T> {
        let found = words.iter().find(|(word, _)| *word == self.text).map(|(_, meaning)| *meaning);
        found.ok_or_else(|| self.is_not(what).choices(&self.text, words.iter().map(|(word, _)| word)))
    }
}

impl FromYaml for Scalar {
    fn from_yaml(node: &Node) -> Result<Self> {
        match node {
            Node::Scalar(scalar) => Ok(scalar.clone()),
            Node::List(_, place) => {
                Err(traps::needs_quotes(place, "expected one value, but YAML reads this as a list"))
            }
            Node::Map(_, place) => Err(not_a_map(place)),
        }
    }
}

fn not_a_map(place: &Place) -> Diagnostic {
    error!("expected one value, but YAML reads this as `key: value`")
        .at(place)
        .hint("put it in quotes, or start it on a new line after `|`")
}

impl FromYaml for Prose {
    fn from_yaml(node: &Node) -> Result<Self> {
        let scalar = Scalar::from_yaml(node)?;
        traps::check_comment(&scalar).map(|()| Self(scalar))
    }
}

impl FromYaml for Expression {
    fn from_yaml(node: &Node) -> Result<Self> {
        match node {
            Node::List(items, place) => {
                Ok(Self(Scalar { text: joined(items).ok_or_else(|| not_a_map(place))?, place: place.clone() }))
            }
            _ => Scalar::from_yaml(node).map(Self),
        }
    }
}

impl FromYaml for Node {
    fn from_yaml(node: &Node) -> Result<Self> {
        Ok(node.clone())
    }
}

impl FromYaml for u64 {
    fn from_yaml(node: &Node) -> Result<Self> {
        let scalar = Scalar::from_yaml(node)?;
        scalar
            .text
            .replace(['_', ','], "")
            .parse()
            .map_err(|_| scalar.is_not("a whole number").hint("write digits alone, such as `3`"))
    }
}

impl FromYaml for bool {
    fn from_yaml(node: &Node) -> Result<Self> {
        Scalar::from_yaml(node)?.one_of(
            "true or false",
            &[("true", true), ("false", false), ("yes", true), ("no", false), ("on", true), ("off", false)],
        )
    }
}

impl<T: FromYaml> FromYaml for Many<T> {
    fn from_yaml(node: &Node) -> Result<Self> {
        match node {
            Node::List(items, _) => items.iter().map(T::from_yaml).collect::<Result<_>>().map(Self),
            Node::Scalar(scalar) if scalar.text.is_empty() => Ok(Self::default()),
            _ => Ok(Self(vec![T::from_yaml(node)?])),
        }
    }
}

impl<T: FromYaml> FromYaml for Named<T> {
    fn from_yaml(node: &Node) -> Result<Self> {
        node.entries()?
            .iter()
            .map(|(key, value)| Ok((key.clone(), T::from_yaml(value)?)))
            .collect::<Result<_>>()
            .map(Self)
    }
}

macro_rules! schema {
    ($kind:ty $(where $item:ident)?, |$generator:ident| $schema:tt) => {
        impl $(<$item: JsonSchema>)? JsonSchema for $kind {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

schema!(Scalar, |_generator| {"type": ["string", "number", "boolean"]});
schema!(Prose, |_generator| {"type": ["string", "number"]});
schema!(Expression, |_generator| {"type": ["string", "number", "boolean", "array"]});
schema!(Node, |_generator| {});
schema!(Many<T> where T, |generator| {"anyOf": [{"type": "array", "items": generator.subschema_for::<T>()}, generator.subschema_for::<T>()]});
schema!(Named<T> where T, |generator| {"type": "object", "additionalProperties": generator.subschema_for::<Option<T>>()});
