//! Errors and warnings as a page shows them. They name no flag or command, and a page can show one
//! about a YAML file either at its line or at the control that edits that value.

use std::ops::Range;
use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

use super::path_step::PathStep;
use crate::base::diagnostic::{Diagnostic, Place, Source};
use crate::base::yaml::{self, Node};
use crate::problem::Problem;
use crate::problem::bank::Shelf;

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    pub text: String,
    pub place: Option<Excerpt>,
    pub remarks: Vec<String>,
    /// In place of `remarks`, for a teacher who is shown the YAML.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub yaml_remarks: Option<Vec<String>>,
}

#[derive(Clone, Serialize, TS)]
pub struct Excerpt {
    pub file: String,
    pub line: usize,
    /// The line's text before, at and after the place.
    pub excerpt: [String; 3],
    /// In a YAML file, the value that the place is in.
    pub value: Option<ValueExcerpt>,
}

#[derive(Clone, Serialize, TS)]
pub struct ValueExcerpt {
    pub path: Vec<PathStep>,
    /// Its own text before, at and after the place, if that is only a part of it.
    pub excerpt: Option<[String; 3]>,
}

impl Message {
    pub fn of(diagnostic: &Diagnostic) -> Self {
        let text = diagnostic.message().into();
        let mut remarks = Vec::from_iter(diagnostic.plain_remarks().cloned());
        // A built-in problem is in no file that the teacher has.
        if let Some(title) = diagnostic.place().and_then(|place| built_in_title(place.source())) {
            remarks.insert(0, format!("this is in the built-in problem “{title}”"));
            return Self { text, place: None, remarks, yaml_remarks: None };
        }
        let yaml_remarks = Some(Vec::from_iter(diagnostic.remarks().cloned())).filter(|own| *own != remarks);
        Self { text, place: diagnostic.place().map(Excerpt::of), remarks, yaml_remarks }
    }

    pub fn all(diagnostics: &[Diagnostic]) -> Vec<Self> {
        diagnostics.iter().map(Self::of).collect()
    }
}

fn built_in_title(source: &Source) -> Option<String> {
    let built_in = Shelf::Problems.get(Path::new(&source.name).file_stem()?.to_str()?)?;
    if built_in.name != source.name || built_in.text != source.text {
        return None;
    }
    Some(Problem::load(&built_in).ok()?.title)
}

impl Excerpt {
    fn of(place: &Place) -> Self {
        Self {
            file: place.source().name.clone(),
            line: place.line_number(),
            excerpt: line_around(&place.source().text, place.range()),
            value: ValueExcerpt::of(place),
        }
    }
}

impl ValueExcerpt {
    fn of(place: &Place) -> Option<Self> {
        let route = place.route()?;
        let top = yaml::load(&Source::new("", &place.source().text)).ok()?;
        let mut node = &top;
        let mut path = Vec::new();
        for &child in route {
            match node {
                Node::List(items, _) => {
                    path.push(PathStep::Index(child));
                    node = items.get(child)?;
                }
                Node::Map(entries, _) => {
                    let (key, value) = entries.get(child / 2)?;
                    path.push(PathStep::Key(key.text.clone()));
                    if child % 2 == 0 {
                        return Some(Self { path, excerpt: None });
                    }
                    node = value;
                }
                Node::Scalar(_) => return None,
            }
        }
        let excerpt = match node {
            Node::Scalar(scalar) => place.narrowed_to().map(|range| line_around(&scalar.text, range)),
            _ => None,
        };
        Some(Self { path, excerpt })
    }
}

/// The line in which a range starts: before the range, in it, and after it.
fn line_around(text: &str, range: Range<usize>) -> [String; 3] {
    let start = text.floor_char_boundary(range.start);
    let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
    let line_end = text[start..].find('\n').map_or(text.len(), |end| start + end);
    let end = text.ceil_char_boundary(range.end.clamp(start, line_end));
    [line_start..start, start..end, end..line_end].map(|cut| text[cut].into())
}
