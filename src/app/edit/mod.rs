//! Changes a draft as a page's controls ask, and reads its values for them.

mod emit;
mod splice;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::documents::Draft;
use super::job::{App, Job, Outcome};
use super::message::Message;
pub use emit::{tree, yaml_of};
pub use splice::with_value;
use splice::{Edit, edited};

#[derive(Deserialize, TS)]
pub struct EditDraft {
    draft: Draft,
    edits: Vec<Edit>,
}

#[derive(Serialize, TS)]
pub struct Edited {
    text: String,
    /// Its values, every scalar as text. Absent if it is not YAML, and then `flaw` says why.
    #[ts(type = "any")]
    tree: Option<Value>,
    flaw: Option<Message>,
}

impl Job for EditDraft {
    type Reply = Edited;

    fn run(self, _: App) -> Outcome<Edited> {
        let name = self.draft.path.as_deref().unwrap_or("this file");
        let text = self.edits.iter().try_fold(self.draft.text, |text, edit| edited(name, &text, edit))?;
        Ok(match tree(name, &text) {
            Ok(tree) => Edited { text, tree: Some(tree), flaw: None },
            Err(error) => Edited { text, tree: None, flaw: Some(Message::of(&error)) },
        })
    }
}
