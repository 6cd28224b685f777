//! Hands each shape to the code that draws its kind, and adds the shape's own label.

use super::canvas::Canvas;
use super::drawing::{CENTRED, DOWN, Ink, Point};
use super::labels::Freedom;
use super::shape::{Geometry, Shape};
use super::{aids, axes, charts, diagrams, geometry, graphs, nets, solids};

pub(super) fn paint(shape: &Shape, canvas: &mut Canvas) {
    let (anchor, usual) = match &shape.geometry {
        Geometry::Text(at) => (canvas.at(*at), CENTRED),
        Geometry::Point(at) => geometry::point(shape, *at, canvas),
        Geometry::Line(points) => geometry::line_or_curve(shape, points, canvas),
        Geometry::Through(points) => geometry::through(shape, *points, canvas),
        Geometry::Polygon(points) => geometry::polygon(shape, &canvas.placed(points), canvas),
        Geometry::Angle(points) => geometry::angle(shape, points.map(|point| canvas.at(point)), canvas),
        Geometry::Circle(centre, radius) => geometry::circle(shape, *centre, *radius, canvas),
        &Geometry::Arc { centre, radius, from, to, sector } => {
            geometry::part_of_circle(shape, centre, radius, [from, to], sector, canvas)
        }
        Geometry::Grid { at, columns, rows, shaded } => diagrams::grid(*at, *columns, *rows, shaded, canvas),
        Geometry::NumberLine(ticks) => axes::number_line(ticks, canvas),
        Geometry::Axes { x, y, ruled, .. } => axes::axes(x, y, *ruled, &shape.labels, canvas),
        Geometry::Piles(counts, look) => diagrams::piles(counts, *look, shape, canvas),
        Geometry::Graph(conditions, domain) => graphs::graph(shape, conditions, *domain, canvas),
        Geometry::Stretches(stretches) => graphs::stretches(stretches, canvas),
        Geometry::Dots(points) => {
            canvas.placed(points).into_iter().for_each(|at| canvas.ellipse(at, Point(1.7, 1.7), Ink::SOLID));
            (canvas.foot(), DOWN)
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
    let has_no_side = matches!(shape.geometry, Geometry::Point(_) | Geometry::Graph(..) | Geometry::Through(_));
    let freedom = if has_no_side && shape.side.is_none() { Freedom::Free } else { Freedom::Sided };
    canvas.add_label(&shape.label, anchor, shape.side.unwrap_or(usual), freedom);
}
