share-what =
    { $what ->
       *[game] La partie
        [position] La position
        [move] Le dernier coup
    }
    .detail =
        { $what ->
           *[game] Tous les coups joués.
            [position] Le plateau tel qu’il est.
            [move] Votre partenaire le voit semé, et vous envoie le sien.
        }
share-choice = Quoi envoyer
share-link = Lien
share-embed = Mettre cette position sur votre site
share-publish = Mettre le jeu en ligne, en trois étapes
share-no-address = Les autres ne peuvent pas ouvrir cette copie du jeu. S’il est aussi en ligne, donnez son adresse.
paste-label = Collez un lien, une liste de coups, une position ou un relevé .ogn
paste-rules = Règles, pour des coups ou une position
paste-open = Ouvrir
