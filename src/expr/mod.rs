//! The expression language: parsing, compiling names to slots, evaluating and printing.

#[cfg(test)]
mod arrangement_tests;
mod code;
mod compile;
mod compound_operators;
mod comprehension;
mod gathering;
mod lexer;
pub mod library;
mod light;
mod machine;
mod memory;
mod operators;
mod parser;
pub mod print;
mod syntax;
#[cfg(test)]
pub mod tests;
mod value;
pub mod whole;

pub use code::{Code, Definition, Op, Program};
pub use compile::{Binding, Compiler, Scope};
pub use lexer::{is_keyword, is_letter, is_name};
pub use machine::{Host, Machine, constant};
pub use parser::{parse, parse_signature};
pub use syntax::{Expr, Syntax};
pub use value::cases::Case;
pub use value::{Compound, Dial, List, ModelShape, Pattern, Person, Shape, Value};
