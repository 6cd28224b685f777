//! Makes the pages of worksheets readable: finds where their fields were set, and adds the corner
//! marks and the code, which stands for that geometry too.

use kurbo::Rect;
use typst::layout::{Abs, Frame, FrameItem, Point, Size, Transform};
use typst::syntax::Span;
use typst::visualize::{Color, Curve, Geometry};
use typst_layout::Page;

use super::numbers::starts_paper;
use crate::render::coding::CodedPaper;
use crate::scan::code::{Code, MARK_RADII_MM, discs, frame_of};
use crate::scan::{Field, FieldKind, NEAR_MM, PrintedPage, Spot};

/// Returns each page's code and geometry, in order.
pub fn mark(pages: &mut [Page], papers: &[CodedPaper]) -> Vec<(Code, PrintedPage)> {
    let mut printed = Vec::new();
    for (own, paper) in pages.chunk_by_mut(|_, next| !starts_paper(&next.frame)).zip(papers) {
        let surveys = Vec::from_iter(own.iter().map(|page| Survey::of(&page.frame, paper)));
        let with_fields = Vec::from_iter((1..=own.len()).filter(|number| !surveys[number - 1].fields.is_empty()));
        for ((page, survey), number) in own.iter_mut().zip(surveys).zip(1..) {
            let sheet = in_mm(Point::zero(), page.frame.size().to_point(), Transform::identity());
            let geometry = PrintedPage {
                version: paper.version.clone(),
                student: paper.student,
                page: number,
                pages: with_fields.clone(),
                paper: sheet.into(),
                frame: frame_of(sheet).into(),
                print: survey.print_near_fields(),
                fields: survey.fields,
            };
            let code =
                Code::of(&format!("{}\n{}", paper.identity, serde_json::to_string(&geometry).unwrap_or_default()));
            stamp(page, code, geometry.frame.rect());
            printed.push((code, geometry));
        }
    }
    printed
}

fn in_mm(one: Point, other: Point, transform: Transform) -> Rect {
    let [one, other] =
        [one, other].map(|point| point.transform(transform)).map(|point| (point.x.to_mm(), point.y.to_mm()));
    Rect::from_points(one, other)
}

/// What is on one page.
#[derive(Default)]
struct Survey {
    fields: Vec<Field>,
    print: Vec<Rect>,
}

impl Survey {
    fn of(frame: &Frame, paper: &CodedPaper) -> Self {
        let mut survey = Self::default();
        survey.walk(frame, Transform::identity(), paper);
        survey
    }

    fn walk(&mut self, frame: &Frame, transform: Transform, paper: &CodedPaper) {
        for (at, item) in frame.items() {
            let here = transform.pre_concat(Transform::translate(at.x, at.y));
            let spanning = |size: Size| in_mm(Point::zero(), size.to_point(), here);
            match item {
                FrameItem::Group(group) => {
                    let label = group.label.map(|label| label.resolve());
                    let rect = spanning(group.frame.size());
                    if label.is_none_or(|label| self.add_spot(label.as_str(), rect, paper).is_none()) {
                        self.walk(&group.frame, here.pre_concat(group.transform), paper);
                    }
                }
                FrameItem::Text(text) if !text.text.trim().is_empty() => self.add_print(text.bbox(), here),
                FrameItem::Shape(shape, _) => self.add_print(shape.bbox(true), here),
                FrameItem::Image(_, size, _) => self.print.push(spanning(*size)),
                _ => {}
            }
        }
    }

    /// templates/fields.typ labels a spot as `spot:1a:bubbles:C`.
    fn add_spot(&mut self, name: &str, rect: Rect, paper: &CodedPaper) -> Option<()> {
        let ["spot", label, kind, value] = Vec::from_iter(name.split(':'))[..] else { return None };
        let label = paper.labels.iter().find(|own| own.as_str() == label)?;
        let kind: FieldKind = serde_json::from_value(kind.into()).ok()?;
        let spot = Spot { value: value.into(), bounds: rect.into() };
        match self.fields.iter_mut().find(|field| field.label == *label) {
            Some(field) => field.spots.push(spot),
            None => self.fields.push(Field { label: label.clone(), kind, spots: vec![spot] }),
        }
        Some(())
    }

    /// The words of a line become one rectangle.
    fn add_print(&mut self, bounds: typst::layout::Rect, transform: Transform) {
        let rect = in_mm(bounds.min, bounds.max, transform);
        match self.print.last_mut() {
            _ if !rect.is_finite() => {}
            Some(last) if last.inflate(3.0, 0.0).overlaps(rect) && last.union(rect).height() < 9.0 => {
                *last = last.union(rect)
            }
            _ => self.print.push(rect),
        }
    }

    fn print_near_fields(&self) -> Vec<crate::scan::Bounds> {
        let reach = NEAR_MM + kurbo::Vec2::splat(5.0);
        let near = Vec::from_iter(self.fields.iter().map(|field| field.extent().inflate(reach.x, reach.y)));
        self.print
            .iter()
            .filter(|rect| near.iter().any(|near| near.overlaps(**rect)))
            .map(|rect| (*rect).into())
            .collect()
    }
}

fn stamp(page: &mut Page, code: Code, frame: Rect) {
    let point = |x: f64, y: f64| Point::new(Abs::mm(x), Abs::mm(y));
    let mut fill = |at: Point, curve: Curve, colour: Color| {
        page.frame.push(at, FrameItem::Shape(Geometry::Curve(curve).filled(colour), Span::detached()));
    };
    for (radius, colour) in MARK_RADII_MM.into_iter().zip([Color::BLACK, Color::WHITE, Color::BLACK]) {
        for disc in discs(frame, radius) {
            let square = kurbo::Shape::bounding_box(&disc);
            fill(point(square.x0, square.y0), Curve::ellipse(Size::splat(Abs::mm(square.width()))), colour.clone());
        }
    }
    let mut strips = Curve::default();
    for rect in code.strips(frame) {
        strips.move_(point(rect.x0, rect.y0));
        [(rect.x1, rect.y0), (rect.x1, rect.y1), (rect.x0, rect.y1)]
            .into_iter()
            .for_each(|(x, y)| strips.line(point(x, y)));
        strips.close();
    }
    fill(Point::zero(), strips, Color::BLACK);
}
