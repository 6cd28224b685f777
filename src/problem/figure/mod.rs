//! A problem's figure: compiled once, and worked out for each draw.

mod forms;
mod plan;
mod shapes;
mod spec;

pub use plan::Plan;
pub use spec::FigureSpec;
