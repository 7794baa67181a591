//! Judges whether a literal could be the grid, and passes over it without reading it.

use goldtrail_core::Kind;
use goldtrail_core::diagnostics::Result;

use super::literal::next_string;
use super::tokens::{Class, Token, Tokens};
use crate::text::legend::Legend;
use crate::text::lines::LineProfile;
use crate::text::reading::Reading;
use crate::text::vocabulary::{Key, is_null, key, starts_number};
use crate::unreadable::Unreadable;

pub(in crate::text) const MAX_DEPTH: usize = 16;

/// A list or a run of strings that could be the grid.
#[derive(Clone, Copy)]
pub(super) struct GridLiteral<'a> {
    /// It is `None` for bare numbers, which could be either.
    pub kind: Option<Kind>,
    /// It has rooms, a start or a grid's name. Otherwise it may be any list of numbers or words.
    pub certain: bool,
    pub at: &'a str,
    /// The place just before it.
    pub tokens: Tokens<'a>,
}

/// Refuses a bracket that opens too deep, unless brackets are part of the user's map.
pub(super) fn check_depth(reading: &Reading, tokens: Tokens, token: Token) -> Result<()> {
    if token.is("[({") && tokens.depth > MAX_DEPTH && !reading.options.names(token.text) {
        return Err(reading.refuse(token.text, Unreadable::NestedTooDeep { limit: MAX_DEPTH }));
    }
    Ok(())
}

/// Judges the literal at `start`, which is called `name` and follows `previous`. `tokens` is one
/// token into it, and is moved to its end unless the grid could be further inside.
pub(super) fn grid_literal<'a>(
    reading: &mut Reading<'a>,
    start: Tokens<'a>,
    tokens: &mut Tokens<'a>,
    name: &str,
    previous: Token,
) -> Result<Option<GridLiteral<'a>>> {
    let opening = start.peek();
    let named = key(name) == Some(Key::Grid);
    let mut rows = MapEvidence::default();
    let (kind, certain) = if opening.class == Class::Quoted {
        let mut string = Some(opening);
        while let Some(token) = string {
            rows.add(reading, token);
            string = next_string(tokens, token);
        }
        // Quotes in the middle of a word or a row are no literal.
        let next = tokens.peek();
        let is_passed = !name.is_empty() || previous.is("(");
        let opens =
            is_passed || opening.starts_line || previous.is(",{") || previous.class == Class::Word;
        // A quote that the legend names is a tile, unless a mark that it does not name leads to it.
        let is_led = is_passed && !reading.follows_tile(start.rest);
        let opens = opens && (is_led || !reading.follows_tile(opening.text));
        let closes = next.starts_line || !(next.is("@$") || next.is_name()) || next.text == "is";
        if (!is_passed && is_cell(reading, opening)) || !(rows.terrain && opens && closes) {
            reading.ignore(opening.text);
            return Ok(None);
        }
        (Some(Kind::Rogue), rows.start)
    } else {
        let is_metadata = key(name) == Some(Key::Metadata);
        let Some((mut kind, certain)) = list_kind(reading, start, named || is_metadata, previous)?
        else {
            return Ok(None);
        };
        let (is_flat, mut cells, mut lines) = (is_cell(reading, tokens.peek()), 0, 0);
        while tokens.depth > start.depth {
            let token = tokens.take();
            if is_flat && is_cell(reading, token) {
                (cells, lines) = (cells + 1, lines + usize::from(token.starts_line || cells == 0));
            }
            check_depth(reading, *tokens, token)?;
            match token.class {
                Class::End => break,
                Class::Quoted if kind == Some(Kind::Rogue) => rows.add(reading, token),
                Class::Quoted if token.text.contains('/') => kind = Some(Kind::Dungeon),
                _ if token.is(":") => kind = kind.or(Some(Kind::Dungeon)),
                _ => {}
            }
        }
        // A flat list of cells, laid out a row to a line, is a table.
        let is_table = 1 < lines && lines < cells;
        if is_table || (is_metadata && !certain && !rows.start) {
            return Ok(None);
        }
        (kind, certain || rows.start)
    };
    Ok(Some(GridLiteral { kind, certain: certain || named, at: opening.text, tokens: start }))
}

/// Whether `token` is one cell in quotes, rather than a row.
fn is_cell(reading: &Reading, token: Token) -> bool {
    token.class == Class::Quoted && (token.text.len() <= 1 || reading.options.names(token.text))
}

/// What a list holds and whether that is certain, going by its first few tokens.
fn list_kind(
    reading: &Reading,
    mut tokens: Tokens,
    named: bool,
    previous: Token,
) -> Result<Option<(Option<Kind>, bool)>> {
    let (opening, first) = (tokens.take(), tokens.take());
    let (after_first, second) = (tokens, tokens.take());
    let (third, is_braced) = (tokens.peek(), opening.is("{"));
    let is_tile = reading.options.names(second.text) && !third.is(":=(");
    let (rooms, tiles) = (Some(Kind::Dungeon), Some((Some(Kind::Rogue), false)));
    Ok(match second.class {
        _ if is_braced && reading.options.names("{") => None,
        Class::Mark(b',') if is_braced && holds_rows(first, after_first) => tiles,
        _ if is_braced && (!first.is("{") || third.is(":=")) => None,
        _ if first.class == Class::Quoted => tiles,
        _ if first.is("]") && named => Some((rooms, false)),
        _ if !(is_braced || first.is("[(")) => None,
        Class::Number | Class::Quoted | Class::Word if is_tile => tiles,
        Class::Word if third.is(",.:") && !is_null(second.text) => tiles,
        Class::Word if is_braced && !third.is(",(") => None,
        Class::Mark(b'{') if is_braced && tokens.peek().class == Class::Number => None,
        Class::Mark(b'{') | Class::Word => Some((rooms, true)),
        Class::Number if previous.class == opening.class => {
            return Err(reading.refuse(first.text, Unreadable::RoomIsAList));
        }
        Class::Mark(b']') => Some((rooms, false)),
        Class::Number | Class::Quoted if starts_number(second.text) => Some((None, false)),
        // A list of whole rows is the grid itself, so this list only holds it.
        Class::Quoted if third.is(",") && holds_rows(second, tokens) => None,
        Class::Quoted => tiles,
        _ => None,
    })
}

/// Whether the strings from `first` on are rows of characters, rather than the names of tiles.
fn holds_rows(first: Token, mut tokens: Tokens) -> bool {
    let rest = std::iter::from_fn(|| tokens.skip(",").then(|| tokens.take()));
    let mut strings = [first].into_iter().chain(rest).take_while(|it| it.class == Class::Quoted);
    first.text.chars().count() > 1
        && !first.text.contains('\\')
        && strings.any(|it| {
            it.text.len() > 1 && (it.text.contains(['#', '$', '@']) || it.text.contains(".."))
        })
}

/// What the strings so far have shown of a map.
#[derive(Default)]
struct MapEvidence {
    terrain: bool,
    start: bool,
}

impl MapEvidence {
    fn add(&mut self, reading: &Reading, string: Token) {
        if self.start {
            return;
        }
        for row in string.text.split('\n').flat_map(|line| line.split("\\n")) {
            let is_row = LineProfile::of(reading.options, row).is_row() && !row.contains('{');
            self.terrain |= is_row;
            self.start |= is_row && row.contains('@');
        }
    }
}
