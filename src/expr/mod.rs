//! The expression language: parsing, compiling names to slots, evaluating and printing.

mod code;
mod compile;
mod compound_operators;
mod lexer;
pub mod library;
mod machine;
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
pub use value::{Case, Compound, Dial, List, ModelShape, Pattern, Person, Shape, Value};
