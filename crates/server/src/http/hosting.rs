//! The routes of the owner's controls for the guests' listener.

use axum::{
    Json, Router,
    extract::{State, rejection::JsonRejection},
    routing::get,
};

use super::App;
use crate::{
    visitor::Visitor,
    wire::{HostingSettings, HostingState, Problem},
};

pub fn routes() -> Router<App> {
    Router::new().route("/api/hosting", get(look).put(change))
}

async fn look(State(app): State<App>, visitor: Visitor) -> Json<Option<HostingState>> {
    Json(visitor.is_owner().then(|| state(&app)))
}

async fn change(
    State(app): State<App>,
    visitor: Visitor,
    body: Result<Json<HostingSettings>, JsonRejection>,
) -> Result<Json<HostingState>, Problem> {
    if !visitor.is_owner() {
        return Err(Problem::OwnerOnly);
    }
    app.hosting.change(body.map_err(Problem::bad_request)?.0.try_into()?).await?;
    Ok(Json(state(&app)))
}

fn state(app: &App) -> HostingState {
    let settings = app.hosting.settings();
    HostingState {
        origins: settings.origins(),
        is_local_only: settings.is_local_only(),
        settings: (&settings).into(),
        guests: app.visitors.count_guests(),
    }
}
