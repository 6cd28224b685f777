//! Parses the expression language.
//!
//! ```text
//! expression  = either [ "if" either "else" expression ]
//! either      = both { "or" both }
//! both        = negation { "and" negation }
//! negation    = "not" negation | comparison
//! comparison  = range { ( "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not" "in" ) range }
//! range       = sum [ ".." sum ]
//! sum         = product { ( "+" | "-" ) product }
//! product     = signed { ( "*" | "/" | "//" | "%" ) signed }
//! signed      = ( "-" | "+" ) signed | power
//! power       = postfix [ "^" signed ]
//! postfix     = atom { "[" expression "]" | "." name }
//! atom        = number | text | "true" | "false" | name [ "(" items ")" ]
//!             | "(" expression ")" | "[" items "]"
//! items       = expression clause { clause } | [ expression { "," expression } [ "," ] ]
//! clause      = "for" name { "," name } "in" either | "if" either
//! ```

use std::fmt;
use std::ops::Range;

use super::lexer::{Token, tokens};
use super::syntax::{Clause, Comparison, Expr, Syntax};
use super::value::Value;
use crate::base::diagnostic::{Diagnostic, Place, Result, error};
use crate::number::{Operator, Rational};

/// Everything that later walks the tree recurses, so its height is capped here.
const TALLEST: usize = 250;

pub fn parse(text: &str, place: &Place) -> Result<Expr> {
    let mut parser = Parser { tokens: tokens(text, place)?, next: 0, depth: 0, place };
    if parser.peek() == &Token::End {
        return Err(error!("an expression is missing here").at(place).hint("write one, such as `a + b`"));
    }
    let expr = parser.expression()?;
    if parser.peek() == &Token::End { Ok(expr) } else { Err(parser.unexpected(Expected::OperatorOrEnd)) }
}

/// Parses what a `let` defines: `name`, or `name(a, b)` with the names of its arguments.
pub fn parse_signature(text: &str, place: &Place) -> Result<(String, Option<Vec<String>>)> {
    let name_of = |expr: &Expr| if let Syntax::Name(name) = &expr.syntax { Some(name.clone()) } else { None };
    let signature = match parse(text, place).map(|expr| expr.syntax) {
        Ok(Syntax::Name(name)) => Some((name, None)),
        Ok(Syntax::Call(name, arguments)) => {
            arguments.iter().map(name_of).collect::<Option<_>>().map(|names| (name, Some(names)))
        }
        _ => None,
    };
    signature.ok_or_else(|| {
        error!("`{text}` cannot be defined")
            .at(place)
            .hint("write a name such as `total`, or a function such as `f(a, b)`")
    })
}

/// What the grammar allows where the parser met something else.
#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Value,
    Name,
    Symbol(&'static str),
    OperatorOrEnd,
}

impl fmt::Display for Expected {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value => out.write_str("a value"),
            Self::Name => out.write_str("a name"),
            Self::Symbol(symbol) => write!(out, "`{symbol}`"),
            Self::OperatorOrEnd => out.write_str("an operator or the end"),
        }
    }
}

struct Parser<'a> {
    tokens: Vec<(Token<'a>, Range<usize>)>,
    next: usize,
    depth: usize,
    place: &'a Place,
}

impl<'a> Parser<'a> {
    fn expression(&mut self) -> Result<Expr> {
        let start = self.start();
        let then = self.nested(Self::either)?;
        if !self.eat("if") {
            return Ok(then);
        }
        let condition = self.nested(Self::either)?;
        self.expect("else")?;
        let otherwise = self.nested(Self::expression)?;
        Ok(self.since(start, Syntax::If(Box::new([condition, then, otherwise]))))
    }

    fn either(&mut self) -> Result<Expr> {
        self.chain(&[("or", ())], Self::both, |(), pair| Syntax::Or(pair))
    }

    fn both(&mut self) -> Result<Expr> {
        self.chain(&[("and", ())], Self::negation, |(), pair| Syntax::And(pair))
    }

    fn negation(&mut self) -> Result<Expr> {
        let start = self.start();
        if !self.eat("not") {
            return self.comparison();
        }
        let inner = self.nested(Self::negation)?;
        Ok(self.since(start, Syntax::Not(Box::new(inner))))
    }

