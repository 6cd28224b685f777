//! `setwright collect`

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

use clap::ArgGroup;

use super::clock::{read_time, shown_window};
use super::terminal::{columns, say, tell, with_app};
use crate::app::collect::{LiveView, News, Reach, give_orders, live_view};
use crate::app::grading::ScoreChange;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::online::{MOST_TRIES, Millis, Mode, Order, Release, Terms};
use crate::store::{Disk, PacketFolder, shown};
use crate::web::{StudentServer, now};

const CHANGES: &str = "Instead of serving (these also reach a packet that is being served)";

#[derive(clap::Args)]
#[command(group(ArgGroup::new("change").conflicts_with_all(["bind", "port", "url"])))]
#[command(group(ArgGroup::new("personal").multiple(true).args(["open", "until", "close", "extend", "revoke", "new_link", "clear"])))]
pub struct Arguments {
    /// The folder that `build` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Listen on this address; 0.0.0.0 lets in every network that this computer is on [default: 127.0.0.1]
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    bind: Option<IpAddr>,
    /// Listen on this port; 0 chooses a free one [default: the packet's last]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// What the links start with, behind a reverse proxy
    #[arg(long, value_name = "URL")]
    url: Option<String>,
    /// One hand-in, and no verdict until `--release`. A packet starts so
    #[arg(long, conflicts_with_all = ["practice", "tries"])]
    quiz: bool,
    /// Check each answer at once, with hints, solutions and new numbers
    #[arg(long)]
    practice: bool,
    /// Practice, with so many tries at each answer [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MOST_TRIES as i64))]
    tries: Option<u8>,
    /// Take answers until then: 15:30, or "2027-01-08 15:30"
    #[arg(long, value_name = "TIME", value_parser = read_time, conflicts_with_all = ["close", "extend", "revoke", "new_link", "clear"])]
    until: Option<Millis>,

    /// Show who has got how far, and what the class is missing
    #[arg(long, group = "change", help_heading = CHANGES)]
    status: bool,
    /// Take answers. One student may then go on after handing in
    #[arg(long, group = "change", help_heading = CHANGES)]
    open: bool,
    /// Take no more answers. Those that are typed count
    #[arg(long, group = "change", help_heading = CHANGES)]
    close: bool,
    /// Close so many minutes later; or, if it is closed, open it for so long
    #[arg(long, value_name = "MINUTES", value_parser = clap::value_parser!(u32).range(1..=600_000), group = "change", help_heading = CHANGES)]
    extend: Option<u32>,
    /// Show their marks and the solutions to those who have finished
    #[arg(long, group = "change", help_heading = CHANGES)]
    release: bool,
    /// Release the marks alone, with hints in place of the keys and solutions
    #[arg(long, requires = "release", help_heading = CHANGES)]
    no_solutions: bool,
    /// Undo `--release`
    #[arg(long, group = "change", help_heading = CHANGES)]
    hold_back: bool,
    /// Make links and codes stop working. The work stays
    #[arg(long, group = "change", help_heading = CHANGES)]
    revoke: bool,
    /// Revoke, and give new ones
    #[arg(long, group = "change", help_heading = CHANGES)]
    new_link: bool,
    /// Let a student start again. What they have answered no longer counts
    #[arg(long, group = "change", requires = "student", help_heading = CHANGES)]
    clear: bool,
    /// Make the change for this student, and not for the class; it may be repeated
    #[arg(long, value_name = "NAME", requires = "personal", help_heading = CHANGES)]
    student: Vec<String>,
}

fn address(typed: &str) -> std::result::Result<IpAddr, &'static str> {
    let typed = if typed == "localhost" { "127.0.0.1" } else { typed };
    typed.parse().map_err(|_| "write an address such as 0.0.0.0 or 192.168.1.20, and give the port with `--port`")
}

impl Arguments {
    /// Those that may go with serving.
    fn settings(&self) -> Vec<Order> {
        let mut orders = Vec::new();
        if self.quiz {
            orders.push(Order::Mode(Mode::Quiz));
        } else if self.practice || self.tries.is_some() {
            orders.push(Order::Mode(Mode::Practice { tries: self.tries.unwrap_or(3).into() }));
        }
        orders.extend(self.until.map(Order::OpenUntil));
        orders
    }

