//! Rows on the board that have to be answered.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_engine as engine;

use super::{Color, Point};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Threat {
    pub color: Color,
    pub kind: ThreatKind,
    /// From one end to the other.
    pub stones: Vec<Point>,
    /// The points that complete it, or make it an open four.
    pub next: Vec<Point>,
}

/// Named as in five in a row. In Connect6 a `four` is a threat and an `open_four` a double threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ThreatKind {
    OpenThree,
    Four,
    OpenFour,
}

same_variants!(ThreatKind = engine::ThreatKind: OpenThree, Four, OpenFour);

impl From<engine::Threat> for Threat {
    fn from(engine::Threat { color, kind, stones, next }: engine::Threat) -> Threat {
        let kind = kind.into();
        Threat { color: color.into(), kind, stones: Point::list(&stones), next: Point::list(&next) }
    }
}
