//! Reads each grid that a text could hold, in each way that it could be meant, and decides.
//!
//! One reading is the result. Several are the error's choices. None is the error that got furthest.

use goldtrail_core::diagnostics::ErrorCode;
use goldtrail_core::reading::Choice;
use goldtrail_core::{Puzzle, with_model};

use super::found::{Found, MAX_PUZZLES, Role};
use super::puzzles::{self, Likeness, likeness};
use super::reading::{Fork, Reading};
use super::source::{Outcome, Source, Stuck, address, stuck};
use super::words::excerpt;
use super::{MapCharacter, ParseOptions, Parsed, caption, syntax};
use crate::text::unreadable::Unreadable;
use crate::text::warning::Note;
use crate::writable::Writable;

struct Attempt<'a> {
    reading: Reading<'a>,
    outcome: Outcome<Puzzle>,
    /// Of its cells, if the source keeps them.
    addresses: Vec<usize>,
}

/// A grid, and its readings that give different puzzles, or else the one to complain of.
struct Candidate<'a> {
    likeness: Likeness,
    attempts: Vec<Attempt<'a>>,
}

impl<'a> Candidate<'a> {
    fn new(source: &'a Source<'a>, options: &'a ParseOptions, found: &Found<'a>) -> Self {
        let (mut attempts, mut best) = (Vec::<Attempt>::new(), Likeness::None);
        let mut next = Some(Reading::new(source, options, found.clone()));
        while let Some(mut reading) = next {
            let filled = (found.fill)(&mut reading);
            best = best.max(likeness(&reading));
            let outcome = filled.and_then(|()| puzzles::read(&mut reading));
            let addresses = if outcome.is_ok() { reading.grid.addresses() } else { Vec::new() };
            (next, reading.grid) = (reading.next(found), Default::default());
            let is_repeat = |other: &Attempt| other.outcome.as_ref().ok() == outcome.as_ref().ok();
            if outcome.is_err() || !attempts.iter().any(is_repeat) {
                attempts.push(Attempt { reading, outcome, addresses });
            }
        }
        // A question that the caller can answer is further than any fault.
        let reach = |attempt: &Attempt| match &attempt.outcome {
            Ok(puzzle) if attempts.len() > 1 && is_own_text(source, puzzle) => usize::MAX,
            Ok(_) => usize::MAX - 1,
            Err(it) if is_question(it.error.code) => usize::MAX - 2,
            Err(it) => it.address,
        };
        let reaches: Vec<usize> = attempts.iter().map(reach).collect();
        let mut is_furthest = reaches.iter().map(|it| Some(it) == reaches.iter().max());
        attempts.retain(|_| is_furthest.next() == Some(true));
        if attempts[0].outcome.is_err() {
            attempts.truncate(1);
        }
        Self { likeness: best, attempts }
    }

    fn found(&self) -> &Found<'a> {
        &self.attempts[0].reading.found
    }

    fn is_read(&self) -> bool {
        self.attempts[0].outcome.is_ok()
    }

    fn needs(&self, code: ErrorCode) -> bool {
        self.attempts[0].outcome.as_ref().is_err_and(|it| it.error.code == code)
    }

    fn is_sound(&self) -> bool {
        self.attempts[0].outcome.as_ref().err().is_none_or(|it| is_question(it.error.code))
    }

    fn puzzles(&self) -> impl Iterator<Item = Option<&Puzzle>> {
        self.attempts.iter().map(|it| it.outcome.as_ref().ok())
    }
}

/// A dungeon's table as `format` writes it has one reading, its own.
fn is_own_text(source: &Source, puzzle: &Puzzle) -> bool {
    let Puzzle::Dungeon(_) = puzzle else { return false };
    let text = with_model!(puzzle, model => model.to_text());
    source.text.split_once(&text).is_some_and(|it| it.1.is_empty() || it.1.starts_with('\n'))
}

