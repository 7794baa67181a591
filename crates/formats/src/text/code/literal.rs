//! Reads the literal that holds the grid. Unlike the text around it, it must be sound throughout.

use std::iter::repeat_with;

use goldtrail_core::Kind;
use goldtrail_core::diagnostics::{Error, Result};
use goldtrail_core::dungeon::Room;

use super::strings::characters;
use super::tokens::{Class, Token, Tokens};
use crate::text::grid::TokenGrid;
use crate::text::legend::Legend;
use crate::text::reading::{Reading, excerpt};
use crate::text::vocabulary::{Key, is_null, key};
use crate::unreadable::{Unreadable, Wanted};
use crate::warning::Warning;

/// Tokens between two rows. A limit keeps the search for the next one short.
const MOST_WRAPPING: usize = 16;

fn unexpected(reading: &Reading, token: Token, wanted: Wanted) -> Error {
    let text = excerpt(token.text);
    let cause = match token.class {
        Class::End => Unreadable::UnclosedBrackets,
        Class::Unclosed => Unreadable::UnclosedQuotes { text },
        _ => Unreadable::UnexpectedText { wanted, text },
    };
    reading.refuse(token.text, cause)
}

/// The first token of a list's next item, or `None` once the list has closed.
fn next_item<'a>(tokens: &mut Tokens<'a>, first: &mut bool) -> Option<Token<'a>> {
    if !std::mem::take(first) {
        tokens.skip(",");
    }
    Some(tokens.take()).filter(|token| !token.is("])}"))
}

/// Reads a run of strings, or a list of rows that are strings or lists of cells.
pub(super) fn read<'a>(
    reading: &mut Reading<'a>,
    mut tokens: Tokens<'a>,
    kind: Kind,
) -> Result<TokenGrid<'a>> {
    let (mut grid, opening, is_map) = (TokenGrid::new(kind), tokens.take(), kind == Kind::Rogue);
    let mut string = Some(opening).filter(|token| token.class == Class::Quoted);
    while let Some(token) = string {
        push_rows(reading, &mut grid, token.text)?;
        string = next_string(&mut tokens, token);
    }
    let (mut bare, mut unknown_keys, mut first_row) = (None, Vec::new(), true);
    while let Some(row) = next_item(&mut tokens, &mut first_row).filter(|_| opening.is("[{")) {
        if is_map && row.class == Class::Quoted {
            push_rows(reading, &mut grid, row.text)?;
            continue;
        } else if !(row.is("[(") || row.class == opening.class) {
            let wanted = if is_map { Wanted::RowOfTiles } else { Wanted::RowOfRooms };
            return Err(unexpected(reading, row, wanted));
        }
        let mut first = true;
        while let (alone, Some(cell)) = (first, next_item(&mut tokens, &mut first)) {
            let is_last = tokens.peek().is("])}");
            match cell.class {
                Class::Number | Class::Quoted if is_map => {
                    let token: String = characters(cell.text, &[]).map(|it| it.1).collect();
                    match alone && is_last && !reading.options.names(&token) {
                        true => push_string(reading, &mut grid, cell.text)?,
                        false => grid.push(reading, cell.text, &token)?,
                    }
                }
                Class::Word if is_map => {
                    // A name may be qualified, as in `Tile.WALL` or `Tile::Wall`.
                    let mut name = cell.text;
                    while tokens.skip(".") || (tokens.skip(":") && tokens.skip(":")) {
                        name = reading.source.between(name, tokens.take().text);
                    }
                    grid.push(reading, name, name)?;
                }
                _ if is_map => return Err(unexpected(reading, cell, Wanted::Tile)),
                Class::Word if is_null(cell.text) => grid.push_room(reading, cell.text, None)?,
                Class::Number | Class::Quoted if is_last || tokens.peek().is(",") => {
                    bare.get_or_insert(cell.text);
                    grid.push(reading, cell.text, cell.text)?;
                }
                _ if cell.is("{") || (cell.class == Class::Word && tokens.skip("(")) => {
                    let room = room(reading, &grid, &mut tokens, &mut unknown_keys)?;
                    grid.push_room(reading, cell.text, Some(room))?;
                }
                _ => return Err(unexpected(reading, cell, Wanted::Room)),
            }
        }
        grid.end_row(reading, row.text)?;
    }
    if let Some(text) = bare {
        reading.warn(text, Warning::RoomsWithoutKeys { text: excerpt(text) });
    }
    for name in unknown_keys {
        reading.warn(name, Warning::UnknownKey { text: excerpt(name) });
    }
    Ok(grid)
}

