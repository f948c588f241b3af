//! What each address on the server leads to.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Extension, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use crate::connections::Peer;
use crate::visit::upgrade;
use crate::{ServerState, night, table};

pub fn all(server: Arc<ServerState>) -> Router {
    Router::new()
        .route("/live", get(upgrade::<table::TableDoor>))
        .route("/live/games", get(upgrade::<table::FollowingDoor>))
        .route("/live/night", get(upgrade::<night::NightDoor>))
        .route("/health", get(health))
        .fallback(get(join_or_file))
        .with_state(server)
}

/// A page asks before each reconnection, perhaps from a copy of the site on another host.
async fn health(State(server): State<Arc<ServerState>>) -> impl IntoResponse {
    let is_saving = server.store.is_saving();
    let report = serde_json::json!({
        "saving": is_saving,
        "tables": server.tables.count(),
        "connections": server.admission.sockets(),
        "memory": server.admission.leased_bytes(),
    });
    let status = if is_saving { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CACHE_CONTROL, "no-store"),
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    ];
    (status, headers, report.to_string())
}

/// `/join` is short enough to read from a wall, and is typed in any case, with or without a slash.
async fn join_or_file(
    State(server): State<Arc<ServerState>>,
    Extension(peer): Extension<Peer>,
    request: Request,
) -> Response {
    let site = match request.uri().path().to_ascii_lowercase().as_str() {
        "/join" => Some("./"),
        "/join/" => Some("../"),
        _ => None,
    };
    let Some(site) = site else {
        return server.site.respond(request, server.trusted_proxies.contains(&peer.address)).await;
    };
    let night = server.laptop_night.lock().unwrap().map(|code| format!("?mode=night&room={code}"));
    Redirect::temporary(&format!("{site}{}", night.unwrap_or_default())).into_response()
}
