//! Finds the pages in one picture, and has each laid flat and read.

use std::borrow::Cow;

use kurbo::{Rect, Size};
use serde::{Deserialize, Serialize};

use super::align::align;
use super::code::Code;
use super::corners::Corner;
use super::flat::{Flat, PIXELS_PER_MM};
use super::geometry::{PrintedPage, Prints};
use super::locate::{Guess, Located, guesses, locate};
use super::projection::Projection;
use super::raster::Raster;
use super::reading::{Content, Found, PageReading, Reading};
use super::{corners, fields};
use crate::answer::ScanDoubt;

/// In pixels along the longer side: a picture is halved while it stays larger than this.
const ENOUGH: usize = 2000;
/// The same for finding the marks.
const ENOUGH_FOR_MARKS: usize = 1400;
/// In one picture. More would be too small to read.
const MOST_PAGES: usize = 4;

#[derive(Serialize, Deserialize)]
pub struct Sighting {
    pub found: Found,
    /// As JPEG: flat and upright if it was read, and empty if it is blank.
    #[serde(with = "crate::base::bytes")]
    pub picture: Vec<u8>,
    /// That of another packet's page.
    pub foreign: Option<Code>,
}

/// A picture, and where a page may be in it.
struct Search<'a> {
    picture: Cow<'a, Raster>,
    /// It is `scale` times smaller.
    darkness: Raster,
    scale: usize,
    /// The marks of no page that has been read.
    corners: Vec<Corner>,
    /// The size of a page's frame.
    frame: Size,
    is_black_and_white: bool,
}

fn at_most(picture: &Raster, enough: usize) -> Cow<'_, Raster> {
    match picture.long_side() / enough {
        0 | 1 => Cow::Borrowed(picture),
        by => Cow::Owned(picture.shrunk(by)),
    }
}

impl<'a> Search<'a> {
    fn of(picture: &'a Raster, like: Option<&PrintedPage>) -> Self {
        let is_black_and_white = picture.pixels.iter().step_by(101).all(|pixel| [0, 255].contains(pixel));
        let mut picture = at_most(picture, ENOUGH);
        if is_black_and_white {
            picture = Cow::Owned(picture.softened());
        }
        let small = at_most(&picture, ENOUGH_FOR_MARKS);
        let darkness = small.darkness(small.long_side() / 40);
        let corners = corners::find(&darkness);
        let frame = like.map_or(Size::ZERO, |page| page.frame.rect().size());
        Self { scale: picture.width / small.width, picture, darkness, corners, frame, is_black_and_white }
    }

    fn guesses(&self) -> Vec<Guess> {
        guesses(&self.corners, self.frame)
    }

    fn next_page(&mut self, prints: &Prints) -> Option<Sighting> {
        let Located { code, page, projection } = locate(&self.darkness, &self.guesses(), prints)?;
        self.corners.retain(|corner| !projection.covers(corner.centre));
        Some(match page {
            Some(page) => read(self.flatten(&projection, page), page),
            None => Sighting { foreign: Some(code), ..self.unread(Found::OtherPacket(None)) },
        })
    }

    fn flatten(&self, projection: &Projection, page: &PrintedPage) -> Flat {
        let across = projection.of((0.0, 0.5).into()).distance(projection.of((1.0, 0.5).into()));
        let scale = self.scale as f64;
        // Sampling a much finer picture would miss thin lines.
        let mut flat = if across * scale / page.frame.w > 1.7 * PIXELS_PER_MM {
            Flat::of(&self.picture.shrunk(2), projection, scale / 2.0, page)
        } else {
            Flat::of(&self.picture, projection, scale, page)
        };
        flat.is_black_and_white = self.is_black_and_white;
        flat
    }

    /// Dust, a staple and the print that shows through from the front make no page.
    fn is_blank(&self) -> bool {
        let coarse = self.darkness.shrunk(2);
        let inner_rows = coarse.rows().skip(coarse.height / 16).take(coarse.height * 7 / 8);
        let inner = inner_rows.flat_map(|row| &row[coarse.width / 12..coarse.width * 11 / 12]);
        inner.filter(|darkness| **darkness > 70).count() < coarse.pixels.len() / 5000
    }

    fn unread(&self, found: Found) -> Sighting {
        Sighting { found, picture: self.picture.jpeg(), foreign: None }
    }
}

/// One for each page in the picture, and never none.
pub fn look_at(picture: &Raster, prints: &Prints) -> Vec<Sighting> {
    let mut search = Search::of(picture, prints.pages.values().last());
    let pages = Vec::from_iter(std::iter::from_fn(|| search.next_page(prints)).take(MOST_PAGES));
    if !pages.is_empty() {
        pages
    } else if !search.guesses().is_empty() {
        vec![search.unread(Found::NoCode)]
    } else if search.is_blank() {
        vec![Sighting { found: Found::Blank, picture: Vec::new(), foreign: None }]
    } else {
        vec![search.unread(Found::NoMarks)]
    }
}

/// Reads a picture as one of some printings of a page, whatever its code. If its fields cannot be
/// found, each is left to the teacher, with the whole picture for its crop.
pub fn read_as(picture: &Raster, printings: &[&PrintedPage]) -> Option<Sighting> {
    let latest = printings.first()?;
    let search = Search::of(picture, Some(latest));
    for projection in search.guesses().iter().take(3).flat_map(|guess| [guess.projection, guess.projection.turned()]) {
        for page in printings {
            let flat = search.flatten(&projection, page);
            let aligned = align(&flat, page);
            if 5 * aligned.iter().filter(|field| field.is_whole).count() >= 4 * aligned.len() {
                return Some(read(flat, page));
            }
        }
    }
    let height = latest.paper.w * search.picture.height as f64 / search.picture.width as f64;
    let whole = Rect::new(0.0, 0.0, latest.paper.w, height);
    let unseen = |label| Content::doubtful(ScanDoubt::Hidden).into_reading(label, whole, whole);
    let fields = latest.fields.iter().map(|field| unseen(field.label.clone())).collect();
    Some(search.unread(Found::Page(PageReading { paper: whole.into(), ..page_reading(latest, fields) })))
}

fn page_reading(page: &PrintedPage, fields: Vec<Reading>) -> PageReading {
    let PrintedPage { version, student, page, pages, paper, .. } = page;
    PageReading {
        version: version.clone(),
        student: *student,
        page: *page,
        pages: pages.clone(),
        paper: *paper,
        fields,
    }
}

fn read(flat: Flat, page: &PrintedPage) -> Sighting {
    let fields = fields::read(&flat, page);
    Sighting { found: Found::Page(page_reading(page, fields)), picture: flat.into_jpeg(), foreign: None }
}
