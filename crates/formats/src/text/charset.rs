//! Turns a file's bytes into text, whichever encoding an editor saved it in.

use std::borrow::Cow;

use goldtrail_core::diagnostics::Result;
use goldtrail_core::limits::check_length;

use crate::unreadable::Unreadable;

/// Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and else Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    check_length(bytes.len())?;
    let utf32 = |order| units(bytes, order)?.into_iter().map(char::from_u32).collect();
    let utf16 = |order| String::from_utf16(&units(bytes, order)?).ok().map(Cow::Owned);
    let text = match bytes {
        // A zip archive, as .xlsx and .ods are, or the container of the older .xls.
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Unreadable::Workbook)?,
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => utf32(u32::from_le_bytes as fn(_) -> _),
        [0, 0, _, 1..=255, ..] => utf32(u32::from_be_bytes),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes as fn(_) -> _),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).ok().map(Cow::Borrowed).or_else(|| windows_1252(bytes)),
    };
    // Padding at the very end is harmless.
    Ok(text
        .filter(|text| !text.trim_end_matches('\0').contains('\0'))
        .ok_or(Unreadable::NotText)?)
}

fn units<const SIZE: usize, Unit>(
    bytes: &[u8],
    order: fn([u8; SIZE]) -> Unit,
) -> Option<Vec<Unit>> {
    let (units, rest) = bytes.as_chunks();
    rest.is_empty().then(|| units.iter().copied().map(order).collect())
}

#[cfg(not(target_arch = "wasm32"))]
fn windows_1252(bytes: &[u8]) -> Option<Cow<'_, str>> {
    encoding_rs::WINDOWS_1252.decode_without_bom_handling_and_without_replacement(bytes)
}

#[cfg(target_arch = "wasm32")]
fn windows_1252(bytes: &[u8]) -> Option<Cow<'_, str>> {
    // Unless it streams, Node 20 decodes this label as Latin-1.
    let options = web_sys::TextDecodeOptions::new();
    options.set_stream(true);
    let decoder = web_sys::TextDecoder::new_with_label("windows-1252").ok()?;
    decoder.decode_with_u8_array_and_options(bytes, &options).ok().map(Cow::Owned)
}