/// Reads the rest of `{g: 3, m: 1}` or `dict(g=3, m=1)`.
fn room<'a>(
    reading: &mut Reading<'a>,
    grid: &TokenGrid,
    tokens: &mut Tokens<'a>,
    unknown_keys: &mut Vec<&'a str>,
) -> Result<Room> {
    let (mut gold, mut damage) = (None, None);
    let depth = tokens.depth;
    while !tokens.skip("})") {
        let name = tokens.take();
        if !name.is_name() {
            return Err(unexpected(reading, name, Wanted::RoomKey));
        }
        if !tokens.skip(":=") {
            return Err(unexpected(reading, tokens.peek(), Wanted::Colon));
        }
        let value = tokens.take();
        let slot = match key(name.text) {
            Some(Key::Gold) => Some(&mut gold),
            Some(Key::Damage) => Some(&mut damage),
            _ => None,
        };
        if let Some(slot) = slot {
            let amount = match value.class {
                Class::Word if is_null(value.text) => {
                    reading.ignore(value.text);
                    0
                }
                Class::Number | Class::Quoted => grid.amount(reading, value.text)?,
                _ => return Err(unexpected(reading, value, Wanted::WholeNumber)),
            };
            if slot.replace(amount).is_some() {
                let cause = Unreadable::RepeatedKey { text: excerpt(name.text) };
                return Err(reading.refuse(name.text, cause));
            }
        } else {
            if unknown_keys.len() < 5 && !unknown_keys.contains(&name.text) {
                unknown_keys.push(name.text);
            }
            while tokens.depth > depth && tokens.take().class != Class::End {}
        }
        if !tokens.skip(",;") && !tokens.peek().is("})") {
            return Err(unexpected(reading, tokens.peek(), Wanted::CommaOrBrace));
        }
    }
    Ok(Room::new(gold.unwrap_or(0), damage.unwrap_or(0)))
}

/// Takes the string that continues a run such as `"@..", "..$"` or `"@..\n" + "..$"`.
pub(super) fn next_string<'a>(tokens: &mut Tokens<'a>, previous: Token) -> Option<Token<'a>> {
    let mut ahead = *tokens;
    let joined = ahead.skip("+");
    ahead.skip(",");
    let token = ahead.take();
    let belongs = joined || token.starts_line || token.text.len() == previous.text.len();
    if token.class != Class::Quoted || !belongs || ahead.peek().is(":") {
        return next_wrapped(tokens, previous);
    }
    *tokens = ahead;
    Some(token)
}

/// Takes a list's next string past the calls around each, as in `list("@..")` or `"@..".chars()`.
fn next_wrapped<'a>(tokens: &mut Tokens<'a>, previous: Token) -> Option<Token<'a>> {
    let (mut ahead, mut commas, mut is_argument) = (*tokens, 0, false);
    let token = repeat_with(|| ahead.take()).take(MOST_WRAPPING).find(|token| {
        commas += usize::from(token.is(","));
        is_argument |= token.is("(");
        !(token.class == Class::Word || token.is("().,"))
    })?;
    let is_sibling = commas == 1 && ahead.depth == tokens.depth && ahead.depth > 0;
    let is_row = token.class == Class::Quoted && token.text.len() == previous.text.len();
    // One of several arguments is a cell of the next row, or a row of another map.
    let is_alone = !ahead.peek().is(if is_argument { ":," } else { ":" });
    (is_sibling && is_row && is_alone).then(|| *tokens = ahead).map(|()| token)
}

/// Adds the rows that `\n` escapes divide a string into.
fn push_rows<'a>(reading: &Reading, grid: &mut TokenGrid<'a>, string: &'a str) -> Result<()> {
    for row in string.strip_prefix("\\n").unwrap_or(string).split_terminator("\\n") {
        push_string(reading, grid, row.strip_suffix("\\r").unwrap_or(row))?;
        grid.end_row(reading, row)?;
    }
    Ok(())
}

fn push_string<'a>(reading: &Reading, grid: &mut TokenGrid<'a>, string: &'a str) -> Result<()> {
    characters(string, &[]).try_for_each(|(at, glyph)| match glyph {
        '\\' if at.starts_with("\\u") && !reading.options.names("\\") => {
            Err(reading.refuse(at, Unreadable::UnknownEscape { text: excerpt(at) }))
        }
        _ => grid.push(reading, at, glyph.encode_utf8(&mut [0; 4])),
    })
}
