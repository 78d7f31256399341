//! Keeps other websites out. Any page in the owner's browser can send requests to loopback, or
//! point a name of its own there.

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

const LOOPBACK_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

pub async fn check(request: Request, next: Next) -> Response {
    let Some(host) = loopback_host(request.headers()) else {
        return (StatusCode::FORBIDDEN, "Open Wuzi at the address that it printed.")
            .into_response();
    };
    let is_api = request.uri().path().starts_with("/api/");
    if !is_own_origin(request.headers(), host) || (is_api && is_from_other_site(request.headers()))
    {
        return (StatusCode::FORBIDDEN, "Only Wuzi's own page may do that.").into_response();
    }

    let policy = content_security_policy(host);
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.extend(HeaderValue::try_from(policy).map(|v| (header::CONTENT_SECURITY_POLICY, v)));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    for (name, value) in [
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "same-origin"),
        ("cross-origin-resource-policy", "same-origin"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Any port will do, so that a tunnel or a development proxy can stand in between.
fn loopback_host(headers: &HeaderMap) -> Option<&str> {
    let host = headers.get(header::HOST)?.to_str().ok()?;
    let with_port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let name = with_port.map_or(host, |(name, _)| name);
    LOOPBACK_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)).then_some(host)
}

/// Programs other than browsers send no origin.
fn is_own_origin(headers: &HeaderMap, host: &str) -> bool {
    let own = format!("http://{host}");
    headers
        .get(header::ORIGIN)
        .is_none_or(|sent| sent.as_bytes().eq_ignore_ascii_case(own.as_bytes()))
}

/// Links and images carry no origin, but browsers say where they came from.
fn is_from_other_site(headers: &HeaderMap) -> bool {
    headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none")
}

/// Older Safari does not count a WebSocket as `'self'`, so its address is spelled out.
fn content_security_policy(host: &str) -> String {
    format!(
        "default-src 'self'; connect-src 'self' ws://{host}; img-src 'self' data: blob:; \
         object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
}
