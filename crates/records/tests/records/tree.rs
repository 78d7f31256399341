use wuzi_records::NodeId;

use crate::*;

#[test]
fn branches_are_promoted_removed_and_reused() {
    let mut game = record("(;SZ[15]RU[4];B[hh](;W[aa])(;W[bb](;B[cc])(;B[dd]))(;W[ee]))");
    let tree = &mut game.tree;
    let [_, hh, aa, bb, _, dd, ee] = *tree.nodes().collect::<Vec<_>>() else { panic!() };
    assert_eq!(tree.path(dd), [NodeId::ROOT, hh, bb, dd]);
    assert_eq!(tree.play(hh, tree[ee].mv.unwrap()), ee);

    tree.promote(dd);
    tree.remove(ee);
    tree.remove(NodeId::ROOT);
    tree.play(aa, tree[dd].mv.unwrap());
    assert_eq!(tree.end(), dd);
    assert_eq!(outline(&game), "(;SZ[15]RU[renju];B[hh](;W[bb](;B[dd])(;B[cc]))(;W[aa];B[dd]))");
}
