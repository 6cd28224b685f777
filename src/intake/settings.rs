//! What the teacher has said about how to read a file.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileSettings {
    /// Its cells hold points, not answers.
    pub points: bool,
    /// Columns by heading or letter, and what each holds.
    pub map: Vec<(String, String)>,
    /// It was first graded by a release that read no list of blanks, and no sheet without answers.
    pub ignores_blanks: bool,
}

impl FileSettings {
    pub fn new(points: bool, map: Vec<(String, String)>) -> Self {
        Self { points, map, ignores_blanks: false }
    }
}
