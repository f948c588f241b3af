coach = Le coach
coach-looking = Le coach regarde…
coach-proved = Prouvé, si les deux camps jouent au mieux.
coach-estimate = Une estimation, pas une preuve.
coach-unaided = Simple estimation : ici, le coach ne peut pas réfléchir en arrière-plan.
coach-line =
    { $moves ->
        [1] Aperçu de { $house }
       *[other] { $number } sur { $moves } : { $house }
    }
coach-put-back = Remettre
hint-which = Quelle case ?
hint-preview = Aperçu
warning = { $house-opening } semble coûter cher
warning-take-back = Reprendre
badge-endless = sans fin

## What a house is worth

verdict-value =
    { $value ->
        [win] { $house-opening } gagne
        [draw] { $house-opening } fait nul
       *[loss] { $house-opening } perd
    }
verdict-worse =
    { $value ->
        [draw] { $house-opening } fait nul, mais { $best-own } gagne
       *[loss]
            { $most ->
                [draw] { $house-opening } perd, mais { $best-own } fait nul
               *[win] { $house-opening } perd, mais { $best-own } gagne
            }
    }
verdict-costs =
    { $value ->
        [win] { $house-opening } coûte { $seeds } graines : { $best-own } gagne plus largement
       *[loss] { $house-opening } coûte { $seeds } graines : { $best-own } perd de moins
    }
verdict-best-defence = { $house-opening } résiste le mieux, mais perd de { $seeds }
verdict-all-lose = { $house-opening } perd, comme toutes les autres
verdict-fair-try = { $house-opening } se tente, mais toutes les cases perdent
verdict-weaker = { $house-opening } semble moins bonne que { $best-own }
verdict-best = { $house-opening } semble la meilleure
verdict-sound = { $house-opening } semble solide

## Why

why-forced = { $first-opening } est la seule jouable.
why-ends =
    { $first-opening } { $how ->
        [repetition] répète une position
        [stuck] laisse sans coup { $stuck-camp }
       *[capture] capture { $seeds } graines
    } et finit la partie : { $own } pour { $one }, { $theirs } pour { $other }.
why-reply-ends =
    Après { $first }, { $reply } { $how ->
        [repetition] répète une position
        [stuck] laisse sans coup { $stuck-camp }
       *[capture] capture { $seeds } graines
    } et finit la partie : { $own } pour { $one }, { $theirs } pour { $other }.
why-takes =
    { $last-opening } { $how ->
        [run] finit dans { $landing }
        [lap] finit dans { $landing-own-empty }, face à { $facing },
       *[relay] mène par relais à { $landing-own-empty }, face à { $facing },
    } et capture { $seeds } graines.
why-gives =
    Après { $first }, { $last } { $how ->
        [run] finit dans { $landing }
        [lap] finit dans { $landing-own-empty }, face à { $facing },
       *[relay] mène par relais à { $landing-own-empty }, face à { $facing },
    } et capture { $seeds } graines.
why-prepares =
    Si { $reply } répond à { $first }, { $last } { $how ->
        [run] finit dans { $landing }
        [lap] finit dans { $landing-own-empty }, face à { $facing },
       *[relay] mène par relais à { $landing-own-empty }, face à { $facing },
    } et capture { $seeds } graines.
why-misses =
    Il y avait plus à prendre : { $last } { $how ->
        [run] finit dans { $landing }
        [lap] finit dans { $landing-own-empty }, face à { $facing },
       *[relay] mène par relais à { $landing-own-empty }, face à { $facing },
    } et capture { $seeds } graines.
why-guards =
    { $most ->
        [0] Après { $first }, rien à capturer pour { $other }, alors que { $rival } offrirait { $lost } graines.
       *[other] Après { $first }, au plus { $most } graines à capturer pour { $other }, alors que { $rival } en offrirait { $lost }.
    }
why-sacrifices = { $first-opening } laisse { $reply } capturer { $given } graines, mais ensuite { $last } en capture { $seeds }.
why-gives-later = Cela se paie un tour plus tard : après { $first }, { $reply } et { $third }, { $last } capture { $seeds } graines.
why-misses-later = { $first-opening } tendrait un piège : si { $reply } répond, { $last } capture { $seeds } graines.
why-falls-short = { $first-opening } ne suffit pas : une autre rapporte plus.
why-falls-short-later = { $first-opening } ne suffit pas : { $later } coups plus tard, { $own } pour { $one }, { $theirs } pour { $other }.
why-level =
    { $most ->
        [0] { $first-opening } ne capture rien, et ne laisse rien à capturer pour { $other }.
       *[other] { $first-opening } laisse jusqu’à { $most } graines à capturer pour { $other }, mais aucune case ne fait nettement mieux.
    }
why-distant = La raison est plus lointaine : { $later } coups plus tard, { $last } capture { $seeds } graines.
why-at-the-end = Tout se joue à la fin : { $later } coups plus tard, la partie est finie, { $own } pour { $one }, { $theirs } pour { $other }.
why-deep = La raison est au-delà de quelques coups. Voici la suite du jeu.

## A first push towards a good house

nudge-forced = Il n’y a qu’une case à jouer.
nudge-ends = La fin de la partie est à un ou deux coups.
nudge-takes = Vous pouvez capturer. Suivez la dernière graine de chaque case.
nudge-guards = Gare à la réponse : une de vos cases offrirait { $seeds } graines.
nudge-prepares = Vous pouvez préparer une capture pour le tour suivant.
nudge-sacrifices = Cédez un peu ici, et vous reprendrez davantage.
nudge-level = Les cases se valent à peu près.
nudge-most = La plupart des cases sont solides, mais pas toutes.
nudge-few =
    { $houses ->
        [one] Aucune capture rapide ne tranche, mais une case se détache.
       *[other] Aucune capture rapide ne tranche, mais { $houses } cases se détachent.
    }

## The review

mark-good = bon
mark-cost =
    { $mark ->
        [blunder] gaffe, coût { $seeds }
       *[slip] écart, coût { $seeds }
    }
mark-estimate =
    { $mark ->
        [blunder] gaffe, coût d’environ { $seeds }
       *[slip] écart, coût d’environ { $seeds }
    }

## The puzzles

puzzle-grade =
    { $grade ->
       *[1] Voir la capture
        [2] Prévoir la réponse
        [3] Tendre un piège
        [4] Voir loin
        [5] Faire un sacrifice
    }
