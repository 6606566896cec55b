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

use crate::fast::Ranks;

/// The node at which walks end. It is its own successor.
pub(super) const EXIT: u32 = 0;

#[derive(Clone, Copy)]
pub(super) struct Node<T> {
    pub(super) label: T,
    /// The subtree has the numbers `number..number + size`.
    pub(super) number: u32,
    pub(super) size: u32,
}

pub(super) struct Forest<T> {
    pub(super) nodes: Vec<Node<T>>,
    /// The trees without a cycle come first, and have the numbers below this.
    first_looping: u32,
    /// The number of each stand-in, which is the last of its tree, as a list and as a set.
    stand_ins: Vec<u32>,
    stand_in_ranks: Ranks,
}

impl<T> Forest<T> {
    pub(super) fn new(labels: impl Iterator<Item = T>, successors: Vec<u32>) -> Self {
        let mut growth = Growth::new(labels, successors);
        growth.peel_leaves();
        let first_looping = growth.numbers_used();
        let mut stand_ins = Vec::new();
        let mut node = EXIT as usize + 1;
        while let Some(further) = growth.children_left[node..]
            .iter()
            .position(|&left| left > 0)
        {
            node += further;
            growth.cut_after(node);
            stand_ins.push(growth.numbers_used() - 1);
        }
        Self {
            first_looping,
            stand_in_ranks: Ranks::new(growth.numbers_used() as usize, stand_ins.iter().copied()),
            stand_ins,
            nodes: growth.number_from_the_exit(),
        }
    }

    /// The number from which a walk from `number` goes on past the cut, if it meets a cycle.
    #[inline(always)]
    pub(super) fn stand_in(&self, number: u32) -> Option<u32> {
        (number >= self.first_looping).then(|| self.stand_ins[self.stand_in_ranks.rank(number)])
    }
}

/// A forest in the making, in which a node's number is counted from that of its parent.
struct Growth<T> {
    nodes: Vec<Node<T>>,
    parents: Vec<u32>,
    children_left: Vec<u32>,
    /// The queue of nodes to peel. The first `peeled` are done.
    order: Vec<u32>,
    peeled: usize,
}

impl<T> Growth<T> {
    fn new(labels: impl Iterator<Item = T>, parents: Vec<u32>) -> Self {
        let leaf = |label| Node {
            label,
            number: 0,
            size: 1,
        };
        let nodes = labels.map(leaf).collect();
        let mut children_left = vec![0; parents.len()];
        for &parent in &parents {
            children_left[parent as usize] += 1;
        }
        Self {
            nodes,
            order: vec![EXIT; parents.len()],
            parents,
            children_left,
            peeled: 0,
        }
    }

    /// The size of all that hangs from the exit so far.
    fn numbers_used(&self) -> u32 {
        self.nodes[EXIT as usize].size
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
    }

    /// Adds each queued node's subtree to its parent, which is queued when it has them all.
    fn peel(&mut self, mut queued: usize) {
        // The tables by node are cut to one length, so that one test of an index covers them all.
        let nodes = &mut self.nodes[..];
        let (parents, order) = (&self.parents[..nodes.len()], &mut self.order[..]);
        let children_left = &mut self.children_left[..nodes.len()];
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
            self.nodes[node as usize].number += self.nodes[parent as usize].number;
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
