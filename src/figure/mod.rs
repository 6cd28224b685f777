//! Figures: shapes laid out as paths and labels that every format can draw, or a picture file.
//!
//! Drawing decides no answer, so it may calculate with floats.
#![allow(clippy::float_arithmetic)]

mod aids;
mod axes;
mod canvas;
mod charts;
mod curve;
mod diagrams;
mod drawing;
mod geometry;
mod graphs;
mod labels;
mod layout;
mod nets;
mod paint;
mod picture;
mod shape;
mod solids;

use std::sync::Arc;

pub use curve::Height;
pub use drawing::{Drawing, Ink, Lettering, Point, Segment, Stroke, runs, width};
pub use layout::{Size, lay_out};
pub use picture::{Picture, PictureKind};
pub use shape::{Bound, Condition, Geometry, Pile, Shape, Solid, Stretch, Tick};

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// What it shows, in words.
    pub alt: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Drawing(Drawing),
    /// With its width in points.
    Picture(Arc<Picture>, f64),
}
