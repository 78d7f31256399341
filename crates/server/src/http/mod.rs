//! The routes.

mod analysis;
mod assets;
mod guard;
mod library;
mod lines;
mod problem;
mod puzzles;
mod review;
mod socket;
mod study;

use axum::{Json, Router, extract::State, middleware, routing::get};
use tower_http::compression::CompressionLayer;

use crate::{
    library::{Library, Reviews},
    pool::Pool,
    puzzles::Puzzles,
    session::SessionHandle,
    wire::Status,
};

#[derive(Clone)]
pub struct App {
    pub session: SessionHandle,
    pub pool: Pool,
}

pub fn router(app: App, library: Library) -> Router {
    let puzzles = Puzzles::new(library.store.clone(), library.player, app.pool.clone());
    let reviews = Reviews { library: library.clone(), pool: app.pool.clone() };
    Router::new()
        .route("/api/play", get(socket::upgrade))
        .route("/api/status", get(status))
        .merge(analysis::routes(app.pool.clone()))
        .with_state(app)
        .merge(puzzles::routes().with_state(puzzles))
        .merge(study::routes().with_state(library.clone()))
        .merge(library::routes().with_state(library))
        .merge(review::routes().with_state(reviews))
        .fallback(get(assets::serve).layer(CompressionLayer::new()))
        .layer(middleware::from_fn(guard::check))
}

async fn status(State(app): State<App>) -> Json<Status> {
    Json(Status { version: env!("CARGO_PKG_VERSION").into(), searches: app.pool.busy() })
}
