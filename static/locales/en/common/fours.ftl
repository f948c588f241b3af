### J’erin, the game of fours.

four-passing = Four in passing, for { $owner }
    .reason = A passing seed makes four in { $house }: they go to its owner, { $owner }.
last-four =
    { $seeds ->
        [1] The last seed goes to { $taker }
        [4] The last four go to { $taker }
       *[other] The last { $seeds } go to { $taker }
    }
    .reason =
        { $seeds ->
            [1] That four leaves only one seed, so it goes to { $taker } too.
           *[other] That four leaves only { $seeds } seeds, so they go to { $taker } too.
        }
fours-landing-empty = Last seed in { $last-empty }: the move ends there.
fours-in-passing = Fours made in passing go to the house’s owner. { $landing }
fours-both = { $own }, and { $other } { $theirs }
fours-relay-gives = { $relay } It gives { $other } { $theirs }.
fours-move-gives = { $outcome }, { $theirs } given

## How to play

topic-fours = Capture fours
    .text = When a seed makes exactly four in a house, they are captured at once. If it was your last seed they are yours, in either row, and your turn ends. If not, they go to the house’s owner, and you sow on.
    .relay = If your last seed falls among others and does not make four, scoop them all and sow on. A last seed in an empty house ends your turn.
    .after = After: { $seeds } each
topic-last-four = The last four
    .text = Whoever captures a four that leaves only four seeds takes those too.
topic-feed = Feed
    .text = If your opponent’s row is empty, you must play a move that leaves seeds in it, if you can.
