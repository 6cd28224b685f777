//! Writes the document tree as HTML that a platform keeps as it is: with no style sheet, no MathML,
//! and no line break, which would come back inside a cell of its report.

use indexmap::IndexMap;

use super::Platform;
use crate::figure::{Content, Figure};
use crate::render::package::escape;
use crate::render::svg;
use crate::render::writer::picture_name;
use crate::text::{Align, Block, Inline, Table};

pub struct Html {
    platform: Platform,
    /// The pictures that have been written, by their names.
    pub pictures: IndexMap<String, Vec<u8>>,
}

/// A word joiner keeps MathJax from taking `\(` or `$$` for the start of a formula, and a brace
/// could start one of Moodle's gaps.
pub fn text(text: &str) -> String {
    let text = escape(&text.replace('\n', " ")).replace('\\', "\\\u{2060}").replace("$$", "$\u{2060}$\u{2060}");
    text.replace('{', "&#123;")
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
            Block::Code(code) => format!("<pre>{}</pre>", code.lines().map(text).collect::<Vec<_>>().join("<br>")),
            Block::Rule => "<hr>".into(),
        };
        blocks.iter().map(block).collect()
    }

    /// Some blocks after a bold word, which shares the first paragraph.
    pub fn headed(&self, head: &str, blocks: &[Block]) -> String {
        let (head, html) = (format!("<p><strong>{}</strong> ", text(head)), self.blocks(blocks));
        match html.strip_prefix("<p>") {
            _ if html.is_empty() => html,
            Some(rest) => head + rest,
            None => format!("{head}</p>{html}"),
        }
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
        let piece = |inline: &Inline| match inline {
            Inline::Text(words) => text(words),
            Inline::Maths(latex) => self.maths(latex, false),
            Inline::Display(latex) => self.maths(latex, true),
            Inline::Emphasis(inner) => format!("<em>{}</em>", self.inlines(inner)),
            Inline::Strong(inner) => format!("<strong>{}</strong>", self.inlines(inner)),
            Inline::Code(code) => format!("<code>{}</code>", text(code)),
            Inline::Break => "<br>".into(),
        };
        content.iter().map(piece).collect()
    }

    fn maths(&self, latex: &str, display: bool) -> String {
        // MathJax 2 has `\textcolor` only in an extension.
        let needs = if latex.contains("\\textcolor") { "\\require{color}" } else { "" };
        let latex = format!("{needs}{}", latex.replace('\n', " "));
        if self.platform == Platform::Moodle {
            // `{1:MC:` would start a gap.
            let latex = escape(&latex);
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
        let folder = if self.platform == Platform::Moodle { "@@PLUGINFILE@@" } else { "%24IMS-CC-FILEBASE%24/images" };
        // Text on a screen is about half as large again as on paper, and a pixel is 3/4 of a point.
        let (name, pixels) = (picture_name(ending, &bytes), width as u32 * 7 / 4);
        let alt = text(&figure.alt);
        let image =
            format!(r#"<p><img src="{folder}/{name}" alt="{alt}" width="{pixels}" style="max-width: 100%"></p>"#);
        self.pictures.insert(name, bytes);
        image
    }
}
