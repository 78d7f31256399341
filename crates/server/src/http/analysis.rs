//! The routes of the engine's answers. A request that is closed is dropped, and its search with it.

use axum::{
    Json, Router,
    body::Body,
    extract::{State, rejection::JsonRejection},
    http::header::CONTENT_TYPE,
    response::IntoResponse,
    routing::post,
};
use futures_util::{StreamExt, stream};

use crate::{
    analysis,
    pool::Pool,
    wire::{Defences, EstimateRequest, Problem, Proof, SolveRequest},
};

type Sent<T> = Result<Json<T>, JsonRejection>;

pub fn routes<S>(pool: Pool) -> Router<S> {
    Router::new()
        .route("/api/analysis/estimates", post(estimates))
        .route("/api/analysis/proof", post(proof))
        .route("/api/analysis/defences", post(defences))
        .with_state(pool)
}

async fn estimates(
    State(pool): State<Pool>,
    request: Sent<EstimateRequest>,
) -> Result<impl IntoResponse, Problem> {
    let mut estimates = analysis::estimates(pool, &request.map_err(Problem::bad_request)?.0)?;
    let lines = stream::poll_fn(move |context| estimates.poll_recv(context))
        .map(|estimate| serde_json::to_string(&estimate).map(|json| json + "\n"));
    Ok(([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)))
}

async fn proof(
    State(pool): State<Pool>,
    request: Sent<SolveRequest>,
) -> Result<Json<Option<Proof>>, Problem> {
    analysis::proof(pool, &request.map_err(Problem::bad_request)?.0).await.map(Json)
}

async fn defences(
    State(pool): State<Pool>,
    request: Sent<SolveRequest>,
) -> Result<Json<Option<Defences>>, Problem> {
    analysis::defences(pool, &request.map_err(Problem::bad_request)?.0).await.map(Json)
}
