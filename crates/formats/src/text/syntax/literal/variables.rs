//! The grids and numbers that a program gives names to, and later passes to its calls.

use std::collections::{BTreeMap, BTreeSet};

use goldtrail_core::keys::{Key, is_one_of};

use super::atoms::{Class, MAX_DEPTH};
use super::items::{Item, Value};
use crate::text::found::{Found, Role, Setting};
use crate::text::source::{address, stuck};
use crate::text::unreadable::Unreadable;

/// Each name has what was last assigned to it.
#[derive(Default)]
pub(super) struct Variables<'a> {
    pub numbers: BTreeMap<&'a str, &'a str>,
    pub grids: BTreeMap<&'a str, Found<'a>>,
    /// The addresses of the numbers that were passed to something.
    pub passed: BTreeSet<usize>,
}

impl<'a> Variables<'a> {
    pub fn name(&mut self, name: &'a str, found: &mut [Found<'a>]) {
        found.iter_mut().for_each(|it| it.is_declared |= Key::of(name) == Some(Key::Grid));
        if let ([grid], false) = (found, name.is_empty()) {
            let label = Setting { distance: MAX_DEPTH, ..Role::Name.of(name) };
            grid.settings.extend(Some(label).filter(|_| Key::of(name).is_none()));
            self.grids.insert(name, grid.clone());
        }
    }

    /// The number that an unnamed item is, or names, or begins a sum with.
    pub fn number(&self, item: &Item<'a>) -> Option<&'a str> {
        let is_known = |name| self.numbers.contains_key(name) || Key::of(name) == Some(Key::Hp);
        match (item.value(), &item.atoms[..]) {
            _ if item.name.is_some() => None,
            (Value::Number(number), _) => Some(number),
            (Value::Name(name), _) => self.numbers.get(name).copied(),
            (_, [first, sign, _, ..]) if sign.is("+ - * / % ^") => {
                (first.class == Class::Number || is_known(first.text)).then_some(first.text)
            }
            _ => None,
        }
    }

    /// A program with `grid[1][1].g = 50` or `grid.push(row)` has another grid than it shows.
    pub fn check_for_change(&self, item: &Item<'a>, found: &mut [Found<'a>]) {
        let ([name, second, third, ..], text) = (&item.atoms[..], item.text) else { return };
        let is_set = item.start > 2 && second.opens("[") && second.text.parse::<u32>().is_ok();
        let is_grown = is_one_of(third.whole, "push append insert add unshift pop splice");
        if let Some(grid) = self.grids.get(name.text).filter(|_| is_set || is_grown)
            && let Some(last) = found.last_mut().filter(|it| address(it.grid) == address(grid.grid))
        {
            last.spoil(move || Err(stuck(text, Unreadable::GridIsChanged)));
        }
    }

    /// Leaves a grid that is passed to calls as those calls' puzzles alone, unless it has a health
    /// that none of them takes.
    pub fn settle(&self, found: &mut Vec<Found<'a>>) {
        let hp = |it: &Found| Some(address(it.nearest(&[Role::Hp, Role::Number]).first()?.value));
        let mut calls = BTreeMap::new();
        let is_call = |it: &&Found| address(it.grid) != address(it.at);
        calls.extend(found.iter().filter(is_call).map(|it| (address(it.grid), hp(it))));
        found.retain(|it| match (calls.get(&address(it.at)), hp(it)) {
            (Some(&Some(taken)), Some(own)) => own != taken && !self.passed.contains(&own),
            (call, _) => call.is_none(),
        });
        let is_used =
            |it: &Setting| it.role == Role::Ignored && self.passed.contains(&address(it.value));
        found.iter_mut().for_each(|it| it.settings.retain(|it| !is_used(it)));
    }
}