    fn comparison(&mut self) -> Result<Expr> {
        use Comparison::*;
        let symbols = [
            ("==", Equal),
            ("!=", Unequal),
            ("<", Less),
            ("<=", AtMost),
            (">", Greater),
            (">=", AtLeast),
            ("in", In),
            ("not", NotIn),
        ];
        let start = self.start();
        let first = self.range()?;
        let mut rest = Vec::new();
        while let Some(comparison) = self.eat_one_of(&symbols) {
            if comparison == NotIn {
                self.expect("in")?;
            }
            rest.push((comparison, self.range()?));
        }
        Ok(if rest.is_empty() { first } else { self.since(start, Syntax::Compare(Box::new(first), rest)) })
    }

    fn range(&mut self) -> Result<Expr> {
        let start = self.start();
        let first = self.sum()?;
        if !self.eat("..") {
            return Ok(first);
        }
        let last = self.sum()?;
        Ok(self.since(start, Syntax::Range(Box::new([first, last]))))
    }

    fn sum(&mut self) -> Result<Expr> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product, Syntax::Arithmetic)
    }

    fn product(&mut self) -> Result<Expr> {
        use Operator::*;
        self.chain(
            &[("*", Multiply), ("/", Divide), ("//", FloorDivide), ("%", Remainder)],
            Self::signed,
            Syntax::Arithmetic,
        )
    }

    fn signed(&mut self) -> Result<Expr> {
        let start = self.start();
        let Some(negative) = self.eat_one_of(&[("-", true), ("+", false)]) else { return self.power() };
        let inner = self.nested(Self::signed)?;
        Ok(if negative { self.since(start, Syntax::Negate(Box::new(inner))) } else { inner })
    }

    fn power(&mut self) -> Result<Expr> {
        let start = self.start();
        let base = self.postfix()?;
        if !self.eat("^") {
            return Ok(base);
        }
        let exponent = self.nested(Self::signed)?;
        Ok(self.since(start, Syntax::Arithmetic(Operator::Power, Box::new([base, exponent]))))
    }

    fn postfix(&mut self) -> Result<Expr> {
        let start = self.start();
        let depth = self.depth;
        let mut expr = self.atom()?;
        while let Some(indexed) = self.eat_one_of(&[("[", true), (".", false)]) {
            self.deeper()?;
            let syntax = if indexed {
                let index = self.expression()?;
                self.expect("]")?;
                Syntax::Index(Box::new([expr, index]))
            } else {
                Syntax::Field(Box::new(expr), self.name()?)
            };
            expr = self.since(start, syntax);
        }
        self.depth = depth;
        Ok(expr)
    }

    fn atom(&mut self) -> Result<Expr> {
        let start = self.start();
        let token = self.peek().clone();
        self.next += 1;
        let syntax = match token {
            Token::Number(digits) => {
                let value = Rational::from_decimal(digits).unwrap_or(Rational::ZERO);
                match digits.split_once('.') {
                    Some((_, places)) => Syntax::Decimal(value.printed_to(places.len()).into(), digits.into()),
                    None => Syntax::Literal(value.into()),
                }
            }
            Token::Text(text) => Syntax::Literal(Value::text(text)),
            Token::Symbol(word @ ("true" | "false")) => Syntax::Literal(Value::Bool(word == "true")),
            Token::Name(name) if self.eat("(") => {
                Syntax::Call(name.into(), self.items(")")?.unwrap_or_else(|one| vec![one]))
            }
            Token::Name(name) => Syntax::Name(name.into()),
            Token::Symbol("[") => self.items("]")?.map_or_else(|one| one.syntax, Syntax::List),
            Token::Symbol("(") => {
                let inner = self.expression()?;
                self.expect(")")?;
                return Ok(inner);
            }
            _ => {
                self.next -= 1;
                return Err(self.unexpected(Expected::Value));
            }
        };
        Ok(self.since(start, syntax))
    }

    /// The items up to a closing bracket, or else the one comprehension that stands for them.
    fn items(&mut self, close: &'static str) -> Result<std::result::Result<Vec<Expr>, Expr>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            let start = self.start();
            let item = self.expression()?;
            if items.is_empty() && self.peek() == &Token::Symbol("for") {
                let clauses = self.clauses()?;
                let comprehension = self.since(start, Syntax::Comprehension(Box::new(item), clauses));
                return self.expect(close).map(|()| Err(comprehension));
            }
            items.push(item);
            if !self.eat(",") {
                self.expect(close)?;
                break;
            }
        }
        Ok(Ok(items))
    }

    fn clauses(&mut self) -> Result<Vec<Clause>> {
        let mut clauses = Vec::new();
        let depth = self.depth;
        while let Some(is_for) = self.eat_one_of(&[("for", true), ("if", false)]) {
            self.deeper()?;
            clauses.push(if is_for {
                let mut names = vec![self.name()?];
                while self.eat(",") {
                    names.push(self.name()?);
                }
                self.expect("in")?;
                Clause::For(names, self.either()?)
            } else {
                Clause::If(self.either()?)
            });
        }
        self.depth = depth;
        Ok(clauses)
    }

    /// Operands joined by operators that group to the left.
    fn chain<T: Copy>(
        &mut self,
        operators: &[(&'static str, T)],
        operand: fn(&mut Self) -> Result<Expr>,
        join: fn(T, Box<[Expr; 2]>) -> Syntax,
    ) -> Result<Expr> {
        let start = self.start();
        let depth = self.depth;
        let mut left = operand(self)?;
        while let Some(operator) = self.eat_one_of(operators) {
            self.deeper()?;
            let right = operand(self)?;
            left = self.since(start, join(operator, Box::new([left, right])));
        }
        self.depth = depth;
        Ok(left)
    }

    fn nested(&mut self, rule: fn(&mut Self) -> Result<Expr>) -> Result<Expr> {
        self.deeper()?;
        let expr = rule(self);
        self.depth -= 1;
        expr
    }

    fn deeper(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > TALLEST {
            return Err(error!("this expression nests or chains more than {TALLEST} deep")
                .at(&self.here())
                .yaml_hint("name its pieces under `let`", "work its pieces out in steps"));
        }
        Ok(())
    }

    fn name(&mut self) -> Result<String> {
        let Token::Name(name) = *self.peek() else { return Err(self.unexpected(Expected::Name)) };
        self.next += 1;
        Ok(name.into())
    }

    fn peek(&self) -> &Token<'a> {
        &self.tokens[self.next].0
    }

    fn start(&self) -> usize {
        self.tokens[self.next].1.start
    }

    fn here(&self) -> Place {
        self.place.within(self.tokens[self.next].1.clone())
    }

    fn since(&self, start: usize, syntax: Syntax) -> Expr {
        Expr { syntax, span: start..self.tokens[self.next - 1].1.end }
    }

    fn eat(&mut self, symbol: &'static str) -> bool {
        let found = self.peek() == &Token::Symbol(symbol);
        self.next += usize::from(found);
        found
    }

    fn eat_one_of<T: Copy>(&mut self, options: &[(&'static str, T)]) -> Option<T> {
        options.iter().find(|(symbol, _)| self.eat(symbol)).map(|(_, meaning)| *meaning)
    }

    fn expect(&mut self, symbol: &'static str) -> Result<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.unexpected(Expected::Symbol(symbol))) }
    }

    fn unexpected(&self, expected: Expected) -> Diagnostic {
        let before = self.next.checked_sub(1).map(|before| &self.tokens[before].0);
        let hint = match (before, self.peek()) {
            (_, Token::Name("mod")) => "write a remainder as `a % b`".into(),
            (Some(Token::Number(_) | Token::Symbol(")")), Token::Name(_) | Token::Symbol("("))
                if expected != Expected::Symbol("else") =>
            {
                "write a product with `*`, as in `2 * x`".into()
            }
            (Some(Token::Name(_)), Token::Name(_)) => {
                "join them with an operator; text goes in quotes, as in \"'first player'\"".into()
            }
            (_, Token::Symbol(",")) if expected != Expected::Value => {
                "a list goes in square brackets, as in `[1, 2]`; write a thousand as `1000`".into()
            }
            (_, Token::Symbol("for")) => "a comprehension goes in square brackets: `[x * x for x in 1..5]`".into(),
            _ if expected == Expected::Symbol("else") => "write `a if condition else b`".into(),
            (_, Token::Symbol(")" | "]")) if expected == Expected::OperatorOrEnd => {
                "remove it, or add the bracket that it closes".into()
            }
            _ => format!("put {expected} here"),
        };
        let found = match self.peek() {
            Token::Number(word) | Token::Name(word) | Token::Symbol(word) => format!("found `{word}`"),
            Token::Text(_) => "found text".into(),
            Token::End => "the expression ends".into(),
        };
        error!("expected {expected}, but {found}").at(&self.here()).hint(hint)
    }
}
