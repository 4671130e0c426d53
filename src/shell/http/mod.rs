//! `fronde serve`: the playtest page and the routes behind it, for this machine alone.

mod guard;
mod reload;
mod routes;
mod saves;
mod state;
mod table;

use std::io;
use std::net::TcpListener;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::extract::{Query, Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use serde_json::json;

pub use table::Table;

use crate::game::Error;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/shell/page");

/// No request of the page comes near this.
const MOST_BYTES: usize = 64 << 10;

/// Why a request is not served.
struct Refusal(StatusCode, Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(
            if matches!(error, Error::Request(_)) { StatusCode::BAD_REQUEST } else { StatusCode::UNPROCESSABLE_ENTITY },
            error,
        )
    }
}

impl Refusal {
    fn new(status: StatusCode, reason: impl Into<String>) -> Self {
        Self(status, Error::Request(reason.into()))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let findings = if let Error::Content(findings) = &self.1 { state::findings(findings) } else { Vec::new() };
        (self.0, axum::Json(json!({ "error": self.1.to_string(), "findings": findings }))).into_response()
    }
}

/// Serves until the process is stopped.
pub fn serve(listener: TcpListener, table: Table) -> io::Result<()> {
    let port = listener.local_addr()?.port();
    listener.set_nonblocking(true)?;
    let app = Router::new()
        .fallback(answer)
        .with_state(Arc::new(Mutex::new(table)))
        .layer(axum::middleware::from_fn_with_state(port, guard::guard));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await })
}

async fn answer(State(table): State<Arc<Mutex<Table>>>, request: Request) -> Result<Response, Refusal> {
    let (head, body) = request.into_parts();
    let Some(route) = head.uri.path().strip_prefix("/api/").map(str::to_owned) else {
        return asset(head.uri.path())
            .filter(|_| head.method == Method::GET)
            .ok_or(Refusal::new(StatusCode::NOT_FOUND, "there is no such page"));
    };
    let query = Query::<routes::Query>::try_from_uri(&head.uri).map_err(|error| Error::Request(error.body_text()))?.0;
    let too_long =
        |_| Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, format!("a request has {} KiB at most", MOST_BYTES >> 10));
    let body = axum::body::to_bytes(body, MOST_BYTES).await.map_err(too_long)?;
    let work = move || {
        let table = &mut table.lock().unwrap_or_else(PoisonError::into_inner);
        match head.method {
            Method::GET => routes::get(table, &route, &query),
            Method::POST => routes::post(table, &route, &query, &body),
            _ => Err(Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "only GET and POST are served")),
        }
    };
    let failed = |_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "Fronde itself went wrong");
    Ok(axum::Json(tokio::task::spawn_blocking(work).await.map_err(failed)??).into_response())
}

/// Only what is built in is served, so no path can reach the disk.
fn asset(path: &str) -> Option<Response> {
    let name = Some(&path[1.min(path.len())..]).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let sort = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some(([(header::CONTENT_TYPE, sort)], PAGE.get_file(name)?.contents()).into_response())
}

/// A seed for a game that should differ from the last. It is short, so that it can be typed again.
pub fn seed_from_the_clock() -> u64 {
    std::time::SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| u64::from(time.subsec_micros()))
}
