//! From the board's totals to its value.

use wuzi_engine::training::network::{BANKS, Inputs, Part, STAGES, THREAT_SETS, WIDTH};

use super::{Model, Vector, rectify};

#[derive(Default)]
pub(super) struct Layers {
    pub totals: [Vector; 3],
    pub first: [Vector; BANKS],
    pub second: Vector,
}

impl Layers {
    /// Returns the value.
    #[inline(always)]
    pub fn forward(&mut self, model: &Model, inputs: &Inputs, totals: [Vector; 3]) -> f32 {
        let mut terms = Vector::ZERO;
        for bank in 0..BANKS {
            let mut first = Vector::ZERO;
            for (part, nth) in biases(bank, inputs) {
                first += model.at(part, nth);
            }
            for unit in 0..WIDTH {
                let mut products = Vector::ZERO;
                for ((part, nth), total) in weights(bank * WIDTH + unit).into_iter().zip(totals) {
                    products += model.at(part, nth) * total;
                }
                first.0[unit] += products.sum();
            }
            self.first[bank] = first.map(rectify);
            terms += model.at(Part::Value, 2 * bank) * self.first[bank];
        }
        let mut second = model.at(Part::SecondBias, 0);
        for unit in 0..WIDTH {
            let mut products = Vector::ZERO;
            for bank in 0..BANKS {
                products += model.at(Part::Second, bank * WIDTH + unit) * self.first[bank];
            }
            second.0[unit] += products.sum();
        }
        (self.totals, self.second) = (totals, second.map(rectify));
        (terms + model.at(Part::Value, 1) * self.second).sum()
    }

    /// Given the derivatives for the value and the banks' other uses, returns those for the totals.
    #[inline(always)]
    pub fn backward(
        &self,
        model: &Model,
        inputs: &Inputs,
        value: f32,
        banks: [Vector; BANKS],
        slopes: &mut Model,
    ) -> [Vector; 3] {
        slopes.add(Part::Value, 1, self.second * value);
        let second = (model.at(Part::Value, 1) * value).where_above(self.second, 0.0);
        slopes.add(Part::SecondBias, 0, second);
        let mut totals = [Vector::ZERO; 3];
        for (bank, units) in self.first.into_iter().enumerate() {
            slopes.add(Part::Value, 2 * bank, units * value);
            let mut first = model.at(Part::Value, 2 * bank) * value + banks[bank];
            for unit in self.second.lanes_above_zero() {
                first += model.at(Part::Second, bank * WIDTH + unit) * second.0[unit];
                slopes.add(Part::Second, bank * WIDTH + unit, units * second.0[unit]);
            }
            let first = first.where_above(units, 0.0);
            for (part, nth) in biases(bank, inputs) {
                slopes.add(part, nth, first);
            }
            for unit in units.lanes_above_zero() {
                for (kind, (part, nth)) in weights(bank * WIDTH + unit).into_iter().enumerate() {
                    totals[kind] += model.at(part, nth) * first.0[unit];
                    slopes.add(part, nth, self.totals[kind] * first.0[unit]);
                }
            }
        }
        totals
    }
}

#[inline(always)]
fn biases(bank: usize, inputs: &Inputs) -> [(Part, usize); 3] {
    let threats =
        |who: usize| (Part::Threats, (2 * bank + who) * THREAT_SETS + inputs.threats[who]);
    [threats(0), threats(1), (Part::Stages, bank * STAGES + inputs.stage)]
}

/// Where a unit of the first layer has its weights on each total.
#[inline(always)]
fn weights(unit: usize) -> [(Part, usize); 3] {
    [(Part::First, 2 * unit), (Part::First, 2 * unit + 1), (Part::FirstZones, unit)]
}
