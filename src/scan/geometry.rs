//! Where things were printed, in millimetres from a page's top left corner.

use std::sync::Arc;

use indexmap::IndexMap;
use kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::code::Code;
use crate::base::diagnostic::{Result, Source, error, other_format};
use crate::packet::Label;

const FORMAT: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Bounds {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

impl Bounds {
    pub fn rect(self) -> Rect {
        Rect::from_origin_size((self.x, self.y), (self.w, self.h))
    }
}

/// To a hundredth of a millimetre.
impl From<Rect> for Bounds {
    fn from(rect: Rect) -> Self {
        let [x, y, w, h] = [rect.x0, rect.y0, rect.width(), rect.height()].map(|mm| (mm * 100.0).round() / 100.0);
        Self { x, y, w, h }
    }
}

/// A bubble, a box or a frame.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spot {
    /// A bubble's letter, or the row of a fraction that a box is in.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub value: String,
    #[serde(flatten)]
    pub bounds: Bounds,
}

impl Spot {
    pub const DENOMINATOR: &str = "denominator";
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FieldKind {
    Bubbles,
    Boxes,
    Area,
}

/// Where one part is answered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    pub label: Label,
    pub kind: FieldKind,
    pub spots: Vec<Spot>,
}

impl Field {
    pub fn rects(&self) -> impl Iterator<Item = Rect> + Clone {
        self.spots.iter().map(|spot| spot.bounds.rect())
    }

    pub fn extent(&self) -> Rect {
        around(self.rects())
    }
}

pub fn around(rects: impl Iterator<Item = Rect>) -> Rect {
    rects.reduce(|all, rect| all.union(rect)).unwrap_or_default()
}

/// One page of one paper, as one build printed it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PrintedPage {
    pub version: String,
    /// The position of the student whose name it bears.
    pub student: Option<usize>,
    /// Within its paper, from 1.
    pub page: usize,
    /// Those of its paper's pages that have fields.
    pub pages: Vec<usize>,
    pub paper: Bounds,
    /// Its corners are the centres of the corner marks.
    pub frame: Bounds,
    pub fields: Vec<Field>,
    /// Around all else that is printed near a field, so that it is not taken for writing.
    pub print: Vec<Bounds>,
}

impl PrintedPage {
    /// A point of the page, in widths and heights of the frame from its top left corner.
    pub(super) fn in_frame(&self, point: Point) -> Point {
        Point::new((point.x - self.frame.x) / self.frame.w, (point.y - self.frame.y) / self.frame.h)
    }
}

/// Every page that a packet has ever printed for scanning. A rebuild only adds to them, since the
/// earlier printouts may be out.
#[derive(Serialize, Deserialize)]
pub struct Prints {
    format: u64,
    pub pages: IndexMap<Code, PrintedPage>,
}

impl Default for Prints {
    fn default() -> Self {
        Self { format: FORMAT, pages: IndexMap::new() }
    }
}

impl Prints {
    pub fn read(source: &Arc<Source>) -> Result<Self> {
        let damaged = |why: String| {
            error!("{} is damaged: {why}", source.name)
                .hint("restore it from a copy; or delete it and build the packet again, as it was printed")
        };
        let prints: Self = serde_json::from_str(&source.text).map_err(|why| damaged(why.to_string()))?;
        if prints.format != FORMAT {
            return Err(other_format(&source.name, prints.format, FORMAT));
        }
        let is_on_paper = |page: &PrintedPage| {
            let paper = page.paper.rect();
            let mut rects = page.fields.iter().flat_map(Field::rects).chain([page.frame.rect()]);
            let has_size = [paper.width(), paper.height()].iter().all(|side| (50.0..=1200.0).contains(side));
            has_size && rects.all(|rect| rect.area() > 1.0 && paper.inflate(200.0, 1200.0).contains_rect(rect))
        };
        if !prints.pages.values().all(is_on_paper) {
            return Err(damaged("a page has impossible measures".into()));
        }
        Ok(prints)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }

    /// The page with a code, though a few of its bits were misread.
    pub(super) fn find(&self, seen: Code) -> Option<&PrintedPage> {
        self.pages.iter().find(|(code, _)| code.is_near(seen)).map(|(_, page)| page)
    }
}
