### The coach. "Wins", "draws" and "loses" are said only of what is proved. The tests read these
### sentences back, and check each claim against the rules.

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
badge-margin =
    { $lead ->
        [win] +{ $margin }
        [draw] ±0
       *[loss] –{ $margin }
    }
    .estimate = { badge-margin }?
badge-endless = endless

## What a house is worth

verdict-value =
    { $value ->
        [win] { $house-opening } wins
        [draw] { $house-opening } draws
       *[loss] { $house-opening } loses
    }
verdict-worse =
    { $value ->
        [draw] { $house-opening } draws, but { $best-own } wins
       *[loss]
            { $most ->
                [draw] { $house-opening } loses, but { $best-own } draws
               *[win] { $house-opening } loses, but { $best-own } wins
            }
    }
verdict-costs =
    { $value ->
        [win] { $house-opening } costs { $seeds } seeds: { $best-own } wins by more
       *[loss] { $house-opening } costs { $seeds } seeds: { $best-own } loses by less
    }
verdict-best-defence = { $house-opening } is the best defence, but loses by { $seeds }
verdict-all-lose = { $house-opening } loses, as every house does
verdict-fair-try = { $house-opening } is a fair try, but every house loses
verdict-weaker = { $house-opening } looks weaker than { $best-own }
verdict-best = { $house-opening } looks best
verdict-sound = { $house-opening } looks sound

## Why. A line runs $first, $reply, … $last, which comes $later moves after the first and captures
## $seeds. A capture is always of two seeds or more.

why-forced = { $first-opening } is the only house that can be played.
why-ends =
    { $how ->
        [repetition]
            { $one-who ->
                [you] { $first-opening } repeats a position and ends the game: you have { $own } to { $other-possessive } { $theirs }.
               *[other] { $first-opening } repeats a position and ends the game: { $one } has { $own } to { $other-possessive } { $theirs }.
            }
        [stuck]
            { $one-who ->
                [you] { $first-opening } leaves { $stuck } no move and ends the game: you have { $own } to { $other-possessive } { $theirs }.
               *[other] { $first-opening } leaves { $stuck } no move and ends the game: { $one } has { $own } to { $other-possessive } { $theirs }.
            }
       *[capture]
            { $one-who ->
                [you] { $first-opening } captures { $seeds } seeds and ends the game: you have { $own } to { $other-possessive } { $theirs }.
               *[other] { $first-opening } captures { $seeds } seeds and ends the game: { $one } has { $own } to { $other-possessive } { $theirs }.
            }
    }
why-reply-ends =
    { $how ->
        [repetition]
            { $one-who ->
                [you] After { $first }, { $reply } repeats a position and ends the game: you have { $own } to { $other-possessive } { $theirs }.
               *[other] After { $first }, { $reply } repeats a position and ends the game: { $one } has { $own } to { $other-possessive } { $theirs }.
            }
        [stuck]
            { $one-who ->
                [you] After { $first }, { $reply } leaves { $stuck } no move and ends the game: you have { $own } to { $other-possessive } { $theirs }.
               *[other] After { $first }, { $reply } leaves { $stuck } no move and ends the game: { $one } has { $own } to { $other-possessive } { $theirs }.
            }
       *[capture]
            { $one-who ->
                [you] After { $first }, { $reply } captures { $seeds } seeds and ends the game: you have { $own } to { $other-possessive } { $theirs }.
               *[other] After { $first }, { $reply } captures { $seeds } seeds and ends the game: { $one } has { $own } to { $other-possessive } { $theirs }.
            }
    }
why-takes =
    { $how ->
        [run] { $last-opening } ends in { $landing } and captures { $seeds } seeds.
        [lap] { $last-opening } ends in { $landing-own-empty }, facing { $facing }, and captures { $seeds } seeds.
       *[relay] { $last-opening } relays to { $landing-own-empty }, facing { $facing }, and captures { $seeds } seeds.
    }
