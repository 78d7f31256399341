//! A network's weights.

use std::{
    fmt,
    sync::{Arc, LazyLock, OnceLock},
};

use wuzi_rules::Rule;

use super::{
    NetworkModel, file,
    layout::{Block, Family},
};
use crate::board::scramble;

/// The weights of a network, for every rule of five in a row or else for Connect6. Clones share them.
#[derive(Clone)]
pub struct Network(Arc<Shared>);

struct Shared {
    family: Family,
    blocks: Vec<Block<i16>>,
    fingerprint: OnceLock<u32>,
    models: [OnceLock<NetworkModel>; Rule::ALL.len()],
}

/// Bytes that are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a network in this version's format")]
pub struct NetworkError;

static FIVE: LazyLock<Network> =
    LazyLock::new(|| shipped(include_bytes!("../../weights/five.network")));
static SIX: LazyLock<Network> =
    LazyLock::new(|| shipped(include_bytes!("../../weights/six.network")));

fn shipped(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("a built-in network is in a known format")
}

impl Network {
    /// The network that the engine ships with for five in a row.
    pub fn built_in() -> Network {
        FIVE.clone()
    }

    /// The one that it ships with for `rule`, if there is one.
    pub fn built_in_for(rule: Rule) -> Option<Network> {
        Family::of(rule).map(|family| match family {
            Family::Five => FIVE.clone(),
            Family::Six => SIX.clone(),
        })
    }

    /// Internal: a network whose blocks are given by their numbers.
    #[doc(hidden)]
    pub fn from_fn(family: Family, block: impl FnMut(usize) -> Block<i16>) -> Network {
        let blocks = (0..family.blocks()).map(block).collect();
        Network(Arc::new(Shared {
            family,
            blocks,
            fingerprint: OnceLock::new(),
            models: Default::default(),
        }))
    }

    /// Reads a network's file, of this version or an earlier one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let (family, blocks) = file::read(bytes).ok_or(NetworkError)?;
        Ok(Network::from_fn(family, |nth| blocks[nth]))
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(self.family(), self.blocks())
    }

    /// Whether it was made for `rule`.
    pub fn plays(&self, rule: Rule) -> bool {
        Family::of(rule) == Some(self.family())
    }

    /// Internal: the rules that it plays.
    #[doc(hidden)]
    pub fn family(&self) -> Family {
        self.0.family
    }

    /// Tells it from any other, on every machine.
    pub(crate) fn fingerprint(&self) -> u32 {
        let mix = |all, &weight: &i16| scramble(all ^ u64::from(weight as u16));
        *self.0.fingerprint.get_or_init(|| self.blocks().as_flattened().iter().fold(0, mix) as u32)
    }

    /// Internal: every weight, in the order of the layout.
    #[doc(hidden)]
    pub fn blocks(&self) -> &[Block<i16>] {
        &self.0.blocks
    }

    /// Its weights laid out for searching `rule`, if it plays that rule.
    pub(crate) fn model(&self, rule: Rule) -> Option<&NetworkModel> {
        let lay_out = || NetworkModel::new(self.blocks(), rule);
        self.plays(rule).then(|| self.0.models[rule as usize].get_or_init(lay_out))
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
