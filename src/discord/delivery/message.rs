//! A screen as Discord's JSON, and the drawing of its picture.

use std::ops::Not;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, ComponentType, CreateAllowedMentions, InputTextStyle, MessageFlags, ReactionType,
};
use tokio::sync::Semaphore;

use crate::commands::{Action, Press};
use crate::delivery::Notice;
use crate::discord::Bot;
use crate::discord::http::Upload;
use crate::features::Outcome;
use crate::game::{Audience, BoardAddress, Game, Languages, MemberId};
use crate::language::Language;
use crate::registry::Drawing;
use crate::view::{self, Attachment, CommandIds, Medium, Screen, Tone, View};

/// Pictures are drawn one at a time, so that even two cores leave one for moves.
static DRAWING_PERMITS: Semaphore = Semaphore::const_new(1);

/// A message for Discord, to be sent [`Self::as_new`] or [`Self::as_edit`].
#[derive(Debug)]
pub struct Outgoing {
    body: Shown,
    /// Everyone whom the content mentions.
    named: Vec<MemberId>,
    pinged: Vec<MemberId>,
    pub file: Option<Upload>,
    pub audience: Audience,
}

/// What a message shows.
#[derive(Debug, Serialize)]
struct Shown {
    content: String,
    components: Vec<Row>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Value>,
}

#[derive(Debug, Serialize)]
struct Row {
    r#type: ComponentType,
    components: Vec<SentButton>,
}

/// Every press brings its whole message back to be parsed, so a button says nothing that Discord would assume.
#[derive(Debug, Serialize)]
struct SentButton {
    r#type: ComponentType,
    style: ButtonStyle,
    custom_id: String,
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<ReactionType>,
    #[serde(skip_serializing_if = "Not::not")]
    disabled: bool,
}

/// The body of a request that sends a message: what it shows, and the fields that differ from one request to another.
#[derive(Serialize)]
pub struct Body<'a> {
    #[serde(flatten)]
    shown: &'a Shown,
    allowed_mentions: CreateAllowedMentions,
    #[serde(flatten)]
    pub fields: Value,
}

/// Turns what the registry says into messages.
impl Bot {
    /// A board or a card. It carries the `notice` only if it names everyone whom that is for.
    pub fn compose(&self, drawing: &Drawing, notice: Option<Notice>) -> Outgoing {
        let message = self.about(drawing, |view| match drawing {
            Drawing::Board(board) => view.board(board),
            Drawing::Card(card) => view.card(card),
        });
        match (notice, drawing) {
            (Some(notice), Drawing::Board(_)) => message.pinging(drawing.members_for(notice)),
            (None, _) | (_, Drawing::Card(_)) => message,
        }
    }

    /// A message of its own that notifies players. `None` if there is no longer anybody to notify.
    pub fn compose_notice(
        &self,
        notice: Notice,
        drawing: &Drawing,
        board: Option<BoardAddress>,
    ) -> Option<Outgoing> {
        let message = self.about(drawing, |view| match (notice, drawing) {
            (Notice::Game(ping), Drawing::Board(shown)) => view.ping(ping, &shown.game, board),
            (Notice::Card(_), Drawing::Card(card)) => view.announcement(card),
            (Notice::Game(_), Drawing::Card(_)) | (Notice::Card(_), Drawing::Board(_)) => Screen::default(),
        });
        Some(message.pinging(drawing.members_for(notice))).filter(Outgoing::pings)
    }

    /// What is left of a board or a card once a newer message has replaced it.
    pub fn compose_replaced(&self, drawing: &Drawing) -> Outgoing {
        self.about(drawing, |view| match drawing {
            Drawing::Board(board) => view.replaced(&board.game),
            Drawing::Card(_) => view.replaced_card(),
        })
    }

    /// An outcome with no file.
    pub fn compose_plain(&self, outcome: &Outcome, languages: Languages) -> Outgoing {
        let screen = self.view(languages.of(outcome)).outcome(outcome);
        Outgoing::plain(screen, Audience::of(outcome))
    }

