//! Figures: shapes laid out as paths and labels that every format can draw, or a picture file.
//!
//! Drawing decides no answer, so this is the one place that calculates with floats.
#![allow(clippy::float_arithmetic)]

mod canvas;
mod diagrams;
mod geometry;
mod layout;
mod picture;
mod shape;

use std::sync::Arc;

pub use canvas::{Drawing, Ink, Lettering, Point, Segment, Stroke, runs, width};
pub use layout::lay_out;
pub use picture::{Picture, PictureKind};
pub use shape::{Geometry, Pile, Shape, Tick};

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
