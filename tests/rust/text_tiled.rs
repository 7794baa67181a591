//! Tiled's maps in every way that it stores them, and the files that are refused instead.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzEncoder, ZlibEncoder};
use flate2::{Compression, GzBuilder};
use goldtrail::{Error, ErrorCode, Meaning, ParseOptions, parse};
use serde_json::{Value, json};

const FLIPPED: u32 = 1 << 31;

fn read(text: &str, layers: &[&str]) -> Result<String, Error> {
    let mut options = ParseOptions::default();
    let meanings = [Meaning::Floor, Meaning::Wall, Meaning::Start, Meaning::Gold];
    options.legend = ["0", "1", "63", "1023"].map(String::from).into_iter().zip(meanings).collect();
    options.layers = layers.iter().map(|&name| name.into()).collect();
    parse(text, &options).map(|parsed| parsed.puzzle.to_string())
}

fn pack(tiles: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let (mut packed, level) = (Vec::new(), Compression::fast());
    match compression {
        "zlib" => ZlibEncoder::new(&bytes[..], level).read_to_end(&mut packed),
        "gzip" => GzEncoder::new(&bytes[..], level).read_to_end(&mut packed),
        _ => (&bytes[..]).read_to_end(&mut packed),
    }
    .unwrap();
    BASE64_STANDARD.encode(packed)
}

