//! Whose a file is that a student wrote.

use std::path::Path;

use super::headings::CODE_HEADINGS;
use super::submission::Submission;
use crate::base::table::heading;
use crate::packet::one_line;

impl Submission {
    /// The field that a key such as `Name` or `Version` fills.
    pub(super) fn field(&mut self, key: &str) -> Option<&mut String> {
        match heading(key).as_str() {
            "name" | "student" | "student name" | "full name" => Some(&mut self.name),
            "id" | "student id" => Some(&mut self.id),
            "email" | "e mail" => Some(&mut self.email),
            key if CODE_HEADINGS.contains(&key) => Some(&mut self.code),
            _ => None,
        }
    }

    /// With neither a name nor a code, the file's own name says whose it is.
    pub(super) fn signed(mut self) -> Self {
        if self.is_unsigned() {
            let stem = Path::new(&*self.file).file_stem().unwrap_or_default().to_string_lossy();
            self.name = if stem.contains('@') { stem.into() } else { stem.replace(['_', '-', '.'], " ") };
        }
        self.name = one_line(&self.name);
        self
    }
}
