//! Decodes the pages of a TIFF file.

use std::io::Cursor;

use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::{ColorType, TiffError};

use super::fax;
use super::pixels::{check_size, grey};
use crate::scan::raster::Raster;

fn why(error: TiffError) -> String {
    match error {
        TiffError::UnsupportedError(kind) => format!("it is a kind of TIFF that is not read ({kind}); scan it as PDF"),
        other => format!("it is damaged ({other})"),
    }
}

pub fn count(bytes: &[u8]) -> Result<usize, String> {
    let mut decoder = Decoder::new(Cursor::new(bytes)).map_err(why)?;
    let mut count = 1;
    while decoder.more_images() {
        decoder.next_image().map_err(why)?;
        count += 1;
    }
    Ok(count)
}

pub fn page(bytes: &[u8], index: usize) -> Result<Raster, String> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size *= 2;
    let mut decoder = Decoder::new(Cursor::new(bytes)).map_err(why)?.with_limits(limits);
    decoder.seek_to_image(index).map_err(why)?;
    let (width, height) = decoder.dimensions().map_err(why)?;
    check_size(width, height)?;
    if let Some(pixels) = fax::pixels(&mut decoder, bytes).map_err(why)? {
        return grey(width, height, 1, pixels);
    }
    let colours = decoder.colortype().map_err(why)?;
    let unread = || format!("it is a kind of TIFF that is not read ({colours:?}); scan it as PDF");
    let samples = match decoder.read_image().map_err(why)? {
        DecodingResult::U8(samples) => samples,
        DecodingResult::U16(samples) => samples.iter().map(|sample| (sample >> 8) as u8).collect(),
        _ => return Err(unread()),
    };
    match colours {
        ColorType::Gray(1) => grey(width, height, 1, unpacked(&samples, width as usize)),
        ColorType::Gray(8 | 16) => grey(width, height, 1, samples),
        ColorType::YCbCr(8) => grey(width, height, 1, samples.into_iter().step_by(3).collect()),
        ColorType::GrayA(8 | 16) => grey(width, height, 2, samples),
        ColorType::RGB(8 | 16) => grey(width, height, 3, samples),
        ColorType::RGBA(8 | 16) => grey(width, height, 4, samples),
        _ => Err(unread()),
    }
}

/// From a bit for each pixel, with each row starting a new byte.
fn unpacked(bits: &[u8], width: usize) -> Vec<u8> {
    let mut pixels = Vec::with_capacity(8 * bits.len());
    for row in bits.chunks_exact(width.div_ceil(8)) {
        pixels.extend((0..width).map(|x| if row[x / 8] << (x % 8) >= 128 { 255 } else { 0 }));
    }
    pixels
}
