### Deleting a live game.

seats-deleted =
    { $seats ->
        [one] Your seat at the live table goes with it.
       *[other] Your seats at { $seats } live tables go with them.
    }
