//! The routes, which are the same on both listeners.

mod admission;
mod analysis;
mod assets;
mod channel;
mod entrance;
mod guard;
mod hosting;
mod library;
mod lines;
mod problem;
mod puzzles;
mod review;
mod socket;
mod stream;
mod study;
mod transfer;

use std::sync::Arc;

use axum::{Json, Router, middleware, routing::get};
pub use entrance::{Entrance, accept};
use tower_http::compression::CompressionLayer;

use crate::{
    hosting::Hosting,
    limits::{Limits, Tally},
    pool::Pool,
    visitor::Visitors,
    wire::Status,
};

/// What belongs to nobody in particular. A route gets the rest from its `Visitor`.
#[derive(Clone)]
pub struct App {
    pub limits: Limits,
    pub visitors: Arc<Visitors>,
    pub hosting: Hosting,
}

fn router(app: App) -> Router {
    let in_turn = middleware::from_fn(library::in_turn);
    Router::new()
        .route("/api/play", get(socket::upgrade))
        .route("/api/status", get(status))
        .merge(hosting::routes().with_state(app.clone()))
        .merge(analysis::routes())
        .merge(puzzles::routes())
        .merge(library::routes().merge(study::routes()).route_layer(in_turn))
        .merge(review::routes())
        .fallback(get(assets::serve).layer(CompressionLayer::new()))
        .layer(middleware::from_fn_with_state((app.clone(), Tally::default()), admission::admit))
        .layer(middleware::from_fn_with_state(app, guard::check))
}

async fn status(pool: Pool) -> Json<Status> {
    Json(Status { version: env!("CARGO_PKG_VERSION").into(), searches: pool.busy() })
}
