use std::{
    iter::successors,
    num::NonZeroU32,
    ops::{Index, IndexMut},
};

use wuzi_rules::PlayedMove;

use crate::Node;

/// Names a node of one [`Tree`]. It stays valid whatever is added, promoted or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    /// A small number that no other node of the tree has; the root's is 0.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Moves with their variations. The first child of each node continues the main line.
///
/// Nodes lie in one vector, so that nothing done to a deep tree recurses, dropping it included.
#[derive(Clone, Debug)]
pub struct Tree {
    slots: Vec<Slot>,
}

#[derive(Clone, Debug, Default)]
struct Slot {
    node: Node,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// One step of [`Tree::walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Comes before the node's descendants.
    Enter(NodeId),
    /// Comes after them.
    Leave(NodeId),
}

impl Tree {
    /// Adds `node` as the last child of `parent`.
    pub fn add(&mut self, parent: NodeId, node: impl Into<Node>) -> NodeId {
        let count = u32::try_from(self.slots.len()).expect("memory runs out before node ids do");
        let id = NodeId(NonZeroU32::MIN.saturating_add(count));
        self.slots.push(Slot { node: node.into(), parent: Some(parent), ..Slot::default() });
        self.link_last(parent, id);
        id
    }

    /// The child of `parent` that makes `mv`, added if there is none.
    pub fn play(&mut self, parent: NodeId, mv: PlayedMove) -> NodeId {
        let existing = self.children(parent).find(|&child| self[child].mv == Some(mv));
        existing.unwrap_or_else(|| self.add(parent, mv))
    }

    /// Cuts off a node and all below it. The root stays.
    pub fn remove(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            let others = self.children(parent).filter(|&child| child != id).collect();
            self.set_children(parent, others);
            let slot = &mut self.slots[id.index()];
            (slot.parent, slot.next_sibling) = (None, None);
        }
    }

    /// Makes the line that leads to this node the main line.
    pub fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self.parent(id) {
            let mut children: Vec<NodeId> = self.children(parent).collect();
            children.sort_by_key(|&child| child != id);
            self.set_children(parent, children);
            id = parent;
        }
    }

    fn set_children(&mut self, parent: NodeId, children: Vec<NodeId>) {
        let slot = &mut self.slots[parent.index()];
        (slot.first_child, slot.last_child) = (None, None);
        children.into_iter().for_each(|child| self.link_last(parent, child));
    }

    fn link_last(&mut self, parent: NodeId, child: NodeId) {
        self.slots[child.index()].next_sibling = None;
        match self.slots[parent.index()].last_child.replace(child) {
            Some(previous) => self.slots[previous.index()].next_sibling = Some(child),
            None => self.slots[parent.index()].first_child = Some(child),
        }
    }

    /// The node before this one; the root has none.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.slots[id.index()].parent
    }

    /// The next alternative to this node.
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.slots[id.index()].next_sibling
    }

    /// What can follow this node, the main line first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.slots[id.index()].first_child, |&child| self.next_sibling(child))
    }

    /// Whether the node has alternatives, earlier or later.
    pub fn has_siblings(&self, id: NodeId) -> bool {
        self.parent(id).is_some_and(|parent| self.children(parent).nth(1).is_some())
    }

    /// The root, its first child, that node's first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&id| self.children(id).next())
    }

    /// The moves of the main line.
    pub fn main_moves(&self) -> impl Iterator<Item = PlayedMove> {
        self.main_line().filter_map(|id| self[id].mv)
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// The nodes from the root to this one.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// Goes through the whole tree, depth first.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        successors(Some(Visit::Enter(NodeId::ROOT)), |&visit| match visit {
            Visit::Enter(id) => {
                Some(self.children(id).next().map_or(Visit::Leave(id), Visit::Enter))
            }
            Visit::Leave(id) => {
                self.next_sibling(id).map(Visit::Enter).or(self.parent(id).map(Visit::Leave))
            }
        })
    }

    /// Every node, each before its descendants, beginning with the root.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.walk().filter_map(|visit| match visit {
            Visit::Enter(id) => Some(id),
            Visit::Leave(_) => None,
        })
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.slots.shrink_to_fit();
    }
}

impl Default for Tree {
    fn default() -> Tree {
        Tree { slots: vec![Slot::default()] }
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.slots[id.index()].node
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.slots[id.index()].node
    }
}

/// Trees are equal when their shapes and nodes are, in whatever order they were built.
impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        fn outline(tree: &Tree) -> impl Iterator<Item = Option<&Node>> {
            tree.walk().map(|visit| match visit {
                Visit::Enter(id) => Some(&tree[id]),
                Visit::Leave(_) => None,
            })
        }
        outline(self).eq(outline(other))
    }
}

impl Eq for Tree {}
