## Your games

games-none = Toutes vos parties sont gardées ici.
games-against-computer = { $near } et l’ordinateur, { $level }
games-between = { $near } et { $far }
games-unfinished =
    { $moves ->
        [0] À { $mover } de commencer
        [one] À { $mover } de jouer, après un coup
       *[other] À { $mover } de jouer, après { $moves } coups
    }
games-parted = Cette partie a pris deux chemins. Les deux sont gardés.
games-more = Voir la suite ({ $games })
games-delete = Supprimer
games-deleted =
    { $games ->
        [one] La partie est supprimée.
       *[other] { $games } parties sont supprimées.
    }
backup-save = Tout enregistrer
backup-load = Charger un fichier
backup-loading = Chargement du fichier…
backup-loaded = Le fichier est chargé.
    .nothing = Le fichier est chargé. Il n’avait rien de nouveau.
    .added =
        { $count ->
            [one] Une partie est ajoutée.
           *[other] { $count } parties sont ajoutées.
        }
    .updated =
        { $count ->
            [one] Une partie est mise à jour.
           *[other] { $count } parties sont mises à jour.
        }
    .deleted =
        { $count ->
            [one] Une partie est retirée, car elle y était supprimée.
           *[other] { $count } parties sont retirées, car elles y étaient supprimées.
        }
    .ladder = Des résultats contre l’ordinateur sont arrivés.
    .lessons = Des leçons sont arrivées.
    .practice = Des problèmes et des exercices sont arrivés.
    .nights = Des soirées jeux sont arrivées.
    .seats = Des places à des tables en direct sont arrivées.
    .settings = Des réglages sont arrivés.
    .cut-short =
        { $count ->
            [one] Une partie contient un coup impossible et s’arrête avant. L’original est mis de côté.
           *[other] { $count } parties contiennent un coup impossible et s’arrêtent avant. Les originaux sont mis de côté.
        }
    .unreadable =
        { $count ->
            [one] Une sauvegarde est illisible. Elle est mise de côté.
           *[other] { $count } sauvegardes sont illisibles. Elles sont mises de côté.
        }
    .partial = Le reste demande une connexion. Chargez-le de nouveau une fois en ligne.
backup-too-large = Ce fichier dépasse la limite de { $limit } Mo.
backup-unreadable = Ce fichier n’est ni une sauvegarde d’Ayo ni un relevé .ogn, ou il est abîmé, ou il vient d’une version plus récente. Rien n’a changé.
unsaved-games = Ce navigateur n’enregistre rien. Gardez cet onglet ouvert, ou enregistrez tout dans un fichier.

## Endings

games-live =
    { $moves ->
        [one] En direct : à { $mover } de jouer, après { $moves } coup
       *[other] En direct : à { $mover } de jouer, après { $moves } coups
    }
games-live-unstarted = Table en direct { $code }, sans coup joué
