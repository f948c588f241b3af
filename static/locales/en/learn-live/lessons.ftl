# The lessons. HOUSE("D") names a house, which lights up. The tests play every step, and fail on
# any number, house or outcome here that the rules do not bear out.

lesson-title =
    { $lesson ->
        [welcome] What Ayo is
        [board] The board and the aim
        [guess] Guessing the hand
        [sowing] Sowing
        [relay] The relay
        [capture] Capturing
        [nothing] Capturing nothing
        [end] How a game ends
        [greeting] The greeting
        [tactics] Spot and guard
        [game] Your first game
       *[others] Other ways to play
    }

## What Ayo is

lesson-welcome-1 = This is { -full-name }
    .text = Ayo, for short: a game for two from the Yoruba people of Nigeria. It is played at night, when the day’s work is done, with friends looking on.

## The board and the aim

lesson-board-1 = One row is yours
    .text = Each bowl is a house, and starts with 4 seeds. You own the 6 with capital letters. Your opponent owns the rest.
lesson-board-2 = Capture 25 to win
    .text = Seeds that you capture go in your store, the long hollow. There are 48 seeds, so 25 is more than half.

## Guessing the hand

lesson-guess-1 = Who starts?
    .text = One player hides a seed, and the other guesses. Which hand holds it?
lesson-guess-2 = There it is
    .text = Guess right and you move first. Guess wrong and the hider does.

## Sowing

lesson-sowing-1 = Scoop up a house
    .text = We will practise with just a few seeds. On your turn, take all the seeds from one of your houses. Try your { HOUSE("B") }.
lesson-sowing-2 = One seed in each house
    .text = That is sowing: 3 seeds, dropped one by one into the houses that follow. Always go anticlockwise.
lesson-sowing-3 = Where will the last seed fall?
    .text = Your { HOUSE("E") } holds 4 seeds. Count round the corner, and choose the house.
lesson-sowing-4 = It falls in their { HOUSE("c") }
    .text = Sowing carries on into your opponent’s row. It passes the stores by.
lesson-sowing-5 = Now on your board
    .text = Copy these houses, and put the spare seeds in the stores. Then sow your { HOUSE("C") }.
lesson-sowing-6 = Does yours look like this?
    .text = You sowed 5 seeds, and the last fell in their { HOUSE("b") }.

## The relay

lesson-relay-1 = Landing among seeds
    .text = If your last seed falls among other seeds, your turn is not over. Sow your { HOUSE("A") } and watch.
lesson-relay-2 = Scoop them all, and sow on
    .text = The last seed made 3 in your { HOUSE("C") }, so you sowed those too. This is the relay. It stops when a last seed falls in an empty house.
lesson-relay-3 = Where will this relay stop?
    .text = It runs through both rows. Start with your { HOUSE("E") }, and follow each last seed.
lesson-relay-4 = It stops in their { HOUSE("f") }
    .text = You scooped their { HOUSE("a") }, then their { HOUSE("c") }. That is 3 laps in one turn.
lesson-relay-5 = Now on your board
    .text = Copy these houses, then sow your { HOUSE("D") }. The relay runs through both rows. Where does it stop?
lesson-relay-6 = Does yours look like this?
    .text = The last seed made 3 in their { HOUSE("a") }. You sowed those on, and stopped in their empty { HOUSE("d") }.

## Capturing

lesson-capture-1 = Stop in an empty house of your own
    .text = Then look straight across the board. Sow your { HOUSE("B") } and watch.
lesson-capture-2 = Take the seeds opposite
    .text = Your last seed fell in your empty { HOUSE("D") }. You capture the 4 in their { HOUSE("c") }, and your last seed too: 5 in all. Then it is their turn.
lesson-capture-3 = Which house captures?
    .text = Find the one whose last seed falls in an empty house of yours, with seeds opposite.
lesson-capture-4 = Your { HOUSE("C") } captures 4
    .text = It stops in your empty { HOUSE("E") }, and takes the 3 in their { HOUSE("b") } with it.
