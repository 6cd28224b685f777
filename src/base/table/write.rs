//! Writes CSV in which every cell stays text.

/// Whether a spreadsheet would run the cell as a formula.
pub(super) fn is_live(cell: &str) -> bool {
    let is_decimal = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let is_negative_number = cell.strip_prefix('-').is_some_and(is_decimal);
    cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_negative_number
}

pub fn write_rows(rows: impl IntoIterator<Item = Vec<String>>, separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).delimiter(separator).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.into_iter().map(|cell| if is_live(&cell) { format!("'{cell}") } else { cell }));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    marked(write_rows(rows, b','))
}

/// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
pub fn marked(text: String) -> String {
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}
