//! `fronde serve`: the playtest page and the routes behind it, for this machine alone.

mod guard;

use std::io;
use std::net::TcpListener;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::extract::{Query, Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use serde_json::json;

use crate::game::Refusal;
use crate::present::words::Language;
use crate::session::{self, Denial, PageRequest, Session};
use crate::source::{Message, limits, msg};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/shell/page");

/// No request of the page comes near this, but for the one that opens a file.
const MOST_BYTES: usize = 64 << 10;

/// Why a request is not served.
struct ErrorResponse(StatusCode, Denial);

impl From<Refusal> for ErrorResponse {
    fn from(error: Refusal) -> Self {
        Denial::Failed(error).into()
    }
}

impl From<Denial> for ErrorResponse {
    fn from(denial: Denial) -> Self {
        let status = match denial {
            Denial::Failed(Refusal::Request(_)) => StatusCode::BAD_REQUEST,
            Denial::Failed(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Denial::Outdated(_) | Denial::Taken(_) => StatusCode::CONFLICT,
            Denial::Secret(_) => StatusCode::FORBIDDEN,
        };
        Self(status, denial)
    }
}

impl ErrorResponse {
    fn new(status: StatusCode, reason: Message) -> Self {
        Self(status, Refusal::Request(reason).into())
    }
}

struct Server {
    port: u16,
    session: Mutex<Session>,
    /// The session's language, kept apart so that a refusal need not wait for a bot to finish its move.
    language: Mutex<Arc<Language>>,
}

impl Server {
    fn handle(&self, request: PageRequest) -> session::Reply {
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let reply = session.answer_the_page(request);
        *self.language.lock().unwrap_or_else(PoisonError::into_inner) = session.language();
        reply
    }

    fn refuse(&self, ErrorResponse(status, denial): ErrorResponse) -> Response {
        let language = self.language.lock().unwrap_or_else(PoisonError::into_inner).clone();
        (status, axum::Json(denial.as_json(&language))).into_response()
    }
}

/// Serves until the process is stopped.
pub fn serve(listener: TcpListener, session: Session) -> io::Result<()> {
    let port = listener.local_addr()?.port();
    listener.set_nonblocking(true)?;
    let server = Arc::new(Server { port, language: session.language().into(), session: session.into() });
    let app = Router::new()
        .fallback(answer)
        .with_state(server.clone())
        .layer(axum::middleware::from_fn_with_state(server, guard::guard));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await })
}

async fn answer(State(server): State<Arc<Server>>, request: Request) -> Response {
    try_to_answer(server.clone(), request).await.unwrap_or_else(|refusal| server.refuse(refusal))
}

async fn try_to_answer(server: Arc<Server>, request: Request) -> Result<Response, ErrorResponse> {
    let (head, body) = request.into_parts();
    let Some(route) = head.uri.path().strip_prefix("/api/").map(str::to_owned) else {
        return asset(head.uri.path())
            .filter(|_| head.method == Method::GET)
            .ok_or(ErrorResponse::new(StatusCode::NOT_FOUND, msg!("http-no-such-page")));
    };
    let query = Query::try_from_uri(&head.uri)
        .map_err(|error| Refusal::Request(msg!("http-bad-query", original = error.body_text())))?
        .0;
    let most = if route == "open" { limits::SAVE_BYTES as usize } else { MOST_BYTES };
    let too_long =
        |_| ErrorResponse::new(StatusCode::PAYLOAD_TOO_LARGE, msg!("http-request-is-too-long", most = most >> 10));
    let body = axum::body::to_bytes(body, most).await.map_err(too_long)?;
    let no_route = |_| ErrorResponse::new(StatusCode::NOT_FOUND, msg!("http-no-such-route", route = &route));
    let unreadable =
        |error: serde_json::Error| Refusal::Request(msg!("http-unreadable-request", original = error.to_string()));
    let request = match head.method {
        Method::GET => PageRequest::Ask(serde_json::from_value(json!(route)).map_err(no_route)?, query),
        Method::POST => {
            let details = serde_json::from_slice(&body).map_err(unreadable)?;
            PageRequest::Do(serde_json::from_value(json!(route)).map_err(no_route)?, query, details)
        }
        _ => return Err(ErrorResponse::new(StatusCode::METHOD_NOT_ALLOWED, msg!("http-wrong-method"))),
    };
    let work = move || server.handle(request);
    let failed = |_| ErrorResponse::new(StatusCode::INTERNAL_SERVER_ERROR, msg!("http-own-fault"));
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
