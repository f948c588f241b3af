### Setting up a game, and guessing the hand.

setup-title = Your game
setup-by-link = Far apart: play by link
setup-your-name = Your name
setup-friends-name = Your friend’s name
setup-name-too-long = A name can have up to { $limit } characters. The rest will be left off.
opponent = Opponent
opponent-friend = A friend
    .summary = Two people take turns.
opponent-title = Change opponent
opponent-confirm = Play on with this opponent
pairing-computer = Against the computer, { $level } · { $rules }
pairing-people = { $near } and { $far } · { $rules }
guess-title = Guess the hand
guess-ask =
    { $guesser-who ->
        [you] Which hand holds the seed?
       *[other] { $guesser-opening }, which hand holds the seed?
    }
    .detail = Guess right and you move first.
guess-hide = { $hider-opening }, hide the seed
    .detail = Choose a hand while { $guesser } looks away.
guess-starts =
    { $starter-who ->
        [you] You start
       *[other] { $starter-opening } starts
    }
guess-right = A right guess!
guess-wrong = That hand was empty.
guess-by-hand = Let { $hider } hide it
guess-by-chance = Let the game hide it
guess-change = Change
hand =
    { $side ->
        [left] Left hand
       *[right] Right hand
    }
