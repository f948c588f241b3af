### Live tables.

live-no-server = This copy of the game has no live tables.
    .advice = Open the invitation’s own link, or play by link.

## Before the game

live-finding = Finding the table
    .overdue = The server is not answering. Check the connection: this page will keep trying.
live-missing = No table { $code }
live-inviting = Invite your friend
live-invite = Invite others
    .picture = A QR code that opens this table
    .code = Scan, or read out
    .link = Send this link
    .watch = Once both seats are taken, anyone with the link can watch.
live-invited = { $host-opening } invites you to play
    .unnamed = You are invited to play
live-terms =
    { $seconds ->
        [0] { $rules } · No clock
        [one] { $rules } · One second a move
       *[other] { $rules } · { $seconds } seconds a move
    }
live-sit = Sit down
    .watch = Only here to watch? Stay, and the game will appear.
live-hide = Hide the seed
    .detail = Choose a hand, and { $guesser } will guess.
live-hiding = { $hider-opening } is hiding the seed
    .detail =
        { $guesser-who ->
            [you] Then you guess the hand.
           *[other] Then { $guesser } guesses the hand.
        }
live-guessing = { $guesser-opening } is guessing
    .detail = A right guess moves first.

## Who is there

live-open = The table is open
live-closed = The table has closed
live-reconnecting = Reconnecting
live-here = { $player-opening } is here
    .both = Both are here
live-away = { $player-opening } is away
    .both = Both are away
live-watchers = { $watchers } watching
    .others =
        { $others ->
            [0] You are watching
            [one] You and 1 other are watching
           *[other] You and { $others } others are watching
        }
live-score =
    { $draws ->
        [0] Games { $near }–{ $far }
       *[other] Games { $near }–{ $far }, { $draws } drawn
    }
live-clock =
    { $seconds ->
        [one] One second left
       *[other] { $seconds } seconds left
    }
# The tab's title.
live-title = Your turn · { -ayo }
    .offer = { $offer }

## Offers and talk

live-take-back = Take back
live-offer-draw = Offer a draw
live-accept = Accept
live-decline = Decline
live-offered =
    { $player-who ->
        [you]
            { $offer ->
               *[draw] You have offered a draw.
                [take-back] You have asked to take back your move.
                [rematch] You have asked for a rematch.
            }
       *[other]
            { $offer ->
               *[draw] { $player-opening } offers a draw.
                [take-back] { $player-opening } asks to take back a move.
                [rematch] { $player-opening } asks for a rematch.
            }
    }
live-declined =
    { $offer ->
       *[draw] { $player-opening } declines the draw.
        [take-back] { $player-opening } says that the move stands.
        [rematch] { $player-opening } declines the rematch.
    }
live-taken-back = { $player-opening-possessive } move is taken back.
live-resign = Resign
    .title = Resign this game?
    .effect = It ends now, and you lose.
live-say = Say
    .title = Say something
live-greet = Greet
live-answer = Answer
live-said = { $player-opening }: { $words }
    .watcher = An onlooker: { $words }
phrase-good-luck = Good luck!
phrase-well-played = Well played!
phrase-thanks = Thank you for the game.

## The seat

live-give-name = Add your name
live-seat = Your seat
    .rename = Change
    .about = To play on another device, open this link there. Keep it to yourself: whoever has it can move for you.
    .link = Your private link
live-seat-unused = The private link was not used.
    .held = This device has another seat at the table already.
    .unknown = No seat at this table belongs to it.
unsaved-seat = This browser is not saving your seat. Keep this tab open, or copy the link under Menu, Your seat.

## Endings

live-go-on-by-link = Play on by link

## What was not done, and why

live-unsent = This will be sent when the connection is back.
    .move = Your move will be sent when the connection is back.
live-undone = That was not done.
    .move = Your move is taken back.
    .move-against = Your move against { $player } is taken back.
    .sit = You were not seated.
live-unsaid = That was not said.
    .offline = There is no connection just now.
refused-unknown-table = No table has this code. Check it, or ask for a new link: a table closes when it has been idle for long.
refused-expired = The server no longer keeps this table.
refused-code-taken = Another table has this code. Open a new table.
refused-server-too-old = The server is older than this page. Ask its owner to update it.
refused-seat-taken = Someone else sat down first. You can stay and watch.
refused-not-seated = Only the two players can do that.
refused-not-your-turn = It is not your turn.
refused-empty-house = That house is empty.
refused-endless-move = That house’s relay would never end.
refused-must-feed = You must give the empty row a seed.
refused-not-now = The game is not at that stage.
refused-overtaken = The game had moved on before it arrived.
refused-already-offered = You have asked that already. You can ask again after the next move.
refused-no-offer = The offer is no longer open.
refused-nothing-to-take-back = You have no move to take back.
refused-not-ahead = Only the player ahead may answer a greeting.
refused-still-sending = The last thing that you did has not reached the server yet. Try again when it has.
refused-log-full = This table has seen all the play that it can keep. Open a new one.
refused-not-saved = The server could not save it, and its disk may be full. Try again in a while.
refused-malformed = The server could not read what this page sent. Reload, and try again.
refused-too-fast = That was too much too quickly. Wait a moment.
refused-too-many-tables = Too many tables have been opened from your network. Wait a while.
refused-too-many-wrong-codes = Too many wrong codes have been tried from your network. Wait a while.
refused-too-many-watchers = This table has all the watchers that it can take. Wait for one to leave.
refused-too-many-guests = This night has all the phones that it can take. Give your name to the host.
refused-too-many-connections = The server is full just now. This page will keep trying.
refused-page-too-old = This page is older than the server. Reload it.
refused-too-many-renames = You have changed your name at this table too often.
refused-other = The server refused, for a reason that this page does not know. Reload, and try again.
