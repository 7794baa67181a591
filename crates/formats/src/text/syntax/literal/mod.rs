//! Grids as nested literals: JSON or a program's source, whatever surrounds them.
//!
//! A grid is a run of rows, with or without a list around it. There is no grammar and no language:
//! each pair of brackets is searched in the same way, and hands its settings to the grids in it.

mod atoms;
mod cells;
mod items;
mod settings;
mod variables;

pub(super) use atoms::{Atom, Atoms, MAX_DEPTH};

use std::mem::take;

use goldtrail_core::keys::{Key, is_one_of};

use super::Syntax;
use super::rows::{self, Block};
use crate::text::found::{Found, MAX_PUZZLES, Role, Setting, share};
use crate::text::source::{Outcome, Source, stuck};
use crate::text::unreadable::{Unreadable, Wanted};
use atoms::Class;
use cells::{Row, is_drawn, is_solver};
use items::{Item, Value, items};
use variables::Variables;

/// Of one list or program. A longer one is no grid.
const MAX_ITEMS: usize = 16 * MAX_PUZZLES;

struct Search<'a> {
    atoms: Atoms<'a>,
    /// For a string of several lines, which is a text of its own.
    inner: Syntax,
    variables: Variables<'a>,
}

/// The text as a whole, or what is inside one pair of brackets.
#[derive(Default)]
struct Scope<'a> {
    group: Atom<'a>,
    /// The name that the brackets are given, and the word before them.
    name: Option<Key>,
    callee: &'a str,
    found: Vec<Found<'a>>,
    /// If there is no grid here, they belong to one further out.
    settings: Vec<Setting<'a>>,
    /// One of the items is itself a grid, so the numbers beside it are its own.
    holds_grid: bool,
    /// The whole scope is a grid, or only wraps one.
    is_grid: bool,
}

pub(super) fn find<'a>(
    source: &'a Source<'a>,
    text: &'a str,
    uncomments: bool,
    inner: Syntax,
) -> Outcome<Vec<Found<'a>>> {
    let (atoms, mut scope) = (Atoms::new(source, text, uncomments), Scope::default());
    let mut search = Search { atoms, inner, variables: Variables::default() };
    if "[{(\"'`“‘".chars().any(|opening| text.contains(opening)) {
        search.search(atoms, &mut scope)?;
    }
    search.variables.settle(&mut scope.found);
    Ok(scope.found)
}

impl<'a> Search<'a> {
    fn search(&mut self, atoms: Atoms<'a>, scope: &mut Scope<'a>) -> Outcome {
        if let Some(rows) = cells::laid_out(self.atoms, scope.group) {
            scope.found.push(cells::found(self.atoms, scope.group.whole, rows));
            scope.is_grid = true;
            return Ok(());
        }
        let mut all: Vec<Item> = items(atoms).take(MAX_ITEMS + 1).collect();
        let comments: Vec<&str> = all.iter_mut().flat_map(|it| take(&mut it.comments)).collect();
        all.retain(|item| !item.atoms.is_empty());
        let mut at = 0;
        while at < all.len() {
            let run =
                cells::run(self.atoms, &all[at..], &|it| self.variables.grids.contains_key(it));
            let end = at + run.len().max(1);
            let mut found = self.grid(&all[at..end], &run, end - at == all.len(), scope)?;
            if found.is_empty() {
                all[at..end].iter().try_for_each(|it| self.item(it, &all, scope))?;
            } else {
                // In a list, whatever else stands beside the rows is a row that cannot be read.
                let beside = all
                    .get(end)
                    .or(all[..at].last())
                    .filter(|it| it.name.is_none() && scope.group.opens("["));
                if let Some(&Item { text, .. }) =
                    beside.filter(|it| !matches!(it.value(), Value::Number(_) | Value::Quoted(_)))
                {
                    found[0].spoil(move || Err(cells::unexpected(text, Wanted::Row)));
                }
                self.variables.name(all[at].name.map_or("", |it| it.text), &mut found);
                (scope.holds_grid, scope.is_grid) = (true, end - at == all.len());
                scope.found.extend(found);
            }
            at = end;
        }
        if let Some(excess) = all.get(MAX_ITEMS).filter(|_| scope.found.len() > 1) {
            return Err(stuck(excess.text, Unreadable::TooManyPuzzles { limit: MAX_PUZZLES }));
        }
        scope.settings.extend(comments.into_iter().filter_map(|it| self.comment(it)));
        if !scope.found.is_empty() {
            for setting in scope.settings.iter_mut().filter(|_| !scope.holds_grid) {
                match setting.role {
                    Role::Number => setting.role = Role::Answer,
                    Role::Caption(_) => setting.role = Role::Name,
                    _ => {}
                }
            }
            // A grid that is passed along with a number is a puzzle's, whatever it holds.
            let has_number = scope.settings.iter().any(|it| it.role == Role::Number);
            scope
                .found
                .iter_mut()
                .for_each(|it| it.is_declared |= has_number && scope.group.is_group());
            share(&mut scope.found, &take(&mut scope.settings));
        }
        Ok(())
    }

