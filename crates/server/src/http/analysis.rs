//! The routes of the engine's answers. A request that is closed is dropped, and its search with it.

use axum::{
    Json, Router, extract::rejection::JsonRejection, response::IntoResponse, routing::post,
};
use futures_util::stream;

use super::lines::json_lines;
use crate::{
    analysis,
    pool::Pool,
    wire::{Defences, EstimateRequest, Problem, Proof, SolveRequest},
};

type Sent<T> = Result<Json<T>, JsonRejection>;

pub fn routes() -> Router {
    Router::new()
        .route("/api/analysis/estimates", post(estimates))
        .route("/api/analysis/proof", post(proof))
        .route("/api/analysis/defences", post(defences))
}

async fn estimates(
    pool: Pool,
    request: Sent<EstimateRequest>,
) -> Result<impl IntoResponse, Problem> {
    let mut estimates = analysis::estimates(pool, &request.map_err(Problem::bad_request)?.0)?;
    Ok(json_lines(stream::poll_fn(move |context| estimates.poll_recv(context))))
}

async fn proof(pool: Pool, request: Sent<SolveRequest>) -> Result<Json<Option<Proof>>, Problem> {
    analysis::proof(pool, &request.map_err(Problem::bad_request)?.0).await.map(Json)
}

async fn defences(
    pool: Pool,
    request: Sent<SolveRequest>,
) -> Result<Json<Option<Defences>>, Problem> {
    analysis::defences(pool, &request.map_err(Problem::bad_request)?.0).await.map(Json)
}
