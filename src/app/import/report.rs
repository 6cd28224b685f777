//! What became of each imported question.

use serde::Serialize;
use ts_rs::TS;

use super::fitting::Fitted;
use crate::base::diagnostic::{Result, counted, grouped, shortened};
use crate::import::{Entry, Quiz};
use crate::packet::MOST_QUESTIONS;
use crate::render::preview::DrawPreview;

#[derive(Serialize, TS)]
pub struct Imported {
    /// What the questions were read as, such as "GIFT".
    format: &'static str,
    title: String,
    /// The path of the sheet, once it is written. None is if no question could be carried over.
    pub sheet: Option<String>,
    /// About them all.
    notes: Vec<String>,
    questions: Vec<ImportedQuestion>,
}

#[derive(Serialize, TS)]
struct ImportedQuestion {
    /// Where it starts, such as "line 12".
    origin: String,
    name: String,
    /// Absent for one that is left out.
    draw: Option<DrawPreview>,
    #[serde(skip)]
    #[ts(skip)]
    keys: Vec<String>,
    /// Why it is left out, or else how it was changed and what `check` has against it.
    remarks: Vec<String>,
}

impl ImportedQuestion {
    fn of((entry, fitted): (&Entry, &Result<Fitted>)) -> Self {
        let origin = entry.origin.clone();
        let name = shortened(&entry.name, 60);
        match fitted {
            Ok(fitted) => {
                let findings =
                    fitted.findings.iter().map(|finding| format!("the check finds that {}", finding.message()));
                let remarks = fitted.notes.iter().cloned().chain(findings).collect();
                Self { origin, name, draw: Some(fitted.draw.clone()), keys: fitted.keys.clone(), remarks }
            }
            Err(why) => {
                let remarks = [why.message().to_owned()].into_iter().chain(why.plain_remarks().cloned()).collect();
                Self { origin, name, draw: None, keys: Vec::new(), remarks }
            }
        }
    }
}

impl Imported {
    pub(super) fn of(quiz: &Quiz, fitted: &[Result<Fitted>]) -> Self {
        let mut imported = Self {
            format: quiz.format,
            title: quiz.title.clone().unwrap_or_default(),
            sheet: None,
            notes: quiz.notes.clone(),
            questions: quiz.entries().zip(fitted).map(ImportedQuestion::of).collect(),
        };
        if imported.carried() > MOST_QUESTIONS {
            let most = grouped(MOST_QUESTIONS);
            imported.notes.push(format!("a sheet holds {most} questions, so those after that have only their files"));
        }
        imported
    }

    pub fn carried(&self) -> usize {
        self.questions.iter().filter(|question| question.draw.is_some()).count()
    }

    /// For the terminal, and for the file that is kept beside the sheet.
    pub fn text(&self) -> String {
        let all = counted(self.questions.len(), "question");
        let mut text =
            format!("Read as {}: {} of {all} carried over and checked.\n", self.format, grouped(self.carried()));
        text.extend(self.notes.iter().map(|note| format!("  Note: {note}.\n")));
        let entry = |(question, number): (&ImportedQuestion, usize)| {
            let keys =
                if question.keys.is_empty() { String::new() } else { format!("  →  {}", question.keys.join("; ")) };
            let remarks = question.remarks.iter().map(|remark| format!("       {remark}\n"));
            format!("{number:>4}. {} ({}){keys}\n{}", question.name, question.origin, remarks.collect::<String>())
        };
        for (heading, is_carried) in [("Carried over", true), ("Not carried over", false)] {
            let own = self.questions.iter().zip(1..).filter(|(question, _)| question.draw.is_some() == is_carried);
            let entries: String = own.map(entry).collect();
            if !entries.is_empty() {
                text += &format!("\n{heading}:\n{entries}");
            }
        }
        text
    }
}
