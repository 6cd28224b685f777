//! A problem's figure: compiled once, and worked out for each draw.

mod geometry;
mod given;
mod graphs;
mod plan;
mod plots;
mod shapes;
mod solids;
mod spec;
mod ticks;

pub use plan::Plan;
pub use spec::FigureSpec;
