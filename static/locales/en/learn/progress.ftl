### The progress page, and the ways to practise that it leads to.

progress-grade = Grade { $number } of { $grades }: { $grade }.
progress-laps =
    { $laps ->
        [one] You are counting one lap, and the drill goes up to { $most }.
       *[other] You are counting { $laps } laps, and the drill goes up to { $most }.
    }

## The ladder

ladder-title = From { -ope } to { -ota }
ladder-climbed = You are an { -ota }
ladder-play = Play { $level }
ladder-record =
    { $drawn ->
        [0] Won { $won }, lost { $lost }
       *[other] Won { $won }, drew { $drawn }, lost { $lost }
    }

## The day's puzzle

daily-waiting = Not solved yet.
daily-solved = Solved.
daily-streak =
    { $days ->
        [one] Your streak is one day.
       *[other] Your streak is { $days } days.
    }
daily-line =
    { -ayo } puzzle, { $date }: solved { $tries ->
        [one] at the first try
       *[other] in { $tries } tries
    }{ $hinted ->
        [yes] , with a hint.
       *[no] .
    }{ $days ->
        [one] { "" }
       *[other] { " " }{ $days } days in a row.
    }

## The visitor's blunders

blunders-title = Your blunders
blunders-searching = Looking through your last games…
blunders-left =
    { $left ->
        [0] None to put right.
        [one] One to put right.
       *[other] { $left } to put right.
    }
blunders-none = No blunders to put right
    .text = When you blunder against the computer, the move comes back here as a puzzle.
blunder-rules = From a game of { $rules }.
blunder-ask = Find a better house
    .text =
        { $proved ->
            [yes] Here you played { $house }, and another house was better.
           *[no] Here you played { $house }, and another house looks better.
        }
blunder-right =
    { $wins ->
        [yes] Solved: { $house } keeps the win
       *[no] Solved: { $house } is a good move
    }
blunder-wrong =
    { $proved ->
        [yes] There is a better house than { $house }
       *[no] Another house looks better than { $house }
    }

## The counting drill

drill-ask = Where does the last seed fall?
    .text = Sow { $house } in your head, and choose the house where it stops.
drill-shown = This is how it goes
drill-fell =
    { $laps ->
        [one] The last seed fell in { $last }.
       *[other] After { $laps } laps, the last seed fell in { $last }.
    }
drill-wrong = You chose { $chosen }, but the last seed fell in { $last }.
drill-run =
    { $laps ->
        [one] One lap: { $right } of { $needed } right in a row.
       *[other] { $laps } laps: { $right } of { $needed } right in a row.
    }
drill-next-length =
    { $laps ->
        [one] Next comes one lap.
       *[other] Next come { $laps } laps.
    }
drill-complete = You can count { $laps } laps.
