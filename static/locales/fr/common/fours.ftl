four-passing = Quatre au passage, pour { $owner }
    .reason = Une graine fait quatre au passage dans { $house } : elles sont pour { $owner }, qui a cette case.
last-four =
    { $seeds ->
        [1] La dernière est pour { $taker }
        [4] Les quatre dernières pour { $taker }
       *[other] Les { $seeds } dernières pour { $taker }
    }
    .reason =
        { $seeds ->
            [1] Cette capture ne laisse qu’une graine : elle est aussi pour { $taker }.
           *[other] Cette capture ne laisse que { $seeds } graines : elles sont aussi pour { $taker }.
        }
fours-landing-empty = Dernière graine dans { $last-empty } : le coup s’arrête là.
fours-in-passing = Un quatre fait au passage va au camp de sa case. { $landing }
fours-both = { $own }, et { $other } { $theirs }
fours-relay-gives = { $relay } Cela en fait { $theirs } pour { $other }.
fours-move-gives = { $outcome }, { $theirs } données
topic-fours = Capturer par quatre
    .text = Quand une graine porte une case à quatre, ces graines sont aussitôt capturées. Si c’était votre dernière, elles sont à vous, quel que soit le camp, et votre tour finit. Sinon, elles vont au camp de cette case, et vous continuez.
    .relay = Si votre dernière graine en rejoint d’autres sans faire quatre, ramassez-les toutes et continuez. Si elle tombe dans une case vide, votre tour finit.
    .after = Après : { $seeds } par camp
topic-last-four = Les quatre dernières
    .text = Qui capture quatre graines et n’en laisse que quatre prend aussi celles-là.
topic-feed = Nourrir
    .text = Si le camp adverse est vide, vous devez, si possible, jouer un coup qui y laisse des graines.
