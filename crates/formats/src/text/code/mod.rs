//! Finds a puzzle in JSON or a program's source, whatever call, assignment or prose surrounds it.
//!
//! One pass over the tokens notes the settings and every literal that could be the grid. It builds
//! no syntax tree, so it needs no grammar. Numbers and strings that it has no use for are reported.

mod detect;
mod literal;
mod strings;
mod tokens;

use std::mem::{replace, take};

use detect::GridLiteral;
pub(super) use detect::MAX_DEPTH;
use goldtrail_core::diagnostics::{Error, Result};
use goldtrail_core::dungeon::Stop;
use goldtrail_core::{Kind, Puzzle};
pub(super) use strings::{quote, unescape};
pub(super) use tokens::{Class, Token, Tokens};

use super::reading::{Reading, excerpt};
use super::source::Source;
use super::vocabulary::{
    Key, SPACE, any_of, is_null, is_one_of, key, setting, split_number, starts_number,
    stopping_rule,
};
use super::{lines, table};
use crate::unreadable::Unreadable;
use crate::warning::Warning;

const OPENINGS: [char; 5] = ['[', '{', '"', '\'', '`'];
const MAX_VARIABLES: usize = 32;

struct Scan<'r, 'a> {
    reading: &'r mut Reading<'a>,
    tokens: Tokens<'a>,
    /// The last three tokens, the latest first.
    behind: [Token<'a>; 3],
    /// The name that the next value is being given.
    name: &'a str,
    /// The likeliest grid, and the name that it was given.
    grid: Option<(GridLiteral<'a>, &'a str)>,
    /// A second grid that is just as likely.
    rival: Option<&'a str>,
    /// Whether a bracket that was open at the grid is open still.
    unclosed: bool,
    /// The function that the grid was last passed to, and whether a number came next.
    call: (&'a str, bool),
    /// Whether two calls were alike. A rule or an answer is then the later call's.
    called_again: bool,
    /// How deep the grid or its call is, for as long as a bare number could be its answer.
    answer_depth: Option<usize>,
    /// Names and their numbers, for a call that passes `hp` in a variable.
    variables: Vec<(&'a str, &'a str)>,
    /// Settings in comments, which count only if the code has none.
    commented_hp: Option<&'a str>,
    commented_stop: Option<&'a str>,
    /// The first error in the settings. It matters only if the text turns out to be code.
    setting_error: Option<Error>,
}

/// Without its marks, a drawn map's wall could expose a stray quote or bracket.
pub(super) fn may_be_commented_out(source: &Source) -> bool {
    source.text.contains(OPENINGS) && lines::drawn_start(source.options, &source.text).is_none()
}

pub(super) fn read<'a>(reading: &mut Reading<'a>, text: &'a str) -> Result<Option<Puzzle>> {
    if !text.contains(OPENINGS) {
        return Ok(None);
    }
    let mut scan = Scan {
        reading,
        tokens: Tokens::new(text),
        behind: [Token::default(); 3],
        name: "",
        grid: None,
        rival: None,
        unclosed: false,
        call: ("", false),
        called_again: false,
        answer_depth: None,
        variables: Vec::new(),
        commented_hp: None,
        commented_stop: None,
        setting_error: None,
    };
    while scan.advance()? {}
    scan.finish()
}

/// A string of several lines is a text of its own.
pub(super) fn read_string<'a>(reading: &mut Reading<'a>, text: &'a str) -> Result<Option<Puzzle>> {
    let table = table::read(reading, text)?;
    if table.is_some() { Ok(table) } else { lines::read(reading, text) }
}

