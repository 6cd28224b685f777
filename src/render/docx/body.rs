//! Writes the document tree as Word's paragraphs, lists and tables. Lengths are in twips,
//! twentieths of a point.

use indexmap::IndexMap;

use super::maths;
use crate::figure::width;
use crate::render::package::escape;
use crate::text::{Block, Inline, Table};

pub const TAB: &str = "<w:r><w:tab/></w:r>";

/// The style that text takes where it stands, and how far that is indented.
#[derive(Clone, Copy)]
pub struct Frame {
    pub style: &'static str,
    pub indent: u32,
    /// How many lists and quotations it is inside. Their indents are no style's.
    depth: u32,
}

impl Frame {
    pub const fn new(style: &'static str, indent: u32) -> Self {
        Self { style, indent, depth: 0 }
    }

    fn inside(self, style: &'static str, step: u32) -> Self {
        Self { style, indent: self.indent + step, depth: self.depth + 1 }
    }

    fn properties(self) -> String {
        if self.depth == 0 { String::new() } else { format!(r#"<w:ind w:left="{}"/>"#, self.indent) }
    }
}

/// What the next paragraph starts with, such as a question's number.
pub struct Lead {
    pub style: &'static str,
    pub properties: String,
    pub runs: String,
}

/// A table's cell, with paragraphs for its content.
pub struct Cell {
    pub span: usize,
    pub properties: String,
    pub content: String,
}

impl Cell {
    pub fn new(content: String) -> Self {
        Self { span: 1, properties: String::new(), content }
    }
}

#[derive(Default)]
pub struct Body {
    pub xml: String,
    /// In half points.
    pub type_size: u32,
    /// Of the column or cell that is being written.
    pub width: u32,
    /// Each paragraph stays whole, and on the page of the next.
    pub keep: bool,
    pub lead: Option<Lead>,
    /// The first number of each list, unless it has bullets, and its level.
    pub lists: Vec<(Option<u64>, u32)>,
    pub media: IndexMap<String, Vec<u8>>,
    ids: usize,
}

pub fn styled(text: &str, look: &str) -> String {
    let look = if look.is_empty() { String::new() } else { format!("<w:rPr>{look}</w:rPr>") };
    let text = escape(text).replace('\n', r#"</w:t><w:br/><w:t xml:space="preserve">"#);
    if text.is_empty() { text } else { format!(r#"<w:r>{look}<w:t xml:space="preserve">{text}</w:t></w:r>"#) }
}

pub fn text(text: &str) -> String {
    styled(text, "")
}

/// Text in one of the character styles.
pub fn in_style(style: &str, text: &str) -> String {
    styled(text, &format!(r#"<w:rStyle w:val="{style}"/>"#))
}

/// A tab stop. `kind` is `left` or `right`.
pub fn stop(kind: &str, at: u32, is_blank: bool) -> String {
    format!(r#"<w:tab w:val="{kind}"{} w:pos="{at}"/>"#, if is_blank { r#" w:leader="underscore""# } else { "" })
}

pub fn tabs(stops: impl IntoIterator<Item = String>) -> String {
    format!("<w:tabs>{}</w:tabs>", String::from_iter(stops))
}

/// `properties` must be in the order that Word's schema gives them.
pub fn paragraph(style: &str, properties: &str, runs: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{runs}</w:p>"#)
}

pub fn inlines(content: &[Inline]) -> String {
    marked_up(content, false, false)
}

fn marked_up(content: &[Inline], strong: bool, emphasis: bool) -> String {
    let piece = |inline: &Inline| match inline {
        Inline::Text(words) => match (strong, emphasis) {
            (true, true) => styled(words, r#"<w:rStyle w:val="Strong"/><w:i/>"#),
            (true, false) => in_style("Strong", words),
            (false, true) => in_style("Emphasis", words),
            (false, false) => text(words),
        },
        Inline::Maths(latex) | Inline::Display(latex) => maths::equation(latex),
        Inline::Emphasis(inner) => marked_up(inner, strong, true),
        Inline::Strong(inner) => marked_up(inner, true, emphasis),
        Inline::Code(code) => in_style("VerbatimChar", code),
        Inline::Break => "<w:r><w:br/></w:r>".into(),
    };
    content.iter().map(piece).collect()
}

/// An equation alone in its paragraph would be centred, wherever the paragraph puts its text.
pub fn in_line(runs: &str) -> String {
    if runs.contains("<w:r>") || runs.is_empty() { runs.into() } else { text("\u{200b}") + runs }
}

impl Body {
    pub fn new(type_size: u32) -> Self {
        Self { type_size, ..Self::default() }
    }

    pub fn next_id(&mut self) -> usize {
        self.ids += 1;
        self.ids
    }

    /// One step of indentation, which holds a question's number.
    pub fn step(&self) -> u32 {
        20 * self.type_size
    }

    fn kept(&self, properties: &str) -> String {
        format!("{}{properties}", if self.keep { "<w:keepNext/><w:keepLines/>" } else { "" })
    }

    /// Writes any lead that no paragraph has taken up.
    pub fn flush(&mut self) {
        if let Some(Lead { style, properties, runs }) = self.lead.take() {
            self.xml += &paragraph(style, &format!("<w:keepNext/>{properties}"), &runs);
        }
    }

    pub fn paragraph(&mut self, style: &str, properties: &str, runs: &str) {
        self.flush();
        self.xml += &paragraph(style, &self.kept(properties), runs);
    }

    /// Starts the next paragraph with some runs, after any that are waiting.
    pub fn begin(&mut self, frame: Frame, runs: &str) {
        let new = || Lead { style: frame.style, properties: frame.properties(), runs: String::new() };
        self.lead.get_or_insert_with(new).runs += runs;
    }

    pub fn line(&mut self, frame: Frame, runs: &str) {
        self.begin(frame, runs);
        if let Some(Lead { style, properties, runs }) = self.lead.take() {
            self.paragraph(style, &properties, &in_line(&runs));
        }
    }

    pub fn blocks(&mut self, blocks: &[Block], frame: Frame) {
        for block in blocks {
            match block {
                Block::Paragraph(content) => self.prose(content, frame),
                Block::Heading(content) => self.line(frame, &marked_up(content, true, false)),
                Block::List { start, items } => self.list(*start, items, frame),
                Block::Table(table) => self.data(table, frame),
                Block::Quote(inner) => {
                    self.flush();
                    self.blocks(inner, frame.inside("Quote", self.step()));
                }
                Block::Code(code) => {
                    self.paragraph("SourceCode", &frame.inside("", 0).properties(), &text(code.trim_end_matches('\n')));
                }
                Block::Rule => self.paragraph("Rule", &frame.inside("", 0).properties(), ""),
            }
        }
    }

    /// A paragraph, broken where a formula needs a line of its own.
    fn prose(&mut self, content: &[Inline], frame: Frame) {
        let mut runs = String::new();
        for (index, inline) in content.iter().enumerate() {
            let array =
                if let Inline::Maths(latex) | Inline::Display(latex) = inline { maths::ruled(latex) } else { None };
            if array.is_none() && !matches!(inline, Inline::Display(_)) {
                runs += &match inline {
                    Inline::Text(words) if index > 0 && runs.is_empty() => text(words.trim_start()),
                    _ => inlines(std::slice::from_ref(inline)),
                };
                continue;
            } else if !runs.is_empty() {
                self.line(frame, &std::mem::take(&mut runs));
            }
            match array {
                Some(rows) => self.array(rows, frame),
                None => {
                    let equation = format!("<m:oMathPara>{}</m:oMathPara>", inlines(std::slice::from_ref(inline)));
                    self.paragraph("Equation", &frame.inside("", 0).properties(), &equation);
                }
            }
        }
        if !runs.is_empty() {
            self.line(frame, &runs);
        }
    }

    fn list(&mut self, start: Option<u64>, items: &[Vec<Block>], frame: Frame) {
        let level = frame.depth.min(8);
        let inner = frame.inside("ListParagraph", self.step());
        self.lists.push((start, level));
        let properties = format!(
            r#"<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{}"/></w:numPr><w:ind w:left="{}" w:hanging="{}"/>"#,
            self.lists.len(),
            inner.indent,
            self.step() * 4 / 5
        );
        for item in items {
            self.flush();
            self.lead = Some(Lead { style: inner.style, properties: properties.clone(), runs: String::new() });
            self.blocks(item, inner);
        }
        self.flush();
    }

    fn data(&mut self, table: &Table, frame: Frame) {
        let longest = |x: usize| table.rows.iter().filter_map(|row| row.get(x)).map(|cell| width(cell)).max();
        let wanted = |x: usize| 320 + 6 * self.type_size * longest(x).unwrap_or(0).min(60) as u32;
        let widths: Vec<u32> = (0..table.columns.len()).map(wanted).collect();
        let row = |row: &Vec<Vec<Inline>>| {
            let cell = |(x, align): (usize, &crate::text::Align)| {
                let runs = in_line(&inlines(row.get(x).map_or(&[], |cell| cell)));
                let align = self.kept(&format!(r#"<w:jc w:val="{}"/>"#, align.name()));
                Cell::new(paragraph("TableText", &align, &runs))
            };
            table.columns.iter().enumerate().map(cell).collect()
        };
        let rows = table.rows.iter().map(row).collect();
        self.centred("DataTable", widths, rows, frame);
    }

    fn array(&mut self, rows: Vec<Vec<maths::Cell>>, frame: Frame) {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(1);
        let cell = |maths::Cell { equation, lines }| {
            let line = |side: &&str| format!(r#"<w:{side} w:val="single" w:sz="4" w:space="0" w:color="auto"/>"#);
            let properties = format!("<w:tcBorders>{}</w:tcBorders>", lines.iter().map(line).collect::<String>());
            let content = paragraph("TableText", &self.kept(r#"<w:jc w:val="center"/>"#), &in_line(&equation));
            Cell { span: 1, properties, content }
        };
        let rows = rows.into_iter().map(|row| row.into_iter().map(cell).collect()).collect();
        self.centred("ArrayTable", vec![2 * self.step(); columns], rows, frame);
    }

    fn centred(&mut self, style: &str, widths: Vec<u32>, rows: Vec<Vec<Cell>>, frame: Frame) {
        let room = u64::from(self.width.saturating_sub(frame.indent));
        let wanted = widths.iter().map(|width| u64::from(*width)).sum();
        let fitted = |width: &u32| (u64::from(*width) * room.min(wanted) / u64::max(wanted, 1)) as u32;
        self.table(style, &widths.iter().map(fitted).collect::<Vec<_>>(), rows, true);
    }

    /// The first row is a header, except in the styles that only arrange things. A row that
    /// `stays_whole` is not split between pages.
    pub fn table(&mut self, style: &str, widths: &[u32], rows: Vec<Vec<Cell>>, stays_whole: bool) {
        self.flush();
        let has_header = !["LayoutTable", "ArrayTable"].contains(&style);
        let layout = if ["DataTable", "ArrayTable"].contains(&style) { "autofit" } else { "fixed" };
        let grid: String = widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)).collect();
        self.xml += &format!(
            concat!(
                r#"<w:tbl><w:tblPr><w:tblStyle w:val="{}"/><w:tblW w:w="{}" w:type="dxa"/><w:jc w:val="center"/>"#,
                r#"<w:tblLayout w:type="{}"/><w:tblLook w:val="{}"/></w:tblPr><w:tblGrid>{}</w:tblGrid>"#
            ),
            style,
            widths.iter().sum::<u32>(),
            layout,
            if has_header { "0020" } else { "0000" },
            grid
        );
        for (index, mut row) in rows.into_iter().enumerate() {
            let lacking = widths.len().saturating_sub(row.iter().map(|cell| cell.span).sum());
            row.extend((0..lacking).map(|_| Cell::new(String::new())));
            let whole = if stays_whole { "<w:cantSplit/>" } else { "" };
            let header = if has_header && index == 0 { "<w:tblHeader/>" } else { "" };
            self.xml += &format!("<w:tr><w:trPr>{whole}{header}</w:trPr>");
            let mut widths = widths.iter();
            for Cell { span, properties, content } in row {
                let width: u32 = widths.by_ref().take(span).sum();
                let span = if span > 1 { format!(r#"<w:gridSpan w:val="{span}"/>"#) } else { String::new() };
                let content = if content.is_empty() { paragraph("Spacer", "", "") } else { content };
                self.xml += &format!(
                    r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{span}{properties}</w:tcPr>{content}</w:tc>"#
                );
            }
            self.xml += "</w:tr>";
        }
        // Word joins two tables that touch, and a cell must end with a paragraph.
        self.xml += "</w:tbl>";
        self.paragraph("Spacer", "", "");
    }
}
