//! How large a page may be, and its colours as grey.

use crate::scan::raster::Raster;

/// A3 at 600 dpi has 70.
const MOST_MEGAPIXELS: u64 = 80;
const LONGEST_SIDE: u32 = 30_000;
const SHORTEST_SIDE: u32 = 200;

/// Called before any pixel is decoded.
pub fn check_size(width: u32, height: u32) -> Result<(), String> {
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 || width.max(height) > LONGEST_SIDE {
        Err(format!(
            "it has {width} by {height} pixels, and the most is {MOST_MEGAPIXELS} million; scan it at 200 or 300 dpi"
        ))
    } else if width.min(height) < SHORTEST_SIDE {
        Err(format!("it has only {width} by {height} pixels; send it at its full size"))
    } else {
        Ok(())
    }
}

/// From a byte for each channel: grey or else red, green and blue, and then perhaps opacity.
pub fn grey(width: u32, height: u32, channels: usize, mut bytes: Vec<u8>) -> Result<Raster, String> {
    check_size(width, height)?;
    let luma = |[red, green, blue]: [u8; 3]| {
        ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
    };
    let on_white = |shade: u8, opacity: u8| 255 - (u16::from(255 - shade) * u16::from(opacity) / 255) as u8;
    match channels {
        1 => {}
        2 => bytes = bytes.as_chunks().0.iter().map(|[shade, opacity]| on_white(*shade, *opacity)).collect(),
        3 => bytes = bytes.as_chunks().0.iter().map(|colour| luma(*colour)).collect(),
        _ => {
            bytes = bytes
                .as_chunks::<4>()
                .0
                .iter()
                .map(|[colour @ .., opacity]| on_white(luma(*colour), *opacity))
                .collect()
        }
    }
    if bytes.len() != width as usize * height as usize {
        return Err("some of its pixels are missing".into());
    }
    Ok(Raster { width: width as usize, height: height as usize, pixels: bytes })
}
