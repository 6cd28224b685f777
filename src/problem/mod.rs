//! A problem: its file format, its models, and drawing and solving its instances.

mod amounts;
pub mod bank;
mod compile;
mod compiled;
mod draw;
mod figure;
mod instance;
mod key;
mod keying;
mod model;
mod names;
mod part;
mod pool;
mod sampler;
mod selection;
mod source;
mod spec;
mod vocabulary;
mod wording;

pub use amounts::{read_points, read_signed_points, read_space};
pub use compile::check_format;
pub use compiled::{Conventions, Problem};
pub use draw::{Draw, TestPoint};
pub use instance::{Instance, Outcome};
pub use key::Key;
pub use part::{Mistake, Part};
pub use pool::PoolSpec;
pub use sampler::Sampler;
pub use selection::Selection;
pub use source::Answer;
pub use spec::ProblemSpec;
