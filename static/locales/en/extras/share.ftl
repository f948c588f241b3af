share-what =
    { $what ->
       *[game] The game
        [position] The position
        [move] The last move
    }
    .detail =
        { $what ->
           *[game] Every move so far.
            [position] The board as it stands.
            [move] A friend far away sees it sown, and sends you theirs.
        }
share-choice = What to send
share-link = Link
share-embed = Put this position on your own page
share-publish = Put the game on the web, in three steps
share-no-address = Other people cannot open this copy of the game. If it is also on the web, give its address.
paste-label = Paste a link, a list of moves, a position or an .ogn record
paste-rules = Rules, for moves or a position
paste-open = Open
