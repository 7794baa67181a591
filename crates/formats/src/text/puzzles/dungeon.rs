//! Tokens as a dungeon's rooms, and the settings beside them as its health and stopping rule.

use goldtrail_core::diagnostics::Problem;
use goldtrail_core::dungeon::{Dungeon, Room, Stop};
use goldtrail_core::grid::Grid;
use goldtrail_core::keys::{Key, is_one_of};
use goldtrail_core::limits::check_row_length;

use crate::text::assumption::Assumption;
use crate::text::found::Role;
use crate::text::grid::{Field, Token};
use crate::text::reading::Reading;
use crate::text::source::{Outcome, address, stuck};
use crate::text::unreadable::Unreadable;
use crate::text::warning::Warning;
use crate::text::words::{any_of, excerpt, is_digit, is_no_room, is_null, split_while};
use crate::text::words::{ungrouped, whole_number};

pub(super) fn read(reading: &mut Reading) -> Outcome<Dungeon> {
    let (tokens, at) = (std::mem::take(&mut reading.grid.tokens), reading.found.at);
    let rooms = rooms(reading, &tokens);
    reading.grid.tokens = tokens;
    let (rooms, grid) = (rooms?, &reading.grid);
    let cols = grid.rows[0].1;
    for (row, &(at, length)) in grid.rows.iter().enumerate() {
        check_row_length(row, length, cols).map_err(|error| stuck(at, error))?;
    }
    let cells = grid.cells.iter().map(|&token| rooms[token as usize]).collect();
    let rooms = Grid::from_items(grid.rows.len() as u32, cols as u32, cells);
    Dungeon::new(rooms, health(reading)?, stop(reading)?).map_err(|error| stuck(at, error))
}

/// The room that each token stands for.
fn rooms<'a>(reading: &mut Reading<'a>, tokens: &[Token<'a>]) -> Outcome<Vec<Option<Room>>> {
    let find = |texts: &[&str]| tokens.iter().find(|it| texts.contains(&&*it.text));
    let (has_zero, has_x) = (find(&["0"]).is_some(), find(&["x", "X"]).is_some());
    // A blank is an empty room and a dash is none, unless the other cells suggest the reverse.
    let mut is_empty = |token: Option<&Token<'a>>, text, is_doubtful, usual: Warning| {
        let (at, is_blank) = (token?.places[0].0, usual == Warning::BlanksAsRooms);
        if is_doubtful {
            return Some(reading.either(
                at,
                Assumption::EmptyRoom { text },
                Assumption::NoRoom { text },
            ));
        }
        reading.note(at, usual);
        Some(is_blank)
    };
    let blank = is_empty(find(&[" "]), "a blank cell", has_zero && !has_x, Warning::BlanksAsRooms);
    let dash =
        is_empty(find(&["-", "--"]), "a dash", !has_zero && blank.is_none(), Warning::DashAsNoRoom);

    let fields = || tokens.iter().filter_map(|token| token.fields.as_deref());
    let pair = fields().find(|fields| matches!(fields, [("", _), _]));
    let is_reversed = pair.is_some_and(|pair| {
        !reading.either(pair[0].1, Assumption::GoldFirst, Assumption::DamageFirst)
    });
    let is_known = |name| Key::of(name).is_some_and(|key| Key::OF_ROOMS.contains(&key));
    let mut unknown: Vec<&str> = Vec::new();
    for &(name, _) in fields().flatten().filter(|it| !it.0.is_empty() && !is_known(it.0)) {
        if unknown.len() < 5 && !unknown.contains(&name) {
            unknown.push(name);
            reading.note(name, Warning::UnknownKey { text: excerpt(name) });
        }
    }
    if let Some(name) = unknown.first().filter(|_| !fields().flatten().any(|it| is_known(it.0))) {
        return Err(stuck(name, Unreadable::NoKnownKey { text: excerpt(name) }));
    }
    let room = |token: &Token| match (&token.fields, &*token.text) {
        (Some(fields), _) => keyed_room(fields, is_reversed).map(Some),
        (_, " ") => Ok(blank.filter(|&it| it).map(|_| Room::default())),
        (_, "-" | "--") => Ok(dash.filter(|&it| it).map(|_| Room::default())),
        (_, text) if is_no_room(text) => Ok(None),
        (_, text) => written_room(token.places[0].0, text).map(Some),
    };
    let placed = |token: &Token| {
        room(token).map_err(|mut it| {
            it.error.cell = Some(token.places[0].1);
            it
        })
    };
    tokens.iter().map(placed).collect()
}

/// Reads `gold` or `gold/damage`.
fn written_room(at: &str, text: &str) -> Outcome<Room> {
    // A word such as `n/a` is quoted whole when it is refused.
    let halves = text.split_once('/').filter(|it| it.0.is_empty() || it.0.contains(is_digit));
    let (gold, damage) = halves.unwrap_or((text, ""));
    let [gold, damage] = [gold, damage].map(|half| match half.trim_matches(' ') {
        "" => Ok(0),
        half => amount(at, half),
    });
    Ok(Room::new(gold?, damage?))
}

