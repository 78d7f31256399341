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
    /// This network for the rules that it [plays](Network::plays), and the tables for the others.
    /// [`Evaluator::check`] tells of that.
    Network(Network),
    /// Whichever built-in network plays the rule, on the same terms.
    BuiltInNetwork,
}

/// A network that was chosen for a rule that it does not play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the chosen network does not play {0}")]
pub struct EvaluatorError(Rule);

impl Evaluator {
    /// Refuses a rule under which the engine would not use it.
    pub fn check(&self, rule: Rule) -> Result<(), EvaluatorError> {
        let wants_network = matches!(self, Evaluator::Network(_) | Evaluator::BuiltInNetwork);
        if wants_network && self.network(rule).is_none() {
            Err(EvaluatorError(rule))
        } else {
            Ok(())
        }
    }

    /// Internal: the engine and its weights under `rule`, to sign its work with.
    #[doc(hidden)]
    pub fn signature(&self, rule: Rule) -> String {
        let weights = self.network(rule).map(|network| format!("{:08x}", network.fingerprint()));
        format!("Wuzi {} ({})", env!("CARGO_PKG_VERSION"), weights.as_deref().unwrap_or("tables"))
    }

    /// Internal: the margins and reductions that suit it under `rule`.
    #[doc(hidden)]
    pub fn tuning(&self, rule: Rule) -> Tuning {
        match self.network(rule) {
            None => Tuning::TABLES,
            Some(_) if rule == Rule::Connect6 => Tuning::CONNECT6_NETWORK,
            Some(_) => Tuning::NETWORK,
        }
    }

    pub(crate) fn network(&self, rule: Rule) -> Option<Network> {
        match self {
            Evaluator::Tables => None,
            Evaluator::Strongest | Evaluator::BuiltInNetwork => Network::built_in_for(rule),
            Evaluator::Network(network) => network.plays(rule).then(|| network.clone()),
        }
    }
}
