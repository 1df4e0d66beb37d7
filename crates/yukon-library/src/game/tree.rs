//! Every line tried in a game, as a tree of steps. It only ever grows, and its order does not
//! depend on the order in which the lines came.

use std::fmt;
use std::str::FromStr;

use yukon_core::{Card, Fault, Move};

use crate::digest::digest;

/// A move and, on a board that began with `<??>`, the cards that it turned up: `8H-9S=7H`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub played: Move,
    pub turned: Vec<Card>,
}

/// A step in its place. In a walk, it follows the latest branch before it that is one less deep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// How many steps come before it.
    pub depth: usize,
    pub step: Step,
    /// A turn is what one undo takes back: a move, and those that followed it by themselves.
    pub starts_turn: bool,
    pub choice: Choice,
}

/// Whose choice a step was when it was first played. Only a first choice is graded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Choice {
    #[default]
    First,
    /// The player had tried another move there, or had won the game already.
    Second,
    /// A hint or a shown win gave it.
    Advised,
}

#[derive(Clone, Debug)]
struct Node {
    branch: Branch,
    /// Sorted by their steps.
    children: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Tree {
    nodes: Vec<Node>,
    first_steps: Vec<usize>,
}

impl Tree {
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn line_count(&self) -> usize {
        self.nodes.iter().filter(|node| node.children.is_empty()).count()
    }

    /// Every branch, line by line, with the number of ways on from it.
    pub fn walk(&self) -> impl Iterator<Item = (&Branch, usize)> {
        let mut waiting = Vec::from_iter(self.first_steps.iter().rev().copied());
        std::iter::from_fn(move || {
            let node = &self.nodes[waiting.pop()?];
            waiting.extend(node.children.iter().rev());
            Some((&node.branch, node.children.len()))
        })
    }

    /// Every line from its first step to its last.
    pub fn lines(&self) -> impl Iterator<Item = Vec<Step>> {
        let mut line = Vec::new();
        self.walk().filter_map(move |(branch, ways_on)| {
            line.truncate(branch.depth);
            line.push(branch.step.clone());
            (ways_on == 0).then(|| line.clone())
        })
    }

    /// Adds the branches of a walk.
    pub fn graft(&mut self, branches: impl IntoIterator<Item = Branch>) {
        let mut path = Vec::new();
        for branch in branches {
            path.truncate(branch.depth);
            let (parent, depth) = (path.last().copied(), path.len());
            let (starts_turn, choice) = (branch.starts_turn || depth == 0, branch.choice);
            let index = self.find(parent, &branch.step).unwrap_or_else(|place| {
                let index = self.nodes.len();
                self.nodes.push(Node { branch: Branch { depth, ..branch }, children: Vec::new() });
                let siblings = match parent {
                    Some(parent) => &mut self.nodes[parent].children,
                    None => &mut self.first_steps,
                };
                siblings.insert(place, index);
                index
            });
            let kept = &mut self.nodes[index].branch;
            (kept.starts_turn, kept.choice) =
                (kept.starts_turn || starts_turn, kept.choice.max(choice));
            path.push(index);
        }
    }

    /// Adds a line, in which turns start at these depths at least.
    pub fn add(&mut self, line: &[Step], starts_turn: impl Fn(usize) -> bool) {
        self.add_marked(line, |depth| (starts_turn(depth), Choice::First));
    }

    /// Adds a line, given for each depth whether a turn starts there, and whose choice it was.
    pub fn add_marked(&mut self, line: &[Step], marks: impl Fn(usize) -> (bool, Choice)) {
        self.graft(line.iter().cloned().enumerate().map(|(depth, step)| {
            let (starts_turn, choice) = marks(depth);
            Branch { depth, step, starts_turn, choice }
        }));
    }

    /// The marks of the line through these steps, as `add_marked` takes them.
    pub fn marks(&self, steps: &[Step]) -> Vec<(bool, Choice)> {
        self.line_through(steps).iter().map(|it| (it.starts_turn, it.choice)).collect()
    }

    pub fn merge(&mut self, other: &Tree) {
        self.graft(other.walk().map(|(branch, _)| branch.clone()));
    }

    /// How many of the line's first steps are in the tree.
    pub fn reach_of(&self, line: &[Step]) -> usize {
        self.path(line).count()
    }

    /// The first line that starts with these steps, or with as many of them as any does.
    pub fn line_through(&self, steps: &[Step]) -> Vec<&Branch> {
        let mut path = Vec::from_iter(self.path(steps));
        while let Some(&next) = self.children(path.last().copied()).first() {
            path.push(next);
        }
        path.into_iter().map(|index| &self.nodes[index].branch).collect()
    }

    /// The line of the steps that were played first, whether chosen or advised.
    pub fn first_line(&self) -> impl Iterator<Item = &Branch> {
        let first_after = |parent| {
            let children = self.children(parent).iter().copied();
            let firsts = children.filter(|&it| self.nodes[it].branch.choice != Choice::Second);
            firsts.min_by_key(|&it| self.nodes[it].branch.choice)
        };
        std::iter::successors(first_after(None), move |&index| first_after(Some(index)))
            .map(|index| &self.nodes[index].branch)
    }

    fn path(&self, steps: &[Step]) -> impl Iterator<Item = usize> {
        steps.iter().scan(None, |parent, step| {
            *parent = self.find(*parent, step).ok();
            *parent
        })
    }

    fn children(&self, parent: Option<usize>) -> &[usize] {
        parent.map_or(&self.first_steps, |parent| &self.nodes[parent].children)
    }

    /// The child with this step, or else its place among the children.
    fn find(&self, parent: Option<usize>, step: &Step) -> Result<usize, usize> {
        let children = self.children(parent);
        let place = children.binary_search_by(|&child| self.nodes[child].branch.step.cmp(step))?;
        Ok(children[place])
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        self.walk().eq(other.walk())
    }
}

/// Steps separated by spaces.
pub fn written(steps: &[Step]) -> String {
    Vec::from_iter(steps.iter().map(Step::to_string)).join(" ")
}

/// A short name for a line, which stays the same as other lines come.
pub fn line_key(line: &[Step]) -> String {
    format!("{:x}", digest(&written(line)))
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.played.fmt(f)?;
        self.turned.iter().try_for_each(|card| write!(f, "={card}"))
    }
}

impl FromStr for Step {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Step, Fault> {
        let mut parts = text.split('=');
        let played = parts.next().unwrap_or_default().parse()?;
        Ok(Step { played, turned: parts.map(str::parse).collect::<Result<_, _>>()? })
    }
}
