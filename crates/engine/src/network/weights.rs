//! A network's weights, and their file.

use std::{
    fmt,
    sync::{Arc, LazyLock, OnceLock},
};

use wuzi_rules::Rule;

use super::{
    NetworkModel,
    layout::{BLOCKS, Block},
};

/// A file is this mark with its format version, then each weight as a little-endian `i16`.
const MAGIC: &[u8; 8] = b"WUZINET1";

/// The weights of a network, for every rule that it plays. Clones share them.
#[derive(Clone)]
pub struct Network(Arc<Shared>);

struct Shared {
    blocks: Vec<Block<i16>>,
    models: [OnceLock<Option<NetworkModel>>; Rule::ALL.len()],
}

/// Bytes that are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a network in this version's format")]
pub struct NetworkError;

impl Network {
    /// The network that the engine ships with.
    pub fn built_in() -> Network {
        static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../weights/five.network"))
                .expect("the built-in network is in the current format")
        });
        BUILT_IN.clone()
    }

    /// Internal: a network whose blocks are given by their numbers.
    #[doc(hidden)]
    pub fn from_fn(block: impl FnMut(usize) -> Block<i16>) -> Network {
        let blocks = (0..BLOCKS).map(block).collect();
        Network(Arc::new(Shared { blocks, models: Default::default() }))
    }

    /// Reads a network's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let body = bytes.strip_prefix(MAGIC).ok_or(NetworkError)?;
        if body.len() != BLOCKS * size_of::<Block<i16>>() {
            return Err(NetworkError);
        }
        let blocks: &[Block<[u8; 2]>] = bytemuck::cast_slice(body);
        Ok(Network::from_fn(|nth| blocks[nth].map(i16::from_le_bytes)))
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.blocks().as_flattened().iter();
        MAGIC.iter().copied().chain(weights.flat_map(|weight| weight.to_le_bytes())).collect()
    }

    /// Internal: every weight, in the order of the layout.
    #[doc(hidden)]
    pub fn blocks(&self) -> &[Block<i16>] {
        &self.0.blocks
    }

    /// Its weights laid out for searching `rule`, if it plays that rule.
    pub(crate) fn model(&self, rule: Rule) -> Option<&NetworkModel> {
        self.0.models[rule as usize].get_or_init(|| NetworkModel::new(self.blocks(), rule)).as_ref()
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Network) -> bool {
        self.blocks() == other.blocks()
    }
}

impl Eq for Network {}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
