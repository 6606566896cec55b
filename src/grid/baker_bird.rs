//! Finds a pattern without wildcards in near-linear time, by the algorithm of Baker and Bird.
//!
//! Comparing the whole pattern at every position is slow if most positions nearly match. Instead,
//! the problem is split into two string searches:
//!
//! First, an Aho–Corasick automaton reads each row of the grid once. Its state at a cell tells
//! which row of the pattern ends at that cell, if any.
//!
//! Then a second automaton reads those states down each column, and looks for all the pattern's
//! rows in order. It searches for a single word, so it amounts to Knuth–Morris–Pratt.
//!
//! Cells can be compared only for equality, so one step of an automaton may take time proportional
//! to the number of distinct values in the pattern.

use alloc::vec;
use alloc::vec::Vec;

use super::Grid;

/// Returns a grid that is `true` at the bottom right cell of every match of `pattern`. The pattern
/// must have at least one cell, and no wildcards.
pub(super) fn match_ends<T: PartialEq>(grid: &Grid<T>, pattern: &Grid<Option<T>>) -> Grid<bool> {
    let symbols = Vec::from_iter(pattern.iter().flatten());
    let (across, row_ends) = AhoCorasick::new(&Vec::from_iter(symbols.chunks(pattern.size.cols)));
    let (down, pattern_end) = AhoCorasick::new(&[&row_ends]);
    let (mut row_state, mut column_states) = (START, vec![START; grid.size.cols]);
    let mut cells = grid.iter();
    Grid::from_fn(grid.size, |at| {
        let before = if at.col == 0 { START } else { row_state };
        row_state = cells.next().map_or(START, |cell| across.next(before, cell));
        let column_state = &mut column_states[at.col as usize];
        *column_state = down.next(*column_state, row_state);
        *column_state == pattern_end[0]
    })
}

/// The state in which nothing has been matched.
const START: usize = 0;

/// An Aho–Corasick automaton for words of equal length. Each state is a node of the words' trie,
/// and so stands for a prefix of a word.
struct AhoCorasick<S> {
    /// For each state, the symbols that extend it and the states that they lead to.
    children: Vec<Vec<(S, usize)>>,
    /// For each state, its longest proper suffix that is also a state.
    failure_links: Vec<usize>,
}

impl<S: Copy + PartialEq> AhoCorasick<S> {
    /// Builds the automaton, and returns it with the state at the end of each word.
    fn new(words: &[&[S]]) -> (Self, Vec<usize>) {
        let mut matcher = Self {
            children: vec![Vec::new()],
            failure_links: vec![START],
        };
        let mut states = vec![START; words.len()];
        // Build the trie one level at a time. A failure link points to a shallower state, which
        // therefore exists already.
        for depth in 0..words[0].len() {
            for (word, state) in words.iter().zip(&mut states) {
                let known = matcher.child(*state, word[depth]);
                *state = known.unwrap_or_else(|| matcher.add_child(*state, word[depth]));
            }
        }
        (matcher, states)
    }

    fn add_child(&mut self, parent: usize, symbol: S) -> usize {
        // The link is found before the child is added, so that a child of `START` links to `START`
        // and not to itself.
        let link = self.next(self.failure_links[parent], symbol);
        let child = self.children.len();
        self.children[parent].push((symbol, child));
        self.children.push(Vec::new());
        self.failure_links.push(link);
        child
    }

    fn child(&self, state: usize, symbol: S) -> Option<usize> {
        let mut children = self.children[state].iter();
        children.find_map(|&(known, child)| (known == symbol).then_some(child))
    }

    /// The state after reading `symbol`.
    fn next(&self, mut state: usize, symbol: S) -> usize {
        loop {
            match self.child(state, symbol) {
                Some(child) => return child,
                None if state == START => return START,
                None => state = self.failure_links[state],
            }
        }
    }
}
