//! Starting and stopping.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    path::PathBuf,
    thread,
    time::Duration,
};

use axum::serve::ListenerExt;

use crate::{
    folder::{Claim, Folder},
    http::{self, App},
    library::Library,
    pool::Pool,
    session::{Services, SessionHandle},
    store::{OpenError, Player, Store},
};

/// The port tried first unless another is asked for.
pub const DEFAULT_PORT: u16 = 5555;
/// Neighbours are tried before a random port, so that a restart is likely to come back to the
/// address that open tabs are calling.
const NEIGHBOURING_PORTS: u16 = 10;
const SHUTDOWN_WAIT: Duration = Duration::from_secs(2);

/// How to serve.
#[derive(Clone, Debug)]
pub struct Config {
    /// The loopback port to try first; 0 takes any that is free.
    pub port: u16,
    /// Where games are kept. It is created if need be.
    pub data_dir: PathBuf,
    /// Makes the computer's choices and random colours repeatable.
    pub seed: Option<u64>,
    /// The longest that the computer thinks about a turn. A hint takes half of it.
    pub think_time: Duration,
}

/// The result of [`launch`].
pub enum Launch {
    /// This process holds the data folder and a port.
    Ready(Server),
    /// Another process is serving the data folder at this address.
    AlreadyRunning(SocketAddr),
}

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    /// The data folder cannot be created or locked.
    #[error("cannot use the data folder {}", path.display())]
    Folder {
        /// The folder.
        path: PathBuf,
        /// What went wrong.
        source: io::Error,
    },
    /// The database cannot be used.
    #[error(transparent)]
    Database(#[from] OpenError),
    /// No port can be opened.
    #[error("cannot listen on the loopback address")]
    Listen(#[source] io::Error),
}

/// A server that is listening, and answers once [`Server::run`] is called.
pub struct Server {
    config: Config,
    listener: TcpListener,
    address: SocketAddr,
    store: Store,
    folder: Folder,
}

/// Claims the data folder, opens its database and starts to listen.
pub fn launch(config: Config) -> Result<Launch, LaunchError> {
    let folder_error = |source| LaunchError::Folder { path: config.data_dir.clone(), source };
    let folder = match Folder::claim(&config.data_dir).map_err(folder_error)? {
        Claim::Ours(folder) => folder,
        Claim::ServedAt(address) => return Ok(Launch::AlreadyRunning(address)),
    };
    let store = Store::open(&folder.database())?;
    let listener = listen(config.port).map_err(LaunchError::Listen)?;
    let address = listener.local_addr().map_err(LaunchError::Listen)?;
    folder.announce_port(address.port()).map_err(folder_error)?;
    Ok(Launch::Ready(Server { config, listener, address, store, folder }))
}

fn listen(wanted: u16) -> io::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let mut near = wanted..=wanted.saturating_add(NEIGHBOURING_PORTS);
    near.find_map(|port| bind(port).ok()).map_or_else(|| bind(0), Ok)
}

impl Server {
    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until Ctrl-C. Any other way of ending the process loses nothing either.
    pub fn run(self) -> io::Result<()> {
        let Server { config, listener, store, folder, .. } = self;
        let runtime = tokio::runtime::Runtime::new()?;
        let served = runtime.block_on(async {
            // One core is left for the page and the clocks.
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let pool = Pool::new((cores - 1).max(1));
            let Config { seed, think_time, .. } = config;
            let services = Services { store: store.clone(), pool: pool.clone(), seed, think_time };
            let session = SessionHandle::spawn(Player::OWNER, services);
            let router =
                http::router(App { session, pool }, Library::new(store.clone(), Player::OWNER));

            listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
                // Without it a state may wait for the one before it to be acknowledged.
                stream.set_nodelay(true).ok();
            });
            tokio::select! {
                served = axum::serve(listener, router) => served,
                interrupted = tokio::signal::ctrl_c() => interrupted,
            }
        });
        runtime.shutdown_timeout(SHUTDOWN_WAIT);
        drop((store, folder));
        served
    }
}
