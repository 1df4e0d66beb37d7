//! Serves the page, and the protocol at `POST /api`, to a browser on this computer.

mod files;
mod guard;

use std::io;
use std::net::TcpListener;
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use yukon_game::protocol::Reply;
use yukon_game::{Answer, MAX_REQUEST_BYTES};

use crate::local_player::LocalPlayer;

/// Runs until the program is ended. Every change is on disk before its reply, so any end is safe.
pub fn serve(listener: TcpListener, player: LocalPlayer) -> io::Result<()> {
    let routes = Router::new()
        .route("/api", post(api))
        .route("/alive", get(StatusCode::NO_CONTENT))
        .fallback(get(files::file))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .layer(middleware::from_fn(guard::guard))
        .with_state(Arc::new(Mutex::new(player)));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}

async fn api(
    State(player): State<Arc<Mutex<LocalPlayer>>>,
    body: Bytes,
) -> Result<Json<Reply>, StatusCode> {
    let reply =
        tokio::task::spawn_blocking(move || answer(&player, &String::from_utf8_lossy(&body)));
    reply.await.map(Json).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

/// The player is free while the solver thinks, so a move never waits for it.
fn answer(player: &Mutex<LocalPlayer>, line: &str) -> Reply {
    let player = || player.lock().unwrap_or_else(PoisonError::into_inner);
    let answer = player().handle_json(line);
    match answer {
        Answer::Now(reply) => *reply,
        Answer::Later(mut thought) => {
            while !thought.advance() && player().still_wants(&thought) {}
            player().conclude(thought)
        }
    }
}
