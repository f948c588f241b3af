capture-family = { -ayo } é uma família de jogos. Escolha o que você conhece.
capture-way =
    { $rules ->
        [oware] De dois e de três
        [jerin] De quatro em quatro
       *[ayo] Da cova em frente
    }
    .names =
        { $rules ->
            [oware] { -full-name }, Oware
            [jerin] J’erin, Jerin-Jerin
           *[ayo] { -ayo }, Ayoayo
        }
    .how =
        { $rules ->
            [oware] Um punhado por vez. Se a última semente formar duas ou três na fileira rival, leve-as, e também as covas com duas ou três logo antes.
            [jerin] Semeie de cova em cova. Quatro formadas pela sua última semente são suas. Formadas de passagem, vão para quem tem a cova.
           *[ayo] Semeie até terminar em uma cova vazia. Se ela for sua, leve as sementes em frente.
        }
capture-skip-and-feed = Pular e alimentar
    .how = Um punhado grande pula a própria cova, e é preciso alimentar uma fileira vazia.
