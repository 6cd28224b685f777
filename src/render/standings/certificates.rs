//! What the template of the certificates is given. All of its text arrives as Typst strings.

use serde::Serialize;

use crate::base::diagnostic::{Diagnostic, Result, counted, warning};
use crate::grade::standings::{Individual, Team};
use crate::packet::PaperSize;
use crate::page::Posting;
use crate::render::letterhead::{Letterhead, name_string};
use crate::render::typst::string;

/// No more are printed.
const MOST: usize = 500;

#[derive(Serialize)]
struct Context {
    paper: PaperSize,
    title: String,
    certificates: Vec<Certificate>,
}

#[derive(Serialize)]
struct Certificate {
    language: &'static str,
    /// The fixed words.
    heading: String,
    awarded_to: String,
    date: String,
    signature: String,
    /// Empty where it is to be written in.
    name: String,
    /// A student's team, or a team's members.
    details: Vec<String>,
    /// The place, or that they took part.
    award: String,
    is_placed: bool,
    /// Empty unless it is for a place.
    score: String,
    /// Empty once the places are settled.
    provisional: String,
}

impl Certificate {
    fn for_taking_part(posting: &Posting) -> Self {
        let word = |key: &str| string(posting.language.word(key));
        Self {
            language: posting.language.code(),
            heading: word("certificate"),
            awarded_to: word("awarded_to"),
            date: word("date"),
            signature: word("signature"),
            name: String::new(),
            details: Vec::new(),
            award: word("took_part"),
            is_placed: false,
            score: String::new(),
            provisional: String::new(),
        }
    }

    /// `award` is the key of its words.
    fn for_a_place(posting: &Posting, award: &str, place: usize, score: &str) -> Self {
        let language = posting.language;
        let is_provisional = posting.standings.is_provisional();
        Self {
            award: string(&language.say(award, &[&language.ordinal(place)])),
            is_placed: true,
            score: string(score),
            provisional: if is_provisional { string(language.word("provisional")) } else { String::new() },
            ..Self::for_taking_part(posting)
        }
    }

    /// It is in the student's own language.
    fn of_student(posting: &Posting, student: &Individual, places: usize) -> Self {
        let language = student.language.unwrap_or(posting.language);
        let posting = &Posting { language, ..*posting };
        let mut certificate = if student.place.number <= places {
            let [total, out_of] = [&student.total, &student.out_of].map(|points| posting.points(points));
            Self::for_a_place(
                posting,
                "nth_place",
                student.place.number,
                &language.say("with_score", &[&total, &out_of]),
            )
        } else {
            Self::for_taking_part(posting)
        };
        let name = &student.name;
        if name.name.is_empty() {
            certificate.details.push(name_string(&name.listed(language)));
        } else {
            certificate.name = name_string(&name.name);
            if !name.detail.is_empty() && student.team.as_ref() != Some(&name.detail) {
                certificate.details.push(name_string(&name.detail));
            }
        }
        certificate.details.extend(student.team.as_ref().map(|team| name_string(&posting.team(team))));
        certificate
    }

    fn of_team(posting: &Posting, team: &Team) -> Self {
        let mut members = Vec::from_iter(team.members.iter().map(|member| name_string(&posting.member(*member))));
        members.sort();
        let score = posting.language.say("with_points", &[&posting.points(&team.total)]);
        Self {
            name: name_string(&posting.team(&team.name)),
            details: members,
            ..Self::for_a_place(posting, "nth_team_place", team.place.number, &score)
        }
    }
}

/// The students and the teams in the first so many `places`, and then everyone else who took part.
pub fn certificates_pdf(
    posting: &Posting,
    places: usize,
    letterhead: Letterhead,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<u8>> {
    let standings = posting.standings;
    let (placed, others) =
        standings.individuals.split_at(standings.individuals.partition_point(|own| own.place.number <= places));
    let of_student = |student| Certificate::of_student(posting, student, places);
    let teams = standings.teams.iter().filter(|team| team.place.number <= places);
    let mut all = placed
        .iter()
        .map(of_student)
        .chain(teams.map(|team| Certificate::of_team(posting, team)))
        .chain(others.iter().map(of_student));
    let certificates = Vec::from_iter(all.by_ref().take(MOST));
    let unprinted = all.count();
    if unprinted > 0 {
        warnings.push(warning!(
            "only the first {MOST} certificates are printed, which leaves out {}",
            counted(unprinted, "student")
        ));
    }
    let context = Context { paper: letterhead.page.paper, title: name_string(&posting.title()), certificates };
    letterhead.pdf("certificates", &context, warnings)
}
