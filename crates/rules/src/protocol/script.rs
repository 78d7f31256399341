//! Each protocol as a list of who does what.

use super::{
    Branch, Player, Protocol,
    Step::{self, Choose, Keep, Name, Offer, Place},
    Zone::{Anywhere, Inside, Outside},
};
use crate::Color;

/// Who acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Player(Player),
    /// Whoever has this colour by then.
    Holder(Color),
}

pub(super) type Script = &'static [(Role, Step)];

const FIRST: Role = Role::Player(Player::First);
const SECOND: Role = Role::Player(Player::Second);
const BLACK: Role = Role::Holder(Color::Black);
const WHITE: Role = Role::Holder(Color::White);

/// Yamaguchi sets no maximum. This many distinct offers exist on every board that it suits, since
/// at most eight of the 117 vacant points are equivalent.
const MOST_OFFERS: u8 = 15;

pub(super) fn opening(protocol: Protocol) -> Script {
    match protocol {
        Protocol::Pro => {
            &[(BLACK, Place(Inside(1))), (WHITE, Place(Anywhere)), (BLACK, Place(Outside(5)))]
        }
        Protocol::LongPro => {
            &[(BLACK, Place(Inside(1))), (WHITE, Place(Anywhere)), (BLACK, Place(Outside(7)))]
        }
        Protocol::SwapFirst => &[(FIRST, Place(Anywhere)), (SECOND, Choose(None))],
        Protocol::Swap => &[
            (FIRST, Place(Anywhere)),
            (FIRST, Place(Anywhere)),
            (FIRST, Place(Anywhere)),
            (SECOND, Choose(None)),
        ],
        Protocol::Swap2 => &[
            (FIRST, Place(Anywhere)),
            (FIRST, Place(Anywhere)),
            (FIRST, Place(Anywhere)),
            (SECOND, Choose(Some(Branch::TwoMoreStones))),
        ],
        Protocol::Rif | Protocol::Yamaguchi | Protocol::Soosyrv8 => {
            &[(FIRST, Place(Inside(1))), (FIRST, Place(Inside(3))), (FIRST, Place(Inside(5)))]
        }
        Protocol::Taraguchi10 => &[
            (BLACK, Place(Inside(1))),
            (WHITE, Choose(None)),
            (WHITE, Place(Inside(3))),
            (BLACK, Choose(None)),
            (BLACK, Place(Inside(5))),
            (WHITE, Choose(None)),
            (WHITE, Place(Inside(7))),
            (BLACK, Choose(Some(Branch::TenOffers))),
            (BLACK, Place(Inside(9))),
            (WHITE, Choose(None)),
        ],
    }
}

/// What follows one of the 26 openings. A named number replaces that of the offers.
pub(super) fn sequel(protocol: Protocol) -> Script {
    match protocol {
        Protocol::Rif => {
            &[(SECOND, Choose(None)), (WHITE, Place(Anywhere)), (BLACK, Offer(2)), (WHITE, Keep)]
        }
        Protocol::Yamaguchi => &[
            (FIRST, Name(MOST_OFFERS)),
            (SECOND, Choose(None)),
            (WHITE, Place(Anywhere)),
            (BLACK, Offer(MOST_OFFERS)),
            (WHITE, Keep),
        ],
        Protocol::Soosyrv8 => &[
            (SECOND, Choose(None)),
            (WHITE, Place(Anywhere)),
            (WHITE, Name(8)),
            (BLACK, Choose(None)),
            (BLACK, Offer(8)),
            (WHITE, Keep),
        ],
        _ => &[],
    }
}

/// What replaces the rest of the protocol.
pub(super) fn branch(branch: Branch) -> Script {
    match branch {
        Branch::TwoMoreStones => {
            &[(SECOND, Place(Anywhere)), (SECOND, Place(Anywhere)), (FIRST, Choose(None))]
        }
        Branch::TenOffers => &[(BLACK, Offer(10)), (WHITE, Keep)],
    }
}
