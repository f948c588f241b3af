### Games over days, the clock's grace, and a seat that was lost.

## Away from the table

live-waiting =
    { $games ->
        [0] No live game waits for you.
        [one] One game waits for you.
       *[other] { $games } games wait for you.
    }
# Beneath “Your turn” or “Answer”, on a button.
live-against = with { $player }
# Each count is 2 or more.
live-checked = No connection. Last checked a moment ago.
    .minutes = No connection. Last checked { $count } minutes ago.
    .hours = No connection. Last checked { $count } hours ago.
    .days = No connection. Last checked { $count } days ago.
    .unknown = No connection, so your live games are as you last saw them.
live-timed = You have a timed game with { $player }.
    .running = Your clock is running against { $player }.
    .title = Timed game

## At the table

live-hidden = It is hidden. Your friend guesses on sitting down.
    .by-chance = Choose a hand, or leave it to chance.
live-next-game = Next game
live-tell = Tell them
    .turn = It is your turn in our game of { -ayo }:
    .news = There is news in our game of { -ayo }:
    .label = Send this message
    .copied = Copied. Paste it into a message.
live-clock-waits = The clock starts when both players are at the table.
live-grace = Grace { $seconds }
    .running =
        { $player-who ->
            [you] You have no connection. Your grace runs first, and then your time.
           *[other] { $player-opening } has no connection. Their grace runs first, and then their time.
        }

## A seat that is in another browser

live-my-game = This is my game
    .private-link = Your seat is in the browser where you sat down, perhaps a chat app’s own. Open the game there, choose Menu, then Your seat, and open that private link here.
    .new-table = Or play on at a new table, with the same moves. The other player has only to accept.
    .as = Play on as { $player }
    .asked = Someone has asked to play on at a new table. You can ask once that is answered.
live-claim = Someone says they are { $player }, in another browser. Play on with them at a new table?
    .brief = Someone asks to play on as { $player }.
    .waiting = You have asked { $player } to play on at a new table.
    .declined = { $player-opening } declines to play on at a new table.
live-sequel = This game has gone on at a new table.
    .go = Go there
live-unsent-timed = No connection. Your move counts only if it is back before your grace and time run out.
