//! Tells a scan by what its file holds, and not by its name.

/// How many of a file's first bytes show its [`Kind`].
pub const TELLING_BYTES: u64 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Pdf,
    Tiff,
    /// JPEG or PNG.
    Picture,
    Heic,
}

impl Kind {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let brand = bytes.get(4..12).and_then(|header| header.strip_prefix(b"ftyp")).unwrap_or_default();
        match image::guess_format(bytes) {
            _ if bytes.starts_with(b"%PDF") => Some(Self::Pdf),
            _ if [b"hei", b"hev", b"mif", b"msf"].iter().any(|start| brand.starts_with(*start)) => Some(Self::Heic),
            Ok(image::ImageFormat::Jpeg | image::ImageFormat::Png) => Some(Self::Picture),
            Ok(image::ImageFormat::Tiff) => Some(Self::Tiff),
            _ => None,
        }
    }
}
