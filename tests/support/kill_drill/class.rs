//! One puzzle card after another, each tried by pupil after pupil until they win.

use rand::RngExt;

use super::game::Game;
use super::{Players, Run};
use crate::support::discord::message::Message;
use crate::support::expert;
use crate::support::member::Member;

/// One page of results.
const PUPILS: usize = 30;
const WINNERS_ON_A_CARD: usize = 10;

#[derive(Default)]
pub struct Classes {
    current: Option<Class>,
    /// Closed, but not yet seen to be.
    closed: Vec<Class>,
}

struct Class {
    teacher: Member,
    card: Message,
    /// All but the last have won.
    pupils: Vec<Pupil>,
    game: Option<Game>,
}

struct Pupil {
    member: Member,
    tries: usize,
    has_won: bool,
}

impl Players for Classes {
    fn act(&mut self, run: &mut Run) -> Option<()> {
        match &mut self.current {
            Some(class) if class.winners() < PUPILS => class.play(run)?,
            Some(class) => {
                class.teacher.try_press(&class.card, "Close")?.private().says("closed");
                self.closed.extend(self.current.take());
            }
            None => {
                // A card that got no answer is left behind in its channel.
                let teacher = Member::stranger(&run.discord);
                let card = teacher.try_slash("/ngame puzzle game:got-it")?.public();
                self.current = Some(Class { teacher, card, pupils: Vec::new(), game: None });
            }
        }
        Some(())
    }

    fn audit(&mut self, run: &mut Run) {
        for class in self.current.iter_mut().chain(&mut self.closed) {
            class.audit(run);
        }
        let shown: Vec<_> = self.closed.extract_if(.., |class| class.card.offers("Explain")).collect();
        for class in shown {
            class.audit_card(run);
        }
    }

    fn are_done(&self) -> bool {
        self.current.as_ref().is_some_and(|class| class.game.is_none() && class.winners() > 0)
    }

    fn audit_channel(&mut self, run: &mut Run) {
        self.audit(run);
        assert!(self.closed.is_empty(), "a card does not show that it has closed: {}", self.closed[0].card);
        self.current.as_ref().expect("an open card").audit_card(run);
    }
}

impl Class {
    fn winners(&self) -> usize {
        self.pupils.iter().filter(|pupil| pupil.has_won).count()
    }

    fn play(&mut self, run: &mut Run) -> Option<()> {
        if self.winners() == self.pupils.len() {
            let member = Member::stranger(&run.discord).at(self.teacher.channel);
            self.pupils.push(Pupil { member, tries: 0, has_won: false });
        }
        let pupil = &self.pupils.last().unwrap().member;
        let Some(game) = &mut self.game else {
            self.game = Some(Game::new(pupil.try_press(&self.card, "Play")?.private()));
            return Some(());
        };
        let best = Some(expert::choice(&game.board.content)).filter(|best| game.board.offers(best));
        let choice = best.filter(|_| run.dice.random_bool(0.85)).unwrap_or_else(|| game.any_move(run));
        game.play(pupil, choice, run)?;
        self.note_move(run);
        Some(())
    }

    fn note_move(&mut self, run: &mut Run) {
        let pupil = self.pupils.last_mut().unwrap();
        if self.game.as_ref().is_some_and(|game| game.seen.len() <= 2) {
            pupil.tries += 1;
            run.tally.tries += 1;
        }
        if let Some(game) = self.game.take_if(|game| game.is_over()) {
            pupil.has_won = game.board.winner() == Some(pupil.member.id());
        }
    }

    fn audit(&mut self, run: &mut Run) {
        if let (Some(game), Some(pupil)) = (&mut self.game, self.pupils.last())
            && game.audit(&pupil.member, run)
        {
            self.note_move(run);
        }
        {
            // A kill as the card is posted can leave its place unknown, and then a second copy takes over.
            let mut state = run.discord.state();
            let id = state.take_posts(self.teacher.channel).pop().map_or(self.card.id, |copy| copy.id);
            self.card = state.message(id).unwrap().clone();
        }
        let results = self.teacher.press(&self.card, "Results").private();
        let row = |Pupil { member, tries, has_won }: &Pupil| match (member.user.mention(), has_won) {
            (name, true) => format!("✅ {name} won on try {tries}"),
            (name, false) => format!("⬜ {name} · {}", count_of(*tries)),
        };
        let seen: Vec<_> = self.pupils.iter().filter(|pupil| pupil.tries > 0).map(row).collect();
        let found: Vec<_> = results.content.lines().filter(|line| line.starts_with(['✅', '⬜'])).collect();
        assert!(
            results.has("Tried:") && found == seen,
            "a try was lost or doubled: saw {seen:?}, but {results}"
        );
    }

    fn audit_card(&self, run: &mut Run) {
        let tried = self.pupils.iter().filter(|pupil| pupil.tries > 0).count();
        self.card.says(&format!("Tried: **{tried}** · Won: **{}**", self.winners()));
        for (place, pupil) in (1..).zip(&self.pupils[..self.winners().min(WINNERS_ON_A_CARD)]) {
            let entry = format!("{place}` {} · {}", pupil.member.user.mention(), count_of(pupil.tries));
            assert!(self.card.content.contains(&entry), "expected {entry}: {}", self.card);
        }
        run.tally.cards += 1;
    }
}

fn count_of(tries: usize) -> String {
    format!("{tries} {}", if tries == 1 { "try" } else { "tries" })
}
