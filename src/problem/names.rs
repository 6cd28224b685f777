//! The names that a problem defines, and compiling its expressions and texts against them.

use crate::base::diagnostic::{Result, error};
use crate::base::yaml::{Expression, Prose, Scalar};
use crate::expr::{Binding, Code, Compiler, Scope, Syntax, Value, is_keyword, is_name, library, parse};
use crate::text::Template;

pub(super) fn check_name(name: &Scalar) -> Result<()> {
    match name.text.as_str() {
        text if is_name(text) => Ok(()),
        text if is_keyword(text) => {
            Err(error!("`{text}` is a word of the expression language").at(&name.place).hint("choose another name"))
        }
        text => Err(error!("`{text}` cannot be a name")
            .at(&name.place)
            .hint("use the letters a to z, digits and `_`, and start with a letter")),
    }
}

/// "a = 1, b = [2, 3]"
pub(super) fn described(names: &[String], values: &[Value]) -> String {
    Vec::from_iter(names.iter().zip(values).map(|(name, value)| format!("{name} = {}", value.brief()))).join(", ")
}

/// Compiles the pieces of one problem.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a>(pub &'a Scope);

impl Names<'_> {
    pub fn code(self, Expression(source): &Expression, locals: &[String]) -> Result<Code> {
        Compiler::new(self.0, locals, &source.place).compile(&parse(&source.text, &source.place)?)
    }

    /// The same, where a letter that nothing defines stands for itself.
    pub fn formula(self, Expression(source): &Expression, locals: &[String]) -> Result<Code> {
        Compiler::new(self.0, locals, &source.place).with_free_letters().compile(&parse(&source.text, &source.place)?)
    }

    /// Whether it makes sense only through a letter, or a name from school mathematics. Where bare
    /// words may be text, such an expression is.
    pub fn are_words(self, Expression(source): &Expression) -> bool {
        let is_word = |name: &String| {
            !self.0.names.contains_key(name) && (library::is_school_name(name) || self.0.letters.contains(name))
        };
        let mut found = false;
        if let Ok(expr) = parse(&source.text, &source.place) {
            expr.walk(&mut |part| {
                found |= matches!(&part.syntax, Syntax::Name(name) | Syntax::Call(name, _) if is_word(name))
            });
        }
        found
    }

    pub fn optional(self, source: &Option<Expression>, locals: &[String]) -> Result<Option<Code>> {
        source.as_ref().map(|source| self.code(source, locals)).transpose()
    }

    pub fn templates(self, sources: &[Prose], extra: &[String]) -> Result<Vec<Template>> {
        sources.iter().filter_map(|source| self.template(&Some(source.clone()), extra).transpose()).collect()
    }

    /// `extra` are the names that the template gets besides the params and `let`s.
    pub fn template(self, source: &Option<Prose>, extra: &[String]) -> Result<Option<Template>> {
        let Some(Prose(source)) = source else { return Ok(None) };
        let template = Template::compile(&source.text, &source.place)?;
        for variable in template.variables().iter().filter(|variable| !extra.contains(&variable.name)) {
            let name = &variable.name;
            let error = match self.0.names.get(name) {
                Some(Binding::Param(_) | Binding::Defined(_, None)) => continue,
                None if variable.may_be_symbol || library::CONSTANTS.contains(&name.as_str()) => continue,
                Some(_) => error!("text cannot call `{name}`").yaml_hint(
                    format!("name the value under `let`, as in `shown: {name}(…)`"),
                    "work the value out in a step, and print the name of that",
                ),
                None => error!("`{name}` is not defined").suggest(name, self.0.names.keys().chain(extra)),
            };
            return Err(error.at(&variable.place).yaml_hint(
                "define it under `params` or `let`; only solutions and feedback can print a part's answer",
                "add it as a number to draw or as a step; only the solution can print the answer",
            ));
        }
        Ok(Some(template))
    }
}
