//! Who is asking: the owner, or a guest known by a cookie. Each has a table, a library and puzzles
//! of their own, and a route reaches those only through its [`Visitor`].

mod addresses;
mod cookie;

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

pub use addresses::{Address, Addresses};
pub use cookie::Cookie;
use parking_lot::Mutex;
use tokio::time::interval;

use crate::{
    library::{GuestLibraries, Library, Reviews},
    limits::{Held, Limit, Limits, Rate, Tally},
    pool::{GuestLanes, Pool},
    puzzles::Puzzles,
    session::{Services, SessionHandle},
    store::{CookieHash, Player},
    wire::Problem,
};

const FORGET_EVERY: Duration = Duration::from_secs(6 * 60 * 60);

/// A guest stays in memory for as long as one of these exists, and a while longer.
#[derive(Clone)]
pub struct Visitor {
    pub player: Player,
    home: Arc<Home>,
}

/// What all of a visitor's tabs share.
struct Home {
    services: Services,
    limits: Limits,
    library: Library,
    puzzles: Puzzles,
    table: OnceLock<SessionHandle>,
    sockets: Tally,
    messages: Rate,
}

impl Visitor {
    fn new(library: Library, services: Services, limits: Limits) -> Visitor {
        let player = library.player;
        let home = Home {
            puzzles: Puzzles::new(library.clone(), services.pool.clone()),
            table: OnceLock::new(),
            sockets: Tally::default(),
            messages: Rate::new(limits.get(Limit::Messages), Duration::from_secs(60)),
            services,
            limits,
            library,
        };
        Visitor { player, home: Arc::new(home) }
    }

    pub fn is_owner(&self) -> bool {
        self.player == Player::OWNER
    }

    pub fn limits(&self) -> &Limits {
        &self.home.limits
    }

    pub fn pool(&self) -> Pool {
        self.home.services.pool.clone()
    }

    pub fn library(&self) -> Library {
        self.home.library.clone()
    }

    pub fn reviews(&self) -> Reviews {
        Reviews { library: self.library(), pool: self.pool() }
    }

    pub fn puzzles(&self) -> Puzzles {
        self.home.puzzles.clone()
    }

    pub fn table(&self) -> SessionHandle {
        let Home { table, services, .. } = &*self.home;
        table.get_or_init(|| SessionHandle::spawn(self.player, services.clone())).clone()
    }

    /// Refuses if the visitor may not store this much more.
    pub async fn make_room(&self, bytes: u64) -> Result<(), Problem> {
        self.home.library.make_room(bytes).await
    }

    /// Counts a WebSocket as open until the result is dropped.
    pub fn count_socket(&self) -> Result<Held, Problem> {
        let max = if self.is_owner() { u64::MAX } else { self.limits().get(Limit::GuestSockets) };
        self.home.sockets.take(1, max).ok_or_else(|| self.limits().refusal(Limit::GuestSockets))
    }

    pub fn count_message(&self) -> Result<(), Problem> {
        let is_allowed = self.is_owner() || self.home.messages.allow(Instant::now());
        if is_allowed { Ok(()) } else { Err(self.limits().refusal(Limit::Messages)) }
    }
}

/// The owner, and the guests who are in memory, each with when they were last here.
pub struct Visitors {
    pub owner: Visitor,
    lanes: GuestLanes,
    libraries: GuestLibraries,
    present: Mutex<HashMap<CookieHash, (Visitor, Instant)>>,
}

impl Visitors {
    /// `services` are the owner's.
    pub fn new(services: Services, limits: Limits) -> Visitors {
        Visitors {
            lanes: GuestLanes::new(limits.size(Limit::Searches)),
            libraries: GuestLibraries::new(services.store.clone(), limits),
            owner: Visitor::new(Library::for_owner(services.store.clone()), services, limits),
            present: Mutex::default(),
        }
    }

    pub fn count_guests(&self) -> usize {
        self.present.lock().len()
    }

    /// The guest with this cookie, who is a new one if nobody has had it.
    pub async fn guest(&self, cookie: Cookie, from: &Address) -> Result<Visitor, Problem> {
        let hash = cookie.hash();
        if let Some((visitor, last_here)) = self.present.lock().get_mut(&hash) {
            *last_here = Instant::now();
            return Ok(visitor.clone());
        }
        let Home { services, limits, .. } = &*self.owner.home;
        let player = match services.store.greet(hash).await? {
            Some(player) => player,
            None if from.new_guests.allow(Instant::now()) => {
                let added = services.store.add_guest(hash, limits.get(Limit::Guests)).await?;
                added.ok_or_else(|| limits.refusal(Limit::Guests))?
            }
            None => return Err(limits.refusal(Limit::NewGuests)),
        };
        let services = Services { pool: self.lanes.pool_for(player), ..services.clone() };
        let visitor = Visitor::new(self.libraries.library_for(player), services, *limits);
        Ok(self.present.lock().entry(hash).or_insert((visitor, Instant::now())).0.clone())
    }

    /// Drops idle guests from memory, and from the database those whose cookies have expired.
    pub async fn keep_tidy(self: Arc<Visitors>) {
        let Home { services, limits, .. } = &*self.owner.home;
        let idle = limits.time(Limit::IdleSeconds);
        let (mut sweeps, mut purges) = (interval(idle / 4), interval(FORGET_EVERY));
        loop {
            tokio::select! {
                _ = sweeps.tick() => self.present.lock().retain(|_, (visitor, last_here)| {
                    if Arc::strong_count(&visitor.home) > 1 {
                        *last_here = Instant::now();
                    }
                    last_here.elapsed() < idle
                }),
                _ = purges.tick() => {
                    if let Err(error) = services.store.forget_guests(cookie::LIFETIME).await {
                        tracing::warn!("guests who have gone could not be removed: {error}");
                    }
                }
            }
        }
    }
}
