//! A server's daily card, whose easy puzzle one member after another solves, day after day.

use std::collections::HashSet;

use super::game::Game;
use super::{Players, Run, ZONE};
use crate::support::discord::Discord;
use crate::support::discord::message::Message;
use crate::support::discord::model::{Channel, Id, Place, Role, User};
use crate::support::member::Member;
use crate::support::{eventually, expert};

pub struct DailyChannel {
    admin: Member,
    card: Option<Message>,
    /// The member who is pressing Play or is playing. Everyone before them has solved the puzzle.
    player: Option<Member>,
    game: Option<Game>,
    solvers: usize,
    midnights: usize,
    /// The messages in the channel that are accounted for.
    known: HashSet<Id>,
}

impl DailyChannel {
    pub fn new(discord: &Discord) -> Self {
        let channel = Channel::new(Place::Server(Id::fresh()));
        let admin = Member::new(discord, User::new("admin", Role::Moderator), channel);
        Self { admin, card: None, player: None, game: None, solvers: 0, midnights: 0, known: HashSet::new() }
    }

    /// Posts the card, or a copy of it as it is stored.
    fn post(&mut self) -> Option<Message> {
        self.admin.try_slash(&format!("/ngame-admin settings timezone:{ZONE}"))?.private();
        let card = self.admin.try_slash("/ngame-admin daily post:true")?.public();
        self.known.insert(card.id);
        Some(card)
    }

    fn unknown_messages(&self, run: &Run) -> Vec<Message> {
        let messages = run.discord.state().public_messages(self.admin.channel);
        messages.into_iter().filter(|message| !self.known.contains(&message.id)).collect()
    }

    fn note_result(&mut self, run: &mut Run) {
        if let Some(game) = self.game.take_if(|game| game.is_over()) {
            assert!(game.board.has("Streak: 1 day"), "a win was lost or doubled: {}", game.board);
            (self.player, self.solvers) = (None, self.solvers + 1);
            run.tally.daily_wins += 1;
        }
    }
}

impl Players for DailyChannel {
    fn act(&mut self, run: &mut Run) -> Option<()> {
        let Some(card) = &self.card else {
            self.card = Some(self.post()?);
            return Some(());
        };
        let player = self.player.get_or_insert_with(|| Member::stranger(&run.discord).at(card.channel));
        match &mut self.game {
            Some(game) => game.play(player, expert::choice(&game.board.content), run)?,
            None => self.game = Some(Game::new(player.try_press(card, "Play")?.private())),
        }
        self.note_result(run);
        Some(())
    }

    fn audit(&mut self, run: &mut Run) {
        if self.card.is_none() && self.midnights > 0 {
            let card = eventually("the new day's card", || self.unknown_messages(run).pop());
            card.says(&format!("2027-01-{:02}", self.midnights + 1));
            card.says(&format!("streak: **{} day", self.midnights));
            self.known.insert(card.id);
        }
        match (&mut self.game, &self.player) {
            (Some(game), Some(player)) => {
                game.audit(player, run);
                self.note_result(run);
            }
            (None, Some(_)) => self.act(run).expect("an answer to the second press of Play"),
            (_, None) => {}
        }
        let (card, players) =
            (self.post().expect("the card"), self.solvers + usize::from(self.player.is_some()));
        let counts = [format!("card: **{players}**"), format!("Easy **{}**", self.solvers)];
        let shown = card.content.replace(',', "");
        assert!(
            counts.iter().all(|count| shown.contains(count)) || (players == 0 && !shown.contains("card: **")),
            "a player or a win was lost or doubled: expected {counts:?}, but {card}"
        );
        self.card = Some(card);
    }

    fn are_done(&self) -> bool {
        self.player.is_none() && self.solvers > 0
    }

    fn await_midnight(&mut self, run: &mut Run) {
        self.audit_channel(run);
        self.known.extend(self.unknown_messages(run).iter().map(|message| message.id));
        (self.card, self.solvers, self.midnights) = (None, 0, self.midnights + 1);
    }

    /// On the first day, a kill may have left the admin's command unanswered, and so its card unknown.
    fn audit_channel(&mut self, run: &mut Run) {
        let extra = self.unknown_messages(run);
        assert!(self.midnights == 0 || extra.is_empty(), "a card was posted twice: {extra:?}");
    }
}
