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

/// No node.
pub(super) const NONE: u32 = u32::MAX;

/// Every vector has an item for each node, and then for each stand-in.
pub(super) struct Forest {
    pub(super) parents: Vec<u32>,
    /// A node's subtree has the numbers `number..number + size`.
    pub(super) numbers: Vec<u32>,
    pub(super) sizes: Vec<u32>,
    /// The stand-in for the root of a node's tree; `NONE` if the root is an exit.
    pub(super) stand_ins: Vec<u32>,
}

impl Forest {
    /// `children` lists the nodes that have a successor, and siblings are numbered in its order.
    /// Where a cycle is cut, the node in `children` is replaced by its stand-in.
    pub(super) fn new(successors: Vec<u32>, children: &mut [u32]) -> Self {
        let nodes = successors.len();
        let mut forest = Self {
            parents: successors,
            numbers: Vec::new(),
            sizes: vec![1; nodes],
            stand_ins: vec![NONE; nodes],
        };
        let leaves_first = forest.cut_cycles_and_measure();
        for child in children.iter_mut() {
            if forest.parents[*child as usize] == NONE {
                *child = forest.stand_ins[*child as usize];
            }
        }
        forest.number(children, &leaves_first);
        forest
    }

    /// Peels off leaves until only cycles remain, cuts one, and goes on. Returns the order of peeling.
    fn cut_cycles_and_measure(&mut self) -> Vec<u32> {
        let nodes = self.parents.len();
        let mut unpeeled_children = vec![0_u32; nodes];
        for &parent in &self.parents {
            if let Some(count) = unpeeled_children.get_mut(parent as usize) {
                *count += 1;
            }
        }
        let mut queue = Queue::new(nodes);
        for (node, &count) in unpeeled_children.iter().enumerate() {
            queue.push_if(count == 0, node as u32);
        }
        self.peel(&mut queue, &mut unpeeled_children);
        for node in 0..nodes {
            if unpeeled_children[node] > 0 {
                queue.push_new(self.cut(node));
                self.peel(&mut queue, &mut unpeeled_children);
            }
        }
        queue.into_history()
    }

    fn peel(&mut self, queue: &mut Queue, unpeeled_children: &mut [u32]) {
        while let Some(node) = queue.pop() {
            let parent = self.parents[node as usize];
            if let Some(count) = unpeeled_children.get_mut(parent as usize) {
                self.sizes[parent as usize] += self.sizes[node as usize];
                *count -= 1;
                queue.push_if(*count == 0, parent);
            }
        }
    }

    /// Makes `node` a root, and returns its stand-in.
    fn cut(&mut self, node: usize) -> u32 {
        let stand_in = self.parents.len() as u32;
        self.parents.push(self.parents[node]);
        self.sizes.push(1);
        self.stand_ins.push(NONE);
        self.parents[node] = NONE;
        self.stand_ins[node] = stand_in;
        stand_in
    }

    fn number(&mut self, children: &[u32], leaves_first: &[u32]) {
        // First relative to the parent. Siblings are next to each other in `children`.
        self.numbers = vec![0; self.parents.len()];
        let (mut last_parent, mut offset) = (NONE, 0);
        for child in children.iter().map(|&child| child as usize) {
            let parent = self.parents[child];
            offset = if parent == last_parent { offset } else { 1 };
            self.numbers[child] = offset;
            (last_parent, offset) = (parent, offset + self.sizes[child]);
        }
        let mut next_root = 0;
        for node in leaves_first.iter().rev().map(|&node| node as usize) {
            match self.parents[node] {
                NONE => {
                    self.numbers[node] = next_root;
                    next_root += self.sizes[node];
                }
                parent => {
                    self.numbers[node] += self.numbers[parent as usize];
                    self.stand_ins[node] = self.stand_ins[parent as usize];
                }
            }
        }
    }
}

/// A queue that keeps what it has held, and takes a node or not without a branch.
struct Queue {
    slots: Vec<u32>,
    taken: usize,
    filled: usize,
}

impl Queue {
    /// The spare slot takes the writes of nodes that are turned down.
    fn new(nodes: usize) -> Self {
        Self {
            slots: vec![0; nodes + 1],
            taken: 0,
            filled: 0,
        }
    }

    #[inline]
    fn push_if(&mut self, is_wanted: bool, node: u32) {
        self.slots[self.filled] = node;
        self.filled += usize::from(is_wanted);
    }

    /// Adds a node that `new` did not count.
    fn push_new(&mut self, node: u32) {
        self.slots.push(0);
        self.push_if(true, node);
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        let node = *self.slots[..self.filled].get(self.taken)?;
        self.taken += 1;
        Some(node)
    }

    fn into_history(mut self) -> Vec<u32> {
        self.slots.truncate(self.filled);
        self.slots
    }
}
