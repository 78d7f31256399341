use wuzi_rules::Rule;

use crate::{network::Network, search::Tuning};

/// What values positions and orders moves in a search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evaluator {
    /// For each rule, the one that wins there at equal time.
    #[default]
    Strongest,
    /// The fitted tables.
    Tables,
    /// This network for the five-in-a-row rules, and the tables for the others.
    Network(Network),
}

impl Evaluator {
    /// Internal: the margins and reductions that suit it under `rule`.
    #[doc(hidden)]
    pub fn tuning(&self, rule: Rule) -> Tuning {
        self.network(rule).map_or(Tuning::TABLES, |_| Tuning::NETWORK)
    }

    pub(crate) fn network(&self, rule: Rule) -> Option<Network> {
        match (self, rule) {
            (Evaluator::Tables, _) | (_, Rule::Connect6 | Rule::Four) => None,
            (Evaluator::Strongest, _) => Some(Network::built_in()),
            (Evaluator::Network(network), _) => Some(network.clone()),
        }
    }
}
