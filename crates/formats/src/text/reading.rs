//! One way to read one grid: what has been assumed on the way, and what has been noted.
//!
//! Code that meets a doubt asks [`Reading::either`], and goes on as if it knew. It is then run
//! again for the other answer, so no reader ever guesses.

use goldtrail_core::Kind;

use super::found::{Found, Role};
use super::grid::TokenGrid;
use super::legend::Legend;
use super::source::{Source, address};
use super::words::excerpt;
use super::{MapCharacter, ParseOptions};
use crate::text::assumption::Assumption;
use crate::text::warning::Warning;

/// A doubt that the options leave open, and the answer that this reading takes.
#[derive(Clone)]
pub(super) struct Fork {
    pub address: usize,
    pub taken: Assumption,
    pub is_last: bool,
    pub index: usize,
}

pub(super) struct Reading<'a> {
    pub source: &'a Source<'a>,
    pub legend: &'a Legend<'a>,
    pub options: &'a ParseOptions,
    pub found: Found<'a>,
    pub grid: TokenGrid<'a>,
    pub forks: Vec<Fork>,
    /// The answers to take at the first forks. Later ones take their first.
    script: Vec<usize>,
    /// Each with the address of its place.
    pub notes: Vec<(usize, Warning)>,
    pub stated: Option<u64>,
    /// A map's tokens, even if they are why it is refused.
    pub characters: Vec<MapCharacter>,
}

impl<'a> Reading<'a> {
    pub fn new(source: &'a Source<'a>, options: &'a ParseOptions, found: Found<'a>) -> Self {
        Self {
            source,
            legend: source.legend,
            options,
            found,
            grid: TokenGrid::new(source.keeps_places),
            forks: Vec::new(),
            script: Vec::new(),
            notes: Vec::new(),
            stated: None,
            characters: Vec::new(),
        }
    }

    /// A fresh reading that takes the next untried answer, if there is one.
    pub fn next(&self, found: &Found<'a>) -> Option<Self> {
        let open = self.forks.iter().rposition(|fork| !fork.is_last)?;
        let mut script: Vec<usize> = self.forks[..=open].iter().map(|fork| fork.index).collect();
        script[open] += 1;
        Some(Self { script, ..Self::new(self.source, self.options, found.clone()) })
    }

    /// The index of the one of `answers` that holds in this reading. The likeliest comes first.
    pub fn one_of(&mut self, at: &str, answers: &[Assumption]) -> usize {
        let given = answers.iter().position(|answer| self.options.assume.contains(&answer.name()));
        given.unwrap_or_else(|| {
            let index = self.script.get(self.forks.len()).copied().unwrap_or(0);
            let (taken, is_last) = (answers[index].clone(), index + 1 == answers.len());
            self.forks.push(Fork { address: address(at), taken, is_last, index });
            index
        })
    }

    /// Whether `first` holds in this reading, rather than `second`.
    pub fn either(&mut self, at: &str, first: Assumption, second: Assumption) -> bool {
        self.one_of(at, &[first, second]) == 0
    }

    pub fn has_hp(&self) -> bool {
        self.options.hp.is_some() || !self.found.nearest(&[Role::Hp]).is_empty()
    }

    /// How many numbers that count up could label so many `lines`. Nobody labels a single line with
    /// two, and two tiles often count up, which a legend shows.
    pub fn fewest_labels(&self, lines: usize) -> usize {
        if self.has_hp() && lines > 1 { 2 } else { 3 }
    }

    /// Whether bare numbers are a map's tiles.
    pub fn expects_map(&self) -> bool {
        let has_legend = !self.legend.entries.is_empty();
        self.options.kind.map_or(has_legend && !self.has_hp(), |kind| kind != Kind::Dungeon)
    }

    pub fn note(&mut self, at: &str, warning: Warning) {
        self.notes.push((address(at), warning));
    }

    pub fn ignore(&mut self, text: &'a str) {
        self.found.settings.push(Role::Ignored.of(text));
    }

    /// Adds one note for all the text that was passed over.
    pub fn note_ignored(&mut self) {
        let ignored = self.found.settings.iter().filter(|it| it.role == Role::Ignored);
        let Some(at) = ignored.clone().map(|it| it.value).min_by_key(|it| address(it)) else {
            return;
        };
        match (ignored.count(), excerpt(at)) {
            (1, text) => self.note(at, Warning::TextIgnored { text }),
            (_, text) => self.note(at, Warning::SeveralTextsIgnored { text }),
        }
    }
}
