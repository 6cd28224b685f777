//! JSON Schemas for problem and sheet files, made from the types that read them.

use schemars::generate::SchemaSettings;

use super::job::{App, Job, Outcome};
use crate::packet::SheetSpec;
use crate::problem::ProblemSpec;
use crate::problem::bank::Shelf;

/// The reply is in draft 7, which editors support best.
pub struct Schema(pub Shelf);

impl Job for Schema {
    type Reply = String;

    fn run(self, _: App) -> Outcome<String> {
        let generator = SchemaSettings::draft07().into_generator();
        let (mut schema, title, required) = match self.0 {
            Shelf::Problems => (generator.into_root_schema_for::<ProblemSpec>(), "Setwright problem", "id"),
            Shelf::Sheets => (generator.into_root_schema_for::<SheetSpec>(), "Setwright sheet", "problems"),
        };
        schema.insert("title".into(), title.into());
        schema.insert("required".into(), vec![required].into());
        Ok(serde_json::to_string_pretty(&schema).unwrap_or_default())
    }
}
