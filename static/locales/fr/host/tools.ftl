## Your games

unsaved-night = Ce navigateur n’enregistre pas la soirée. Gardez cet onglet ouvert, et téléchargez le classement.

## For hosts

host-talk = Enseigner à un groupe
    .about = Les leçons en dix minutes, avec un projecteur et une télécommande.
host-download = Télécharger en un fichier
    .about = Tout le jeu, pour une salle sans internet. Il ne contient aucun nom : enregistrez votre soirée depuis Saison, puis ouvrez-la dedans.