    /// The grids that a `run` of rows makes, if any. It `is_whole` if the scope holds nothing else.
    fn grid(
        &self,
        items: &[Item<'a>],
        run: &[Row<'a>],
        is_whole: bool,
        scope: &Scope,
    ) -> Outcome<Vec<Found<'a>>> {
        let (atoms, key) = (self.atoms, items[0].key());
        let at = atoms.source.between(items[0].text, items[items.len() - 1].text);
        let is_list = is_whole && scope.group.is_group() && items[0].name.is_none();
        let is_setting = key.is_some_and(|key| key != Key::Grid && !Key::OF_ROOMS.contains(&key));
        let inside = || run.iter().map(|(Row::Characters(it) | Row::Cells(it, _))| *it);
        Ok(Vec::from_iter(match *run {
            [] => None,
            [_] if is_setting => None,
            [Row::Characters(Atom { text, .. })]
                if text.contains('\n') && !text.contains("\\n") =>
            {
                return (self.inner)(atoms.source, text.strip_prefix("\\\n").unwrap_or(text));
            }
            // One row is a grid only in a list of its own: in a call it is an argument.
            [Row::Cells(_, callee)]
                if !is_list || (scope.group.opens("(") && callee != scope.callee) =>
            {
                None
            }
            [Row::Cells(..), ..] => Some(cells::found(atoms, at, inside().collect())),
            [Row::Characters(_), ..] => {
                let strings: Vec<&str> = inside().map(|it| it.text).collect();
                let drawn = strings.iter().filter(|it| is_drawn(atoms, it) || **it == "@").count();
                let is_named = is_list && scope.name == Some(Key::Grid);
                let is_exact = is_named || (is_list && scope.group.opens("["));
                let is_map = is_named
                    || (is_exact && drawn > 0)
                    || (2 * drawn >= strings.len() && strings.iter().any(|it| it.len() > 1));
                let block = is_map.then(|| Block::of_strings(&strings, is_exact));
                block.map(|block| Found::new(at, move |reading| rows::fill(reading, &block)))
            }
        }))
    }

    /// Searches an item that is no row, among `all` those of its scope.
    fn item(&mut self, item: &Item<'a>, all: &[Item<'a>], scope: &mut Scope<'a>) -> Outcome {
        self.variables.check_for_change(item, &mut scope.found);
        if let (Value::Name(name), true) =
            (item.value(), item.name.is_none() || item.key() == Some(Key::Grid))
            && let Some(grid) = self.variables.grids.get(name).filter(|_| scope.group.is_group())
        {
            // A grid that is passed on with several numbers is a solution's own business.
            let numbers = all.iter().take(8).filter(|it| self.variables.number(it).is_some());
            if numbers.count() == 1 || is_solver(scope.callee) {
                scope.found.push(grid.used_at(name));
                scope.holds_grid = true;
            }
            return Ok(());
        }
        let is_definition =
            item.atoms.iter().any(|it| is_one_of(it.whole, "function def fn func fun"));
        let count_before = scope.found.len();
        for (index, &atom) in
            item.atoms.iter().enumerate().filter(|_| item.key() != Some(Key::Metadata))
        {
            let follows_grid = scope.found.len() > count_before;
            if atom.class == Class::TooDeep {
                scope.found.push(Found::new(atom.whole, move |_| atom.check()));
            } else if !atom.is_group() {
                let setting = self.setting(item, index, follows_grid, scope.holds_grid);
                scope.settings.extend(setting);
            } else if index >= item.start
                && !atom.text.is_empty()
                && !(is_definition && atom.opens("("))
            {
                let inner = self.group(item, index, all.len() == 1, scope)?;
                let outside = |it| settings::outside(it, inner.callee, follows_grid);
                scope.settings.extend(inner.settings.iter().copied().filter_map(outside));
                scope.found.extend(inner.found);
            }
        }
        Ok(())
    }

    /// Searches the brackets at `index` in an item, which may be the `only` one in `outer`.
    fn group(
        &mut self,
        item: &Item<'a>,
        index: usize,
        only: bool,
        outer: &mut Scope<'a>,
    ) -> Outcome<Scope<'a>> {
        let (group, callee) = (item.atoms[index], item.word_before(index));
        let name = item.key().or(outer.name.filter(|_| only));
        let mut scope = Scope { group, name, callee, ..Scope::default() };
        self.search(self.atoms.inside(group), &mut scope)?;
        if let Some(last) = scope.found.last_mut().filter(|_| group.check().is_err()) {
            last.spoil(move || group.check());
        } else if scope.found.is_empty() && cells::holds_rooms(self.atoms, group) {
            let fault = move || Err(stuck(group.text, Unreadable::RoomOutsideGrid));
            match outer.found.last_mut().filter(|_| outer.holds_grid && item.name.is_none()) {
                Some(beside) => beside.spoil(fault),
                None => scope.found.push(Found::new(group.text, move |_| fault())),
            }
        }
        if scope.is_grid && !is_solver(callee) {
            // Braces may follow a name with no `=`.
            let unassigned = if group.opens("{") && !outer.group.opens("(") { callee } else { "" };
            self.variables.name(item.name.map_or(unassigned, |it| it.text), &mut scope.found);
            (outer.holds_grid, outer.is_grid) = (true, only && item.name.is_none());
        }
        Ok(scope)
    }
}
