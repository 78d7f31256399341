use wuzi_records::Record;
use wuzi_rules::{Color, Negotiation, Player, Protocol, Rule, Symmetry, Variant};

const SOOSYRV: &str = "place-h8 place-h9 place-j10 take-black place-i8 name-3 take-white \
    offer-g7 offer-g9 offer-f6 keep-g9";

fn negotiated(protocol: Protocol, rule: Rule, acts: &str) -> (Negotiation, Record) {
    let mut opening = Negotiation::new(protocol, Variant::usual(rule)).unwrap();
    acts.split(' ').for_each(|word| opening.act(word.parse().unwrap()).unwrap());
    let mut record = Record::from(opening.game());
    record.set_opening(&opening);
    (opening, record)
}

#[test]
fn sgf_holds_every_protocol_under_every_rule_and_at_any_step() {
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
    let starts = Protocol::ALL.into_iter().flat_map(|p| rules.map(|rule| (p, rule, "place-h8")));
    for (protocol, rule, acts) in starts.chain([(Protocol::Soosyrv8, Rule::Renju, SOOSYRV)]) {
        let (opening, record) = negotiated(protocol, rule, acts);
        let read = Record::from_sgf(&record.to_sgf()).unwrap();
        assert_eq!((read.opening(), read), (Some(opening), record));
    }
}

#[test]
fn other_programs_see_the_protocol_and_the_offers() {
    let sgf = negotiated(Protocol::Soosyrv8, Rule::Renju, SOOSYRV).1.to_sgf();
    assert!(sgf.contains("RU[Soosyrv-8]") && sgf.contains(";B[gg]LB[gi:A][fj:C]"), "{sgf}");
}

#[test]
fn an_opening_turns_with_its_record() {
    let (_, record) = negotiated(Protocol::Soosyrv8, Rule::Renju, SOOSYRV);
    for symmetry in Symmetry::all() {
        let turned = record.turned(symmetry).opening().unwrap();
        assert_eq!((turned.step(), turned.holder(Color::Black)), (None, Player::First));
        assert_eq!(turned.offers()[0], symmetry.apply("g7".parse().unwrap(), 15));
    }
}

#[test]
fn acts_count_only_as_far_as_they_agree_with_the_moves() {
    let acts = |property: &str| {
        let sgf = format!("(;RU[Swap2]OPENING[{property}];B[hh];W[hg];B[aa])");
        let record = Record::from_sgf(&sgf).unwrap();
        Symmetry::all().for_each(|symmetry| drop(record.turned(symmetry)));
        record.opening().map(|opening| opening.acts().len())
    };
    assert_eq!(acts("place-h8 place-h9 place-a15 take-black"), Some(4));
    assert_eq!(acts("place-h8 place-h9 place-a1 take-black"), Some(2));
    assert_eq!(acts("place-h8 take-black"), Some(1));
    assert_eq!([acts("Kagetsu"), acts("place-z26")], [None, None]);
}

#[test]
fn a_protocols_name_alone_tells_how_many_stones_are_its_own() {
    let stones = |name: &str| {
        Record::from_sgf(&format!("(;RU[renju]PROTOCOL[{name}];B[hh])")).unwrap().opening_stones()
    };
    let names =
        ["Gomoku - Swap2", "Swap1", "Long Pro", "RIF", "索索夫-8", "Taraguchi-10", "Provincial"];
    assert_eq!(names.map(stones), [3, 1, 3, 5, 5, 5, 0]);
    let branched = "place-h8 place-h9 place-a1 branch";
    assert_eq!(negotiated(Protocol::Swap2, Rule::Standard, branched).1.opening_stones(), 5);
}
