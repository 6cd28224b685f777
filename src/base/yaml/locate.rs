//! Finds where a node stands in its file. serde_yaml gives positions only for errors, so the text
//! is read again by a visitor that fails at the node.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::base::diagnostic::{Origin, Place, Source};

/// The place of the node at `path`, whose text as loaded is `text`.
pub fn spot(source: &Arc<Source>, path: &[usize], text: &str) -> Place {
    Place::new(Arc::new(Spot { source: source.clone(), path: path.to_vec(), text: text.into() }))
}

/// The byte at which serde_yaml puts an error.
pub fn offset(text: &str, error: &serde_yaml::Error) -> Option<usize> {
    error.location().map(|location| text.floor_char_boundary(location.index()))
}

#[derive(Debug)]
struct Spot {
    source: Arc<Source>,
    /// Child indexes; in a map, keys and values are counted in turn.
    path: Vec<usize>,
    text: String,
}

impl Origin for Spot {
    fn source(&self) -> &Source {
        &self.source
    }

    fn route(&self) -> Option<&[usize]> {
        Some(&self.path)
    }

    fn locate(&self, within: Option<Range<usize>>) -> Range<usize> {
        let file = &self.source.text;
        let failure = FailAt(&self.path).deserialize(serde_yaml::Deserializer::from_str(file)).err();
        let mut start = failure.and_then(|error| offset(file, &error)).unwrap_or(0);
        let line_end = file[start..].find('\n').map_or(file.len(), |end| start + end);
        if self.text.is_empty() {
            return start..start + file[start..line_end].trim_end().len();
        } else if file[start..].starts_with(['|', '>']) {
            start = line_end;
        }
        let within = within.unwrap_or(0..self.text.len());
        let found = align(&self.text, &file[start..]);
        let before = found.iter().rfind(|(loaded, _)| *loaded < within.end).map_or(0, |(_, typed)| typed.end);
        let first = found.iter().find(|(loaded, _)| within.contains(loaded)).map_or(before, |(_, typed)| typed.start);
        start + first..start + before
    }
}

/// Pairs each visible character of a loaded text with its bytes in the file, which also has
/// indentation, quotes, escapes and list markers.
fn align(loaded: &str, typed: &str) -> Vec<(usize, Range<usize>)> {
    let mut next = 0;
    let mut found = Vec::new();
    for (index, wanted) in loaded.char_indices().filter(|(_, c)| !c.is_whitespace()) {
        let rest =
            typed[next..].trim_start_matches(|c: char| c != wanted && (c.is_whitespace() || "'\"\\-".contains(c)));
        if rest.starts_with(wanted) {
            let at = typed.len() - rest.len();
            next = at + wanted.len_utf8();
            found.push((index, at..next));
        }
    }
    found
}

#[derive(Clone, Copy)]
struct FailAt<'a>(&'a [usize]);

impl<'de> DeserializeSeed<'de> for FailAt<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

/// It takes no scalar, and takes a list or map only on the way to the node.
impl<'de> Visitor<'de> for FailAt<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("nothing")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let (index, rest) = self.0.split_first().ok_or_else(|| serde::de::Error::custom("here"))?;
        (0..*index).try_for_each(|_| list.next_element::<IgnoredAny>().map(drop))?;
        list.next_element_seed(FailAt(rest)).map(drop)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let (index, rest) = self.0.split_first().ok_or_else(|| serde::de::Error::custom("here"))?;
        (0..index / 2).try_for_each(|_| map.next_entry::<IgnoredAny, IgnoredAny>().map(drop))?;
        if index % 2 == 0 {
            return map.next_key_seed(FailAt(rest)).map(drop);
        }
        map.next_key::<IgnoredAny>()?;
        map.next_value_seed(FailAt(rest))
    }
}