/// The likeliest of the grids that a syntax has `found`.
fn likeliest<'a>(
    source: &'a Source<'a>,
    options: &'a ParseOptions,
    found: &[Found<'a>],
) -> Outcome<Vec<Candidate<'a>>> {
    let all = || found.iter().flat_map(|whole| [whole].into_iter().chain(&whole.parts));
    if let Some(excess) = all().nth(MAX_PUZZLES) {
        return Err(stuck(excess.at, Unreadable::TooManyPuzzles { limit: MAX_PUZZLES }));
    }
    let all: Vec<_> = all().map(|it| Candidate::new(source, options, it)).collect();
    let most = all.iter().map(|it| it.likeness).fold(Likeness::Faint, Likeness::max);
    let (mut best, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.likeness == most);
    best.dedup_by(|a, b| a.is_read() && a.puzzles().eq(b.puzzles()));
    for attempt in best.iter_mut().take(1).flat_map(|it| &mut it.attempts) {
        others.iter().take(2).for_each(|it| attempt.reading.ignore(it.found().at));
    }
    Ok(best)
}

/// The likeliest grids of the syntax that has the likeliest.
fn candidates<'a>(
    source: &'a Source<'a>,
    options: &'a ParseOptions,
    text: &'a str,
) -> Outcome<Vec<Candidate<'a>>> {
    let likeness = |all: &[Candidate]| all.first().map_or(Likeness::None, |it| it.likeness);
    let mut best: Vec<Candidate> = Vec::new();
    for find in syntax::ALL {
        let mut found = find(source, text)?;
        // An earlier syntax has made sense of these, such as a list's rows that look like lines.
        let overlaps = |it: &Found, other: &Candidate| {
            let [a, b] = [it.at, other.found().at].map(|it| it.as_bytes().as_ptr_range());
            a.start < b.end && b.start < a.end && other.likeness > Likeness::Faint
        };
        found.retain(|it| !best.iter().any(|other| overlaps(it, other)));
        let new = likeliest(source, options, &found)?;
        best = if likeness(&new) > likeness(&best) { new } else { best };
        if likeness(&best) == Likeness::Sure {
            break;
        }
    }
    if likeness(&best) < Likeness::Sure
        || best.iter().all(|it| it.needs(ErrorCode::UnknownCharacter))
    {
        let new = likeliest(source, options, &syntax::COMMENTED(source, text)?)?;
        let is_better = likeness(&new) > likeness(&best)
            || (likeness(&new) == Likeness::Sure && new[0].is_read());
        best = if is_better { new } else { best };
    }
    Ok(best)
}

/// The text's puzzles, each with the caption that opens the text if it is the first.
fn puzzles_of<'a>(
    source: &'a Source<'a>,
    options: &'a ParseOptions,
) -> Outcome<Vec<Candidate<'a>>> {
    let (opening, body) = caption::opening(&source.text);
    let mut all = candidates(source, options, body)?;
    let first = all.first().map(|it| address(it.found().at));
    for candidate in all.iter_mut().filter(|it| Some(address(it.found().at)) == first) {
        for attempt in &mut candidate.attempts {
            attempt.reading.found.settings.splice(..0, opening.iter().copied());
        }
    }
    Ok(all)
}

/// The one of `all` to read, or `None` if there are several to choose from.
fn chosen(source: &Source, options: &ParseOptions, all: &[Candidate]) -> Outcome<Option<usize>> {
    let (count, content) = (all.len(), source.text.trim_ascii_start());
    match (options.puzzle, count) {
        (_, 0) if content.is_empty() => Err(stuck(content, Unreadable::EmptyText)),
        (_, 0) => Err(stuck(content, Unreadable::NoPuzzle)),
        (None, _) => Ok((count == 1 || !all.iter().any(Candidate::is_sound)).then_some(0)),
        (Some(index), _) if index < count => Ok(Some(index)),
        (Some(index), _) => Err(stuck(content, Unreadable::NoSuchPuzzle { index, count })),
    }
}

/// The puzzle, and the addresses of its cells.
fn settle(mut attempts: Vec<Attempt>, is_alone: bool) -> Outcome<(Parsed, Vec<usize>)> {
    if attempts.len() > 1 {
        return Err(offer_readings(attempts[0].reading.options, &attempts));
    }
    let Attempt { mut reading, outcome, addresses } = attempts.remove(0);
    let puzzle = outcome?.with_caption(caption::read(&reading)?);
    // Whoever picks one of several puzzles knows that there is other text.
    if is_alone {
        reading.note_ignored();
    }
    let notes = reading.notes.into_iter().map(|(address, warning)| {
        let (line, column) = reading.source.place(address);
        Note::new(warning).at(line, column)
    });
    Ok((Parsed { puzzle, notes: notes.collect(), stated: reading.stated }, addresses))
}