    fn change(&self) -> Option<Order> {
        let flags = [
            (self.open && self.until.is_none(), Order::Open),
            (self.close, Order::Close),
            (self.release, Order::Release(if self.no_solutions { Release::Marks } else { Release::Solutions })),
            (self.hold_back, Order::Release(Release::Nothing)),
            (self.revoke, Order::Revoke),
            (self.new_link, Order::NewLink),
            (self.clear, Order::Clear),
        ];
        flags.into_iter().find_map(|(is_given, order)| is_given.then_some(order)).or(self.extend.map(Order::Extend))
    }

    fn give(&self, orders: &[Order]) -> Result<()> {
        if orders.is_empty() {
            return Ok(());
        }
        let mut warnings = Vec::new();
        let changes = with_app(|app| give_orders(app, &self.folder, orders, &self.student, now(), &mut warnings))?;
        warnings.into_iter().for_each(tell);
        changes.iter().map(score_line).for_each(tell);
        Ok(())
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let change = arguments.change();
    arguments.give(&Vec::from_iter(arguments.settings().into_iter().chain(change)))?;
    if change.is_none() && !arguments.open && !arguments.status && arguments.student.is_empty() {
        let has_settings = !arguments.settings().is_empty();
        let noted =
            |error: Diagnostic| if has_settings { error.note("the new settings hold all the same") } else { error };
        return serve(arguments).map_err(noted);
    }
    say(status(&with_app(|app| live_view(app, &arguments.folder, now()))?));
    Ok(())
}

fn serve(Arguments { folder, bind, port, url, .. }: Arguments) -> Result<()> {
    let is_proxied = url.is_some();
    let mut warnings = Vec::new();
    let server = StudentServer::bind(Arc::new(Disk), &folder, &Reach { bind, port, url }, &mut warnings)?;
    say(&server.address.url);
    let [links, slips] = [PacketFolder::LINKS, PacketFolder::SLIPS].map(|name| shown(&folder.join(name)));
    tell(format!("The links are in {links}, and slips to print in {slips}. A code is typed at the address above."));
    tell(described(server.terms));
    if is_proxied {
        tell(format!("The proxy should pass requests on to port {}.", server.address.port));
    } else if server.address.bind.is_loopback() {
        tell("Only this computer can open them. For the classroom's network, add `--bind 0.0.0.0`.");
    } else {
        tell("This is plain HTTP, which others on the network may be able to read.");
    }
    warnings.into_iter().for_each(tell);
    tell("Press Ctrl+C to stop. All that has arrived is kept.");
    server.run(std::future::pending::<()>(), &|news| match news {
        News::Progress(name, progress) => tell(format!("{name}: {}", progress.words())),
        News::Score(change) => tell(score_line(&change)),
        News::Warning(message) | News::Trouble(message) => tell(message),
        News::Mended => {}
    })
}

fn score_line(ScoreChange { student, was, now, .. }: &ScoreChange) -> String {
    let now = now.as_ref().map_or("no score".into(), |score| format!("score {score}"));
    format!("{student}: {now}{}", was.as_ref().map(|was| format!(", from {was}")).unwrap_or_default())
}

fn described(Terms { mode, window, release }: Terms) -> String {
    let kind = match mode {
        Mode::Quiz => "A quiz".into(),
        Mode::Practice { tries: 1 } => "Practice with 1 try".into(),
        Mode::Practice { tries } => format!("Practice with {tries} tries"),
    };
    let released = match release {
        Release::Nothing => "not released",
        Release::Marks => "released, with no solutions",
        Release::Solutions => "released",
    };
    format!("{kind}, {}. The marks are {released}.", shown_window(window))
}

fn status(view: &LiveView) -> String {
    let headings = |names: &[&str]| vec![names.iter().map(|name| name.to_string()).collect::<Vec<_>>()];
    let mut students = headings(&["Student", "Code", "Progress", "Answered", "Score"]);
    for student in &view.students {
        students.push(vec![
            student.name.clone(),
            student.code.clone().unwrap_or("no link".into()),
            student.progress.words().into(),
            format!("{} of {}", student.answered, student.parts),
            student.score.as_ref().map(|score| format!("{score}/{}", student.out_of)).unwrap_or_default(),
            student.window.map(shown_window).unwrap_or_default(),
        ]);
    }
    let mut questions = headings(&["Question", "Right", "Right later", "Wrong", "To review"]);
    for question in &view.questions {
        let counts = [question.right, question.retried, question.wrong, question.review].map(|count| count.to_string());
        questions.push([&[question.label.to_string()][..], &counts, std::slice::from_ref(&question.title)].concat());
    }
    if view.terms.mode == Mode::Quiz {
        questions.iter_mut().for_each(|row| drop(row.remove(2)));
    }
    [described(view.terms), columns(&students), columns(&questions)].join("\n\n")
}
