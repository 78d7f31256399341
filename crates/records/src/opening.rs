//! A tournament opening in a record: the protocol's name in its [`Info`](crate::Info), and every
//! act as one word of a property of the root, since SGF has none for swaps and offers.

use wuzi_rules::{Act, Negotiation, Point, Protocol, Step};

use crate::{Label, NodeId, Record, text::simplify};

const ACTS: &str = "OPENING";

/// Each protocol as it is written, and the words that other programs name it by. Earlier entries
/// win, so that "Long Pro" is not taken for "Pro".
const NAMES: [(Protocol, &str, &[&str]); 9] = [
    (Protocol::Taraguchi10, "Taraguchi-10", &["taraguchi", "塔拉"]),
    (Protocol::Soosyrv8, "Soosyrv-8", &["soosyrv", "soosõrv", "soosorv", "索索夫"]),
    (Protocol::Yamaguchi, "Yamaguchi", &["yamaguchi", "山口"]),
    (Protocol::Rif, "RIF", &["rif", "五手两打"]),
    (Protocol::Swap2, "Swap2", &["swap2"]),
    (Protocol::SwapFirst, "Swap1", &["swap1", "一手交换"]),
    (Protocol::Swap, "Swap", &["swap"]),
    (Protocol::LongPro, "Long Pro", &["long pro", "long-pro", "longpro"]),
    (Protocol::Pro, "Pro", &["pro"]),
];

impl Record {
    /// Notes how the main line's first stones came about. The offers that were not kept become
    /// labels of the fifth move too, which any program shows.
    pub fn set_opening(&mut self, opening: &Negotiation) {
        let name = NAMES.iter().find(|(protocol, ..)| *protocol == opening.protocol());
        self.info.protocol = name.map(|&(_, name, _)| name.to_owned()).unwrap_or_default();
        self.write_acts(opening.acts());

        let Some(&Act::Keep(kept)) = opening.acts().last() else { return };
        let is_kept =
            |&id: &NodeId| self.tree[id].mv.is_some_and(|played| played.mv == kept.into());
        let Some(fifth) = self.tree.main_line().find(is_kept) else { return };
        let others = opening.offers().iter().zip('A'..).filter(|&(&point, _)| point != kept);
        let labels = others.map(|(&point, letter)| Label { point, text: letter.into() });
        self.tree[fifth].labels.extend(labels);
    }

    /// The protocol that the record names, if it is one of Wuzi's.
    pub fn protocol(&self) -> Option<Protocol> {
        let text = simplify(&self.info.protocol);
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let has_word = |word: &&str| {
            let stands_alone = |(at, _)| {
                !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
            };
            text.match_indices(word).any(stands_alone)
        };
        NAMES.iter().find(|(.., words)| words.iter().any(has_word)).map(|&(protocol, ..)| protocol)
    }

    /// The opening with its swaps and offers, as far as the record has them and they agree with
    /// its main line.
    pub fn opening(&self) -> Option<Negotiation> {
        let mut opening = Negotiation::new(self.protocol()?, self.variant).ok()?;
        let mut moves = self.tree.main_moves();
        for act in self.acts()? {
            let mut is_next_move =
                |stone: Point| moves.next().is_some_and(|next| next.mv == stone.into());
            if !act.stone().is_none_or(&mut is_next_move) || opening.act(act).is_err() {
                break;
            }
        }
        Some(opening).filter(|opening| !opening.acts().is_empty())
    }

    /// How many of the first moves are placed under the protocol, rather than in normal play.
    pub fn opening_stones(&self) -> usize {
        let unplayed = || Negotiation::new(self.protocol()?, self.variant).ok();
        let is_stone = |(_, step): &(_, Step)| matches!(step, Step::Place(_) | Step::Keep);
        let count = |opening: Negotiation| {
            opening.game().moves().len() + opening.steps().filter(is_stone).count()
        };
        let from_empty_board = self.tree[NodeId::ROOT].notes().setup.is_empty();
        self.opening().or_else(unplayed).filter(|_| from_empty_board).map_or(0, count)
    }

    pub(crate) fn for_each_opening_point(&mut self, change: impl FnMut(&mut Point)) {
        let Some(mut acts) = self.acts() else { return };
        acts.iter_mut().filter_map(Act::point_mut).for_each(change);
        self.write_acts(&acts);
    }

    /// `None` too if the property is another program's, or names a point off the board.
    fn acts(&self) -> Option<Vec<Act>> {
        let is_on_board = |&(mut act): &Act| {
            act.point_mut().is_none_or(|point| point.is_on_board(self.variant.size()))
        };
        let words = self.tree[NodeId::ROOT].notes().property(ACTS)?.split_whitespace();
        words.map(|word| word.parse().ok().filter(is_on_board)).collect()
    }

    fn write_acts(&mut self, acts: &[Act]) {
        let root = self.tree[NodeId::ROOT].notes_mut();
        root.properties.retain(|property| property.name != ACTS);
        if !acts.is_empty() {
            root.add_property(ACTS, &Vec::from_iter(acts.iter().map(Act::to_string)).join(" "));
        }
    }
}
