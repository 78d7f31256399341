//! Derives the shape of every line from the rule's one test: does a winning row pass through
//! the centre?

use wuzi_rules::{Color, Rule};

use super::{Offsets, REACH, Shape};

/// One side of a line as one colour sees it, from the centre outwards. Nothing beyond the first
/// opposing stone or the edge can matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arm {
    /// The number of cells that are ours or empty.
    pub length: u32,
    /// Bit `i` is our stone at distance `i + 1`.
    pub stones: u32,
    /// An opposing stone ends the arm, not the edge.
    pub capped: bool,
}

impl Arm {
    /// One more than the largest [`Arm::index`].
    pub const COUNT: usize = 4 << REACH;

    pub fn index(self) -> usize {
        (((1 << self.length) | self.stones) << 1 | u32::from(self.capped)) as usize
    }

    pub fn all(reach: u32) -> impl Iterator<Item = Arm> + Clone {
        (0..=reach).flat_map(move |length| {
            let ends = if length == reach { &[false][..] } else { &[false, true] };
            (0..1 << length).flat_map(move |stones| {
                ends.iter().map(move |&capped| Arm { length, stones, capped })
            })
        })
    }

    fn is_empty_at(self, distance: u32) -> bool {
        distance <= self.length && self.stones >> (distance - 1) & 1 == 0
    }

    fn run(self) -> u32 {
        self.stones.trailing_ones()
    }
}

/// A line through our stone in the centre: the arm before it, and the arm after it.
#[derive(Clone, Copy)]
pub(super) struct Line(pub [Arm; 2]);

impl Line {
    pub fn index(self) -> usize {
        self.0[0].index() * Arm::COUNT + self.0[1].index()
    }

    fn empty_offsets(self) -> impl Iterator<Item = i32> + Clone {
        let reach = REACH as i32;
        (-reach..=reach).filter(move |&offset| {
            offset != 0 && self.0[usize::from(offset > 0)].is_empty_at(offset.unsigned_abs())
        })
    }

    fn with_ours(mut self, offset: i32) -> Line {
        self.0[usize::from(offset > 0)].stones |= 1 << (offset.abs() - 1);
        self
    }

    fn with_theirs(mut self, offset: i32) -> Line {
        let arm = &mut self.0[usize::from(offset > 0)];
        let length = offset.unsigned_abs() - 1;
        *arm = Arm { length, stones: arm.stones & ((1 << length) - 1), capped: true };
        self
    }

    fn run(self) -> usize {
        (self.0[0].run() + 1 + self.0[1].run()) as usize
    }
}

pub(super) struct Classifier {
    rule: Rule,
    color: Color,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    pub fn new(rule: Rule, color: Color) -> Classifier {
        Classifier { rule, color, known: vec![None; Arm::COUNT * Arm::COUNT] }
    }

    pub fn shape(&mut self, line: Line) -> Shape {
        if let Some(shape) = self.known[line.index()] {
            return shape;
        }
        let shape = self.derive(line);
        self.known[line.index()] = Some(shape);
        shape
    }

    /// The cells where an opposing stone turns the shape into a weaker kind.
    pub fn spoilers(&mut self, line: Line) -> Offsets {
        let kind = self.shape(line).kind();
        line.empty_offsets().filter(|&at| self.shape(line.with_theirs(at)).kind() < kind).collect()
    }

    fn has_fouls(&self) -> bool {
        self.rule == Rule::Renju && self.color == Color::Black
    }

    fn wins(&self, line: Line) -> bool {
        let enclosed = line.0.iter().all(|arm| arm.capped && arm.run() == arm.length);
        self.rule.run_wins(self.color, line.run(), enclosed)
    }

    fn winning_offsets(&self, line: Line) -> impl Iterator<Item = i32> {
        line.empty_offsets().filter(move |&offset| self.wins(line.with_ours(offset)))
    }

    fn derive(&mut self, line: Line) -> Shape {
        if self.wins(line) {
            return Shape::Five;
        }
        if self.has_fouls() && line.run() > 5 {
            return Shape::Foul;
        }
        if self.winning_offsets(line).next().is_some() {
            return self.grade_four(line);
        }
        let mut ways = [0; Shape::COUNT];
        for offset in line.empty_offsets() {
            ways[self.shape(line.with_ours(offset)).kind() as usize] += 1;
        }
        let ways_to = |shape: Shape| ways[shape as usize];
        if ways_to(Shape::OpenFour) + ways_to(Shape::Four) == 0 {
            return grade_below_three(ways_to);
        }
        let is_open = match self.rule {
            Rule::Connect6 => self.needs_two_blocks(line),
            _ => ways_to(Shape::OpenFour) > 0,
        };
        match (is_open, ways_to(Shape::OpenFour), ways_to(Shape::Four)) {
            (true, 2.., _) => Shape::WideOpenThree,
            (true, ..) => Shape::OpenThree,
            (false, open, closed) if open + closed > 2 => Shape::WideClosedThree,
            (false, ..) => Shape::ClosedThree,
        }
    }

    fn grade_four(&self, line: Line) -> Shape {
        let is_stopped = |reply| self.winning_offsets(line.with_theirs(reply)).next().is_none();
        if line.empty_offsets().any(is_stopped) {
            Shape::Four
        } else if self.has_fouls() && line.run() != 4 {
            Shape::Foul
        } else {
            Shape::OpenFour
        }
    }

    /// In Connect6 a row that lacks two stones is a threat, and is open if no one stone ends it.
    fn needs_two_blocks(&mut self, line: Line) -> bool {
        line.empty_offsets().all(|reply| self.shape(line.with_theirs(reply)) >= Shape::ClosedThree)
    }
}

fn grade_below_three(ways_to: impl Fn(Shape) -> u32) -> Shape {
    match (ways_to(Shape::OpenThree), ways_to(Shape::ClosedThree)) {
        (4.., _) => Shape::WidestOpenTwo,
        (3, _) => Shape::WideOpenTwo,
        (1.., _) => Shape::OpenTwo,
        (0, 4..) => Shape::WideClosedTwo,
        (0, 1..) => Shape::ClosedTwo,
        _ if ways_to(Shape::OpenTwo) > 0 => Shape::OpenOne,
        _ if ways_to(Shape::ClosedTwo) > 0 => Shape::ClosedOne,
        _ => Shape::Dead,
    }
}
