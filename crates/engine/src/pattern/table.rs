use std::sync::OnceLock;

use wuzi_rules::{Color, Rule};

use super::{
    Shape,
    classify::{Arm, Classifier, Line},
};

/// How many cells a window holds on each side of its centre.
pub(crate) const REACH: u32 = 5;
const HALVES: usize = 1 << (2 * REACH);
/// Holds every pair of the 364 halves that can occur, and is a power of two to spare a bounds check.
pub(crate) const PAIRS: usize = 1 << 18;

/// Eleven cells of a line in its lowest bits, two bits each: empty, black, white or off the board.
/// Look-ups ignore the centre, and answer for a stone placed there.
#[derive(Clone, Copy)]
pub(crate) struct Window(pub u64);

impl Window {
    pub const EDGE: u64 = 3;

    pub const fn code(color: Color) -> u64 {
        color.index() as u64 + 1
    }

    /// The empty cells, the centre included.
    #[inline]
    pub fn empty(self) -> Offsets {
        Offsets(!(self.0 | self.0 >> 1) as u32 & Offsets::ALL.0)
    }

    #[inline]
    pub fn stones(self, color: Color) -> Offsets {
        Window(self.0 ^ (Window::code(color) * u64::from(Offsets::ALL.0))).empty()
    }

    /// What lies this many steps from the centre.
    pub fn code_at(self, offset: i32) -> u64 {
        self.0 >> (2 * (offset + REACH as i32)) & Window::EDGE
    }

    /// The window with one more stone.
    pub fn with(self, offset: i32, color: Color) -> Window {
        Window(self.0 | Window::code(color) << (2 * (offset + REACH as i32)))
    }

    #[inline]
    fn halves(self) -> [usize; 2] {
        [self.0 as usize % HALVES, (self.0 >> (2 * REACH + 2)) as usize % HALVES]
    }
}

/// A set of steps from a window's centre, laid out as the window's cells are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offsets(u32);

impl Offsets {
    const ALL: Offsets = Offsets(0x15_5555);

    #[inline]
    pub fn and(self, other: Offsets) -> Offsets {
        Offsets(self.0 & other.0)
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The six cells that begin at `first`, from -5 to 0.
    #[inline]
    pub fn six_from(first: i32) -> Offsets {
        Offsets(0x555 << (2 * (first + REACH as i32)))
    }
}

impl FromIterator<i32> for Offsets {
    fn from_iter<I: IntoIterator<Item = i32>>(offsets: I) -> Offsets {
        Offsets(offsets.into_iter().map(|offset| 1 << (2 * (offset + REACH as i32))).sum())
    }
}

impl Iterator for Offsets {
    type Item = i32;

    #[inline]
    fn next(&mut self) -> Option<i32> {
        (self.0 != 0).then(|| {
            let bit = self.0.trailing_zeros();
            self.0 &= self.0 - 1;
            (bit / 2) as i32 - REACH as i32
        })
    }
}

/// The shape of every window under one rule.
pub(crate) struct PatternTable {
    /// The cells whose shapes a stone in the centre can change.
    pub neighbours: Offsets,
    /// Numbers the halves densely, so that the two entries add up to an index of `shapes`.
    half_index: [[u32; HALVES]; 2],
    /// Black's shape in the low four bits, White's in the high four.
    shapes: Box<[u8; PAIRS]>,
    /// By colour, side of the centre and half.
    arm_index: [[[u8; HALVES]; 2]; 2],
    /// By colour and pair of arms.
    spoilers: [Vec<Offsets>; 2],
}

impl PatternTable {
    pub fn of(rule: Rule) -> &'static PatternTable {
        static TABLES: [OnceLock<Box<PatternTable>>; Rule::ALL.len()] =
            [const { OnceLock::new() }; Rule::ALL.len()];
        TABLES[rule as usize].get_or_init(|| Box::new(PatternTable::generate(rule)))
    }

    /// Numbers the windows that the rule tells apart, below [`PAIRS`].
    #[inline]
    pub fn number(&self, window: Window) -> usize {
        let [before, after] = window.halves();
        (self.half_index[0][before] + self.half_index[1][after]) as usize % PAIRS
    }

    /// Both colours' shapes, Black's in the low four bits.
    #[inline]
    pub fn shapes(&self, window: Window) -> u32 {
        self.shapes[self.number(window)].into()
    }

