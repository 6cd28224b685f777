//! Writes the page tree out. Each format has a writer with its own escaping; the layout is Tera's.

mod coding;
mod context;
mod crops;
mod direction;
pub mod docx;
mod escape;
mod files;
mod format;
pub mod gradebooks;
pub mod grids;
mod html;
mod latex;
mod layout;
mod letterhead;
pub mod markdown;
mod markup;
mod mathml;
pub mod online;
mod package;
pub mod paths;
mod pdf;
mod press;
pub mod preview;
mod printouts;
mod quiz;
mod report;
pub mod standings;
mod svg;
pub mod term;
pub mod typst;

pub use coding::{CodedFile, layout_file};
pub use crops::crops;
pub use files::{File, file_name};
pub use format::Format;
pub use layout::{Layouts, built_in_templates, is_template};
pub use letterhead::Letterhead;
#[cfg(target_family = "wasm")]
pub use pdf::Typesetting;
pub use press::Press;
pub use printouts::{feedback, filled_key, handouts, keys, projector};
pub use quiz::made_options;
pub use report::report;
