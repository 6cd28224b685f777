//! Looks through an OpenDocument spreadsheet for what calamine does not tell: its cells' formats,
//! and how far it spreads. A row or a cell may repeat a million times, and calamine reads it whole.

use std::ops::Range;

use quick_xml::events::{BytesStart, Event};

use super::formats::Formats;
use super::limits::{Extent, unreadable};
use super::shown::NumberFormat;
use crate::base::diagnostic::Result;

/// Where the reading is, and what it has found.
#[derive(Default)]
struct Survey {
    formats: Formats,
    extent: Extent,
    sheet: usize,
    rows: Range<usize>,
    columns: Range<usize>,
    /// Whether the current cell has a value, a formula or any text.
    is_filled: bool,
    /// The current cell's, such as `float` or `percentage`.
    value_type: String,
    /// The current cell's last paragraph. A comment's paragraphs come before the cell's own.
    text: String,
    /// Where the current cell starts in the file.
    start: u64,
}

/// `xml` is the file `content.xml`.
pub fn survey(name: &str, xml: &str) -> Result<Formats> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut survey = Survey::default();
    loop {
        let position = reader.buffer_position();
        match reader.read_event().map_err(|why| unreadable(name, why))? {
            Event::Start(tag) => survey.open(&tag, position),
            Event::Text(text) => survey.text.push_str(&text),
            Event::End(tag) => survey.close(name, tag.name().as_ref(), position)?,
            Event::Eof => return Ok(survey.formats),
            _ => {}
        }
    }
}

impl Survey {
    fn open(&mut self, tag: &BytesStart, position: u64) {
        match tag.name().as_ref() {
            "table:table-row" => {
                self.rows = repeated(self.rows.end, &attribute(tag, "table:number-rows-repeated"));
                self.columns = 0..0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.columns = repeated(self.columns.end, &attribute(tag, "table:number-columns-repeated"));
                self.value_type = attribute(tag, "office:value-type");
                self.is_filled = tag.contains("office:") || tag.contains("table:formula");
                self.text.clear();
                self.start = position;
            }
            "text:p" => {
                self.is_filled = true;
                self.text.clear();
            }
            "text:s" => self.text.push(' '),
            _ => {}
        }
    }

    fn close(&mut self, name: &str, tag: &str, position: u64) -> Result<()> {
        match tag {
            "table:table" => {
                self.extent.end_sheet();
                self.sheet += 1;
                self.rows = 0..0;
            }
            "table:table-cell" | "table:covered-table-cell" if self.is_filled => {
                let copies = self.rows.len().saturating_mul(self.columns.len());
                let bytes = (position - self.start) as usize;
                self.extent.grow(name, self.rows.end, self.columns.end, bytes.saturating_mul(copies))?;
                self.keep_format();
            }
            _ => {}
        }
        Ok(())
    }

    fn keep_format(&mut self) {
        let format = NumberFormat::of_text(&self.text, self.value_type == "percentage");
        if self.value_type != "string" {
            self.formats.add(self.sheet, self.rows.clone(), self.columns.clone(), format);
        }
    }
}

/// Empty if there is none.
fn attribute(tag: &BytesStart, name: &str) -> String {
    tag.try_get_attribute(name).ok().flatten().map(|found| found.value.into_owned()).unwrap_or_default()
}

fn repeated(start: usize, times: &str) -> Range<usize> {
    start..start.saturating_add(times.parse().unwrap_or(1))
}
