//! What the template of the slips is given. All of its text arrives as Typst strings.

use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;

use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::packet::{PaperSize, Sheet, Student};
use crate::render::letterhead::{Letterhead, name_string};
use crate::render::typst::string;

/// How one student gets to their paper.
pub struct Slip<'a> {
    pub student: &'a Student,
    /// It tells them from any namesake.
    pub name: String,
    pub link: String,
    /// Where the code is typed.
    pub door: &'a str,
    pub code: String,
}

#[derive(Serialize)]
struct Context {
    paper: PaperSize,
    title: String,
    slips: Vec<SlipFields>,
}

#[derive(Serialize)]
struct SlipFields {
    language: &'static str,
    name: String,
    class: String,
    link: String,
    /// The link as a QR code, in SVG.
    picture: String,
    door: String,
    code: String,
    /// The fixed words.
    scan_or_go: String,
    then_type: String,
    keep_private: String,
}

/// It has no margin of its own, so the page must leave four of its squares clear.
fn qr_svg(link: &str) -> Result<String> {
    let code = QrCode::encode_text(link, QrCodeEcc::Medium)
        .map_err(|_| error!("the links are too long for a QR code").hint("use a shorter address"))?;
    let size = code.size();
    let dark = (0..size).flat_map(|y| (0..size).map(move |x| (x, y))).filter(|(x, y)| code.get_module(*x, *y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    Ok(format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {size} {size}'><path d='{path}'/></svg>"))
}

pub fn slips_pdf(
    sheet: &Sheet,
    slips: &[Slip],
    letterhead: Letterhead,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<u8>> {
    let mut all = Vec::new();
    for Slip { student, name, link, door, code } in slips {
        let language = student.language().unwrap_or(sheet.language);
        let phrase = |key: &str| string(&language.online(key, &[]));
        all.push(SlipFields {
            language: language.code(),
            name: name_string(name),
            class: name_string(student.class.as_deref().unwrap_or_default()),
            link: string(link),
            picture: string(&qr_svg(link)?),
            door: string(door.trim_end_matches('/')),
            code: string(code),
            scan_or_go: phrase("scan_or_go"),
            then_type: phrase("then_type"),
            keep_private: phrase("keep_private"),
        });
    }
    letterhead.pdf(
        "slips",
        &Context { paper: letterhead.page.paper, title: name_string(&sheet.title), slips: all },
        warnings,
    )
}
