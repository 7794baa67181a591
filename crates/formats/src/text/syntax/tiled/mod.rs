//! The finite, orthogonal maps of the Tiled editor, as JSON or TMX. A tile's token is its number,
//! and `0` is a place with no tile.

mod markup;

use base64::prelude::{BASE64_STANDARD, Engine};
use goldtrail_core::diagnostics::{Error, Problem};
use goldtrail_core::limits::{MAX_BYTES, check_length};
use goldtrail_core::reading::Choice;
use zune_inflate::errors::{DecodeErrorStatus, InflateDecodeErrors};
use zune_inflate::{DeflateDecoder, DeflateOptions};

use crate::text::found::{Found, Role};
use crate::text::grid::MAX_SIDE;
use crate::text::reading::Reading;
use crate::text::source::{Outcome, Source, stuck};
use crate::text::unreadable::{TiledKind, Unreadable};
use crate::text::warning::Warning;
use crate::text::words::{excerpt, whole_number};
use markup::Element;

/// The top four bits of a tile's number say how it is flipped or turned.
const UNFLIPPED: u32 = 0x0fff_ffff;
const MAX_LAYERS: usize = 250;

pub(super) fn find<'a>(source: &'a Source<'a>, text: &'a str) -> Outcome<Vec<Found<'a>>> {
    let found = |map: Element<'a>| {
        let mut found = Found::new(map.at, move |reading| fill(reading, &map));
        found.settings.push(Role::Kind.of("rogue"));
        found.is_declared = true;
        found
    };
    Ok(markup::documents(source, text)?.into_iter().map(found).collect())
}

/// The tile layers in and under `parent`, from the bottom up, each with a name that no other has.
fn list_layers<'e, 'a>(parent: &'e Element<'a>, layers: &mut Vec<(String, &'e Element<'a>)>) {
    for child in parent.children.iter().filter(|it| !it.tag.starts_with("tileset")) {
        if (child.tag == "layer" || child.get("type") == "tilelayer") && layers.len() <= MAX_LAYERS
        {
            let mut name = child.name.clone();
            while layers.iter().any(|layer| layer.0 == name) {
                name = format!("{name} ({})", layers.len() + 1);
            }
            layers.push((name, child));
        }
        list_layers(child, layers);
    }
}

fn first_object<'a>(parent: &Element<'a>) -> Option<&'a str> {
    let mut children = parent.children.iter().filter(|it| !it.tag.starts_with("tileset"));
    children
        .find_map(|it| matches!(it.tag, "object" | "objects").then_some(it.at).or(first_object(it)))
}

