//! The routes.

mod assets;
mod guard;
mod socket;

use axum::{Json, Router, extract::State, middleware, routing::get};
use tower_http::compression::CompressionLayer;

use crate::{pool::Pool, session::SessionHandle, wire::Status};

#[derive(Clone)]
pub struct App {
    pub session: SessionHandle,
    pub pool: Pool,
}

pub fn router(app: App) -> Router {
    Router::new()
        .route("/api/status", get(status))
        .fallback(get(assets::serve))
        .layer(CompressionLayer::new())
        .route("/api/play", get(socket::upgrade))
        .layer(middleware::from_fn(guard::check))
        .with_state(app)
}

async fn status(State(app): State<App>) -> Json<Status> {
    Json(Status { version: env!("CARGO_PKG_VERSION").into(), searches: app.pool.busy() })
}
