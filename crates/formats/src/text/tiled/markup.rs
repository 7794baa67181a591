//! Finds a Tiled map and its layers. JSON and XML name their fields alike, so both come to one tree
//! of elements, of which only the open ones and the layers are kept.

use goldtrail_core::diagnostics::Result;
use xmlparser::{ElementEnd, Token, Tokenizer};

use crate::text::code::{Class, MAX_DEPTH, Tokens, unescape};
use crate::text::reading::Reading;
use crate::text::source::ENTITIES;
use crate::text::vocabulary::split_while;
use crate::unreadable::Unreadable;

const FIELDS: &str = "type name orientation infinite width height encoding compression data";
const MAX_LAYERS: usize = 250;

#[derive(Default)]
pub(super) struct Element<'a> {
    pub at: &'a str,
    /// Its XML tag, or the JSON key of the list that it is in.
    tag: &'a str,
    fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Element<'a> {
    /// A field's value, which is empty if it is absent.
    pub fn get(&self, name: &str) -> &'a str {
        self.fields.iter().find(|field| field.0 == name).map_or(&self.at[..0], |field| field.1)
    }
}

#[derive(Default)]
pub(super) struct Document<'a> {
    open: Vec<Element<'a>>,
    /// The map, or a tileset or template that is a file of its own.
    pub root: Option<Element<'a>>,
    /// The tile layers, from the bottom up, each with a name that no other has.
    pub layers: Vec<(String, Element<'a>)>,
    pub first_object: Option<&'a str>,
    is_xml: bool,
}

impl<'a> Document<'a> {
    pub fn read(reading: &Reading, text: &'a str) -> Result<Self> {
        let xml = ["<map ", "<template>", "<tileset "].iter().find_map(|tag| text.find(tag));
        let mut document = Self { is_xml: xml.is_some(), ..Self::default() };
        match xml {
            Some(start) => document.read_xml(reading, text, start)?,
            None => document.read_json(reading, text)?,
        }
        match document.open.last() {
            Some(element) => Err(reading.refuse(element.at, Unreadable::UnclosedBrackets)),
            None => Ok(document),
        }
    }

    fn read_xml(&mut self, reading: &Reading, text: &'a str, start: usize) -> Result<()> {
        for token in Tokenizer::from_fragment(text, start..text.len()) {
            let at = self.open.last().map_or(&text[start..], |element| element.at);
            match token.map_err(|_| reading.refuse(at, Unreadable::DamagedXml))? {
                Token::ElementStart { local, .. } => self.enter(reading, local.as_str(), None)?,
                Token::Attribute { local, value, .. } => self.set(local.as_str(), value.as_str()),
                Token::Text { text } if !text.trim().is_empty() => self.set("data", text.as_str()),
                Token::ElementEnd { end: ElementEnd::Open, .. } => {}
                Token::ElementEnd { .. } => self.leave(reading)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn read_json(&mut self, reading: &Reading, text: &'a str) -> Result<()> {
        // The key that was last seen at each depth.
        let (mut tokens, mut keys) = (Tokens::new(text), [""; MAX_DEPTH + 1]);
        loop {
            let depth = tokens.depth.min(MAX_DEPTH);
            let token = tokens.take();
            if token.class == Class::End {
                return Ok(());
            } else if token.is("{") {
                self.enter(reading, token.text, Some(keys[depth.max(1) - 1]))?;
            } else if token.is("}") {
                self.leave(reading)?;
            } else if token.class == Class::Quoted && tokens.skip(":") {
                keys[depth] = token.text;
                let value = if token.text == "data" && tokens.skip("[") {
                    let list;
                    (list, tokens.rest) =
                        split_while(tokens.rest, |it| !matches!(it, '[' | ']' | '{' | '"'));
                    list
                } else {
                    tokens.peek().text
                };
                self.set(token.text, value);
            }
        }
    }

    fn enter(&mut self, reading: &Reading, at: &'a str, key: Option<&'a str>) -> Result<()> {
        if self.open.len() == MAX_DEPTH {
            return Err(reading.refuse(at, Unreadable::NestedTooDeep { limit: MAX_DEPTH }));
        }
        self.open.push(Element { at, tag: key.unwrap_or(at), fields: Vec::new() });
        Ok(())
    }

    fn set(&mut self, name: &'a str, value: &'a str) {
        if let Some(element) = self.open.last_mut()
            && FIELDS.split(' ').any(|field| field == name)
        {
            element.fields.retain(|field| field.0 != name);
            element.fields.push((name, value));
        }
    }

    fn leave(&mut self, reading: &Reading) -> Result<()> {
        let Some(element) = self.open.pop() else { return Ok(()) };
        let in_tileset = self.open.iter().any(|outer| outer.tag.starts_with("tileset"));
        let is_whole = |name| self.open.is_empty() && matches!(name, "tileset" | "template");
        let is_map = element.tag == "map" || element.get("type") == "map";
        let is_tiled = is_whole(element.tag) || is_whole(element.get("type"));
        if self.is_xml && element.tag == "data" {
            element.fields.into_iter().for_each(|(name, value)| self.set(name, value));
        } else if element.tag == "layer" || element.get("type") == "tilelayer" {
            if self.layers.len() == MAX_LAYERS {
                Err(reading.refuse(element.at, Unreadable::TooManyLayers { limit: MAX_LAYERS }))?;
            }
            let written = element.get("name");
            let mut name = match self.is_xml {
                true => ENTITIES.iter().fold(written.into(), |it: String, (a, b)| it.replace(a, b)),
                false => unescape(written),
            };
            while self.layers.iter().any(|layer| layer.0 == name) {
                name = format!("{name} ({})", self.layers.len() + 1);
            }
            self.layers.push((name, element));
        } else if element.tag.starts_with("object") && element.tag != "objectgroup" && !in_tileset {
            self.first_object.get_or_insert(element.at);
        } else if is_tiled
            || (is_map && !element.get("orientation").is_empty())
            || (self.open.is_empty() && self.root.is_none() && !self.layers.is_empty())
        {
            if self.root.is_some() {
                return Err(reading.refuse(element.at, Unreadable::SecondPuzzle));
            }
            self.root = Some(element);
        }
        Ok(())
    }
}
