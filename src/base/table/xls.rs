//! Finds the formats of the numbers in an xls workbook. The records are those of [MS-XLS].

use std::io::{Cursor, Read};

use hashbrown::HashMap;

use super::formats::Formats;
use super::shown::NumberFormat;

const BOF: u16 = 0x0809;
const EOF: u16 = 0x000a;
const BOUND_SHEET: u16 = 0x0085;
const FORMAT: u16 = 0x041e;
const XF: u16 = 0x00e0;
const NUMBER: u16 = 0x0203;
const RK: u16 = 0x027e;
const MUL_RK: u16 = 0x00bd;
const FORMULA: u16 = 0x0006;

/// The percentages and fractions that a file need not spell out.
const BUILT_IN: [(u16, &str); 4] = [(9, "0%"), (10, "0.00%"), (12, "# ?/?"), (13, "# ??/??")];

/// `None` if it is no workbook of Excel 97 or later.
pub fn formats(bytes: &[u8]) -> Option<Formats> {
    let mut stream = Vec::new();
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    file.open_stream("Workbook").ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok()?;
    let styles = styles(&stream);
    let mut formats = Formats::default();
    for (sheet, (_, bound)) in records(&stream).filter(|(kind, _)| *kind == BOUND_SHEET).enumerate() {
        let start = u32::from_le_bytes(*bound.first_chunk()?);
        let mut cells: Vec<_> = records(stream.get(start as usize..)?).filter_map(numbers).flatten().collect();
        cells.sort_unstable();
        for [row, column, style] in cells {
            formats.add(sheet, row..row + 1, column..column + 1, styles.get(style).copied().unwrap_or_default());
        }
    }
    Some(formats)
}

/// The kind and the bytes of each record in the part that a stream starts with. A chart is a part
/// within a sheet's, and is passed over.
fn records(mut rest: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        loop {
            let kind = word(rest, 0)?;
            let (record, later) = rest.split_at_checked(4 + usize::from(word(rest, 2)?))?;
            rest = later;
            match kind {
                BOF => depth += 1,
                EOF if depth <= 1 => return None,
                EOF => depth -= 1,
                _ if depth == 1 => return Some((kind, &record[4..])),
                _ => {}
            }
        }
    })
}

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// The format of each style that cells refer to by its index.
fn styles(stream: &[u8]) -> Vec<NumberFormat> {
    let of_kind = |wanted: u16| records(stream).filter(move |(kind, _)| *kind == wanted).map(|(_, record)| record);
    let mut by_number: HashMap<u16, NumberFormat> =
        BUILT_IN.map(|(number, code)| (number, NumberFormat::of_code(code))).into();
    by_number.extend(of_kind(FORMAT).filter_map(spelled));
    let format = |style: &[u8]| by_number.get(&word(style, 2)?).copied();
    of_kind(XF).map(|style| format(style).unwrap_or_default()).collect()
}

/// A format's number, and what its code says. The code has one byte or two for each character.
fn spelled(record: &[u8]) -> Option<(u16, NumberFormat)> {
    let (flags, text) = record.get(4..)?.split_first()?;
    let code = match flags & 1 {
        0 => encoding_rs::mem::decode_latin1(text),
        _ => encoding_rs::UTF_16LE.decode_without_bom_handling(text).0,
    };
    Some((word(record, 0)?, NumberFormat::of_code(&code)))
}

/// The row, column and style of each number in a record.
fn numbers((kind, record): (u16, &[u8])) -> Option<Vec<[usize; 3]>> {
    let count = match kind {
        NUMBER | RK | FORMULA => 1,
        // Six bytes for each, besides the row and the first and last columns.
        MUL_RK => record.len().saturating_sub(6) / 6,
        _ => return None,
    };
    let index = |at: usize| word(record, at).map(usize::from);
    (0..count).map(|nth| Some([index(0)?, index(2)? + nth, index(4 + 6 * nth)?])).collect()
}
