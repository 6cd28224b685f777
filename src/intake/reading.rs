//! What the teacher has said about how to read a file.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileSettings {
    /// Its cells hold points, not answers.
    pub points: bool,
    /// Columns by heading or letter, and what each holds.
    pub map: Vec<(String, String)>,
}
