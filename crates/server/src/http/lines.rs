//! Answers that are sent while they are being worked out.

use axum::{
    body::Body,
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt};
use serde::Serialize;

/// One JSON value a line, each sent as soon as it is known. Closing the request drops the stream.
pub fn json_lines(values: impl Stream<Item: Serialize> + Send + 'static) -> Response {
    let lines = values.map(|value| serde_json::to_string(&value).map(|json| json + "\n"));
    ([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
}
