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
games-delete = Supprimer
games-deleted =
    { $games ->
        [one] La partie est supprimée.
       *[other] { $games } parties sont supprimées.
    }
backup-save = Tout enregistrer
backup-load = Charger un fichier
backup-loaded =
    { $games ->
        [0] Le fichier est chargé. Toutes ses parties étaient déjà ici.
        [one] Le fichier est chargé : une partie ajoutée.
       *[other] Le fichier est chargé : { $games } parties ajoutées.
    }
backup-too-large = Ce fichier dépasse la limite de { $limit } Mo.
backup-unreadable = Ce fichier n’est pas une sauvegarde d’Ayo, ou il est abîmé, ou il vient d’une version plus récente. Rien n’a changé.
backup-conflict = Que faut-il garder ?
    .text = Les parties du fichier sont ajoutées. Il contient aussi des réglages, des progrès ou une soirée qui diffèrent de ceux de cet appareil.
backup-keep = Ceux de l’appareil
backup-replace = Ceux du fichier
unsaved-games = Ce navigateur n’enregistre rien. Gardez cet onglet ouvert, ou enregistrez tout dans un fichier.

## Endings

games-live =
    { $moves ->
        [one] En direct : à { $mover } de jouer, après { $moves } coup
       *[other] En direct : à { $mover } de jouer, après { $moves } coups
    }
games-live-unstarted = Table en direct { $code }, sans coup joué
