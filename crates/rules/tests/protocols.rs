//! The opening protocols, act by act.

use wuzi_rules::{
    Act, ActError, Color, Game, MoveError, Negotiation, Player, Point, Protocol, Rule, Step,
    UnsuitedVariant, Variant, Zone, are_equivalent, parse_moves,
};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// `h8` places, `black` takes a colour, `3` names, `?h8` offers, `!h8` keeps and `+` branches.
fn act(word: &str) -> Act {
    match (word, word.split_at(1)) {
        ("black", _) => Act::Take(Color::Black),
        ("white", _) => Act::Take(Color::White),
        ("+", _) => Act::Branch,
        (_, ("?", name)) => Act::Offer(point(name)),
        (_, ("!", name)) => Act::Keep(point(name)),
        _ => word.parse().map_or_else(|_| Act::Place(point(word)), Act::Name),
    }
}

/// Also gives who did each act, as `A` or `B`.
fn after(protocol: Protocol, acts: &str) -> (Negotiation, String) {
    let mut opening = Negotiation::new(protocol, Variant::usual(protocol.usual_rule())).unwrap();
    let mut actors = String::new();
    for act in acts.split_whitespace().map(act) {
        actors.push(if opening.step().unwrap().0 == Player::First { 'A' } else { 'B' });
        let before = opening.clone();
        opening.act(act).unwrap();
        let mut undone = opening.clone();
        assert_eq!((undone.undo(), undone), (Some(act), before));
    }
    (opening, actors)
}

const TEN_OFFERS: &str = "?a1 ?a2 ?a3 ?a4 ?a5 ?a6 ?a7 ?a8 ?a9 ?a10";

#[test]
fn each_protocol_runs_to_normal_play_with_the_right_players() {
    use Player::{First, Second};
    let ten_offers = format!("h8 white h9 black j10 white g7 + {TEN_OFFERS} !a4");
    for (protocol, acts, actors, black, stones) in [
        (Protocol::Pro, "h8 a1 k8", "ABA", First, 3),
        (Protocol::LongPro, "h8 h9 h12", "ABA", First, 3),
        (Protocol::SwapFirst, "b2 black", "AB", Second, 1),
        (Protocol::Swap, "a1 h8 o15 white", "AAAB", First, 3),
        (Protocol::Swap2, "a1 h8 o15 black", "AAAB", Second, 3),
        (Protocol::Swap2, "a1 h8 o15 + c3 d4 white", "AAABBBA", Second, 5),
        (Protocol::Rif, "h8 h9 j10 black g7 ?i7 ?j9 !j9", "AAABABBA", Second, 5),
        (Protocol::Yamaguchi, "h8 i9 f6 3 white g7 ?a1 ?a2 ?a3 !a2", "AAAABBAAAB", First, 5),
        (Protocol::Soosyrv8, "h8 i9 f6 black g7 1 white ?a1 !a1", "AAABAABAB", First, 5),
        (
            Protocol::Taraguchi10,
            "h8 black h9 white j10 black e5 white d4 black",
            "ABABABABAB",
            Second,
            5,
        ),
        (Protocol::Taraguchi10, &ten_offers, "ABBAABBAAAAAAAAAAAB", First, 5),
    ] {
        let (mut opening, seen) = after(protocol, acts);
        assert_eq!((seen.as_str(), opening.step()), (actors, None), "{acts}");
        assert_eq!((opening.holder(Color::Black), opening.game().moves().len()), (black, stones));
        assert_eq!(opening.act(act("o1")), Err(ActError::NotNow));
        assert_eq!(protocol.to_string().to_uppercase().parse(), Ok(protocol));
    }
}

#[test]
fn a_refused_act_gives_its_cause_and_changes_nothing() {
    let occupied = ActError::Move(MoveError::Occupied(point("h8")));
    for (protocol, acts, refused, cause) in [
        (Protocol::Pro, "", "h9", ActError::Zone(Zone::Inside(1))),
        (Protocol::Pro, "h8 a1", "j10", ActError::Zone(Zone::Outside(5))),
        (Protocol::LongPro, "h8 a1", "k8", ActError::Zone(Zone::Outside(7))),
        (Protocol::Rif, "h8 h9", "k8", ActError::Zone(Zone::Inside(5))),
        (Protocol::Swap, "h8", "h8", occupied.clone()),
        (Protocol::Swap, "h8", "black", ActError::NotNow),
        (Protocol::Swap, "h8 h9 h10", "+", ActError::NotNow),
        (Protocol::Yamaguchi, "h8 h9 h7", "0", ActError::Number(15)),
        (Protocol::Soosyrv8, "h8 h9 h7 white h6", "9", ActError::Number(8)),
        (Protocol::Rif, "h8 h9 h7 white h6", "?h8", occupied),
        (Protocol::Rif, "h8 h9 h7 white h6 ?g8", "?g8", ActError::SameAs(point("g8"))),
        (Protocol::Rif, "h8 h9 h7 white h6 ?g8", "?i7", ActError::SameAs(point("g8"))),
        (Protocol::Rif, "h8 h9 h7 white h6 ?g8 ?g9", "!i8", ActError::NotOffered(point("i8"))),
    ] {
        let (before, _) = after(protocol, acts);
        let mut opening = before.clone();
        assert_eq!((opening.act(act(refused)), opening), (Err(cause), before), "{acts} {refused}");
    }
}

#[test]
fn the_named_number_counts_down_as_offers_are_made() {
    let (opening, _) = after(Protocol::Soosyrv8, "h8 i9 f6 white g7 5 black ?a1 ?a2");
    assert_eq!(
        (opening.step(), opening.offers().len()),
        (Some((Player::First, Step::Offer(3))), 2)
    );
}

#[test]
fn offers_are_equivalent_by_the_stones_symmetry_wherever_its_axis_lies() {
    let same_as = |moves, name| {
        let game = Game::replay(Variant::usual(Rule::Renju), &parse_moves(moves).unwrap()).unwrap();
        let points = game.board().vacant_points();
        let same = points.filter(|&other| are_equivalent(game.board(), point(name), other));
        same.map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(same_as("h8 h9 h7 h6", "g8"), "g7 g8 i7 i8");
    assert_eq!(same_as("h8 h9 i9 i8", "g7"), "g7 j10");
    assert_eq!(same_as("h8 h9 i8 i9", "g8"), "g8 j8");
    assert_eq!(same_as("h8 h9 j10 g7", "i7"), "i7");
}

#[test]
fn a_protocol_needs_five_in_a_row_and_most_need_a_centre() {
    let suits = |protocol: Protocol, rule, size| protocol.suits(Variant::new(rule, size).unwrap());
    assert_eq!(suits(Protocol::Swap2, Rule::Caro, 20), Ok(()));
    assert_eq!(suits(Protocol::Swap2, Rule::Connect6, 19), Err(UnsuitedVariant::NotFive));
    for size in [9, 20] {
        let refusal = UnsuitedVariant::NoCentre(Protocol::Pro);
        assert_eq!(suits(Protocol::Pro, Rule::Standard, size), Err(refusal));
    }
}
