//! The students' servers that the app has started, each on a thread of its own.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use hashbrown::HashMap;
use tokio::sync::oneshot;

use super::students::{StudentServer, networks};
use crate::app::collect::{Listen, ListenChange, Listening, News, Reach};
use crate::app::{App, Message};
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::base::parallel::STACK_BYTES;
use crate::online::Address;
use crate::store::Store;

/// What the teacher has yet to see.
#[derive(Default)]
struct Reports {
    trouble: Option<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

struct Running {
    address: Address,
    reports: Arc<Mutex<Reports>>,
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

/// By the packet's folder.
#[derive(Default)]
pub struct Listeners(Mutex<HashMap<PathBuf, Running>>);

impl Listeners {
    pub fn answer(&self, store: Arc<dyn Store + Send>, Listen { path, change }: Listen) -> Result<Listening> {
        let path = App::quiet(&*store).path(&path)?;
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match change {
            Some(ListenChange::Start(reach)) if !all.contains_key(&path) => {
                all.insert(path.clone(), Running::start(store, &path, &reach)?);
            }
            Some(ListenChange::Stop) => {
                if let Some(running) = all.remove(&path) {
                    running.stop();
                }
            }
            _ => {}
        }
        let mut listening = Listening { address: None, networks: networks(), trouble: None, warnings: Vec::new() };
        if let Some(running) = all.get(&path) {
            let mut reports = running.reports.lock().unwrap_or_else(PoisonError::into_inner);
            listening.address = Some(running.address.clone());
            listening.trouble = reports.trouble.as_ref().map(Message::of);
            listening.warnings = Message::all(&std::mem::take(&mut reports.warnings));
        }
        Ok(listening)
    }
}

impl Running {
    fn start(store: Arc<dyn Store + Send>, path: &Path, reach: &Reach) -> Result<Self> {
        let mut warnings = Vec::new();
        let server = StudentServer::bind(store, path, reach, &mut warnings)?;
        let address = server.address.clone();
        let reports = Arc::new(Mutex::new(Reports { trouble: None, warnings }));
        let shared = reports.clone();
        let tell = move |news| {
            let mut reports = shared.lock().unwrap_or_else(PoisonError::into_inner);
            match news {
                News::Trouble(error) => reports.trouble = Some(error),
                News::Mended => reports.trouble = None,
                News::Warning(warning) => reports.warnings.push(warning),
                News::Progress(..) | News::Score(_) => {}
            }
        };
        let (stop, stopped) = oneshot::channel();
        let serve = move || server.run(stopped, &tell).unwrap_or_else(|error| tell(News::Trouble(error)));
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(serve);
        Ok(Self { address, reports, stop, thread: thread.map_err(|why| error!("cannot start serving: {why}"))? })
    }

    /// Returns once its port is free, and its last hand-ins are marked.
    fn stop(self) {
        drop(self.stop);
        // A panic has been shown in the terminal.
        let _ = self.thread.join();
    }
}
