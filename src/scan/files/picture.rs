//! Decodes JPEG and PNG.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader};

use super::pixels::{check_size, grey};
use crate::scan::raster::Raster;

/// The error says why it cannot be.
pub fn decode(bytes: &[u8]) -> Result<Raster, String> {
    let damaged = |why: image::ImageError| format!("it is damaged ({})", why.to_string().trim());
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|why| damaged(why.into()))?;
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    // The marks show which way is up, so only a mirror image is worth the time to put right.
    if !matches!(orientation, Orientation::Rotate90 | Orientation::Rotate180 | Orientation::Rotate270) {
        image.apply_orientation(orientation);
    }
    if image.color().bytes_per_pixel() > image.color().channel_count() {
        image = image.into_rgba8().into();
    }
    grey(image.width(), image.height(), image.color().channel_count().into(), image.into_bytes())
}
