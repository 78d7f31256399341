//! Recent values. Deepening comes back to about two in five of the positions that it values.

const SLOTS: usize = 1 << 15;
/// A slot is its position's hash, with a value and its flag in place of this many low bits.
const PAYLOAD_BITS: u32 = i16::BITS + 1;

#[derive(Clone, Copy)]
pub(super) struct Known {
    pub value: i32,
    /// Whether no closer look would change it.
    pub is_final: bool,
}

pub(super) struct KnownValues(Box<[u64; SLOTS]>);

impl KnownValues {
    pub fn new() -> KnownValues {
        KnownValues(bytemuck::zeroed_box())
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Known> {
        let slot = self.0[hash as usize % SLOTS];
        let known = Known { value: i32::from(slot as i16), is_final: slot >> i16::BITS & 1 != 0 };
        (slot >> PAYLOAD_BITS == hash >> PAYLOAD_BITS).then_some(known)
    }

    #[inline]
    pub fn set(&mut self, hash: u64, Known { value, is_final }: Known) {
        let payload = u64::from(is_final) << i16::BITS | u64::from(value as u16);
        self.0[hash as usize % SLOTS] = hash >> PAYLOAD_BITS << PAYLOAD_BITS | payload;
    }
}
