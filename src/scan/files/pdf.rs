//! Turns the pages of a PDF into pixels.
//!
//! Most copiers write a page as one picture, which is taken as it is, in a fraction of the time that
//! drawing it would take. Any other page is drawn: "compact" scans have layers, for example.

use hayro::hayro_interpret::font::Glyph;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, GlyphDrawMode, Image, ImageData, InterpreterCache, InterpreterSettings,
    Paint, PathDrawMode, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{RenderCache, RenderSettings};
use kurbo::{Affine, BezPath, Rect, Vec2};

use super::pixels::{check_size, grey};
use crate::scan::raster::Raster;

/// In pixels: about 200 dpi.
const DRAWN_SIDE: f32 = 2300.0;

pub fn open(bytes: Vec<u8>) -> Result<Pdf, String> {
    match Pdf::new(bytes) {
        Ok(pdf) if pdf.pages().is_empty() => Err("it has no pages".into()),
        Ok(pdf) => Ok(pdf),
        Err(LoadPdfError::Decryption(_)) => Err("it has a password".into()),
        Err(LoadPdfError::Invalid) => Err("it is damaged".into()),
    }
}

pub fn page(page: &Page) -> Result<Raster, String> {
    let (width, height) = page.render_dimensions();
    let settings = InterpreterSettings::default();
    let cache = InterpreterCache::new();
    let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
    let mut context =
        Context::new(page.initial_transform(true).to_kurbo(), bounds, &cache, page.xref(), settings.clone());
    let mut survey = Survey::default();
    interpret_page(page, &mut context, &mut survey);
    match survey {
        Survey { refusal: Some(why), .. } => Err(why),
        Survey { drawn: 1, picture: Some(picture), .. } => Ok(picture),
        _ => {
            let scale = DRAWN_SIDE / width.max(height);
            let drawing =
                RenderSettings { x_scale: scale, y_scale: scale, bg_color: WHITE, ..RenderSettings::default() };
            check_size((width * scale) as u32, (height * scale) as u32)?;
            let drawn = hayro::render(page, &RenderCache::new(), &settings, &drawing);
            grey(drawn.width().into(), drawn.height().into(), 4, drawn.data_as_u8_slice().to_vec())
        }
    }
}

/// Counts what a page draws, and keeps the first thing if that is a plain picture.
#[derive(Default)]
struct Survey {
    drawn: usize,
    picture: Option<Raster>,
    /// Why one of its pictures is not to be decoded.
    refusal: Option<String>,
}

/// Neither mirrored nor stretched.
fn is_true_to_shape(transform: Affine) -> bool {
    let [a, b, c, d, ..] = transform.as_coeffs();
    transform.determinant() > 0.0 && (0.9..1.1).contains(&(Vec2::new(a, b).hypot() / Vec2::new(c, d).hypot()))
}

impl<'a> Device<'a> for Survey {
    fn draw_image(&mut self, image: Image<'a, '_>, transform: Affine) {
        self.drawn += 1;
        // A small picture may be one piece of a page.
        if let Err(why) = check_size(image.width().max(1000), image.height().max(1000)) {
            self.refusal = Some(why);
        } else if let Image::Raster(raster) = image
            && self.drawn == 1
            && is_true_to_shape(transform)
        {
            let keep = |data, opacity: Option<_>| {
                self.picture = match data {
                    _ if opacity.is_some() => None,
                    ImageData::Luma(data) => grey(data.width, data.height, 1, data.data).ok(),
                    ImageData::Rgb(data) => grey(data.width, data.height, 3, data.data).ok(),
                }
            };
            raster.with_rgba(keep, None);
        }
    }

    /// A searchable scan has its text in invisible letters.
    fn draw_glyph(&mut self, _: &Glyph<'a>, _: Affine, _: Affine, _: &Paint<'a>, mode: &GlyphDrawMode) {
        self.drawn += usize::from(!matches!(mode, GlyphDrawMode::Invisible));
    }

    fn draw_path(&mut self, _: &BezPath, _: Affine, _: &Paint<'a>, _: &PathDrawMode) {
        self.drawn += 1;
    }

    fn set_soft_mask(&mut self, _: Option<SoftMask<'a>>) {}
    fn set_blend_mode(&mut self, _: BlendMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_clip_path(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}
