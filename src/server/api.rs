//! The protocol at `POST /api`, and the check at `GET /alive`.

use std::sync::Arc;

use axum::Json;
use axum::body::{Body, HttpBody};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use tokio::sync::{Semaphore, oneshot};
use yukon_session::protocol::Reply;
use yukon_session::{Answer, MAX_REQUEST_BYTES};

use super::tabs::{Tab, Tabs};
use crate::lines::into_text;

const LARGE_BYTES: u64 = 1 << 20;

/// Large requests take turns, so that several at once need no more memory than one.
static LARGE_REQUESTS: Semaphore = Semaphore::const_new(1);

pub async fn alive(State(tabs): State<Arc<Tabs>>, headers: HeaderMap) -> Response {
    respond(&tab_of(&tabs, &headers), StatusCode::NO_CONTENT)
}

pub async fn request(State(tabs): State<Arc<Tabs>>, headers: HeaderMap, body: Body) -> Response {
    let tab = tab_of(&tabs, &headers);
    let turn = match body.size_hint().upper() {
        Some(..LARGE_BYTES) => None,
        _ => LARGE_REQUESTS.acquire().await.ok(),
    };
    let Ok(bytes) = read(body).await else { return StatusCode::BAD_REQUEST.into_response() };
    let is_too_large = bytes.len() > MAX_REQUEST_BYTES;
    let status = if is_too_large { StatusCode::PAYLOAD_TOO_LARGE } else { StatusCode::OK };
    // If the browser hangs up, this future is dropped, and the receiver with it.
    let (sender, receiver) = oneshot::channel();
    let worker = tab.clone();
    tokio::task::spawn_blocking(move || {
        let answer = worker.session().handle_json(&into_text(bytes));
        drop(turn);
        think(&worker, answer, || !sender.is_closed()).map(|reply| sender.send(reply).is_ok())
    });
    match receiver.await {
        Ok(reply) => respond(&tab, (status, Json(reply))),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

fn tab_of(tabs: &Tabs, headers: &HeaderMap) -> Arc<Tab> {
    tabs.named(headers.get("yukon-tab").map_or(b"", |name| name.as_bytes()))
}

fn respond(tab: &Tab, response: impl IntoResponse) -> Response {
    ([("yukon-instance", tab.instance.to_string())], response).into_response()
}

/// Of a body over the limit, a little too much is read, so that the player refuses it in words.
async fn read(mut body: Body) -> Result<Vec<u8>, axum::Error> {
    let mut bytes = Vec::new();
    while bytes.len() <= MAX_REQUEST_BYTES
        && let Some(frame) = body.frame().await
    {
        bytes.extend_from_slice(&frame?.into_data().unwrap_or_default());
    }
    Ok(bytes)
}

/// The player is free between slices of job, so a move never waits for one.
fn think(tab: &Tab, answer: Answer, is_awaited: impl Fn() -> bool) -> Option<Reply> {
    let mut job = match answer {
        Answer::Now(reply) => return Some(*reply),
        Answer::Later(job) => job,
    };
    while !job.advance() && tab.session().still_wants(&job) {
        if !is_awaited() {
            return None;
        }
    }
    Some(tab.session().conclude(job))
}
