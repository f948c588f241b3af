live-no-server = Cette copie du jeu n’a pas de tables en direct.
    .advice = Ouvrez le lien de l’invitation, ou jouez par lien.

## Before the game

live-finding = Recherche de la table
    .overdue = Le serveur ne répond pas. Vérifiez la connexion : cette page continue d’essayer.
live-missing = Pas de table { $code }
live-inviting = Invitez quelqu’un
live-invite = Inviter
    .picture = Un code QR qui ouvre cette table
    .code = À scanner, ou à dicter
    .link = Envoyez ce lien
    .watch = Une fois les deux places prises, le lien permet de regarder.
live-invited = { $host-opening } vous invite à jouer
    .unnamed = On vous invite à jouer
live-terms =
    { $seconds ->
        [0] { $rules } · Sans pendule
        [one] { $rules } · Une seconde par coup
       *[other] { $rules } · { $seconds } secondes par coup
    }
live-sit = Prendre place
    .watch = Vous venez regarder ? Restez, la partie va s’afficher.
live-hide = Cachez la graine
    .detail = Choisissez une main, et { $guesser } devinera.
live-hiding = { $hider-opening } cache la graine
    .detail =
        { $guesser-who ->
            [you] Ensuite, vous devinez la main.
           *[other] Ensuite, { $guesser } devine la main.
        }
live-guessing = { $guesser-opening } devine
    .detail = Qui devine juste commence.

## Who is there

live-open = La table est ouverte
live-closed = La table est fermée
live-reconnecting = Reconnexion
live-here = { $player-opening } est là
    .both = Les deux sont là
live-away = { $player-opening } n’est pas là
    .both = Aucun des deux n’est là
live-watchers =
    { $watchers ->
        [one] { $watchers } regarde
       *[other] { $watchers } regardent
    }
    .others =
        { $others ->
            [0] Vous regardez
            [one] Vous regardez, avec 1 autre
           *[other] Vous regardez, avec { $others } autres
        }
live-score =
    { $draws ->
        [0] Parties { $near }–{ $far }
        [one] Parties { $near }–{ $far }, { $draws } nulle
       *[other] Parties { $near }–{ $far }, { $draws } nulles
    }
live-clock =
    { $seconds ->
        [one] Encore { $seconds } seconde
       *[other] Encore { $seconds } secondes
    }
live-title = À vous · { -ayo }

## Offers and talk

live-take-back = Reprendre
live-offer-draw = Proposer le nul
live-accept = Accepter
live-decline = Refuser
live-offered =
    { $player-who ->
        [you]
            { $offer ->
               *[draw] Vous avez proposé le nul.
                [take-back] Vous avez demandé à reprendre votre coup.
                [rematch] Vous avez demandé une revanche.
            }
       *[other]
            { $offer ->
               *[draw] { $player-opening } propose le nul.
                [take-back] { $player-opening } demande à reprendre un coup.
                [rematch] { $player-opening } demande une revanche.
            }
    }
live-declined =
    { $offer ->
       *[draw] { $player-opening } refuse le nul.
        [take-back] { $player-opening } dit que le coup reste joué.
        [rematch] { $player-opening } refuse la revanche.
    }
live-taken-back =
    { $player-who ->
        [you] Votre coup est repris.
       *[other] Le coup de { $player } est repris.
    }
live-resign = Abandonner
    .title = Abandonner cette partie ?
    .effect = Elle s’arrête, et vous perdez.
live-say = Parler
    .title = Dire un mot
live-greet = Saluer
live-answer = Répondre
live-said = { $player-opening } : { $words }
    .watcher = Dans le public : { $words }
phrase-good-luck = Bonne chance !
phrase-well-played = Bien joué !
phrase-thanks = Merci pour la partie.

## The seat

live-give-name = Ajouter votre nom
live-seat = Votre place
    .rename = Modifier
    .about = Pour jouer sur un autre appareil, ouvrez-y ce lien. Gardez-le pour vous : il permet de jouer à votre place.
    .link = Votre lien privé
live-seat-unused = Le lien privé n’a pas servi.
    .held = Cet appareil a déjà une autre place à cette table.
    .unknown = Il ne correspond à aucune place de cette table.
unsaved-seat = Ce navigateur n’enregistre pas votre place. Gardez cet onglet ouvert, ou copiez le lien dans Menu, Votre place.

## Endings

live-go-on-by-link = Continuer par lien

## What was not done, and why

live-unsent = L’envoi se fera au retour de la connexion.
    .move = Votre coup partira au retour de la connexion.
live-undone = Cela n’a pas été fait.
    .move = Votre coup est repris.
    .move-against = Votre coup contre { $player } est repris.
    .sit = Vous n’avez pas eu la place.
live-unsaid = Cela n’a pas été dit.
    .offline = Il n’y a pas de connexion pour l’instant.
refused-unknown-table = Aucune table n’a ce code. Vérifiez-le, ou demandez un nouveau lien : une table longtemps inactive ferme.
refused-expired = Le serveur ne garde plus cette table.
refused-code-taken = Une autre table a ce code. Ouvrez-en une nouvelle.
refused-server-too-old = Le serveur est plus ancien que cette page. Demandez sa mise à jour.
refused-seat-taken = Quelqu’un a pris la place avant vous. Vous pouvez rester regarder.
refused-not-seated = C’est réservé aux deux personnes qui jouent.
refused-not-your-turn = Ce n’est pas votre tour.
refused-empty-house = Cette case est vide.
refused-endless-move = Le relais de cette case ne finirait jamais.
refused-must-feed = Vous devez donner une graine au camp vide.
refused-not-now = La partie n’en est pas là.
refused-overtaken = La partie avait avancé entre-temps.
refused-already-offered = Vous l’avez déjà demandé. Vous pourrez redemander après le prochain coup.
refused-no-offer = La proposition ne tient plus.
refused-nothing-to-take-back = Vous n’avez aucun coup à reprendre.
refused-not-ahead = Seule la personne qui mène peut répondre à un salut.
refused-still-sending = Votre dernière action n’a pas encore atteint le serveur. Réessayez ensuite.
refused-log-full = Cette table ne peut plus rien enregistrer. Ouvrez-en une nouvelle.
refused-not-saved = Le serveur n’a pas pu l’enregistrer : son disque est peut-être plein. Réessayez plus tard.
refused-malformed = Le serveur n’a pas compris cette page. Rechargez, puis réessayez.
refused-too-fast = C’est trop, trop vite. Attendez un instant.
refused-too-many-tables = Trop de tables ont été ouvertes depuis votre réseau. Attendez un peu.
refused-too-many-wrong-codes = Trop de codes faux ont été essayés depuis votre réseau. Attendez un peu.
refused-too-many-watchers = Le public de cette table est au complet. Attendez qu’une place se libère.
refused-too-many-guests = Cette soirée ne peut plus accueillir de téléphones. Donnez votre nom à l’hôte.
refused-too-many-connections = Le serveur est plein pour l’instant. Cette page continue d’essayer.
refused-page-too-old = Cette page est plus ancienne que le serveur. Rechargez-la.
refused-too-many-renames = Vous avez changé de nom trop souvent à cette table.
refused-other = Le serveur a refusé, pour une raison inconnue de cette page. Rechargez, puis réessayez.
