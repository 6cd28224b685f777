//! A student's own scanned page, with the marks on it, for their feedback.

use hashbrown::HashMap;
use indexmap::IndexMap;

use super::marks::ShownMark;
use super::points::Points;
use crate::grade::{Grades, Marked};
use crate::packet::Packet;
use crate::scan::Bounds;

/// Those of scanned pages, as JPEG, by their names.
pub type Pictures = HashMap<String, Vec<u8>>;

pub struct OwnPage<'a> {
    pub jpeg: &'a [u8],
    /// What the picture spans.
    pub paper: Bounds,
    pub marks: Vec<PlacedMark>,
}

pub struct PlacedMark {
    /// That of its field.
    pub place: Bounds,
    pub mark: ShownMark,
    pub worth: Points,
}

impl<'a> OwnPage<'a> {
    /// In the paper's order.
    pub(super) fn all(marks: &[&Marked], pictures: &'a Pictures, packet: &Packet, grades: &Grades) -> Vec<Self> {
        let mut pages = IndexMap::new();
        for marked in marks {
            let Some(crop) = &marked.crop else { continue };
            let Some(jpeg) = pictures.get(&crop.picture) else { continue };
            let page =
                pages.entry((crop.page, &crop.picture)).or_insert(Self { jpeg, paper: crop.paper, marks: Vec::new() });
            // A field that was not found has the whole page for its place.
            if crop.reading.place != crop.paper {
                let worth = Points::new(&marked.worth(), packet.sheet.conventions.decimal);
                page.marks.push(PlacedMark {
                    place: crop.reading.place,
                    mark: ShownMark::new(marked, packet, grades),
                    worth,
                });
            }
        }
        pages.sort_keys();
        pages.into_values().collect()
    }
}
