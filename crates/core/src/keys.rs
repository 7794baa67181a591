//! The one table of names for a puzzle's parts. Text may use any of them. JavaScript values and
//! serde take only the documented one, and refuse the others, so that none is silently ignored.

/// What a name stands for, however it is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Gold,
    Damage,
    Hp,
    Stop,
    /// A stopping rule as the name of a flag, as in `deadEnd: true`.
    DeadEnd,
    Anywhere,
    Kind,
    Grid,
    Title,
    Author,
    Note,
    /// The rest are saved beside a puzzle, and are no part of it.
    Answer,
    Name,
    Metadata,
}

const KEYS: [(Key, &str); 14] = [
    (Key::Gold, "g gold coins treasure goldcoins"),
    (Key::Damage, "m monster monsters damage dmg monsterdamage"),
    (Key::Hp, "hp health hitpoints healthpoints life starthp startinghp startinghealth herohp"),
    (Key::Stop, "stop stoprule stoppingrule"),
    (Key::DeadEnd, "deadend stopdeadend"),
    (Key::Anywhere, "anywhere stopanywhere"),
    (Key::Kind, "kind"),
    (Key::Grid, "grid map dungeon rooms board"),
    (Key::Title, "title"),
    (Key::Author, "author"),
    (Key::Note, "note"),
    (Key::Answer, "answer expected expectedoutput want output result returns maxgold"),
    (Key::Name, "name"),
    (Key::Metadata, "path prefix route bound optimal value turns elapsedms timelimitms seed"),
];

/// Whether `name` is one of the space-separated `words`, ignoring case and punctuation.
pub fn is_one_of(name: &str, words: &str) -> bool {
    const LONGEST: usize = 24;
    let letters = name.bytes().filter(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
    let letters = letters.map(|byte| byte.to_ascii_lowercase());
    name.len() <= LONGEST
        && words.as_bytes().split(|&it| it == b' ').any(|it| letters.clone().eq(it.iter().copied()))
}

impl Key {
    /// Those of a room.
    pub const OF_ROOMS: &[Self] = &[Self::Gold, Self::Damage];
    /// Those that stand beside a dungeon's grid.
    pub const OF_DUNGEONS: &[Self] = &[Self::Hp, Self::Stop, Self::DeadEnd, Self::Anywhere];
    pub const OF_CAPTIONS: &[Self] = &[Self::Title, Self::Author, Self::Note];

    pub fn of(name: &str) -> Option<Self> {
        KEYS.iter().find(|entry| is_one_of(name, entry.1)).map(|entry| entry.0)
    }

    /// Whether `name` is one of `keys` as only a text may spell it.
    pub fn is_misnamed(name: &str, keys: &[Self]) -> bool {
        let is_proper = matches!(name, "g" | "m" | "hp" | "stop" | "title" | "author" | "note");
        !is_proper && Self::of(name).is_some_and(|key| keys.contains(&key))
    }
}
