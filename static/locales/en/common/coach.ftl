### The coach. A result is said only of what is proved, and a margin never as a result. The tests read
### these sentences back, and check each claim against the rules.

coach = The coach
coach-looking = The coach is looking…
coach-proved = Proved, with best play on both sides.
coach-estimate = An estimate, not a proof.
coach-unaided = Only an estimate: the coach cannot think in the background here.
coach-line =
    { $moves ->
        [1] A preview of { $house }
       *[other] { $number } of { $moves }: { $house }
    }
coach-put-back = Put it back
hint-which = Which house?
hint-preview = Preview
warning = { $house-opening } looks costly
warning-take-back = Take it back

## What a house is worth

verdict-value =
    { $value ->
        [win]
            { $house-who ->
                [you] With { $house } you can still win
               *[other] { $house-opening } keeps the win in hand
            }
        [draw] { $house-opening } holds a draw
       *[loss] Best play beats { $house }
    }
verdict-ends =
    { $value ->
        [win] { $house-opening } wins the game
        [draw] { $house-opening } draws the game
       *[loss] { $house-opening } loses the game
    }
verdict-worse =
    { $value ->
        [draw] { $house-opening } only holds a draw: { $best-own } can win
       *[loss]
            { $most ->
                [draw] { $house-opening } lets the draw go: { $best-own } holds it
               *[win] { $house-opening } lets the win go: { $best-own } keeps it
            }
    }
verdict-costs =
    { $value ->
        [win] { $house-opening } can still win, but { $best-own } is stronger
       *[loss] { $house-opening } loses ground: { $best-own } is a better try
    }
verdict-defence =
    { $strongest ->
        [yes] { $house-opening } is the best try, but can be beaten
       *[no] { $house-opening } is a fair try, but can be beaten
    }
verdict-weaker = { $house-opening } looks weaker than { $best-own }
verdict-best = { $house-opening } looks best
verdict-sound = { $house-opening } looks sound

## Why. A line runs $first, $reply, … $last, which comes $later moves after the first and captures
## $seeds. In J’erin it may also give $taker the $conceded. A capture is of two seeds or more.

why-forced = { $first-opening } is the only house that can be played.
why-captures =
    { $share ->
        [gift] gives { $taker } { $conceded } seeds
        [both] captures { $seeds } seeds, giving { $taker } { $conceded } on the way
       *[own] captures { $seeds } seeds
    }
why-ending =
    { $how ->
        [repetition] repeats a position and ends the game
        [stuck] leaves { $player } no move and ends the game
        [last-four] ends the game, and the last four go to { $player }
       *[capture]
            { $share ->
                [both] captures { $seeds } seeds, gives { $taker } { $conceded } and ends the game
               *[own] { why-captures } and ends the game
            }
    }: { $one-who ->
        [you] you have
       *[other] { $one } has
    } { $own } to { $other-possessive } { $theirs }
why-ends = { $first-opening } { why-ending }.
why-reply-ends = After { $first }, { $reply } { why-ending }.
why-landing =
    { $how ->
        [run] ends in { $landing }
        [four] makes a four in { $landing }
        [lap] ends in { $landing-own-empty }, facing { $facing },
       *[relay] relays to { $landing-own-empty }, facing { $facing },
    } and { why-captures }
why-takes = { $last-opening } { why-landing }.
why-gives = After { $first }, { $last } { why-landing }.
why-prepares = If { $reply } answers { $first }, { $last } { why-landing }.
why-misses = Played instead, { $last } { why-landing }.
why-guards =
    { $most ->
        [0] After { $first }, { $other } can capture nothing, but { $rival } would give away { $lost }.
       *[other] After { $first }, { $other } can capture at most { $most } seeds, but { $rival } would give away { $lost }.
    }
why-sacrifices = { $first-opening } lets { $reply } capture { $given } seeds, but then { $last } { why-captures }.
why-gives-later = The cost can come a turn later: after { $first }, { $reply } and { $third }, { $last } { why-captures }.
why-misses-later = { $first-opening } would set a trap: if { $reply } answers, { $last } { why-captures }.
why-falls-short = { $first-opening } falls short: another house gains more.
why-falls-short-later =
    { $one-who ->
        [you] { $first-opening } falls short: { $later } moves later you could have { $own } to { $other-possessive } { $theirs }.
       *[other] { $first-opening } falls short: { $later } moves later { $one } could have { $own } to { $other-possessive } { $theirs }.
    }
why-level =
    { $most ->
        [0] { $first-opening } captures nothing, and leaves { $other } nothing to capture.
       *[other] { $first-opening } lets { $other } capture up to { $most } seeds, but no house does much better in the end.
    }
why-distant = The reason lies deeper: { $later } moves later, { $last } could capture { $seeds } seeds.
why-at-the-end =
    { $one-who ->
        [you] The game could end { $later } moves later, when you have { $own } to { $other-possessive } { $theirs }.
       *[other] The game could end { $later } moves later, when { $one } has { $own } to { $other-possessive } { $theirs }.
    }
why-deep = The reason lies deeper than a few moves: “Show me” plays on.

## A first push towards a good house

nudge-forced = There is only one house to play.
nudge-wins = You can win the game with this move.
nudge-ends = The end of the game may be only a move or two away.
nudge-takes = You can capture here. Follow each house’s seeds.
nudge-guards = Mind the reply: one of your houses would give away { $seeds } seeds.
nudge-prepares = You can prepare a capture for your next turn.
nudge-sacrifices = Give a little here, and you can take back more.
nudge-level = There is little to choose between the houses.
nudge-most = Most houses are sound here, but not all.
nudge-few =
    { $houses ->
        [one] Look well ahead: one house stands out.
       *[other] Look well ahead: { $houses } houses stand out.
    }

## The puzzles

puzzle-grade =
    { $grade ->
       *[1] See the capture
        [2] Mind the reply
        [3] Set a trap
        [4] Look far ahead
        [5] Make a sacrifice
    }
