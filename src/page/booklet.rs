//! The root of the tree: all that one document holds.

use super::cover::Cover;
use super::kind::Kind;
use super::paper::{Paper, Sitting};
use super::question::Text;
use crate::base::diagnostic::Place;
use crate::packet::{Packet, Page, Scan};

pub struct Booklet<'a> {
    pub kind: Kind,
    pub title: &'a str,
    pub page: &'a Page,
    /// Only worksheets in PDF are made to be scanned.
    pub scan: Option<Scan>,
    pub cover: Option<Cover<'a>>,
    /// The top of the sheet, which stands for the place of any text that no problem wrote.
    pub place: Place,
    packet: &'a Packet,
    sittings: &'a [Sitting<'a>],
}

impl<'a> Booklet<'a> {
    pub fn new(packet: &'a Packet, kind: Kind, sittings: &'a [Sitting<'a>]) -> Self {
        let sheet = &packet.sheet;
        Self {
            kind,
            title: &sheet.title,
            page: &sheet.page,
            scan: None,
            cover: sheet.contest.as_ref().map(|contest| Cover::new(sheet, contest)),
            place: sheet.source.line(1),
            packet,
            sittings,
        }
    }

    pub fn instructions(&self) -> Option<Text<'_>> {
        Text::new(&self.packet.sheet.instructions, &self.place)
    }

    /// Each is put together when it is reached, so a large set is never in memory at once.
    pub fn papers(&self) -> impl Iterator<Item = Paper<'a>> {
        self.sittings.iter().map(|sitting| Paper::new(self.packet, self.kind, self.scan, sitting))
    }
}
