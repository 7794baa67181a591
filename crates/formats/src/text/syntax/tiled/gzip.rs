//! The gzip envelope (RFC 1952). Every crate that reads it brings 8 kB or more of CRC tables, which
//! do not compress.

use goldtrail_core::share::CRC_32;

/// The header's flags, each for a field that may follow it.
const HAS_CHECKSUM: u8 = 2;
const HAS_EXTRA: u8 = 4;
const HAS_NAME: u8 = 8;
const HAS_COMMENT: u8 = 16;

/// The deflated part of `file`.
pub(super) fn body(file: &[u8]) -> Option<&[u8]> {
    let ([0x1f, 0x8b, 8, flags, ..], mut rest) = file.split_first_chunk::<10>()? else {
        return None;
    };
    if flags & HAS_EXTRA != 0 {
        let (length, after) = rest.split_first_chunk()?;
        rest = after.get(u16::from_le_bytes(*length).into()..)?;
    }
    for _ in 0..(flags & (HAS_NAME | HAS_COMMENT)).count_ones() {
        rest = rest.splitn(2, |&byte| byte == 0).nth(1)?;
    }
    rest.get(if flags & HAS_CHECKSUM != 0 { 2 } else { 0 }..)
}

/// Whether `file` ends with the checksum and the length of `contents`.
pub(super) fn vouches_for(file: &[u8], contents: &[u8]) -> bool {
    let trailer = [CRC_32.checksum(contents), contents.len() as u32].map(u32::to_le_bytes);
    file.ends_with(trailer.as_flattened())
}