fn keyed_room(fields: &[Field], is_reversed: bool) -> Outcome<Room> {
    let mut amounts = [None; 2];
    for (place, &(name, value)) in fields.iter().enumerate() {
        let slot = match Key::of(name) {
            _ if name.is_empty() => place ^ usize::from(is_reversed),
            Some(Key::Gold) => 0,
            Some(Key::Damage) => 1,
            _ => continue,
        };
        let amount = if is_null(value) { 0 } else { amount(value, value)? };
        if amounts.get_mut(slot).is_none_or(|it| it.replace(amount).is_some()) {
            return Err(stuck(value, Unreadable::RepeatedKey { text: excerpt(name) }));
        }
    }
    Ok(Room::new(amounts[0].unwrap_or(0), amounts[1].unwrap_or(0)))
}

fn amount(at: &str, text: &str) -> Outcome<u32> {
    let cause = match whole_number(text) {
        None => Unreadable::NotAWholeNumber { text: excerpt(text) },
        Some(..0) => Unreadable::NegativeAmount,
        Some(amount) if amount <= Room::MAX_VALUE.into() => return Ok(amount as u32),
        Some(_) => Unreadable::AmountTooLarge,
    };
    Err(stuck(at, cause))
}

fn health(reading: &mut Reading) -> Outcome<i64> {
    let found = &reading.found;
    let (named, mut given) = (found.nearest(&[Role::Hp]), found.nearest(&[Role::Number]));
    if given.first().is_some_and(|it| address(it.value) > address(found.at)) {
        // As in the challenge's own call, the health comes next after the grid.
        given.truncate(1);
    }
    given.retain(|it| named.iter().all(|named| it.distance < named.distance));
    // A variable that was passed leaves no doubt, but a number may be an answer.
    if given.iter().all(|it| reading.source.between(found.at, it.value).len() > found.at.len()) {
        given.extend(named);
    }
    if given.is_empty() {
        given = found.nearest(&[Role::CommentedHp]);
    }
    let mut answers = Vec::new();
    for setting in given.iter().take(8) {
        let answer = Assumption::Hp { hp: health_at(reading, setting.value)? };
        answers.extend(Some(answer).filter(|it| !answers.contains(it)));
    }
    let chosen = match reading.options.hp.map(|hp| Assumption::Hp { hp }) {
        Some(given) => answers.iter().find(|it| **it == given).or(answers.first()),
        None if answers.len() > 1 => answers.get(reading.one_of(given[1].value, &answers)),
        None => answers.first(),
    };
    let Some(&Assumption::Hp { hp: written }) = chosen else {
        return reading.options.hp.ok_or_else(|| stuck(reading.found.at, Unreadable::MissingHp));
    };
    let used = given.iter().find(|it| whole_number(&ungrouped(it.value)) == Some(written));
    let used = used.unwrap_or(&given[0]);
    reading.found.settings.retain(|it| address(it.value) != address(used.value));
    match reading.options.hp {
        Some(given) if given != written => {
            reading.note(used.value, Warning::HpReplaced { written, given });
        }
        None if used.role == Role::CommentedHp => {
            reading.note(used.value, Warning::SettingFromComment { text: excerpt(used.value) });
        }
        _ => {}
    }
    Ok(reading.options.hp.unwrap_or(written))
}

/// Reads a health, unless the number only begins an expression or a longer number.
fn health_at(reading: &Reading, text: &str) -> Outcome<i64> {
    let (link, rest) = split_while(reading.source.after(text), any_of(" ,+-*/%^<"));
    let digits = split_while(rest, is_digit).0.len();
    let continues = match link.trim_matches(' ') {
        "" => digits > 0,
        "," => digits == 3 && link == ",",
        "+" | "-" | "*" | "/" | "%" | "^" | "**" | "<<" => rest.starts_with(char::is_alphanumeric),
        _ => false,
    };
    let cause = match whole_number(&ungrouped(text)) {
        _ if continues => Unreadable::HpIsAnExpression { text: excerpt(text) },
        None => Unreadable::NotAWholeNumber { text: excerpt(text) },
        Some(hp) if hp.abs() <= Dungeon::MAX_HP => return Ok(hp),
        Some(_) => return Err(stuck(text, Problem::TooMuchHealth { limit: Dungeon::MAX_HP })),
    };
    Err(stuck(text, cause))
}

fn stop(reading: &mut Reading) -> Outcome<Stop> {
    let mut rules = Vec::new();
    for setting in reading.found.nearest(&[Role::Stop]) {
        let text = setting.value;
        rules.push(match Key::of(text) {
            Some(Key::DeadEnd) => Stop::DeadEnd,
            // This is the value of a `deadEnd` flag.
            _ if is_one_of(text, "false") => Stop::Anywhere,
            Some(Key::Anywhere) => Stop::Anywhere,
            _ => return Err(stuck(text, Unreadable::UnknownStoppingRule { text: excerpt(text) })),
        });
    }
    let doubt = match rules.split_first() {
        Some((rule, others)) if others.iter().all(|other| other == rule) => return Ok(*rule),
        Some(_) => reading.found.nearest(&[Role::Stop]).pop(),
        None => reading.found.nearest(&[Role::DeadEndMention]).first().copied(),
    };
    let is_dead_end =
        doubt.is_some_and(|it| reading.either(it.value, Assumption::DeadEnd, Assumption::Anywhere));
    Ok(if is_dead_end { Stop::DeadEnd } else { Stop::Anywhere })
}
