//! For `npm run bench:engines`: leaves one method out, and notes which others ran, and for how long.
//! Without the `ledger` feature, this compiles to nothing.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::work::Work;

#[derive(Default)]
pub struct Ledger {
    pub without: String,
    pub spent: BTreeMap<&'static str, Work>,
}

thread_local! {
    pub static LEDGER: RefCell<Ledger> = RefCell::default();
}

#[inline]
pub(crate) fn is_on(name: &'static str) -> bool {
    !cfg!(feature = "ledger") || LEDGER.with_borrow(|ledger| ledger.without != name)
}

#[inline]
pub(crate) fn charge(name: &'static str, work: Work) {
    if cfg!(feature = "ledger") {
        LEDGER.with_borrow_mut(|ledger| *ledger.spent.entry(name).or_default() += work);
    }
}

/// For a method that runs inside an engine: whether to use it here.
#[inline]
pub(crate) fn uses(name: &'static str) -> bool {
    charge(name, 0);
    is_on(name)
}