/// A map of 2 x 2 tiles as JSON and as TMX, with `changes` to its fields.
fn files(layers: &[(&str, &[u32])], compression: &str, changes: Value) -> [String; 2] {
    let mut map = json!({"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8});
    map.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let attribute = |(name, value): (&String, &Value)| {
        format!(" {name}=\"{}\"", value.to_string().trim_matches('"'))
    };
    let mut xml =
        format!("<map{}>", String::from_iter(map.as_object().unwrap().iter().map(attribute)));
    let mut list = Vec::new();
    for &(name, tiles) in layers {
        let data = pack(tiles, compression);
        xml += &format!(
            "\n<layer name=\"{}\"><data encoding=\"base64\" compression=\"{compression}\">\
             \n   {data}\n  </data></layer>",
            name.replace('&', "&amp;")
        );
        list.push(json!({
            "type": "tilelayer", "name": name,
            "encoding": "base64", "compression": compression, "data": data,
        }));
    }
    (map["type"], map["layers"]) = ("map".into(), list.into());
    [format!("{map:#}").replace('/', "\\/"), xml + "\n</map>"]
}

#[test]
fn every_compression_reads_alike() {
    for compression in ["", "zlib", "gzip"] {
        for text in files(&[("Ground", &[63, FLIPPED | 1, 0, 1023])], compression, json!({})) {
            assert_eq!(read(&text, &[]).unwrap(), "@#\n.$", "{text}");
        }
    }
}

#[test]
fn gzip_may_have_a_long_header_and_must_have_its_checksum() {
    let bytes = [63, 1, 0, 1023].map(u32::to_le_bytes).concat();
    let header = GzBuilder::new().extra([0; 300]).filename("a.bin").comment("By hand");
    let mut packed = Vec::new();
    header.read(&bytes[..], Compression::fast()).read_to_end(&mut packed).unwrap();
    let map = |packed: &[u8]| {
        let data = BASE64_STANDARD.encode(packed);
        let layer = format!(r#"<data encoding="base64" compression="gzip">{data}</data>"#);
        read(&format!(r#"<map width="2" height="2"><layer name="A">{layer}</layer></map>"#), &[])
    };
    assert_eq!(map(&packed).unwrap(), "@#\n.$");
    assert!((1..packed.len()).all(|cut| map(&packed[..cut]).is_err()));
    let checksum = packed.len() - 8;
    packed[checksum] ^= 1;
    assert!(map(&packed).unwrap_err().message.contains("damaged"));
}

#[test]
fn layers_are_asked_about_and_then_stacked() {
    let layers: [(&str, &[u32]); 3] =
        [("A/B & C", &[1, 1, 0, 0]), ("Top", &[63, FLIPPED, 0, 1023]), ("Top", &[0, 0, 63, 0])];
    for text in files(&layers, "zlib", json!({})) {
        let error = read(&text, &[]).unwrap_err();
        assert_eq!(error.code, ErrorCode::SeveralLayers);
        assert_eq!(json!(error)["reason"]["layers"], json!(["A/B & C", "Top", "Top (3)"]));
        let labels: Vec<_> = error.choices.iter().map(|it| &*it.label).collect();
        assert_eq!(labels, ["All the layers", "Only A/B & C", "Only Top", "Only Top (3)"]);
        assert_eq!(parse(&text, &error.choices[3].options).unwrap().puzzle.to_string(), "..\n@.");
        assert_eq!(read(&text, &["Top (3)"]).unwrap(), "..\n@.");
        assert_eq!(read(&text, &["Top", "A/B & C"]).unwrap(), "@#\n.$");
        assert_eq!(read(&text, &["Sky"]).unwrap_err().code, ErrorCode::InvalidArgument);
    }
}

#[test]
fn what_is_not_read_is_refused_with_its_cause() {
    let ground = [("Ground", &[63, 0, 0, 0][..])];
    let bomb = vec![0; (4 << 20) + 1];
    for (texts, code, words) in [
        (files(&ground, "", json!({"infinite": 1})), "syntax", "Untick Infinite"),
        (files(&ground, "", json!({"orientation": "hexagonal"})), "syntax", "orthogonal"),
        (files(&ground, "zstd", json!({})), "syntax", "Format to CSV"),
        (files(&[], "", json!({})), "syntax", "no tile layer"),
        (files(&ground, "", json!({"width": 3})), "syntax", "4 tiles, but the map is 2 x 3"),
        (files(&ground, "", json!({"width": 1u64 << 40})), "limit", "2048"),
        (files(&[("Ground", &bomb)], "gzip", json!({})), "limit", "16 MiB"),
        (files(&[ground[0]; 251], "", json!({})), "limit", "250 layers"),
        (
            files(&ground, "", json!({}))
                .map(|text| text.clone() + "\n" + &text.replace("PwAA", "AQAA")),
            "syntax",
            "2 puzzles",
        ),
        (
            files(&ground, "zlib", json!({})).map(|it| it.replace("zlib", "gzip")),
            "syntax",
            "damaged",
        ),
    ] {
        for text in texts {
            let error = read(&text, &[]).unwrap_err();
            assert!(error.code.as_str() == code && error.message.contains(words), "{error}");
            assert!(error.line.is_some(), "{error}");
        }
    }
    for (text, words) in [
        (
            r#"<map width="1" height="1"><layer name="A"><data><tile gid="1"/></data></layer></map>"#,
            "Format to CSV",
        ),
        (r#"<tileset name="cave" tilewidth="8"><tile id="0"/></tileset>"#, "no tile layer"),
        (r#"{"type": "tileset", "tilewidth": 8, "tiles": [[1, 2]]}"#, "no tile layer"),
        (
            "return {\n  luaversion = \"5.1\",\n  data = {\n    1, 1,\n    0, 1\n  }\n}",
            "JSON or TMX",
        ),
        (r#"{"__header__": {"app": "LDtk"}, "levels": [[1, 0]]}"#, "Super Simple Export"),
        (r#"<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"/>"#, "as CSV"),
    ] {
        let error = read(text, &[]).unwrap_err();
        assert!(error.message.contains(words), "{error}");
    }
}

#[test]
fn a_file_that_is_cut_off_is_refused() {
    for text in files(&[("Ground", &[63, 1, 0, 1023])], "zlib", json!({})) {
        for length in 0..text.len() {
            assert!(read(&text[..length], &[]).is_err(), "{}", &text[..length]);
        }
    }
}
