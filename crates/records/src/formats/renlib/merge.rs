use wuzi_rules::{Color, Move, PlayedMove, Rule};

use crate::{Loss, Node, NodeId, Record, Tree, Visit, formats::as_moves, loss::Losses};

/// Adds a record to the library, in which colours alternate and every node is a move.
pub(super) fn merge(library: &mut Tree, record: &Record, losses: &mut Losses) {
    let tree = &record.tree;
    // For each node on the path, where it went in the library; `None` if it was left out.
    let mut path: Vec<Option<NodeId>> = Vec::new();
    for visit in tree.walk() {
        let Visit::Enter(id) = visit else {
            path.pop();
            continue;
        };
        let parent = path.last().copied().unwrap_or(Some(NodeId::ROOT));
        path.push(parent.and_then(|parent| merge_node(library, parent, &tree[id], losses)));
    }
}

fn merge_node(
    library: &mut Tree,
    mut at: NodeId,
    node: &Node,
    losses: &mut Losses,
) -> Option<NodeId> {
    let notes = node.notes();
    if !notes.setup.is_empty() && at != NodeId::ROOT {
        losses.insert(Loss::LaterMoves);
        return None;
    }
    let opening = as_moves(&crate::replay::stones_after(&notes.setup), Rule::Renju);
    losses.extend((!opening.is_empty()).then_some(Loss::SetupAsMoves));
    for played in opening.into_iter().chain(node.mv) {
        let last = library[at].mv.map_or(Color::White, |last| last.color);
        if last == played.color {
            losses.insert(Loss::Colors);
            at = library.play(at, PlayedMove { color: last.opponent(), mv: Move::Pass });
        }
        at = library.play(at, played);
    }
    let merged = &mut library[at];
    merged.labels.extend_from_slice(&node.labels);
    if !notes.comment.is_empty() || notes.highlighted || notes.bookmarked {
        let merged = merged.notes_mut();
        if merged.comment != notes.comment {
            merged.add_comment(&notes.comment);
        }
        merged.highlighted |= notes.highlighted;
        merged.bookmarked |= notes.bookmarked;
    }
    Some(at)
}
