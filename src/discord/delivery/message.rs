//! A screen as Discord's JSON, and the drawing of its picture.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use serenity::all::{ButtonStyle, ComponentType, InputTextStyle, MessageFlags};
use tokio::sync::Semaphore;

use crate::discord::http::Upload;
use crate::flow::{Action, Audience, Game, MemberId, Press, Suggestion};
use crate::language::Language;
use crate::view::{self, Attachment, Screen, Tone};

/// Pictures are drawn one at a time, so that even two cores leave one for moves.
static DRAWING_PERMITS: Semaphore = Semaphore::const_new(1);

/// A message for Discord. It serializes as an edit, and [`Self::as_new`] as a message to be created.
#[derive(Debug)]
pub struct Message {
    body: Body,
    /// Everyone whom the content mentions.
    named: Vec<MemberId>,
    pinged: Vec<MemberId>,
    pub file: Option<Upload>,
    pub audience: Audience,
}

/// A [`Message`] that is about to be created, when its privacy is decided for good.
#[derive(Serialize)]
pub struct NewMessage<'a> {
    #[serde(flatten)]
    outgoing: Outgoing<'a>,
    flags: MessageFlags,
}

#[derive(Serialize)]
struct Outgoing<'a> {
    #[serde(flatten)]
    body: &'a Body,
    /// Always sent, since every edit parses mentions afresh.
    allowed_mentions: Mentions,
}

#[derive(Debug, Default, Serialize)]
struct Body {
    content: String,
    components: Vec<Row>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Value>,
}

#[derive(Serialize)]
struct Mentions {
    parse: [(); 0],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Row {
    r#type: ComponentType,
    components: Vec<Button>,
}

#[derive(Debug, Serialize)]
struct Button {
    r#type: ComponentType,
    style: ButtonStyle,
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
    custom_id: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    disabled: bool,
}

#[derive(Debug, Serialize)]
struct Emoji {
    name: &'static str,
}

impl Message {
    /// The screen without its attachment. `named` holds everyone whom the screen may mention.
    pub fn plain(screen: Screen, mut named: Vec<MemberId>, audience: Audience) -> Self {
        let row = |buttons: Vec<_>| Row {
            r#type: ComponentType::ActionRow,
            components: buttons.into_iter().map(Button::from).collect(),
        };
        let content = screen.to_markdown();
        named.sort_unstable();
        named.dedup();
        named.retain(|&member| content.contains(&view::mention(member)));
        let components = screen.rows.into_iter().map(row).collect();
        let body = Body { content, components, attachments: Vec::new() };
        Self { body, named, audience, ..Self::empty() }
    }

    /// The whole screen. If its picture cannot be drawn, the text stands alone.
    pub async fn whole(mut screen: Screen, named: Vec<MemberId>, audience: Audience) -> Self {
        let (name, description, bytes) = match screen.attachment.take() {
            None => return Self::plain(screen, named, audience),
            Some(Attachment::Text { name, contents }) => (name, None, Some(contents.into_bytes())),
            Some(Attachment::Picture(picture)) => {
                ("number-line.png", Some(picture.alt_text()), draw(picture).await)
            }
        };
        let file = bytes.map(|bytes| Upload { name, bytes: bytes.into() });
        let attachments =
            file.iter().map(|_| json!({ "id": 0, "filename": name, "description": description })).collect();
        let plain = Self::plain(screen, named, audience);
        Self { body: Body { attachments, ..plain.body }, file, ..plain }
    }

    /// What a deferred reply says in the moment before it is deleted.
    pub fn placeholder() -> Self {
        Self { body: Body { content: "…".into(), ..Body::default() }, ..Self::empty() }
    }

    /// A message with no content, which names and notifies nobody.
    pub fn empty() -> Self {
        Self {
            body: Body::default(),
            named: Vec::new(),
            pinged: Vec::new(),
            file: None,
            audience: Audience::Channel,
        }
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
    pub fn as_new(&self) -> NewMessage<'_> {
        let allowed = if self.is_private() { &self.named } else { &self.pinged };
        NewMessage { outgoing: self.outgoing(allowed), flags: flags(self.audience) }
    }

