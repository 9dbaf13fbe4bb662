//! Words by their beginnings, so that a search can stop at a beginning that no word has.

use std::ops::Range;

/// Its nodes are in breadth-first order, so the children of each lie side by side.
pub(super) struct Trie {
    nodes: Vec<Node>,
}

struct Node {
    letter: char,
    is_word: bool,
    children: Range<u32>,
}

/// The beginning of at least one word.
#[derive(Clone, Copy)]
pub(super) struct Prefix<'a> {
    nodes: &'a [Node],
    node: &'a Node,
}

impl Trie {
    /// `words` are in order, with none twice. Each of their characters stands for the letter that `letter_of` gives.
    pub fn new(words: &[&str], letter_of: fn(char) -> char) -> Self {
        let mut nodes = vec![Node { letter: ' ', is_word: false, children: 0..0 }];
        // For each node, the words that begin with it, and the bytes of that beginning.
        let mut shares = vec![(words, 0)];
        let mut next = 0;
        while let Some(&(mut words, length)) = shares.get(next) {
            let first_child = nodes.len() as u32;
            while let Some(word) = words.first() {
                let Some(character) = word[length..].chars().next() else {
                    (nodes[next].is_word, words) = (true, &words[1..]);
                    continue;
                };
                let (share, rest) = words.split_at(words.partition_point(|word| word[length..].starts_with(character)));
                nodes.push(Node { letter: letter_of(character), is_word: false, children: 0..0 });
                shares.push((share, length + character.len_utf8()));
                words = rest;
            }
            nodes[next].children = first_child..nodes.len() as u32;
            next += 1;
        }
        Self { nodes }
    }

    pub fn root(&self) -> Prefix<'_> {
        Prefix { nodes: &self.nodes, node: &self.nodes[0] }
    }
}

impl Prefix<'_> {
    pub fn is_word(self) -> bool {
        self.node.is_word
    }

    /// Each letter that may follow, with the prefix that it makes.
    pub fn longer(self) -> impl Iterator<Item = (char, Self)> {
        let children = &self.nodes[self.node.children.start as usize..self.node.children.end as usize];
        children.iter().map(move |node| (node.letter, Self { node, ..self }))
    }

    /// This and then `letters`, if a word begins so.
    pub fn then(self, letters: impl IntoIterator<Item = char>) -> Option<Self> {
        letters.into_iter().try_fold(self, |prefix, letter| Some(prefix.longer().find(|next| next.0 == letter)?.1))
    }
}
