//! A set of cells, one bit each, that yields a cell's eight neighbours as one byte.
//!
//! Cells are numbered row by row with a margin all round, and each row fills whole bytes. So a
//! 3 x 3 window is three small reads at the same shift, and no cell of the map needs an edge case.

use goldtrail_core::grid::Offset;

/// A cell's number, which is cheaper to step from than its row and column.
pub(super) type CellId = u32;

/// What each bit of a neighbour byte means. Straight steps come first, so that routes which take
/// the lowest bit do not zigzag.
pub(super) const DIRECTIONS: [Offset; 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The neighbour byte of each 3 x 3 window, whose bits are in reading order, and the way back.
static TABLES: ([u8; 512], [u16; 256]) = {
    let (mut bytes, mut windows) = ([0; 512], [0; 256]);
    let mut entry = 0;
    while entry < 512 * 8 {
        let (window, direction) = (entry / 8, entry % 8);
        let (down, right) = DIRECTIONS[direction];
        let place = down * 3 + right + 4;
        bytes[window] |= ((window >> place) as u8 & 1) << direction;
        windows[window % 256] |= ((window >> direction) as u16 & 1) << place;
        entry += 1;
    }
    (bytes, windows)
};

#[derive(Clone)]
pub(super) struct Bitmap {
    pub bytes: Vec<u8>,
    row_bytes: usize,
}

impl Bitmap {
    pub fn new(id_count: usize, stride: usize) -> Self {
        // `ten` reads two bytes past the one that it is asked for.
        Self { bytes: vec![0; id_count / 8 + 2], row_bytes: stride / 8 }
    }

    #[inline]
    pub fn contains(&self, cell: CellId) -> bool {
        self.bytes[cell as usize / 8] >> (cell % 8) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: CellId) {
        self.bytes[cell as usize / 8] |= 1 << (cell % 8);
    }

    #[inline]
    pub fn remove(&mut self, cell: CellId) {
        self.bytes[cell as usize / 8] &= !(1 << (cell % 8));
    }

    /// Which neighbours of `cell` are in the set.
    #[inline]
    pub fn around(&self, cell: CellId) -> u8 {
        let (middle, shift) = ((cell as usize - 1) / 8, (cell - 1) % 8);
        let window = (self.pair(middle - self.row_bytes) >> shift & 7)
            | (self.pair(middle) >> shift & 7) << 3
            | (self.pair(middle + self.row_bytes) >> shift & 7) << 6;
        TABLES.0[usize::from(window)]
    }

    /// The same for the eight cells of one byte, with a read a row.
    #[inline]
    pub fn around_byte(&self, byte: usize) -> impl Fn(usize) -> u8 {
        let (above, middle, below) =
            (self.ten(byte - self.row_bytes), self.ten(byte), self.ten(byte + self.row_bytes));
        move |bit| {
            let window = (above >> bit & 7) | (middle >> bit & 7) << 3 | (below >> bit & 7) << 6;
            TABLES.0[window as usize]
        }
    }

    /// Inserts these neighbours of `cell`, and returns those that are new.
    #[inline]
    pub fn insert_around(&mut self, cell: CellId, neighbours: u8) -> u8 {
        let (middle, shift) = ((cell as usize - 1) / 8, (cell - 1) % 8);
        let window = TABLES.1[usize::from(neighbours)];
        let new = self.insert_three(middle - self.row_bytes, shift, window & 7)
            | self.insert_three(middle, shift, window >> 3 & 7) << 3
            | self.insert_three(middle + self.row_bytes, shift, window >> 6 & 7) << 6;
        TABLES.0[usize::from(new)]
    }

    #[inline]
    fn insert_three(&mut self, byte: usize, shift: u32, bits: u16) -> u16 {
        let pair = &mut self.bytes[byte..byte + 2];
        let old = u16::from_le_bytes([pair[0], pair[1]]);
        [pair[0], pair[1]] = (old | bits << shift).to_le_bytes();
        bits & !(old >> shift)
    }

    /// The bits of a byte, between the one before and the one after.
    #[inline]
    fn ten(&self, byte: usize) -> u32 {
        let four = &self.bytes[byte - 1..byte + 3];
        u32::from_le_bytes([four[0], four[1], four[2], four[3]]) >> 7
    }

    #[inline]
    fn pair(&self, byte: usize) -> u16 {
        let pair = &self.bytes[byte..byte + 2];
        u16::from_le_bytes([pair[0], pair[1]])
    }
}

/// The directions in a neighbour byte, lowest first.
pub(super) struct Directions(pub u8);

impl Iterator for Directions {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let rest = self.0;
        self.0 &= rest.wrapping_sub(1);
        if rest == 0 { None } else { Some(rest.trailing_zeros() as usize) }
    }
}
