//! Tokens as a map's tiles: by the legend, another game's dialect or our own characters.

use goldtrail_core::grid::{Cell, Grid};
use goldtrail_core::rogue::{Map, Tile};

use crate::text::grid::Token;
use crate::text::legend::{MAX_TOKENS, own_meaning, own_tile};
use crate::text::reading::Reading;
use crate::text::source::{Outcome, stuck};
use crate::text::unreadable::Unreadable;
use crate::text::warning::Warning;
use crate::text::words::{excerpt, is_long};
use crate::text::{MapCharacter, Meaning};

const MAX_LISTED: usize = 40;

/// A text that `is_saved` names its kind, so a program wrote it, and it may be any draft.
pub(super) fn read(reading: &mut Reading, is_saved: bool) -> Outcome<Map> {
    let (grid, legend) = (&reading.grid, reading.legend);
    // Among names such as `WALL`, an `F` is no more likely a monster than anything else.
    let is_foreign = grid.count(&|it| is_long(&it.text)) > 0
        && grid.count(&|it| it.text == "@" || it.text == "$") == 0;
    let meaning = |token: &Token| {
        let in_dialect = grid.dialect.iter().find(|it| it.0 == token.text).map(|it| it.1);
        let own = own_meaning(&token.text).filter(|&it| !(is_foreign && it == Meaning::Monster));
        legend.get(&token.text).or(in_dialect).or(own)
    };
    let tokens: Vec<_> = grid.tokens.iter().map(|token| (token, meaning(token))).collect();
    let listed = tokens.iter().take(MAX_TOKENS).map(|&(token, meaning)| MapCharacter {
        character: token.text.clone(),
        count: token.count,
        meaning,
    });
    reading.characters = listed.collect();
    check_tokens(&tokens, is_saved)?;

    // What an editor trims from a row's end is spaces, unless floor is drawn otherwise.
    let marks_floor = tokens.iter().any(|it| it.1 == Some(Meaning::Floor) && it.0.text != " ");
    let gap = if marks_floor { Meaning::Wall } else { Meaning::Floor };
    let filling = tile(" ", Some(legend.get(" ").unwrap_or(gap)));
    let by_token: Vec<Tile> = tokens.iter().map(|it| tile(&it.0.text, it.1)).collect();
    let (rows, cols) = (grid.rows.len(), grid.cols());
    let (mut tiles, mut cells) = (Vec::with_capacity(rows * cols), grid.cells.iter());
    for &(_, length) in &grid.rows {
        tiles.extend(cells.by_ref().take(length).map(|&token| by_token[token as usize]));
        tiles.resize(tiles.len() + cols - length, filling);
    }
    if let Some(row) = grid.rows.iter().position(|row| row.1 < cols) {
        let (at, cell) = (grid.rows[row].0, Cell::from((row, grid.rows[row].1)));
        match filling {
            Tile::WALL => reading.note(at, Warning::FilledWithWall { cell }),
            _ => reading.note(at, Warning::FilledWithFloor { cell }),
        }
    }
    Map::check_size(rows, cols).map_err(|error| stuck(reading.found.at, error))?;
    Ok(Map::new(Grid::from_items(rows as u32, cols as u32, tiles)))
}

/// The tile that `token` becomes. One of ours that keeps its meaning keeps its character.
fn tile(token: &str, meaning: Option<Meaning>) -> Tile {
    let token = match meaning {
        _ if own_meaning(token) == meaning => token,
        Some(Meaning::Wall) => "#",
        Some(Meaning::Gold) => "$",
        Some(Meaning::Monster) => "m",
        Some(Meaning::Start) => "@",
        _ => ".",
    };
    own_tile(token).unwrap_or(Tile::FLOOR)
}

fn check_tokens(tokens: &[(&Token, Option<Meaning>)], is_saved: bool) -> Outcome {
    let with = |meaning| tokens.iter().filter(move |it| it.1 == meaning).map(|it| it.0);
    let listed = |meaning| {
        let texts = with(meaning).take(MAX_LISTED).map(|it| &it.text);
        texts.map(|it| if it.len() > 4 { excerpt(it) } else { it.clone() }).collect()
    };
    let starts = || with(Some(Meaning::Start)).filter(|_| !is_saved);
    let count = starts().map(|it| it.count as usize).sum();
    let first_unknown = with(None).next().map(|it| it.places[0]);
    let second_start = starts().flat_map(|it| it.places.into_iter().take(it.count as usize)).nth(1);
    let Some((at, cell)) = first_unknown.or(second_start) else { return Ok(()) };
    let (unknown, starts) = (listed(None), listed(Some(Meaning::Start)));
    let cause = match (first_unknown, second_start) {
        (_, None) => Unreadable::UnknownCharacters { unknown },
        (None, _) => Unreadable::SeveralStarts { count, starts },
        _ => Unreadable::UnknownCharactersAndSeveralStarts { unknown, count, starts },
    };
    let mut refusal = stuck(at, cause);
    refusal.error.cell = Some(cell);
    Err(refusal)
}
