//! The theme's colours, and blends of them.

use strum::VariantNames;

/// Red, green, blue and alpha, from the low byte up: the order of a canvas's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub u32);

pub(super) const BLACK: Colour = Colour(0xff00_0000);
const WHITE: Colour = Colour(0xffff_ffff);

impl Colour {
    pub fn mix(self, other: Self, percent: u32) -> Self {
        let channel = |shift: u32| {
            let (from, to) = (self.0 >> shift & 255, other.0 >> shift & 255);
            ((from * (100 - percent) + to * percent) / 100) << shift
        };
        Self(channel(0) | channel(8) | channel(16) | channel(24))
    }

    /// Lighter by a positive percentage, darker by a negative one.
    pub fn shade(self, percent: i8) -> Self {
        self.mix(if percent < 0 { BLACK } else { WHITE }, percent.unsigned_abs().into())
    }

    pub fn alpha(self, percent: u32) -> Self {
        Self(self.0 & 0x00ff_ffff).mix(self, percent)
    }

    /// A colour for text written on this one.
    pub fn contrast(self) -> Self {
        let [red, green, blue, _] = self.0.to_le_bytes().map(u32::from);
        self.shade(if 3 * red + 6 * green + blue > 1500 { -82 } else { 100 })
    }
}

/// A colour's job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::VariantNames)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ink {
    Board,
    Floor,
    Grid,
    Wall,
    Gold,
    Monster,
    Danger,
    Path,
    Hero,
    Text,
    Muted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette([Colour; Ink::VARIANTS.len()]);

impl Palette {
    /// Asks `colour` for each ink, by its name.
    pub fn new(colour: impl Fn(&str) -> Colour) -> Self {
        Self(std::array::from_fn(|ink| colour(Ink::VARIANTS[ink])))
    }

    pub fn get(&self, ink: Ink) -> Colour {
        self.0[ink as usize]
    }
}