    /// An outcome with its file, if `files` are allowed. Drawing a picture takes a while.
    pub async fn compose_whole(&self, outcome: &Outcome, languages: Languages, files: bool) -> Outgoing {
        let screen = View { files, ..self.view(languages.of(outcome)) }.outcome(outcome);
        Outgoing::whole(screen, Audience::of(outcome)).await
    }

    fn about(&self, drawing: &Drawing, draw: impl FnOnce(View) -> Screen) -> Outgoing {
        Outgoing::plain(draw(self.view(drawing.language())), drawing.audience())
    }

    fn view(&self, language: Language) -> View {
        let commands = self.commands.get().copied().unwrap_or(CommandIds::UNKNOWN);
        let medium = Medium::Discord { app: self.app.user, commands, privacy_policy: self.privacy_policy };
        View { medium, language, files: false }
    }
}

impl Outgoing {
    /// The screen without its attachment.
    pub fn plain(screen: Screen, audience: Audience) -> Self {
        let content = screen.to_markdown();
        let (components, named) = (screen.rows.into_iter().map(row).collect(), view::mentioned(&content));
        let body = Shown { content, components, attachments: None };
        Self { body, named, pinged: Vec::new(), file: None, audience }
    }

    /// The whole screen. If its picture cannot be drawn, the text stands alone.
    async fn whole(mut screen: Screen, audience: Audience) -> Self {
        let (attachment, mut message) = (screen.attachment.take(), Self::plain(screen, audience));
        let (name, description, bytes) = match attachment {
            None => return message,
            Some(Attachment::Text { name, contents }) => (name, None, Some(contents.into_bytes())),
            Some(Attachment::Picture(picture)) => {
                ("number-line.png", Some(picture.alt_text()), draw(picture).await)
            }
        };
        if let Some(bytes) = bytes {
            message.body.attachments =
                Some(json!([{ "id": 0, "filename": name, "description": description }]));
            message.file = Some(Upload { name, bytes: bytes.into() });
        }
        message
    }

    pub fn is_private(&self) -> bool {
        self.audience == Audience::Caller
    }

    /// Notifies these members if the text names them all. Discord notifies only those whom it mentions.
    pub fn pinging(self, members: Vec<MemberId>) -> Self {
        if members.iter().all(|member| self.named.contains(member)) {
            Self { pinged: members, ..self }
        } else {
            self
        }
    }

    pub const fn pings(&self) -> bool {
        !self.pinged.is_empty()
    }

    /// A new public message notifies everyone in `allowed_mentions`, so that holds only those to be pinged.
    pub fn as_new(&self) -> Body<'_> {
        let mut body = self.allowing(if self.is_private() { &self.named } else { &self.pinged });
        body.fields["flags"] = json!(flags(self.audience));
        body
    }

    /// An edit notifies nobody, so it allows everyone that it names, which sends their names along.
    pub fn as_edit(&self) -> Body<'_> {
        self.allowing(&self.named)
    }

    /// The members whom [`Self::as_new`] mentions but leaves out of `allowed_mentions`. Until an edit, they show
    /// as unknown on a client that has not cached them.
    pub fn unresolved(&self) -> impl Iterator<Item = MemberId> {
        self.named.iter().copied().filter(|member| !self.is_private() && !self.pinged.contains(member))
    }

    /// `allowed_mentions` is always sent, since every edit parses mentions afresh.
    fn allowing(&self, allowed: &[MemberId]) -> Body<'_> {
        let allowed_mentions = CreateAllowedMentions::new().users(allowed.iter().map(|member| member.0));
        Body { shown: &self.body, allowed_mentions, fields: Value::Null }
    }
}

