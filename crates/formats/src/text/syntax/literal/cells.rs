//! Judges whether an item is a row, and reads rows of cells. Unlike the text around them, those
//! must be sound throughout.

use goldtrail_core::keys::Key;

use super::atoms::{Atom, Atoms, Class};
use super::items::{Item, Value, elements};
use crate::text::found::Found;
use crate::text::grid::Field;
use crate::text::reading::Reading;
use crate::text::source::{Outcome, Stuck, stuck};
use crate::text::syntax::lines::Profile;
use crate::text::unreadable::{Unreadable, Wanted};
use crate::text::words::{excerpt, is_long, starts_number, unescape};

/// How many of a row's items it is judged by.
const SAMPLE: usize = 8;

/// What an item could be a row of.
#[derive(Clone, Copy)]
pub(super) enum Row<'a> {
    Characters(Atom<'a>),
    /// With the word before its bracket.
    Cells(Atom<'a>, &'a str),
}

enum Cell<'a> {
    Token(&'a str),
    Record(&'a str, Vec<Field<'a>>),
}

/// Whether a string is a row of a map, or several, rather than a tile's name or other text.
pub(super) fn is_drawn(atoms: Atoms, string: &str) -> bool {
    let legend = atoms.source.legend;
    let mut rows = string.split('\n').flat_map(|line| line.split("\\n")).take(SAMPLE);
    let is_name = !is_long(string) || legend.names(string) || string.starts_with("\\u");
    let is_number = starts_number(string) && !legend.names_any(string);
    !is_name
        && !is_number
        && rows.any(|row| Profile::of(legend, row).is_row() && !row.contains('{'))
}

fn cell<'a>(atoms: Atoms<'a>, item: &Item<'a>) -> Option<Cell<'a>> {
    let (group, callee) = match item.value() {
        _ if item.name.is_some() => return None,
        Value::Number(text) | Value::Name(text) => return Some(Cell::Token(text)),
        Value::Quoted(string) => return Some(Cell::Token(string.text)),
        Value::Group(group, callee) => (group, callee),
        Value::Other => return None,
    };
    let is_given = |it: &Item| !(it.text.starts_with("..") && it.text.contains("default"));
    let inner: Vec<Item> =
        elements(atoms.inside(group)).filter(is_given).take(4 * SAMPLE).collect();
    let field = |item: &Item<'a>| match (item.name, item.value()) {
        (Some(_), _) if item.key() == Some(Key::Grid) => None,
        (Some(name), Value::Quoted(string)) => Some((name.text, string.text)),
        (Some(name), _) => {
            let value = item.atoms.get(item.start).map_or(item.text, |first| first.whole);
            Some((name.text, atoms.source.between(value, item.text)))
        }
        (None, Value::Number(number)) if inner.len() == 2 => Some(("", number)),
        _ => None,
    };
    match inner.iter().map(field).collect() {
        Some(fields) if !inner.is_empty() || !group.opens("[") => {
            Some(Cell::Record(item.text, fields))
        }
        _ if inner.len() == 1 && !callee.is_empty() => cell(atoms, &inner[0]),
        _ => None,
    }
}

/// Whether a call to `callee` gives the answer, rather than only wrapping its argument.
pub(super) fn is_solver(callee: &str) -> bool {
    ["gold", "solve", "crawl"].iter().any(|word| callee.to_ascii_lowercase().contains(word))
}

/// The rows of one sort that `items` begin with.
pub(super) fn run<'a>(
    atoms: Atoms<'a>,
    items: &[Item<'a>],
    is_grid: &dyn Fn(&str) -> bool,
) -> Vec<Row<'a>> {
    let has_lines = |text: &str| text.contains('\n') || text.contains("\\n");
    let mut run: Vec<Row> = Vec::new();
    for item in items {
        let Some(next) = row(atoms, item, is_grid) else { break };
        let continues = match (run.last(), next) {
            (None, _) => true,
            _ if item.name.is_some() && !item.atoms[item.start - 1].is("+=") => false,
            (Some(Row::Cells(..)), Row::Cells(..)) => true,
            // A string of several rows is a whole map, unless a line break leads on to the next.
            (Some(Row::Characters(last)), Row::Characters(next)) => {
                last.text.ends_with("\\n")
                    || next.text.starts_with("\\n")
                    || !(has_lines(last.text) || has_lines(next.text.trim_end_matches("\\n")))
            }
            _ => false,
        };
        if !continues {
            break;
        }
        run.push(next);
    }
    run
}

