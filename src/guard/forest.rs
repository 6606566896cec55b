//! Numbering a graph in which each node has one successor at most, so that "does the walk from
//! here pass there?" is a comparison.
//!
//! Such a graph is trees that lead to an exit or into a cycle. A cycle is cut at one node, which
//! becomes a root, and a new leaf, its *stand-in*, takes over its successor:
//!
//! ```text
//! a → b → c → d            a → b → c → d       A walk that reaches d
//!     ↑       │    ==>         ↑               goes on from d'.
//!     └───────┘                d'
//! ```
//!
//! In depth-first order from the roots, the nodes whose walks pass a node have consecutive
//! numbers. The order comes from sizes of subtrees, in plain loops, without a recursive search.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

/// No node.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) parent: u32,
    /// The subtree has the numbers `number..number + size`.
    pub(super) number: u32,
    pub(super) size: u32,
    /// The stand-in for the root of this tree; `NONE` if the root is an exit.
    pub(super) stand_in: u32,
}

impl Node {
    fn leaf(parent: u32) -> Self {
        Self {
            parent,
            number: 0,
            size: 1,
            stand_in: NONE,
        }
    }
}

/// Nodes without parents, and room for their stand-ins: the guard's shortest cycle has four turns.
pub(super) fn seedlings(count: usize) -> Vec<Node> {
    let mut nodes = Vec::with_capacity(count + count / 4);
    nodes.resize(count, Node::leaf(NONE));
    nodes
}

/// Fills in `nodes`, whose parents are their successors, and appends the stand-ins.
///
/// `children` lists the nodes that have a successor, with siblings together and in the order in
/// which to number them. Where a cycle is cut, the node in `children` is replaced by its stand-in.
pub(super) fn grow(nodes: &mut Vec<Node>, children: &mut [u32]) {
    let leaves_first = cut_cycles_and_measure(nodes);
    number_from_parents(nodes, children);
    number_from_zero(nodes, &leaves_first);
}

/// Peels off leaves until only cycles remain, cuts one, and goes on. Returns the order of peeling.
fn cut_cycles_and_measure(nodes: &mut Vec<Node>) -> Vec<u32> {
    let mut children_left = vec![0_u32; nodes.len()];
    for node in nodes.iter() {
        if let Some(count) = children_left.get_mut(node.parent as usize) {
            *count += 1;
        }
    }
    // A slot is always written, and kept only for a leaf, which spares a branch.
    let mut order = vec![0; nodes.capacity() + 1];
    let mut leaves = 0;
    for (node, &count) in children_left.iter().enumerate() {
        order[leaves] = node as u32;
        leaves += usize::from(count == 0);
    }
    let mut peeled = peel(nodes, &mut children_left, &mut order, leaves);
    for root in 0..children_left.len() {
        if children_left[root] > 0 {
            let stand_in = nodes.len() as u32;
            nodes.push(Node::leaf(nodes[root].parent));
            nodes[root] = Node {
                parent: NONE,
                stand_in,
                ..nodes[root]
            };
            order[peeled] = stand_in;
            peeled += peel(nodes, &mut children_left, &mut order[peeled..], 1);
        }
    }
    order.truncate(peeled);
    order
}

/// Peels the first `leaves` of `queue`, and every node that then becomes a leaf. Returns how many.
fn peel(
    nodes: &mut [Node],
    children_left: &mut [u32],
    queue: &mut [u32],
    mut leaves: usize,
) -> usize {
    let mut peeled = 0;
    while peeled < leaves {
        let Node { parent, size, .. } = nodes[queue[peeled] as usize];
        if let Some(count) = children_left.get_mut(parent as usize) {
            nodes[parent as usize].size += size;
            *count -= 1;
            queue[leaves] = parent;
            leaves += usize::from(*count == 0);
        }
        peeled += 1;
    }
    peeled
}

/// Numbers each child as if its parent had the number 0.
fn number_from_parents(nodes: &mut [Node], children: &mut [u32]) {
    let (mut last_parent, mut next_sibling) = (NONE, 0);
    for child in children {
        if let Node {
            parent: NONE,
            stand_in,
            ..
        } = nodes[*child as usize]
        {
            *child = stand_in;
        }
        let node = &mut nodes[*child as usize];
        node.number = select_unpredictable(node.parent == last_parent, next_sibling, 1);
        (last_parent, next_sibling) = (node.parent, node.number + node.size);
    }
}

fn number_from_zero(nodes: &mut [Node], leaves_first: &[u32]) {
    let mut next_root = 0;
    for index in leaves_first.iter().rev().map(|&index| index as usize) {
        let parent = nodes.get(nodes[index].parent as usize).copied();
        let node = &mut nodes[index];
        if let Some(parent) = parent {
            node.number += parent.number;
            node.stand_in = parent.stand_in;
        } else {
            node.number = next_root;
            next_root += node.size;
        }
    }
}
