setup-title = Votre partie
setup-by-link = À distance : jouer par lien
setup-your-name = Votre nom
setup-friends-name = Nom de votre partenaire
setup-name-too-long = Un nom peut avoir { $limit } caractères au plus. Le reste sera coupé.
opponent = Adversaire
opponent-friend = À deux
    .summary = Deux personnes jouent à tour de rôle.
opponent-title = Changer d’adversaire
opponent-confirm = Continuer ainsi
pairing-computer = Contre l’ordinateur, { $level } · { $rules }
pairing-people = { $near } et { $far } · { $rules }
guess-title = Devinez la main
guess-ask =
    { $guesser-who ->
        [you] Quelle main cache la graine ?
       *[other] { $guesser-opening }, quelle main cache la graine ?
    }
    .detail = Si vous devinez, vous commencez.
guess-hide = { $hider-opening }, cachez la graine
    .detail = Choisissez une main, sans la montrer à { $guesser }.
guess-starts =
    { $starter-who ->
        [you] Vous commencez
       *[other] { $starter-opening } commence
    }
guess-right = Bien deviné !
guess-wrong = Cette main était vide.
guess-by-hand = Laisser { $hider } la cacher
guess-by-chance = Laisser le jeu la cacher
guess-change = Modifier
hand =
    { $side ->
        [left] Main gauche
       *[right] Main droite
    }
