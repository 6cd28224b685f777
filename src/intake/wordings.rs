//! Recognizes a question by its text, as a teacher retypes it into a form.

use hashbrown::HashMap;

use crate::base::diagnostic::folded;
use crate::figure::runs;
use crate::packet::Record;
use crate::text::Document;

/// Labels by [`skeleton`]; `None` for a text that is more than one question's.
#[derive(Default)]
pub struct Wordings(HashMap<String, Option<usize>>);

impl Wordings {
    pub fn of(record: &Record, labels: &HashMap<&str, usize>) -> Self {
        let mut wordings = Self::default();
        let Ok(packet) = record.packet() else { return wordings };
        for printed in packet.versions.iter().flat_map(|version| version.printed(&packet.sheet)) {
            let whole = &printed.instance.wording;
            let part = &whole.parts[printed.asked.part];
            let label = labels.get(printed.label.as_str()).copied();
            for has_options in [false, true] {
                let pieces = [&whole.instruction, &whole.statement, &part.setting, part.question(has_options)];
                wordings.add(pieces.map(spelled), label);
                wordings.add(pieces.map(Document::plain), label);
            }
        }
        wordings.0.remove("");
        wordings
    }

    /// A teacher may start the text at any of its pieces.
    fn add(&mut self, pieces: [String; 4], label: Option<usize>) {
        for start in 0..pieces.len() {
            let known = self.0.entry(skeleton(&pieces[start..].join(" "))).or_insert(label);
            if *known != label {
                *known = None;
            }
        }
    }

    pub fn label(&self, text: &str) -> Option<usize> {
        *self.0.get(&skeleton(text))?
    }
}

/// With signs such as × in place of the commands for them.
fn spelled(text: &Document) -> String {
    match text.as_line() {
        Some(line) => runs(line).into_iter().map(|run| run.text).collect(),
        None => text.plain(),
    }
}

/// What is left of a question's text however its maths was retyped.
fn skeleton(text: &str) -> String {
    let mut pieces = text.split('\\');
    let mut without_commands = pieces.next().unwrap_or_default().to_owned();
    without_commands.extend(pieces.map(|piece| piece.trim_start_matches(char::is_alphabetic)));
    folded(&without_commands).chars().filter(|c| c.is_alphanumeric() || "+-".contains(*c)).collect()
}
