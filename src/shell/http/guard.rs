//! Keeps other sites out. A page elsewhere can make a browser call this machine, by its address or by a name that is
//! pointed at it, so only requests that are plainly the playtest page's own are served.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::{ErrorResponse, Server};
use crate::source::msg;

const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn guard(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let mut response = match admit(&request, server.port) {
        Ok(()) => next.run(request).await,
        Err(refusal) => server.refuse(refusal),
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn admit(request: &Request, port: u16) -> Result<(), ErrorResponse> {
    let text = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let is_this_machine = |host: &str| {
        let (name, stated) = host.rsplit_once(':').unwrap_or((host, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && stated.parse() == Ok(port)
    };
    if !text("host").is_some_and(is_this_machine) {
        return Err(ErrorResponse::new(StatusCode::FORBIDDEN, msg!("http-wrong-host", port = port)));
    }
    let has_a_foreign_origin =
        text("origin").is_some_and(|origin| !origin.strip_prefix("http://").is_some_and(is_this_machine));
    let is_from_elsewhere =
        matches!(text("sec-fetch-site"), Some("cross-site" | "same-site")) && request.uri().path() != "/";
    if has_a_foreign_origin || is_from_elsewhere {
        return Err(ErrorResponse::new(StatusCode::FORBIDDEN, msg!("http-foreign-site")));
    }
    if request.method() == Method::POST
        && !text("content-type").is_some_and(|sort| sort.starts_with("application/json"))
    {
        return Err(ErrorResponse::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, msg!("http-body-is-not-json")));
    }
    Ok(())
}
