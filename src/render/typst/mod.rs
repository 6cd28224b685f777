//! Writes the document tree as Typst markup on one line. All words go in as strings, so none can
//! become code. It calls functions that style.typ defines.

mod maths;
mod string;

use indexmap::IndexMap;
pub use string::string;

use super::coding::CodedPaper;
use super::direction::starts_at_right;
use super::svg;
use crate::base::diagnostic::Place;
use crate::figure::{Drawing, Point, Stroke, width};
use crate::packet::PaperSize;
use crate::text::{Block, Document, Inline, Table, plain};

/// About how wide a character is at 11 points.
const CHARACTER: f64 = 5.1;

/// A whole Typst source, and all that it needs in order to be set.
pub struct Manuscript {
    /// Of the PDF that it becomes.
    pub name: String,
    pub text: String,
    /// Where each text that it defines was written.
    pub places: Vec<Place>,
    /// Pictures, by their paths.
    pub files: IndexMap<String, Vec<u8>>,
    /// Empty unless its pages are to be scanned.
    pub papers: Vec<CodedPaper>,
    /// The paper that its pages are put on, two to a side.
    pub two_up: Option<PaperSize>,
    /// The next one goes on with the same document.
    pub has_sequel: bool,
}

/// Text in a box of its own, so that it cannot change places with what stands beside it.
pub fn apart(text: &str) -> String {
    let direction = if starts_at_right(text) { "rtl" } else { "ltr" };
    format!("#box(text(dir: {direction}, {}));", string(text))
}

/// `room` is about how many characters fit on a line. What may be wider is measured, which is slow.
pub fn document(document: &Document, room: usize) -> String {
    blocks(&document.0, room)
}

fn blocks(blocks: &[Block], room: usize) -> String {
    blocks.iter().map(|inner| block(inner, room)).collect::<Vec<_>>().join("#parbreak();")
}

fn block(block: &Block, room: usize) -> String {
    match block {
        Block::Paragraph(content) => paragraph(content, room),
        Block::Heading(content) => format!("#block(sticky: true, strong[{}]);", inlines(content)),
        Block::List { start, items } => {
            let items: String = items.iter().map(|item| format!("[{}],", blocks(item, room))).collect();
            start.map_or_else(|| format!("#list({items});"), |start| format!("#enum(start: {start}, {items});"))
        }
        Block::Table(content) => table(content, room),
        Block::Quote(inner) => format!("#quote(block: true)[{}];", blocks(inner, room)),
        Block::Code(code) => format!("#raw({}, block: true);", string(code)),
        Block::Rule => "#line(length: 100%, stroke: 0.4pt);".into(),
    }
}

fn table(table: &Table, room: usize) -> String {
    let aligns: String = table.columns.iter().map(|align| format!("{},", align.name())).collect();
    let cells: String = table.rows.iter().flatten().map(|cell| format!("[{}],", inlines(cell))).collect();
    // Words in cells can wrap, but numbers and formulas cannot.
    let least = |cell: &Vec<Inline>| match &cell[..] {
        [Inline::Text(words)] => words.split(' ').map(str::len).max().unwrap_or(0),
        cell => width(cell),
    };
    let column = |index: usize| 3 + table.rows.iter().filter_map(|row| row.get(index)).map(least).max().unwrap_or(0);
    let is_wide = 5 * (0..table.columns.len()).map(column).sum::<usize>() > 4 * room;
    let table = format!("data(({aligns}), {cells})");
    if is_wide { format!("#fit({table});") } else { format!("#align(center, {table});") }
}

pub fn inlines(content: &[Inline]) -> String {
    paragraph(content, 0)
}

/// A formula of up to so many characters is kept on one line.
const UNBROKEN: usize = 16;

fn paragraph(content: &[Inline], room: usize) -> String {
    let mut before = '(';
    let piece = |inline: &Inline| {
        let text = plain(std::slice::from_ref(inline));
        // A space at the end of maths is not printed.
        let text = if matches!(inline, Inline::Maths(_)) { text.trim_end() } else { &text };
        let opens = std::mem::replace(&mut before, text.chars().next_back().unwrap_or(' '));
        match inline {
            Inline::Text(text) => {
                format!("#{};", string(&curled(if opens == ' ' { text.trim_start() } else { text }, opens)))
            }
            Inline::Maths(latex)
                if latex.contains(['=', '+', '<', '>', ':']) && width(std::slice::from_ref(inline)) <= UNBROKEN =>
            {
                format!("#box(${}$);", maths::convert(latex, false))
            }
            Inline::Maths(latex) => format!("${}$", maths::convert(latex, false)),
            Inline::Display(latex) if 3 * width(std::slice::from_ref(inline)) > 2 * room => {
                format!("#fit($ {} $);", maths::convert(latex, true))
            }
            Inline::Display(latex) => format!("$ {} $", maths::convert(latex, true)),
            Inline::Emphasis(inner) => format!("#emph[{}];", inlines(inner)),
            Inline::Strong(inner) => format!("#strong[{}];", inlines(inner)),
            Inline::Code(code) => format!("#raw({});", string(code)),
            Inline::Break => "#linebreak();".into(),
        }
    };
    content.iter().map(piece).collect()
}

/// Text with a printer's quotation marks.
fn curled(text: &str, mut before: char) -> String {
    let curl = |c: char| {
        let opens = " ([".contains(std::mem::replace(&mut before, c));
        match c {
            '"' if opens => '“',
            '"' => '”',
            '\'' if opens => '‘',
            '\'' => '’',
            _ => c,
        }
    };
    text.chars().map(curl).collect()
}

fn point(Point(x, y): &Point) -> String {
    format!("({x}pt, {y}pt)")
}

/// One or more in the same ink.
fn curve(strokes: &[Stroke]) -> String {
    let ink = strokes[0].ink;
    let dash = if ink.dashed { "(3pt, 2.5pt)" } else { "none" };
    let line = format!("(thickness: {}pt, paint: luma({}%), dash: {dash}, join: \"round\")", ink.width, ink.gray);
    format!(
        "curve(fill: {}, stroke: {}, ..svg-path(\"{}\")),",
        ink.fill.map_or("none".into(), |gray| format!("luma({gray}%)")),
        if ink.width > 0.0 { &line } else { "none" },
        svg::path_data(strokes.iter().flat_map(|stroke| &stroke.path))
    )
}

/// What something so many points wide is scaled by in order to fit.
#[allow(clippy::float_arithmetic, reason = "it only sizes a figure")]
fn zoom(width: f64, room: usize) -> f64 {
    (CHARACTER * room as f64 / width).min(1.0)
}

pub fn drawing(drawing: &Drawing, alt: &str, room: usize) -> String {
    let Drawing { size, strokes, labels } = drawing.flipped();
    let labels: String = labels.iter().map(|(at, label)| format!("({}, [{}]),", point(at), inlines(label))).collect();
    // Typst is slow to place each curve, and lines that are not filled can be one.
    let can_join = |one: &Stroke, next: &Stroke| one.ink == next.ink && one.ink.fill.is_none();
    let strokes: String = strokes.chunk_by(can_join).map(curve).collect();
    let zoom = zoom(size.0, room);
    format!(
        "#drawing({}, {}, {}pt, {zoom:.2}, ({strokes}), ({labels}));",
        string(alt),
        point(&size),
        Drawing::TYPE_SIZE
    )
}

pub fn picture(path: &str, width: f64, alt: &str, room: usize) -> String {
    format!("#picture({}, {width:.0}pt * {:.2}, {});", string(alt), zoom(width, room), string(path))
}
