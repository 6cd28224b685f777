//! Writes figures as LaTeX. Paths go straight to the PDF through `\pdfdraw`, which preamble.tex
//! defines, so that the smallest TeX installation can print them.

use super::prose::{inlines, text};
use crate::figure::{Drawing, Point, Segment, Stroke};

fn stroke(Stroke { path, ink }: &Stroke) -> String {
    let segment = |segment: &Segment| {
        let operator = match segment {
            Segment::Move(_) => "m",
            Segment::Line(_) => "l",
            Segment::Curve(_) => "c",
            Segment::Close => "h",
        };
        segment.points().iter().map(|Point(x, y)| format!("{x} {y} ")).collect::<String>() + operator
    };
    let gray = |level: u8| format!("{}.{:02}", level / 100, level % 100);
    let paint = ink.fill.map_or("S", |_| if ink.width > 0.0 { "B" } else { "f" });
    format!(
        "\\put(0,0){{\\pdfdraw{{1 j {} w [{}] 0 d {} G {} g\n{} {paint}}}}}\n",
        ink.width,
        if ink.dashed { "3 2.5" } else { "" },
        gray(ink.gray),
        gray(ink.fill.unwrap_or(0)),
        path.chunks(4)
            .map(|line| line.iter().map(segment).collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
            .join("\n"),
    )
}

fn described(alt: &str, latex: String) -> String {
    format!("\\figurewith{{{}}}{{{latex}}}", text(alt, None))
}

pub fn drawing(Drawing { size: Point(width, height), strokes, labels }: &Drawing, alt: &str) -> String {
    let label =
        |(Point(x, y), label): &(Point, Vec<_>)| format!("\\put({x},{y}){{\\makebox(0,0){{{}}}}}\n", inlines(label));
    let body: String = strokes.iter().map(stroke).chain(labels.iter().map(label)).collect();
    described(alt, format!("\\begin{{picture}}({width},{height})\n{body}\\end{{picture}}"))
}

pub fn picture(path: &str, width: f64, alt: &str) -> String {
    described(alt, format!("\\includegraphics[width={width:.0}bp]{{{path}}}"))
}
