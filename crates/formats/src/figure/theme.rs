//! The colours of a figure. Light and dark are the widget's, from `www/element/view/theme.css`.

use goldtrail_board::scene::palette::{Colour, Palette};

/// The colours of a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Theme {
    /// Colours on a light ground.
    #[default]
    Light,
    /// Colours on a dark ground.
    Dark,
    /// Black and greys on white.
    Print,
}

/// Each ink, as `0xRRGGBB` in each theme.
const INKS: [(&str, [u32; 3]); 11] = [
    ("board", [0xeef1f6, 0x10141c, 0xffffff]),
    ("floor", [0xffffff, 0x1d2534, 0xffffff]),
    ("grid", [0xdce2ec, 0x293347, 0xaaaaaa]),
    ("wall", [0x8e9bb3, 0x4a5875, 0x707070]),
    ("gold", [0xf5b82e, 0xf5b82e, 0xc0c0c0]),
    ("monster", [0x8f6be0, 0xa487ee, 0x777777]),
    ("danger", [0xd63d57, 0xf2647c, 0x444444]),
    ("path", [0x00a3b4, 0x3ee6e0, 0x000000]),
    ("hero", [0x3f74dd, 0x6ea2ff, 0x888888]),
    ("text", [0x1a2233, 0xe9edf5, 0x000000]),
    ("muted", [0x566279, 0x9aa6bd, 0x333333]),
];

impl Theme {
    #[doc(hidden)]
    pub fn palette(self) -> Palette {
        Palette::new(|name| {
            let rgb = INKS.iter().find(|ink| ink.0 == name).map_or(0, |ink| ink.1[self as usize]);
            Colour((rgb << 8 | 0xff).swap_bytes())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::INKS;

    #[test]
    fn light_and_dark_are_the_widgets() {
        let css = include_str!("../../../../www/element/view/theme.css");
        for (name, [light, dark, _]) in INKS {
            let colours = match light == dark {
                true => format!("#{light:06x}"),
                false => format!("light-dark(#{light:06x}, #{dark:06x})").replace("ffffff", "fff"),
            };
            assert!(css.contains(&format!("--goldtrail-{name}, {colours})")), "{name}");
        }
    }
}
