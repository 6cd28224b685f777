//! The students' server. It is a listener of its own, and has none of the teacher's routes.

mod connections;
mod network;
mod routes;

use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{Builder, Scope};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::app::App;
use crate::app::collect::{Clerk, Collector, Keeper, News, Reach, as_last_served};
use crate::base::diagnostic::{Diagnostic, Result, error, warning};
use crate::base::parallel::STACK_BYTES;
use crate::online::{Address, Millis, Terms};
use crate::store::Store;
pub use network::networks;
use routes::Shared;

/// Each waits for the disk most of the time, and all that wait together are written together.
const MOST_THREADS: usize = 64;
/// Between rounds of marking: at least a second, and so many times as long as the last round took.
const REST: u32 = 5;

pub fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |age| age.as_millis() as u64)
}

pub struct StudentServer {
    pub address: Address,
    pub terms: Terms,
    listener: TcpListener,
    shared: Arc<Shared>,
    clerk: Clerk,
    keeper: Keeper,
}

impl StudentServer {
    /// Once this returns, the links are written, and a student who opens one waits for [`Self::run`].
    pub fn bind(
        store: Arc<dyn Store + Send>,
        path: &Path,
        reach: &Reach,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let app = App::quiet(&*store);
        let (collector, clerk) = Collector::new(app, path)?;
        let (earlier, terms) = as_last_served(app, path)?;
        let (listener, address) = network::listen(reach, earlier.as_ref())?;
        if let Some(earlier) = earlier.filter(|earlier| earlier.url != address.url) {
            let warning = warning!("the links now start with {}, and no longer with {}", address.url, earlier.url);
            warnings
                .push(warning.note("everyone's code and work stay").hint("give out the new links, or the new address"));
        }
        let keeper = Keeper::start(app, &collector, address.clone(), now())?;
        Ok(Self { address, terms, listener, shared: Arc::new(Shared { store, collector }), clerk, keeper })
    }

    /// Serves until `stop` is ready.
    pub fn run(self, stop: impl Future, tell: &(dyn Fn(News) + Sync)) -> Result<()> {
        let Self { listener, shared, clerk, keeper, .. } = self;
        let store = shared.store.clone();
        let served = std::thread::scope(|scope| {
            let (_serving, stopped) = mpsc::channel();
            let kept = shared.clone();
            spawn(scope, || clerk.run(&*store, &now))?;
            spawn(scope, move || keep(keeper, &kept, &stopped, tell))?;

            let mut runtime = tokio::runtime::Builder::new_current_thread();
            let runtime =
                runtime.enable_all().thread_stack_size(STACK_BYTES).max_blocking_threads(MOST_THREADS).build()?;
            runtime.block_on(async {
                listener.set_nonblocking(true)?;
                tokio::spawn(connections::serve(tokio::net::TcpListener::from_std(listener)?, shared));
                stop.await;
                Ok(())
            })
        });
        served.map_err(|why: std::io::Error| error!("the students' server stopped: {why}"))
    }
}

fn spawn<'scope>(scope: &'scope Scope<'scope, '_>, work: impl FnOnce() + Send + 'scope) -> std::io::Result<()> {
    Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).map(drop)
}

/// Makes one last round when the sender of `stopped` is dropped.
fn keep(mut keeper: Keeper, shared: &Shared, stopped: &Receiver<()>, tell: &dyn Fn(News)) {
    let mut round = || keeper.round(App::quiet(&*shared.store), &shared.collector, now()).into_iter().for_each(tell);
    loop {
        let start = Instant::now();
        round();
        let rest = Duration::from_secs(1).max(REST * start.elapsed());
        if stopped.recv_timeout(rest) != Err(RecvTimeoutError::Timeout) {
            return round();
        }
    }
}
