//! Points, lines, polygons, angles and circles, with their labels.

use super::canvas::{Canvas, arc};
use super::curve::clipped;
use super::drawing::{Anchor, Ink, Point, Segment, reach};
use super::labels::Freedom;
use super::shape::{Geometry, Shape};
use super::{aids, axes, charts, diagrams, graphs, nets, solids};

const CENTRED: Point = Point(0.0, 0.0);
/// A line through more points than this is a curve, which stays within its axes.
const MOST_CORNERS: usize = 8;

pub(super) fn paint(shape: &Shape, canvas: &mut Canvas) {
    let placed = |points: &[Point]| points.iter().map(|point| canvas.at(*point)).collect::<Vec<_>>();
    let (anchor, usual) = match &shape.form {
        Geometry::Text(at) => (canvas.at(*at), CENTRED),
        Geometry::Point(at) => {
            canvas.ellipse(canvas.at(*at), Point(2.0, 2.0), Ink { fill: shape.ink.fill.or(Some(0)), ..Ink::PLAIN });
            (
                canvas.at(*at),
                if canvas.window.is_some_and(|(low, high)| low.1 == high.1) {
                    Point(0.0, 1.0)
                } else {
                    Point(1.0, 1.0)
                },
            )
        }
        Geometry::Line(points)
            if points.len() > MOST_CORNERS
                && let Some(pieces) = within_axes(points, canvas) =>
        {
            pieces.iter().map(|piece| line(shape, piece, canvas)).reduce(|first, _| first).unwrap_or_default()
        }
        Geometry::Line(points) => line(shape, &placed(points), canvas),
        Geometry::Through(points) => {
            let ends = placed(&across(*points, canvas.window));
            let (_, side) = line(shape, &ends, canvas);
            (ends[0] * 0.1 + ends[1] * 0.9, side)
        }
        Geometry::Polygon(points) => polygon(shape, &placed(points), canvas),
        Geometry::Angle(points) => angle(shape, points.map(|point| canvas.at(point)), canvas),
        Geometry::Circle(centre, radius) => {
            let centre = canvas.at(*centre);
            let radii = canvas.at(Point(*radius, *radius));
            canvas.ellipse(centre, radii, shape.ink);
            (centre + shape.side.map_or(CENTRED, |side| side.unit() * radii.0), CENTRED)
        }
        &Geometry::Arc { centre, radius, from, to, sector } => {
            let centre = canvas.at(centre);
            let radii = canvas.at(Point(radius, radius));
            let to = if to < from { from + (to - from).rem_euclid(360.0) } else { to };
            let mut path = arc(centre, radii, from, to);
            if sector {
                path.extend([Segment::Line(centre), Segment::Close]);
            }
            canvas.stroke(path, shape.ink);
            let middle = Point::towards((from + to) / 2.0);
            if sector { (centre + middle * (0.62 * radii.0), CENTRED) } else { (centre + middle * radii.0, middle) }
        }
        Geometry::Grid { at, columns, rows, shaded } => diagrams::grid(*at, *columns, *rows, shaded, canvas),
        Geometry::NumberLine(ticks) => axes::number_line(ticks, canvas),
        Geometry::Axes { x, y, ruled, .. } => axes::axes(x, y, *ruled, &shape.labels, canvas),
        Geometry::Piles(counts, look) => diagrams::piles(counts, *look, shape, canvas),
        Geometry::Graph(conditions, domain) => graphs::graph(shape, conditions, *domain, canvas),
        Geometry::Stretches(stretches) => graphs::stretches(stretches, canvas),
        Geometry::Dots(points) => {
            placed(points).into_iter().for_each(|at| canvas.ellipse(at, Point(1.7, 1.7), Ink::SOLID));
            (canvas.foot(), axes::DOWN)
        }
        Geometry::FractionBar(at, fraction) => aids::fraction_bar(shape, *at, *fraction, canvas),
        Geometry::FractionCircle(at, fraction) => aids::fraction_circle(shape, *at, *fraction, canvas),
        Geometry::Array(at, size) => aids::array(shape, *at, *size, canvas),
        Geometry::Clock(at, time) => aids::clock(*at, *time, canvas),
        Geometry::Protractor(rays) => aids::protractor(shape, rays, canvas),
        Geometry::Solid { solid, ruled } => solids::solid(shape, solid, *ruled, canvas),
        Geometry::Net(solid) => nets::net(shape, solid, canvas),
        Geometry::Bars { heights, scale, edges } => charts::bars(shape, heights, scale, edges, canvas),
        Geometry::DotPlot(values, ticks) => charts::dot_plot(values, ticks, canvas),
        Geometry::BoxPlots(summaries, ticks) => charts::box_plots(shape, summaries, ticks, canvas),
        Geometry::Normal(ticks, shaded) => charts::normal(shape, ticks, *shaded, canvas),
    };
    let has_no_side = matches!(shape.form, Geometry::Point(_) | Geometry::Graph(..) | Geometry::Through(_));
    let freedom = if has_no_side && shape.side.is_none() { Freedom::Free } else { Freedom::Sided };
    canvas.add_label(&shape.label, anchor, shape.side.unwrap_or(usual), freedom);
}

/// The pieces of a curve, as they are placed. `None` where there are no axes.
fn within_axes(points: &[Point], canvas: &Canvas) -> Option<Vec<Vec<Point>>> {
    let window = canvas.window.filter(|(low, high)| low.1 < high.1)?;
    let placed = |piece: Vec<Point>| piece.into_iter().map(|point| canvas.at(point)).collect();
    Some(clipped(points, window).into_iter().map(placed).collect())
}

