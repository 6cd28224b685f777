//! Writes the document tree as HTML that a platform keeps as it is: with no style sheet, no MathML,
//! and no line break, which would come back inside a cell of its report.

use indexmap::IndexMap;

use super::filters;
use crate::figure::{Content, Figure};
use crate::page::Text;
use crate::render::files::picture_name;
use crate::render::format::Platform;
use crate::render::package::escape;
use crate::render::svg;
use crate::text::{Align, Block, Inline, Table, plain};

pub struct Html {
    platform: Platform,
    /// The pictures that have been written, by their names.
    pub pictures: IndexMap<String, Vec<u8>>,
}

fn percent_encoded(text: &str) -> String {
    let encoded = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(encoded).collect()
}

impl Html {
    pub fn new(platform: Platform) -> Self {
        Self { platform, pictures: IndexMap::new() }
    }

    pub fn blocks(&self, blocks: &[Block]) -> String {
        let block = |block: &Block| match block {
            Block::Paragraph(content) => format!("<p>{}</p>", self.inlines(content)),
            Block::Heading(content) => format!("<p><strong>{}</strong></p>", self.inlines(content)),
            Block::List { start, items } => {
                let items: String = items.iter().map(|item| format!("<li>{}</li>", self.blocks(item))).collect();
                start.map_or_else(|| format!("<ul>{items}</ul>"), |start| format!("<ol start=\"{start}\">{items}</ol>"))
            }
            Block::Table(table) => self.table(table),
            Block::Quote(inner) => format!("<blockquote>{}</blockquote>", self.blocks(inner)),
            Block::Code(code) => {
                format!("<pre>{}</pre>", code.lines().map(|line| self.verbatim(line)).collect::<Vec<_>>().join("<br>"))
            }
            Block::Rule => "<hr>".into(),
        };
        blocks.iter().map(block).collect()
    }

    pub fn text(&self, text: Option<Text>) -> String {
        text.map(|text| self.blocks(&text.document.0)).unwrap_or_default()
    }

    /// A text after a bold word, which shares its first paragraph.
    pub fn headed(&self, head: &str, text: Option<Text>) -> String {
        let head = format!("<strong>{}</strong> ", self.words(head));
        match text.map_or(&[][..], |text| &text.document.0) {
            [] => String::new(),
            [Block::Paragraph(first), rest @ ..] => {
                format!("<p>{head}{}</p>{}", self.inlines(first), self.blocks(rest))
            }
            [Block::Heading(first), rest @ ..] => {
                format!("<p>{head}<strong>{}</strong></p>{}", self.inlines(first), self.blocks(rest))
            }
            blocks => format!("<p>{head}</p>{}", self.blocks(blocks)),
        }
    }

    pub fn is_for_moodle(&self) -> bool {
        self.platform == Platform::Moodle
    }

    pub fn words(&self, words: &str) -> String {
        self.reportable(self.verbatim(words))
    }

    /// An option comes back in a report as the student's answer, so even its code must survive there.
    pub fn option(&self, content: &[Inline]) -> String {
        self.reportable(self.inlines(content))
    }

    fn reportable(&self, html: String) -> String {
        if self.is_for_moodle() { filters::spaced(&html) } else { html }
    }

    /// Text that looks just as it was written. A word joiner keeps MathJax from taking `\(` or `$$` for
    /// the start of a formula, and a brace could start one of Moodle's gaps.
    fn verbatim(&self, words: &str) -> String {
        let html = escape(&words.replace('\n', " ")).replace('\\', "\\\u{2060}").replace("$$", "$\u{2060}$\u{2060}");
        let html = html.replace('{', "&#123;");
        if self.is_for_moodle() { filters::without_emoticons(html) } else { html }
    }

    fn table(&self, table: &Table) -> String {
        let row = |(index, row): (usize, &Vec<Vec<Inline>>)| {
            let tag = if index == 0 { "th" } else { "td" };
            let cell = |(cell, align): (&Vec<Inline>, &Align)| {
                let style = format!("border: 1px solid #999; padding: 2px 10px; text-align: {}", align.name());
                format!("<{tag} style=\"{style}\">{}</{tag}>", self.inlines(cell))
            };
            format!("<tr>{}</tr>", row.iter().zip(&table.columns).map(cell).collect::<String>())
        };
        let rows: String = table.rows.iter().enumerate().map(row).collect();
        format!("<table style=\"border-collapse: collapse; margin-bottom: 1em\">{rows}</table>")
    }

    pub fn inlines(&self, content: &[Inline]) -> String {
        let piece = |run: &[Inline]| match &run[0] {
            // Words that touch are guarded together, since they can spell what neither does alone.
            Inline::Text(_) => self.words(&plain(run)),
            Inline::Maths(latex) => self.maths(latex, false),
            Inline::Display(latex) => self.maths(latex, true),
            Inline::Emphasis(inner) => format!("<em>{}</em>", self.inlines(inner)),
            Inline::Strong(inner) => format!("<strong>{}</strong>", self.inlines(inner)),
            Inline::Code(code) => format!("<code>{}</code>", self.verbatim(code)),
            Inline::Break => "<br>".into(),
        };
        content.chunk_by(|a, b| matches!((a, b), (Inline::Text(_), Inline::Text(_)))).map(piece).collect()
    }

    fn maths(&self, latex: &str, display: bool) -> String {
        // MathJax 2 has `\textcolor` only in an extension.
        let needs = if latex.contains("\\textcolor") { "\\require{color}" } else { "" };
        let latex = format!("{needs}{}", latex.replace('\n', " "));
        if self.is_for_moodle() {
            let latex = filters::maths(&escape(&latex));
            // `{1:MC:` would start a gap.
            let latex = if latex.matches(':').count() > 1 { latex.replace(':', "&#58;") } else { latex };
            return if display { format!("\\[{latex}\\]") } else { format!("\\({latex}\\)") };
        }
        let latex = if display { format!("\\displaystyle {latex}") } else { latex };
        let image = format!(
            r#"<img class="equation_image" title="{0}" src="/equation_images/{1}?scale=1" alt="LaTeX: {0}" data-equation-content="{0}">"#,
            escape(&latex),
            percent_encoded(&percent_encoded(&latex))
        );
        if display {
            format!("<span style=\"display: block; margin: 0.6em 0; text-align: center\">{image}</span>")
        } else {
            image
        }
    }

    pub fn figure(&mut self, figure: &Figure) -> String {
        let (ending, bytes, width) = match &figure.content {
            Content::Drawing(drawing) => ("svg", svg::drawing(drawing, &figure.alt).into_bytes(), drawing.size.0),
            Content::Picture(picture, width) => (picture.kind.names().0, picture.bytes.clone(), *width),
        };
        let folder = if self.is_for_moodle() { "@@PLUGINFILE@@" } else { "%24IMS-CC-FILEBASE%24/images" };
        // Text on a screen is about half as large again as on paper, and a pixel is 3/4 of a point.
        let pixels = width as u32 * 7 / 4;
        let name = picture_name(ending, &bytes);
        let alt = self.words(&figure.alt);
        let image =
            format!(r#"<p><img src="{folder}/{name}" alt="{alt}" width="{pixels}" style="max-width: 100%"></p>"#);
        self.pictures.insert(name, bytes);
        image
    }
}
