### Why a request was turned down: the cause first, then what to do instead.

## Commands and buttons

refused-damaged-button = That button is damaged. `/ngame board` posts your game with new ones.
refused-unknown-command = I don't know that command or option. `/ngame help` lists them.
refused-bad-option = `{ $option }` is missing, or can't take that value. See `/ngame help`.
# $choices is a list: "`no-repeat`, `double` or `cards`".
refused-unknown-choice = `{ $option }` must be { $choices }.
refused-unknown-game = That game has gone: I have no record of it here. Start one with `/ngame start`.
refused-flooding = I'm still busy with your earlier requests. Slow down, then try again.

## Whose game, and whose turn

refused-no-game = You have no game here. Start one with `/ngame start`.
# A sentence on why it ended follows each of these two.
last-game-won = { $winner } won your last game here.
last-game-no-result = Your last game here had no result.
refused-already-playing = You are already playing here: { $game }. Finish it, or resign.
refused-already-waiting = You are already waiting for a game here: { $game }. Leave that first.
refused-too-many = You have { $games } games going, which is the limit. Finish or leave one first.
# A line of the list that follows.
listed-game = { $game } in { $channel }
refused-player-busy = { $name } has another game to finish first. Press Rematch again then.
refused-invited = You have no game here yet. Accept the challenge from { $host } first.
refused-not-your-game = This isn't your game. Start your own with `/ngame start`.
refused-not-your-turn = It isn't your turn. Wait for { $mover } to move.
refused-thinking = The computer is still thinking. Try again in a moment.
refused-out = You are out of this party, and free to play with `/ngame start`.
refused-not-begun = Your game hasn't begun. Wait for players, or leave with `/ngame resign`.
refused-over = That game is over. Start one with `/ngame start`.
refused-not-over = That game isn't over. Try again when it is.

## Challenges and parties

refused-hidden = This server keeps my replies private, so nobody could join. Ask an admin to add ngame, or play the computer with `/ngame start`.
refused-read-only = You may not send messages here, so I can't post that for you. Try a channel where you may, or play the computer in private with `/ngame start`.
refused-alone = Nobody else can see this chat. Try a server or a group, or play the computer with `/ngame start`.
refused-alone-in-terminal = To share this keyboard, run `ngame play --players 2`.
refused-challenged-self = You can't challenge yourself. Pick someone else, or play the computer with `/ngame start`.
refused-challenged-bot = Bots can't take that challenge. Pick a person, or play me with `/ngame start`.
# $moment is a time from now, which Discord words itself: "in 40 seconds".
refused-recently-declined = A challenge between you two was just declined. Try again { $moment }.
refused-own-invitation = This is your own challenge. Wait for an answer, or press Cancel.
refused-not-invited = This challenge is for { $guest }. Make your own with `/ngame challenge`.
refused-not-host = Only { $host } can do that. Ask them to.
refused-already-begun = Too late: that game has already begun. Make your own with `/ngame challenge` or `/ngame party`.
refused-already-joined = You already have a seat. Wait for the host to press Begin.
refused-not-joined = You haven't joined this party. Press Join for a seat.
refused-not-yours-to-cancel = Only the challenger can cancel. Press Decline to say no.
refused-lobby-full = All { $seats } seats are taken. Host another with `/ngame party`.
refused-nobody-joined = A party needs at least 2 players. Wait for someone to press Join.
refused-already-rematched = That rematch has already begun. Use the newer board.
refused-already-wished = You have already asked for a rematch. It begins when everyone has.
refused-already-ready = You are ready. The game begins when your opponent is too.
refused-not-ready = Your match waits until both players have pressed Ready. `/ngame board` shows the button.
refused-unchallengeable = { $name } has asked not to be challenged. Leave out `opponent` to challenge anyone.
refused-player-gone = One of the players is gone. Find another with `/ngame challenge`.
refused-not-moderator = Stopping a game needs Manage Messages. Leave your own with `/ngame resign`.
refused-nothing-to-stop = { $name } has no game or invitation here. Use this in the channel where they play.

## Help and records

refused-no-help-here = Hints and undo are only for games against the computer. Practise with `/ngame start`.
refused-would-help = That could give away the winning move in your game in { $channel }: { $game }. Finish that game first, or resign it.
refused-nothing-to-undo = There is nothing to undo. Make a move first.
refused-nothing-to-retry = No mistake of yours decided that game, so there is nothing to retry. Play another.
refused-nothing-to-review = Only two-player games have a review. `/ngame history` lists the moves.
refused-already-shared = You have already shared this puzzle here. Use `/ngame daily` in another channel to share it there.
refused-coach-off = This server has turned off hints, undo, reviews and explanations. They still work in a DM with me.
refused-needs-server = That works only in a server. Ask in one, or see `/ngame stats`.

## The bot's own failures

fault-storage = I couldn't save that, so nothing has changed. Try again in a moment.
fault-busy = I'm too busy right now, so nothing has changed. Try again in a moment.
fault-shutting-down = I'm restarting, and your game is safe. Try again in a moment.
fault-unreadable = Discord sent that in a form I couldn't read, so nothing has changed. If it keeps happening, tell whoever runs this bot.
fault-unfinished = I couldn't finish erasing your data, though some of your games may have ended. Press the button again in a moment.
fault-auto-mod = That went through, but this server's AutoMod blocked my reply. Try `/ngame board`, or `/ngame history` for the moves.
fault-closed-thread = That went through, but I can't show it, since this thread is archived or locked. Reopen it, then use `/ngame board`.
fault-unshown = That went through, but Discord wouldn't show my reply. Try `/ngame board`, or `/ngame history` for the moves.
# These three go to the host of a puzzle or a tournament.
fault-event-no-access = I can't see this channel, so this event is paused. In a private thread, mention me to add me to it. Anywhere else, ask an admin to give me View Channel. I will keep trying for a day.
fault-event-no-permission = I'm not allowed to post here, so this event is paused. Ask an admin to give me Send Messages, or Send Messages in Threads. I will keep trying for a day.
fault-event-refused = Discord won't let me post this event here, so it is paused. Ask an admin whether AutoMod blocks it, or the thread is locked. I will keep trying for a day.
fault-bug = Something went wrong on my side. `/ngame board` shows where your game stands.
