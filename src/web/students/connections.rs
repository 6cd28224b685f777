//! Accepts connections, and lets none of them linger: a phone that leaves the network says no goodbye.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use super::routes::{PATIENCE, Shared, routes};

/// Beyond so many, a connection waits its turn.
const MOST_CONNECTIONS: u64 = 8_000;
/// So many of the files that the system lets a program open are kept for the packet's own.
const SPARE_FILES: u64 = 128;
const LONGEST_HEAD: usize = 32 << 10;
/// However slowly it reads its replies, a connection ends after this. The page then makes another.
const LONGEST_LIFE: Duration = Duration::from_secs(600);

pub async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + SPARE_FILES).unwrap_or(2 * SPARE_FILES);
    let room = Arc::new(Semaphore::new(files.saturating_sub(SPARE_FILES).clamp(1, MOST_CONNECTIONS) as usize));
    let routes = routes(shared);
    while let Ok(place) = room.clone().acquire_owned().await {
        let Ok((stream, from)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        // Without it, replies are only slower.
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(routes.clone().layer(Extension(from.ip())));
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LONGEST_HEAD);
            // The page sends again whatever has had no reply.
            let _ = tokio::time::timeout(LONGEST_LIFE, http.serve_connection(TokioIo::new(stream), service)).await;
            drop(place);
        });
    }
}
