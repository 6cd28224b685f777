//! What is done in the background while a packet is served: marking hand-ins, and keeping the links' files current.

use super::clerk::{ClassState, Turned};
use super::collector::Collector;
use super::links::{write_links, write_slips};
use crate::app::App;
use crate::app::grading::{ScoreChange, file_hand_ins};
use crate::app::journal_file::Journal;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::online::{Address, Entry, Millis, Progress};
use crate::store::PacketFolder;

/// For the teacher.
pub enum News {
    Progress(String, Progress),
    Score(ScoreChange),
    Warning(Diagnostic),
    Trouble(Diagnostic),
    /// The last trouble is over.
    Mended,
}

pub struct Keeper {
    address: Address,
    /// As the teacher was last told of it.
    told: Option<ClassState>,
    /// What the files were last written for.
    links: Option<Vec<(String, Option<String>)>>,
    deliveries: Option<usize>,
    /// The message of the trouble that the teacher was last told of.
    trouble: Option<String>,
}

impl Keeper {
    /// Gives everyone a link at the address, and writes the table of them.
    pub fn start(app: App, collector: &Collector, address: Address, now: Millis) -> Result<Self> {
        let keeper = Self { address, told: None, links: None, deliveries: None, trouble: None };
        keeper.publish(app, collector, now)?;
        Ok(keeper)
    }

    fn publish(&self, app: App, collector: &Collector, now: Millis) -> Result<()> {
        let folder = PacketFolder::new(app.store, &collector.path);
        let students = folder.record()?.students.len();
        let is_first = self.told.is_none();
        Journal::default().change(&folder, now, |collection| {
            // A packet that has replaced the first has no address yet.
            if collection.address.as_ref().is_none_or(|known| is_first && *known != self.address) {
                collection.add(Entry::Served(self.address.clone()));
            }
            collection.link_newcomers(students);
            Ok(())
        })?;
        write_links(app, &collector.path)
    }

    /// What fails is tried again in the next round.
    pub fn round(&mut self, app: App, collector: &Collector, now: Millis) -> Vec<News> {
        let mut news = Vec::new();
        let trouble = self.tend(app, collector, now, &mut news).err().or(collector.take_trouble());
        let message = trouble.as_ref().map(|error| error.message().to_owned());
        if message != self.trouble {
            news.push(trouble.map_or(News::Mended, News::Trouble));
            self.trouble = message;
        }
        news
    }

    fn tend(&mut self, app: App, collector: &Collector, now: Millis, news: &mut Vec<News>) -> Result<()> {
        let class = match collector.survey() {
            Ok(class) => class,
            Err(Turned::Failed(error)) => return Err(error),
            Err(_) => return Ok(()),
        };
        let links = Vec::from_iter(class.students.iter().map(|(name, link, _)| (name.clone(), link.clone())));
        let deliveries = class.deliveries;
        let earlier = self.told.iter().flat_map(|told| &told.students);
        for ((name, _, progress), (_, _, was)) in class.students.iter().zip(earlier) {
            if progress != was {
                news.push(News::Progress(name.clone(), *progress));
            }
        }
        self.told = Some(class);

        let mut printed = Ok(());
        if self.links.as_ref() != Some(&links) {
            let mut warnings = Vec::new();
            printed = self.publish(app, collector, now).and_then(|()| write_slips(app, &collector.path, &mut warnings));
            news.extend(warnings.into_iter().map(News::Warning));
            self.links = printed.is_ok().then_some(links);
        }
        if self.deliveries != Some(deliveries) {
            news.extend(file_hand_ins(app, &collector.path)?.into_iter().map(News::Score));
            self.deliveries = Some(deliveries);
        }
        printed
    }
}
