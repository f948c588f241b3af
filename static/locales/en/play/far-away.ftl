far-away = A friend, far away
    .about = Open a table and send one link. You each see the other’s moves as they are sown.
far-away-clock = Clock
    .choice =
        { $seconds ->
            [0] No clock
           *[other] { $seconds } seconds a move
        }
far-away-open = Open a table
far-away-by-link = Play by link
join-table = Join with a code
    .label = The table’s code
    .example = K7QM-2XPD
    .button = Join
link-room-code = “{ $text }” is not a table’s code, which has eight letters and digits.
link-seat-secret = The end of this private link is missing or damaged. Copy it again.

## Endings

early-win =
    { $how ->
        [out-of-time] { $loser-opening } ran out of time.
       *[resignation] { $loser-opening } resigned.
    }
    .brief =
        { $winner-who ->
            [you]
                { $how ->
                    [out-of-time] You win on time
                   *[resignation] You win by resignation
                }
           *[other]
                { $how ->
                    [out-of-time] { $winner-opening } wins on time
                   *[resignation] { $winner-opening } wins by resignation
                }
        }
early-draw = Both players agreed to it.
    .brief = A draw, by agreement

## What was not done, and why

refused-bad-code = A table’s code has eight letters and digits, such as K7QM-2XPD.
