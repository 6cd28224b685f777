//! Compiles a model's state and moves.

use std::sync::Arc;

use crate::base::diagnostic::{Result, error};
use crate::base::yaml::Scalar;
use crate::expr::{Binding, Code, ModelShape, Value};
use crate::problem::names::{Names, check_name};
use crate::problem::spec::{ModelSpec, MoveSpec};

/// Its code has the state variables as its first locals.
#[derive(Debug)]
pub struct Model {
    pub(super) shape: Arc<ModelShape>,
    pub(super) moves: Vec<Move>,
    pub(super) end: Option<Code>,
    pub(super) drawn: Option<Code>,
    pub(super) chance: Option<Code>,
    pub(super) always: Option<Code>,
    pub(super) last_move_wins: bool,
}

/// Its code has the state variables as locals, then the names of the `for`s so far.
#[derive(Debug)]
pub(super) struct Move {
    pub(super) name: Value,
    pub(super) fors: Vec<Code>,
    pub(super) when: Option<Code>,
    /// For each state variable, its new value if it changes.
    pub(super) set: Vec<Option<Code>>,
    pub(super) cost: Option<Code>,
    pub(super) weight: Option<Code>,
}

pub fn shape(index: usize, name: &Scalar, spec: &ModelSpec) -> Result<Arc<ModelShape>> {
    let mut fields = Vec::new();
    for field in spec.state.iter().flat_map(|state| &state.0) {
        check_name(field)?;
        if fields.contains(&field.text) {
            return Err(error!("`{}` is in the state twice", field.text).at(&field.place).hint("remove one"));
        }
        fields.push(field.text.clone());
    }
    if fields.is_empty() {
        return Err(error!("the model `{}` has no `state`", name.text)
            .at(&name.place)
            .hint("name what makes up a position, as in `state: [coins]`"));
    }
    Ok(Arc::new(ModelShape { index, name: name.text.clone(), fields }))
}

impl Model {
    pub fn compile(name: &Scalar, spec: &ModelSpec, names: Names) -> Result<Self> {
        let (Some(Binding::Model(shape)), Some(moves)) =
            (names.0.names.get(&name.text), spec.moves.as_ref().filter(|moves| !moves.0.is_empty()))
        else {
            return Err(error!("the model `{}` has no `moves`", name.text)
                .at(&name.place)
                .hint("add at least one, as in `moves: {take: {when: n > 0, set: {n: n - 1}}}`"));
        };
        Ok(Self {
            moves: moves
                .0
                .iter()
                .map(|(name, spec)| Move::compile(name, spec, &shape.fields, names))
                .collect::<Result<_>>()?,
            end: names.optional(&spec.end, &shape.fields)?,
            drawn: names.optional(&spec.drawn, &shape.fields)?,
            chance: names.optional(&spec.chance, &shape.fields)?,
            always: names.optional(&spec.always, &shape.fields)?,
            last_move_wins: spec
                .last_move
                .as_ref()
                .map_or(Ok(true), |word| word.one_of("`wins` or `loses`", &[("wins", true), ("loses", false)]))?,
            shape: shape.clone(),
        })
    }

    pub fn move_names(&self) -> impl Iterator<Item = &Value> {
        self.moves.iter().map(|rule| &rule.name)
    }

    pub fn codes(&self) -> impl Iterator<Item = &Code> {
        let of_moves = self
            .moves
            .iter()
            .flat_map(|rule| rule.set.iter().chain([&rule.when, &rule.cost, &rule.weight]).flatten().chain(&rule.fors));
        of_moves.chain(&self.end).chain(&self.drawn).chain(&self.chance).chain(&self.always)
    }
}

impl Move {
    fn compile(name: &Scalar, spec: &MoveSpec, state: &[String], names: Names) -> Result<Self> {
        let mut locals = state.to_vec();
        let mut fors = Vec::new();
        for (name, list) in spec.r#for.iter().flat_map(|fors| &fors.0) {
            check_name(name)?;
            if state.contains(&name.text) || fors.len() >= 20 {
                return Err(error!("`{}` is a state variable, or one `for` too many", name.text)
                    .at(&name.place)
                    .hint("give each of up to 20 `for`s a name of its own"));
            }
            fors.push(names.code(list, &locals)?);
            locals.push(name.text.clone());
        }
        let mut set: Vec<Option<Code>> = state.iter().map(|_| None).collect();
        for (name, value) in spec.set.iter().flat_map(|set| &set.0) {
            let missing =
                || error!("`{}` is not in the model's `state`", name.text).at(&name.place).choices(&name.text, state);
            set[state.iter().position(|field| *field == name.text).ok_or_else(missing)?] =
                Some(names.code(value, &locals)?);
        }
        Ok(Self {
            name: Value::text(&name.text),
            when: names.optional(&spec.when, &locals)?,
            cost: names.optional(&spec.cost, &locals)?,
            weight: names.optional(&spec.weight, &locals)?,
            fors,
            set,
        })
    }
}