why-gives =
    { $how ->
        [run] After { $first }, { $last } ends in { $landing } and captures { $seeds } seeds.
        [lap] After { $first }, { $last } ends in { $landing-own-empty }, facing { $facing }, and captures { $seeds } seeds.
       *[relay] After { $first }, { $last } relays to { $landing-own-empty }, facing { $facing }, and captures { $seeds } seeds.
    }
why-prepares =
    { $how ->
        [run] If { $reply } answers { $first }, { $last } ends in { $landing } and captures { $seeds } seeds.
        [lap] If { $reply } answers { $first }, { $last } ends in { $landing-own-empty }, facing { $facing }, and captures { $seeds } seeds.
       *[relay] If { $reply } answers { $first }, { $last } relays to { $landing-own-empty }, facing { $facing }, and captures { $seeds } seeds.
    }
why-misses =
    { $how ->
        [run] There was more to take: { $last } ends in { $landing } and captures { $seeds } seeds.
        [lap] There was more to take: { $last } ends in { $landing-own-empty }, facing { $facing }, and captures { $seeds } seeds.
       *[relay] There was more to take: { $last } relays to { $landing-own-empty }, facing { $facing }, and captures { $seeds } seeds.
    }
why-guards =
    { $most ->
        [0] After { $first }, { $other } can capture nothing, but { $rival } would give away { $lost }.
       *[other] After { $first }, { $other } can capture at most { $most } seeds, but { $rival } would give away { $lost }.
    }
why-sacrifices = { $first-opening } lets { $reply } capture { $given } seeds, but then { $last } captures { $seeds }.
why-gives-later = The cost comes a turn later: after { $first }, { $reply } and { $third }, { $last } captures { $seeds } seeds.
why-misses-later = { $first-opening } would set a trap: if { $reply } answers, { $last } captures { $seeds } seeds.
why-falls-short = { $first-opening } falls short: another house gains more.
why-falls-short-later =
    { $one-who ->
        [you] { $first-opening } falls short: { $later } moves later you have { $own } to { $other-possessive } { $theirs }.
       *[other] { $first-opening } falls short: { $later } moves later { $one } has { $own } to { $other-possessive } { $theirs }.
    }
why-level =
    { $most ->
        [0] { $first-opening } captures nothing, and leaves { $other } nothing to capture.
       *[other] { $first-opening } lets { $other } capture up to { $most } seeds, but no house does clearly better.
    }
why-distant = The reason lies deeper: { $later } moves later, { $last } captures { $seeds } seeds.
why-at-the-end =
    { $one-who ->
        [you] The reason lies at the end: { $later } moves later the game is over, and you have { $own } to { $other-possessive } { $theirs }.
       *[other] The reason lies at the end: { $later } moves later the game is over, and { $one } has { $own } to { $other-possessive } { $theirs }.
    }
why-deep = The reason lies deeper than a few moves, and this is how play goes on.

## A first push towards a good house

nudge-forced = There is only one house to play.
nudge-ends = The end of the game is only a move or two away.
nudge-takes = You can capture here. Follow each house’s last seed.
nudge-guards = Mind the reply: one of your houses would give away { $seeds } seeds.
nudge-prepares = You can prepare a capture for your next turn.
nudge-sacrifices = Give a little here, and you can take back more.
nudge-level = There is little to choose between the houses.
nudge-most = Most houses are sound here, but not all.
nudge-few =
    { $houses ->
        [one] No quick capture decides this, but one house stands out.
       *[other] No quick capture decides this, but { $houses } houses stand out.
    }

## The review

mark-good = good
mark-cost =
    { $mark ->
        [blunder] blunder, cost { $seeds }
       *[slip] slip, cost { $seeds }
    }
mark-estimate =
    { $mark ->
        [blunder] blunder, cost about { $seeds }
       *[slip] slip, cost about { $seeds }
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
