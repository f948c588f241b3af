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

## Why an answer was wrong

wrong-house = In a game you may choose any of your houses. For now, sow { $house }.

## Tips in the first game

tip-only-move = You have only one move: { $house }.
tip-take-care = Take care: a wrong move lets them capture { $seeds }. Sowing { $house } is safe.
tip-all-safe = No move gives them a capture. Try { $house }.
tip-least-loss = Try { $house }: they can then capture no more than { $seeds }.
tip-safe-capture = Try { $house }: it captures { $seeds }, and leaves them no capture.
tip-capture = Try { $house }: it captures { $seeds }.
