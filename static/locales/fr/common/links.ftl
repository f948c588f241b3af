send-game = Envoyer la partie
send-move = Envoyer votre coup
    .help = Envoyez ce lien à votre partenaire, qui verra votre coup et vous renverra un lien avec le sien.
copy = Copier
copied = Copié.
copy-denied = Cette page n’a pas accès au presse-papiers. Le texte est sélectionné, à vous de le copier.
paste-title = Ouvrir une partie

## The public address

join-code-title = Code QR
join-code-picture = Un code QR qui ouvre ce jeu
join-code-scan = Scannez pour jouer sur téléphone
join-code-missing = Faire jouer la salle sur téléphone
address-label = L’adresse web publique du jeu
    .example = example.org/ayo
address-use = Utiliser
address-change = Changer d’adresse
address-empty = Tapez l’adresse du jeu sur le web, par exemple example.org/ayo.
address-too-long = Cette adresse dépasse la limite de { $limit } caractères.
address-file = C’est un fichier de cet ordinateur, que les téléphones ne peuvent pas ouvrir. Donnez une adresse web.
address-local = « { $host } » ne marche que sur cet ordinateur ou son réseau. Donnez une adresse web publique.
address-malformed = « { $text } » n’est pas une adresse web. En voici une : example.org/ayo.

## Notices

notice-bad-link = Ce lien contient une erreur.
notice-bad-paste = Impossible d’ouvrir ce que vous avez collé.
notice-open-legal-part = Ouvrir la partie avant ce coup
notice-unreadable =
    Impossible de lire { $kind ->
        [game] votre partie enregistrée.
        [games] une de vos parties enregistrées.
        [settings] vos réglages.
        [tutorial] votre avancée dans les leçons.
        [coach] votre avancée dans les problèmes.
        [puzzles] votre niveau et votre série aux problèmes.
        [blunders] vos gaffes enregistrées.
        [ladder] vos résultats contre l’ordinateur.
        [drill] votre avancée dans l’exercice de comptage.
        [night] votre soirée enregistrée.
        [season] votre saison enregistrée.
        [address] votre adresse web enregistrée.
       *[other] un texte que vous aviez enregistré.
    }
notice-kept-aside = La sauvegarde est abîmée, ou vient d’une version plus récente. Elle est mise de côté.
notice-cut-short = Une de vos parties contient un coup impossible, et s’arrête désormais avant.
    .kept = L’original est mis de côté.
unsaved = Ce navigateur n’enregistre rien. Ce que vous faites ici sera perdu en fermant l’onglet.

## Mistakes

link-too-long = Il dépasse la limite de 100 000 caractères.
link-repeated = Il donne « { $name } » deux fois, avec des valeurs différentes.
link-unknown-word = « { $value } » ne convient pas pour { $name } : choisissez parmi { $choices }.
link-not-a-number = « { $value } » ne convient pas pour { $name } : il faut un nombre.
link-out-of-range = « { $value } » ne convient pas pour { $name } : il faut un nombre de { $least } à { $most }.
link-colour = « { $text } » n’est pas une couleur : il faut un code hexadécimal, comme #1a6b54.
link-host-link = Le lien doit être une adresse https publique, et « { $text } » n’en est pas une.
link-text-too-long =
    { $name ->
        [title] Le titre
        [text] Le texte du lien
       *[link] Le lien
    } dépasse la limite de { $limit } caractères.
link-no-game = Il ne contient ni partie ni position.
link-illegal =
    Le coup { $number }, { $house }, est interdit : { $cause ->
        [not-yours] cette case est à l’autre camp.
        [empty] cette case est vide.
        [endless] son relais dépasse 1 000 poignées.
        [must-feed] l’autre camp est vide, et ce coup ne le nourrit pas.
       *[game-over] la partie est déjà finie.
    }
link-one-case = Ses coups sont tous dans la même casse, or les majuscules sont les cases d’un camp et les minuscules celles de l’autre. En alternant, le coup { $number } est interdit.
notation-house = « { $text } » n’est pas une case : elles vont de { HOUSE("A") } à { HOUSE("F") } et de { HOUSE("a") } à { HOUSE("f") }.
notation-too-many = La partie dépasse la limite de 5 000 coups.
notation-position-as-moves = Cela ressemble à une position, pas à une liste de coups.
notation-parts = Une position a 15 éléments (douze cases, deux greniers, puis S ou N), mais celle-ci en a { $parts }.
notation-seeds = Dans la position, « { $text } » n’est pas un nombre de graines de 0 à 48.
notation-mover = Une position finit par un S ou un N majuscule pour le camp qui joue, pas par « { $text } ».
notation-total = Il faut 48 graines, et la position en a { $total }.
