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
review-won-from-the-start = { $winner-opening } could win from the start, and never let go
review-help =
    { $moves ->
        [0] No move stands out as a mistake. Step through the game, or choose a move on the curve.
        [one] The curve shows who stands better. A diamond marks the move most worth seeing again.
       *[other] The curve shows who stands better. Diamonds mark the { $moves } moves most worth seeing again.
    }
review-partly-proved = Who can win is proved. Dashes on the curve are estimates.
review-outlook =
    { $level ->
        [yes] Best play from here is a draw.
       *[no]
            { $leader-who ->
                [you] You can win from here.
               *[other] { $leader-opening } can win from here.
            }
    }
    .estimate =
        { $level ->
            [yes] It looks level.
           *[no]
                { $leader-who ->
                    [you] You seem to stand better.
                   *[other] { $leader-opening } seems to stand better.
                }
        }
review-accuracy = { $player } { $percent }%
    .long = { $player }: { $percent }% accurate
review-marks-help = The figure says how much worse a move was than the best. It is not the game’s score.
mark-good = good
mark-cost =
    { $mark ->
        [blunder] blunder, cost { $seeds }
       *[slip] slip, cost { $seeds }
    }
mark-estimate =
    { $mark ->
        [blunder] likely blunder
       *[slip] likely slip
    }
review-next-key = Next key move
review-try-again = Try again from here
review-lesson = Lesson: { $idea }
review-slider = Move
review-place =
    { $key ->
        [yes] Move { $number } of { $moves }, a key move
       *[no] Move { $number } of { $moves }
    }
review-key = Accuracy, and who stands better.

## The explorer

explore-margins = Each figure is the lead if play went on for every seed.
explore-guesses = Each figure is the lead if play went on for every seed. “?” marks an estimate.
explore-house =
    { $lead ->
        [win] { board-house }, playable, can win, margin plus { $margin }
        [draw] { board-house }, playable, holds a draw
       *[loss] { board-house }, playable, can be beaten, margin minus { $margin }
    }
    .estimate =
        { $lead ->
            [win] { board-house }, playable, margin perhaps plus { $margin }
            [draw] { board-house }, playable, perhaps level
           *[loss] { board-house }, playable, margin perhaps minus { $margin }
        }
badge-margin =
    { $lead ->
        [win] +{ $margin }
        [draw] ±0
       *[loss] –{ $margin }
    }
    .estimate = { badge-margin }?
badge-endless = endless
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
