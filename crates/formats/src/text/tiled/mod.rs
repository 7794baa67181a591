//! Reads the finite, orthogonal maps of the Tiled editor, as JSON or TMX. A tile's token is its
//! number, and `0` is a place with no tile.

mod markup;

use base64::prelude::{BASE64_STANDARD, Engine};
use goldtrail_core::diagnostics::{Error, Problem, Result};
use goldtrail_core::limits::{MAX_BYTES, check_length};
use goldtrail_core::share::CRC_32;
use goldtrail_core::{Kind, Puzzle};
use markup::{Document, Element};
use miniz_oxide::inflate::{
    DecompressError, TINFLStatus, decompress_to_vec_with_limit, decompress_to_vec_zlib_with_limit,
};

use super::grid::{TokenGrid, max_side, too_large};
use super::reading::{Reading, excerpt};
use crate::unreadable::{TiledKind, Unreadable};
use crate::warning::Warning;

/// The top four bits of a tile's number say how it is flipped or turned.
const UNFLIPPED: u32 = 0x0fff_ffff;
const SIGNS: [&str; 5] = ["\"tilewidth\"", "\"tilelayer\"", "tilewidth=", "<layer ", "<template>"];

pub(super) fn read<'a>(reading: &mut Reading<'a>, text: &'a str) -> Result<Option<Puzzle>> {
    if !SIGNS.iter().any(|sign| text.contains(sign)) {
        return Ok(None);
    }
    let Document { root, mut layers, first_object, .. } = Document::read(reading, text)?;
    let Some(map) = root else { return Ok(None) };
    let other = |kind| reading.refuse(map.at, Unreadable::OtherTiledKind { kind });
    match (map.get("orientation"), map.get("infinite")) {
        (_, "true" | "1") => Err(other(TiledKind::Infinite))?,
        _ if layers.is_empty() => Err(other(TiledKind::NoMap))?,
        ("orthogonal" | "", _) => {}
        _ => Err(other(TiledKind::NotOrthogonal))?,
    }
    let (chosen, names) = (&reading.options.layers, layers.iter().map(|it| it.0.clone()).collect());
    if let Some(name) = chosen.iter().find(|&name| layers.iter().all(|it| it.0 != *name)) {
        let cause = Unreadable::UnknownLayer { text: excerpt(name), layers: names };
        return Err(reading.refuse(map.at, cause));
    } else if chosen.is_empty() && layers.len() > 1 {
        return Err(reading.refuse(layers[1].1.at, Unreadable::SeveralLayers { layers: names }));
    }
    layers.retain(|layer| chosen.is_empty() || chosen.contains(&layer.0));

    let side = |name| match usize::try_from(reading.whole_number(map.get(name))?) {
        Ok(side) if side <= max_side(Kind::Rogue) => Ok(side),
        _ => Err(too_large(reading, map.get(name), Kind::Rogue)),
    };
    let (cols, rows) = (side("width")?, side("height")?);
    let unpacked = (4 * rows * cols).saturating_mul(layers.len());
    check_length(unpacked).map_err(|error| reading.refuse(map.at, error))?;
    let mut shown = vec![0; rows * cols];
    for (_, layer) in &layers {
        let tiles = tiles(layer).map_err(|error| reading.refuse(layer.get("data"), error))?;
        if tiles.len() != shown.len() {
            let cause = Unreadable::LayerUnlikeMap { count: tiles.len(), rows, cols };
            return Err(reading.refuse(layer.get("data"), cause));
        }
        for (below, tile) in shown.iter_mut().zip(tiles).filter(|it| it.1 & UNFLIPPED != 0) {
            *below = tile & UNFLIPPED;
        }
    }
    let (mut grid, at) = (TokenGrid::new(Kind::Rogue), layers[0].1.get("data"));
    for row in shown.chunks(cols.max(1)) {
        row.iter().try_for_each(|tile| grid.push(reading, at, &tile.to_string()))?;
        grid.end_row(reading, at)?;
    }
    if let Some(object) = first_object {
        reading.warn(object, Warning::ObjectsIgnored);
    }
    grid.finish(reading, at)
}

/// The numbers in a layer's data.
fn tiles(layer: &Element) -> Result<Vec<u32>> {
    let (data, damaged) = (layer.get("data"), || Error::from(Unreadable::DamagedLayer));
    let unread = Unreadable::OtherTiledKind { kind: TiledKind::LayerFormat };
    match layer.get("encoding") {
        "base64" => {}
        "" if data.is_empty() => return Err(unread.into()),
        _ => {
            return data.split(',').map(|it| it.trim().parse().map_err(|_| damaged())).collect();
        }
    }
    // JSON may write each slash with a backslash before it.
    let digits: Vec<u8> = data.bytes().filter(|&byte| byte > b' ' && byte != b'\\').collect();
    let packed = BASE64_STANDARD.decode(digits).map_err(|_| damaged())?;
    let bytes = match layer.get("compression") {
        "" => packed,
        "zlib" => decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(unpacking_error)?,
        "gzip" => gunzip(&packed)?,
        _ => return Err(unread.into()),
    };
    let (tiles, []) = bytes.as_chunks() else { return Err(damaged()) };
    Ok(tiles.iter().copied().map(u32::from_le_bytes).collect())
}

/// Reads gzip as Tiled writes it, with no optional field. A library for those would add 20 kB.
fn gunzip(packed: &[u8]) -> Result<Vec<u8>> {
    let &[0x1f, 0x8b, 8, 0, _, _, _, _, _, _, ref body @ .., a, b, c, d, _, _, _, _] = packed
    else {
        return Err(Unreadable::DamagedLayer.into());
    };
    let bytes = decompress_to_vec_with_limit(body, MAX_BYTES).map_err(unpacking_error)?;
    let is_sound = CRC_32.checksum(&bytes).to_le_bytes() == [a, b, c, d];
    if is_sound { Ok(bytes) } else { Err(Unreadable::DamagedLayer.into()) }
}

fn unpacking_error(error: DecompressError) -> Error {
    match error.status {
        TINFLStatus::HasMoreOutput => Problem::TooLong.into(),
        _ => Unreadable::DamagedLayer.into(),
    }
}