fn fill<'a>(reading: &mut Reading<'a>, map: &Element<'a>) -> Outcome {
    let (mut layers, options) = (Vec::new(), reading.options);
    list_layers(map, &mut layers);
    let names: Vec<String> = layers.iter().map(|it| it.0.clone()).collect();
    let other = |kind| Unreadable::OtherTiledKind { kind };
    let unknown = options.layers.iter().find(|name| !names.contains(name));
    let refusal = match (map.get("orientation"), map.get("infinite"), unknown) {
        (_, "true" | "1", _) => Some(other(TiledKind::Infinite)),
        _ if layers.is_empty() => Some(other(TiledKind::NoMap)),
        _ if layers.len() > MAX_LAYERS => Some(Unreadable::TooManyLayers { limit: MAX_LAYERS }),
        (_, _, Some(name)) => {
            Some(Unreadable::UnknownLayer { text: excerpt(name), layers: names.clone() })
        }
        ("orthogonal" | "", ..) => None,
        _ => Some(other(TiledKind::NotOrthogonal)),
    };
    refusal.map_or(Ok(()), |cause| Err(stuck(map.at, cause)))?;
    if options.layers.is_empty() && layers.len() > 1 {
        let choice = |label, layers| Choice::new(label, options, |it| it.layers = layers);
        let each = names.iter().map(|name| choice(format!("Only {name}"), vec![name.clone()]));
        let choices = [choice("All the layers".into(), names.clone())].into_iter().chain(each);
        let error = Error::from(Unreadable::SeveralLayers { layers: names.clone() });
        return Err(stuck(layers[1].1.at, error.offering(choices.collect())));
    }
    layers.retain(|layer| options.layers.is_empty() || options.layers.contains(&layer.0));

    let side = |name| match whole_number(map.get(name)).and_then(|it| usize::try_from(it).ok()) {
        Some(side @ ..=MAX_SIDE) => Ok(side),
        _ => Err(stuck(map.get(name), Unreadable::MapTooLarge)),
    };
    let (cols, rows) = (side("width")?, side("height")?);
    check_length((4 * rows * cols).saturating_mul(layers.len())).map_err(|it| stuck(map.at, it))?;
    let at = layers[0].1.at;
    let mut shown = vec![(0, at); rows * cols];
    for (_, layer) in &layers {
        // In XML, the data is an element of its own.
        let layer = layer.children.iter().find(|it| it.tag == "data").unwrap_or(layer);
        let tiles = tiles(layer).map_err(|error| stuck(layer.get("data"), error))?;
        if tiles.len() != shown.len() {
            let cause = Unreadable::LayerUnlikeMap { count: tiles.len(), rows, cols };
            return Err(stuck(layer.get("data"), cause));
        }
        // Packed data has no commas, so all of its tiles stand where it does.
        let data = layer.get("data");
        let places = data.split(',').chain(std::iter::repeat(data)).map(str::trim_ascii_start);
        for ((below, tile), place) in shown.iter_mut().zip(tiles).zip(places) {
            if tile & UNFLIPPED != 0 || below.0 == 0 {
                *below = (tile & UNFLIPPED, place);
            }
        }
    }
    for row in shown.chunks(cols.max(1)) {
        row.iter().try_for_each(|(tile, at)| reading.grid.push(at, &tile.to_string()).map(drop))?;
        reading.grid.end_row(at);
    }
    if let Some(object) = first_object(map) {
        reading.note(object, Warning::ObjectsIgnored);
    }
    Ok(())
}

/// The numbers in a layer's data.
fn tiles(layer: &Element) -> Result<Vec<u32>, Error> {
    let (data, damaged) = (layer.get("data"), || Error::from(Unreadable::DamagedLayer));
    let unread = Unreadable::OtherTiledKind { kind: TiledKind::LayerFormat };
    match layer.get("encoding") {
        "base64" => {}
        "" if data.is_empty() => return Err(unread.into()),
        _ => return data.split(',').map(|it| it.trim().parse().map_err(|_| damaged())).collect(),
    }
    // JSON may write each slash with a backslash before it.
    let digits: Vec<u8> = data.bytes().filter(|&byte| byte > b' ' && byte != b'\\').collect();
    let packed = BASE64_STANDARD.decode(digits).map_err(|_| damaged())?;
    let inflate = |bytes, decode: fn(&mut DeflateDecoder) -> Result<_, InflateDecodeErrors>| {
        let limit = DeflateOptions::default().set_limit(MAX_BYTES);
        decode(&mut DeflateDecoder::new_with_options(bytes, limit)).map_err(|it| match it.error {
            DecodeErrorStatus::OutputLimitExceeded(..) => Problem::TooLong.into(),
            _ => damaged(),
        })
    };
    let bytes = match layer.get("compression") {
        "" => packed.clone(),
        "zlib" => inflate(&packed, |it| it.decode_zlib())?,
        "gzip" => inflate(&packed, |it| it.decode_gzip())?,
        _ => return Err(unread.into()),
    };
    let (tiles, []) = bytes.as_chunks() else { return Err(damaged()) };
    Ok(tiles.iter().copied().map(u32::from_le_bytes).collect())
}
