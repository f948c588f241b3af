# What the courses for the other rule sets add to lessons.ftl. The same tests check these words.

course-others = Other ways to play
    .text = Those are all the rules. The same board has these games too.

## Skipping and feeding

skipping-title = Skipping
skipping-1 = A handful of 12 or more
    .text = Your { HOUSE("F") } holds 12 seeds, enough to go right round. Sow your { HOUSE("F") }, and watch that house.
skipping-2 = It skips the house that it came from
    .text = It passed over your { HOUSE("F") }, so the last seed made 11 in their { HOUSE("a") }. Then the relay went on as usual.
feeding-title = Feeding
feeding-1 = Their row is empty
    .text = Then you must give them seeds, if you can. Which house feeds them?
feeding-2 = Your { HOUSE("E") } feeds them
    .text = It stops in their { HOUSE("b") }, so they can play on. No other move was allowed.
feeding-end-1 = Running out of seeds
    .text = A game ends when a store reaches 25, or when a player has no move. Watch them sow their { HOUSE("f") }.
feeding-end-2 = Each keeps their own row
    .text = You cannot feed them, so the 4 seeds in your row are yours. You win, 26 to 22.

## Oware

oware-title = What Oware is
oware-welcome = This is Oware
    .text = A game for two from West Africa, and the one that is played in tournaments. Many Yoruba players call it { -full-name }.
oware-sowing-1 = Landing among seeds
    .text = What if your last seed falls among other seeds? Sow your { HOUSE("A") } and watch.
oware-sowing-2 = One handful, and no more
    .text = The last seed made 3 in your { HOUSE("C") }, and there they stay. Your turn is over.
oware-capture-1 = Make 2 or 3 in their row
    .text = It is your last seed that counts. Their { HOUSE("b") } holds 1 seed. Sow your { HOUSE("E") } and watch.
oware-capture-2 = Those seeds are yours
    .text = The last seed made 2 in their { HOUSE("b") }, so you capture 2. Then it is their turn.
oware-capture-3 = Which house captures?
    .text = Find the one whose last seed makes 2 or 3 in their row.
oware-capture-4 = Your { HOUSE("D") } captures 3
    .text = The last seed made 3 in their { HOUSE("c") }.
oware-capture-5 = Then look back
    .text = If the houses just before it in their row hold 2 or 3 as well, you take those too. Sow your { HOUSE("F") }.
oware-capture-6 = Your { HOUSE("F") } captures 7
    .text = You take the 2 in their { HOUSE("d") }, the 3 in their { HOUSE("c") } and the 2 in their { HOUSE("b") }. Their { HOUSE("a") } holds 5 seeds, so you stop there.
oware-capture-7 = Now on your board
    .text = Copy these houses, then sow your { HOUSE("E") }. How many seeds do you capture?
oware-capture-8 = Does yours look like this?
    .text = You capture 6: the 2 in their { HOUSE("c") }, the 2 in their { HOUSE("b") } and the 2 in their { HOUSE("a") }.
oware-nothing-1 = Not every landing captures
    .text = Your { HOUSE("F") } holds 2 seeds. Where will the last one fall?
oware-nothing-2 = Too many: no capture
    .text = The last seed made 4 in their { HOUSE("b") }. Only the last seed can start a capture, so the rest of their row stays too.
oware-nothing-3 = Never take everything
    .text = This move would capture every seed that they have. Sow your { HOUSE("F") } and watch.
oware-nothing-4 = Their last seeds: no capture
    .text = You may play the move, but the seeds stay where they are, so that the game can go on.
oware-skipping-1 = A handful of 12 or more
    .text = It skips the house that it came from. Your { HOUSE("C") } holds 12 seeds. Where will the last one fall?
oware-skipping-2 = It falls in your { HOUSE("D") }
    .text = It went right round and passed over your { HOUSE("C") }, which stays empty.
oware-circles = Going round in circles
    .text = The last few seeds can chase each other for ever. When a position comes round again, each keeps their own row. The larger store wins.
oware-tactics-1 = Spot the capture
    .text = Look for houses in their row that hold 1 or 2. Their { HOUSE("c") } holds 1 seed. Which house gets you there?
oware-tactics-2 = Your { HOUSE("C") } captures 5
    .text = You take the 2 in their { HOUSE("c") } and the 3 in their { HOUSE("b") }. Small houses side by side fall together.
oware-tactics-3 = Now guard against one
    .text = Their { HOUSE("f") } is ready to stop in your { HOUSE("B") }, and capture. Which move keeps you safe?
oware-tactics-4 = Move the seeds in danger
    .text = Your { HOUSE("B") } is empty now, and they have no capture. Before each move, look at your houses that hold 1 or 2.
oware-game-1 = Let’s finish a game together
    .text = You lead 18 to 9. Call out a letter: which house captures?
oware-game-2 = Your { HOUSE("E") } captures 4
    .text = That makes 22. Now it is their turn.
oware-game-3 = They strike back
    .text = Their { HOUSE("f") } captures 5. You need 3 more. Which house wins the game?
oware-game-4 = You win!
    .text = Your { HOUSE("B") } captures 3. That makes 25, and the game is yours.

## Why an answer was wrong

wrong-skip = You chose { $chosen }, but the last seed fell in { $last }. As you count, pass over the house that the seeds came from.
wrong-own-row = From { $chosen }, the last seed fell in { $last }. That is your own row, so it captured nothing.
wrong-number = From { $chosen }, the last seed made { $seeds } in { $last }. Only 2 or 3 is a capture.
