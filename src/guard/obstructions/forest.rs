//! Numbering a graph in which each node has one successor, so that "does the walk from here pass
//! there?" is a comparison.
//!
//! Such a graph is trees that lead to the [exit](EXIT) or into a cycle. A cycle is cut after one
//! node, and a new leaf, its *stand-in*, takes over that node's successor:
//!
//! ```text
//! a → b → c → d            a → b → c → d       A walk that reaches d
//!     ↑       │    ==>         ↑               goes on from d'.
//!     └───────┘                d'
//! ```
//!
//! In depth-first order from the exit, the nodes whose walks pass a node have consecutive
//! numbers. The order comes from sizes of subtrees, in plain loops, without a recursive search:
//! a node is *peeled* once all its children are, and then adds its size to its parent.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

/// The node at which walks end. It is its own successor.
pub(super) const EXIT: u32 = 0;

#[derive(Clone, Copy)]
pub(super) struct Node<T> {
    pub(super) label: T,
    /// The subtree has the numbers `number..number + size`.
    pub(super) number: u32,
    pub(super) size: u32,
    /// The number from which a walk goes on past the cut, or `EXIT` if it meets no cycle.
    pub(super) stand_in: u32,
}

pub(super) fn grow<T>(labels: impl Iterator<Item = T>, successors: Vec<u32>) -> Vec<Node<T>> {
    let leaf = |label| Node {
        label,
        number: 0,
        size: 1,
        stand_in: EXIT,
    };
    let mut forest = Forest::new(labels.map(leaf).collect(), successors);
    forest.peel_leaves();
    for node in 1..forest.nodes.len() {
        if forest.children_left[node] > 0 {
            forest.cut_after(node);
        }
    }
    forest.number_from_the_exit()
}

/// While it grows, a node's number is counted from that of its parent.
struct Forest<T> {
    nodes: Vec<Node<T>>,
    parents: Vec<u32>,
    children_left: Vec<u32>,
    /// The nodes in the order of peeling: the first `peeled` of them have been.
    order: Vec<u32>,
    peeled: usize,
}

impl<T> Forest<T> {
    fn new(nodes: Vec<Node<T>>, parents: Vec<u32>) -> Self {
        let mut children_left = vec![0; nodes.len()];
        parents
            .iter()
            .for_each(|&parent| children_left[parent as usize] += 1);
        let order = vec![EXIT; nodes.len()];
        Self {
            nodes,
            parents,
            children_left,
            order,
            peeled: 0,
        }
    }

    /// Peels until only cycles and the exit remain.
    fn peel_leaves(&mut self) {
        let mut queued = 0;
        for (node, &children) in self.children_left.iter().enumerate() {
            queued = enqueue_if(&mut self.order, queued, node, children == 0);
        }
        self.peel(queued);
    }

    /// Peels the rest of the cycle, which is then a chain, and hangs it from the exit.
    fn cut_after(&mut self, node: usize) {
        let next = mem::replace(&mut self.parents[node], EXIT) as usize;
        self.children_left[EXIT as usize] += 1;
        self.children_left[next] -= 1;
        // The stand-in is a child of `next`, but only its number is needed. Children are numbered
        // in the order of peeling. It joins `next` after all the others, and each node of the chain
        // joins its parent likewise, so the stand-in gets the last number of the whole tree.
        self.nodes[next].size += 1;
        self.order[self.peeled] = next as u32;
        self.peel(self.peeled + 1);
        debug_assert_eq!(self.children_left[node], 0, "the whole cycle is peeled");
        let cut = &mut self.nodes[node];
        cut.stand_in = cut.number + cut.size - 1;
    }

    /// Adds each queued node's subtree to its parent, which is queued when it has them all.
    fn peel(&mut self, mut queued: usize) {
        let Self {
            nodes,
            parents,
            children_left,
            order,
            ..
        } = self;
        let mut peeled = self.peeled;
        while peeled < queued {
            let node = order[peeled] as usize;
            let parent = parents[node] as usize;
            nodes[node].number = nodes[parent].size;
            nodes[parent].size += nodes[node].size;
            children_left[parent] -= 1;
            queued = enqueue_if(order, queued, parent, children_left[parent] == 0);
            peeled += 1;
        }
        self.peeled = peeled;
    }

    fn number_from_the_exit(mut self) -> Vec<Node<T>> {
        for &node in self.order[..self.peeled].iter().rev() {
            let parent = self.parents[node as usize];
            let Node {
                number, stand_in, ..
            } = self.nodes[parent as usize];
            let node = &mut self.nodes[node as usize];
            node.number += number;
            // A child of the exit is a root, and its whole tree shares its stand-in.
            if parent != EXIT {
                node.stand_in = stand_in;
            }
        }
        self.nodes
    }
}

/// The slot is always written, and kept only if `is_ready`, which spares a branch.
#[inline(always)]
fn enqueue_if(queue: &mut [u32], len: usize, node: usize, is_ready: bool) -> usize {
    queue[len] = node as u32;
    len + usize::from(is_ready)
}
