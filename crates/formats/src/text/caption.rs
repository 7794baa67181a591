//! A caption in text: the lines `title: …`, `author: …` and `note: …`, or those keys in code.
//!
//! A caption may say anything, and must keep its curly quotes, so it is read as it was written.

use goldtrail_core::caption::{Caption, FIELDS};

use super::found::{Role, Setting};
use super::reading::Reading;
use super::source::{Outcome, stuck};
use super::words::{SPACE, unescape};

pub(super) fn field_named(name: &str) -> Option<Role> {
    FIELDS.iter().position(|field| field.0.eq_ignore_ascii_case(name)).map(Role::Caption)
}

pub(super) fn line(text: &str) -> Option<Setting<'_>> {
    let (name, value) = text.split_at(text.bytes().take(80).position(|byte| byte == b':')?);
    Some(field_named(name.trim_matches(SPACE))?.of(value))
}

/// The caption's lines at the top of `text`, and the text below them.
pub(super) fn opening(text: &str) -> (Vec<Setting<'_>>, &str) {
    let (mut settings, mut body) = (Vec::new(), text);
    loop {
        let (first, rest) = body.trim_ascii_start().split_once('\n').unwrap_or_default();
        let Some(setting) = line(first) else { return (settings, body) };
        settings.push(setting);
        body = rest;
    }
}

pub(super) fn read(reading: &Reading) -> Outcome<Caption> {
    let mut caption = Caption::default();
    for field in 0..FIELDS.len() {
        for (index, setting) in reading.found.nearest(&[Role::Caption(field)]).iter().enumerate() {
            let mut written = reading.source.as_written(setting.value).chars();
            written.next();
            let text = match (written.as_str(), setting.value.starts_with(':')) {
                (line, true) => {
                    let value = line.trim_matches(SPACE);
                    let string = value.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
                    let is_one =
                        |it: &&str| !it.replace("\\\\", "").replace("\\\"", "").contains('"');
                    string.filter(is_one).and_then(unescape).unwrap_or(value.into())
                }
                (string, false) => unescape(string).unwrap_or(string.into()),
            };
            let line = format!("{}{text}", if index > 0 { "\n" } else { "" });
            caption.append(field, &line).map_err(|error| stuck(setting.value, error))?;
        }
    }
    Ok(caption)
}

/// The caption's lines, each with its ending.
pub(super) fn write(caption: &Caption) -> String {
    let mut lines = String::new();
    for (name, text) in caption.entries() {
        for line in text.split('\n') {
            let is_safe =
                line.trim() == line && !line.starts_with('"') && !line.contains(char::is_control);
            let quoted = format!("\"{}\"", json_escape::escape_str(line));
            lines.push_str(format!("{name}: {}", if is_safe { line } else { &quoted }).trim_end());
            lines.push('\n');
        }
    }
    lines
}
