//! Turns a grid of tokens into the puzzle that it holds, and says how sure that is.

mod dungeon;
mod rogue;

use goldtrail_core::diagnostics::{Error, Problem};
use goldtrail_core::dungeon::Dungeon;
use goldtrail_core::keys::{Key, is_one_of};
use goldtrail_core::reading::{Choice, Meaning};
use goldtrail_core::{Kind, Puzzle};

use super::found::Role;
use super::grid::Token;
use super::reading::Reading;
use super::source::{Outcome, stuck};
use super::words::{is_long, is_no_room, is_null, starts_number, whole_number};
use crate::text::unreadable::Unreadable;

/// How much a grid looks like a puzzle's. Of the grids in a text, only the likeliest count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    Faint,
    Numbers,
    Likely,
    Sure,
}

/// Whether only a dungeon has this token.
fn is_room(token: &Token) -> bool {
    let is_keyed =
        |(name, _): &(&str, &str)| matches!(Key::of(name), Some(Key::Gold | Key::Damage));
    match &token.fields {
        Some(fields) => fields.iter().any(is_keyed),
        None => starts_number(&token.text) && token.text.contains('/'),
    }
}

fn is_terrain(token: &Token) -> bool {
    matches!(&*token.text, "." | "#" | "$" | "@")
}

/// It holds for a grid that was only partly filled, too.
pub(super) fn likeness(reading: &Reading) -> Likeness {
    let Reading { grid, legend, found, .. } = reading;
    let (cells, is_tall) = (grid.cells.len(), grid.rows.len() > 1);
    let is_named = |it: &Token| legend.names(&it.text);
    let terrain = grid.count(&|it| is_terrain(it) || is_named(it));
    let has = |meaning| grid.count(&|it| legend.meaning(&it.text) == Some(meaning)) > 0;
    let is_amount =
        |it: &Token| starts_number(&it.text) || it.fields.is_some() || is_null(&it.text);
    // Names repeat in a map, as they hardly do in a list of anything else.
    let is_patterned = grid.tokens.len() < cells || grid.count(&|it| is_long(&it.text)) == 0;
    if found.is_declared || grid.count(&is_room) > 0 {
        Likeness::Sure
    } else if grid.count(&is_amount) > 0
        && 2 * grid.count(&|it| is_amount(it) || it.text == "x") > cells
    {
        match reading.has_hp() {
            _ if is_tall && terrain == cells => Likeness::Sure,
            true => Likeness::Likely,
            false => Likeness::Numbers,
        }
    } else if has(Meaning::Start) && !is_tall {
        // An address or a mention has more letters than a row has monsters.
        let floor = grid.count(&|it| it.text == " ");
        if cells > 1 && 2 * (terrain + floor) >= cells { Likeness::Sure } else { Likeness::Faint }
    } else if (is_tall && terrain > 0) || (terrain == cells && cells > 2 && grid.tokens.len() > 1) {
        let has_feature = [Meaning::Start, Meaning::Wall, Meaning::Gold].into_iter().any(has);
        if has_feature { Likeness::Sure } else { Likeness::Likely }
    } else if terrain > 0
        || cells == 0
        || reading.options.kind == Some(Kind::Rogue)
        || (is_tall && is_patterned)
    {
        Likeness::Faint
    } else {
        Likeness::None
    }
}

/// The kind that the tokens show, or that the options and the text give to bare numbers.
fn kind(reading: &Reading, named: Option<Kind>) -> Outcome<Kind> {
    let Reading { grid, legend, found, options, .. } = reading;
    let has = |test: &dyn Fn(&Token) -> bool| grid.count(test) > 0;
    let numbers = grid.count(&|it| starts_number(&it.text));
    let gaps = grid.count(&|it| is_no_room(&it.text) || it.text == " ");
    if has(&|it| (is_room(it) || it.fields.is_some()) && !legend.names(&it.text)) {
        return Ok(Kind::Dungeon);
    } else if has(&is_terrain) {
        return Ok(Kind::Rogue);
    }
    Ok(match named {
        Some(kind) => kind,
        None if reading.has_hp() && (numbers > 0 || gaps == grid.cells.len()) => Kind::Dungeon,
        None if !legend.entries.is_empty() => Kind::Rogue,
        None if grid.cells.is_empty() || has(&|it| is_null(&it.text)) => Kind::Dungeon,
        None if numbers == 0 || 2 * (numbers + gaps) <= grid.cells.len() => Kind::Rogue,
        None if has(&|it| is_no_room(&it.text)) => Kind::Dungeon,
        None if !found.nearest(&[Role::Number, Role::CommentedHp]).is_empty() => Kind::Dungeon,
        None => {
            let kinds = [("A dungeon's gold", Kind::Dungeon), ("A map's tiles", Kind::Rogue)];
            let choices = kinds
                .map(|(label, kind)| Choice::new(label.into(), options, |it| it.kind = Some(kind)));
            return Err(stuck(
                found.at,
                Error::from(Unreadable::GoldOrTiles).offering(choices.into()),
            ));
        }
    })
}

/// Reads the grid that `reading` has been filled with.
pub(super) fn read(reading: &mut Reading) -> Outcome<Puzzle> {
    let written = reading.found.nearest(&[Role::Kind]).into_iter().find_map(|it| {
        let kinds = [("dungeon", Kind::Dungeon), ("rogue", Kind::Rogue)];
        kinds.into_iter().find(|kind| is_one_of(it.value, kind.0)).map(|kind| kind.1)
    });
    let named = [reading.options.kind, written];
    let kind = kind(reading, named[0].or(written))?;
    let (cause, most) = match kind {
        Kind::Dungeon => (Unreadable::DungeonGivenAsRogue, Dungeon::MAX_SIDE),
        _ => (Unreadable::RogueGivenAsDungeon, u32::MAX),
    };
    if named.into_iter().flatten().any(|it| it != kind) {
        return Err(stuck(&reading.source.text, cause));
    } else if reading.grid.rows.len().max(reading.grid.cols()) > most as usize {
        return Err(stuck(reading.found.at, Unreadable::DungeonTooLarge { limit: most }));
    } else if reading.grid.cells.is_empty() {
        return Err(stuck(reading.found.at, Problem::Empty));
    }
    let puzzle: Puzzle = match kind {
        Kind::Dungeon => dungeon::read(reading)?.into(),
        _ => rogue::read(reading, written.is_some())?.into(),
    };
    // A dungeon has by now taken the number that is its health.
    let answers = reading.found.nearest(&[Role::Answer, Role::Number]);
    let stated = answers.first().and_then(|it| whole_number(it.value));
    reading.stated = stated.filter(|gold| (0..=Dungeon::MAX_HP).contains(gold)).map(|it| it as u64);
    Ok(puzzle)
}
