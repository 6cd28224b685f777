//! Tells what kind of file some questions came in, by what it holds, and hands it to its reader.

use std::sync::Arc;

use super::canvas::{self, Settings};
use super::quiz::Quiz;
use super::text::Files;
use super::text::marks::is_mark;
use super::{list, moodle, xml};
use crate::base::diagnostic::{Diagnostic, Result, Source, error};
use crate::base::table::{self, File, Input, decode};

const TABLES: [&str; 5] = [".csv", ".tsv", ".xlsx", ".xls", ".ods"];
const XML: [&str; 2] = [".xml", ".qti"];
const TEXTS: [&str; 2] = [".gift", ".txt"];
/// As Word saves a hyphen that a line may not break at, which may be a minus sign.
const UNBROKEN_HYPHEN: char = '\u{1e}';

fn has_ending(name: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| name.to_lowercase().ends_with(ending))
}

fn text_of((name, bytes): &File) -> Arc<Source> {
    Source::new(name, &decode(bytes).replace(is_mark, "").replace(UNBROKEN_HYPHEN, "-"))
}

/// One file, which may be an archive, or the files of a folder.
pub fn read(name: &str, mut files: Vec<File>) -> Result<Quiz> {
    if let [(name, bytes)] = &files[..] {
        match table::archived(name, bytes)? {
            Some(inner) => files = inner,
            None => return with_questions(name, Package(&files).read(&files[0])?),
        }
    }
    if files.iter().any(|(path, _)| path == "word/document.xml") {
        return Err(
            error!("{name} is a Word document").hint("copy its questions and paste them, or save it as plain text")
        );
    }
    let package = Package(&files);
    let is_qti = files.iter().any(|(path, _)| path.ends_with("imsmanifest.xml"));
    let is_wanted = |(path, _): &&File| {
        has_ending(path, &XML) || (!is_qti && (has_ending(path, &TEXTS) || has_ending(path, &TABLES)))
    };
    let mut quizzes = Vec::new();
    for file in files.iter().filter(is_wanted).filter(|file| !package.has_fuller_copy(file)) {
        quizzes.extend(package.read(file)?.filter(|quiz| quiz.entries().next().is_some()));
    }
    with_questions(name, joined(quizzes))
}

fn with_questions(name: &str, quiz: Option<Quiz>) -> Result<Quiz> {
    quiz.filter(|quiz| quiz.entries().next().is_some()).ok_or_else(|| {
        error!("no questions were found in {name}")
            .hint("give Moodle XML, GIFT, Aiken, a Canvas quiz in QTI 1.2, a numbered list with answers, or a spreadsheet of questions and answers")
    })
}

fn joined(mut quizzes: Vec<Quiz>) -> Option<Quiz> {
    if quizzes.len() < 2 {
        return quizzes.pop();
    }
    let mut all = Quiz::read_as(quizzes[0].format);
    quizzes.into_iter().for_each(|quiz| all.append(quiz));
    Some(all)
}

/// Files that came together.
struct Package<'a>(&'a [File]);

impl Package<'_> {
    /// The file that an address in a question means: the one whose path ends most like it.
    fn picture(&self, address: &str) -> Option<Vec<u8>> {
        let likeness =
            |(path, _): &&File| path.rsplit('/').zip(address.rsplit('/')).take_while(|(a, b)| a == b).count();
        let best = self.0.iter().max_by_key(likeness).filter(|file| likeness(file) > 0 && !address.starts_with("http"));
        best.map(|(_, bytes)| bytes.clone())
    }

    /// A course's export has each quiz twice, and once without the types that are Canvas's own.
    fn has_fuller_copy(&self, (path, _): &File) -> bool {
        let Some(folder) = path.strip_suffix("/assessment_qti.xml") else { return false };
        let fuller = format!("non_cc_assessments/{}.xml.qti", folder.rsplit('/').next().unwrap_or(folder));
        self.0.iter().any(|(other, _)| other.ends_with(&fuller))
    }

    /// Canvas names a quiz's folder, and a bank's file, by its ident.
    fn settings(&self, path: &str) -> Settings {
        let folder = match path.strip_suffix(".xml.qti") {
            Some(stem) => stem.rsplit('/').next().unwrap_or(stem),
            None => path.rsplit_once('/').map_or("", |(folder, _)| folder),
        };
        let beside = self
            .0
            .iter()
            .find(|(other, _)| other.ends_with(format!("{folder}/assessment_meta.xml").trim_start_matches('/')));
        let source = beside.map(text_of);
        source
            .as_ref()
            .and_then(|source| Some(Settings::read(xml::parse(source).ok()?.root_element())))
            .unwrap_or_default()
    }

    fn banks(&self) -> Vec<String> {
        let ident = |(path, bytes): &File| {
            let is_bank = String::from_utf8_lossy(&bytes[..bytes.len().min(2_000)]).contains("<objectbank");
            is_bank.then(|| path.rsplit('/').next().unwrap_or(path).split('.').next().unwrap_or_default().to_owned())
        };
        self.0.iter().filter_map(ident).collect()
    }

    /// `None` for XML of some other kind.
    fn read(&self, file @ (name, bytes): &File) -> Result<Option<Quiz>> {
        let pictures: Files = &|address| self.picture(address);
        let is_binary = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf");
        let source = if is_binary { Source::new(name, "") } else { text_of(file) };
        let start = source.text.trim_start();
        if ["<?xml", "<quiz", "<questestinterop", "<!--", "<assessment"].iter().any(|tag| start.starts_with(tag)) {
            return self.read_xml(&source, pictures);
        }
        let inputs = table::unpack(name, bytes, &mut Vec::new()).map_err(|error| not_questions(name, &error))?;
        if inputs.iter().any(|input| input.is_table) || list::is_tabbed(&source.text) {
            let inputs = if inputs.iter().any(|input| input.is_table) { inputs } else { vec![Input::tabbed(source)] };
            return Ok(joined(inputs.iter().map(list::read_table).collect::<Result<_>>()?));
        }
        let is_gift =
            has_ending(name, &[".gift"]) || moodle::answer_blocks(&source.text) > list::answer_lines(&source.text);
        Ok(Some(if is_gift { moodle::read_gift(&source, pictures) } else { list::read(&source) }))
    }

    fn read_xml(&self, source: &Arc<Source>, pictures: Files) -> Result<Option<Quiz>> {
        let document = xml::parse(source)?;
        let top = document.root_element();
        Ok(match top.tag_name().name() {
            "quiz" => Some(moodle::read_xml(source, top, pictures)),
            "questestinterop" => Some(canvas::read(source, top, &self.settings(&source.name), &self.banks(), pictures)),
            "assessmentItem" | "assessmentTest" => {
                return Err(
                    error!("{} is QTI 2, and only QTI 1.2 can be read", source.name).hint("export it as QTI 1.2")
                );
            }
            _ => None,
        })
    }
}

fn not_questions(name: &str, why: &Diagnostic) -> Diagnostic {
    error!("{}", why.message())
        .hint(format!("if {name} is a document, copy its questions and paste them, or save it as plain text"))
}
