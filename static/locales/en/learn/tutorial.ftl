### What the tutorial says round its lessons.

lessons = Lessons
lesson-done = Done
lesson-progress = Steps taken
lesson-steps = Steps
lesson-move-on = Move on
lesson-watch-again = Watch again
lesson-yes = Yes!
lesson-not-quite = Not quite
lesson-other-hand = It was in the other hand
lesson-house =
    { $yours ->
        [yes] your { $letter }
       *[no] their { $letter }
    }

## Why an answer was wrong

wrong-house = In a game you may choose any of your houses. For now, sow { $house }.
wrong-count = You chose { $chosen }, but the last seed fell in { $last }. Start at the next house, and count one house for each seed.
wrong-relay = You chose { $chosen }, but the last seed fell in { $last }. When a last seed falls among others, scoop them all and count again.
wrong-guard = After { $chosen }, { $reply } captures { $seeds }. Which of your houses was in danger?
wrong-nothing-opposite = From { $chosen }, the last seed fell in { $last }. Nothing lay opposite, so it captured nothing.
wrong-row = From { $chosen }, the last seed fell in { $last }. That is not your row, so it captured nothing.

## Tips in the first game

tip-only-move = You have only one move: { $house }.
tip-take-care = Take care: a wrong move lets them capture { $seeds }. Sowing { $house } is safe.
tip-all-safe = No move gives them a capture. Try { $house }.
tip-least-loss = Try { $house }: they can then capture no more than { $seeds }.
tip-safe-capture = Try { $house }: it captures { $seeds }, and leaves them no capture.
tip-capture = Try { $house }: it captures { $seeds }.
