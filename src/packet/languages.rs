//! A packet's papers in the languages that its students read.

use indexmap::{IndexMap, IndexSet};

use super::papers::Packet;
use super::record::Record;
use super::student::Student;
use crate::base::diagnostic::{Diagnostic, Result, quoted, shortened, warning};
use crate::language::Language;

impl Packet {
    /// Words the same draws again in each other language that a student has. `record` is this packet's.
    pub fn translate(&mut self, record: &Record) -> Result<()> {
        let others = self.students.iter().filter_map(Student::language).filter(|own| *own != self.sheet.language);
        for language in IndexSet::<Language>::from_iter(others) {
            let mut translation = record.packet_in(language)?;
            translation.shape_fields();
            self.translations.push(translation);
        }
        Ok(())
    }

    /// The packet as a student has it.
    pub fn read_by(&self, student: Option<&Student>) -> &Self {
        let language = student.and_then(Student::language);
        self.translations.iter().find(|own| Some(own.sheet.language) == language).unwrap_or(self)
    }

    /// One warning for all the problems that lack a translation, and one for the languages that Setwright lacks.
    pub fn language_warnings(&self) -> Vec<Diagnostic> {
        self.untranslated().into_iter().chain(self.unknown_languages()).collect()
    }

    fn untranslated(&self) -> Option<Diagnostic> {
        let mut lacking: IndexMap<Language, IndexSet<&String>> = IndexMap::new();
        for sheet in std::iter::once(self).chain(&self.translations).map(|packet| &packet.sheet) {
            let problems = sheet.questions.iter().map(|question| &question.selection.problem);
            // A sheet is in English unless it says otherwise, whatever its problems are in.
            for problem in
                problems.filter(|problem| !sheet.language.is_english() || !problem.family.translations.is_empty())
            {
                if !problem.family.untranslated(sheet.language).is_empty() {
                    lacking.entry(sheet.language).or_default().insert(&problem.id);
                }
            }
        }
        let code = lacking.keys().next()?.code();
        let clause = |(language, ids): (&Language, &IndexSet<&String>)| {
            format!("{} translation of {}", language.name(), shortened(&quoted(&Vec::from_iter(ids), "and"), 300))
        };
        let clauses = Vec::from_iter(lacking.iter().map(clause)).join(" and no ");
        let warning = warning!("there is no whole {clauses}, so what is missing prints as it was written");
        Some(warning.hint(format!(
            "put `ask.{code}` beside `ask`, and so on; a problem that is written in that language says `language: {code}`"
        )))
    }

    fn unknown_languages(&self) -> Option<Diagnostic> {
        let unknown = self.students.iter().filter(|student| student.language().is_none());
        let names = Vec::from_iter(unknown.filter_map(Student::typed_language).collect::<IndexSet<_>>());
        if names.is_empty() {
            return None;
        }
        let names = shortened(&quoted(&names, "or"), 200);
        let warning = warning!(
            "Setwright has no language {names}, so those students' papers are in {}",
            self.sheet.language.name()
        );
        Some(warning.hint("a roster's `language` may be English, Spanish, French, German or Portuguese"))
    }
}
