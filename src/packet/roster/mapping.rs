//! What the teacher has said about a roster: what its columns hold, whether it has headings, and
//! which tabs to leave out.

use super::vocabulary::Meaning;
use crate::base::diagnostic::{Result, error};
use crate::base::table::{Input, Row, heading, lettered};

/// Stands in place of a column's name, to say whether there is a row of headings.
const HEADINGS: &str = "headings";

#[derive(Default)]
pub struct Mapping {
    /// By heading or letter.
    pub columns: Vec<(String, Meaning)>,
    pub has_headings: Option<bool>,
    ignored_tabs: Vec<String>,
}

impl Mapping {
    pub fn read(map: &[(String, String)], inputs: &[Input]) -> Result<Self> {
        let mut mapping = Self::default();
        for (name, word) in map {
            if heading(name) == HEADINGS {
                mapping.has_headings = Some(read_yes_or_no(word)?);
                continue;
            }
            let meaning = read_meaning(word)?;
            let is_tab = lettered(name).is_none() && inputs.iter().any(|input| input.tab.as_ref() == Some(name));
            if is_tab && meaning == Meaning::Ignore {
                mapping.ignored_tabs.push(name.clone());
            } else {
                mapping.columns.push((name.clone(), meaning));
            }
        }
        Ok(mapping)
    }

    pub fn ignores(&self, input: &Input) -> bool {
        input.tab.as_ref().is_some_and(|tab| self.ignored_tabs.contains(tab))
    }

    /// The columns that it names by their headings in a row.
    pub fn headed_in(&self, row: &Row) -> Vec<usize> {
        let is_heading = |name: &&String| lettered(name).is_none() || name.len() > 1;
        let names = self.columns.iter().map(|(name, _)| name).filter(is_heading);
        names.filter_map(|name| row.column(&[&heading(name)])).collect()
    }
}

fn read_yes_or_no(word: &str) -> Result<bool> {
    match heading(word).as_str() {
        "yes" => Ok(true),
        "no" | "none" => Ok(false),
        _ => Err(error!("`{HEADINGS}` cannot be `{word}`").hint("use `yes` or `none`")),
    }
}

fn read_meaning(word: &str) -> Result<Meaning> {
    let said = heading(word);
    if said == "student" {
        return Ok(Meaning::Name);
    }
    let meaning = Meaning::ALL.into_iter().find(|meaning| heading(meaning.word()) == said);
    meaning.ok_or_else(|| error!("a roster's column cannot be `{word}`").choices(word, Meaning::ALL.map(Meaning::word)))
}
