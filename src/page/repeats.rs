//! What a version's solutions leave out, since an earlier version's give it.

use hashbrown::HashMap;

use super::kind::Shown;
use super::question::{Question, Text};
use crate::packet::{Sheet, Version};
use crate::text::{Block, Document, Inline, plain};

/// In characters. A shorter text is printed again, which is quicker than turning to it.
const LONG_SOLUTION: usize = 240;
/// The same for those that every version has.
const LONG_SHARED_WORDING: usize = 120;
const LONG_SHARED_SOLUTION: usize = 40;

/// About so many are kept of a paragraph that is left out, so that the argument can be followed.
const OPENING: usize = 45;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    /// What is asked.
    Wording,
    /// A hint or a key idea.
    Advice,
    Solution,
}

/// One of a question's texts, with the label of what it belongs to.
struct Slot<'q, 'a> {
    role: Role,
    label: String,
    text: &'q mut Option<Text<'a>>,
}

/// In the order that they are printed.
fn slots<'q, 'a>(question: &'q mut Question<'a>) -> Vec<Slot<'q, 'a>> {
    let slot = |role, label: &dyn ToString, text| Slot { role, label: label.to_string(), text };
    let mut slots = vec![
        slot(Role::Wording, &question.number, &mut question.statement),
        slot(Role::Advice, &question.number, &mut question.insight),
        slot(Role::Solution, &question.number, &mut question.solution),
    ];
    for part in &mut question.parts {
        slots.push(slot(Role::Wording, &part.label, &mut part.setting));
        slots.push(slot(Role::Wording, &part.label, &mut part.ask));
        slots.push(slot(Role::Advice, &part.label, &mut part.hint));
        slots.extend(part.key.as_mut().map(|key| slot(Role::Solution, &part.label, &mut key.solution)));
    }
    slots
}

/// Where a text is first printed, and how many versions have it.
struct Sighting {
    version: usize,
    label: String,
    versions: usize,
    latest: usize,
}

/// By its role and its blocks: each text, and each paragraph of a solution.
type Sightings<'a> = HashMap<(Role, &'a [Block]), Sighting>;

/// Those of one version.
pub struct Repeats {
    /// Says where the rest is.
    pub(super) note: String,
    /// By a question's position and a slot's index: what is printed in its place, which may be nothing.
    stand_ins: HashMap<(usize, usize), Document>,
}

impl Repeats {
    /// For each version in turn. The first is whole, and so is any that repeats nothing.
    pub fn of_all(sheet: &Sheet, versions: &[Version]) -> Vec<Option<Self>> {
        let sightings = sightings(sheet, versions);
        let of_version = |index| Editor { sheet, versions, sightings: &sightings, index }.repeats();
        (0..versions.len()).map(of_version).collect()
    }

    /// The questions are in the order that the version prints them.
    pub(super) fn leave_out<'a: 'q, 'q>(&'a self, questions: impl Iterator<Item = &'q mut Question<'a>>) {
        for (position, question) in questions.enumerate() {
            for (number, slot) in slots(question).into_iter().enumerate() {
                if let Some(stand_in) = self.stand_ins.get(&(position, number)) {
                    *slot.text = slot.text.and_then(|text| Text::new(stand_in, text.place));
                }
            }
        }
    }
}

fn questions<'a>(sheet: &'a Sheet, version: &'a Version) -> impl Iterator<Item = Question<'a>> {
    (0..version.order.len()).map(|position| Question::printed(sheet, version, position, Shown::ALL, |_| true))
}

