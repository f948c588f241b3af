### Players and their houses, as values for sentences.
###
### A sentence that is given a player as $mover also gets each attribute below, as $mover-opening
### and so on, and $mover-who to choose its verb by. A language may add the attributes that it needs.

player =
    { $who ->
        [you] you
        [computer] the computer
        [friend] your friend
        [opponent] your opponent
       *[named] { $name }
    }
    .opening =
        { $who ->
            [you] You
            [computer] The computer
            [friend] Your friend
            [opponent] Your opponent
           *[named] { $name }
        }
    .possessive =
        { $who ->
            [you] your
            [computer] the computer’s
            [friend] your friend’s
            [opponent] your opponent’s
           *[named] { $name }’s
        }
    .opening-possessive =
        { $who ->
            [you] Your
            [computer] The computer’s
            [friend] Your friend’s
            [opponent] Your opponent’s
           *[named] { $name }’s
        }
# .own is for a house whose owner has just been named.
house = { player.possessive } { $letter }
    .opening = { player.opening-possessive } { $letter }
    .empty = { player.possessive } empty { $letter }
    .own =
        { $who ->
            [computer] its { $letter }
           *[other] { house }
        }
    .own-empty =
        { $who ->
            [computer] its empty { $letter }
           *[other] { house.empty }
        }
player-label =
    { $who ->
        [you] You
        [computer] Computer
        [friend] Your friend
        [opponent] Opponent
       *[named] { $name }
    }
player-with-side = { $name } ({ $side })
side =
    { $side ->
        [north] North
       *[south] South
    }
