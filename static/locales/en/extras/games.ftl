### Your games.

## Your games

games-none = Every game that you play is kept here.
games-against-computer = { $near } and the computer, { $level }
games-between = { $near } and { $far }
games-unfinished =
    { $moves ->
        [0] { $mover-opening-possessive } turn, to start
        [one] { $mover-opening-possessive } turn, after one move
       *[other] { $mover-opening-possessive } turn, after { $moves } moves
    }
games-parted = This game went two ways. Both are kept.
games-more = Show more ({ $games })
games-delete = Delete
games-deleted =
    { $games ->
        [one] The game is deleted.
       *[other] { $games } games are deleted.
    }
backup-save = Save all to a file
backup-load = Load a file
backup-loading = Loading the file…
backup-loaded = The file is loaded.
    .nothing = The file is loaded. It had nothing new.
    .added =
        { $count ->
            [one] One game is added.
           *[other] { $count } games are added.
        }
    .updated =
        { $count ->
            [one] One game is brought up to date.
           *[other] { $count } games are brought up to date.
        }
    .deleted =
        { $count ->
            [one] One game is removed, as it was deleted there.
           *[other] { $count } games are removed, as they were deleted there.
        }
    .ladder = Results against the computer came in.
    .lessons = Lessons came in.
    .practice = Puzzles and practice came in.
    .nights = Games nights came in.
    .seats = Seats at live tables came in.
    .settings = Settings came in.
    .cut-short =
        { $count ->
            [one] One game has a bad move, and stops before it. The original is kept aside.
           *[other] { $count } games have a bad move, and stop before it. The originals are kept aside.
        }
    .unreadable =
        { $count ->
            [one] One save could not be read, and is kept aside.
           *[other] { $count } saves could not be read, and are kept aside.
        }
    .partial = Part of it needs a connection, and did not come in. Load it again when you are online.
backup-too-large = That file is larger than { $limit } MB, which is the limit.
backup-unreadable = That is not a file of Ayo’s saves or an .ogn record, or it is damaged, or from a newer version. Nothing has changed.
unsaved-games = This browser is not saving. Keep this tab open, or save all to a file.

## Endings

games-live =
    { $moves ->
        [one] Live: { $mover-possessive } turn, after one move
       *[other] Live: { $mover-possessive } turn, after { $moves } moves
    }
games-live-unstarted = Live table { $code }, with no move yet