lesson-capture-5 = Now on your board
    .text = Copy these houses, then sow your { HOUSE("A") }. How many seeds do you capture?
lesson-capture-6 = Does yours look like this?
    .text = You capture 6: the 5 in their { HOUSE("c") }, and your last seed.

## Capturing nothing

lesson-nothing-1 = Not every empty house captures
    .text = Your { HOUSE("F") } holds 2 seeds. Where will the last one fall?
lesson-nothing-2 = Their row: no capture
    .text = It fell in their empty { HOUSE("b") }. You capture only from your own row, so the seed stays and your turn ends.
lesson-nothing-3 = Will this one capture?
    .text = This time you will stop in your own row. Look across, then sow your { HOUSE("A") }.
lesson-nothing-4 = Nothing opposite: no capture
    .text = It fell in your empty { HOUSE("C") }, but their { HOUSE("d") } is empty too. The seed stays and your turn ends.

## How a game ends

lesson-end-1 = Running out of seeds
    .text = A game ends when a store reaches 25, or when a player has no move. Their row is empty. Sow your { HOUSE("B") }.
lesson-end-2 = Each keeps their own row
    .text = They cannot move, so the 5 seeds in your row are yours. You win, 26 to 22.
lesson-end-3 = Going round in circles
    .text = The last few seeds can chase each other for ever. When a position comes round again, stop. The larger store wins, and equal stores draw.

## The greeting

lesson-greeting-1 = “{ -marked-greeting }”
    .text = A passer-by says: “{ -greeting-meaning }” If the stores are level, nobody answers.
lesson-greeting-2 = Only the player ahead answers
    .text = Here, you: “{ -answer }”. It means: “{ -answer-meaning }”

## Spot and guard

lesson-tactics-1 = Spot the capture
    .text = Their { HOUSE("c") } holds 5 seeds, and faces your empty { HOUSE("D") }. Which house gets you there?
lesson-tactics-2 = Your { HOUSE("A") } captures 6
    .text = It relays through your { HOUSE("B") }, and stops in your { HOUSE("D") }. Look for a full house that faces an empty one of yours.
lesson-tactics-3 = Now guard against one
    .text = Their { HOUSE("a") } is ready to stop in their empty { HOUSE("c") }, and capture. Which move keeps you safe?
lesson-tactics-4 = Move the seeds in danger
    .text = Your { HOUSE("D") } is empty now, and they have no capture. Before each move, look at what faces their empty houses.

## Your first game

lesson-game-1 = Your first game
    .text = A whole game against the computer, with a tip at each turn.
lesson-game-2 = Let’s finish a game together
    .text = You lead 16 to 13. Call out a letter: which house captures?
lesson-game-3 = Your { HOUSE("D") } captures 5
    .text = That makes 21. Now it is their turn.
lesson-game-4 = They strike back
    .text = Their { HOUSE("b") } captures 5. You need 4 more. Which house wins the game?
lesson-game-5 = You win!
    .text = Your { HOUSE("B") } captures 4. That makes 25, and the game is yours.
lesson-game-6 = Your turn to play
    .text = Find a partner and a board. Put 4 seeds in each house, and hide one to see who starts.

## Other ways to play

lesson-others-1 = Other ways to play
    .text = You know Ayo. The same board has these games too.

answer-yes = Yes
answer-no = No
lesson-house =
    { $yours ->
        [yes] your { $letter }
       *[no] their { $letter }
    }
wrong-count = You chose { $chosen }, but the last seed fell in { $last }. Start at the next house, and count one house for each seed.
wrong-relay = You chose { $chosen }, but the last seed fell in { $last }. When a last seed falls among others, scoop them all and count again.
wrong-guard = After { $chosen }, { $reply } captures { $seeds }. Which of your houses was in danger?
wrong-nothing-opposite = From { $chosen }, the last seed fell in { $last }. Nothing lay opposite, so it captured nothing.
wrong-row = From { $chosen }, the last seed fell in { $last }. That is not your row, so it captured nothing.
