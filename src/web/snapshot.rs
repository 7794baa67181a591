//! A puzzle as bytes. Both ends are the same build, so the layout is private and unversioned.
//!
//! It opens with the place where its caption ends, so that `www/api/snapshot.ts` can compare two
//! puzzles without their captions.

use goldtrail_core::caption::Caption;
use goldtrail_core::js::Outcome;
use goldtrail_core::{Kind, Puzzle, with_kind, with_model};

pub(super) fn pack(puzzle: &Puzzle) -> Vec<u8> {
    let caption = puzzle.caption();
    let fields = (caption.title(), caption.author(), caption.note());
    // Writing to a vector cannot fail, and a snapshot with no puzzle would be refused.
    let mut head = postcard::to_extend(&fields, vec![0; 2]).unwrap_or_default();
    let end = (head.len() as u16).to_be_bytes();
    head.iter_mut().zip(end).for_each(|(byte, value)| *byte = value);
    with_model!(puzzle, model => postcard::to_extend(&(puzzle.kind(), model), head))
        .unwrap_or_default()
}

pub(super) fn unpack(snapshot: &[u8]) -> Outcome<Puzzle> {
    let read = || {
        let ((title, author, note, kind), body): ((_, _, _, Kind), _) =
            postcard::take_from_bytes(snapshot.get(2..)?).ok()?;
        let bare = with_kind!(kind, Model => postcard::from_bytes::<Model>(body).map(Puzzle::from));
        Some(bare.ok()?.with_caption(Caption::new(title, author, note).ok()?))
    };
    read().ok_or_else(|| "the snapshot is damaged".into())
}