impl<'a> Scan<'_, 'a> {
    /// Deals with one token, and says whether there may be more.
    fn advance(&mut self) -> Result<bool> {
        let before = self.tokens;
        let token = self.tokens.take_any();
        detect::check_depth(self.reading, self.tokens, token)?;
        self.unclosed &= self.tokens.depth > 0;
        if token.class == Class::Comment {
            self.comment(token.text.strip_prefix("-- ").unwrap_or(token.text));
            return Ok(true);
        }
        if token.class == Class::Word {
            self.answer_depth.take_if(|depth| self.tokens.depth < (*depth).max(1));
        }
        let name = take(&mut self.name);
        if token.is_name() && self.skip_to_value() {
            self.name = if self.is_tally(token) { "tally" } else { token.text };
        } else if token.is("{") && self.behind[0].is("[,") && is_room_key(self.tokens.peek()) {
            return Err(self.reading.refuse(token.text, Unreadable::RoomOutsideGrid));
        } else if token.is("[{") || (token.class == Class::Quoted && !self.string(name, token)) {
            self.literal(name, before)?;
        } else if token.class == Class::Number {
            self.number(name, token);
        } else if token.class == Class::Word {
            self.word(name, token);
        } else if token.is("@") && (self.behind[0].is(".$") || self.tokens.peek().is(".$")) {
            self.reading.ignore(token.text);
        }
        self.behind = [token, self.behind[0], self.behind[1]];
        Ok(token.class != Class::End)
    }

    /// Passes the `:` or `=` after a name, and any type annotation.
    fn skip_to_value(&mut self) -> bool {
        if !self.tokens.skip(":") {
            return self.tokens.skip("=");
        }
        let mut ahead = self.tokens;
        for _ in 0..16 {
            let token = ahead.take();
            if token.is("=") {
                self.tokens = ahead;
            }
            if token.starts_line || !(token.class == Class::Word || token.is("[]<>|&.")) {
                break;
            }
        }
        true
    }

    /// Whether `name`, just assigned to, is a program's own `let maxGold = 0` and so no answer.
    fn is_tally(&self, name: Token) -> bool {
        let follows_code = self.tokens.depth == 0 || self.behind[0].class == Class::Word;
        let is_declared = (follows_code && !name.starts_line) || is_one_of(name.text, "maxgold");
        self.reading.source.between(name.text, &self.tokens.rest[..0]).ends_with('=')
            && matches!(key(name.text), Some(Key::Answer | Key::Gold))
            && !is_one_of(name.text, "expected expectedoutput")
            && (is_declared || self.tokens.peek().text == "0")
    }

    fn set(&mut self, key: Key, value: &'a str) {
        if self.setting_error.is_none() && (key == Key::Hp || !self.called_again) {
            self.setting_error = self.reading.set(key, value).err();
        }
    }

    /// Sets `hp` to the number just taken, unless that only begins an expression.
    fn set_hp(&mut self, number: &'a str) {
        let mut ahead = self.tokens;
        let (next, operand) = (ahead.take(), ahead.take());
        let is_operand =
            |token: Token| matches!(token.class, Class::Number | Class::Word) || token.is("(*<");
        let grouped = next.is(",") && operand.class == Class::Number && operand.text.len() == 3;
        let continues =
            grouped || next.class == Class::Number || (next.is("+-*/%^<") && is_operand(operand));
        if continues && !next.starts_line && self.setting_error.is_none() {
            let cause = Unreadable::HpIsAnExpression { text: excerpt(number) };
            self.setting_error = Some(self.reading.refuse(number, cause));
        }
        self.set(Key::Hp, number);
    }

    fn comment(&mut self, text: &'a str) {
        let text = text.trim_matches(any_of(" \t\n/*#"));
        let answer = text.trim_start_matches(['-', '=', '>']).trim_start_matches(SPACE);
        let after_call =
            self.behind[0].is(")") || (self.behind[0].is(";") && self.behind[1].is(")"));
        let is_answer = starts_number(answer) && split_number(answer).1.is_empty();
        match setting(text) {
            Some(found) if found.key == Key::Hp && found.rest.is_empty() => {
                self.commented_hp = Some(found.value)
            }
            Some(found) if found.key == Key::Stop && stopping_rule(found.value).is_some() => {
                self.commented_stop = Some(found.value);
            }
            _ if stopping_rule(text).is_some() => self.commented_stop = Some(text),
            Some(found) if found.key == Key::Answer => self.set(Key::Answer, found.value),
            _ if is_answer && (after_call || answer.len() < text.len()) => {
                self.set(Key::Answer, answer)
            }
            _ => {}
        }
    }

    /// Deals with a string that is a setting's value, and says whether it was one.
    fn string(&mut self, name: &str, token: Token<'a>) -> bool {
        match key(name) {
            Some(key @ (Key::Hp | Key::Stop | Key::Kind | Key::Answer)) => {
                self.set(key, token.text)
            }
            Some(Key::Metadata) => {}
            _ if stopping_rule(token.text).is_some() => self.set(Key::Stop, token.text),
            _ => return false,
        }
        true
    }

    fn number(&mut self, name: &'a str, token: Token<'a>) {
        let [previous, earlier, _] = self.behind;
        let next = self.tokens.peek();
        // Besides `hp: 7` there are `hp 7`, `hp of 7`, `toBe(23)` and `7 hp`.
        let linked = previous.is("(") || is_one_of(previous.text, "of is");
        let label = if linked { earlier } else { previous };
        let label = if name.is_empty() && !token.starts_line { label.text } else { name };
        let unit = Some(next).filter(|next| next.class == Class::Word && !next.starts_line);
        let after_call = previous.is(")") || (previous.is(",=") && earlier.is(")"));
        // Away from the call, `== 0` and `=> 0` are a program's own.
        let is_near = self.answer_depth.is_some() || key(earlier.text) == Some(Key::Answer);
        let is_prose =
            previous.text == "->" || previous.starts_line || earlier.class == Class::Number;
        let is_arrow = previous.class == Class::Arrow && (is_near || is_prose);
        match key(label) {
            Some(Key::Hp) => self.set_hp(token.text),
            Some(Key::Metadata) => {}
            Some(Key::Answer) => self.set(Key::Answer, token.text),
            Some(Key::Gold) if label.len() > 1 && self.tokens.depth > 0 => {
                self.set(Key::Answer, token.text)
            }
            _ if unit.is_some_and(|unit| key(unit.text) == Some(Key::Hp)) && !previous.is(".") => {
                self.set(Key::Hp, token.text);
            }
            _ if self.grid.is_some() && (is_arrow || (after_call && is_near)) => {
                self.set(Key::Answer, token.text);
            }
            _ if !name.is_empty()
                && self.variables.len() < MAX_VARIABLES
                && !next.is("+-*/%^<") =>
            {
                self.variables.push((name, token.text));
            }
            _ => self.reading.ignore(token.text),
        }
    }

    fn word(&mut self, name: &'a str, token: Token<'a>) {
        let is_named = key(name) == Some(Key::Stop);
        // Besides `stop: dead-end` there are `stop dead-end` and the argument `Stop.DEAD_END`.
        let label = if name.is_empty() && !token.starts_line { self.behind[0].text } else { name };
        let may_be_rule = is_one_of(label, "stop rule")
            || (self.behind[0].is(",") && key(token.text) == Some(Key::Stop));
        if stopping_rule(name).is_some() {
            match (is_one_of(token.text, "true"), stopping_rule(name)) {
                (true, _) => self.set(Key::Stop, name),
                (_, Some(Stop::DeadEnd)) if is_one_of(token.text, "false") => {
                    self.reading.stop.get_or_insert(Stop::Anywhere);
                }
                _ => self.reading.ignore(name),
            }
        } else if (is_named || may_be_rule) && !is_null(token.text) {
            // Unquoted, the rule is one word or two: `DEAD_END`, `dead-end` or `Stop.DeadEnd`.
            let mut ahead = self.tokens;
            ahead.skip("-.");
            let both = self.reading.source.between(token.text, ahead.take().text);
            match [token.text, both].into_iter().find(|text| stopping_rule(text).is_some()) {
                // Prose may say "stop anywhere" in passing, and that is the default anyway.
                Some(rule) if is_named || stopping_rule(rule) == Some(Stop::DeadEnd) => {
                    self.set(Key::Stop, rule)
                }
                None if is_named => self.reading.ignore(token.text),
                _ => {}
            }
        } else if self.behind[0].is("(")
            && self
                .grid
                .is_some_and(|grid| grid.1 == token.text || key(token.text) == Some(Key::Grid))
        {
            self.arguments();
        }
    }

    /// Reads the `hp` that follows the grid in a call.
    fn arguments(&mut self) {
        let mut ahead = self.tokens;
        let (mark, value) = (ahead.take(), ahead.take());
        let is_dungeon = self.grid.is_some_and(|grid| grid.0.kind != Some(Kind::Rogue));
        let [opening, callee, keyword] = self.behind;
        self.answer_depth = Some(self.tokens.depth).filter(|_| callee.text != "len");
        let is_call = opening.is("(") && mark.is(",") && !is_one_of(keyword.text, "function def");
        let call = (callee.text, value.class == Class::Number);
        let is_alike = |last: (&str, bool)| last.0 == call.0 || (last.1 && call.1);
        if is_call && !self.called_again && is_alike(replace(&mut self.call, call)) {
            self.reading.warn(callee.text, Warning::LaterCallsIgnored);
            self.called_again = true;
        }
        if mark.is(".") && !is_one_of(value.text, "join split splitlines trim strip") {
            self.reading.ignore(value.text);
        } else if !mark.is(",") {
        } else if value.class == Class::Number {
            self.tokens = ahead;
            if is_dungeon { self.set_hp(value.text) } else { self.set(Key::Answer, value.text) }
        } else if let Some(index) =
            self.variables.iter().rposition(|variable| variable.0 == value.text)
        {
            self.tokens = ahead;
            let (_, number) = self.variables.remove(index);
            self.set_hp(number);
        } else if value.class != Class::Word {
        } else if key(value.text) != Some(Key::Hp) {
            // The call passes something other than the `hp` that is stated elsewhere.
            if is_dungeon && self.tokens.depth > 0 && !ahead.peek().is(":=") {
                self.reading.ignore(value.text);
            }
        } else if ahead.peek().is("+-*/") {
            self.tokens = ahead;
            self.set_hp(value.text);
        }
    }

    /// Weighs the list or run of strings that starts at `start`.
    fn literal(&mut self, name: &'a str, start: Tokens<'a>) -> Result<()> {
        let found =
            detect::grid_literal(self.reading, start, &mut self.tokens, name, self.behind[0])?;
        let Some(found) = found else { return Ok(()) };
        match self.grid {
            Some((best, _)) if best.certain == found.certain => {
                _ = self.rival.get_or_insert(found.at)
            }
            Some((best, _)) if best.certain => self.reading.ignore(found.at),
            beaten => {
                if let Some((beaten, _)) = beaten {
                    self.reading.ignore(beaten.at);
                }
                (self.grid, self.rival) = (Some((found, name)), None);
                self.unclosed = self.tokens.depth > 0;
                self.arguments();
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Option<Puzzle>> {
        let reading = self.reading;
        // An `@` that no literal holds belongs to a map written as plain lines.
        let is_code = |grid: &GridLiteral| grid.certain || !reading.source.text.contains('@');
        let Some(grid) = self.grid.map(|grid| grid.0).filter(is_code) else { return Ok(None) };
        if let Some(rival) = self.rival {
            return Err(reading.refuse(rival, Unreadable::SecondPuzzle));
        }
        // The hp of bare numbers may be in a comment, or be what is wrong with the settings.
        let has_hp = self.commented_hp.is_some() || self.setting_error.is_some();
        let kind = match grid.kind {
            None if has_hp => reading.options.kind.unwrap_or(Kind::Dungeon),
            None => reading.kind_of_numbers(grid.at)?,
            Some(kind) => kind,
        };
        let is_text = grid.tokens.peek().class == Class::Quoted && grid.at.contains('\n');
        let cells = (!is_text).then(|| literal::read(reading, grid.tokens, kind)).transpose()?;
        if self.unclosed {
            return Err(reading.refuse(self.tokens.peek().text, Unreadable::UnclosedBrackets));
        }
        if let Some(error) = self.setting_error {
            return Err(error);
        }
        for (_, number) in self.variables {
            reading.ignore(number);
        }
        let Some(cells) = cells else {
            return read_string(reading, grid.at.strip_prefix("\\\n").unwrap_or(grid.at));
        };
        let hp = self.commented_hp.filter(|_| reading.hp.is_none());
        let stop = self.commented_stop.filter(|_| reading.stop.is_none());
        for (key, value) in [(Key::Hp, hp), (Key::Stop, stop)] {
            if let Some(value) = value.filter(|_| kind == Kind::Dungeon) {
                reading.set(key, value)?;
                reading.warn(value, Warning::SettingFromComment { text: excerpt(value) });
            }
        }
        cells.finish(reading, grid.at)
    }
}

fn is_room_key(token: Token) -> bool {
    token.is_name() && matches!(key(token.text), Some(Key::Gold | Key::Damage))
}