fn row(buttons: Vec<view::Button>) -> Row {
    Row { r#type: ComponentType::ActionRow, components: buttons.into_iter().map(button).collect() }
}

fn button(view::Button { label, emoji, press, tone, enabled }: view::Button) -> SentButton {
    let style = match tone {
        Tone::Main => ButtonStyle::Primary,
        Tone::Plain => ButtonStyle::Secondary,
        Tone::Good => ButtonStyle::Success,
        Tone::Danger => ButtonStyle::Danger,
    };
    let (custom_id, emoji) = (press.to_string(), emoji.map(|emoji| ReactionType::Unicode(emoji.into())));
    SentButton { r#type: ComponentType::Button, style, custom_id, label, emoji, disabled: !enabled }
}

pub const fn flags(audience: Audience) -> MessageFlags {
    match audience {
        Audience::Caller => MessageFlags::EPHEMERAL,
        Audience::Channel => MessageFlags::empty(),
    }
}

async fn draw(picture: Box<view::Picture>) -> Option<Vec<u8>> {
    let _permit = DRAWING_PERMITS.acquire().await;
    let drawn = tokio::task::spawn_blocking(move || picture.png()).await;
    drawn.ok().flatten().or_else(|| {
        tracing::error!("a picture could not be drawn");
        None
    })
}

/// The form has the id of the button that opens it.
pub fn form(language: Language, game: &Game) -> Value {
    let view::Form { title, label, placeholder } = view::form(language, game);
    let field = json!({
        "type": ComponentType::InputText,
        "style": InputTextStyle::Short,
        "custom_id": "number",
        "label": label,
        "placeholder": placeholder,
        "required": true,
    });
    json!({
        "custom_id": Press::Game(game.id, Action::Other(game.revision)).to_string(),
        "title": title,
        "components": [{ "type": ComponentType::ActionRow, "components": [field] }],
    })
}

/// The answer to autocomplete, from each choice's value and its label.
pub fn choices(labelled: Vec<(impl ToString, String)>) -> Value {
    let choices =
        labelled.into_iter().map(|(value, label)| json!({ "name": label, "value": value.to_string() }));
    json!({ "choices": choices.collect::<Value>() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::ANN;
    use crate::testing::BOB;
    use crate::testing::CAT;

    fn message(audience: Audience) -> Outgoing {
        let text = format!("<@{BOB}> and <@{ANN}> typed `<@{CAT}>`, said <@{BOB}>");
        Outgoing::plain(Screen::default().text(text), audience).pinging(vec![BOB])
    }

    fn allowed(sent: Body<'_>) -> Value {
        serde_json::to_value(sent).unwrap()["allowed_mentions"].take()
    }

    fn only(members: &[MemberId]) -> Value {
        json!({ "parse": [], "roles": [], "users": members.iter().map(MemberId::to_string).collect::<Vec<_>>() })
    }

    #[test]
    fn a_public_message_allows_only_whom_it_pings_until_it_is_edited() {
        let message = message(Audience::Channel);
        assert_eq!(allowed(message.as_new()), only(&[BOB]));
        assert_eq!(message.unresolved().collect::<Vec<_>>(), [ANN]);
        assert_eq!(allowed(message.as_edit()), only(&[ANN, BOB]));
    }

    #[test]
    fn a_message_pings_only_if_its_text_names_everyone_whom_the_ping_is_for() {
        let pings = |members: &[MemberId]| {
            let screen = Screen::from(format!("<@{ANN}>"));
            Outgoing::plain(screen, Audience::Channel).pinging(members.to_vec()).pings()
        };
        assert_eq!(
            [pings(&[ANN]), pings(&[BOB]), pings(&[ANN, BOB]), pings(&[])],
            [true, false, false, false]
        );
    }

    #[test]
    fn a_private_message_allows_everyone_that_it_names() {
        let message = message(Audience::Caller);
        assert_eq!(allowed(message.as_new()), only(&[ANN, BOB]));
        assert_eq!(message.unresolved().count(), 0);
    }
}
