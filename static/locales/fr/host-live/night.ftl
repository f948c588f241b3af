night-board = Plateau { $number }
night-screen = L’écran
night-on-phones = Sur téléphone
night-undo-result = Annuler le résultat

## The news

news-none = Qui gagne reste. Choisissez un plateau pour noter son résultat.
news-result =
    { $drawn ->
        [yes] { $board } : nul entre { $one } et { $other }.
       *[no] { $board } : { $one } a battu { $other }.
    }
news-undone =
    { $drawn ->
        [yes] { $board } : le nul entre { $one } et { $other } est annulé.
       *[no] { $board } : la victoire de { $one } sur { $other } est annulée.
    }
news-left = { $board } : { $name } a quitté la soirée.
news-skipped = { $board } : { $name } passe son tour.
news-last-games = Dernières parties. Finissez la vôtre : il n’y en aura pas d’autre.
news-knockout = La phase finale commence.
news-ended = La soirée est terminée.
news-call = { $names }, prenez place.
news-call-to = { $board } : { $names }, prenez place.
news-call-all = Trouvez votre nom, et prenez place.
news-champion = { $name } remporte le titre !

## Results

night-who-won = Qui a gagné ?
night-won = { $name } a gagné

## Names

names-too-much-text = Ce texte dépasse de loin la limite de { $limit } noms.
names-too-many = Cela dépasserait la limite de { $limit } personnes.
names-too-long = « { $name } » dépasse la limite de { $limit } caractères par nom.

## Standings

standings = Classement
    .leaders =
        { $any ->
            [yes] victoires
           *[no] aucune victoire
        }
    .crowns =
        { $crowns ->
            [one] Une couronne.
           *[other] { $crowns } couronnes.
        }
    .left = n’est plus là
column-rank = Rang
column-name = Nom
column-crowns = Couronnes
column-wins = Victoires
column-games = Parties
person = Fiche
person-queuing = Numéro { $number } dans la file
person-not-playing = Ne joue pas pour l’instant
person-left = A quitté la soirée
person-remove = Retirer
    .title = Retirer cette personne ?
    .text = { $name } disparaît de l’écran et du classement de ce soir. Ses adversaires gardent leurs résultats.
rename = Changer le nom
    .save = Enregistrer le nom
rename-taken = Quelqu’un d’autre s’appelle { $name }. Ajoutez une initiale pour les distinguer.
name-list =
    { $people ->
        [1] { $one }
        [2] { $one } et { $two }
        [3] { $one }, { $two } et { $three }
       *[other] { $one }, { $two } et { $others } autres
    }

## The last games and the end

last-games = Dernières parties
    .playing =
        { $games ->
            [0] toutes finies
           *[other] { $games } en cours
        }
    .next = Aucune autre ne commencera.
    .resume = Continuer
night-end = Finir la soirée
    .title = Finir la soirée maintenant ?
    .wait = Attendre
    .now = Finir maintenant
night-picture =
    { $square ->
        [yes] Une image carrée de { $title } : { $summary }
       *[no] Une image large de { $title } : { $summary }
    }

## The knockout

knockout-round =
    { $ties ->
        [1] La finale
        [2] Demi-finales
       *[other] Quarts de finale
    }

## The story of a night

story-no-champion = Honneurs partagés
story-summary =
    { $dated ->
        [yes] { $date } ·{ " " }
       *[no] { "" }
    }{ $players ->
        [one] { $players } personne
       *[other] { $players } personnes
    } · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
story-champion = Première place
story-final = A battu { $other } en finale
    .sentence = { $names } remporte le titre, en battant { $other } en finale.
story-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }{ $crowns ->
        [0] { "" }
        [one] { " " }et { $crowns } couronne
       *[other] { " " }et { $crowns } couronnes
    }
    .sentence =
        { $people ->
            [one] { $names } remporte le titre, avec
           *[other] { $names } se partagent le titre, à égalité avec
        } { $wins ->
            [one] { $wins } victoire.
           *[other] { $wins } victoires.
        }
story-games = Le plus de parties
    .feat =
        { $games ->
            [one] { $games } partie
           *[other] { $games } parties
        }
    .sentence =
        { $people ->
            [one] { $names } a joué le plus de parties : { $games }.
           *[other] { $names } ont joué le plus de parties : { $games } par personne.
        }
story-run = Plus longue série
    .feat = { $wins } victoires de suite
    .sentence =
        { $people ->
            [one] { $names } signe la plus longue série, { $wins } victoires de suite.
           *[other] { $names } se partagent la plus longue série, { $wins } victoires de suite.
        }
story-new =
    { $people ->
        [one] Révélation
       *[other] Révélations
    }
    .feat =
        { $games ->
            [one] A gagné { $wins } sur { $games } partie
           *[other] A gagné { $wins } des { $games } parties
        }
    .sentence =
        { $people ->
            [one] Parmi les novices, la révélation est { $names }.
           *[other] Parmi les novices, les révélations sont { $names }.
        }
newsletter =
    { $dated ->
        [yes] { $title }, { $date }.
       *[no] { $title }.
    } { $players ->
        [one] { $players } personne a
       *[other] { $players } personnes ont
    } joué { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } ({ $rules }).
    .thanks = Merci à tout le monde pour votre présence.

## The rules in a few lines

reminder-sow = Semez.
    .text = Une graine par case, en sens antihoraire.
reminder-relay = Continuez.
    .text = La dernière en rejoint d’autres ? Ramassez tout.
reminder-capture = Capturez.
    .opposite = Dernière dans votre case vide, face à des graines ? Prenez-les, et elle aussi.
    .run = La dernière fait 2 ou 3 chez l’autre ? Prenez la suite de 2 et de 3.
reminder-skip = Sautez, nourrissez.
    .text = Sautez la case de départ. Nourrissez un camp vide.
reminder-win = Gagnez.
    .text = Capturez le plus : 25 suffisent.

night-undo =
    .added = Annuler l’ajout de { $name }
    .added-several = Annuler l’ajout de { $people } personnes
    .removed = Annuler le retrait
    .left = Annuler le départ de { $name }
    .returned = Annuler le retour de { $name }
    .skipped = Rendre son tour à { $name }
    .renamed = Annuler le nouveau nom
    .united = Annuler la fusion
    .parted = Annuler la séparation
    .newcomer = Annuler « qui débute »
    .seated = Annuler la partie sur téléphones
    .corrected = Annuler la correction
    .set-up = Annuler le réglage
    .started = Annuler le début
    .last-games = Annuler les dernières parties
    .knockout = Annuler la phase finale
    .ended = Annuler la fin
    .resumed = Annuler la reprise
    .changed-night = Annuler le changement de soirée
    .deleted = Annuler la suppression
    .door = Annuler le réglage de l’entrée
    .released = Annuler la libération
    .answered = Annuler la réponse donnée
person-unite = Même personne que…
    .title = Réunir deux personnes
    .text = Qui est { $name } ? Cette personne garde son nom, et reçoit les parties des deux.
shop-code = Un code QR vers le lien de l’hôte
knockout = Phase finale
    .about = Le titre se joue entre les têtes du classement encore là. Un nul se rejoue.
    .level = À égalité, la première personne arrivée passe devant.
night-games-dropped =
    { $games ->
        [one] { $games } partie est en cours, et ne comptera pas.
       *[other] { $games } parties sont en cours, et ne compteront pas.
    }
