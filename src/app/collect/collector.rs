//! One packet that is being served, as any thread may call on it.

use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, PoisonError};

use super::clerk::{Answered, ClassState, Clerk, Deed, Errand, Reply, Turned};
use super::results::Results;
use super::state::StudentState;
use crate::app::App;
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::language::Language;
use crate::render::online;
use crate::store::PacketFolder;

pub struct Collector {
    pub(super) path: PathBuf,
    pub(super) results: Results,
    errands: Sender<(Errand, Sender<Answered>)>,
    /// That of the pages that are nobody's.
    language: Language,
    /// The latest failure that the teacher has not been told of.
    trouble: Mutex<Option<Diagnostic>>,
}

fn stopped() -> Turned {
    error!("the answers of students are no longer being taken").hint("stop collecting, and start again").into()
}

impl Collector {
    /// It answers once the clerk is running, on a thread of its own.
    pub fn new(app: App, path: &Path) -> Result<(Self, Clerk)> {
        let (errands, waiting) = mpsc::channel();
        let clerk = Clerk::new(&PacketFolder::new(app.store, path), waiting)?;
        let language = clerk.served().record.language;
        Ok((
            Self { path: path.into(), results: Results::default(), errands, language, trouble: Mutex::default() },
            clerk,
        ))
    }

    fn ask(&self, errand: Errand) -> Answered {
        let (sender, answer) = mpsc::channel();
        self.errands.send((errand, sender)).map_err(|_| stopped())?;
        answer.recv().map_err(|_| stopped())?
    }

    /// The student's state once the deed, if there is one, is on the disk.
    pub(super) fn state(&self, token: &str, deed: Option<(String, Deed)>) -> std::result::Result<StudentState, Turned> {
        match self.ask(Errand::Visit { token: token.into(), deed })? {
            Reply::Student(state) => Ok(state),
            _ => Err(stopped()),
        }
    }

    /// It also gives a link to any student who has been added.
    pub(super) fn survey(&self) -> std::result::Result<ClassState, Turned> {
        match self.ask(Errand::Survey)? {
            Reply::Class(class) => Ok(class),
            _ => Err(stopped()),
        }
    }

    /// The token that a typed code stands for.
    pub fn enter(&self, code: &str, from: IpAddr) -> std::result::Result<String, Turned> {
        match self.ask(Errand::Enter { code: code.into(), from })? {
            Reply::Token(token) => Ok(token),
            _ => Err(stopped()),
        }
    }

    /// The page that asks for a code, under the phrase with a key.
    pub fn door(&self, phrase: Option<&str>) -> String {
        online::door(self.language, phrase)
    }

    pub fn report(&self, error: Diagnostic) {
        *self.trouble.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
    }

    pub(super) fn take_trouble(&self) -> Option<Diagnostic> {
        self.trouble.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
