//! Replaces pieces of text, and copies nothing where they are not there. Most answers have none of them.

use std::borrow::Cow;

pub fn replaced<'a>(text: impl Into<Cow<'a, str>>, pairs: &[(&str, &str)]) -> Cow<'a, str> {
    pairs.iter().fold(text.into(), |text, (old, new)| {
        let may_be_there = old.bytes().next().is_some_and(|first| text.as_bytes().contains(&first));
        if may_be_there && text.contains(old) { text.replace(old, new).into() } else { text }
    })
}
