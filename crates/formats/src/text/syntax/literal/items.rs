//! The items of a list, a call or a program, each with any name and whatever value it comes to.
//!
//! Types, constructors and method calls only wrap a value, whatever the language, so they are
//! passed over: `vec![…]`, `[][]int{…}`, `Room::new(…)`, `list("…")` and `"…".chars()`.

use std::iter::from_fn;
use std::mem::take;

use goldtrail_core::keys::Key;

use super::atoms::{Atom, Atoms, Class};
use crate::text::words::is_digit;

/// Longer prose is cut into several items.
const MAX_ATOMS: usize = 64;

#[derive(Default)]
pub(super) struct Item<'a> {
    pub atoms: Vec<Atom<'a>>,
    pub comments: Vec<&'a str>,
    /// What stands before `=`, `:` or `=>`.
    pub name: Option<Atom<'a>>,
    /// Where in `atoms` the value begins.
    pub start: usize,
    /// All of its text.
    pub text: &'a str,
    /// It follows a semicolon, as the count in `[room; 3]` does.
    pub is_after_semicolon: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Number(&'a str),
    Quoted(Atom<'a>),
    /// It may be qualified, as in `Tile.WALL`.
    Name(&'a str),
    /// With the word before it.
    Group(Atom<'a>, &'a str),
    Other,
}

/// Whether `atom` begins another item with no comma before it.
fn is_apart(previous: Atom, atom: Atom) -> bool {
    let is_scalar = |it: Atom| matches!(it.class, Class::Number | Class::Quoted);
    let is_row = previous.is_group() && previous.text.contains([',', ' ']);
    let is_open = previous.class == Class::Mark && !previous.is(") ] }");
    let continues = atom.is(". -> =>") || (atom.opens("{") && !previous.opens("{"));
    (is_scalar(previous) && is_scalar(atom))
        || (is_row && atom.opens(&previous.whole[..1]) && atom.text.contains([',', ' ']))
        || (atom.starts_line && !is_open && !continues)
}

pub(super) fn items(atoms: Atoms<'_>) -> impl Iterator<Item = Item<'_>> {
    let (source, mut atoms, mut is_after_semicolon) = (atoms.source, atoms.peekable(), false);
    from_fn(move || {
        let mut item = Item { text: &atoms.peek()?.whole[..0], ..Item::default() };
        item.is_after_semicolon = take(&mut is_after_semicolon);
        while let Some(&atom) = atoms.peek().filter(|_| item.atoms.len() < MAX_ATOMS) {
            let previous = item.atoms.last().copied();
            if atom.class == Class::Comment {
                item.comments.push(atom.text);
            } else if atom.is(", ;") {
                is_after_semicolon = atom.is(";");
                atoms.next();
                break;
            } else if previous.is_some_and(|previous| is_apart(previous, atom)) {
                break;
            } else if !(atom.is("+") && previous.is_some_and(|it| it.class == Class::Quoted)) {
                item.atoms.push(atom);
            }
            atoms.next();
        }
        if let (Some(first), Some(last)) = (item.atoms.first(), item.atoms.last()) {
            item.text = source.between(first.whole, last.whole);
        }
        if item.atoms.len() > 1 {
            item.find_name();
        }
        Some(item)
    })
}

/// The items that are more than comments.
pub(super) fn elements(atoms: Atoms<'_>) -> impl Iterator<Item = Item<'_>> {
    items(atoms).filter(|item| !item.atoms.is_empty() || item.comments.is_empty())
}

impl<'a> Item<'a> {
    fn find_name(&mut self) {
        let atoms = &self.atoms;
        let is_name = |it: &&Atom| matches!(it.class, Class::Word | Class::Quoted);
        let follows_name = |at: usize| at > 0 && is_name(&&atoms[at - 1]);
        let link = |test: &dyn Fn(usize) -> bool| (0..atoms.len()).find(|&at| test(at));
        let assignment = link(&|at| atoms[at].is("= := +=") && at > 0 && !atoms[at - 1].opens("("));
        let is_label = |at: usize| {
            atoms.get(at + 1).is_some_and(|it| it.starts_line && it.class == Class::Word)
        };
        let colon = link(&|at| atoms[at].is(":") && follows_name(at) && !is_label(at));
        let is_arrow = |at: usize| atoms[at].is("=> ->") || atoms[at].whole == "to";
        let arrow = link(&|at| {
            is_arrow(at) && at <= 2 && follows_name(at) && Key::of(atoms[at - 1].text).is_some()
        });
        let Some(link) = assignment.or(colon).or(arrow) else { return };
        // A type may stand on either side of the name.
        let names = || atoms[..link].iter().filter(is_name);
        let annotated = colon.filter(|&at| at < link).map(|at| &atoms[at - 1]);
        let known = names().rfind(|it| Key::of(it.text).is_some());
        self.name = known.or(annotated).or(names().next_back()).copied();
        self.start = link + 1;
    }

    pub fn key(&self) -> Option<Key> {
        Key::of(self.name?.text)
    }

    /// The last word of the value before the atom at `index`, such as the name of a function.
    pub fn word_before(&self, index: usize) -> &'a str {
        self.atoms[self.start..index]
            .iter()
            .rfind(|it| it.class == Class::Word)
            .map_or("", |it| it.text)
    }

    pub fn value(&self) -> Value<'a> {
        let atoms = &self.atoms[self.start..];
        let is_type = |at: usize| {
            let is_more =
                |next: &Atom| next.class == Class::Word || next.opens("[{") || next.is("*");
            atoms[at].opens("[")
                && atoms[at].text.len() < 5
                && atoms.get(at + 1).is_some_and(is_more)
        };
        let is_core =
            |&at: &usize| !matches!(atoms[at].class, Class::Word | Class::Mark) && !is_type(at);
        let Some(at) = (0..atoms.len()).find(is_core) else {
            let is_path = atoms.iter().all(|it| it.class == Class::Word || it.is(". :: & :"));
            let words = atoms.iter().skip_while(|it| it.class != Class::Word);
            let length: usize = words.clone().map(|it| it.whole.len()).sum();
            let name = self.text.get(self.text.len() - length..).filter(|it| !it.contains(' '));
            return name.filter(|_| is_path && length > 0).map_or(Value::Other, Value::Name);
        };
        let is_wrapping = |it: &Atom| match it.class {
            Class::Word => true,
            Class::Group => !it.text.contains(is_digit),
            _ => it.is(". :: < > ! ? #"),
        };
        match atoms[at].class {
            Class::Number if atoms.len() == 1 => Value::Number(atoms[at].text),
            _ if !atoms[at + 1..].iter().all(is_wrapping) => Value::Other,
            Class::Quoted => Value::Quoted(atoms[at]),
            _ if atoms[at].is_group() => Value::Group(atoms[at], self.word_before(self.start + at)),
            _ => Value::Other,
        }
    }
}
