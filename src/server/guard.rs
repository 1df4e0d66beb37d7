//! Keeps other websites, and other users of this computer, away from the player's games.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::key::Key;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With `no-referrer`, a browser may send the page's own requests with `Origin: null`.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub async fn guard(request: Request, next: Next) -> Response {
    let mut response = match is_from_our_page(request.headers()) {
        true => next.run(request).await,
        false => (StatusCode::FORBIDDEN, "Yukon answers only its own page, at 127.0.0.1.")
            .into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub async fn require_key(
    State(door): State<Arc<(Key, String)>>,
    request: Request,
    next: Next,
) -> Response {
    let (key, refusal) = &*door;
    let given = request.headers().get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
    if given.is_some_and(|given| key.is_in(given)) {
        return next.run(request).await;
    }
    let reply = json!({ "ok": false, "error": { "code": "no-key", "message": refusal } });
    (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], Json(reply)).into_response()
}

/// `Host` stops a site that points its own name at 127.0.0.1, and `Origin` one that posts from its
/// own page. Any port will do, so that a forwarded one works. Scripts send no `Origin`.
fn is_from_our_page(headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else {
        return false;
    };
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    let is_local = name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost");
    let is_same_origin = |origin: &HeaderValue| *origin == format!("http://{host}");
    is_local
        && port.parse::<u16>().is_ok()
        && headers.get_all(header::ORIGIN).iter().all(is_same_origin)
}
