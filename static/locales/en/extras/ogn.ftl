### Records from other programs.

ogn-save = Save as an .ogn record
    .brief = Save .ogn
ogn-kept = The game between { $south } and { $north } is added.
    .already = The game between { $south } and { $north } is here already.
    .several = Games in the record: { $games }. Added: { $added }.
ogn-plays-on = The record plays on, but here the game ends at move { $number }, so it is kept up to there.
    .several =
        { $games ->
            [one] One plays on past its ending here, and is kept up to there.
           *[other] { $games } play on past their endings here, and are kept up to there.
        }
ogn-refused = That record could not be opened.
    .game = Game { $game } of that record could not be opened, so none is added.
ogn-too-large = It has more than { $limit } MB or { $games } games, which is the limit.
ogn-no-moves = It has no moves.
ogn-other-rules = Its variant is “{ $variant }”, and only Oware Abapa can be read.
ogn-unclosed = “{ $text }” is never closed.
ogn-illegal-at = The record numbers its moves in pairs: look at number { $number }.
