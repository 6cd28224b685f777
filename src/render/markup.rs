//! Writes the pieces of one templated file in its language, and gathers what they need beside them.

use base64::prelude::{BASE64_STANDARD, Engine};
use hashbrown::HashMap;
use indexmap::IndexMap;

use super::direction::{has_right_to_left, isolated};
use super::files::picture_name;
use super::pdf::svg_as_pdf;
use super::{html, latex, markdown, svg, typst};
use crate::base::diagnostic::{Place, Result};
use crate::figure::{Content, Figure, PictureKind};
use crate::page::Illustration;
use crate::text::{Document, Inline};

/// What a template is written in.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Typst,
    Html,
    Markdown,
    Latex,
}

impl Syntax {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Typst => "typ",
            Self::Html => "html",
            Self::Markdown => "md",
            Self::Latex => "tex",
        }
    }
}

pub struct Markup {
    pub syntax: Syntax,
    /// About how many characters fit on a line where the next text will stand.
    pub room: usize,
    has_maths: bool,
    /// Pictures, by their paths from the file.
    pub files: IndexMap<String, Vec<u8>>,
    /// For Typst: each different text, and where it was written. The file defines each once, on a
    /// line of its own, which makes it quicker to set and lets a fault be traced to its place.
    pub texts: IndexMap<String, Place>,
    /// What stands for each of those, by its document and its room.
    names: HashMap<(Document, usize), String>,
}

impl Markup {
    pub fn new(syntax: Syntax) -> Self {
        Self {
            syntax,
            room: 0,
            has_maths: false,
            files: IndexMap::new(),
            texts: IndexMap::new(),
            names: HashMap::new(),
        }
    }

    pub fn document(&mut self, document: &Document, place: &Place) -> String {
        match self.syntax {
            _ if document.is_empty() => String::new(),
            Syntax::Typst => self.typst_document(document, place),
            Syntax::Html => self.watched(html::document(document)),
            Syntax::Markdown => markdown::run_in(document),
            Syntax::Latex => latex::document(document),
        }
    }

    /// Inlines that may stand in a table's cell.
    pub fn inlines(&mut self, inlines: &[Inline], place: &Place) -> String {
        match self.syntax {
            Syntax::Typst => self.named(typst::inlines(inlines), place),
            Syntax::Html => self.watched(html::inlines(inlines)),
            Syntax::Markdown => markdown::cell(inlines),
            Syntax::Latex => latex::inlines(inlines),
        }
    }

    pub fn plain(&self, text: &str) -> String {
        match self.syntax {
            _ if text.is_empty() => String::new(),
            Syntax::Typst => format!("#{};", typst::string(text)),
            Syntax::Html => html::escape(text),
            Syntax::Markdown => markdown::cell(&[Inline::Text(text.into())]),
            Syntax::Latex => latex::inlines(&[Inline::Text(text.into())]),
        }
    }

    /// Plain text, such as a name, that keeps its place in a line whichever way it is read.
    pub fn apart(&self, text: &str) -> String {
        match self.syntax {
            Syntax::Typst if has_right_to_left(text) => typst::apart(text),
            Syntax::Html | Syntax::Markdown => self.plain(&isolated(text)),
            // TeX never reorders a line.
            Syntax::Typst | Syntax::Latex => self.plain(text),
        }
    }

    pub fn figure(&mut self, Illustration { figure, place }: Illustration) -> Result<String> {
        Ok(match self.syntax {
            Syntax::Typst => {
                let code = self.typst_figure(figure);
                self.named(code, place)
            }
            Syntax::Html => html::figure(figure),
            Syntax::Markdown => self.markdown_figure(figure),
            Syntax::Latex => self.latex_figure(figure).map_err(|error| error.at(place))?,
        })
    }

    /// Where a template finds the picture of a scanned page.
    pub fn scan(&mut self, jpeg: &[u8]) -> String {
        match self.syntax {
            Syntax::Html => format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg)),
            _ => self.file("jpg", jpeg),
        }
    }

    fn typst_document(&mut self, document: &Document, place: &Place) -> String {
        let key = (document.clone(), self.room);
        if let Some(name) = self.names.get(&key) {
            return name.clone();
        }
        let name = self.named(typst::document(document, self.room), place);
        self.names.insert(key, name.clone());
        name
    }

    fn typst_figure(&mut self, figure: &Figure) -> String {
        match &figure.content {
            Content::Drawing(drawing) => typst::drawing(drawing, &figure.alt, self.room),
            Content::Picture(picture, width) => {
                let path = self.file(picture.kind.names().0, &picture.bytes);
                typst::picture(&path, *width, &figure.alt, self.room)
            }
        }
    }

    fn markdown_figure(&mut self, figure: &Figure) -> String {
        let path = match &figure.content {
            Content::Drawing(drawing) => self.file("svg", svg::drawing(drawing, &figure.alt).as_bytes()),
            Content::Picture(picture, _) => self.file(picture.kind.names().0, &picture.bytes),
        };
        format!("![{}]({path})", self.plain(&figure.alt))
    }

    fn latex_figure(&mut self, figure: &Figure) -> Result<String> {
        Ok(match &figure.content {
            Content::Drawing(drawing) => latex::drawing(drawing, &figure.alt),
            Content::Picture(picture, width) => {
                let path = match picture.kind {
                    PictureKind::Svg => self.file("pdf", &svg_as_pdf(&picture.bytes)?),
                    kind => self.file(kind.names().0, &picture.bytes),
                };
                latex::picture(&path, *width, &figure.alt)
            }
        })
    }

    fn file(&mut self, ending: &str, bytes: &[u8]) -> String {
        let path = format!("figures/{}", picture_name(ending, bytes));
        self.files.entry(path.clone()).or_insert_with(|| bytes.to_vec());
        path
    }

    fn named(&mut self, code: String, place: &Place) -> String {
        let entry = self.texts.entry(code);
        let index = entry.index();
        entry.or_insert_with(|| place.clone());
        format!("#text-{index};")
    }

    fn watched(&mut self, html: String) -> String {
        self.has_maths = self.has_maths || html.contains("<math");
        html
    }

    /// What the pieces written so far rely on: for HTML the maths font, and for Typst their definitions.
    pub fn resources(&self) -> String {
        if self.has_maths {
            return html::maths_font_style();
        }
        self.texts.keys().enumerate().map(|(index, code)| format!("#let text-{index} = [{code}]\n")).collect()
    }
}
