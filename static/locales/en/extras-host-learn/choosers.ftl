### How do you capture? A game goes by its capture, and no name is kept from any of them.

capture-family = { -ayo } is a family of games. Choose the one that you know.
capture-way =
    { $rules ->
        [oware] Twos and threes
        [jerin] Fours
       *[ayo] From the house opposite
    }
    .names =
        { $rules ->
            [oware] { -full-name }, Oware
            [jerin] J’erin, Jerin-Jerin
           *[ayo] { -ayo }, Ayoayo
        }
    .how =
        { $rules ->
            [oware] One handful a turn. If your last seed makes two or three in their row, take them, and the twos and threes just before.
            [jerin] Sow on from house to house. A four made by your last seed is yours. A four made in passing goes to the house’s owner.
           *[ayo] Sow on until a last seed finds an empty house. If it is yours, take the seeds opposite.
        }
capture-skip-and-feed = Skipping and feeding
    .how = A big handful skips its own house, and an empty row must be given seeds.