fn sightings<'a>(sheet: &'a Sheet, versions: &'a [Version]) -> Sightings<'a> {
    let mut sightings = Sightings::new();
    for (index, version) in versions.iter().enumerate() {
        for mut question in questions(sheet, version) {
            for Slot { role, label, text } in slots(&mut question) {
                let Some(Text { document, .. }) = *text else { continue };
                let paragraphs = document.0.chunks(1).filter(|block| is_long_paragraph(role, &block[0]));
                for blocks in paragraphs.chain([&document.0[..]]) {
                    let new = || Sighting { version: index, label: label.clone(), versions: 1, latest: index };
                    let sighting = sightings.entry((role, blocks)).or_insert_with(new);
                    if sighting.latest != index {
                        sighting.latest = index;
                        sighting.versions += 1;
                    }
                }
            }
        }
    }
    sightings
}

fn is_long_paragraph(role: Role, block: &Block) -> bool {
    role == Role::Solution && matches!(block, Block::Paragraph(line) if plain(line).len() > LONG_SOLUTION)
}

/// Shortens the version at an index.
struct Editor<'a> {
    sheet: &'a Sheet,
    versions: &'a [Version],
    sightings: &'a Sightings<'a>,
    index: usize,
}

impl Editor<'_> {
    fn repeats(&self) -> Option<Repeats> {
        let mut stand_ins = HashMap::new();
        for (position, mut question) in questions(self.sheet, &self.versions[self.index]).enumerate() {
            // One reference does for several texts in a row.
            let mut last_reference = None;
            for (number, Slot { role, text, .. }) in slots(&mut question).into_iter().enumerate() {
                let Some(Text { document, .. }) = *text else { continue };
                let first = &self.sightings[&(role, &document.0[..])];
                let stand_in = if !self.is_left_out(role, document, first) {
                    last_reference = None;
                    self.abridged(role, document)
                } else if role == Role::Advice || last_reference == Some(self.reference(first)) {
                    Some(Document::default())
                } else {
                    last_reference = Some(self.reference(first));
                    Some(Document::line(vec![Inline::Text(self.reference(first))]))
                };
                stand_ins.extend(stand_in.map(|stand_in| ((position, number), stand_in)));
            }
        }
        let note = self.sheet.language.say("shared_in_version", &[&self.versions[0].code]);
        if stand_ins.is_empty() { None } else { Some(Repeats { note, stand_ins }) }
    }

    fn is_left_out(&self, role: Role, document: &Document, first: &Sighting) -> bool {
        let is_shared = first.versions == self.versions.len();
        let longest_repeated = match role {
            _ if first.version == self.index => return false,
            Role::Advice => return is_shared,
            Role::Wording if is_shared => LONG_SHARED_WORDING,
            Role::Wording => return false,
            Role::Solution if is_shared => LONG_SHARED_SOLUTION,
            Role::Solution => LONG_SOLUTION,
        };
        document.plain().len() > longest_repeated
    }

    fn reference(&self, first: &Sighting) -> String {
        self.sheet.language.say("as_in_version", &[&self.versions[first.version].code, &first.label])
    }

    /// With only the opening of each long paragraph that an earlier version has. `None` if there is none.
    fn abridged(&self, role: Role, document: &Document) -> Option<Document> {
        let abridge = |block: &Block| match (block, self.sightings.get(&(role, std::slice::from_ref(block)))) {
            (Block::Paragraph(line), Some(first)) if first.version < self.index && is_long_paragraph(role, block) => {
                Block::Paragraph([opening(line), vec![Inline::Text(format!(" … {}", self.reference(first)))]].concat())
            }
            _ => block.clone(),
        };
        Some(Document(document.0.iter().map(abridge).collect())).filter(|abridged| abridged != document)
    }
}

fn opening(line: &[Inline]) -> Vec<Inline> {
    let mut kept = Vec::new();
    for inline in line.iter().take_while(|inline| !matches!(inline, Inline::Display(_))) {
        let room = OPENING.saturating_sub(plain(&kept).len());
        if let Inline::Text(words) = inline
            && let Some((end, _)) = words.match_indices(' ').find(|(at, _)| *at >= room)
        {
            kept.push(Inline::Text(words[..end].into()));
            break;
        }
        kept.push(inline.clone());
    }
    kept
}
