//! A packet of fresh draws of questions from several others, made from their records alone.

mod compose;
mod draw;
mod origin;
mod plan;

pub use origin::AskedSheet;
pub use plan::{Borrowed, CatchUpPlan};

use self::compose::Composed;
use super::dealer::{Dealer, Edition};
use super::drawn_for::DrawnFor;
use super::papers::Packet;
use super::student::Student;
use crate::base::diagnostic::{Diagnostic, Result, some_of, warning};
use crate::base::parallel::Progress;
use crate::base::random::Stream;

/// `edition` tells this set from earlier ones for the same packets, so it has other draws and codes.
pub fn deal(
    origins: &[&AskedSheet],
    plans: Vec<CatchUpPlan>,
    edition: &Edition,
    progress: Progress,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Packet> {
    let Composed { sheet, uses } = compose::compose(origins, &plans, seed(origins, &plans, edition.number))?;
    let mut packet = Packet::empty(sheet, edition.number);
    let languages = plans.iter().filter_map(|plan| plan.student.language());
    packet.sheet.rename(languages, |_, language| language.word("catch_up").into());
    seat(&plans, Dealer::new(&mut packet, &edition.retired));
    let drawn = draw::fill(&packet.sheet, &uses, origins, &plans, &mut packet.versions, progress)?;
    if !drawn.repeated.is_empty() {
        let warning = warning!(
            "some students get a question that they have had before, since it has no other draw left: {}",
            some_of(&Vec::from_iter(drawn.repeated))
        );
        warnings.push(warning);
    }
    Ok(Packet { cases: drawn.cases, ..packet })
}

/// Sets that ask other questions get other seeds, and so other codes.
fn seed(origins: &[&AskedSheet], plans: &[CatchUpPlan], edition: u32) -> u64 {
    let mut names = vec!["catch-up".to_owned()];
    for plan in plans {
        names.push(plan.student.name.clone());
        names.extend(plan.questions.iter().map(|own| format!("{} {}", origins[own.packet].seed, own.question)));
    }
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    Stream::new(edition.into(), &names).below(1_000_000_000) as u64
}

/// Gives each student a version with no questions yet.
fn seat(plans: &[CatchUpPlan], mut dealer: Dealer) {
    for (seat, CatchUpPlan { student, .. }) in plans.iter().enumerate() {
        let index = dealer.version_for(DrawnFor::Retry { seat, student: student.key() });
        let version = &mut dealer.packet.versions[index];
        version.order.clear();
        let seated = Student { version: version.code.clone(), make_ups: Vec::new(), late: false, ..student.clone() };
        dealer.packet.students.push(seated);
    }
}
