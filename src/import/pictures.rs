//! Makes a question's pictures into the one figure that a problem has.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::base::diagnostic::{Result, error, shortened};
use crate::figure::{Picture, PictureKind};

/// On a screen a picture is about half as large again as on paper.
const PIXELS_IN_A_CENTIMETRE: usize = 50;
const WIDEST_CENTIMETRES: usize = 15;
/// Several pictures are set in rows of so many, each in a square of so many units with its number under it.
const ACROSS: usize = 4;
const SQUARE: usize = 200;
const CAPTION: usize = 30;

/// A picture in a question.
#[derive(Clone)]
pub struct Found {
    kind: PictureKind,
    pub bytes: Vec<u8>,
    /// What it shows.
    alt: String,
    pixels_wide: Option<usize>,
    /// It is one of the options, or in one.
    pub is_an_option: bool,
}

pub struct Figure {
    pub ending: &'static str,
    pub bytes: Vec<u8>,
    pub alt: String,
    pub width: Option<String>,
}

impl Found {
    pub fn new(name: &str, bytes: Vec<u8>, alt: String, pixels_wide: Option<usize>) -> Result<Self> {
        let Picture { kind, bytes } = Picture::new(bytes).map_err(|_| {
            error!("its picture {} is not a PNG, JPEG or SVG file", shortened(name, 60)).hint("save it as one of those")
        })?;
        Ok(Self { kind, bytes, alt, pixels_wide, is_an_option: false })
    }
}

/// Base 64 as files have it, in lines.
pub fn decoded(base64: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(String::from_iter(base64.split_whitespace())).ok()
}

/// Whether the text must say which picture it means.
pub fn are_numbered(pictures: &[Found]) -> bool {
    pictures.len() > 1 || pictures.iter().any(|picture| picture.is_an_option)
}

pub fn figure(pictures: &[Found]) -> Option<Figure> {
    let first = pictures.first()?;
    if are_numbered(pictures) {
        return Some(numbered(pictures));
    }
    let centimetres = |pixels: usize| pixels.div_ceil(PIXELS_IN_A_CENTIMETRE).clamp(1, WIDEST_CENTIMETRES);
    Some(Figure {
        ending: first.kind.names().0,
        bytes: first.bytes.clone(),
        alt: if first.alt.is_empty() { "The question's picture.".into() } else { first.alt.clone() },
        width: first.pixels_wide.map(|pixels| format!("{}cm", centimetres(pixels))),
    })
}

fn numbered(pictures: &[Found]) -> Figure {
    let across = pictures.len().min(ACROSS);
    let cell = |(index, picture): (usize, &Found)| {
        let x = index % across * SQUARE;
        let y = index / across * (SQUARE + CAPTION);
        let data = format!("data:{};base64,{}", picture.kind.names().1, BASE64_STANDARD.encode(&picture.bytes));
        format!(
            "<image x=\"{}\" y=\"{y}\" width=\"{}\" height=\"{SQUARE}\" href=\"{data}\"/>\n\
             <text x=\"{}\" y=\"{}\" text-anchor=\"middle\" font-family=\"Libertinus Serif, serif\" font-size=\"18\">Picture {}</text>\n",
            x + 10,
            SQUARE - 20,
            x + SQUARE / 2,
            y + SQUARE + 20,
            index + 1
        )
    };
    let width = across * SQUARE;
    let height = pictures.len().div_ceil(across) * (SQUARE + CAPTION);
    let cells: String = pictures.iter().enumerate().map(cell).collect();
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n{cells}</svg>\n"
    );
    let described =
        |(index, picture): (usize, &Found)| format!("Picture {}. {}", index + 1, picture.alt).trim().to_owned();
    Figure {
        ending: "svg",
        bytes: svg.into(),
        alt: Vec::from_iter(pictures.iter().enumerate().map(described)).join(" "),
        width: Some(format!("{}cm", (5 * across).min(WIDEST_CENTIMETRES))),
    }
}
