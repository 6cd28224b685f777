//! What the printing of pages for scanning is told, and what it leaves behind.

use serde::{Deserialize, Serialize};

use super::files::File;
use crate::base::diagnostic::{Result, error};
use crate::packet::{Label, Packet};
use crate::page::{Paper, Sitting};
use crate::scan::code::Code;
use crate::scan::{Field, PrintedPage};

/// One paper whose pages are to be marked for scanning.
#[derive(Clone, Serialize, Deserialize)]
pub struct CodedPaper {
    /// Differs between any two papers that may be mistaken for each other, even of two packets
    /// with the same seed and roster.
    pub identity: String,
    pub version: String,
    pub student: Option<usize>,
    /// Of the parts that have a field.
    pub labels: Vec<Label>,
}

impl CodedPaper {
    pub(super) fn of(packet: &Packet, sitting: &Sitting, paper: &Paper) -> Self {
        let mut facts = vec![packet.sheet.title.clone()];
        facts.extend(sitting.student.map(|student| packet.students[student].key()));
        for printed in sitting.version.printed(&packet.sheet) {
            facts.push(packet.sheet.questions[printed.question].selection.problem.id.clone());
            facts.extend(printed.instance.params.iter().map(|param| param.literal()));
            facts.extend(printed.options.iter().flat_map(|options| options.literals()));
        }
        Self {
            identity: facts.join("\n"),
            version: sitting.version.code.clone(),
            student: sitting.student,
            labels: paper.parts().filter(|part| part.field.is_some()).map(|part| part.label.clone()).collect(),
        }
    }
}

/// The pages of one PDF, in order.
pub struct CodedFile {
    pub name: String,
    pub pages: Vec<(Code, PrintedPage)>,
}

impl CodedFile {
    /// Refuses pages that lack a field, have one twice, or have one that runs into the marks.
    pub(super) fn check(&self, papers: &[CodedPaper]) -> Result<()> {
        let mut printed = self.pages.chunk_by(|_, (_, next)| next.page > 1);
        for paper in papers {
            let pages = printed.next().unwrap_or_default().iter().map(|(_, page)| page);
            for label in &paper.labels {
                let own = pages
                    .clone()
                    .filter_map(|page| Some((page, page.fields.iter().find(|field| field.label == *label)?)));
                match Vec::from_iter(own)[..] {
                    [(page, field)] if page.frame.rect().inflate(-2.6, -2.6).contains_rect(field.extent()) => {}
                    [] => {
                        return Err(super::layout::template_remedy(error!(
                            "{} cannot be scanned: its template prints no field for question {label}",
                            self.name
                        )));
                    }
                    _ => {
                        return Err(error!(
                            "{} cannot be scanned: the field of question {label} does not fit on one page",
                            self.name
                        )
                        .hint("give it fewer columns, less space or shorter options"));
                    }
                }
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Layout<'a> {
    pages: Vec<LaidOut<'a>>,
}

#[derive(Serialize)]
struct LaidOut<'a> {
    file: &'a str,
    page: usize,
    version: &'a str,
    fields: &'a [Field],
}

/// Where the fields are in some PDFs, for other programs.
pub fn layout_file(path: &str, files: &[CodedFile]) -> File {
    let mut pages = Vec::new();
    for file in files {
        let with_fields = file.pages.iter().zip(1..).filter(|((_, printed), _)| !printed.fields.is_empty());
        pages.extend(with_fields.map(|((_, printed), page)| LaidOut {
            file: &file.name,
            page,
            version: &printed.version,
            fields: &printed.fields,
        }));
    }
    (path.into(), serde_json::to_vec(&Layout { pages }).unwrap_or_default())
}
