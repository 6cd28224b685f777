//! The command line: parses the arguments, calls one job, and shows its result.

mod build;
mod check;
mod grade;
mod list;
mod mark;
mod new;
mod solve;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::diagnostic::Result;
use terminal::{say, tell};

/// Problem sets from rules: exact keys, a worksheet for every student, and grading.
#[derive(Parser)]
#[command(name = "setwright", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "Examples:
  setwright build games --roster class.txt
  setwright grade output/games output/games/answers.csv
  setwright solve token-game --set \"start=[15, 14, 13]\"";

#[derive(Subcommand)]
enum Command {
    /// Make worksheets, keys and solutions from a sheet
    Build(build::Arguments),
    /// Mark answer files against a packet
    Grade(grade::Arguments),
    /// Show draws of one problem with their answers and solutions
    Solve(solve::Arguments),
    /// Prove problems fit to hand out
    Check(check::Arguments),
    /// Try one typed answer against a key
    Mark(mark::Arguments),
    /// Show the built-in problems and sheets
    List(list::Arguments),
    /// Start a problem, a sheet or your own templates
    #[command(subcommand)]
    New(new::Arguments),
    /// Print the JSON Schema of problem or sheet files, for editors
    Schema { kind: new::Kind },
}

pub fn run() -> ExitCode {
    let done = |result: Result<()>| result.map(|()| ExitCode::SUCCESS);
    let result = match Arguments::parse().command {
        Command::Build(arguments) => done(build::run(arguments)),
        Command::Grade(arguments) => done(grade::run(&arguments)),
        Command::Solve(arguments) => done(solve::run(&arguments)),
        Command::Check(arguments) => check::run(&arguments),
        Command::Mark(arguments) => done(mark::run(&arguments)),
        Command::List(arguments) => done(list::run(&arguments)),
        Command::New(arguments) => done(new::run(arguments)),
        Command::Schema { kind } => {
            say(crate::ops::schema::schema(kind.into()));
            Ok(ExitCode::SUCCESS)
        }
    };
    result.unwrap_or_else(|error| {
        tell(error);
        ExitCode::FAILURE
    })
}
