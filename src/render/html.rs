//! Writes the document tree as HTML with MathML.

use base64::prelude::{BASE64_STANDARD, Engine};

pub use super::escape::html as escape;
use super::layout::BUILT_IN;
use super::svg;
use crate::figure::{Content, Figure};
use crate::text::{Align, Block, Document, Inline, Table, maths};

fn data_address(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// Few systems have a font that can stretch brackets and roots, so each file carries one.
pub fn maths_font_style() -> String {
    data_address("font/woff2", BUILT_IN.get_file("fonts/maths.woff2").map_or(&[], |file| file.contents()))
}

pub fn figure(figure: &Figure) -> String {
    match &figure.content {
        Content::Drawing(drawing) => svg::drawing(drawing, &figure.alt),
        // An SVG file's scripts do not run inside `img`.
        Content::Picture(picture, width) => {
            let address = data_address(picture.kind.names().1, &picture.bytes);
            format!(r#"<img alt="{}" style="width:{width:.0}pt" src="{address}">"#, escape(&figure.alt))
        }
    }
}

pub fn document(document: &Document) -> String {
    blocks(&document.0)
}

fn blocks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect()
}

fn block(block: &Block) -> String {
    match block {
        Block::Paragraph(content) => format!("<p>{}</p>", inlines(content)),
        Block::Heading(content) => format!("<p><strong>{}</strong></p>", inlines(content)),
        Block::List { start, items } => {
            let items: String = items.iter().map(|item| format!("<li>{}</li>", blocks(item))).collect();
            start.map_or_else(|| format!("<ul>{items}</ul>"), |start| format!("<ol start=\"{start}\">{items}</ol>"))
        }
        Block::Table(content) => table(content),
        Block::Quote(inner) => format!("<blockquote>{}</blockquote>", blocks(inner)),
        Block::Code(code) => format!("<pre>{}</pre>", escape(code).replace('\n', "&#10;")),
        Block::Rule => "<hr>".into(),
    }
}

fn table(table: &Table) -> String {
    let row = |(index, row): (usize, &Vec<Vec<Inline>>)| {
        let tag = if index == 0 { "th" } else { "td" };
        let cell = |(cell, align): (&Vec<Inline>, &Align)| {
            format!("<{tag} class=\"{}\">{}</{tag}>", align.name(), inlines(cell))
        };
        format!("<tr>{}</tr>", row.iter().zip(&table.columns).map(cell).collect::<String>())
    };
    format!("<div class=\"wide\"><table>{}</table></div>", table.rows.iter().enumerate().map(row).collect::<String>())
}

pub fn inlines(content: &[Inline]) -> String {
    let piece = |inline: &Inline| match inline {
        Inline::Text(text) => escape(text),
        Inline::Maths(latex) => mathml(latex, false),
        Inline::Display(latex) => format!("<span class=\"wide\">{}</span>", mathml(latex, true)),
        Inline::Emphasis(inner) => format!("<em>{}</em>", inlines(inner)),
        Inline::Strong(inner) => format!("<strong>{}</strong>", inlines(inner)),
        Inline::Code(code) => format!("<code>{}</code>", escape(code)),
        Inline::Break => "<br>".into(),
    };
    content.iter().map(piece).collect()
}

/// Browsers misplace bars and small arrows, so they are marked here for the style sheet to draw.
fn mathml(latex: &str, display: bool) -> String {
    let mathml = maths::mathml(latex, display).unwrap_or_else(|_| format!("<code>{}</code>", escape(latex)));
    let bar = "<mo class=\"bar\">\u{203e}</mo>";
    let mathml = ["true\">\u{332}", "false\">\u{af}", "false\">\u{2c9}"]
        .iter()
        .fold(mathml, |mathml, mark| mathml.replace(&format!("<mo stretchy=\"{mark}</mo>"), bar));
    mathml.replace("\">\u{20d7}</mo>", "\" class=\"arrow\">→</mo>")
}