/// Strokes across the middle of each side that has any.
fn mark_sides<'a>(shape: &Shape, sides: impl Iterator<Item = (&'a Point, &'a Point)>, canvas: &mut Canvas) {
    for ((from, to), count) in sides.zip(&shape.marks) {
        let along = (*to - *from).unit();
        for stroke in 0..*count {
            let middle = (*from + *to) * 0.5 + along * (2.6 * (f64::from(stroke) - f64::from(count - 1) / 2.0));
            canvas.line(&[middle - along.turned() * 3.0, middle + along.turned() * 3.0], Ink::PLAIN);
        }
    }
}

fn line(shape: &Shape, points: &[Point], canvas: &mut Canvas) -> Anchor {
    canvas.line(points, Ink { fill: None, ..shape.ink });
    mark_sides(shape, points.iter().zip(&points[1..]), canvas);
    let last = points.len() - 1;
    if shape.arrow {
        canvas.arrowhead(points[last], points[last] - points[last - 1], shape.ink);
    }
    let beside = |pair: &[Point]| {
        let left = (pair[1] - pair[0]).turned();
        ((pair[0] + pair[1]) * 0.5, if left.1 < -1e-9 { left * -1.0 } else { left })
    };
    for (index, (label, point)) in shape.labels.iter().zip(points).enumerate() {
        let neighbours = [index.checked_sub(1), (index < last).then_some(index + 1)].into_iter().flatten();
        let away = neighbours.fold(Point(0.0, 0.01), |away, other| away + (*point - points[other]).unit());
        canvas.label(label, *point, away);
    }
    for (label, (middle, side)) in shape.sides.iter().zip(points.windows(2).map(beside)) {
        canvas.label(label, middle, side);
    }
    beside(&points[(last - 1) / 2..])
}

/// Where the line through two points meets the edge of the axes.
fn across([a, b]: [Point; 2], window: Option<(Point, Point)>) -> [Point; 2] {
    let way = b - a;
    let (mut first, mut last) = window.map_or((-0.3, 1.3), |_| (-1e6, 1e6));
    for (low, high) in window.into_iter() {
        for (start, step, low, high) in [(a.0, way.0, low.0, high.0), (a.1, way.1, low.1, high.1)] {
            if step != 0.0 {
                let enters = (low - start) / step;
                let leaves = (high - start) / step;
                (first, last) = (enters.min(leaves).max(first), enters.max(leaves).min(last));
            }
        }
    }
    if first < last { [a + way * first, a + way * last] } else { [a, b] }
}

fn polygon(shape: &Shape, points: &[Point], canvas: &mut Canvas) -> Anchor {
    canvas.polygon(points, shape.ink);
    mark_sides(shape, points.iter().zip(points.iter().cycle().skip(1)), canvas);
    let corner = |index: usize| points[index % points.len()];
    let area: f64 = (0..points.len()).map(|at| corner(at).0 * corner(at + 1).1 - corner(at).1 * corner(at + 1).0).sum();
    let outward = |side: usize| (corner(side + 1) - corner(side)).unit().turned() * -area.signum();
    for (index, label) in shape.labels.iter().enumerate() {
        canvas.label(label, corner(index), outward(index) + outward(index + points.len() - 1));
    }
    for (index, label) in shape.sides.iter().enumerate() {
        canvas.label(label, (corner(index) + corner(index + 1)) * 0.5, outward(index));
    }
    (points.iter().fold(CENTRED, |sum, point| sum + *point) * (1.0 / points.len() as f64), CENTRED)
}

/// The smaller angle between two arms. A right angle with no label gets a square.
fn angle(shape: &Shape, [a, vertex, b]: [Point; 3], canvas: &mut Canvas) -> Anchor {
    let first = (a - vertex).unit();
    let second = (b - vertex).unit();
    let turn = (second.degrees() - first.degrees() + 180.0).rem_euclid(360.0) - 180.0;
    let ink = Ink { width: 0.5, ..shape.ink };
    if (turn.abs() - 90.0).abs() < 0.01 && shape.label.is_empty() {
        canvas.line(&[first, first + second, second].map(|corner| vertex + corner * 7.0), ink);
    } else {
        let mut path = arc(vertex, Point(12.0, 12.0), first.degrees(), first.degrees() + turn);
        if ink.fill.is_some() {
            path.extend([Segment::Line(vertex), Segment::Close]);
        }
        canvas.stroke(path, ink);
        for inner in 1..shape.marks.first().copied().unwrap_or(1) {
            let radius = 12.0 - 2.4 * f64::from(inner);
            canvas.stroke(
                arc(vertex, Point(radius, radius), first.degrees(), first.degrees() + turn),
                Ink { fill: None, ..ink },
            );
        }
    }
    // In a narrow angle, the label moves out to where it fits between the arms.
    let middle = Point::towards(first.degrees() + turn / 2.0);
    let size = reach(&shape.label);
    let along = middle.0.abs() * size.0 + middle.1.abs() * size.1;
    let aside = middle.1.abs() * size.0 + middle.0.abs() * size.1;
    let fits = aside / (turn.abs() / 2.0).to_radians().tan().max(0.1);
    (vertex + middle * (fits.clamp(13.5, 45.0) + along), CENTRED)
}
