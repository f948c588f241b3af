## The rules sheet

sheet-print = Print
sheet-title = How to play { $rules }
sheet-set-up = Put four seeds in each house. One player hides a seed in a fist. If the other guesses the hand, they move first; if not, the hider does.
sheet-no-move = If a player cannot move, each keeps the seeds in their own row. The larger store wins.
sheet-table-rules = Table rules: ours, not tradition’s
sheet-endless = If a relay will not stop, take it back and choose another house.
sheet-circling = When the last seeds only go round in circles, stop and count the stores.
sheet-circling-kept = When the last seeds only go round in circles, each keeps their own row. Count the stores.
sheet-greeting = Passing by? Greet the players
    .text = Say “{ -marked-greeting }”: “{ -greeting-meaning }” Only the player ahead may answer.
