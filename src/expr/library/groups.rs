//! The symmetries of a ring, a board and a cube, and those that any permutations generate.
//!
//! A symmetry is a list of places: it turns the arrangement `xs` into `[xs[i] for i in symmetry]`.

use std::sync::Arc;

use hashbrown::HashSet;

use super::function::{Function, define};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, counted, error, undefined};
use crate::expr::print::typed;
use crate::expr::value::{List, Value};

pub static FUNCTIONS: &[Function] = &[
    define("ring_rotations(n)", 1..=1, |n, budget| ring(&n[0], Mirrors::Without, budget)),
    define("ring_symmetries(n)", 1..=1, |n, budget| ring(&n[0], Mirrors::With, budget)),
    define("board_rotations(rows, columns)", 2..=2, |sides, budget| board(sides, Mirrors::Without, budget)),
    define("board_symmetries(rows, columns)", 2..=2, |sides, budget| board(sides, Mirrors::With, budget)),
    define("cube_rotations(parts)", 1..=1, |parts, budget| cube(&parts[0], Mirrors::Without, budget)),
    define("cube_symmetries(parts)", 1..=1, |parts, budget| cube(&parts[0], Mirrors::With, budget)),
    define("symmetries(permutations)", 1..=1, |given, budget| group_of(&given[0], budget).map(Value::List)),
];

type Permutation = Vec<usize>;

#[derive(Clone, Copy, PartialEq)]
enum Mirrors {
    With,
    Without,
}

/// All the symmetries that some permutations generate, in dictionary order.
pub(super) fn group_of(permutations: &Value, budget: &Budget) -> Result<Arc<List>> {
    let list = permutations.as_list()?;
    if let List::Stored { is_group: true, .. } = **list {
        return Ok(list.clone());
    }
    budget.hold(permutations.bytes())?;
    let generators = list.walk(budget)?.map(|item| permutation(&item)).collect::<Result<Vec<_>>>()?;
    let places =
        generators.first().map(Vec::len).ok_or_else(|| undefined("there are no symmetries in an empty list"))?;
    if let Some(other) = generators.iter().find(|other| other.len() != places) {
        return Err(error!("one symmetry has {}, and another {}", counted(places, "place"), other.len())
            .hint("list every place in each, even those that stay"));
    }
    listed(generated(&generators, places, budget)?, budget)
}

pub(super) fn permutation(value: &Value) -> Result<Permutation> {
    let refusal = || {
        error!("{} is not a symmetry", value.brief())
            .hint("a symmetry lists the places 0, 1, 2, … in a new order, as in `[1, 2, 0]`; put several in a list")
    };
    let list = value.items().ok_or_else(refusal)?;
    let mut seen = HashSet::new();
    let place = |item: Value| {
        let place = usize::try_from(item.small()?).ok()?;
        (place < list.len() && seen.insert(place)).then_some(place)
    };
    list.iter().map(place).collect::<Option<_>>().ok_or_else(refusal)
}

fn generated(generators: &[Permutation], places: usize, budget: &Budget) -> Result<Vec<Permutation>> {
    let mut group = vec![Permutation::from_iter(0..places)];
    let mut seen: HashSet<Permutation> = group.iter().cloned().collect();
    let mut needed = Vec::new();
    for generator in generators {
        if seen.contains(generator) {
            continue;
        }
        needed.push(generator);
        let mut next = 0;
        while next < group.len() {
            budget.step(needed.len() as u64 * (10 + places as u64))?;
            budget.hold(bytes(group.len(), places))?;
            for generator in &needed {
                let product = Permutation::from_iter(generator.iter().map(|place| group[next][*place]));
                if seen.insert(product.clone()) {
                    group.push(product);
                }
            }
            next += 1;
        }
    }
    Ok(group)
}

fn bytes(symmetries: usize, places: usize) -> u64 {
    (symmetries as u64).saturating_mul((places as u64).saturating_mul(16).saturating_add(96))
}

