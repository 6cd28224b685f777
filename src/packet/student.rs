//! A student, as a packet records one.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    /// What the draws depend on, where that is not the student's [`identity`](Self::identity).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The version's code; empty until the student is dealt one.
    pub version: String,
    /// The codes of make-up papers, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub make_ups: Vec<String>,
    /// The student's row of the roster, by heading.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub cells: IndexMap<String, String>,
}

fn identity(id: Option<&str>, email: Option<&str>, name: &str) -> String {
    match (id, email) {
        (Some(id), _) => format!("id {id}"),
        (None, Some(email)) => format!("email {}", email.to_lowercase()),
        (None, None) => format!("name {name}"),
    }
}

impl Student {
    pub fn codes(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.version).chain(&self.make_ups)
    }

    /// What tells the student from the others on a roster.
    pub fn identity(&self) -> String {
        identity(self.id.as_deref(), self.email.as_deref(), &self.name)
    }

    /// What the student's draws depend on.
    pub fn key(&self) -> String {
        self.key.clone().unwrap_or_else(|| self.identity())
    }

    /// Gives the student the draws that go with another id and address.
    pub(super) fn keep_key_of(&mut self, id: Option<String>, email: Option<String>) {
        let key = identity(id.as_deref(), email.as_deref(), &self.name);
        if key != self.identity() {
            self.key = Some(key);
        }
    }
}
