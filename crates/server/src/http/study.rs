//! The routes of the analysis board's tree.

use axum::{
    Json, Router,
    extract::{Query, rejection::JsonRejection},
    routing::get,
};

use super::problem::Valid;
use crate::{
    library::Library,
    wire::{Problem, Source, StudyEdit, StudyView},
};

pub fn routes() -> Router {
    Router::new().route("/api/study", get(look).post(edit))
}

async fn look(
    library: Library,
    Valid(Query(source)): Valid<Query<Source>>,
) -> Result<Json<StudyView>, Problem> {
    library.study(source).await.map(Json)
}

async fn edit(
    library: Library,
    body: Result<Json<StudyEdit>, JsonRejection>,
) -> Result<Json<StudyView>, Problem> {
    library.edit(body.map_err(Problem::bad_request)?.0).await.map(Json)
}
