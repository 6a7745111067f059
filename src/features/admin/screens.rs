//! The answers to `/ngame-admin`.

use crate::commands::{AdminReply, Press};
use crate::game::{Keyword, ServerSettings};
use crate::language::say;
use crate::view::{Button, Screen, Tone, View};

impl View {
    pub fn admin(&self, reply: AdminReply) -> Screen {
        let confirm = |label, press| [Button::new(label, press).tone(Tone::Danger)];
        match reply {
            AdminReply::Settings(settings) => self.settings(settings),
            AdminReply::ConfirmNewSeason(asked) => Screen::from(say!(self, season_question))
                .text(say!(self, season_warning))
                .row(confirm(say!(self, button_new_season), Press::NewSeason(asked))),
            AdminReply::ConfirmErasure(asked) => Screen::from(say!(self, erase_question))
                .text(say!(self, erase_warning))
                .row(confirm(say!(self, button_erase), Press::EraseServer(asked))),
            AdminReply::ConfirmRemoval(member, asked) => {
                Screen::from(say!(self, remove_question, name = self.member(member)))
                    .text(say!(self, remove_warning))
                    .row(confirm(say!(self, button_remove), Press::RemovePlayer(member, asked)))
            }
            AdminReply::Removed(member) => say!(self, remove_done, name = self.member(member)).into(),
            AdminReply::DailyChannel(channel, zone) => self.daily_channel(channel, zone),
            AdminReply::Erasing => say!(self, erase_begun).into(),
        }
    }

    fn settings(&self, ServerSettings { language, solo, coach, zone }: ServerSettings) -> Screen {
        Screen::from(say!(self, settings_title))
            .text(match language.0 {
                Some(language) => say!(self, settings_language, name = language.own_name()),
                None => say!(self, settings_language_auto),
            })
            .text(say!(self, settings_solo, solo = solo.keyword()))
            .text(say!(self, settings_coach, coach = coach.keyword()))
            .text(if zone.is_set() {
                say!(self, settings_zone, zone = zone.name())
            } else {
                say!(self, settings_no_zone)
            })
            .small(say!(self, settings_channels))
    }
}
