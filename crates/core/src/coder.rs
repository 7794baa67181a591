//! An adaptive binary range coder whose digits are in base 62, so that codes need no base64.
//!
//! The digits so far name a fraction in `[low, low + range)`. Each bit narrows that interval in
//! proportion to its learnt odds, so a bit that was expected costs almost nothing.
//!
//! Each method codes a value in either direction: it is given the value when writing and a
//! placeholder when reading, and returns the true value in both cases. Stored links depend on
//! every detail, so none may change.

pub const BASE: u64 = 62;
/// `range` stays above this, which leaves the odds their full precision.
const MIN_RANGE: u64 = BASE.pow(5);
const WINDOW: u64 = BASE * MIN_RANGE;
const WINDOW_DIGITS: usize = 6;

/// What has been learnt about one kind of bit.
#[derive(Clone, Copy)]
pub struct Odds {
    /// The chance of a 0, in 65,536ths. It never reaches 0 or 1.
    zero: u16,
    seen: u8,
}

impl Odds {
    pub const EVEN: Self = Self { zero: 1 << 15, seen: 0 };

    /// The share of `range` that stands for a 0.
    fn share(self, range: u64) -> u64 {
        (range >> 16) * u64::from(self.zero)
    }

    /// Learns quickly at first, and then settles.
    fn learn(&mut self, bit: bool) {
        let pace = u16::from(self.seen) + 3;
        self.seen = self.seen.saturating_add(1);
        if bit {
            self.zero -= self.zero / pace;
        } else {
            self.zero += (u16::MAX - self.zero) / pace;
        }
    }
}

/// One direction of coding. A model written against this both writes and reads its format.
pub enum Coder<'a> {
    Writer { digits: Vec<u8>, low: u64, range: u64 },
    Reader { digits: &'a [u8], taken: usize, above_low: u64, range: u64 },
}

impl<'a> Coder<'a> {
    pub fn writer() -> Self {
        Self::Writer { digits: Vec::new(), low: 0, range: WINDOW }
    }

    pub fn reader(digits: &'a [u8]) -> Self {
        let above_low = (0..WINDOW_DIGITS).fold(0, |value, at| value * BASE + digit(digits, at));
        Self::Reader { digits, taken: WINDOW_DIGITS, above_low, range: WINDOW }
    }

    /// Writes `bit` and returns it, or ignores it and returns the bit that is read.
    pub fn bit(&mut self, odds: &mut Odds, mut bit: bool) -> bool {
        match self {
            Self::Writer { digits, low, range } => {
                let share = odds.share(*range);
                (*low, *range) = if bit { (*low + share, *range - share) } else { (*low, share) };
                while *range < MIN_RANGE {
                    emit(digits, *low / MIN_RANGE);
                    (*low, *range) = (*low % MIN_RANGE * BASE, *range * BASE);
                }
            }
            Self::Reader { digits, taken, above_low, range } => {
                let share = odds.share(*range);
                bit = *above_low >= share;
                (*above_low, *range) =
                    if bit { (*above_low - share, *range - share) } else { (*above_low, share) };
                while *range < MIN_RANGE {
                    (*above_low, *range) =
                        (*above_low * BASE + digit(digits, *taken), *range * BASE);
                    *taken += 1;
                }
            }
        }
        odds.learn(bit);
        bit
    }

    /// A bit with even odds.
    pub fn flag(&mut self, bit: bool) -> bool {
        self.bit(&mut { Odds::EVEN }, bit)
    }

    /// A count of rows or columns, which is refused past `limit` before anything is allocated.
    pub fn side(&mut self, side: u32, limit: u32) -> Option<u32> {
        let side = { Numbers::NEW }.code(self, side.into());
        (1..=limit.into()).contains(&side).then_some(side as u32)
    }

    /// The digits that were written.
    pub fn into_digits(self) -> Vec<u8> {
        let Self::Writer { mut digits, low, .. } = self else { return Vec::new() };
        // A reader pads with zeros, and the interval holds a multiple of `MIN_RANGE`.
        emit(&mut digits, low.div_ceil(MIN_RANGE));
        digits
    }

    /// Whether a reader has used exactly the digits that a writer would have made.
    pub fn is_at_end(&self) -> bool {
        matches!(self, Self::Reader { digits, taken, .. } if taken + 1 == digits.len() + WINDOW_DIGITS)
    }
}

/// The bits in the largest health.
const MAX_BITS: usize = 53;

/// Learnt odds for whole numbers: their length in unary, and then their bits.
pub struct Numbers {
    longer: [Odds; MAX_BITS],
    /// By value so far, for numbers below 128. The bits of larger ones are not worth learning.
    small: [[Odds; 64]; 8],
}

impl Numbers {
    pub const NEW: Self = Self { longer: [Odds::EVEN; MAX_BITS], small: [[Odds::EVEN; 64]; 8] };

    pub fn code(&mut self, coder: &mut Coder, number: u64) -> u64 {
        let mut length = 0;
        while length < MAX_BITS && coder.bit(&mut self.longer[length], number >> length > 0) {
            length += 1;
        }
        let mut value = u64::from(length > 0);
        for position in (0..length.saturating_sub(1)).rev() {
            let mut even = Odds::EVEN;
            let odds = if length < 8 { &mut self.small[length][value as usize] } else { &mut even };
            value = value << 1 | u64::from(coder.bit(odds, number >> position & 1 == 1));
        }
        value
    }
}

fn digit(digits: &[u8], at: usize) -> u64 {
    digits.get(at).map_or(0, |&digit| digit.into())
}

/// Appends a digit, carrying into the earlier ones if it is past the base.
fn emit(digits: &mut Vec<u8>, value: u64) {
    let mut carry = value / BASE;
    for digit in digits.iter_mut().rev() {
        if carry == 0 {
            break;
        }
        carry += u64::from(*digit);
        (*digit, carry) = ((carry % BASE) as u8, carry / BASE);
    }
    digits.push((value % BASE) as u8);
}
