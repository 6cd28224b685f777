//! The calls that the app's pages make. One table gives both their dispatch and their types in
//! TypeScript. They are private to the pages, and change with them.

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TypeVisitor;

use super::collect::{Listen, Listening, Visit, Visited};
use super::declarations::Declarations;
use super::job::{App, Job, Outcome, Refusal};
use super::message::Message;
use crate::base::diagnostic::Result;

/// The call that `web` answers itself.
pub const LISTEN: &str = "listen";

/// The calls that end early if their page stops waiting. All others carry on, since they hold a teacher's work.
pub const STOPPABLE: [&str; 7] = ["draw", "draws", "try", "check", "preview", "build", "read-questions"];

macro_rules! calls {
    (early { $($early_name:literal => $early:ty,)* } $($name:literal => $request:ty,)*) => {
        /// Runs the job that a page names, on a request in JSON, and gives its answer in JSON.
        pub fn answer(app: App, name: &str, request: &[u8]) -> std::result::Result<String, BadCall> {
            match name {
                $($name => answer_with(request, |job: $request| job.run(app)),)*
                _ => answer_early(app, name, request),
            }
        }

        /// The same for the few that a browser must be able to run before it has loaded the rest.
        pub fn answer_early(app: App, name: &str, request: &[u8]) -> std::result::Result<String, BadCall> {
            match name {
                $($early_name => answer_with(request, |job: $early| job.run(app)),)*
                _ => Err(BadCall::Unknown),
            }
        }

        /// The text of `src/web/assets/types.d.ts`.
        pub fn declarations() -> Result<String> {
            let mut declarations = Declarations::new();
            $(declarations.add_call::<$early>($early_name);)*
            $(declarations.add_call::<$request>($name);)*
            declarations.add_types::<Listen, Listening>(LISTEN);
            // The students' page is on another server, which has this one call.
            declarations.visit::<Visit>();
            declarations.visit::<Visited>();
            declarations.finish()
        }
    };
}

calls! {
    // The first screen, the bank and a practice link.
    early {
        "home" => super::home::ShowHome,
        "bank" => super::browse::Browse,
        "courses" => super::browse::ShowCourses,
        "draw" => super::trial::ShowDraw,
        "practise" => super::practice::Practise,
    }

    // The folder, and the sheets and problems in it.
    "open" => super::documents::Open,
    "edit" => super::edit::EditDraft,
    "save" => super::documents::Save,
    "create" => super::create::Create,
    "add-files" => super::add_files::AddFiles,
    "issued" => super::issued::ShowIssued,

    // Classes, and their papers.
    "classes" => super::classes::ShowClasses,
    "changeClass" => super::classes::ChangeClass,
    "roster" => super::roster::ReadRoster,
    "audience" => super::build::ShowAudience,
    "preview" => super::build::PreviewSheet,
    "build" => super::build::MakeSet,
    "seats" => super::build::amend::ShowSeats,
    "reissue" => super::build::amend::Reissue,
    "addLate" => super::build::amend::AddLate,
    "archive" => super::build::amend::Archive,
    "practice-link" => super::practice::MakePracticeLink,
    "retry" => super::retry::MakeRetrySet,

    // Answers online.
    "live" => super::collect::ShowLive,
    "order" => super::collect::GiveOrder,

    // Progress.
    "packet-order" => super::progress::OrderPackets,
    "term" => super::progress::ShowTerm,
    "term-file" => super::progress::FetchTermFile,
    "catch-up" => super::progress::MakeCatchUp,

    // Standings.
    "standings" => super::standings::ShowStandings,
    "standings-file" => super::standings::FetchStandingsFile,

    // Problems.
    "draws" => super::trial::ShowDraws,
    "try" => super::trial::TryAnswer,
    "check" => super::trial::CheckDraft,
    "read-questions" => super::import::ReadQuestions,
    "import" => super::import::Import,

    // Grading.
    "packet" => super::grading::view::ShowPacket,
    "match" => super::grading::matching::MatchFile,
    "grade" => super::grading::step::TakeStep,
    "keys" => super::grading::questions::ShowKeys,
    "question" => super::grading::questions::ShowQuestion,
    "recorded" => super::grading::questions::ShowRecorded,
}

/// A call that no page makes. A teacher's mistake is not one: that is an answer like any other.
pub enum BadCall {
    Unknown,
    Unreadable(serde_json::Error),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer<Reply> {
    Done { value: Reply },
    Refused { error: Box<Message>, stale: bool },
}

/// Does some work on a request in JSON, and gives its answer in JSON.
pub fn answer_with<Request: DeserializeOwned, Reply: Serialize>(
    request: &[u8],
    work: impl FnOnce(Request) -> Outcome<Reply>,
) -> std::result::Result<String, BadCall> {
    let answer = match work(serde_json::from_slice(request).map_err(BadCall::Unreadable)?) {
        Ok(value) => Answer::Done { value },
        Err(Refusal::Invalid(error)) => Answer::Refused { error: Box::new(Message::of(&error)), stale: false },
        Err(Refusal::Stale(error)) => Answer::Refused { error: Box::new(Message::of(&error)), stale: true },
    };
    serde_json::to_string(&answer).map_err(BadCall::Unreadable)
}
