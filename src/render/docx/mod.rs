//! Writes a booklet as a Word document, laid out with named styles.

mod archive;
mod body;
mod figures;
pub mod maths;
mod pages;
mod questions;
mod word;

use word::Word;

use crate::base::diagnostic::Result;
use crate::page::{Booklet, Kind};

/// `font` is the name of an installed font.
pub(super) fn document(booklet: &Booklet, font: Option<&str>) -> Result<Vec<u8>> {
    let mut word = Word::new(booklet);
    match booklet.kind {
        Kind::Worksheets | Kind::Filled => booklet.papers().for_each(|paper| word.worksheet(&paper)),
        Kind::Key => word.key(),
        Kind::Solutions | Kind::Projector | Kind::Feedback { .. } => {
            booklet.papers().for_each(|paper| word.solutions(&paper))
        }
    }
    word.package(font.unwrap_or("Cambria"))
}
