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
games-delete = Delete
games-deleted =
    { $games ->
        [one] The game is deleted.
       *[other] { $games } games are deleted.
    }
backup-save = Save all to a file
backup-load = Load a file
backup-loaded =
    { $games ->
        [0] The file is loaded. It had no game that was not here already.
        [one] The file is loaded, and has added one game.
       *[other] The file is loaded, and has added { $games } games.
    }
backup-too-large = That file is larger than { $limit } MB, which is the limit.
backup-unreadable = That is not a file of Ayo’s saves, or it is damaged, or from a newer version. Nothing has changed.
backup-conflict = Which should be kept?
    .text = The file’s games are added. It also has settings, progress or a games night that differ from this device’s.
backup-keep = Keep this device’s
backup-replace = Take the file’s
unsaved-games = This browser is not saving. Keep this tab open, or save all to a file.

## Endings

games-live =
    { $moves ->
        [one] Live: { $mover-possessive } turn, after one move
       *[other] Live: { $mover-possessive } turn, after { $moves } moves
    }
games-live-unstarted = Live table { $code }, with no move yet
