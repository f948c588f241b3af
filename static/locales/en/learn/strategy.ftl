### The course on how to win. $house, $from and the like are houses with their owners: "your D".

strategy-title = How to win
strategy-first-course = The rules
strategy-look = Look before you sow
strategy-watch = Watch
strategy-habit = Make it a habit
strategy-ask = Find a house that wins
strategy-play-vote = Play their choice
strategy-goes-on = The game goes on
strategy-wins = With { $house } you can force a win.
strategy-also = So you can with { $house }, which follows this lesson’s idea.
strategy-fails = After { $house }, best play stops you winning.
strategy-took = Here you took { $own } and they took { $theirs }.
strategy-quiet = Here they found nothing to take.
strategy-ended = Here the game ended with { $own } for you and { $theirs } for them.

## What to see in the position that is watched

point-count = One lap shows nothing. But count on from { $house }: after { $laps } laps it ends in { $last }, and captures { $seeds }.
point-threat = If it were their turn, { $from } would capture { $seeds }. Sow { $house }, and they can capture nothing.
point-empty = If it were their turn, { $from } would capture { $seeds }, with the seeds in { $house }. Sow those seeds away.
point-feed = If it were their turn, { $from } would capture { $seeds }. Sowing { $house } adds to { $fed }, and the capture is gone.
point-exchange = You could capture { $taken } with { $bait }, but then { $from } captures { $seeds }. Sow { $house } instead.
point-ready = You have no capture yet. But sow { $house }, and whichever house they choose, you will have one.
point-reserve = A move that stays inside your row is a move in hand. Sowing { $house } leaves you { $own } in hand, to their { $theirs }.
point-opening = Sowing { $house } captures { $seeds } at once. They can take { $lost } back, but then you take { $then }.
