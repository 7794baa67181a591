//! Any code gives an error or a puzzle that survives sharing. Each input is also tried under a
//! true checksum, without which the fuzzer would never reach the decompressor.

#![no_main]

use goldtrail::{decode, encode};

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

fn character(digit: u64) -> char {
    ALPHABET[(digit % 62) as usize].into()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut sealed: String = input.iter().map(|&byte| character(byte.into())).collect();
    let crc = u64::from(crc32fast::hash(sealed.as_bytes()));
    sealed.extend((0..6).rev().map(|place| character(crc / 62u64.pow(place))));

    for code in [&*String::from_utf8_lossy(input), &sealed] {
        if let Ok(puzzle) = decode(code) {
            assert_eq!(decode(&encode(&puzzle)), Ok(puzzle));
        }
    }
});
