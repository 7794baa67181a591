//! What has been learnt so far from one text: its settings, its notes and what was passed over.

use goldtrail_core::diagnostics::{Error, Problem, Result};
use goldtrail_core::dungeon::{Dungeon, Stop};
use goldtrail_core::reading::ParseOptions;
use goldtrail_core::{Kind, Puzzle};

use super::legend::Legend;
use super::source::Source;
use super::vocabulary::{Key, SPACE, is_one_of};
use super::{MapToken, Parsed, vocabulary};
use crate::unreadable::Unreadable;
use crate::warning::{Note, Warning};

pub(super) struct Reading<'a> {
    pub source: &'a Source<'a>,
    pub options: &'a ParseOptions,
    pub notes: Vec<Note>,
    pub hp: Option<i64>,
    pub stop: Option<Stop>,
    /// The kind that the text itself names.
    pub kind: Option<Kind>,
    pub stated: Option<u64>,
    pub tokens: Vec<MapToken>,
    /// The text is divided by commas, so a comma within a number is no decimal mark.
    pub commas_group: bool,
    /// The first piece of text that was passed over, and how many there were.
    ignored: Option<(&'a str, usize)>,
}

impl<'a> Reading<'a> {
    pub fn new(source: &'a Source<'a>) -> Self {
        Self {
            source,
            options: source.options,
            notes: Vec::new(),
            hp: None,
            stop: None,
            kind: None,
            stated: None,
            tokens: Vec::new(),
            commas_group: false,
            ignored: None,
        }
    }

    pub fn refuse(&self, at: &str, cause: impl Into<Error>) -> Error {
        self.source.refuse(at, cause)
    }

    /// Warns of a guess made at `at`. Finding the place is a pass over the text, so never call this
    /// for each row or cell.
    pub fn warn(&mut self, at: &str, guess: Warning) {
        let (line, column) = self.source.place_of(at);
        self.notes.push(Note::new(guess).at(line, column));
    }

    /// Records text that is taken to be no part of the puzzle. One warning covers it all.
    pub fn ignore(&mut self, text: &'a str) {
        self.ignored.get_or_insert((text, 0)).1 += 1;
    }

    /// Holds `puzzle` to the kind that was asked for, and reports what was passed over.
    pub fn conclude(mut self, puzzle: Puzzle) -> Result<Parsed> {
        if [self.options.kind, self.kind].iter().flatten().any(|&kind| kind != puzzle.kind()) {
            let cause = match puzzle.kind() {
                Kind::Dungeon => Unreadable::DungeonGivenAsRogue,
                _ => Unreadable::RogueGivenAsDungeon,
            };
            return Err(self.refuse(&self.source.text, cause));
        }
        match self.ignored {
            Some((at, 1)) => self.warn(at, Warning::TextIgnored { text: excerpt(at) }),
            Some((at, _)) => self.warn(at, Warning::SeveralTextsIgnored { text: excerpt(at) }),
            None => {}
        }
        Ok(Parsed::new(puzzle, self.notes, self.stated))
    }

    /// Whether the legend names the mark just before `part`, a slice of the text.
    pub fn follows_tile(&self, part: &str) -> bool {
        let at = self.source.offset_of(part);
        self.source.text.get(at.max(1) - 1..at).is_some_and(|mark| self.options.names(mark))
    }

    /// Whether the bare numbers at `at` are a dungeon's gold or a map's tiles.
    pub fn kind_of_numbers(&self, at: &str) -> Result<Kind> {
        let has_hp = self.options.hp.or(self.hp).map(|_| Kind::Dungeon);
        let has_legend = self.options.has_legend().then_some(Kind::Rogue);
        let kind = self.options.kind.or(self.kind).or(has_hp).or(has_legend);
        kind.ok_or_else(|| self.refuse(at, Unreadable::GoldOrTiles))
    }

    pub fn whole_number(&self, text: &str) -> Result<i64> {
        vocabulary::whole_number(text)
            .or_else(|| vocabulary::grouped_number(text).filter(|_| self.commas_group))
            .ok_or_else(|| self.refuse(text, Unreadable::NotAWholeNumber { text: excerpt(text) }))
    }

    /// Records a setting. Stating one twice is an error unless the values agree.
    pub fn set(&mut self, key: Key, value: &'a str) -> Result<()> {
        let gold = vocabulary::whole_number(value);
        let conflict = match key {
            Key::Hp => {
                let hp = self.whole_number(value)?;
                if hp.abs() > Dungeon::MAX_HP {
                    Err(self.refuse(value, Problem::TooMuchHealth { limit: Dungeon::MAX_HP }))?;
                }
                *self.hp.get_or_insert(hp) != hp
            }
            Key::Stop => {
                let unknown = || Unreadable::UnknownStoppingRule { text: excerpt(value) };
                let stop = vocabulary::stopping_rule(value)
                    .ok_or_else(|| self.refuse(value, unknown()))?;
                *self.stop.get_or_insert(stop) != stop
            }
            Key::Kind if is_one_of(value, "dungeon rogue") => {
                let kind = if is_one_of(value, "rogue") { Kind::Rogue } else { Kind::Dungeon };
                *self.kind.get_or_insert(kind) != kind
            }
            Key::Answer if self.stated.is_none() && matches!(gold, Some(0..=Dungeon::MAX_HP)) => {
                self.stated = gold.map(|gold| gold as u64);
                false
            }
            _ => {
                self.ignore(value);
                false
            }
        };
        if conflict {
            return Err(self.refuse(value, Unreadable::ConflictingSetting { text: excerpt(value) }));
        }
        Ok(())
    }
}

/// The start of `text`, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 30;
    let line = text.lines().next().unwrap_or("").trim_matches(SPACE);
    match line.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}
