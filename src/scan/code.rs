//! What makes a page readable: six marks round its edge, and its code in a strip at the top and
//! again at the bottom. Printouts outlive releases, so none of these measures may change.
//!
//! A strip has a column for each bit, black above for 1 and below for 0, between two solid blocks.
//! Each bit thus brings its own black and white, whatever the light.

use kurbo::{Circle, Point, Rect};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// In widths and heights of the frame: down the left side, and then down the right.
pub(super) const MARKS: [(f64, f64); 6] = [(0.0, 0.0), (0.0, 0.5), (0.0, 1.0), (1.0, 0.0), (1.0, 0.5), (1.0, 1.0)];
/// A mark is a black ring, a white one and a black dot.
pub const MARK_RADII_MM: [f64; 3] = [2.55, 1.75, 0.95];
const MARGIN_MM: f64 = 10.0;

pub(super) const BITS: usize = 64;
/// These two are in widths of the frame.
pub(super) const COLUMN: f64 = 0.0074;
pub(super) const BLOCK: f64 = 2.0 * COLUMN;
/// From the middle of the frame to the middle of each block.
pub(super) const BLOCK_REACH: f64 = (BITS as f64 * COLUMN + BLOCK) / 2.0;
/// The share of a column that is left white between two bars.
const GAP: f64 = 0.36;
pub(super) const ROW_MM: f64 = 1.5;

/// Two unrelated codes come this near about once in 200,000,000,000 pairs.
const MOST_MISREAD: u32 = 6;

/// Stands for a packet, a version, a student, a page and its geometry: 48 bits of their digest,
/// and 16 that check those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code(pub(super) u64);

fn leading_bits(bytes: impl AsRef<[u8]>, count: u32) -> u64 {
    Sha256::digest(bytes).iter().take(8).fold(0, |bits, byte| bits << 8 | u64::from(*byte)) >> (64 - count)
}

impl Code {
    pub fn of(description: &str) -> Self {
        Self::checked(leading_bits(description, 48))
    }

    fn checked(number: u64) -> Self {
        Self(number << 16 | leading_bits(number.to_be_bytes(), 16))
    }

    /// Whether it is some page's, and so no misreading.
    pub(super) fn is_well_formed(self) -> bool {
        self == Self::checked(self.0 >> 16)
    }

    pub(super) fn is_near(self, other: Self) -> bool {
        (self.0 ^ other.0).count_ones() <= MOST_MISREAD
    }

    /// As it reads on a page that is upside down.
    pub(super) fn turned(self) -> Self {
        Self(!self.0.reverse_bits())
    }

    /// The black parts of both strips.
    pub fn strips(self, frame: Rect) -> Vec<Rect> {
        let column = COLUMN * frame.width();
        let block = BLOCK * frame.width();
        let start = frame.center().x - column * BITS as f64 / 2.0;
        let mut rects = Vec::new();
        for y in [frame.y0, frame.y1] {
            for x in [start - block, start + column * BITS as f64] {
                rects.push(Rect::new(x, y - ROW_MM, x + block, y + ROW_MM));
            }
            for bit in 0..BITS {
                let top = if self.0 >> (BITS - 1 - bit) & 1 == 1 { y - ROW_MM } else { y };
                let cell = Rect::from_origin_size((start + column * bit as f64, top), (column, ROW_MM));
                rects.push(cell.inflate(-GAP * column / 2.0, 0.0));
            }
        }
        rects
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        format!("{:016x}", code.0)
    }
}

impl TryFrom<String> for Code {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

#[cfg_attr(not(feature = "pdf"), expect(dead_code))]
pub fn frame_of(paper: Rect) -> Rect {
    paper.inflate(-MARGIN_MM, -MARGIN_MM)
}

/// The discs of one radius of all six marks.
pub fn discs(frame: Rect, radius: f64) -> [Circle; 6] {
    let centre =
        |(across, down): (f64, f64)| Point::new(frame.x0 + across * frame.width(), frame.y0 + down * frame.height());
    MARKS.map(|mark| Circle::new(centre(mark), radius))
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn a_misread_code_is_known_for_one_and_still_finds_its_page() {
        let code = Code::of("a page");
        assert!(code.is_well_formed() && !code.turned().is_well_formed());
        assert_eq!(code.turned().turned(), code);
        for bit in 0..59 {
            let misread = Code(code.0 ^ 0b11_1111 << bit);
            assert!(!misread.is_well_formed() && misread.is_near(code));
        }
        assert!((0..20_000).all(|other| !Code::of(&other.to_string()).is_near(code)));
    }
}
