//! Decodes a black-and-white TIFF page in one of the fax codings, which copiers call MH, MR and MMR.

use std::io::Cursor;

use hayro_ccitt::{DecodeSettings, DecoderContext, EncodingMode};
use tiff::TiffResult;
use tiff::decoder::Decoder;
use tiff::tags::{CompressionMethod, Tag};

type Tiff<'a> = Decoder<Cursor<&'a [u8]>>;

const T4_OPTIONS: Tag = Tag::Unknown(292);

struct Pixels(Vec<u8>);

impl hayro_ccitt::Decoder for Pixels {
    fn push_pixels(&mut self, is_white: bool, count: u32) {
        self.0.resize(self.0.len() + count as usize, if is_white { 255 } else { 0 });
    }

    fn next_line(&mut self) {}
}

fn number(tiff: &mut Tiff, tag: Tag) -> TiffResult<u16> {
    Ok(tiff.find_tag_unsigned(tag)?.unwrap_or(0))
}

/// The current page of `bytes`, or `None` if it has another coding. A damaged one lacks some pixels.
pub fn pixels(tiff: &mut Tiff, bytes: &[u8]) -> TiffResult<Option<Vec<u8>>> {
    let compression = CompressionMethod::from_u16_exhaustive(number(tiff, Tag::Compression)?);
    let encoding = match compression {
        CompressionMethod::Fax4 => EncodingMode::Group4,
        CompressionMethod::Fax3 if number(tiff, T4_OPTIONS)? & 1 == 1 => EncodingMode::Group3_2D { k: 4 },
        CompressionMethod::Fax3 | CompressionMethod::Huffman => EncodingMode::Group3_1D,
        _ => return Ok(None),
    };
    let settings = DecodeSettings {
        columns: tiff.dimensions()?.0,
        rows: 0,
        end_of_block: true,
        end_of_line: compression == CompressionMethod::Fax3,
        rows_are_byte_aligned: compression == CompressionMethod::Huffman,
        encoding,
        invert_black: number(tiff, Tag::PhotometricInterpretation)? == 1,
    };
    let is_lowest_bit_first = number(tiff, Tag::FillOrder)? == 2;
    let starts = tiff.get_tag_u32_vec(Tag::StripOffsets)?;
    let lengths = tiff.get_tag_u32_vec(Tag::StripByteCounts)?;
    let mut pixels = Pixels(Vec::new());
    for (index, (start, length)) in starts.into_iter().zip(lengths).enumerate() {
        let mut strip = Vec::from_iter(bytes.iter().copied().skip(start as usize).take(length as usize));
        if is_lowest_bit_first {
            strip.iter_mut().for_each(|byte| *byte = byte.reverse_bits());
        }
        let rows = tiff.chunk_data_dimensions(index as u32).1;
        if hayro_ccitt::decode(&strip, &mut pixels, &mut DecoderContext::new(DecodeSettings { rows, ..settings }))
            .is_err()
        {
            break;
        }
    }
    Ok(Some(pixels.0))
}
