home-tagline = Le jeu yoruba aux 48 graines et douze cases
home-puzzle = Problème du jour
strategy-title = Comment gagner
home-lesson = Suite du cours
home-blunder = Corriger une gaffe
    .search = Chercher vos gaffes

## Your games

games-title = Vos parties
unsaved-game = Ce navigateur n’enregistre pas votre partie. Gardez cet onglet ouvert, ou partagez la partie pour en garder le lien.

## For hosts

host-title = Organiser
