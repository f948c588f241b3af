## A presenter's keys

key-next = Page suivante, Droite, Espace
    .effect = Avancer, ou jouer la case choisie
key-back = Page précédente, Gauche
    .effect = Reculer, ou changer de case
key-house = { HOUSE("A") } à { HOUSE("F") }
    .effect = Choisir une case
key-pause = P
    .effect = Suspendre ou reprendre le semis
key-on = S, L
    .effect = Avancer d’une graine, d’une poignée
key-rewind = Maj avec S, L
    .effect = Reculer d’une graine, d’une poignée
key-blank = Point, B
    .effect = Masquer l’écran
key-full-screen = F5
    .effect = Plein écran
key-greet = G
    .effect = Saluer les joueurs
key-code = Q
    .effect = Afficher le code QR
