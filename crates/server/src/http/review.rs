//! The routes of game review.

use axum::{
    Json, Router,
    extract::Query,
    response::IntoResponse,
    routing::{get, post},
};

use super::{
    lines::json_lines,
    problem::{Sent, Valid},
};
use crate::{
    library::Reviews,
    wire::{Problem, Retry, RetryAnswer, Source},
};

pub fn routes() -> Router {
    Router::new().route("/api/review", get(review)).route("/api/review/attempt", post(attempt))
}

async fn review(
    reviews: Reviews,
    Valid(Query(source)): Valid<Query<Source>>,
) -> Result<impl IntoResponse, Problem> {
    Ok(json_lines(reviews.review(source).await?))
}

async fn attempt(
    reviews: Reviews,
    Valid(Query(source)): Valid<Query<Source>>,
    Sent(body): Sent<Retry>,
) -> Result<Json<RetryAnswer>, Problem> {
    Ok(Json(reviews.attempt(source, body).await?))
}
