//! Reads the measures of a solid.

use super::given::{Given, exactly, length, points};
use super::plan::Style;
use crate::base::diagnostic::{Result, error};
use crate::expr::Value;
use crate::figure::{Geometry, Solid};

fn size(value: &Value) -> Result<f64> {
    match length(value)? {
        size if size > 0.0 => Ok(size),
        _ => Err(value.is_not("a length above 0").hint("rule such draws out with `require`")),
    }
}

pub(super) fn solid(given: &Given) -> Result<Geometry> {
    let own = &given.own;
    let solid = match given.plan.kind {
        "cuboid" => Solid::Cuboid(exactly(own, "`[length, width, height]`", size)?),
        "prism" => Solid::Prism { face: points(own, 3)?, depth: given.needed("depth")? },
        "pyramid" => Solid::Pyramid(exactly(own, "`[side, height]`", size)?),
        "cylinder" => Solid::Cylinder(exactly(own, "`[radius, height]`", size)?),
        "cone" => Solid::Cone(exactly(own, "`[radius, height]`", size)?),
        _ if given.has(Style::Net) => return Err(error!("a sphere has no net").hint("remove this style")),
        _ => Solid::Sphere(size(own)?),
    };
    Ok(if given.has(Style::Net) {
        Geometry::Net(solid)
    } else {
        Geometry::Solid { solid, ruled: given.has(Style::Ruled) }
    })
}
