//! JSON Schemas for problem and sheet files, made from the types that read them.

use schemars::generate::SchemaSettings;

use crate::packet::SheetSpec;
use crate::problem::ProblemSpec;
use crate::problem::bank::Shelf;

/// In draft 7, which editors support best.
pub fn schema(shelf: Shelf) -> String {
    let generator = SchemaSettings::draft07().into_generator();
    let (mut schema, title, required) = match shelf {
        Shelf::Problems => (generator.into_root_schema_for::<ProblemSpec>(), "Setwright problem", "id"),
        Shelf::Sheets => (generator.into_root_schema_for::<SheetSpec>(), "Setwright sheet", "problems"),
    };
    schema.insert("title".into(), title.into());
    schema.insert("required".into(), vec![required].into());
    serde_json::to_string_pretty(&schema).unwrap_or_default()
}
