//! Deals each student fresh draws of some of an earlier packet's questions.

use super::dealer::{Dealer, Edition};
use super::drawn_for::DrawnFor;
use super::fill;
use super::papers::Packet;
use super::record::Record;
use super::sheet::Sheet;
use super::student::Student;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::parallel::Progress;
use crate::base::random::Stream;
use crate::number::Rational;

/// A student who is to try some questions again.
pub struct Retake {
    pub student: Student,
    /// The index of the version that they had. After a quiz it is no recorded version's.
    pub version: usize,
    /// The questions' indexes on the sheet.
    pub questions: Vec<usize>,
}

pub fn retry(
    record: &Record,
    retakes: Vec<Retake>,
    edition: &Edition,
    progress: Progress,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Packet> {
    let mut packet = Packet { edition: edition.number, students: Vec::new(), ..record.packet()? };
    make_practice(&mut packet.sheet, edition.number);
    let languages = retakes.iter().filter_map(|retake| retake.student.language());
    packet.sheet.rename(languages, |title, language| {
        let ending = format!(": {}", language.word("another_try"));
        format!("{}{ending}", title.trim_end_matches(&ending))
    });
    let issued = packet.versions.len();
    let mut dealer = Dealer::new(&mut packet, &edition.retired);
    for (seat, retake) in retakes.into_iter().enumerate() {
        let index = dealer.version_for(DrawnFor::Retry { seat, student: retake.student.key() });
        let version = &mut dealer.packet.versions[index];
        version.order.retain(|question| retake.questions.contains(question));
        version.follows = vec![retake.version];
        dealer.packet.students.push(Student { version: version.code.clone(), make_ups: Vec::new(), ..retake.student });
    }
    // The earlier versions stay until now, so that their draws are avoided.
    fill::draw_new_versions(&mut packet, issued, Some(record), progress, warnings)?;
    packet.versions.drain(..issued);
    Ok(packet)
}

/// Gives a sheet a seed of its own, and takes away a contest's rules.
fn make_practice(sheet: &mut Sheet, edition: u32) {
    sheet.seed = Stream::new(sheet.seed, &["retry", &edition.to_string()]).below(1_000_000_000) as u64;
    sheet.contest = None;
    for asked in sheet.questions.iter_mut().flat_map(|question| &mut question.parts) {
        asked.blank = Rational::ZERO;
        asked.wrong = Rational::ZERO;
    }
}
