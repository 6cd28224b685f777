//! Writes a drawing as SVG.

use std::fmt::Write;

use super::escape::html as escape;
use crate::figure::{Drawing, Point, Segment, Stroke, runs};
use crate::text::maths::Run;

fn gray(level: u8) -> String {
    format!("#{0:02x}{0:02x}{0:02x}", u32::from(level) * 255 / 100)
}

pub fn path_data<'a>(path: impl IntoIterator<Item = &'a Segment>) -> String {
    let mut data = String::new();
    for segment in path {
        data.push(match segment {
            Segment::Move(_) => 'M',
            Segment::Line(_) => 'L',
            Segment::Curve(_) => 'C',
            Segment::Close => 'Z',
        });
        for (index, Point(x, y)) in segment.points().iter().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            _ = write!(data, "{gap}{x} {y}");
        }
    }
    data
}

fn stroke(Stroke { path, ink }: &Stroke) -> String {
    format!(
        r#"<path d="{}" fill="{}" stroke="{}" stroke-width="{}"{}/>"#,
        path_data(path),
        ink.fill.map_or("none".into(), gray),
        gray(ink.gray),
        ink.width,
        if ink.dashed { r#" stroke-dasharray="3 2.5""# } else { "" }
    )
}

fn words(runs: Vec<Run>) -> String {
    let mut raised = 0;
    let run = |Run { text, italic, level }: Run| {
        let shift = 3 * (std::mem::replace(&mut raised, level) - level);
        let attributes = [
            (italic, r#" font-style="italic""#.into()),
            (level != 0, r#" font-size="7""#.into()),
            (shift != 0, format!(r#" dy="{shift}""#)),
        ];
        match attributes
            .into_iter()
            .filter_map(|(applies, text): (bool, String)| applies.then_some(text))
            .collect::<String>()
        {
            attributes if attributes.is_empty() => escape(&text),
            attributes => format!("<tspan{attributes}>{}</tspan>", escape(&text)),
        }
    };
    runs.into_iter().map(run).collect()
}

pub fn drawing(drawing: &Drawing, alt: &str) -> String {
    let Drawing { size: Point(width, height), strokes, labels } = drawing.flipped();
    let label =
        |(Point(x, y), label): &(Point, Vec<_>)| format!(r#"<text x="{x}" y="{y}">{}</text>"#, words(runs(label)));
    format!(
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{alt}" width="{width}pt" height="{height}pt" "#,
            r#"viewBox="0 0 {width} {height}" stroke-linejoin="round" style="background:#fff"><title>{alt}</title>{strokes}"#,
            r#"<g font-family="Times New Roman, Times, serif" font-size="{size}" text-anchor="middle" "#,
            r#"transform="translate(0 3.2)">{labels}</g></svg>"#,
        ),
        alt = escape(alt),
        width = width,
        height = height,
        strokes = strokes.iter().map(stroke).collect::<String>(),
        size = Drawing::TYPE_SIZE,
        labels = labels.iter().map(label).collect::<String>(),
    )
}
