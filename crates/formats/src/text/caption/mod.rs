//! Takes a caption out of a text before any reader sees it.
//!
//! A caption may say anything, `hp 3` or `@..$` included, and must keep its curly quotes. So it is
//! read from the text as it came, and leaves blanks that keep every line and column in its place.

mod header;
mod object;

use std::borrow::Cow;

use goldtrail_core::caption::{Caption, FIELDS};
use goldtrail_core::diagnostics::Result;
use goldtrail_core::reading::ParseOptions;
pub(super) use header::write;

use super::source::{Cleaning, Source};

/// One field, or one line of it, as a text gives it.
struct Entry<'a> {
    /// Its place in [`FIELDS`].
    field: usize,
    value: Cow<'a, str>,
    /// The part of the text that says this.
    written: &'a str,
}

fn field_named(name: &str) -> Option<usize> {
    FIELDS.iter().position(|field| field.0.eq_ignore_ascii_case(name))
}

/// The caption, and `text` without it.
pub(super) fn take<'a>(text: &'a str, options: &ParseOptions) -> Result<(Caption, Cow<'a, str>)> {
    let source = Source::new(text, options, Cleaning::None);
    let (mut caption, mut is_begun) = (Caption::default(), [false; FIELDS.len()]);
    let (mut rest, mut taken) = (String::new(), 0);
    let mut accept = |Entry { field, value, written }| -> Result<()> {
        let gap = if std::mem::replace(&mut is_begun[field], true) { "\n" } else { "" };
        let line = format!("{gap}{value}");
        caption.append(field, &line).map_err(|error| source.refuse(written, error))?;
        let start = source.offset_of(written);
        rest.push_str(&source.text[taken..start]);
        taken = start + written.len();
        // Spaces alone on a line could be a row of floor.
        let ends_line = source.text[taken..].starts_with(['\n', '\r']);
        let blanks = written.chars().map(|glyph| if glyph == '\n' { glyph } else { ' ' });
        rest.extend(blanks.filter(|&blank| blank == '\n' || !ends_line));
        Ok(())
    };
    let mut body = &*source.text;
    while let Some((entry, after)) = header::next_line(body) {
        accept(entry)?;
        body = after;
    }
    object::find(body).into_iter().try_for_each(accept)?;
    Ok((caption, if taken == 0 { text.into() } else { (rest + &source.text[taken..]).into() }))
}
