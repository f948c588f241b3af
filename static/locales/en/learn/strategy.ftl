### The course on how to win. $house, $from and the like are houses with their owners: "your D".

strategy-first-course = The rules
strategy-look = Look before you sow
strategy-watch = Watch
strategy-habit = Make it a habit
strategy-play-vote = Play their choice
strategy-goes-on = The game goes on
strategy-wins = With { $house } you can force a win.
strategy-also = With { $house } you can win too, and use this lesson’s idea.
strategy-took = Here you took { $own } and they took { $theirs }.
strategy-quiet = Here they found nothing to take.
strategy-ended = Here the game ended with { $own } for you and { $theirs } for them.

## What to see in the position that is watched

point-count = The first handful takes nothing. But count on from { $house }: after { $laps } laps it ends in { $last }, and captures { $seeds }.
point-threat = If it were their turn, { $from } would capture { $seeds }. Sow { $house }, and they can capture nothing.
point-empty = If it were their turn, { $from } would capture { $seeds }, with the seeds in { $house }. Sow those seeds away.
point-feed = If it were their turn, { $from } would capture { $seeds }. Sowing { $house } adds to { $fed }, and the capture is gone.
point-exchange = You could capture { $taken } with { $bait }, but then { $from } captures { $seeds }. Sow { $house } instead.
point-ready = You have no capture yet. But sow { $house }, and whichever house they choose, you will have one.
point-reserve = Sow { $house }, then count the moves that stay inside each row. You have { $own } of them left, and they have { $theirs }.
point-opening = Sowing { $house } captures { $seeds } at once. They can take { $lost } back, but then you take { $then }.
