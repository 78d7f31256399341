//! The routes of the analysis board's tree.

use axum::{
    Json, Router,
    extract::{Query, State, rejection::JsonRejection},
    routing::get,
};

use super::problem::Valid;
use crate::{
    library::Library,
    wire::{Problem, Source, StudyEdit, StudyView},
};

pub fn routes() -> Router<Library> {
    Router::new().route("/api/study", get(look).post(edit))
}

async fn look(
    State(library): State<Library>,
    Valid(Query(source)): Valid<Query<Source>>,
) -> Result<Json<StudyView>, Problem> {
    library.study(source).await.map(Json)
}

async fn edit(
    State(library): State<Library>,
    body: Result<Json<StudyEdit>, JsonRejection>,
) -> Result<Json<StudyView>, Problem> {
    library.edit(body.map_err(Problem::bad_request)?.0).await.map(Json)
}
