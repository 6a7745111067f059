//! One weekly tournament after another, each in a channel of its own. Its host begins it early.

use std::collections::VecDeque;
use std::thread;
use std::time::Duration;

use rand::RngExt;

use super::matches::{Match, audit_record};
use super::{Players, Run};
use crate::support::discord::message::Message;
use crate::support::discord::model::{Channel, Id, Place, Role, User};
use crate::support::member::Member;

#[derive(Default)]
pub struct Tournaments(Vec<Tournament>);

struct Tournament {
    /// Does not play.
    host: Member,
    card: Message,
    entrants: Vec<Member>,
    /// How many of its presses have been answered: each entrant's Join, and then the host's Begin.
    presses: usize,
    is_unanswered: bool,
    announced: Vec<[Id; 2]>,
    /// The first is in play.
    matches: VecDeque<Match>,
    /// Each winner and loser.
    results: Vec<[Member; 2]>,
    results_audited: usize,
    is_champion_announced: bool,
    /// How many cards have been posted for the next week.
    successors: usize,
}

impl Players for Tournaments {
    fn act(&mut self, run: &mut Run) -> Option<()> {
        if let Some(current) = self.0.last_mut().filter(|last| last.champion().is_none()) {
            return current.act(run);
        }
        // A card that got no answer is left behind in its channel.
        let host = Member::new(&run.discord, User::new("host", Role::Manager), Channel::new(Place::HOME));
        let card = host.try_slash("/ngame tournament begins:1d weekly:true")?.public();
        self.0.push(Tournament::new(host, card, run));
        Some(())
    }

    fn audit(&mut self, run: &mut Run) {
        for tournament in &mut self.0 {
            tournament.audit(run);
            tournament.read_channel(run);
        }
    }

    fn are_done(&self) -> bool {
        self.0.last().is_some_and(|last| last.champion().is_some())
    }

    fn audit_channel(&mut self, run: &mut Run) {
        self.audit(run);
        for tournament in &self.0 {
            assert!(tournament.is_champion_announced, "no champion was announced: {}", tournament.card);
            assert_eq!(tournament.successors, 1, "next week's card after {}", tournament.card);
            tournament.champion().unwrap().slash("/ngame stats").public().says("won here: **1**");
        }
    }
}

impl Tournament {
    fn new(host: Member, card: Message, run: &mut Run) -> Self {
        let entrant = |_| Member::stranger(&run.discord).at(host.channel);
        Self {
            entrants: (0..run.dice.random_range(3..=5)).map(entrant).collect(),
            host,
            card,
            presses: 0,
            is_unanswered: false,
            announced: Vec::new(),
            matches: VecDeque::new(),
            results: Vec::new(),
            results_audited: 0,
            is_champion_announced: false,
            successors: 0,
        }
    }

    fn champion(&self) -> Option<&Member> {
        self.results.get(self.entrants.len() - 2).map(|[winner, _]| winner)
    }

    fn has_begun(&self) -> bool {
        self.presses > self.entrants.len()
    }

    fn act(&mut self, run: &mut Run) -> Option<()> {
        if !self.has_begun() {
            return self.join_or_begin();
        }
        if let Some(current) = self.matches.front_mut() {
            current.act(run)?;
            self.note_result();
        } else {
            thread::sleep(Duration::from_millis(2));
            self.read_channel(run);
        }
        Some(())
    }

    /// A second press is refused in much the same words as the first is accepted.
    fn join_or_begin(&mut self) -> Option<()> {
        self.is_unanswered = true;
        match self.entrants.get(self.presses) {
            Some(entrant) => entrant.try_press(&self.card, "Join")?.private().says("joined."),
            None => self.host.try_press(&self.card, "Begin")?.private().says("has begun"),
        };
        (self.presses, self.is_unanswered) = (self.presses + 1, false);
        Some(())
    }

    fn note_result(&mut self) {
        if let Some(result) = self.matches.front().and_then(Match::result) {
            self.results.push(result.map(Member::clone));
            self.matches.pop_front();
        }
    }

    fn audit(&mut self, run: &mut Run) {
        if self.is_unanswered {
            self.join_or_begin().expect("an answer to the second press");
        }
        if let Some(current) = self.matches.front_mut() {
            current.audit(run);
            self.note_result();
        }
        for player in self.results[self.results_audited..].iter().flatten() {
            let count =
                |side: usize| self.results.iter().filter(|result| result[side].id() == player.id()).count();
            audit_record(player, count(0), count(1));
        }
        self.results_audited = self.results.len();

        // The card lags behind, but the refusals of its buttons say how things stand. A press also moves
        // the bracket on, so after a result there is none: the bot must do that by itself.
        if !self.results.is_empty() {
            return;
        }
        let refuses = |member: &Member, label, words| {
            let refusal = member.press(&self.card, label).private();
            assert!(refusal.has(words), "an entry or a result was lost: expected {words:?}, but {refusal}");
        };
        refuses(&self.host, "Leave", if self.has_begun() { "has begun" } else { "haven't joined" });
        if !self.has_begun() {
            self.entrants[..self.presses].iter().for_each(|entrant| refuses(entrant, "Join", "already"));
        }
    }

    fn read_channel(&mut self, run: &mut Run) {
        let posts = run.discord.state().take_posts(self.host.channel);
        for post in posts {
            let named: Vec<_> =
                self.entrants.iter().filter(|entrant| post.mentions(entrant.user)).cloned().collect();
            if post.has("took part") {
                self.note_champion(&post, run);
            } else if post.offers("Join")
                && post.button("Join").custom_id != self.card.button("Join").custom_id
            {
                assert!(self.champion().is_some(), "next week's card came before the final: {post}");
                self.successors += 1;
            } else if post.mentions(self.host.user) {
                // A kill as the card is posted can leave its place unknown, and then a second copy takes over.
                self.card.id = post.id;
            } else if let (Ok(pair), true) = (named.try_into(), post.has("⚔️") && post.has("Ready")) {
                self.note_pairing(pair, post);
                run.tally.pairings += 1;
            }
        }
    }

    /// Its board, or a ping of both its players.
    fn note_pairing(&mut self, pair: [Member; 2], post: Message) {
        let ids = pair.each_ref().map(Member::id);
        assert!(!self.announced.contains(&ids), "a pairing was announced twice: {post}");
        assert!(self.results.iter().all(|[_, loser]| !ids.contains(&loser.id())), "a loser plays on: {post}");
        self.announced.push(ids);
        self.matches.push_back(Match::new(pair, post));
    }

    /// The card is edited first, so by now it has every result.
    fn note_champion(&mut self, announcement: &Message, run: &mut Run) {
        assert!(!self.is_champion_announced, "a champion was announced twice: {announcement}");
        announcement.says(&format!("{} players", self.entrants.len()));
        let card = run.discord.state().message(self.card.id).unwrap().clone();
        let champion = self.champion().expect("a final before the champion").id();
        assert_eq!([announcement.winner(), card.winner()], [Some(champion); 2], "{announcement}{card}");

        let line = |[winner, loser]: &[Member; 2]| {
            format!("{} beat {}", winner.user.mention(), loser.user.mention())
        };
        let has_all = self.results.iter().all(|result| card.content.contains(&line(result)));
        assert!(has_all && card.content.matches(" beat ").count() == self.results.len(), "{card}");
        assert_eq!(self.announced.len(), self.results.len(), "a pairing too many: {card}");
        self.is_champion_announced = true;
        run.tally.champions += 1;
    }
}
