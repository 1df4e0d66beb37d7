//! Serves the page, and the protocol at `POST /api`, to a browser on this computer.

mod api;
mod files;
mod guard;
mod key;
mod tabs;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::routing::{get, post};
use axum::{Router, middleware};

pub use key::{Key, write_entrance};
use tabs::Tabs;

const TIDY_EVERY: Duration = Duration::from_secs(2);

/// Runs until the program is ended. Every change is on disk before its reply, so any end is safe.
/// `refusal` is the sentence for a request without the key.
pub fn serve(listener: TcpListener, key: Key, refusal: String) -> io::Result<()> {
    let tabs = Arc::new(Tabs::default());
    let routes = Router::new()
        .route("/api", post(api::request))
        .route("/alive", get(api::alive))
        .route_layer(middleware::from_fn_with_state(Arc::new((key, refusal)), guard::require_key))
        .fallback(get(files::file))
        .layer(middleware::from_fn(guard::guard))
        .with_state(tabs.clone());
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.spawn(keep_tidy(tabs));
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}

async fn keep_tidy(tabs: Arc<Tabs>) {
    loop {
        tokio::time::sleep(TIDY_EVERY).await;
        let tabs = tabs.clone();
        let _ = tokio::task::spawn_blocking(move || tabs.tidy()).await;
    }
}
