//! One input of a problem, and how such inputs are generated.

use super::rng::Rng;
use crate::Result;
use crate::text::draw;
use std::fmt::{self, Display};

/// One input of a problem. It prints in the layout of the statement's sample.
pub trait Instance: Display + Send {
    /// The right output, by the reference.
    fn answer(&self) -> String;

    /// Why `entry` of the answer is what it is.
    fn explain(&self, entry: Entry) -> Result<String>;

    /// Simpler inputs, boldest step first. Following them always comes to an end.
    fn smaller(&self) -> Instances<'_>;

    /// Whether the original statement allows this input.
    fn within_statement(&self) -> bool;

    /// Whether `text`, which was read as this input, is laid out as the statement promises.
    fn is_strict_form(&self, text: &str) -> bool {
        text == self.to_string()
    }

    fn extent(&self) -> Extent;

    /// A new random input, as a rule no larger than this one. Shrinking tries these when stuck.
    fn fresh(&self, _rng: &mut Rng) -> Option<Box<dyn Instance>> {
        None
    }
}

/// How large an input is: its board, and the things on it.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub sides: [usize; 2],
    pub items: usize,
    /// What an item is called.
    pub noun: &'static str,
}

impl Extent {
    pub(crate) fn area(self) -> usize {
        self.sides[0] * self.sides[1]
    }

    /// To sort by: the board counts first.
    pub fn rank(self) -> (usize, usize) {
        (self.area(), self.items)
    }

    /// Whether this is at least as large as `other` in both ways.
    pub(crate) fn covers(self, other: Extent) -> bool {
        self.area() >= other.area() && self.items >= other.items
    }
}

impl Display for Extent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} x {}", self.sides[0], self.sides[1])?;
        match self.items {
            0 => Ok(()),
            items => write!(out, " with {}", draw::count(items, self.noun)),
        }
    }
}

pub type Instances<'a> = Box<dyn Iterator<Item = Box<dyn Instance>> + 'a>;

pub fn boxed<'a>(instances: impl Iterator<Item = impl Instance + 'static> + 'a) -> Instances<'a> {
    Box::new(instances.map(|instance| Box::new(instance) as Box<dyn Instance>))
}

/// The place of a word in an answer, counted from 1.
#[derive(Clone, Copy)]
pub struct Entry {
    pub line: usize,
    pub column: usize,
}

impl Entry {
    pub(crate) const FIRST: Entry = Entry { line: 1, column: 1 };
}

/// Where a stress round gets its inputs.
pub enum Inputs {
    /// There are so few that each is tried once. Our solution gets those `beyond_statement` too.
    Every { all: fn() -> Instances<'static>, beyond_statement: &'static [&'static str] },
    /// Shapes take turns. List small ones first, so that a failure starts out small.
    Random(&'static [Shape]),
}

pub struct Shape {
    pub name: &'static str,
    /// Its part of a round, relative to the other shapes.
    pub share: usize,
    /// Its inputs break the statement's limits, so they are for our solutions alone.
    pub beyond_statement: bool,
    pub generate: Generator,
}

impl Shape {
    pub(crate) const fn new(name: &'static str, share: usize, generate: Generator) -> Shape {
        Shape { name, share, beyond_statement: false, generate }
    }

    pub(crate) const fn beyond(name: &'static str, share: usize, generate: Generator) -> Shape {
        Shape { name, share, beyond_statement: true, generate }
    }
}

type Generator = fn(&mut Rng) -> Box<dyn Instance>;
