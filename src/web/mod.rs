//! The browser app's server: it guards each request, calls one job, and sends its result.

mod files;
mod guard;
mod jobs;
mod listeners;
mod students;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use crate::app::App;
use crate::app::calls::{self, BadCall};
use crate::base::diagnostic::{Result, error};
use crate::base::parallel::STACK_BYTES;
use crate::base::stop::{Signal, heeding};
use crate::store::Fenced;
use guard::{Guard, MOST_BYTES};
use jobs::Jobs;
use listeners::Listeners;
pub use students::{StudentServer, now};

const USUAL_PORT: u16 = 7431;
/// Beyond so many at once, jobs wait their turn.
const MOST_JOBS: usize = 16;

/// What all requests share.
struct Shared {
    store: Arc<Fenced<'static>>,
    guard: Arc<Guard>,
    jobs: Jobs,
    listeners: Listeners,
}

pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
}

impl Server {
    /// Listens on this computer's own address only.
    pub fn bind(store: Fenced<'static>, port: Option<u16>) -> Result<Self> {
        let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let bound = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen);
        let (port, listener) = bound.and_then(|own| Ok((own.local_addr()?.port(), own))).map_err(|why| {
            error!("cannot listen on port {}: {why}", port.unwrap_or(USUAL_PORT))
                .terminal_hint("choose another with `--port`; `--port 0` takes any that is free")
        })?;
        let shared = Shared {
            store: Arc::new(store),
            guard: Arc::new(Guard::new(port)),
            jobs: Jobs::default(),
            listeners: Listeners::default(),
        };
        Ok(Self { listener, shared: Arc::new(shared) })
    }

    pub fn link(&self) -> String {
        self.shared.guard.link()
    }

    /// Other accounts can read the command that starts a browser, so that gets a link which leads
    /// to the real one only once.
    pub fn link_for_one_use(&self) -> String {
        self.shared.guard.link_for_one_use()
    }

    /// Serves until the process is stopped.
    pub fn run(self) -> Result<()> {
        let Self { listener, shared } = self;
        let routes = Router::new()
            .route("/{token}/", get(async || files::asset("index.html")))
            .route("/{token}/assets/{*name}", get(async |Path((_, name)): Named| files::asset(&name)))
            .route("/{token}/files/{*name}", get(download))
            .route("/{token}/progress/{job}", get(progress))
            .route("/{token}/api/{name}", post(call))
            .layer(DefaultBodyLimit::max(MOST_BYTES))
            .layer(axum::middleware::from_fn_with_state(shared.guard.clone(), guard::guard))
            .with_state(shared);
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().thread_stack_size(STACK_BYTES).max_blocking_threads(MOST_JOBS);
        let serve = async {
            listener.set_nonblocking(true)?;
            axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await
        };
        runtime.build().and_then(|runtime| runtime.block_on(serve)).map_err(|why| error!("the server stopped: {why}"))
    }
}

/// The token, and what follows it.
type Named = Path<(String, String)>;

/// Every job has a thread of its own, so a long one holds up no other request.
async fn apart(job: impl FnOnce() -> Response + Send + 'static) -> Response {
    let failed = (StatusCode::INTERNAL_SERVER_ERROR, "Setwright failed unexpectedly; its terminal says how.");
    tokio::task::spawn_blocking(job).await.unwrap_or_else(|_| failed.into_response())
}

/// The query names the job, for asking after its progress.
async fn call(
    State(shared): State<Arc<Shared>>,
    Path((_, name)): Named,
    RawQuery(job): RawQuery,
    body: Bytes,
) -> Response {
    let waiting = Waiting::default();
    let signal = calls::STOPPABLE.contains(&name.as_str()).then(|| waiting.0.clone());
    apart(move || heeding(signal, || answer(&shared, job, &name, &body))).await
}

/// A request is dropped when its page hangs up, and this then stops its job.
#[derive(Default)]
struct Waiting(Signal);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.stop();
    }
}

fn answer(shared: &Shared, job: Option<String>, name: &str, request: &[u8]) -> Response {
    let job = shared.jobs.start(job);
    let watcher = |stage, done, all| job.report(stage, done, all);
    let answer = if name == calls::LISTEN {
        calls::answer_with(request, |listen| Ok(shared.listeners.answer(shared.store.clone(), listen)?))
    } else {
        calls::answer(App { store: &*shared.store, watcher: &watcher }, name, request)
    };
    match answer {
        Ok(answer) => ([(header::CONTENT_TYPE, "application/json")], answer).into_response(),
        Err(BadCall::Unknown) => StatusCode::NOT_FOUND.into_response(),
        Err(BadCall::Unreadable(why)) => {
            (StatusCode::BAD_REQUEST, format!("This request cannot be read: {why}")).into_response()
        }
    }
}

async fn progress(State(shared): State<Arc<Shared>>, Path((_, job)): Named) -> Response {
    axum::Json(shared.jobs.progress(&job)).into_response()
}

async fn download(State(shared): State<Arc<Shared>>, Path((_, name)): Named, RawQuery(query): RawQuery) -> Response {
    let is_viewed = query.is_some_and(|query| query.starts_with("view"));
    apart(move || files::download(App::quiet(&*shared.store), name, is_viewed)).await
}
