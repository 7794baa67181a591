//! What a syntax finds in a text: places that could hold a grid, and the settings beside them.

use std::rc::Rc;

use goldtrail_core::keys::{Key, is_one_of};

use super::reading::Reading;
use super::source::{Outcome, address};
use super::words::{any_of, split_number, split_while, starts_number};

/// The most puzzles that one text offers.
pub(super) const MAX_PUZZLES: usize = 10_000;

/// What a piece of text beside a grid says of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Hp,
    /// A number with no name, in one list with the grid: its health, or else its answer.
    Number,
    Stop,
    /// It counts only if the code has none.
    CommentedHp,
    /// The words "dead end", where they were not read as the rule.
    DeadEndMention,
    Kind,
    /// One of a caption's fields. The value begins with its colon or its quote.
    Caption(usize),
    /// What a puzzle is called in a list of several.
    Name,
    Answer,
    /// Text that might have mattered.
    Ignored,
}

#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub role: Role,
    pub value: &'a str,
    /// How many brackets lie between it and the grid. The nearest counts.
    pub distance: usize,
}

impl Role {
    pub fn of(self, value: &str) -> Setting<'_> {
        Setting { role: self, value, distance: 0 }
    }

    /// Settings of one family stand on the same side of their grid.
    fn family(self) -> usize {
        match self {
            Self::Hp | Self::Number | Self::Stop => 0,
            Self::CommentedHp => 1,
            Self::DeadEndMention => 2,
            Self::Kind => 3,
            Self::Caption(_) => 4,
            Self::Name => 5,
            Self::Answer | Self::Ignored => 6,
        }
    }
}

/// Fills the reading's grid. It is called once for each way to settle its doubts.
pub(super) type Filler<'a> = Rc<dyn Fn(&mut Reading<'a>) -> Outcome + 'a>;

#[derive(Clone)]
pub(super) struct Found<'a> {
    /// All of the grid's text, or its name in a call that it is passed to.
    pub at: &'a str,
    pub grid: &'a str,
    pub fill: Filler<'a>,
    pub settings: Vec<Setting<'a>>,
    /// The text points it out as a puzzle's grid, whatever it holds.
    pub is_declared: bool,
    /// Pieces of it that could each be a puzzle instead.
    pub parts: Vec<Found<'a>>,
    pub depth: usize,
}

impl<'a> Found<'a> {
    pub fn new(at: &'a str, fill: impl Fn(&mut Reading<'a>) -> Outcome + 'a) -> Self {
        let (settings, parts) = (Vec::new(), Vec::new());
        Self { at, grid: at, fill: Rc::new(fill), settings, is_declared: false, parts, depth: 0 }
    }

    /// The same grid, where it is used by `name`.
    pub fn used_at(&self, name: &'a str) -> Self {
        Self { at: name, depth: 0, ..self.clone() }
    }

    /// Has it refused for a fault beside it. It is still filled, to show how much that matters.
    pub fn spoil(&mut self, fault: impl Fn() -> Outcome + 'a) {
        let fill = self.fill.clone();
        self.fill = Rc::new(move |reading| {
            let filled = fill(reading);
            fault().and(filled)
        });
    }

    /// The values of the nearest settings that have any of `roles`.
    pub fn nearest(&self, roles: &[Role]) -> Vec<Setting<'a>> {
        let all = || self.settings.iter().copied().filter(|it| roles.contains(&it.role));
        let least = all().map(|it| it.distance).min();
        all().filter(|it| Some(it.distance) == least).collect()
    }
}

/// Hands the `settings` of one level to its grids, which are in the order of the text.
///
/// Rules that stand only outside the grids hold for them all. Otherwise each setting belongs to
/// the grid below it if the text opens with its like, and else to the grid above it.
pub(super) fn share<'a>(found: &mut [Found<'a>], settings: &[Setting<'a>]) {
    /// More than any puzzle has. It keeps the work linear.
    const MOST: usize = 2100;
    let Some(last) = found.len().checked_sub(1) else { return };
    let starts: Vec<usize> = found.iter().map(|it| address(it.at)).collect();
    let gap = |setting: &Setting| starts.partition_point(|&start| start < address(setting.value));
    let (mut opens, mut is_between, mut counts) = ([false; 7], [false; 7], [0; 7]);
    for setting in settings {
        opens[setting.role.family()] |= gap(setting) == 0;
        is_between[setting.role.family()] |= (1..=last).contains(&gap(setting));
    }
    for setting in settings {
        let (family, gap) = (setting.role.family(), gap(setting));
        counts[family] += 1;
        let [above, below] = [gap.saturating_sub(1), gap.min(last)];
        let owners = match setting.role {
            Role::Caption(_) => [below; 2],
            Role::Answer | Role::Ignored => [above; 2],
            Role::Name if gap > last => continue,
            Role::Name => [below; 2],
            _ if !is_between[family] && counts[family] <= 16 => [0, last],
            Role::DeadEndMention => [above, below],
            _ => [if opens[family] { below } else { above }; 2],
        };
        for owner in found[owners[0]..=owners[1]].iter_mut().filter(|it| it.settings.len() < MOST) {
            owner.settings.push(Setting { distance: owner.depth, ..*setting });
        }
    }
    found.iter_mut().for_each(|it| it.depth += 1);
}

/// The setting that a line starts with, as in `hp 7`, `"Health",7` or `stop: dead-end`, and the
/// rest of the line.
pub(super) fn leading_setting(line: &str) -> Option<(Setting<'_>, &str)> {
    let text = line.trim_start_matches(any_of(" \t,;|\"'*(/#-"));
    let mut rest = text;
    // A name has up to three words.
    for _ in 0..3 {
        rest = rest.trim_start_matches([' ', '_', '-']);
        rest = rest.trim_start_matches(|glyph: char| glyph.is_ascii_alphabetic());
        let name = &text[..text.len() - rest.len()];
        let (link, value) = split_while(rest, any_of(" \t,;:=|\"'*()"));
        // A spreadsheet quotes a number that has commas.
        let number = link.ends_with(",\"").then(|| value.split_once('"')).flatten();
        let number = starts_number(value).then(|| number.unwrap_or(split_number(value)));
        let words = || Some(split_while(value, |glyph| !any_of("\t,;:=|\"'*()")(glyph)));
        let (role, split) = match Key::of(name) {
            Some(Key::Hp) => (Role::Hp, number),
            Some(Key::Answer | Key::Gold) if name.len() > 1 => (Role::Answer, number),
            Some(Key::Stop) if !is_one_of(value.get(..4).unwrap_or(""), "rule") => {
                (Role::Stop, words())
            }
            Some(Key::Kind) => (Role::Kind, words()),
            _ => continue,
        };
        if let Some((value, rest)) = split.filter(|it| !it.0.is_empty()) {
            return Some((role.of(value), rest.trim_start_matches(any_of(" \t,;|\"'*)./"))));
        }
    }
    None
}

/// The first "dead end" that starts in `text`, however it is spelt. It may end in `after`.
pub(super) fn dead_end_mention<'a>(text: &'a str, after: &str) -> Option<Setting<'a>> {
    let (at, _) = text.match_indices(['d', 'D']).find(|&(at, _)| {
        let rest = text[at..].bytes().chain(after.bytes()).take("dead end".len());
        let letters = rest.filter(u8::is_ascii_alphabetic).take("deadend".len());
        letters.map(|byte| byte.to_ascii_lowercase()).eq("deadend".bytes())
    })?;
    Some(Role::DeadEndMention.of(&text[at..]))
}
