night-board = Board { $number }
night-screen = The screen
night-on-phones = On phones
night-undo-result = Undo last result

## The news. $one beat $other, or drew with them.

news-none = Winner stays on. Choose a board to enter its result.
news-result =
    { $drawn ->
        [yes] { $board }: { $one } drew with { $other }.
       *[no] { $board }: { $one } beat { $other }.
    }
news-undone =
    { $drawn ->
        [yes] { $board }: taken back that { $one } drew with { $other }.
       *[no] { $board }: taken back that { $one } beat { $other }.
    }
news-left = { $board }: { $name } has left.
news-skipped = { $board }: { $name } skips a turn.
news-last-games = Last games. Finish yours, and no more will start.
news-knockout = The knockout begins.
news-ended = That is the end of the night.
news-call =
    { $people ->
        [one] { $names }, take your seat.
       *[other] { $names }, take your seats.
    }
news-call-to =
    { $people ->
        [one] { $board }: { $names }, take your seat.
       *[other] { $board }: { $names }, take your seats.
    }
news-call-all = Find your name, and take your seat.
news-champion = { $name } is the champion!

## Results

night-who-won = Who won?
night-won = { $name } won

## Names

names-too-much-text = That is far more text than { $limit } names, which is the limit.
names-too-many = That would make more than { $limit } people, which is the limit.
names-too-long = “{ $name }” is longer than { $limit } characters, which is the limit for a name.

## Standings

standings = Standings
    .leaders =
        { $any ->
            [yes] wins
           *[no] no wins yet
        }
    .crowns =
        { $crowns ->
            [one] Crowned once.
           *[other] Crowned { $crowns } times.
        }
    .left = left
column-rank = Rank
column-name = Name
column-crowns = Crowns
column-wins = Wins
column-games = Games
person = Player
person-queuing = Number { $number } in the queue
person-not-playing = Not playing now
person-left = Has left
person-remove = Remove
    .title = Remove this player?
    .text = { $name } is taken off the big screen and out of tonight’s standings. Their opponents keep their results.
rename = Change name
    .save = Save the name
rename-taken = Someone else is called { $name }. Add an initial to tell them apart.
name-list =
    { $people ->
        [1] { $one }
        [2] { $one } and { $two }
        [3] { $one }, { $two } and { $three }
       *[other] { $one }, { $two } and { $others } others
    }

## The last games and the end

last-games = Last games
    .playing =
        { $games ->
            [0] all finished
           *[other] { $games } still playing
        }
    .next = No new games will start.
    .resume = Play on
night-end = End the night
    .title = End the night now?
    .wait = Wait
    .now = End it now
night-picture =
    { $square ->
        [yes] A square picture of { $title }: { $summary }
       *[no] A wide picture of { $title }: { $summary }
    }

## The knockout

knockout-round =
    { $ties ->
        [1] The final
        [2] Semi-finals
       *[other] Quarter-finals
    }

## The story of a night. $names is one person, or several who are level.

story-no-champion = Honours even
story-summary =
    { $dated ->
        [yes] { $date } ·{" "}
       *[no] {""}
    }{ $players ->
        [one] { $players } player
       *[other] { $players } players
    } · { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
story-champion =
    { $people ->
        [one] Champion
       *[other] Champions
    }
story-final = Beat { $other } in the final
    .sentence = { $names } is our champion, after beating { $other } in the final.
story-record =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }{ $crowns ->
        [0] {""}
        [one] {" "}and { $crowns } crown
       *[other] {" "}and { $crowns } crowns
    }
    .sentence =
        { $people ->
            [one] { $names } is our champion, with
           *[other] { $names } are our champions, each with
        } { $wins ->
            [one] { $wins } win.
           *[other] { $wins } wins.
        }
story-games = Most games
    .feat =
        { $games ->
            [one] { $games } game
           *[other] { $games } games
        }
    .sentence =
        { $people ->
            [one] { $names } played the most games: { $games }.
           *[other] { $names } played the most games: { $games } each.
        }
story-run = Longest run
    .feat = { $wins } wins in a row
    .sentence =
        { $people ->
            [one] { $names } had the longest run, of { $wins } wins in a row.
           *[other] { $names } shared the longest run, of { $wins } wins in a row.
        }
story-new =
    { $people ->
        [one] Best newcomer
       *[other] Best newcomers
    }
    .feat =
        { $games ->
            [one] Won { $wins } of { $games } game
           *[other] Won { $wins } of { $games } games
        }
    .sentence =
        { $people ->
            [one] Our best newcomer was { $names }.
           *[other] Our best newcomers were { $names }.
        }
newsletter =
    { $dated ->
        [yes] { $title }, { $date }.
       *[no] { $title }.
    } { $players ->
        [one] { $players } person
       *[other] { $players } people
    } played { $games ->
        [one] { $games } game
       *[other] { $games } games
    } of { $rules }.
    .thanks = Thank you to everyone who came.

## The rules in a few lines

reminder-sow = Sow.
    .text = One seed in each house, anticlockwise.
reminder-relay = Keep going.
    .text = Last seed among others? Scoop all.
reminder-capture = Capture.
    .opposite = Last seed in your empty house, facing seeds? Take them, and it.
    .run = Last seed makes 2 or 3 on their side? Take that run of 2s and 3s.
reminder-skip = Skip and feed.
    .text = Skip the scooped house. Feed an empty row.
reminder-win = Win.
    .text = Capture the most: 25 is enough.

night-undo =
    .added = Undo adding { $name }
    .added-several = Undo adding { $people } players
    .removed = Undo removing a player
    .left = Undo { $name } leaving
    .returned = Undo { $name } coming back
    .skipped = Undo { $name } skipping
    .renamed = Undo the new name
    .united = Undo joining two people
    .parted = Undo parting two people
    .newcomer = Undo who is new
    .seated = Undo the game on phones
    .corrected = Undo the correction
    .set-up = Undo the last setting
    .started = Undo the start
    .last-games = Undo last games
    .knockout = Undo the knockout
    .ended = Undo the ending
    .resumed = Undo going back a stage
    .changed-night = Undo the change of night
    .deleted = Undo deleting a night
    .door = Undo the door
    .released = Undo the release
    .answered = Undo the answer to a guest
person-unite = Same person as…
    .title = Join two people
    .text = Who is { $name }? That person keeps their name, and has the games of both.
shop-code = A QR code for the host’s link
knockout = Knockout
    .about = The best of those still here play off for the title. A draw is played again.
    .level = Of two who are level, whoever came first goes ahead.
night-games-dropped =
    { $games ->
        [one] { $games } game is still being played, and will not count.
       *[other] { $games } games are still being played, and will not count.
    }