/// `characters` gets those of a map, whether or not it is read.
pub(super) fn decide<'a>(
    source: &'a Source<'a>,
    options: &'a ParseOptions,
    characters: &mut Vec<MapCharacter>,
) -> Outcome<Parsed> {
    let mut all = puzzles_of(source, options)?;
    let index = chosen(source, options, &all)?.ok_or_else(|| offer_puzzles(options, &all))?;
    let mut attempts = all.swap_remove(index).attempts;
    *characters = std::mem::take(&mut attempts[0].reading.characters);
    Ok(settle(attempts, all.is_empty())?.0)
}

/// Settles each of the text's puzzles. Rows that could be one puzzle or several are still refused.
pub(super) fn decide_each<'a>(
    source: &'a Source<'a>,
    options: &'a ParseOptions,
    take: &mut dyn FnMut(Outcome<(Parsed, Vec<usize>)>),
) -> Outcome {
    let all = puzzles_of(source, options)?;
    let (only, is_alone) = (chosen(source, options, &all)?, all.len() == 1);
    if only.is_none() && all.iter().any(|it| !it.found().parts.is_empty()) {
        return Err(offer_puzzles(options, &all));
    }
    for (index, candidate) in all.into_iter().enumerate() {
        if only.is_none_or(|only| only == index) {
            take(settle(candidate.attempts, is_alone));
        }
    }
    Ok(())
}

/// The choice that leads to one of `attempts`. Its label has what sets that one apart.
fn choice(options: &ParseOptions, attempts: &[Attempt], attempt: &Attempt) -> Choice {
    let forks = if attempts.len() > 1 { &attempt.reading.forks[..] } else { &[] };
    let is_shared = |fork: &Fork| {
        attempts.iter().all(|other| other.reading.forks.iter().any(|it| it.taken == fork.taken))
    };
    let telling = forks.iter().filter(|fork| !is_shared(fork)).map(|fork| fork.taken.to_string());
    let names = forks.iter().map(|fork| fork.taken.name());
    Choice::new(telling.collect::<Vec<_>>().join(", and "), options, |it| it.assume.extend(names))
}

fn offer_readings(options: &ParseOptions, attempts: &[Attempt]) -> Stuck {
    let mut choices: Vec<_> = attempts.iter().map(|it| choice(options, attempts, it)).collect();
    let readings = choices.iter().take(2).map(|it| it.label.clone()).collect();
    for choice in &mut choices {
        choice.label.get_mut(..1).map(str::make_ascii_uppercase);
    }
    let mut forks = attempts[0].reading.forks.iter().zip(&attempts[1].reading.forks);
    let address = forks.find(|(a, b)| a.taken != b.taken).map_or(0, |(fork, _)| fork.address);
    let error = goldtrail_core::diagnostics::Error::from(Unreadable::SeveralReadings { readings });
    Stuck { address, error: Box::new(error.offering(choices)) }
}

fn offer_puzzles(options: &ParseOptions, all: &[Candidate]) -> Stuck {
    let (mut choices, mut number) = (Vec::new(), 0);
    for (index, candidate) in all.iter().enumerate() {
        let found = candidate.found();
        let title = found.nearest(&[Role::Caption(0)]).pop().and_then(|it| it.value.get(1..));
        let name = title.or(found.nearest(&[Role::Name]).pop().map(|it| it.value)).map(excerpt);
        number += usize::from(found.parts.is_empty());
        let name = match name {
            _ if !found.parts.is_empty() => "All the rows as one puzzle".into(),
            Some(name) if name.parse::<u32>().is_ok() => format!("Puzzle {name}"),
            Some(name) => format!("Puzzle {number}: {name}"),
            None => format!("Puzzle {number}"),
        };
        for attempt in &candidate.attempts {
            let Choice { label, options, .. } = choice(options, &candidate.attempts, attempt);
            let label = if label.is_empty() { name.clone() } else { format!("{name}, if {label}") };
            choices.push(Choice::new(label, &options, |it| it.puzzle = Some(index)));
        }
    }
    let error = goldtrail_core::diagnostics::Error::from(Unreadable::SeveralPuzzles {
        count: number.max(2),
    });
    stuck(all[1].found().at, error.offering(choices))
}

/// Whether the text is sound, and only lacks what an option can give.
fn is_question(code: ErrorCode) -> bool {
    matches!(code, ErrorCode::MissingHp | ErrorCode::UnknownCharacter | ErrorCode::SeveralStarts)
}
