//! The layout templates: the built-in ones, under any of the same name that a teacher supplies.

use std::sync::Arc;

use hashbrown::HashMap;
use include_dir::{Dir, include_dir};
use serde::Serialize;
use tera::{Delimiters, ErrorKind, Tera};

use crate::base::diagnostic::{Diagnostic, Place, Result, Source};
use crate::text::tera_error;

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The names and texts of the built-in templates in a folder of `templates/`; `""` for layouts.
pub fn built_in_templates(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    BUILT_IN
        .get_dir(folder)
        .unwrap_or(&BUILT_IN)
        .files()
        .filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?)))
}

/// Braces belong to LaTeX and `#` to Typst, so their templates use angle brackets.
const ANGLED: [&str; 2] = [".tex", ".typ"];
const BRACED: [&str; 4] = [".md", ".html", ".css", ".js"];

fn ends_in(name: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| name.ends_with(ending))
}

pub fn is_template(name: &str) -> bool {
    ends_in(name, &ANGLED) || ends_in(name, &BRACED)
}

pub struct Layouts {
    braced: Tera,
    angled: Tera,
    sources: HashMap<String, Arc<Source>>,
    /// The names of the teacher's own.
    own: Vec<String>,
}

impl Layouts {
    /// `own` are a teacher's templates by file name.
    pub fn new(mut own: Vec<(String, Arc<Source>)>) -> Result<Self> {
        // A copy that was never changed is printed in the quick ways too.
        own.retain(|(name, source)| {
            BUILT_IN.get_file(name).is_none_or(|file| file.contents() != source.text.as_bytes())
        });
        let built_in = built_in_templates("")
            .map(|(name, text)| (name.to_owned(), Source::new(format!("templates/{name}"), &unpacking(text))));
        let mut sources: HashMap<String, Arc<Source>> = built_in.collect();
        // A teacher's own worksheets may not print the answers that they are given.
        sources.extend(sources.get("worksheets.typ").map(|source| ("filled.typ".to_owned(), source.clone())));
        // Nor may their own fields take the answers that a contest's key writes into them.
        sources.extend(sources.get("fields.typ").map(|source| ("key-fields.typ".to_owned(), source.clone())));
        let own_names = own.iter().map(|(name, _)| name.clone()).collect();
        sources.extend(own);
        let mut layouts = Self { braced: Tera::new(), angled: Tera::new(), sources, own: own_names };
        let [variable_start, variable_end, block_start, block_end, comment_start, comment_end] =
            ["<<", ">>", "<%", "%>", "<#", "#>"].map(Into::into);
        let delimiters =
            Delimiters { block_start, block_end, variable_start, variable_end, comment_start, comment_end };
        let add = |tera: &mut Tera, endings: &[&str]| {
            let own = layouts.sources.iter().filter(|(name, _)| ends_in(name, endings));
            let mut templates: Vec<_> = own.map(|(name, source)| (name.as_str(), source.text.as_str())).collect();
            templates.sort_unstable();
            tera.autoescape_on(Vec::<&str>::new());
            tera.register_function("range", range);
            tera.register_filter("unpacked", unpacked);
            tera.add_raw_templates(templates)
        };
        let added = layouts
            .angled
            .set_delimiters(delimiters)
            .and_then(|()| add(&mut layouts.angled, &ANGLED))
            .and_then(|()| add(&mut layouts.braced, &BRACED));
        added.map_err(|error| layouts.failure(&error)).map(|()| layouts)
    }

    /// Whether a teacher has replaced none of those whose names end so.
    pub fn are_built_in(&self, ending: &str) -> bool {
        !self.own.iter().any(|name| name.ends_with(ending))
    }

    pub fn render(&self, name: &str, pages: impl Serialize) -> Result<String> {
        let tera = if ends_in(name, &ANGLED) { &self.angled } else { &self.braced };
        RANGE_ITEMS.set(0);
        let context = tera::Context::from_serialize(&pages);
        drop(pages);
        let text = context.and_then(|context| tera.render(name, &context));
        text.map(|text| without_extra_blank_lines(&text)).map_err(|error| self.failure(&error))
    }

    /// The line of a template that a line of its output came from, if that had no tags.
    pub fn place_of(&self, line: &str) -> Option<Place> {
        let mut sources: Vec<_> = self.sources.iter().filter(|(name, _)| name.ends_with(".typ")).collect();
        sources.sort_unstable_by_key(|(name, _)| *name);
        let find = |source: &Arc<Source>| {
            source.text.lines().position(|own| own.trim() == line.trim()).map(|at| source.line(at + 1))
        };
        sources.into_iter().find_map(|(_, source)| find(source))
    }

    fn failure(&self, failure: &tera::Error) -> Diagnostic {
        let (error, range) = tera_error(failure);
        let source = match failure.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => self.sources.get(report.filename()),
            _ => None,
        };
        let error = source.zip(range).map_or(error.clone(), |(source, range)| error.at(&source.place(range)));
        template_remedy(error)
    }
}

/// Tera's values take several times the memory of their text. So a built-in template may be given each paper of
/// a large set as JSON, which it unpacks as it comes to it.
fn unpacking(template: &str) -> String {
    let mut text = template.to_owned();
    for [open, close] in [["{%", "%}"], ["<%", "%>"]] {
        let unpacked = format!("for packed in papers {close}{open} set paper = packed | unpacked {close}");
        text = text.replace(&format!("for paper in papers {close}"), &unpacked);
    }
    text
}

fn unpacked(paper: &tera::Value, _: tera::Kwargs, _: &tera::State) -> tera::TeraResult<tera::Value> {
    let Some(json) = paper.as_str() else { return Ok(paper.clone()) };
    let fields: serde_json::Value = serde_json::from_str(json).map_err(tera::Error::message)?;
    tera::Value::try_from_serializable(&fields)
}

/// What to do about a fault in one's own template.
pub fn template_remedy(error: Diagnostic) -> Diagnostic {
    error.hint("compare it with the built-in template").terminal_hint("`setwright new templates DIR` writes those out")
}

thread_local! {
    static RANGE_ITEMS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// Tera's `range`, with a cap on all of a rendering's ranges together, since loops can nest.
fn range(arguments: tera::Kwargs, _: &tera::State) -> tera::TeraResult<Vec<i64>> {
    const MOST: usize = 5_000_000;
    let start = arguments.get("start")?.unwrap_or(0);
    let end = arguments.must_get::<i64>("end")?;
    let items: Vec<i64> =
        (start..end).step_by(arguments.get::<usize>("step_by")?.unwrap_or(1).max(1)).take(MOST).collect();
    RANGE_ITEMS.set(RANGE_ITEMS.get() + items.len() + 1);
    if RANGE_ITEMS.get() > MOST {
        Err(tera::Error::message("this template loops more than 5,000,000 times"))
    } else {
        Ok(items)
    }
}

/// Templates can then give each tag a line of its own.
fn without_extra_blank_lines(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for line in text.trim().lines() {
        if !line.trim().is_empty() || !out.ends_with("\n\n") {
            out.extend([line.trim_end(), "\n"]);
        }
    }
    out
}
