### A game at the table.

board = The board
board-house =
    { $seeds ->
        [one] { $house-opening }, { $seeds } seed
       *[other] { $house-opening }, { $seeds } seeds
    }
    .playable = { board-house }, playable
    .endless = { board-house }, cannot be played: its relay never ends
board-store =
    { $seeds ->
        [one] { $owner-opening-possessive } store, { $seeds } seed
       *[other] { $owner-opening-possessive } store, { $seeds } seeds
    }
headline-turn = { $mover-opening-possessive } turn
headline-sowing =
    { $mover-who ->
        [you] You are sowing
       *[other] { $mover-opening } is sowing
    }
headline-thinking = The computer is thinking
headline-looking-back =
    { $number ->
        [0] Looking back at the start
       *[other] Looking back at move { $number }
    }
game-over = The game is over
latest-move = Latest move
remark-stand-in = The computer cannot think in the background here, so it plays as { $level }.
remark-proved = The computer’s last move is proved best.
remark-unproved = Time ran out: the computer’s last move was not proved.
remark-proves = The computer proves each move that it can.
remark-another-game = A move from here starts another game.
remark-parted = This game went two ways at move { $number }. Your games has both.
remark-changed = The last move has changed: { $house } was taken back.

## Captions. Each is one short line, with its reason a tap away.

caption-why = Why?
caption-less = Less
caption-choose = Choose a ringed house to sow.
caption-scoop =
    { $seeds ->
        [one] One seed from { $house-own }
       *[other] { $seeds } seeds from { $house-own }
    }
    .reason =
        { $seeds ->
            [one] One seed from { $house }: it falls in the next house.
           *[other] { $seeds } seeds from { $house }: one falls in each house.
        }
    .round = { $seeds } seeds from { $house }: they fall one by one, right round the board and on.
caption-relay = Scoop { $seeds } and sow on
    .reason = Last seed among others in { $house }: scoop all { $seeds } and sow on.
caption-long-relay = A long relay: lap { $lap }
caption-skip = It skips its own house
    .reason = A handful this big skips the house that it came from, { $house }.
caption-landing =
    { $seeds ->
        [0] No capture
       *[other]
            { $mover-who ->
                [you] You capture { $seeds }
               *[other] { $mover-opening } captures { $seeds }
            }
    }
caption-leftovers = Each keeps their own row
caption-whole-relay =
    { $laps ->
        [one] { $house-opening } stops in { $last } after one lap
       *[other] { $house-opening } stops in { $last } after { $laps } laps
    }{ $seeds ->
        [0] .
       *[other] , and captures { $seeds }.
    }
remark-preview = To see a whole relay, hold a house or press W.
    .touch = To see a whole relay, hold a house.
caption-preview =
    { $seeds ->
        [one] The seed lands in { $last }
       *[other] The last of { $seeds } lands in { $last }
    }
landing-opposite =
    { $mover-who ->
        [you] Last seed in { $last-empty }: you capture the { $seeds } opposite, and that seed too.
       *[other] Last seed in { $last-empty }: { $mover } captures the { $seeds } opposite, and that seed too.
    }
landing-nothing-opposite = Last seed in { $last-empty }: nothing lies opposite, so nothing is captured.
landing-other-row = Last seed in { $last-empty }: that is not { $mover-possessive } row, so nothing is captured.
landing-two-or-three =
    { $mover-who ->
        [you] Last seed in { $last }: it makes { $seeds }, and you capture them.
       *[other] Last seed in { $last }: it makes { $seeds }, and { $mover } captures them.
    }
landing-run =
    { $mover-who ->
        [you] Last seed in { $last }: you capture a run of twos and threes, { $seeds } in all.
       *[other] Last seed in { $last }: { $mover } captures a run of twos and threes, { $seeds } in all.
    }
landing-own-row = Last seed in { $last }: nothing is captured in the sower’s own row.
landing-wrong-count = Last seed in { $last }: it makes { $seeds }. To capture, it must make exactly two or three.
landing-spared = Last seed in { $last }: that would take every seed in the row, so none is captured.
refusal-not-yours = { $house-opening } is not yours. Choose a house in { $mover-possessive } row.
refusal-empty = { $house-opening } is empty. Choose a house with seeds in it.
refusal-endless = { $house-opening } is endless: its relay would go on past 1,000 laps. Choose another.
refusal-must-feed = You must feed { $hungry-possessive } empty row, and { $house } would leave no seed there.
refusal-game-over = The game is over.

