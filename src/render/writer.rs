//! Writes the pieces of one file in its format, and gathers what they need beside them.

use std::cell::{Cell, RefCell};

use indexmap::IndexMap;
use sha2::{Digest, Sha256};

use super::{Format, html, latex, markdown, svg, typst};
use crate::base::diagnostic::{Place, Result};
use crate::figure::{Content, Figure, PictureKind};
use crate::text::{Document, Inline};

pub struct Writer {
    pub format: Format,
    /// About how many characters fit on a line where the next text will stand.
    pub room: Cell<usize>,
    pub has_maths: Cell<bool>,
    /// Pictures, by their paths from the file.
    pub files: RefCell<IndexMap<String, Vec<u8>>>,
    /// For Typst: each different text, and where it was written. The file defines each once, on a
    /// line of its own, which makes it quicker to set and lets a fault be traced to its place.
    pub texts: RefCell<IndexMap<String, Place>>,
    /// For Word, which is laid out in code: the pieces themselves. The context has their indexes.
    kept_texts: RefCell<Vec<Document>>,
    kept_figures: RefCell<Vec<Figure>>,
}

/// A name that a picture's contents give it.
pub fn picture_name(ending: &str, bytes: &[u8]) -> String {
    let hash: String = Sha256::digest(bytes).iter().take(6).map(|byte| format!("{byte:02x}")).collect();
    format!("{hash}.{ending}")
}

fn keep<T>(kept: &RefCell<Vec<T>>, piece: T) -> String {
    let mut kept = kept.borrow_mut();
    kept.push(piece);
    (kept.len() - 1).to_string()
}

fn kept<T: Clone>(kept: &RefCell<Vec<T>>, index: &str) -> Option<T> {
    kept.borrow().get(index.parse::<usize>().ok()?).cloned()
}

impl Writer {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            room: Cell::new(0),
            has_maths: Cell::new(false),
            files: RefCell::default(),
            texts: RefCell::default(),
            kept_texts: RefCell::default(),
            kept_figures: RefCell::default(),
        }
    }

    pub fn document(&self, document: &Document, place: &Place) -> String {
        match self.format {
            _ if document.is_empty() => String::new(),
            Format::Pdf => self.named(typst::document(document, self.room.get()), place),
            Format::Html => self.watched(html::document(document)),
            Format::Md => markdown::run_in(document),
            Format::Tex => latex::document(document),
            _ => keep(&self.kept_texts, document.clone()),
        }
    }

    /// Inlines that may stand in a table's cell.
    pub fn inlines(&self, inlines: &[Inline], place: &Place) -> String {
        match self.format {
            Format::Pdf => self.named(typst::inlines(inlines), place),
            Format::Html => self.watched(html::inlines(inlines)),
            Format::Md => markdown::cell(inlines),
            Format::Tex => latex::inlines(inlines),
            _ => keep(&self.kept_texts, Document::line(inlines.to_vec())),
        }
    }

    pub fn text(&self, text: &str) -> String {
        match self.format {
            _ if text.is_empty() => String::new(),
            Format::Pdf => format!("#{};", typst::string(text)),
            Format::Html => html::escape(text),
            Format::Md => markdown::cell(&[Inline::Text(text.into())]),
            Format::Tex => latex::inlines(&[Inline::Text(text.into())]),
            _ => text.into(),
        }
    }

    pub fn figure(&self, figure: &Figure, place: &Place) -> Result<String> {
        Ok(match (self.format, &figure.content) {
            (Format::Html, _) => html::figure(figure),
            (Format::Pdf, Content::Drawing(drawing)) => {
                self.named(typst::drawing(drawing, &figure.alt, self.room.get()), place)
            }
            (Format::Pdf, Content::Picture(picture, width)) => self.named(
                typst::picture(
                    &self.file(picture.kind.names().0, &picture.bytes),
                    *width,
                    &figure.alt,
                    self.room.get(),
                ),
                place,
            ),
            (Format::Md, content) => {
                let path = match content {
                    Content::Drawing(drawing) => self.file("svg", svg::drawing(drawing, &figure.alt).as_bytes()),
                    Content::Picture(picture, _) => self.file(picture.kind.names().0, &picture.bytes),
                };
                format!("![{}]({path})", self.text(&figure.alt))
            }
            (Format::Tex, Content::Drawing(drawing)) => latex::drawing(drawing, &figure.alt),
            (Format::Tex, Content::Picture(picture, width)) => {
                let path = match picture.kind {
                    PictureKind::Svg => self.file("pdf", &svg_as_pdf(&picture.bytes).map_err(|error| error.at(place))?),
                    kind => self.file(kind.names().0, &picture.bytes),
                };
                latex::picture(&path, *width, &figure.alt)
            }
            _ => keep(&self.kept_figures, figure.clone()),
        })
    }

    /// What an index in Word's context stands for. An empty field is an empty text.
    pub fn kept_text(&self, index: &str) -> Document {
        kept(&self.kept_texts, index).unwrap_or_default()
    }

    pub fn kept_figure(&self, index: &str) -> Option<Figure> {
        kept(&self.kept_figures, index)
    }

    fn file(&self, ending: &str, bytes: &[u8]) -> String {
        let path = format!("figures/{}", picture_name(ending, bytes));
        self.files.borrow_mut().entry(path.clone()).or_insert_with(|| bytes.to_vec());
        path
    }

    fn named(&self, code: String, place: &Place) -> String {
        let mut texts = self.texts.borrow_mut();
        let entry = texts.entry(code);
        let index = entry.index();
        entry.or_insert_with(|| place.clone());
        format!("#text-{index};")
    }

    fn watched(&self, html: String) -> String {
        self.has_maths.set(self.has_maths.get() || html.contains("<math"));
        html
    }

    /// What the pieces written so far rely on: for HTML the maths font, and for Typst their definitions.
    pub fn resources(&self) -> String {
        if self.has_maths.get() {
            return html::maths_font();
        }
        self.texts.borrow().keys().enumerate().map(|(index, code)| format!("#let text-{index} = [{code}]\n")).collect()
    }
}

#[cfg(feature = "pdf")]
use super::pdf::svg_as_pdf;

#[cfg(not(feature = "pdf"))]
fn svg_as_pdf(_: &[u8]) -> Result<Vec<u8>> {
    Err(crate::base::diagnostic::error!("LaTeX cannot include an SVG file").hint("save the picture as PNG"))
}
