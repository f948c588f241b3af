## The review

review-working = The coach is going through the game…
review-proved =
    { $moves ->
        [0] No move changed the result
        [one] { $moves } move changed the result
       *[other] { $moves } moves changed the result
    }
review-estimated =
    { $moves ->
        [0] No move seemed to turn the game
        [one] { $moves } move seemed to turn the game
       *[other] { $moves } moves seemed to turn the game
    }
review-lost-from-the-start = No play could save { $loser }: it was lost from the first move
review-help =
    { $moves ->
        [0] No move threw many seeds away. Step through the game, or choose a move on the curve.
        [one] The curve shows who stands ahead. A diamond marks the move most worth seeing again.
       *[other] The curve shows who stands ahead. Diamonds mark the { $moves } moves most worth seeing again.
    }
review-partly-proved = Results are proved. Dashes are estimates of the seeds.
review-outlook =
    { $seeds ->
        [0] Best play from here draws.
       *[other]
            { $leader-who ->
                [you] With best play from here, you win by { $seeds }.
               *[other] With best play from here, { $leader } wins by { $seeds }.
            }
    }
    .estimate =
        { $seeds ->
            [0] It looks level.
           *[other]
                { $leader-who ->
                    [you] You look about { $seeds } ahead.
                   *[other] { $leader-opening } looks about { $seeds } ahead.
                }
        }
review-accuracy = { $player } { $percent }%
    .long = { $player }: { $percent }% accurate
review-marks-help = A move’s cost is the seeds that it threw away, beside the best move.
review-next-key = Next key move
review-try-again = Try again from here
review-slider = Move
review-place =
    { $key ->
        [yes] Move { $number } of { $moves }, a key move
       *[no] Move { $number } of { $moves }
    }
review-key = Accuracy, and the lead with best play, up to { $seeds } seeds.

## The explorer

explore-margins = Each figure is the final lead in seeds, with best play.
explore-guesses = Each figure is the final lead in seeds. “?” marks an estimate.
explore-lines = Lines
    .help = Every line that you have tried from this start. Choose one to go to its end.
    .branch = From move { $number }: { $house }
explore-play = Play from here
position-title = Set up a position
position-store = { $owner-opening-possessive } store
position-mover = To move
    .choice =
        { $side ->
            [north] { $player }, { HOUSE("a") } to { HOUSE("f") }
           *[south] { $player }, { HOUSE("A") } to { HOUSE("F") }
        }
position-not-seeds = House { $house } has “{ $text }”, which is not a number of seeds from 0 to 48.
    .store = { $owner-opening-possessive } store has “{ $text }”, which is not a number of seeds from 0 to 48.
position-short = That makes { $total } of the 48 seeds: add { $seeds } more.
position-over = That makes { $total } seeds, and there are only 48: take { $seeds } away.
position-use = Explore it
position-clear = Clear
position-reset = Reset

## The puzzles

puzzles = Puzzles
puzzles-loading = Setting out the puzzles…
puzzles-unaided = The puzzles cannot open here
    .text = They need the computer to think in the background, which this page forbids.
puzzles-list = List
puzzles-daily = Puzzle of the day
puzzles-suited = One at your grade
puzzles-entry-solved = { $number } solved
puzzles-progress = { $solved } of { $all }
puzzle-title = Puzzle { $number }
puzzle-has-grade = { $grade }.
puzzle-is-daily = Puzzle of the day.
puzzle-solved-before = Solved before.
puzzle-find = Find the one house that wins
puzzle-press-on = Right. Now press on
puzzle-not-proved = { $house-opening } is not proved to win
puzzle-solved =
    { $moves ->
        [1] Solved: only { $house } wins
       *[other] Solved in { $moves } moves
    }
puzzle-score =
    { $one-who ->
        [you] Now you have { $own } to { $other-possessive } { $theirs }.
       *[other] Now { $one } has { $own } to { $other-possessive } { $theirs }.
    }
puzzle-next = Next puzzle
