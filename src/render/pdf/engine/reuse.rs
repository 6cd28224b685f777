//! Has Typst lay out once what a document repeats.
//!
//! Typst remembers a piece's layout under its content, its styles and its room. But content includes where it
//! stands in the source, and layout gives each element a place in the document that no other has, so two papers
//! would share nothing. Here the source has no positions, and an element's place is unique only among its
//! neighbours. Counters, queries and footnotes need more, so this serves only the built-in templates.

use std::sync::LazyLock;

use typst::diag::SourceResult;
use typst::engine::Engine;
use typst::foundations::{Content, StyleChain, Value, dict};
use typst::introspection::{Locator, SplitLocator};
use typst::routines::{Arenas, Pair, RealizationKind, Routines};
use typst::syntax::{self, Source};
use typst::utils::LazyHash;
use typst::{Library, LibraryBuilder};

use super::paths::with_svg_path;
use super::world::PLAIN_LIBRARY;

static ROUTINES: LazyLock<Routines> = LazyLock::new(|| Routines { realize, ..*PLAIN_LIBRARY.routines });

/// The input is for telling it from the plain one, in what Typst remembers.
pub static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| {
    let builder = LibraryBuilder::from_routines(&ROUTINES).with_inputs(dict! { "reuse" => Value::None });
    LazyHash::new(with_svg_path(builder.build()))
});

pub fn source_without_positions(text: String) -> Source {
    let root = syntax::parse(&text);
    Source::with_root(Source::detached("").id(), text, root)
}

/// What stands directly in the document keeps its own place, by which a float is tagged.
fn realize<'a>(
    kind: RealizationKind,
    engine: &mut Engine,
    locator: &mut SplitLocator,
    arenas: &'a Arenas,
    content: &'a Content,
    styles: StyleChain<'a>,
) -> SourceResult<Vec<Pair<'a>>> {
    let plain = PLAIN_LIBRARY.routines.realize;
    match kind {
        RealizationKind::Document { .. } => plain(kind, engine, locator, arenas, content, styles),
        _ => plain(kind, engine, &mut Locator::root().split(), arenas, content, styles),
    }
}
