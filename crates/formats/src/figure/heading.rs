//! What stands above the board: the caption, the hero's health, gold and steps, and a remark.

use goldtrail_board::editor::Route;
use goldtrail_board::scene::palette::{Ink, Palette};
use goldtrail_core::{Puzzle, with_model};

use super::typesetter::{BOLD, REGULAR, Type, Typesetter, isolated};
use crate::label::{Label, Words, say};
use crate::writable::Writable;

pub(super) struct Heading<'a> {
    pub puzzle: &'a Puzzle,
    /// Before the first step, in a puzzle that has any.
    pub health: Option<i64>,
    pub route: Option<&'a Route>,
    /// How many coins can be had.
    pub count: Option<&'a str>,
    pub words: &'a Words,
    pub remark: &'a str,
}

impl Heading<'_> {
    /// The state after `step`. With `None` it is as long as it ever gets, to keep room for it.
    pub fn status(&self, step: Option<usize>) -> String {
        let mut parts = Vec::new();
        let mut state = |label, value: String| {
            parts.push(format!("{} {value}", say(self.words, label)).trim_end().to_owned());
        };
        if let Some(full) = self.health {
            let left =
                self.route.map(|route| step.and_then(|step| route.health(step)).unwrap_or(full));
            state(Label::Health, left.map_or(full.to_string(), |left| format!("{left} / {full}")));
        }
        if let Some(route) = self.route {
            let last = route.cells().len() - 1;
            let at = step.unwrap_or(last);
            let count = if step == Some(last) { at.to_string() } else { format!("{at} / {last}") };
            state(Label::Gold, route.gold(at).to_string());
            state(if self.health.is_some() { Label::Steps } else { Label::Turns }, count);
        }
        if let Some(proviso) = with_model!(self.puzzle, model => model.proviso()) {
            state(proviso, String::new());
        }
        parts.extend(self.count.map(String::from));
        parts.join(" · ")
    }

    /// `unit` is the size of ordinary type.
    pub fn set(&self, page: &mut Typesetter, step: Option<usize>, palette: Palette, unit: f32) {
        let caption = self.puzzle.caption();
        let plain = Type { size: unit, weight: REGULAR, colour: palette.get(Ink::Text) };
        page.paragraph(caption.title(), Type { size: (unit * 1.6).floor(), weight: BOLD, ..plain });
        if !caption.author().is_empty() {
            let english = || format!("{} {}", Label::Byline, caption.author());
            let byline = (self.words)(Label::Byline).unwrap_or_else(english);
            let byline = byline.replacen(caption.author(), &isolated(caption.author()), 1);
            page.paragraph(&byline, Type { colour: palette.get(Ink::Muted), ..plain });
        }
        page.paragraph(caption.note(), plain);
        if !caption.is_empty() {
            page.column.h += unit * 0.4;
        }
        // It wraps only between its parts.
        let status = self.status(step).replace(" ", "\u{a0}").replace("·\u{a0}", "· ");
        page.paragraph(&status, Type { weight: BOLD, ..plain });
        page.paragraph(self.remark, plain);
    }
}
