//! A rectified unit that is never above zero gets no derivative, and stays dead. Left alone, half of
//! some layers die, so those that are seldom active get a push upwards.

use wuzi_engine::training::network::{BANKS, Part, STAGES};

use super::{Calculation, Model, Vector};

/// The share of a batch in which a unit should be active. Asking for much more starts a tug of war
/// between its bias and its weights.
const LEAST_SHARE: f32 = 0.05;
/// The derivative of a bias, for each position that its unit is short of that.
const PUSH: f32 = -0.02;

/// In how many positions each unit has been active.
#[derive(Default)]
pub struct Activity {
    positions: f32,
    counts: [Vector; 5 + BANKS],
}

impl Activity {
    #[inline(always)]
    pub fn note(&mut self, Calculation { layers, focus, .. }: &Calculation) {
        let ([cells, _, zones], [first, other]) = (layers.totals, layers.first);
        let all = [cells, zones, layers.second, focus.pooled[0], focus.correction, first, other];
        for (count, units) in self.counts.iter_mut().zip(all) {
            *count += units.map(|unit| f32::from(unit > 0.0));
        }
        self.positions += 1.0;
    }

    pub fn revive(&self, slopes: &mut Model) {
        let push = |count: f32| PUSH * (LEAST_SHARE * self.positions - count).max(0.0);
        let [cells, zones, second, focus, correction, banks @ ..] =
            self.counts.map(|counts| counts.map(push));
        slopes.add(Part::SecondBias, 0, second);
        slopes.add(Part::FocusBias, 0, focus);
        slopes.add(Part::FocusBias, 1, correction);
        // These have no one bias, so many weights each take a part of the push.
        (0..BANKS * STAGES)
            .for_each(|nth| slopes.add(Part::Stages, nth, banks[nth / STAGES] * 0.25));
        slopes.zones.iter_mut().for_each(|weights| *weights += zones * 0.1);
        slopes.rows.iter_mut().for_each(|[features, ..]| *features += cells * 0.01);
    }
}