## Counting along with a sowing

count-in-hand = Lap { $lap }: { $seeds } in hand
count-last-seed = Lap { $lap }: the last seed
count-for-store = { $seeds } for the store
count-into-store = Into the store
sowing-controls = The sowing
sowing-go-on = Go on
sowing-lap-back = Back a lap
sowing-seed-back = Back a seed
sowing-seed-on = On a seed
sowing-lap-on = On a lap

## For a screen reader

spoken-turn = { $mover-opening-possessive } turn.
spoken-move =
    { $mover-who ->
        [you]
            { $laps ->
                [one] You play { $house-letter }: { $laps } lap.
               *[other] You play { $house-letter }: { $laps } laps.
            }
       *[other]
            { $laps ->
                [one] { $mover-opening } plays { $house-letter }: { $laps } lap.
               *[other] { $mover-opening } plays { $house-letter }: { $laps } laps.
            }
    }
spoken-undone =
    { $moves ->
        [1] Took back { $first }.
        [2] Took back { $first } and { $last }.
       *[other] Took back { $moves } moves, from { $first } to { $last }.
    }
spoken-redone =
    { $moves ->
        [1] Played { $first } again.
        [2] Played { $first } and { $last } again.
       *[other] Played { $moves } moves again, from { $first } to { $last }.
    }
spoken-row = { $owner-opening-possessive } row: { $houses }. Store: { $store }.
spoken-win =
    { $winner-who ->
        [you] You win.
       *[other] { $winner-opening } wins.
    }
spoken-draw = It is a draw.

## The list of moves

moves-title = Moves
moves-watch-again = Watch the last move again
move-house = { $house-opening }
move-outcome =
    { $seeds ->
        [0]
            { $laps ->
                [one] { $laps } lap
               *[other] { $laps } laps
            }
       *[other]
            { $laps ->
                [one] { $laps } lap, { $seeds } captured
               *[other] { $laps } laps, { $seeds } captured
            }
    }

## The result

result-win =
    { $winner-who ->
        [you] You win
       *[other] { $winner-opening } wins
    }
    .brief =
        { $winner-who ->
            [you] You win, { $most } to { $least }
           *[other] { $winner-opening } wins, { $most } to { $least }
        }
result-draw = A draw
    .brief = A draw, { $most } to { $least }
result-sum = { $captured } captured + { $left } left over
result-greeting = We greet the { -ota }, the champion!
result-left-on-board =
    { $seeds ->
        [one] The one still on the board cannot change that.
       *[other] The { $seeds } still on the board cannot change that.
    }
ending-majority = { $winner-opening-possessive } store holds more than half of the 48 seeds.
ending-half-each = Each player has captured 24 seeds, exactly half.
ending-circling = This position has come round again, so the { $seeds } seeds still circling count for nobody.
ending-repeated = This position has come round again. Each player keeps the seeds in their own row.
ending-empty-row = { $stuck-opening-possessive } row is empty, so there is no move. Each player keeps the seeds in their own row.
ending-cannot-feed = { $stuck-opening } cannot feed the empty row, so there is no move. Each player keeps the seeds in their own row.
ending-endless = { $stuck-opening-possessive } only moves are endless. Each player keeps the seeds in their own row.
rematch = Rematch
play-again = Play again
next-level = Next: { $level }
picture = Picture
picture-title = A picture of the game
picture-drawing = Drawing the board…
picture-failed = The picture could not be made. Check the connection, then open it again.
picture-save = Save the picture

## The greeting

greeting-title = Greet the players
greeting = { -marked-greeting }
    .meaning = { -greeting-meaning }
greeting-answer = { -answer }
    .meaning = { -answer-meaning }
greeting-level = The stores are level at { $seeds } each, so nobody answers.
greeting-leader =
    { $leader-who ->
        [you] You lead { $most } to { $least }, so only you may answer:
       *[other] { $leader-opening } leads { $most } to { $least }, so only { $leader } may answer:
    }
