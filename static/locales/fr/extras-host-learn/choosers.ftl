capture-family = L’{ -ayo } est une famille de jeux. Choisissez celui que vous connaissez.
capture-way =
    { $rules ->
        [oware] Par deux et par trois
        [jerin] Par quatre
       *[ayo] Dans la case d’en face
    }
    .names =
        { $rules ->
            [oware] { -full-name }, Awalé, Oware
            [jerin] J’erin, Jerin-Jerin
           *[ayo] { -ayo }, Ayoayo
        }
    .how =
        { $rules ->
            [oware] Une poignée par coup. Si votre dernière graine fait deux ou trois dans le camp adverse, prenez-les, avec les deux et trois juste avant.
            [jerin] Semez de case en case. Un quatre fait par votre dernière graine est à vous. Fait en passant, il va au camp de cette case.
           *[ayo] Semez jusqu’à finir dans une case vide. Si elle est à vous, prenez les graines d’en face.
        }
capture-skip-and-feed = Saut et don
    .how = Une grosse poignée saute sa case de départ, et il faut nourrir un camp vide.