/// Permutations that form a group, perhaps with repeats.
fn listed(mut group: Vec<Permutation>, budget: &Budget) -> Result<Arc<List>> {
    budget.step(bytes(group.len(), group[0].len()) / 32)?;
    group.sort();
    group.dedup();
    let value = |permutation: Permutation| Value::list(permutation.into_iter().map(Value::count));
    Ok(List::group(group.into_iter().map(value).collect()).into())
}

fn size(value: &Value) -> Result<usize> {
    match value.as_count()? {
        0 => Err(undefined("there must be at least one place")),
        size => Ok(size),
    }
}

fn ring(places: &Value, mirrors: Mirrors, budget: &Budget) -> Result<Value> {
    let places = size(places)?;
    budget.hold(bytes(places, places).saturating_mul(2))?;
    let turned = |turn| Permutation::from_iter((turn..places).chain(0..turn));
    let mut group = Vec::from_iter((0..places).map(turned));
    if mirrors == Mirrors::With {
        group.extend((0..places).map(|turn| turned(turn).into_iter().rev().collect()));
    }
    listed(group, budget).map(Value::List)
}

/// Cells are numbered along the rows. Each symmetry reverses the rows or not, the columns or not, and on a
/// square board swaps the two or not. An even number of those makes a rotation.
fn board(sides: &[Value], mirrors: Mirrors, budget: &Budget) -> Result<Value> {
    let rows = size(&sides[0])?;
    let columns = size(&sides[1])?;
    budget.hold(bytes(8, rows.saturating_mul(columns)))?;
    let symmetry = |changes: u32| {
        let source = |cell: usize| {
            let row = if changes & 1 == 0 { cell / columns } else { rows - 1 - cell / columns };
            let column = if changes & 2 == 0 { cell % columns } else { columns - 1 - cell % columns };
            if changes & 4 == 0 { row * columns + column } else { column * columns + row }
        };
        (0..rows * columns).map(source).collect()
    };
    let all = 0..if rows == columns { 8u32 } else { 4 };
    let wanted = all.filter(|changes| mirrors == Mirrors::With || changes.count_ones() % 2 == 0);
    listed(wanted.map(symmetry).collect(), budget).map(Value::List)
}

/// A vertex's number has a bit for each coordinate. Every part of the cube is a set of vertices, with a bit for each.
fn cube(parts: &Value, mirrors: Mirrors, budget: &Budget) -> Result<Value> {
    let name = if let Value::Text(name) = parts { name.as_str() } else { "" };
    let parts: &[u8] = match name {
        // Opposite faces add up to 5.
        "faces" => &[0x55, 0x33, 0x0f, 0xf0, 0xcc, 0xaa],
        "vertices" => &[1, 2, 4, 8, 16, 32, 64, 128],
        // In dictionary order of their ends: 01, 02, 04, 13, 15, 23, 26, 37, 45, 46, 57, 67.
        "edges" => &[0x03, 0x05, 0x11, 0x0a, 0x22, 0x0c, 0x44, 0x88, 0x30, 0x50, 0xa0, 0xc0],
        _ => {
            return Err(error!("{} is not a part of a cube", parts.brief())
                .choices(&format!("'{}'", typed(parts)), ["'faces'", "'vertices'", "'edges'"]));
        }
    };
    // The orders of the axes, with those that mirror the cube in the odd places.
    let orders = [[0, 1, 2], [0, 2, 1], [1, 2, 0], [1, 0, 2], [2, 0, 1], [2, 1, 0]];
    let mut group = Vec::new();
    for (swaps, axes) in (0u32..).zip(orders) {
        for flips in (0..8u8).filter(|flips| mirrors == Mirrors::With || (swaps + flips.count_ones()) % 2 == 0) {
            let vertex = |old: u8| flips ^ (0..3).map(|axis| (old >> axes[axis] & 1) << axis).sum::<u8>();
            let image = |part: &u8| (0..8).filter(|old| part >> old & 1 == 1).map(|old| 1 << vertex(old)).sum::<u8>();
            group.push(parts.iter().filter_map(|part| parts.iter().position(|own| *own == image(part))).collect());
        }
    }
    budget.step(500)?;
    listed(group, budget).map(Value::List)
}
