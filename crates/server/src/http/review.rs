//! The routes of game review.

use axum::{
    Json, Router,
    body::Body,
    extract::{Query, State, rejection::JsonRejection},
    http::header::CONTENT_TYPE,
    response::IntoResponse,
    routing::{get, post},
};
use futures_util::StreamExt;

use super::problem::Valid;
use crate::{
    library::Reviews,
    wire::{Problem, Retry, RetryAnswer, Source},
};

pub fn routes() -> Router<Reviews> {
    Router::new().route("/api/review", get(review)).route("/api/review/attempt", post(attempt))
}

/// One event a line, each sent as soon as it is known.
async fn review(
    State(reviews): State<Reviews>,
    Valid(Query(source)): Valid<Query<Source>>,
) -> Result<impl IntoResponse, Problem> {
    let events = reviews.review(source).await?;
    let lines = events.map(|event| serde_json::to_string(&event).map(|json| json + "\n"));
    Ok(([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)))
}

async fn attempt(
    State(reviews): State<Reviews>,
    Valid(Query(source)): Valid<Query<Source>>,
    body: Result<Json<Retry>, JsonRejection>,
) -> Result<Json<RetryAnswer>, Problem> {
    Ok(Json(reviews.attempt(source, body.map_err(Problem::bad_request)?.0).await?))
}
