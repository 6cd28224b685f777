//! Writes a figure as a group of Word's own shapes, or as a picture.
#![allow(clippy::float_arithmetic, reason = "sizes on the page decide no answer")]

use super::body::{Body, styled};
use crate::figure::{Content, Drawing, Figure, Picture, PictureKind, Point, Segment, Stroke, runs, width};
use crate::render::files::picture_name;
use crate::render::package::escape;
use crate::text::Inline;
use crate::text::maths::Run;

const GROUP: &str = "http://schemas.microsoft.com/office/word/2010/wordprocessingGroup";
const PICTURE: &str = "http://schemas.openxmlformats.org/drawingml/2006/picture";
const RECTANGLE: &str = r#"<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>"#;
const UNSEEN: &str = "<a:noFill/><a:ln><a:noFill/></a:ln>";
/// In points: what fits on any page.
const TALLEST: f64 = 560.0;

/// Turns a figure's points into English metric units, of which a printer's point has 12,700.
#[derive(Clone, Copy)]
struct Scale(f64);

impl Scale {
    fn of(self, length: f64) -> i64 {
        (length * self.0 * 12_700.0).round() as i64
    }

    fn size(self, Point(x, y): Point) -> String {
        format!(r#"cx="{}" cy="{}""#, self.of(x).max(1), self.of(y).max(1))
    }

    fn place(self, Point(x, y): Point) -> String {
        format!(r#"x="{}" y="{}""#, self.of(x), self.of(y))
    }

    fn frame(self, corner: Point, size: Point) -> String {
        format!("<a:xfrm><a:off {}/><a:ext {}/></a:xfrm>", self.place(corner), self.size(size))
    }
}

impl Body {
    /// A run with the figure, no wider than `room` twentieths of a point.
    pub(super) fn figure(&mut self, figure: &Figure, room: u32) -> String {
        let size = match &figure.content {
            Content::Drawing(drawing) => drawing.size,
            Content::Picture(picture, width) => Point(*width, width * tallness(picture)),
        };
        let scale =
            Scale((f64::from(self.type_size) / 22.0).min(f64::from(room) / 20.0 / size.0).min(TALLEST / size.1));
        let id = self.next_id();
        let alt = escape(&figure.alt.replace('\n', " "));
        let inline = |kind: &str, content: String| {
            format!(
                concat!(
                    r#"<w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {size}/>"#,
                    r#"<wp:docPr id="{id}" name="Figure {id}" descr="{alt}"/><a:graphic><a:graphicData uri="{kind}">"#,
                    "{content}</a:graphicData></a:graphic></wp:inline></w:drawing>"
                ),
                size = scale.size(size),
                id = id,
                alt = alt,
                kind = kind,
                content = content,
            )
        };
        match &figure.content {
            Content::Drawing(drawing) => format!(
                r#"<w:r><mc:AlternateContent><mc:Choice Requires="wpg">{}</mc:Choice></mc:AlternateContent></w:r>"#,
                inline(GROUP, self.group(&drawing.flipped(), scale))
            ),
            Content::Picture(picture, _) => {
                format!("<w:r>{}</w:r>", inline(PICTURE, self.picture(picture, &scale.frame(Point::default(), size))))
            }
        }
    }

    fn picture(&mut self, picture: &Picture, frame: &str) -> String {
        let name = picture_name(picture.kind.names().0, &picture.bytes);
        let link = format!(r#"r:embed="picture{}""#, self.media.insert_full(name.clone(), picture.bytes.clone()).0);
        let vector = format!(
            concat!(
                r#"<a:extLst><a:ext uri="{{96DAC541-7B7A-43D3-8B79-37D633B846F1}}"><asvg:svgBlip "#,
                r#"xmlns:asvg="http://schemas.microsoft.com/office/drawing/2016/SVG/main" {}/></a:ext></a:extLst>"#
            ),
            link
        );
        format!(
            concat!(
                r#"<pic:pic><pic:nvPicPr><pic:cNvPr id="{}" name="{}"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill>"#,
                "<a:blip {}>{}</a:blip><a:stretch><a:fillRect/></a:stretch></pic:blipFill>",
                "<pic:spPr>{}{}</pic:spPr></pic:pic>"
            ),
            self.next_id(),
            name,
            link,
            if picture.kind == PictureKind::Svg { &vector } else { "" },
            frame,
            RECTANGLE
        )
    }

    fn group(&mut self, drawing: &Drawing, scale: Scale) -> String {
        // An unseen rectangle keeps the group at its size.
        let mut shapes = self.shape(&format!("{}{RECTANGLE}{UNSEEN}", scale.frame(Point::default(), drawing.size)), "");
        for stroke in &drawing.strokes {
            shapes += &self.shape(&outline(stroke, scale), "");
        }
        for (at, label) in drawing.labels.iter().filter(|(_, label)| width(label) > 0) {
            let reach = |wanted: f64, at: f64, whole: f64| wanted.min(at).min(whole - at).max(1.0);
            let half = Point(
                reach(4.0 * width(label) as f64 + 3.0, at.0, drawing.size.0),
                reach(Drawing::TYPE_SIZE * 0.7, at.1, drawing.size.1),
            );
            let frame = scale.frame(*at - half, half * 2.0);
            shapes += &self.shape(&format!("{frame}{RECTANGLE}{UNSEEN}"), &words(label, scale));
        }
        format!(
            concat!(
                r#"<wpg:wgp><wpg:cNvGrpSpPr/><wpg:grpSpPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/>"#,
                r#"<a:chOff x="0" y="0"/><a:chExt {size}/></a:xfrm></wpg:grpSpPr>{shapes}</wpg:wgp>"#
            ),
            size = scale.size(drawing.size),
            shapes = shapes
        )
    }

    fn shape(&mut self, look: &str, text: &str) -> String {
        format!(
            concat!(
                r#"<wps:wsp><wps:cNvPr id="{id}" name="Shape {id}"/><wps:cNvSpPr/><wps:spPr>{look}</wps:spPr>{text}"#,
                r#"<wps:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr" anchorCtr="1">"#,
                "<a:noAutofit/></wps:bodyPr></wps:wsp>"
            ),
            id = self.next_id(),
            look = look,
            text = text
        )
    }
}

/// A picture's height over its width.
fn tallness(picture: &Picture) -> f64 {
    let of_svg = || {
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let tree = roxmltree::Document::parse_with_options(std::str::from_utf8(&picture.bytes).ok()?, options).ok()?;
        let length = |name| tree.root_element().attribute(name)?.trim_end_matches(char::is_alphabetic).parse().ok();
        length("width").zip(length("height")).or_else(|| {
            let mut view = tree.root_element().attribute("viewBox")?.split([' ', ',']).flat_map(str::parse::<f64>);
            view.nth(2).zip(view.next())
        })
    };
    let size = imagesize::blob_size(&picture.bytes).ok().map(|size| (size.width as f64, size.height as f64));
    let ratio = size.or_else(of_svg).map(|(width, height)| height / width);
    ratio.filter(|ratio| ratio.is_finite() && *ratio > 0.0).unwrap_or(0.75)
}

fn paint(gray: Option<u8>) -> String {
    let solid = |gray| format!(r#"<a:solidFill><a:srgbClr val="{0:02X}{0:02X}{0:02X}"/></a:solidFill>"#, gray);
    gray.map_or("<a:noFill/>".into(), |gray| solid(u32::from(gray) * 255 / 100))
}

fn outline(Stroke { path, ink }: &Stroke, scale: Scale) -> String {
    let corner = |pick: fn(f64, f64) -> f64| {
        let points = path.iter().flat_map(Segment::points).copied();
        points.reduce(|a, b| Point(pick(a.0, b.0), pick(a.1, b.1))).unwrap_or_default()
    };
    let low = corner(f64::min);
    let size = corner(f64::max) - low;
    let segment = |segment: &Segment| {
        let tag = match segment {
            Segment::Move(_) => "moveTo",
            Segment::Line(_) => "lnTo",
            Segment::Curve(_) => "cubicBezTo",
            Segment::Close => "close",
        };
        let points: String = segment.points().iter().map(|at| format!("<a:pt {}/>", scale.place(*at - low))).collect();
        format!("<a:{tag}>{points}</a:{tag}>")
    };
    format!(
        concat!(
            r#"{}<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst>"#,
            r#"<a:path w="{}" h="{}">{}</a:path></a:pathLst></a:custGeom>{}<a:ln w="{}">{}{}<a:round/></a:ln>"#
        ),
        scale.frame(low, size),
        scale.of(size.0).max(1),
        scale.of(size.1).max(1),
        path.iter().map(segment).collect::<String>(),
        paint(ink.fill),
        scale.of(ink.width),
        paint((ink.width > 0.0).then_some(ink.gray)),
        if ink.dashed { r#"<a:prstDash val="dash"/>"# } else { "" }
    )
}

fn words(label: &[Inline], scale: Scale) -> String {
    let size = (2.0 * Drawing::TYPE_SIZE * scale.0).round().max(2.0);
    let run = |Run { text, italic, level }: Run| {
        let level = match level {
            0 => "",
            1.. => r#"<w:vertAlign w:val="superscript"/>"#,
            _ => r#"<w:vertAlign w:val="subscript"/>"#,
        };
        styled(&text, &format!(r#"{}<w:sz w:val="{size}"/>{level}"#, if italic { "<w:i/>" } else { "" }))
    };
    format!(
        r#"<wps:txbx><w:txbxContent><w:p><w:pPr><w:pStyle w:val="FigureLabel"/></w:pPr>{}</w:p></w:txbxContent></wps:txbx>"#,
        runs(label).into_iter().map(run).collect::<String>()
    )
}
