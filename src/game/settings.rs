//! What a server's admins can choose.

use strum::{IntoStaticStr, VariantArray};

use super::{Audience, Zone};
use crate::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub language: LanguageSetting,
    pub solo: Visibility,
    pub coach: Switch,
    pub zone: Zone,
}

/// The settings that one command changes. Those that are `None` keep their value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub language: Option<LanguageSetting>,
    pub solo: Option<Visibility>,
    pub coach: Option<Switch>,
    pub zone: Option<Zone>,
}

/// The language that a server's admins chose. `None` is the choice `auto`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LanguageSetting(pub Option<Language>);

/// Who sees games against the computer, stats and leaderboards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Visibility {
    #[default]
    Public,
    Private,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    #[default]
    On,
    Off,
}

impl ServerSettings {
    pub fn changed(self, change: SettingsChange) -> Self {
        Self {
            language: change.language.unwrap_or(self.language),
            solo: change.solo.unwrap_or(self.solo),
            coach: change.coach.unwrap_or(self.coach),
            zone: change.zone.unwrap_or(self.zone),
        }
    }

    pub const fn solo_audience(self) -> Audience {
        match self.solo {
            Visibility::Public => Audience::Channel,
            Visibility::Private => Audience::Caller,
        }
    }
}
