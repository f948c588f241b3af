## Embedding

embed-title = Intégrer ce jeu
    .about = Une ligne qui met le jeu sur votre site, à vos couleurs.
embed-help = Personnalisez-le, puis collez une ligne dans le bloc « Intégrer » ou « HTML » de votre site.
embed-heading = Titre
embed-accent = Couleur d’accent
    .pick = Ou choisissez
embed-link = Votre lien
    .example = example.org/boutique
embed-link-text = Son texte
    .example = Acheter un vrai plateau
embed-opening = S’ouvre sur
    .choice =
        { $opening ->
           *[game] Une partie
            [position] Une position
            [tutorial] Les leçons
            [puzzles] Les problèmes
        }
embed-position = Position
embed-preview = Aperçu
embed-line = Votre ligne
    .stripped = Si WordPress retire la ligne, demandez à la personne qui administre le site de la coller.
embed-frame-title = Ayo, le jeu de graines yoruba
embed-not-ready = Pas encore prêt.
publish-title = Mettre le jeu en ligne
    .why = Votre public ne peut pas ouvrir cette copie. Si le jeu est déjà en ligne, passez à l’étape 3.
publish-zip = Téléchargez le jeu, et décompressez-le dans un dossier.
    .link = Télécharger le zip
publish-drop = Glissez le dossier sur Netlify Drop, et inscrivez-vous pour garder le site. Il est d’abord privé : choisissez « Make public ». Tout autre hébergeur convient aussi.
    .link = Ouvrir Netlify Drop
publish-address = Vérifiez que le site s’ouvre en navigation privée, puis donnez son adresse ici.
