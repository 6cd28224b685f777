//! A picture file that a problem includes.

use imagesize::ImageType;

use super::drawing::POINTS_PER_MM;
use crate::base::diagnostic::{Result, error};

#[derive(Debug, PartialEq)]
pub struct Picture {
    pub kind: PictureKind,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    Png,
    Jpeg,
    Svg,
}

impl PictureKind {
    /// Its files' ending and its media type.
    pub fn names(self) -> (&'static str, &'static str) {
        [("png", "image/png"), ("jpg", "image/jpeg"), ("svg", "image/svg+xml")][self as usize]
    }
}

impl Picture {
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        let options = || roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let is_svg = |text| {
            roxmltree::Document::parse_with_options(text, options())
                .is_ok_and(|tree| tree.root_element().has_tag_name("svg"))
        };
        let has_size = imagesize::blob_size(&bytes).is_ok();
        let kind = match imagesize::image_type(&bytes) {
            Ok(ImageType::Png) if has_size => PictureKind::Png,
            Ok(ImageType::Jpeg) if has_size => PictureKind::Jpeg,
            _ if std::str::from_utf8(&bytes).is_ok_and(is_svg) => PictureKind::Svg,
            _ => return Err(error!("this file is not a PNG, JPEG or SVG picture").hint("save it as one of those")),
        };
        Ok(Self { kind, bytes })
    }

    /// In points: `wanted` millimetres, or else what fits 7 cm by 5 cm.
    pub fn width(&self, wanted: Option<u32>) -> f64 {
        let ratio = imagesize::blob_size(&self.bytes).map_or(1.2, |size| size.width as f64 / size.height.max(1) as f64);
        POINTS_PER_MM * wanted.map_or((50.0 * ratio).min(70.0), |wanted| f64::from(wanted).min(190.0 * ratio))
    }
}
