//! What a person can do in Discord's client.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::LONGEST_WAIT;
use super::discord::Discord;
use super::discord::commands::Composed;
use super::discord::interaction::{Act, Callback, DEADLINE, Kind, Reply};
use super::discord::message::Message;
use super::discord::model::{Channel, Id, Place, Role, User};
use super::discord::referee::{list, text};

/// A user in a channel.
#[derive(Clone)]
pub struct Member {
    pub user: User,
    pub channel: Channel,
    discord: Discord,
}

impl Member {
    pub fn new(discord: &Discord, user: User, channel: Channel) -> Self {
        Self { user, channel, discord: discord.clone() }
    }

    /// One of a crowd: nameless, and alone in a new channel.
    pub fn stranger(discord: &Discord) -> Self {
        Self::new(discord, User::new("stranger", Role::Member), Channel::new(Place::HOME))
    }

    /// The same user in another channel.
    pub fn at(&self, channel: Channel) -> Self {
        Self { channel, ..self.clone() }
    }

    /// The same user in a new channel of the same kind.
    pub fn elsewhere(&self) -> Self {
        self.at(Channel::new(self.channel.place))
    }

    /// The same user, with Discord's client in another language.
    pub fn speaking(&self, locale: &'static str) -> Self {
        Self { user: User { locale, ..self.user }, ..self.clone() }
    }

    /// The same user and channel on another test server.
    pub fn on(&self, discord: &Discord) -> Self {
        Self::new(discord, self.user, self.channel)
    }

    pub fn id(&self) -> Id {
        self.user.id
    }

    #[track_caller]
    pub fn slash(&self, line: &str) -> Reply {
        self.begin(self.typing(line)).wait()
    }

    /// Presses a button of the message as it was when this copy was taken, however it has changed since.
    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Reply {
        self.begin(self.pressing(message, label)).wait()
    }

    /// Writes an ordinary message in the channel, and returns its id.
    pub fn say(&self, text: &str) -> Id {
        self.discord.state().chat(self.user, self.channel, text, |_| {})
    }

    /// Picks an entry of the Apps menu on another member.
    #[track_caller]
    pub fn apps(&self, entry: &str, target: User) -> Reply {
        let data = self.discord.state().compose_menu_entry(self.channel, entry, target);
        self.begin(self.act(Kind::Command, offered(data), None)).wait()
    }

    /// The values that `/move` suggests for what is typed so far.
    #[track_caller]
    pub fn suggestions(&self, typed: &str) -> Vec<String> {
        let data = self.discord.state().compose_autocomplete(self.channel, "move", typed);
        let reply = self.begin(self.act(Kind::Autocomplete, offered(data), None)).wait();
        list(&reply.data["choices"]).iter().map(|choice| text(&choice["value"]).to_owned()).collect()
    }

    /// Presses a button that opens a form, and fills in its one field.
    #[track_caller]
    pub fn fill_in(&self, message: &Message, label: &str, typed: &str) -> Reply {
        let Reply { callback, data: form, .. } = self.press(message, label);
        assert_eq!(callback, Callback::Form, "{label} opened no form");
        self.begin(self.submitting(message, &form, typed)).wait()
    }

    pub fn submitting(&self, message: &Message, form: &Value, typed: &str) -> Act {
        let field = &form["components"][0]["components"][0]["custom_id"];
        let row = json!({ "type": 1, "components": [{ "type": 4, "custom_id": field, "value": typed }] });
        let data = json!({ "custom_id": form["custom_id"], "components": [row] });
        self.act(Kind::FormSubmit, data, Some(message))
    }

    #[track_caller]
    pub fn typing(&self, line: &str) -> Act {
        let data = self.discord.state().compose_command(self.channel, line);
        self.act(Kind::Command, offered(data), None)
    }

    #[track_caller]
    pub fn pressing(&self, message: &Message, label: &str) -> Act {
        self.pressing_id(message, &message.button(label).custom_id)
    }

    pub fn pressing_id(&self, message: &Message, custom_id: &str) -> Act {
        self.act(Kind::Press, json!({ "custom_id": custom_id, "component_type": 2 }), Some(message))
    }

    /// Sends an act without waiting, so that others can overlap it.
    pub fn begin(&self, act: Act) -> Pending {
        let [pending] = self.begin_all([act]);
        pending
    }

    /// Sends several acts in one burst, with no answer served in between.
    pub fn begin_all<const N: usize>(&self, acts: [Act; N]) -> [Pending; N] {
        let mut state = self.discord.state();
        acts.map(|act| {
            let (listener, replies) = mpsc::channel();
            Pending { interaction: state.send(act, listener), sent: Instant::now(), replies }
        })
    }

    fn act(&self, kind: Kind, data: Value, source: Option<&Message>) -> Act {
        let channel = source.map_or(self.channel, |message| message.channel);
        Act { kind, user: self.user, channel, data, source: source.cloned(), alter: None }
    }
}

#[track_caller]
fn offered(data: Composed) -> Value {
    data.expect("a command that Discord's client would send")
}

/// An act that has been sent.
pub struct Pending {
    pub interaction: Id,
    sent: Instant,
    replies: Receiver<Reply>,
}

impl Pending {
    /// A deferred update that comes sooner than this is the whole answer; a later one buys time for more.
    const PROMPT: Duration = Duration::from_secs(1);

    #[track_caller]
    pub fn wait(self) -> Reply {
        self.outcome().expect("an answer from the bot")
    }

    /// What the member sees in the end, or `None` for "The application did not respond".
    pub fn outcome(self) -> Option<Reply> {
        let first = self.next(DEADLINE)?;
        match first.callback {
            Callback::DeferredMessage => self.next(LONGEST_WAIT),
            Callback::DeferredUpdate if first.at - self.sent > Self::PROMPT => {
                self.next(LONGEST_WAIT / 3).or(Some(first))
            }
            _ => Some(first),
        }
    }

    /// The next reply, be it only a deferral.
    pub fn next(&self, wait: Duration) -> Option<Reply> {
        self.replies.recv_timeout(wait).ok()
    }
}
