//! The library functions that the light evaluator has too.

use std::cmp::Ordering;

use super::arena::{Arena, Item, Span};

/// It is given as many arguments as its library function allows.
pub type Builtin = fn(&mut Arena, &[Item]) -> Option<Item>;

/// The second argument of these must be a whole group.
pub const TAKE_A_GROUP: [&str; 2] = ["canonical", "is_canonical"];

pub fn named(name: &str) -> Option<Builtin> {
    Some(match name {
        "len" => |_, xs| Some(Item::Int(xs[0].span()?.len.into())),
        "abs" => |_, x| x[0].int()?.checked_abs().map(Item::Int),
        "sum" => |arena, xs| spread(arena, xs).iter().try_fold(0, |sum, x| x.int()?.checked_add(sum)).map(Item::Int),
        "product" => {
            |arena, xs| spread(arena, xs).iter().try_fold(1, |all, x| x.int()?.checked_mul(all)).map(Item::Int)
        }
        "min" => |arena, xs| extreme(arena, xs, Ordering::Less),
        "max" => |arena, xs| extreme(arena, xs, Ordering::Greater),
        "count" => |arena, xs| Some(Item::Int(arena.matches(xs[0].span()?, xs[1]).count() as i64)),
        "index" => |arena, xs| Some(Item::Int(arena.matches(xs[0].span()?, xs[1]).next()? as i64)),
        "from_digits" => |arena, xs| {
            let base = xs.get(1).map_or(Some(10), |base| base.int()).filter(|base| *base >= 2)?;
            let append = |number: i64, digit: &Item| number.checked_mul(base)?.checked_add(digit.int()?);
            arena.get(xs[0].span()?).iter().try_fold(0, append).map(Item::Int)
        },
        "slice" => |_, xs| slice(xs).map(Item::List),
        "reversed" => |arena, xs| {
            let copy = arena.join(&[xs[0].span()?])?;
            arena.items[copy.places()].reverse();
            Some(Item::List(copy))
        },
        "sorted" => |arena, xs| sorted(arena, xs[0].span()?).map(Item::List),
        "set" => |arena, xs| {
            let sorted = sorted(arena, xs[0].span()?)?;
            without_repeats(arena, sorted, 1).map(Item::Set)
        },
        "unique" => |arena, xs| without_repeats(arena, xs[0].span()?, u32::MAX).map(Item::List),
        "flatten" => |arena, xs| {
            let spans = arena.get(xs[0].span()?).iter().map(|inner| inner.span()).collect::<Option<Vec<_>>>()?;
            arena.join(&spans).map(Item::List)
        },
        "canonical" => canonical,
        "is_canonical" => |arena, xs| {
            let orbit = Orbit::new(arena, xs)?;
            let identity = orbit.symmetries[0];
            Some(Item::Bool(orbit.symmetries[1..].iter().all(|other| orbit.compare(identity, *other).is_le())))
        },
        _ => return None,
    })
}

/// What a function such as `max` is given: several values, or one list of them.
#[inline]
fn spread<'a>(arena: &'a Arena, arguments: &'a [Item]) -> &'a [Item] {
    match arguments {
        [Item::List(span) | Item::Set(span)] => arena.get(*span),
        _ => arguments,
    }
}

fn extreme(arena: &Arena, arguments: &[Item], wanted: Ordering) -> Option<Item> {
    let (first, rest) = spread(arena, arguments).split_first()?;
    rest.iter().try_fold(*first, |best, item| Some(if arena.order(*item, best)? == wanted { *item } else { best }))
}

fn slice(arguments: &[Item]) -> Option<Span> {
    let whole = arguments[0].span()?;
    let place = |item: &Item| Some(u64::try_from(item.int()?).ok()?.min(whole.len.into()) as u32);
    let from = place(&arguments[1])?;
    let to = arguments.get(2).map_or(Some(whole.len), place)?;
    Some(Span { start: whole.start + from, len: to.saturating_sub(from) })
}

fn sorted(arena: &mut Arena, span: Span) -> Option<Span> {
    let mut items = arena.get(span).to_vec();
    items.sort_by(|a, b| arena.compare(*a, *b));
    arena.work += u64::from(span.len) * u64::from(span.len.max(1).ilog2());
    arena.add(&items)
}

/// Each item is compared with at most so many of those that were kept last.
fn without_repeats(arena: &mut Arena, span: Span, compared: u32) -> Option<Span> {
    let start = arena.items.len();
    for place in span.places() {
        let len = compared.min((arena.items.len() - start) as u32);
        let kept = Span { start: arena.items.len() as u32 - len, len };
        if len > 100 {
            return None;
        }
        arena.work += u64::from(len);
        if arena.matches(kept, arena.items[place]).next().is_none() {
            arena.items.push(arena.items[place]);
        }
    }
    arena.since(start)
}

fn canonical(arena: &mut Arena, arguments: &[Item]) -> Option<Item> {
    let orbit = Orbit::new(arena, arguments)?;
    let least = orbit.symmetries.iter().min_by(|a, b| orbit.compare(**a, **b))?;
    let image = Vec::from_iter(orbit.moved(*least));
    arena.add(&image).map(Item::List)
}

/// An arrangement and a group, whose first symmetry moves nothing.
struct Orbit<'a> {
    arena: &'a Arena,
    items: &'a [Item],
    symmetries: &'a [Item],
}

impl<'a> Orbit<'a> {
    fn new(arena: &'a Arena, arguments: &[Item]) -> Option<Self> {
        let items = arena.get(arguments[0].span()?);
        let symmetries = arena.get(arguments[1].span()?);
        (symmetries.first()?.span()?.len as usize == items.len()).then_some(Self { arena, items, symmetries })
    }

    fn moved(&self, symmetry: Item) -> impl Iterator<Item = Item> {
        let places = symmetry.span().map_or(&[][..], |span| self.arena.get(span));
        places.iter().map(|place| self.items[place.int().unwrap_or(0) as usize])
    }

    fn compare(&self, a: Item, b: Item) -> Ordering {
        let mut orders = self.moved(a).zip(self.moved(b)).map(|(a, b)| self.arena.compare(a, b));
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }
}
