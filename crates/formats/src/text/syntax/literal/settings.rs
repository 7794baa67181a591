//! What the atoms and comments around a grid say of it.

use goldtrail_core::keys::{Key, is_one_of};

use super::Search;
use super::atoms::Class;
use super::items::Item;
use crate::text::caption;
use crate::text::found::{Role, Setting, dead_end_mention, leading_setting};
use crate::text::source::address;
use crate::text::words::{SPACE, any_of, is_null, split_number, starts_number};

/// What a setting from brackets with no grid means outside them, as in `toBe(23)` or `setHp(7)`.
pub(super) fn outside<'a>(
    setting: Setting<'a>,
    callee: &str,
    follows_grid: bool,
) -> Option<Setting<'a>> {
    let role = match setting.role {
        Role::Number if Key::of(callee.trim_start_matches("set")) == Some(Key::Hp) => Role::Hp,
        Role::Number if follows_grid && !is_one_of(callee, "slice splice at") => Role::Answer,
        Role::Number => Role::Ignored,
        Role::Caption(_) | Role::Name => return None,
        role => role,
    };
    Some(role.of(setting.value))
}

fn is_rule(text: &str) -> bool {
    matches!(Key::of(text), Some(Key::DeadEnd | Key::Anywhere))
}

impl<'a> Search<'a> {
    /// What the atom at `index` says. It may follow a grid in its item, or stand beside one.
    pub(super) fn setting(
        &mut self,
        item: &Item<'a>,
        index: usize,
        follows_grid: bool,
        is_beside: bool,
    ) -> Option<Setting<'a>> {
        let (atom, source, key) = (item.atoms[index], self.atoms.source, item.key());
        let value = item.atoms.get(item.start).map_or("", |it| source.between(it.whole, item.text));
        let (is_first, is_alone) = (index == item.start, item.atoms.len() == 1);
        let name = item.name.filter(|_| is_first).map_or("", |it| it.text);

        let variable = self.variables.numbers.get(value).filter(|_| key == Some(Key::Hp));
        let number = self.variables.number(item).map(|it| Role::Number.of(it));
        if let Some(setting) = variable.map(|it| Role::Hp.of(it)).or(number) {
            self.variables.passed.insert(address(setting.value));
            return is_first.then_some(setting);
        }
        let is_stop = key == Some(Key::Stop) || is_one_of(item.text.get(..4).unwrap_or(""), "stop");
        let mention = dead_end_mention(atom.text, source.after(atom.text));
        Some(match (Key::of(name), atom.class) {
            (_, Class::Number) => return self.number(item, index, follows_grid),
            (Some(Key::DeadEnd), _) if is_one_of(value, "false") => Role::Stop.of(value),
            _ if is_rule(name) && is_one_of(value, "true") => Role::Stop.of(name),
            _ if is_stop && is_first && is_rule(value) => Role::Stop.of(value),
            (Some(Key::Hp), Class::Quoted) => Role::Hp.of(atom.text),
            (Some(Key::Hp), _) if is_one_of(value, "nan infinity") => Role::Hp.of(value),
            (Some(Key::Stop), Class::Quoted) => Role::Stop.of(atom.text),
            (Some(Key::Kind), Class::Quoted) => Role::Kind.of(atom.text),
            (Some(Key::Answer), Class::Quoted) => Role::Answer.of(atom.text),
            (Some(_), Class::Quoted) => match caption::field_named(name) {
                Some(field) => field.of(source.between(atom.whole, atom.text)),
                None => Role::Name.of(atom.text),
            },
            (_, Class::Quoted) if is_alone && is_beside && is_rule(atom.text) => {
                Role::Stop.of(atom.text)
            }
            _ if mention.is_some() => return mention,
            (_, Class::Quoted) if is_alone => Role::Name.of(atom.text),
            // The call passes something that the text does not define, or does more to the grid.
            (_, Class::Word)
                if is_alone && is_beside && !is_null(atom.text) && Key::of(atom.text).is_none() =>
            {
                Role::Ignored.of(atom.text)
            }
            (_, Class::Word) if follows_grid && is_one_of(atom.text, "reverse transpose t") => {
                Role::Ignored.of(atom.text)
            }
            _ if atom.is("@") && source.after(atom.text).starts_with(['.', '$']) => {
                Role::Ignored.of(atom.text)
            }
            _ => return None,
        })
    }

    /// What a number says that is not an item of its own.
    fn number(&mut self, item: &Item<'a>, index: usize, follows_grid: bool) -> Option<Setting<'a>> {
        let (number, name) = (item.atoms[index].text, item.name.filter(|_| index == item.start));
        let [previous, next] = [index.wrapping_sub(1), index + 1]
            .map(|at| item.atoms.get(at).copied().unwrap_or_default());
        // Besides `hp: 7` there are `hp 7`, `hp of 7` and `7 hp`.
        let word =
            item.atoms[..index].iter().rfind(|it| !it.is(": *") && !is_one_of(it.whole, "of is"));
        let label = name.or(word.copied()).map_or("", |it| it.text);
        let is_assigned = name.is_some() && previous.is("= := +=");
        if is_assigned {
            self.variables.numbers.insert(label, number);
        }
        // A program's own `let maxGold = 0` is no answer.
        let is_tally = is_assigned && !is_one_of(label, "expected expectedoutput want");
        let role = match Key::of(label) {
            Some(Key::Hp) => Role::Hp,
            Some(Key::Answer | Key::Gold) if label.len() > 1 && !is_tally => Role::Answer,
            _ if next.class == Class::Word && Key::of(next.text) == Some(Key::Hp) => Role::Hp,
            _ if follows_grid && !previous.is("+ - * /") => Role::Answer,
            _ if index == 1 && previous.is("-> => -->") => Role::Answer,
            _ if index == 0 && next.is(". )") => return None,
            _ => Role::Ignored,
        };
        Some(role.of(number))
    }

    pub(super) fn comment(&self, comment: &'a str) -> Option<Setting<'a>> {
        let text = comment.trim_start_matches("-- ").trim_matches(any_of(" \t\n/*#"));
        let answer = text.trim_start_matches(['-', '=', '>']).trim_start_matches(SPACE);
        let before = self.atoms.source.between(&self.atoms.source.text, &comment[..0]);
        let is_led_to =
            answer.len() < text.len() || before.trim_end_matches([' ', '\t', ';']).ends_with(')');
        let is_answer = is_led_to && starts_number(answer) && split_number(answer).1.is_empty();
        match leading_setting(text) {
            Some((it, "")) if it.role == Role::Hp => Some(Role::CommentedHp.of(it.value)),
            Some((it, _)) if it.role == Role::Answer => Some(it),
            _ if is_answer => Some(Role::Answer.of(answer)),
            _ => dead_end_mention(text, ""),
        }
    }
}
