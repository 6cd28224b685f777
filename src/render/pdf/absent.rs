//! Stands in for the typesetter in a build without the feature `pdf`.

use crate::base::diagnostic::{Diagnostic, Place, Result, error};
use crate::packet::Page;
use crate::render::coding::CodedFile;
use crate::render::layout::Layouts;
use crate::render::typst::Manuscript;

pub fn svg_as_pdf(_: &[u8]) -> Result<Vec<u8>> {
    Err(error!("LaTeX cannot include an SVG file").hint("save the picture as PNG"))
}

pub struct Typesetter;

impl Typesetter {
    pub fn new(_: &Layouts, _: &Page, _: &[Vec<u8>], _: &dyn Fn(char) -> Option<Place>) -> Result<Self> {
        Ok(Self)
    }

    pub fn pdf(&mut self, _: &Manuscript) -> Result<(Vec<u8>, CodedFile)> {
        Err(error!("this Setwright was built without PDF")
            .terminal_hint("build it again without `--no-default-features`"))
    }

    pub fn pictures(&mut self, _: &Manuscript) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    pub fn warnings(self) -> Vec<Diagnostic> {
        Vec::new()
    }
}
