//! Share codes: a version digit, the compressed puzzle and a checksum, all letters and digits.
//!
//! Every version keeps this envelope, so a newer code can be told from a damaged one. A puzzle
//! with a caption has the digit [`CAPTIONED`] before its own, and the caption coded after it.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::caption::Caption;
use crate::coder::{BASE, Coder};
use crate::contract::{PuzzleKind, ShareTag};
use crate::diagnostics::{Error, Problem, Result};
use crate::kind::Kind;
use crate::limits::check_length;
use crate::puzzle::Puzzle;
use crate::{with_kind, with_model};

const ALPHABET: &[u8; BASE as usize] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const CAPTIONED: u8 = 2;
const CHECKSUM_DIGITS: usize = 6;
/// Codes are short, and a lookup table would add to every first download.
pub const CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub fn encode(puzzle: &Puzzle) -> String {
    let mut coder = Coder::writer();
    let ShareTag { version, bit } = tag(puzzle.kind());
    coder.flag(bit);
    with_model!(puzzle, model => _ = PuzzleKind::code(&mut coder, Some(model)));
    let is_captioned = !puzzle.caption().is_empty();
    if is_captioned {
        Caption::code(&mut coder, puzzle.caption());
    }
    let mut digits = coder.into_digits();
    digits.insert(0, version);
    if is_captioned {
        digits.insert(0, CAPTIONED);
    }
    digits.extend_from_slice(&checksum(&digits));
    spell(&digits)
}

/// The puzzle that [`encode`] made `code` from. A cut or altered code is refused.
pub fn decode(code: &str) -> Result<Puzzle> {
    check_length(code.len())?;
    let damaged = || Error::from(Problem::DamagedCode);
    let mut digits = Vec::with_capacity(code.len());
    for byte in code.trim_ascii().bytes() {
        digits.push(ALPHABET.iter().position(|&known| known == byte).ok_or_else(damaged)? as u8);
    }
    let (body, sum) = digits.split_last_chunk().ok_or_else(damaged)?;
    let is_captioned = body.first() == Some(&CAPTIONED);
    let checked = body[is_captioned.into()..].split_first().filter(|_| checksum(body) == *sum);
    let (&version, payload) = checked.ok_or_else(damaged)?;
    let mut coder = Coder::reader(payload);
    let found = ShareTag { version, bit: coder.flag(false) };
    let Some(kind) = Kind::ALL.iter().find(|&&kind| tag(kind) == found) else {
        return Err(if version == 0 { damaged() } else { Problem::NewerVersion.into() });
    };
    let puzzle = with_kind!(kind, Model => Model::code(&mut coder, None).map(Puzzle::from));
    let mut puzzle = puzzle.ok_or_else(damaged)?;
    if is_captioned {
        let caption =
            Caption::code(&mut coder, puzzle.caption()).filter(|caption| !caption.is_empty());
        puzzle = puzzle.with_caption(caption.ok_or_else(damaged)?);
    }
    if coder.is_at_end() { Ok(puzzle) } else { Err(damaged()) }
}

fn tag(kind: Kind) -> ShareTag {
    with_kind!(kind, Model => Model::TAG)
}

fn spell(digits: &[u8]) -> String {
    digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

/// The CRC-32 of the characters that `digits` are written as.
fn checksum(digits: &[u8]) -> [u8; CHECKSUM_DIGITS] {
    let mut rest = u64::from(CRC_32.checksum(spell(digits).as_bytes()));
    let mut sum = [0; CHECKSUM_DIGITS];
    for digit in sum.iter_mut().rev() {
        (*digit, rest) = ((rest % BASE) as u8, rest / BASE);
    }
    sum
}
