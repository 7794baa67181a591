//! A caption as the fields of JSON, or of a program's object, beside `grid` or `map`.

use super::{Entry, field_named};
use crate::text::code::{Class, MAX_DEPTH, Token, Tokens, unescape};
use crate::text::vocabulary::{Key, key};

/// What has been seen between a pair of braces.
#[derive(Default)]
struct Object<'a> {
    entries: Vec<Entry<'a>>,
    has_grid: bool,
}

/// The entries of the first object that holds a grid, in the order of the text.
pub(super) fn find(text: &str) -> Vec<Entry<'_>> {
    let mut tokens = Tokens::new(if text.contains('{') { text } else { "" });
    let mut open: Vec<Object> = Vec::new();
    loop {
        let before = tokens.rest.trim_ascii_start();
        let token = tokens.take_any();
        if token.class == Class::End || open.len() > MAX_DEPTH {
            return Vec::new();
        } else if token.is("{") {
            open.push(Object::default());
        } else if token.is("}") {
            if let Some(object) = open.pop().filter(|object| object.has_grid) {
                return object.entries;
            }
        } else if let Some(object) = open.last_mut()
            && token.is_name()
            && tokens.skip(":")
        {
            object.has_grid = object.has_grid || key(token.text) == Some(Key::Grid);
            let is_new = |field: &usize| object.entries.iter().all(|it| it.field != *field);
            if let Some(field) = field_named(token.text).filter(is_new)
                && let Token { class: Class::Quoted, text: string, .. } = tokens.peek()
            {
                tokens.take();
                tokens.skip(",");
                let written = &before[..before.len() - tokens.rest.len()];
                object.entries.push(Entry { field, value: unescape(string).into(), written });
            }
        }
    }
}
