//! The root of the tree: all that one document holds.

use super::cover::Cover;
use super::kind::Kind;
use super::paper::{Paper, Sitting};
use super::question::Text;
use crate::base::diagnostic::Place;
use crate::language::Language;
use crate::packet::{Packet, Page, Scan};

pub struct Booklet<'a> {
    pub kind: Kind,
    pub title: &'a str,
    pub page: &'a Page,
    /// That of the sheet, unless all its papers have another.
    pub language: Language,
    /// Only worksheets in PDF are made to be scanned. The key to a contest's answer sheet has the same fields.
    pub scan: Option<Scan>,
    /// The top of the sheet, which stands for the place of any text that no problem wrote.
    pub place: Place,
    packet: &'a Packet,
    sittings: &'a [Sitting<'a>],
}

impl<'a> Booklet<'a> {
    pub fn new(packet: &'a Packet, kind: Kind, sittings: &'a [Sitting<'a>]) -> Self {
        let page = &packet.sheet.page;
        let is_shared =
            |own: &&Packet| sittings.iter().all(|sitting| sitting.packet.sheet.language == own.sheet.language);
        let packet = sittings.first().map(|first| first.packet).filter(is_shared).unwrap_or(packet);
        let sheet = &packet.sheet;
        Self {
            kind,
            title: &sheet.title,
            page,
            language: sheet.language,
            scan: None,
            place: sheet.place.clone(),
            packet,
            sittings,
        }
    }

    pub fn cover(&self) -> Option<Cover<'a>> {
        Cover::of(&self.packet.sheet, self.packet.sheet.asked().count())
    }

    /// Whether it is a key that is laid out as a contest's answer sheet is.
    pub fn is_sheet_key(&self) -> bool {
        self.kind == Kind::Key && self.packet.sheet.contest.is_some() && !self.packet.sheet.has_separate_sheets()
    }

    /// The key of a fixed word. A team round's papers ask for a team in place of a name.
    pub fn word_key<'k>(&self, key: &'k str) -> &'k str {
        if key == "name" && self.packet.sheet.is_team_round() { "team" } else { key }
    }

    pub fn instructions(&self) -> Option<Text<'_>> {
        Text::new(&self.packet.sheet.instructions, &self.place)
    }

    /// Its own first.
    pub fn languages(&self) -> indexmap::IndexSet<Language> {
        std::iter::once(self.language)
            .chain(self.sittings.iter().map(|sitting| sitting.packet.sheet.language))
            .collect()
    }

    pub fn paper_count(&self) -> usize {
        self.sittings.len()
    }

    /// Each is put together when it is reached, so a large set is never in memory at once.
    pub fn papers(&self) -> impl Iterator<Item = Paper<'a>> {
        self.sittings.iter().map(|sitting| Paper::new(self.page, self.kind, self.scan, sitting))
    }
}
