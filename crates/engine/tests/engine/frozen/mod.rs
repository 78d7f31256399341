//! A real network in each earlier format, with the integers that it gave when that was the latest.

use wuzi_engine::{Network, training::network::engine_outputs};
use wuzi_rules::Rule;

use super::{played, points};

fn outputs(file: &[u8], rule: Rule, moves: &str) -> (i32, Vec<i32>) {
    let network = Network::from_bytes(file).unwrap();
    assert_eq!(Network::from_bytes(&network.to_bytes()).as_ref(), Ok(&network));
    assert!(Network::from_bytes(&file[..file.len() - 32]).is_err());
    assert!(Network::from_bytes(&[file, &[0; 32]].concat()).is_err());
    engine_outputs(&network, &played(rule, moves), &points("g8 i10 k8")).unwrap()
}

#[test]
fn the_first_format_gives_what_it_gave() {
    let of = |rule| outputs(include_bytes!("1.network"), rule, "h8 i9 j6 i7 i8 j8 h6 k9 l10");
    assert_eq!(of(Rule::Freestyle), (54, vec![705, 722, 1256]));
    assert_eq!(of(Rule::Renju), (146, vec![642, 664, 1226]));
    assert_eq!(of(Rule::Caro), (-64, vec![1171, 1190, 1623]));
}

#[test]
fn the_second_format_gives_what_it_gave() {
    let of = |moves| outputs(include_bytes!("2.network"), Rule::Connect6, moves);
    assert_eq!(of("j10 i11 k11 j12 i9 h10 l9"), (159, vec![226, 772, 615]));
    assert_eq!(of("j10 i11 k11 j12 i9 h10"), (4, vec![205, 786, 710]));
}
