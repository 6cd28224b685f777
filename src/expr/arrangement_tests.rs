//! Listings that are never written out against those that are, and symmetries against geometry.

use std::collections::BTreeSet;

use super::tests::evaluated;
use super::value::{Listing, Scheme, Value};
use super::{Compiler, Machine, Program, Scope, parse};
use crate::base::budget::Limits;
use crate::base::diagnostic::Source;

fn numbers(text: &str) -> Vec<Vec<usize>> {
    let row = |row: Value| row.as_list().unwrap().iter().map(|item| item.as_count().unwrap()).collect();
    evaluated(text).unwrap().as_list().unwrap().iter().map(row).collect()
}

#[test]
fn the_nth_arrangement_is_the_one_that_is_listed_nth() {
    use Scheme::*;
    for scheme in [Tuples, Permutations, Combinations, Subsets, Compositions, Partitions] {
        let most = if matches!(scheme, Tuples | Permutations) { 5 } else { 11 };
        for (choices, size) in (0..=most).flat_map(|choices| (0..=most).map(move |size| (choices, size))) {
            let call = match scheme {
                Compositions | Partitions => format!("{scheme:?}({choices}, {size})"),
                Subsets => format!("subsets(1..{choices})"),
                _ => format!("{scheme:?}(1..{choices}, {size})"),
            };
            let listed = numbers(&call.to_lowercase());
            let Some(listing) = Listing::new(scheme, choices, size) else {
                assert!(listed.len() < 2, "{call}");
                continue;
            };
            let nth = |index| {
                let mut picks = Vec::new();
                listing.pick(index, &mut |pick| picks.push(pick + 1));
                picks
            };
            assert_eq!(Vec::from_iter((0..listing.len()).map(nth)), listed, "{call}");
        }
    }
}

#[test]
fn a_vast_listing_can_be_measured_indexed_and_printed() {
    for (text, gives) in [
        ("len(permutations(1..15))", "1307674368000"),
        ("permutations(0..9)[999999]", "[2, 7, 8, 3, 9, 1, 5, 4, 6, 0]"),
        ("[len(combinations(1..49, 6)), combinations(1..49, 6)[-1]]", "[13983816, [44, 45, 46, 47, 48, 49]]"),
        ("sum(len(partitions(100, k)) for k in [10, 50])", "3182092"),
        ("first(t for t in tuples(['a', 'b'], 30) if t[-3] == 'b')[27]", "'b'"),
        ("[subsets(1..30)[31], compositions(60, 6)[1]]", "[[1, 2], [1, 1, 1, 1, 2, 54]]"),
        ("tuples([0, 1], 30)", "tuples([0, 1], 30)"),
    ] {
        assert_eq!(evaluated(text).unwrap().to_string(), gives, "{text}");
    }
}

/// The value of an expression, or its error's message.
fn outcome(text: &str, has_shortcuts: bool) -> String {
    let place = Source::new("test", text).place(0..text.len());
    let code = Compiler::new(&Scope::default(), &[], &place).compile(&parse(text, &place).unwrap()).unwrap();
    let program = Program::default();
    let mut machine = Machine::new(&program, None, Limits::DRAW);
    if !has_shortcuts {
        machine.budget.bar_shortcuts();
    }
    let value = machine.eval(&code);
    assert_eq!(machine.budget.plain_steps().is_none(), has_shortcuts, "{text}");
    value.map_or_else(|error| error.message().to_owned(), |value| value.to_string())
}

#[test]
fn a_loop_over_a_long_listing_gives_what_it_would_over_a_stored_one() {
    for text in [
        "[set(min(slice(t, k) + slice(t, 0, k) for k in 0..n) for t in tuples(['r', 'b', 'g', 'ab'], 8) if t[3] > t[-2]) for n in [3]]",
        "unique([len(set(s)), abs(-s[-1]), count(s, 2), product(s), 3 in s or s[0] not in 1..s[1]] for s in compositions(18, 9))",
        "set([unique(s), reversed(slice(sorted(s), 2, 5)), max(s[0], 2), set(s) == set([1, 2])] for s in compositions(18, 9))",
        "sum(c // d - (1 if a < b <= c and not d == 3 else a) for a, b, c, d in permutations(1..14, 4) if a != 2 * b)",
        "sum(a / b + 2 ^ (5 * c) % d for a, b, c, d in permutations(1..14, 4))",
        "max([sum(s), flatten([s, [x * y for x, y in [[1, len(s)]]]])] for s in subsets(1..15) if len(s) < 9)",
        "[[x, index(c, x)] for c in combinations(1..17, 8) if sum(c) > 100 for x in c if any(x == 2 * y for y in c)]",
        "first(t for t in tuples(0..9, 5) if all(t[k] < t[k + 1] for k in 0..3) and first(x for x in t if x > 0) == 2)",
        "[any(sum(p) == max(p) * 9 for p in partitions(54, 9)), all(p[0] < 6 for p in partitions(54, 9))]",
        "len(t for t in tuples(0..7, 5) if t[t[0]] > 0)",
        "min([from_digits(t) % 997, from_digits(t, 9)] for t in tuples(1..8, 5))",
        "set(sqrt(t[0]) if sum(t) == 39 else t[1] for t in tuples(1..8, 5))",
        "max(t[0] if t[0] < 8 else t for t in tuples(1..8, 5))",
        "len(t for t in tuples([1, 2, 3, true], 8) if t[0] < 9)",
        "set([canonical(t, [[1, 2, 3, 0, 4]]), is_canonical(t, ring_symmetries(5))] for t in tuples(1..8, 5) if t[4] < 3)",
        "[unique(permutations([2, 1, 1, 2, 3, 1, 1, 2])), len(set(permutations([2, 1, 1, 2, 3, 1, 1, 2])))]",
    ] {
        assert!(outcome(text, true) == outcome(text, false), "{text}");
    }
}

