far-away = Jouer à distance
    .about = Ouvrez une table et envoyez un lien. Vous voyez les coups de l’autre en direct.
far-away-clock = Pendule
    .choice =
        { $seconds ->
            [0] Sans pendule
           *[other] { $seconds } secondes par coup
        }
far-away-open = Ouvrir une table
far-away-by-link = Jouer par lien
join-table = Entrer un code
    .label = Le code de la table
    .example = K7QM-2XPD
    .button = Rejoindre
link-room-code = « { $text } » n’est pas un code de table, qui a huit lettres et chiffres.
link-seat-secret = La fin de ce lien privé manque ou est abîmée. Copiez-le à nouveau.

## Endings

early-win =
    { $loser-who ->
        [you] Vous avez
       *[other] { $loser-opening } a
    } { $how ->
        [out-of-time] dépassé le temps.
       *[resignation] abandonné.
    }
    .brief =
        { $winner-who ->
            [you] Vous gagnez
           *[other] { $winner-opening } gagne
        } { $how ->
            [out-of-time] au temps
           *[resignation] par abandon
        }
early-draw = Les deux camps l’ont accepté.
    .brief = Nul, d’un commun accord

## What was not done, and why

refused-bad-code = Un code de table a huit lettres et chiffres, comme K7QM-2XPD.
