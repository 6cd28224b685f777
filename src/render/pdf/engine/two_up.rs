//! Puts two papers side by side on each sheet, to be cut apart.

use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Ratio, Size, Transform};
use typst::syntax::Span;
use typst::visualize::{Color, FixedStroke, Geometry};
use typst_layout::Page;

use super::numbers::starts_paper;
use crate::packet::PaperSize;

/// A paper's pages keep their side, so that cutting the pile gives whole papers.
#[allow(clippy::float_arithmetic, reason = "it only places pages")]
pub fn imposed(pages: &[Page], paper: PaperSize) -> Vec<Page> {
    let (long, short) = if paper == PaperSize::A4 { (297.0, 210.0) } else { (279.4, 215.9) };
    let half = Size::new(Abs::mm(long / 2.0), Abs::mm(short));
    let papers = Vec::from_iter(pages.chunk_by(|_, next| !starts_paper(&next.frame)));
    let mut sheets = Vec::new();
    for pair in papers.chunks(2) {
        for number in 0..pair.iter().map(|pages| pages.len()).max().unwrap_or(0) {
            let mut frame = Frame::hard(Size::new(half.x * 2.0, half.y));
            for (pages, left) in pair.iter().zip([Abs::zero(), half.x]) {
                frame.push_multiple(pages.get(number).map(|page| (Point::with_x(left), fitted(page, half))));
            }
            let cut =
                Geometry::Line(Point::with_y(half.y)).stroked(FixedStroke::from_pair(Color::SILVER, Abs::pt(0.3)));
            frame.push(Point::with_x(half.x), FrameItem::Shape(cut, Span::detached()));
            sheets.push(Page { frame, ..pair[0][0].clone() });
        }
    }
    sheets
}

/// A teacher's own template may have set it at full size.
fn fitted(page: &Page, half: Size) -> FrameItem {
    let scale = Ratio::new((half.x / page.frame.width()).min(half.y / page.frame.height()));
    FrameItem::Group(GroupItem { transform: Transform::scale(scale, scale), ..GroupItem::new(page.frame.clone()) })
}
