//! A screen as Discord's JSON, and the drawing of its picture.

use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use crate::discord::http::api::Upload;
use crate::flow::{Action, Game, MemberId, Press, Suggestion};
use crate::view::{self, Attachment, Screen, Tone};

pub const EPHEMERAL: u32 = 1 << 6;

/// Pictures are drawn this many at a time, which bounds both their CPU and their memory.
static DRAWING_PERMITS: Semaphore = Semaphore::const_new(2);

/// A message's body, for a new message or an edit.
#[derive(Debug, Default, Serialize)]
pub struct Message {
    content: String,
    components: Vec<Row>,
    /// Always sent, since every edit parses mentions afresh.
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Value>,
    #[serde(skip)]
    pub file: Option<Upload>,
    #[serde(skip)]
    pub private: bool,
}

/// A [`Message`] that is about to be created, when its privacy is decided for good.
#[derive(Serialize)]
pub struct NewMessage<'a> {
    #[serde(flatten)]
    message: &'a Message,
    flags: u32,
}

#[derive(Debug, Default, Serialize)]
struct Mentions {
    parse: [(); 0],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Row {
    r#type: u8,
    components: Vec<Button>,
}

#[derive(Debug, Serialize)]
struct Button {
    r#type: u8,
    style: u8,
    label: String,
    custom_id: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    disabled: bool,
}

impl Message {
    /// The screen without its attachment.
    pub fn plain(screen: Screen) -> Self {
        let row =
            |buttons: Vec<_>| Row { r#type: 1, components: buttons.into_iter().map(Button::from).collect() };
        let components = screen.rows.into_iter().map(row).collect();
        Self { content: screen.text, components, private: screen.private, ..Self::default() }
    }

    /// The whole screen. If its picture cannot be drawn, the text stands alone.
    pub async fn whole(mut screen: Screen) -> Self {
        let (name, description, bytes) = match screen.attachment.take() {
            None => return Self::plain(screen),
            Some(Attachment::Text { name, contents }) => (name, None, Some(contents.into_bytes())),
            Some(Attachment::Picture(picture)) => {
                ("number-line.png", Some(picture.alt_text()), draw(picture).await)
            }
        };
        let file = bytes.map(|bytes| Upload { name, bytes: bytes.into() });
        let attachments =
            file.iter().map(|_| json!({ "id": 0, "filename": name, "description": description })).collect();
        Self { attachments, file, ..Self::plain(screen) }
    }

    /// What a deferred reply says in the moment before it is deleted.
    pub fn placeholder() -> Self {
        Self { content: "…".into(), ..Self::default() }
    }

    pub fn pinging(mut self, member: Option<MemberId>) -> Self {
        self.allowed_mentions.users.extend(member.map(|member| member.to_string()));
        self
    }

    pub const fn as_new(&self) -> NewMessage<'_> {
        NewMessage { message: self, flags: if self.private { EPHEMERAL } else { 0 } }
    }
}

impl From<view::Button> for Button {
    fn from(view::Button { label, press, tone, enabled }: view::Button) -> Self {
        let style = match tone {
            Tone::Main => 1,
            Tone::Plain => 2,
            Tone::Good => 3,
            Tone::Danger => 4,
        };
        Self { r#type: 2, style, label, custom_id: press.to_string(), disabled: !enabled }
    }
}

async fn draw(picture: Box<view::Picture>) -> Option<Vec<u8>> {
    let _permit = DRAWING_PERMITS.acquire().await;
    let drawn = tokio::task::spawn_blocking(move || picture.png()).await.ok()?;
    drawn.inspect_err(|error| tracing::error!("{error}")).ok()
}

/// The form has the id of the button that opens it.
pub fn form(game: &Game) -> Value {
    let view::Form { title, label, placeholder } = view::form(game);
    let field = json!({ "type": 4, "style": 1, "custom_id": "number", "label": label, "placeholder": placeholder, "required": true });
    json!({
        "custom_id": Press::Game(game.id, Action::Other(game.revision)).to_string(),
        "title": title,
        "components": [{ "type": 1, "components": [field] }],
    })
}

pub fn choices(suggestions: &[Suggestion]) -> Value {
    let choice = |suggestion: &Suggestion| json!({ "name": view::suggestion(suggestion), "value": suggestion.number.to_string() });
    json!({ "choices": suggestions.iter().map(choice).collect::<Vec<_>>() })
}