    /// The members whom [`Self::as_new`] mentions but leaves out of `allowed_mentions`. Until an edit, they show
    /// as unknown on a client that has not cached them.
    pub fn unresolved(&self) -> impl Iterator<Item = MemberId> {
        self.named.iter().copied().filter(|member| !self.is_private() && !self.pinged.contains(member))
    }

    fn outgoing(&self, allowed: &[MemberId]) -> Outgoing<'_> {
        let users = allowed.iter().map(MemberId::to_string).collect();
        Outgoing { body: &self.body, allowed_mentions: Mentions { parse: [], users } }
    }
}

/// An edit notifies nobody, so it allows everyone that it names, which sends their names along.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.outgoing(&self.named).serialize(serializer)
    }
}

impl From<view::Button> for Button {
    fn from(view::Button { label, emoji, press, tone, enabled }: view::Button) -> Self {
        let style = match tone {
            Tone::Main => ButtonStyle::Primary,
            Tone::Plain => ButtonStyle::Secondary,
            Tone::Good => ButtonStyle::Success,
            Tone::Danger => ButtonStyle::Danger,
        };
        let (emoji, custom_id) = (emoji.map(|name| Emoji { name }), press.to_string());
        Self { r#type: ComponentType::Button, style, label, emoji, custom_id, disabled: !enabled }
    }
}

pub const fn flags(audience: Audience) -> MessageFlags {
    match audience {
        Audience::Caller => MessageFlags::EPHEMERAL,
        Audience::Channel => MessageFlags::empty(),
    }
}

async fn draw(picture: Box<view::Picture>) -> Option<Vec<u8>> {
    let _permit = DRAWING_PERMITS.acquire().await;
    let drawn = tokio::task::spawn_blocking(move || picture.png()).await.ok()?;
    drawn.inspect_err(|error| tracing::error!("{error}")).ok()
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

pub fn choices(language: Language, suggestions: &[Suggestion]) -> Value {
    let choice = |suggestion: &Suggestion| {
        let name = view::suggestion(language, suggestion);
        json!({ "name": name, "value": suggestion.number.to_string() })
    };
    json!({ "choices": suggestions.iter().map(choice).collect::<Vec<_>>() })
}

/// The answer to autocomplete for these keywords, each with its label.
pub fn keywords(labelled: &[(&str, String)]) -> Value {
    let choices = labelled.iter().map(|(keyword, label)| json!({ "name": label, "value": keyword }));
    json!({ "choices": choices.collect::<Vec<_>>() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ANN, BOB, CAT};

    fn message(audience: Audience) -> Message {
        let text = format!("<@{BOB}> and <@{ANN}> typed `<@{CAT}>`, said <@{BOB}>");
        Message::plain(Screen::default().text(text), vec![ANN, BOB], audience).pinging(vec![BOB])
    }

    fn allowed(sent: impl Serialize) -> Value {
        serde_json::to_value(sent).unwrap()["allowed_mentions"].take()
    }

    fn only(members: &[MemberId]) -> Value {
        json!({ "parse": [], "users": members.iter().map(MemberId::to_string).collect::<Vec<_>>() })
    }

    #[test]
    fn a_public_message_allows_only_whom_it_pings_until_it_is_edited() {
        let message = message(Audience::Channel);
        assert_eq!(allowed(message.as_new()), only(&[BOB]));
        assert_eq!(message.unresolved().collect::<Vec<_>>(), [ANN]);
        assert_eq!(allowed(&message), only(&[ANN, BOB]));
    }

    #[test]
    fn a_message_pings_only_if_its_text_names_everyone_whom_the_ping_is_for() {
        let pings = |members: &[MemberId]| {
            let screen = Screen::from(view::mention(ANN));
            Message::plain(screen, vec![ANN, BOB], Audience::Channel).pinging(members.to_vec()).pings()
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
