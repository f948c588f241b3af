### Puzzles and the drill, under any rules.

title-with-rules = { $title } · { $rules }
practice-unfetched = The positions did not arrive
    .text = Check your connection, and try again.
puzzle-does-not-win = With { $house } you cannot force a win
daily-easier = An easier one
daily-counted = Today already counts.
daily-rules = Rules: { $rules }.

## The drill where there is no relay, and the handful grows instead

handful-run = Up to { $seeds } seeds: { $right } of { $needed } right in a row.
handful-next = Next come up to { $seeds } seeds.
handful-complete = You can count up to { $seeds } seeds.
handful-progress = You are counting up to { $seeds } seeds, and the drill goes up to { $most }.
