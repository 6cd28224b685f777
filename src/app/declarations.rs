//! Writes the types of requests and replies as TypeScript, for checking the pages against them.

use std::any::{TypeId, type_name};
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use super::job::Job;
use super::message::Message;
use super::upload::Upload;
use crate::base::diagnostic::{Result, error};

const HEADING: &str = "// Made from src/app/calls.rs. `UPDATE=1 cargo test --test cli calls::` writes it again.";

pub struct Declarations {
    config: Config,
    calls: Vec<String>,
    /// By their names in TypeScript.
    types: BTreeMap<String, String>,
    seen: HashSet<TypeId>,
    /// Rust types whose name in TypeScript another has too.
    clashes: Vec<&'static str>,
}

impl Declarations {
    pub fn new() -> Self {
        let mut declarations = Self {
            config: Config::new().with_large_int("number"),
            calls: Vec::new(),
            types: BTreeMap::new(),
            seen: HashSet::new(),
            clashes: Vec::new(),
        };
        // The code that makes any call needs these.
        declarations.visit::<Message>();
        declarations.visit::<Upload>();
        declarations
    }

    pub fn add_call<J: Job<Reply: TS + 'static> + TS + 'static>(&mut self, name: &str) {
        self.add_types::<J, J::Reply>(name);
    }

    pub fn add_types<Request: TS + 'static, Reply: TS + 'static>(&mut self, name: &str) {
        let request = Request::name(&self.config);
        let reply = Reply::name(&self.config);
        self.calls.push(format!("  {name:?}: {{ request: {request}, reply: {reply} }},"));
        self.visit::<Request>();
        self.visit::<Reply>();
    }

    pub fn finish(self) -> Result<String> {
        if let Some(clash) = self.clashes.first() {
            return Err(error!("another type has the name of `{clash}`").hint("give one `#[ts(rename = \"…\")]`"));
        }
        let calls = format!("export type Calls = {{\n{}\n}};", self.calls.join("\n"));
        let types = Vec::from_iter(self.types.into_values()).join("\n\n");
        Ok(format!("{HEADING}\n\n{calls}\n\n{types}\n"))
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Lists, numbers and the like have no declaration.
        if T::output_path().is_some() {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            let text = Vec::from_iter(text.lines().map(str::trim_end)).join("\n");
            if self.types.insert(T::ident(&self.config), text.clone()).is_some_and(|other| other != text) {
                self.clashes.push(type_name::<T>());
            }
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}