fn row<'a>(atoms: Atoms<'a>, item: &Item<'a>, is_grid: &dyn Fn(&str) -> bool) -> Option<Row<'a>> {
    let (group, callee) = match item.value() {
        Value::Quoted(string) => return Some(Row::Characters(string)),
        Value::Group(group, callee) if !is_solver(callee) => (group, callee),
        _ => return None,
    };
    let sample: Vec<Item> = elements(atoms.inside(group)).take(SAMPLE).collect();
    let is_drawn =
        |item: &&Item| matches!(item.value(), Value::Quoted(it) if is_drawn(atoms, it.text));
    let is_string = |item: &&Item| matches!(item.value(), Value::Quoted(_));
    let holds_grid = |item: &Item| match item.value() {
        Value::Name(name) => is_grid(name),
        Value::Group(..) => cell(atoms, item).is_none(),
        _ => item.name.is_some() || item.atoms.iter().any(|it| it.is_group()),
    };
    let drawn = sample.iter().filter(is_drawn).count();
    match &sample[..] {
        [only]
            if only.name.is_none() && (drawn == 1 || (is_string(&only) && !callee.is_empty())) =>
        {
            row(atoms, only, is_grid)
        }
        _ if drawn > 0 && 2 * drawn >= sample.iter().filter(is_string).count() => None,
        [] => group.opens("[").then_some(Row::Cells(group, callee)),
        [first, ..] if cell(atoms, first).is_some() && !sample.iter().any(holds_grid) => {
            Some(Row::Cells(group, callee))
        }
        _ => None,
    }
}

pub(super) fn unexpected(at: &str, wanted: Wanted) -> Stuck {
    stuck(at, Unreadable::UnexpectedText { wanted, text: excerpt(at) })
}

/// The grid whose rows are the items inside each of `groups`.
pub(super) fn found<'a>(atoms: Atoms<'a>, at: &'a str, groups: Vec<Atom<'a>>) -> Found<'a> {
    Found::new(at, move |reading| groups.iter().try_for_each(|&it| fill(reading, atoms, it)))
}

fn fill<'a>(reading: &mut Reading<'a>, atoms: Atoms<'a>, group: Atom<'a>) -> Outcome {
    for item in elements(atoms.inside(group)) {
        let cell = cell(atoms, &item).filter(|_| !item.is_after_semicolon);
        match cell.ok_or_else(|| unexpected(item.text, Wanted::Cell))? {
            Cell::Token(text) => {
                let plain = unescape(text).unwrap_or(text.into());
                reading.grid.push(text, &plain)?;
            }
            Cell::Record(text, fields) => {
                if let Some(token) = reading.grid.push(text, text)? {
                    token.fields = Some(fields);
                }
            }
        }
    }
    reading.grid.end_row(group.whole);
    Ok(())
}

/// The rows of a flat list of cells that is laid out a row to a line, or with semicolons.
pub(super) fn laid_out<'a>(atoms: Atoms<'a>, list: Atom<'a>) -> Option<Vec<Atom<'a>>> {
    let lines = list.text.split(['\n', ';']).map(|text| Atom { text, whole: text, ..list });
    let length = |line: &Atom<'a>| {
        let is_cell = |it: &Item| matches!(cell(atoms, it), Some(Cell::Token(text)) if !is_drawn(atoms, text));
        elements(atoms.inside(*line)).try_fold(0, |count, it| is_cell(&it).then_some(count + 1))
    };
    let mut rows = lines.filter(|line| atoms.inside(*line).any(|it| it.class != Class::Comment));
    let first = rows.next().filter(|it| it.text.len() < list.text.len() && list.opens("[{"))?;
    let cols = length(&first).filter(|&cols| cols > 1)?;
    let others = rows.map(|row| (length(&row) == Some(cols)).then_some(row));
    [Some(first)].into_iter().chain(others).collect::<Option<Vec<_>>>().filter(|it| it.len() > 1)
}

/// Whether `list` holds rooms, though it is no grid's row.
pub(super) fn holds_rooms<'a>(atoms: Atoms<'a>, list: Atom<'a>) -> bool {
    let is_keyed = |field: &Field| matches!(field.0, "g" | "m");
    let first = elements(atoms.inside(list)).next().and_then(|item| cell(atoms, &item));
    list.opens("[") && matches!(first, Some(Cell::Record(_, fields)) if fields.iter().any(is_keyed))
}
