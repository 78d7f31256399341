use std::collections::VecDeque;

use super::{
    Act, ActError, Player, Protocol, Step, UnsuitedVariant, are_equivalent,
    script::{self, Role},
};
use crate::{Color, Game, Point, Variant};

/// A game's opening under a protocol, up to the point where normal play starts.
///
/// Every method that can fail leaves it unchanged when it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Negotiation {
    protocol: Protocol,
    game: Game,
    acts: Vec<Act>,
    /// The step that each act answered.
    answered: Vec<(Player, Step)>,
    ahead: VecDeque<(Role, Step)>,
    black: Player,
    offers: Vec<Point>,
}

impl Negotiation {
    /// The empty board, with the first player to act.
    pub fn new(protocol: Protocol, variant: Variant) -> Result<Negotiation, UnsuitedVariant> {
        protocol.suits(variant)?;
        Ok(Negotiation::starting(protocol, variant))
    }

    fn starting(protocol: Protocol, variant: Variant) -> Negotiation {
        Negotiation {
            protocol,
            game: Game::new(variant),
            acts: Vec::new(),
            answered: Vec::new(),
            ahead: [script::opening(protocol), script::sequel(protocol)].concat().into(),
            black: Player::First,
            offers: Vec::new(),
        }
    }

    /// The protocol that it follows.
    pub fn protocol(&self) -> Protocol {
        self.protocol
    }

    /// The stones placed so far. Play goes on from here once there is no step left.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Everything done so far, from which it can be replayed.
    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// Each act so far, with who did it and the step that it answered.
    pub fn history(&self) -> impl Iterator<Item = (Player, Step, Act)> {
        self.answered.iter().zip(&self.acts).map(|(&(player, step), &act)| (player, step, act))
    }

    /// The fifth moves offered, kept or not.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// Who has `color` now.
    pub fn holder(&self, color: Color) -> Player {
        if color == Color::Black { self.black } else { self.black.opponent() }
    }

    /// The colour that `player` has now.
    pub fn color_of(&self, player: Player) -> Color {
        if player == self.black { Color::Black } else { Color::White }
    }

    /// Who acts and how; `None` once normal play has started.
    pub fn step(&self) -> Option<(Player, Step)> {
        self.steps().next()
    }

    /// The steps that are left, if nobody swaps or branches.
    pub fn steps(&self) -> impl Iterator<Item = (Player, Step)> {
        self.ahead.iter().map(|&(role, step)| match role {
            Role::Player(player) => (player, step),
            Role::Holder(color) => (self.holder(color), step),
        })
    }

    /// Whether the player to act may do this.
    pub fn check(&self, act: Act) -> Result<(), ActError> {
        match (self.step().ok_or(ActError::NotNow)?.1, act) {
            (Step::Place(zone), Act::Place(point)) => {
                self.game.check(point.into())?;
                zone.contains(point, self.game.variant()).then_some(()).ok_or(ActError::Zone(zone))
            }
            (Step::Choose(_), Act::Take(_)) | (Step::Choose(Some(_)), Act::Branch) => Ok(()),
            (Step::Name(most), Act::Name(number)) => {
                (1..=most).contains(&number).then_some(()).ok_or(ActError::Number(most))
            }
            (Step::Offer(_), Act::Offer(point)) => {
                self.game.check(point.into())?;
                let is_same = |&&offer: &&Point| are_equivalent(self.game.board(), offer, point);
                self.offers.iter().find(is_same).map_or(Ok(()), |&same| Err(ActError::SameAs(same)))
            }
            (Step::Keep, Act::Keep(point)) => {
                self.offers.contains(&point).then_some(()).ok_or(ActError::NotOffered(point))
            }
            _ => Err(ActError::NotNow),
        }
    }

    /// Does this for the player to act.
    pub fn act(&mut self, act: Act) -> Result<(), ActError> {
        self.check(act)?;
        let (player, step) = self.step().ok_or(ActError::NotNow)?;
        match act {
            Act::Place(point) | Act::Keep(point) => self.game.play(point)?,
            Act::Take(Color::Black) => self.black = player,
            Act::Take(Color::White) => self.black = player.opponent(),
            Act::Branch => {}
            Act::Name(number) => self.want_offers(number),
            Act::Offer(point) => self.offers.push(point),
        }
        self.acts.push(act);
        self.answered.push((player, step));
        match (step, act) {
            (Step::Choose(Some(branch)), Act::Branch) => {
                self.ahead = script::branch(branch).to_vec().into();
            }
            (Step::Offer(wanted @ 2..), _) => self.want_offers(wanted - 1),
            _ => drop(self.ahead.pop_front()),
        }
        Ok(())
    }

    fn want_offers(&mut self, number: u8) {
        for (_, step) in &mut self.ahead {
            if let Step::Offer(wanted) = step {
                *wanted = number;
            }
        }
    }

    /// Takes back the last act.
    pub fn undo(&mut self) -> Option<Act> {
        let (&last, earlier) = self.acts.split_last()?;
        let mut replayed = Negotiation::starting(self.protocol, self.game.variant());
        earlier.iter().try_for_each(|&act| replayed.act(act)).ok()?;
        *self = replayed;
        Some(last)
    }
}
