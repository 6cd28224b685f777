//! Packs a laid-out Word document, with its styles, numbering and footers, into its zip file.

use super::word::Word;
use crate::base::diagnostic::Result;
use crate::render::package::{DECLARATION, escape, zipped};

const STYLES: &str = include_str!("../../../templates/word/styles.xml");
const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const NAMESPACES: &str = concat!(
    r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" "#,
    r#"xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" "#,
    r#"xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" "#,
    r#"xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" "#,
    r#"xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" "#,
    r#"xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture" "#,
    r#"xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" "#,
    r#"xmlns:wpg="http://schemas.microsoft.com/office/word/2010/wordprocessingGroup" "#,
    r#"xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape""#,
);
/// Without the first, Word opens the file in its mode for old documents.
const SETTINGS: &str = concat!(
    r#"<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" "#,
    r#"w:val="15"/></w:compat><m:mathPr><m:mathFont m:val="Cambria Math"/><m:dispDef/></m:mathPr>"#
);

fn part(root: &str, content: &str) -> String {
    format!("{DECLARATION}<w:{root} {NAMESPACES}>{content}</w:{root}>")
}

/// Each link has an id, a type and a target.
fn links(links: impl IntoIterator<Item = (String, String, String)>) -> String {
    let link = |(id, kind, target)| format!(r#"<Relationship Id="{id}" Type="{kind}" Target="{target}"/>"#);
    format!(
        r#"{DECLARATION}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>"#,
        links.into_iter().map(link).collect::<String>()
    )
}

/// The names of the parts in `word/`, with their kinds.
fn content_types<'a>(parts: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let endings = [
        ("rels", "application/vnd.openxmlformats-package.relationships+xml"),
        ("xml", "application/xml"),
        ("png", "image/png"),
        ("jpg", "image/jpeg"),
        ("svg", "image/svg+xml"),
    ];
    let named = |path: &str, kind: &str| {
        format!(r#"<Override PartName="/{path}.xml" ContentType="application/vnd.openxmlformats-{kind}+xml"/>"#)
    };
    let own = |(name, kind)| named(&format!("word/{name}"), &format!("officedocument.wordprocessingml.{kind}"));
    format!(
        r#"{DECLARATION}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">{}{}{}</Types>"#,
        endings.map(|(ending, kind)| format!(r#"<Default Extension="{ending}" ContentType="{kind}"/>"#)).concat(),
        named("docProps/core", "package.core-properties"),
        parts.chain([("document", "document.main")]).map(own).collect::<String>()
    )
}

impl Word<'_> {
    fn styles(&self, font: &str) -> String {
        let size = self.body.type_size;
        let step = self.body.step();
        let sizes = [
            ("size", size),
            ("small", size * 5 / 6),
            ("large", size + 4),
            ("title", size + 14),
            ("step", step),
            ("steps", 2 * step),
        ];
        let sized =
            |styles: String, (name, value): (&str, u32)| styles.replace(&format!("{{{name}}}"), &value.to_string());
        sizes.into_iter().fold(STYLES.replace('\r', ""), sized).replace("{font}", &escape(font))
    }

    /// Each list has a numbering of its own, so that it starts afresh.
    fn numbering(&self) -> String {
        let kind = |id: usize, format: &str| {
            let level = |level: usize| {
                let text = if format == "bullet" { "•".into() } else { format!("%{}.", level + 1) };
                format!(
                    r#"<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{text}"/></w:lvl>"#
                )
            };
            format!(
                r#"<w:abstractNum w:abstractNumId="{id}">{}</w:abstractNum>"#,
                (0..9).map(level).collect::<String>()
            )
        };
        let list = |((start, level), id): (&(Option<u64>, u32), usize)| {
            let restart = |start| {
                format!(r#"<w:lvlOverride w:ilvl="{level}"><w:startOverride w:val="{start}"/></w:lvlOverride>"#)
            };
            let kind = usize::from(start.is_some());
            let restart = start.map(restart).unwrap_or_default();
            format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="{kind}"/>{restart}</w:num>"#)
        };
        let lists: String = self.body.lists.iter().zip(1..).map(list).collect();
        part("numbering", &[kind(0, "bullet"), kind(1, "decimal"), lists].concat())
    }

    pub(super) fn package(self, font: &str) -> Result<Vec<u8>> {
        let own =
            [("styles", self.styles(font)), ("numbering", self.numbering()), ("settings", part("settings", SETTINGS))];
        let footers =
            self.footers.iter().zip(1..).map(|(xml, number)| (format!("footer{number}"), "footer", part("ftr", xml)));
        let parts: Vec<(String, &str, String)> =
            own.into_iter().map(|(name, xml)| (name.into(), name, xml)).chain(footers).collect();
        let linked =
            parts.iter().map(|(name, kind, _)| (name.clone(), format!("{OFFICE}/{kind}"), format!("{name}.xml")));
        let picture = |(index, name)| (format!("picture{index}"), format!("{OFFICE}/image"), format!("media/{name}"));
        let core = "http://schemas.openxmlformats.org/package/2006";
        let top = [
            ("document".into(), format!("{OFFICE}/officeDocument"), "word/document.xml".into()),
            ("core".into(), format!("{core}/relationships/metadata/core-properties"), "docProps/core.xml".into()),
        ];
        let properties = format!(
            r#"{DECLARATION}<cp:coreProperties xmlns:cp="{core}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title></cp:coreProperties>"#,
            escape(self.booklet.title)
        );
        let files = [
            ("[Content_Types].xml", content_types(parts.iter().map(|(name, kind, _)| (name.as_str(), *kind)))),
            ("_rels/.rels", links(top)),
            ("docProps/core.xml", properties),
            ("word/document.xml", part("document", &format!("<w:body>{}{}</w:body>", self.body.xml, self.section))),
            ("word/_rels/document.xml.rels", links(linked.chain(self.body.media.keys().enumerate().map(picture)))),
        ];
        let parts = parts.into_iter().map(|(name, _, xml)| (format!("word/{name}.xml"), xml.into()));
        let media = self.body.media.into_iter().map(|(name, bytes)| (format!("word/media/{name}"), bytes));
        zipped(files.into_iter().map(|(name, xml)| (name.into(), xml.into())).chain(parts).chain(media))
    }
}