    /// A window for each half that the rule tells apart, with the other half empty. `sign` is that
    /// of the half's offsets.
    pub fn each_half(&self, sign: i32) -> impl Iterator<Item = Window> + use<> {
        possible_halves(self.neighbours.len() / 2).into_iter().map(move |half| {
            let codes = half.into_iter().chain(std::iter::repeat(Window::EDGE));
            let placed = |(step, code): (i32, u64)| code << (2 * (sign * step + REACH as i32));
            Window((1..=REACH as i32).zip(codes).map(placed).sum())
        })
    }

    #[inline]
    pub fn shape(&self, window: Window, color: Color) -> Shape {
        Shape::from_bits(self.shapes(window) >> (4 * color.index()))
    }

    /// Where an opposing stone would weaken `color`'s shape, if that is a four or a five.
    #[inline]
    pub fn spoilers(&self, window: Window, color: Color) -> Offsets {
        let [before, after] = window.halves();
        let arms = &self.arm_index[color.index()];
        let index = usize::from(arms[0][before]) * Arm::COUNT + usize::from(arms[1][after]);
        self.spoilers[color.index()][index]
    }

    fn generate(rule: Rule) -> PatternTable {
        let reach = reach(rule);
        let halves = possible_halves(reach);
        let arms = Color::ALL.map(|color| halves.iter().map(|h| arm(h, color)).collect::<Vec<_>>());
        let mut classifiers = Color::ALL.map(|color| Classifier::new(rule, color));

        let mut shapes: Box<[u8; PAIRS]> = bytemuck::zeroed_box();
        for (color, classifier) in classifiers.iter_mut().enumerate() {
            for (row, &before) in shapes.chunks_mut(halves.len()).zip(&arms[color]) {
                for (entry, &after) in row.iter_mut().zip(&arms[color]) {
                    *entry |= (classifier.shape(Line([before, after])) as u8) << (4 * color);
                }
            }
        }
        let numbers: [[usize; HALVES]; 2] = [0, 1].map(|side| {
            std::array::from_fn(|bits| half_number(outward_cells(bits as u64, side, reach)))
        });
        PatternTable {
            neighbours: (-(reach as i32)..=reach as i32).filter(|&offset| offset != 0).collect(),
            half_index: [
                numbers[0].map(|n| (n * halves.len()) as u32),
                numbers[1].map(|n| n as u32),
            ],
            shapes,
            arm_index: arms.map(|arms| numbers.map(|side| side.map(|n| arms[n].index() as u8))),
            spoilers: classifiers.map(|mut classifier| spoiler_table(&mut classifier, reach)),
        }
    }
}

/// A row's far end lies `length - 1` cells away, and some rules look one cell past it.
fn reach(rule: Rule) -> u32 {
    match rule {
        Rule::Freestyle | Rule::Four | Rule::Connect6 => u32::from(rule.row_length()) - 1,
        Rule::Standard | Rule::Renju | Rule::Caro | Rule::Caro6 => REACH,
    }
}

/// The cells of a half from the centre outwards, up to the edge.
fn outward_cells(bits: u64, side: usize, reach: u32) -> impl Iterator<Item = u64> {
    let cell = move |nth: u32| bits >> (2 * if side == 0 { REACH - 1 - nth } else { nth }) & 3;
    (0..reach).map(cell).take_while(|&code| code != Window::EDGE)
}

/// Every half, in the order of [`half_number`].
fn possible_halves(reach: u32) -> Vec<Vec<u64>> {
    let mut halves = vec![Vec::new()];
    for shorter in 0.. {
        if halves[shorter].len() == reach as usize {
            break;
        }
        let longer = (0..Window::EDGE).map(|code| [&halves[shorter][..], &[code]].concat());
        halves.extend(longer.collect::<Vec<_>>());
    }
    halves
}

/// The place of a half in a breadth-first walk of the tree of all halves.
fn half_number(cells: impl Iterator<Item = u64>) -> usize {
    cells.fold(0, |number, code| 3 * number + 1 + code as usize)
}

fn arm(cells: &[u64], color: Color) -> Arm {
    let usable = cells.iter().take_while(|&&code| code != Window::code(color.opponent()));
    let length = usable.clone().count();
    let stones = usable.enumerate().map(|(nth, &code)| u32::from(code != 0) << nth).sum();
    Arm { length: length as u32, stones, capped: length < cells.len() }
}

fn spoiler_table(classifier: &mut Classifier, reach: u32) -> Vec<Offsets> {
    let mut table = vec![Offsets::default(); Arm::COUNT * Arm::COUNT];
    for line in Arm::all(reach).flat_map(|a| Arm::all(reach).map(move |b| Line([a, b]))) {
        if classifier.shape(line) >= Shape::Four {
            table[line.index()] = classifier.spoilers(line);
        }
    }
    table
}
