//! The words of a figure. The widget gives its own, from the strings with these names.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
#[strum(serialize_all = "camelCase")]
pub enum Label {
    /// The author's name follows it. A translation holds the name already.
    #[error("by")]
    Byline,
    #[error("Health")]
    Health,
    #[error("Gold")]
    Gold,
    #[error("Steps")]
    Steps,
    #[error("Turns")]
    Turns,
    #[error("Must end at a dead end")]
    FigureDeadEnd,
    #[error("Start")]
    Start,
    #[error("Coin")]
    Coin,
    #[error("Monster")]
    Monster,
    #[error("Damage")]
    DamageAmount,
    #[error("Wall")]
    Wall,
    #[error("No room")]
    FigureNoRoom,
    #[error("Beside a monster")]
    FigureZone,
    #[error("Out of reach")]
    FigureMissed,
    #[error("Visited")]
    FigureVisited,
    #[error("Path")]
    FigurePath,
    #[error("Still to come")]
    FigureAhead,
    #[error("Not allowed")]
    FigureFault,
    #[error("Better path")]
    FigureRival,
}

/// Gives a label in another language, or `None` for its English.
pub type Words = Box<dyn Fn(Label) -> Option<String>>;

pub(crate) fn say(words: &Words, label: Label) -> String {
    words(label).unwrap_or_else(|| label.to_string())
}