type Point = [i32; 3];

/// The permutations of some points by every signed order of the first so many axes that maps them to themselves.
fn motions(points: &[Point], axes: usize, has_mirrors: bool) -> BTreeSet<Vec<usize>> {
    let mut found = BTreeSet::new();
    for order in numbers("permutations(0..2)").into_iter().filter(|order| axes == 3 || order[2] == 2) {
        for signs in numbers("tuples([0, 2], 3)").into_iter().filter(|signs| axes == 3 || signs[2] == 2) {
            let moved = |point: &Point| [0, 1, 2].map(|axis| point[order[axis]] * (signs[axis] as i32 - 1));
            let [a, b, c] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|unit| moved(&unit));
            let determinant: i32 =
                (0..3).map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3])).sum();
            let places = points.iter().map(|point| points.iter().position(|other| *other == moved(point)));
            if has_mirrors || determinant == 1 {
                found.extend(places.collect::<Option<Vec<_>>>());
            }
        }
    }
    found
}

/// Each group as it is called, with its permutations found another way.
fn groups() -> Vec<(String, BTreeSet<Vec<usize>>)> {
    let vertices = Vec::from_iter((0..8).map(|vertex| [0, 1, 2].map(|axis| (vertex >> axis & 1) * 2 - 1)));
    let middle = |ends: Vec<usize>| [0, 1, 2].map(|axis| vertices[ends[0]][axis] + vertices[ends[1]][axis]);
    let edges =
        Vec::from_iter(numbers("[e for e in combinations(0..7, 2) if xor(e) in [1, 2, 4]]").into_iter().map(middle));
    let faces = vec![[-1, 0, 0], [0, -1, 0], [0, 0, -1], [0, 0, 1], [0, 1, 0], [1, 0, 0]];
    let mut groups = Vec::new();
    for (kind, has_mirrors) in [("rotations", false), ("symmetries", true)] {
        for (name, points) in [("faces", &faces), ("vertices", &vertices), ("edges", &edges)] {
            groups.push((format!("cube_{kind}('{name}')"), motions(points, 3, has_mirrors)));
        }
        for [rows, columns] in [[1, 1], [1, 4], [2, 2], [2, 3], [4, 2], [3, 3]] {
            let cell = |cell| [2 * (cell / columns) + 1 - rows, 2 * (cell % columns) + 1 - columns, 0];
            let cells = Vec::from_iter((0..rows * columns).map(cell));
            groups.push((format!("board_{kind}({rows}, {columns})"), motions(&cells, 2, has_mirrors)));
        }
        for n in [1, 2, 5, 6] {
            let keeps_neighbours = |order: &Vec<usize>| {
                let steps_by = |step| (0..n).all(|place| order[(place + 1) % n] == (order[place] + step) % n);
                steps_by(1) || (has_mirrors && steps_by(n - 1))
            };
            let orders = numbers(&format!("permutations(0..{})", n - 1));
            groups.push((format!("ring_{kind}({n})"), orders.into_iter().filter(keeps_neighbours).collect()));
        }
    }
    groups
}

#[test]
fn classes_are_counted_as_listing_them_finds() {
    for (call, group) in groups() {
        assert!(numbers(&call).iter().eq(&group), "{call}");
        assert_eq!(numbers(&format!("symmetries([g for g in {call}])")), numbers(&call));
        let places = group.first().unwrap().len();
        let colors: usize = if places > 6 { 2 } else { 3 };
        let images = |coloring: Vec<usize>| {
            BTreeSet::from_iter(group.iter().map(|motion| Vec::from_iter(motion.iter().map(|place| coloring[*place]))))
        };
        let classes = BTreeSet::from_iter(numbers(&format!("tuples(1..{colors}, {places})")).into_iter().map(images));
        let count = |text: String| evaluated(&text).unwrap().as_count().unwrap();
        assert_eq!(count(format!("count_colorings({call}, {colors})")), classes.len(), "{call}");
        let counts = |class: &BTreeSet<Vec<usize>>| {
            Vec::from_iter((1..=colors).map(|color| class.first().unwrap().iter().filter(|own| **own == color).count()))
        };
        for class in classes.iter().step_by(11) {
            let alike = classes.iter().filter(|other| counts(other) == counts(class)).count();
            assert_eq!(count(format!("count_colorings_with({call}, {:?})", counts(class))), alike, "{call}");
            let last = class.last().unwrap();
            assert!(numbers(&format!("images({last:?}, {call})")).iter().eq(class));
            assert_eq!(numbers(&format!("[canonical({last:?}, {call})]")).first(), class.first());
            let canonical = numbers(&format!("[t for t in images({last:?}, {call}) if is_canonical(t, {call})]"));
            assert!(canonical.iter().eq(class.first()));
        }
    }
}
