//! Writes the document tree as Typst markup on one line. All words go in as strings, so none can
//! become code. It uses `fit`, `data` and `drawing`, which style.typ defines.

mod maths;

use crate::figure::{Drawing, Point, Segment, Stroke};
use crate::text::{Block, Document, Inline, Table, plain};

/// Anything with more characters than this may be too wide for a column, and is measured.
const NARROW: usize = 24;

pub fn string(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            _ => out.push(if c.is_control() || "\u{2028}\u{2029}".contains(c) { ' ' } else { c }),
        }
    }
    out + "\""
}

pub fn document(document: &Document) -> String {
    blocks(&document.0)
}

fn blocks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect::<Vec<_>>().join("#parbreak();")
}

fn block(block: &Block) -> String {
    match block {
        Block::Paragraph(content) => inlines(content),
        Block::Heading(content) => format!("#block(sticky: true, strong[{}]);", inlines(content)),
        Block::List { start, items } => {
            let items: String = items.iter().map(|item| format!("[{}],", blocks(item))).collect();
            start.map_or_else(|| format!("#list({items});"), |start| format!("#enum(start: {start}, {items});"))
        }
        Block::Table(content) => table(content),
        Block::Quote(inner) => format!("#quote(block: true)[{}];", blocks(inner)),
        Block::Code(code) => format!("#raw({}, block: true);", string(code)),
        Block::Rule => "#line(length: 100%, stroke: 0.4pt);".into(),
    }
}

fn table(table: &Table) -> String {
    let aligns: String = table.columns.iter().map(|align| format!("{},", align.name())).collect();
    let cells: String = table.rows.iter().flatten().map(|cell| format!("[{}],", inlines(cell))).collect();
    // Words in cells can wrap, but a row of many columns or of formulas cannot.
    let is_wide = table.columns.len() > 6
        || table
            .rows
            .iter()
            .flatten()
            .flatten()
            .any(|inline| matches!(inline, Inline::Maths(latex) if latex.len() > NARROW));
    let table = format!("data(({aligns}), {cells})");
    if is_wide { format!("#fit({table});") } else { format!("#align(center, {table});") }
}

pub fn inlines(content: &[Inline]) -> String {
    let mut before = ' ';
    let piece = |inline: &Inline| {
        let opens =
            std::mem::replace(&mut before, plain(std::slice::from_ref(inline)).chars().next_back().unwrap_or(' '));
        match inline {
            Inline::Text(text) => format!("#{};", string(&curled(text, opens))),
            Inline::Maths(latex) => format!("${}$", maths::convert(latex, false)),
            Inline::Display(latex) if latex.len() > NARROW => format!("#fit($ {} $);", maths::convert(latex, true)),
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

fn stroke(Stroke { path, ink }: &Stroke) -> String {
    let segment = |segment: &Segment| {
        let points = segment.points().iter().map(point).collect::<Vec<_>>().join(", ");
        match segment {
            Segment::Move(_) => format!("curve.move({points}),"),
            Segment::Line(_) => format!("curve.line({points}),"),
            Segment::Curve(_) => format!("curve.cubic({points}),"),
            Segment::Close => "curve.close(mode: \"straight\"),".into(),
        }
    };
    let dash = if ink.dashed { "(3pt, 2.5pt)" } else { "none" };
    let line = format!("(thickness: {}pt, paint: luma({}%), dash: {dash}, join: \"round\")", ink.width, ink.gray);
    format!(
        "curve(fill: {}, stroke: {}, {}),",
        ink.fill.map_or("none".into(), |gray| format!("luma({gray}%)")),
        if ink.width > 0.0 { &line } else { "none" },
        path.iter().map(segment).collect::<String>()
    )
}

pub fn drawing(drawing: &Drawing, alt: &str) -> String {
    let Drawing { size, strokes, labels } = drawing.flipped();
    let labels: String = labels.iter().map(|(at, label)| format!("({}, [{}]),", point(at), inlines(label))).collect();
    let strokes: String = strokes.iter().map(stroke).collect();
    format!("#drawing({}, {}, {}pt, ({strokes}), ({labels}));", string(alt), point(&size), Drawing::TYPE_SIZE)
}

pub fn picture(path: &str, width: f64, alt: &str) -> String {
    format!("#picture({}, {width:.0}pt, {});", string(alt), string(path))
}
