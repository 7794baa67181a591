//! Tiled's JSON and XML name their fields alike, so both come to one tree of elements.

use quick_xml::events::Event;

use crate::text::source::{Outcome, Source, stuck};
use crate::text::syntax::literal::{Atom, Atoms, MAX_DEPTH};
use crate::text::unreadable::Unreadable;
use crate::text::words::unescape;

/// Elements that may be millions, and say nothing that is read.
const SKIPPED: [&str; 3] = ["tile", "tiles", "chunks"];

#[derive(Default)]
pub(super) struct Element<'a> {
    pub at: &'a str,
    /// Its XML tag, or the JSON key of the list that it is in.
    pub tag: &'a str,
    pub name: String,
    fields: Vec<(&'a str, &'a str)>,
    pub children: Vec<Element<'a>>,
}

impl<'a> Element<'a> {
    /// A field's value, which is empty if it is absent.
    pub fn get(&self, name: &str) -> &'a str {
        self.fields.iter().find(|field| field.0 == name).map_or(&self.at[..0], |field| field.1)
    }

    fn is_tiled(&self) -> bool {
        let is_layer = |it: &Element| it.get("type") == "tilelayer";
        let is_sized = !self.get("tilewidth").is_empty();
        matches!(self.tag, "map" | "tileset" | "template")
            || (is_sized && matches!(self.get("type"), "map" | "tileset"))
            || self.children.iter().any(is_layer)
    }
}

/// The maps in a text, and any tileset or template that is a file of its own.
pub(super) fn documents<'a>(source: &'a Source<'a>, text: &'a str) -> Outcome<Vec<Element<'a>>> {
    let mut root = Element::default();
    let is_xml = |tag: &str| text.split('\n').take(8).any(|line| line.starts_with(tag));
    if ["<?xml", "<map ", "<template>", "<tileset "].into_iter().any(is_xml) {
        root = read_xml(source, text)?;
    } else if text.contains("\"tilewidth\"") || text.contains("\"tilelayer\"") {
        read_json(&mut root, "", Atoms::new(source, text, false))?;
    }
    root.children.retain(Element::is_tiled);
    Ok(root.children)
}

fn read_json<'a>(parent: &mut Element<'a>, tag: &'a str, atoms: Atoms<'a>) -> Outcome {
    let (mut key, mut previous) = (None, Atom::default());
    for atom in atoms {
        atom.check()?;
        match key.take() {
            _ if atom.is(":") => key = Some(previous.text),
            Some(key) if SKIPPED.contains(&key) => {}
            Some(key) if atom.opens("[") && key != "data" => {
                read_json(parent, key, atoms.inside(atom))?
            }
            Some("name") => {
                parent.name =
                    unescape(atoms.source.as_written(atom.text)).unwrap_or_default().into()
            }
            Some(key) if !atom.opens("{") => parent.fields.push((key, atom.text)),
            key if atom.opens("{") => {
                let mut child =
                    Element { at: atom.whole, tag: key.unwrap_or(tag), ..Element::default() };
                read_json(&mut child, "", atoms.inside(atom))?;
                // A script may assign the map to a name, or pass it to a function.
                parent.children.push(child);
            }
            _ if atom.opens("(") => read_json(parent, tag, atoms.inside(atom))?,
            _ => {}
        }
        previous = atom;
    }
    Ok(())
}

fn read_xml<'a>(source: &'a Source<'a>, text: &'a str) -> Outcome<Element<'a>> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open = vec![Element { at: text, ..Element::default() }];
    loop {
        let (start, event) = (reader.buffer_position() as usize, reader.read_event());
        let at = text.get(start..reader.buffer_position() as usize).unwrap_or("");
        let slice = |part: &str| source.between(part, part);
        let (depth, damaged) = (open.len(), stuck(open[open.len() - 1].at, Unreadable::DamagedXml));
        match event {
            Ok(Event::Start(_)) if depth > MAX_DEPTH => {
                return Err(stuck(at, Unreadable::NestedTooDeep { limit: MAX_DEPTH }));
            }
            Ok(Event::Start(start)) => {
                let mut element = Element { at, tag: slice(start.name().0), ..Element::default() };
                let mut attributes = start.attributes();
                let attributes = attributes.with_checks(false).map_while(Result::ok);
                element.fields = attributes.map(|it| (slice(it.key.0), slice(&it.value))).collect();
                let name = source.as_written(element.get("name"));
                element.name = quick_xml::escape::unescape(name).unwrap_or(name.into()).into();
                open.push(element);
            }
            Ok(Event::Text(_)) if !at.trim().is_empty() => {
                open[depth - 1].fields.push(("data", at))
            }
            Ok(Event::End(_)) if depth > 1 => {
                let element = open.pop().filter(|it| !SKIPPED.contains(&it.tag));
                open[depth - 2].children.extend(element);
            }
            Ok(Event::Eof) if depth == 1 => return Ok(open.remove(0)),
            Ok(Event::Eof) | Err(_) => return Err(damaged),
            Ok(_) => {}
        }
    }
}
