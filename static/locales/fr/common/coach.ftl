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

## What a house is worth

verdict-value =
    { $value ->
        [win]
            { $house-who ->
                [you] Avec { $house }, vous pouvez encore gagner
               *[other] { $house-opening } garde la victoire en main
            }
        [draw] { $house-opening } tient le nul
       *[loss] Le meilleur jeu bat { $house }
    }
verdict-ends =
    { $value ->
        [win] { $house-opening } gagne la partie
        [draw] { $house-opening } fait match nul
       *[loss] { $house-opening } perd la partie
    }
verdict-worse =
    { $value ->
        [draw] { $house-opening } ne tient que le nul : { $best-own } peut gagner
       *[loss]
            { $most ->
                [draw] { $house-opening } lâche le nul : { $best-own } le tient
               *[win] { $house-opening } lâche la victoire : { $best-own } la garde
            }
    }
verdict-costs =
    { $value ->
        [win] { $house-opening } peut encore gagner, mais { $best-own } est plus forte
       *[loss] { $house-opening } perd du terrain : { $best-own } résiste mieux
    }
verdict-defence =
    { $strongest ->
        [yes] { $house-opening } résiste le mieux, mais peut être battue
       *[no] { $house-opening } se tente, mais peut être battue
    }
verdict-weaker = { $house-opening } semble moins bonne que { $best-own }
verdict-best = { $house-opening } semble la meilleure
verdict-sound = { $house-opening } semble solide

## Why

why-forced = { $first-opening } est la seule jouable.
why-captures =
    { $share ->
        [gift] offre { $conceded } graines pour { $taker }
        [both] capture { $seeds } graines, en laissant { $conceded } pour { $taker }
       *[own] capture { $seeds } graines
    }
why-ending =
    { $how ->
        [repetition] répète une position
        [stuck] laisse sans coup { $player-camp }
        [last-four] livre les quatre dernières pour { $player }
       *[capture]
            { $share ->
                [both] { why-captures },
               *[own] { why-captures }
            }
    } et finit la partie : { $own } pour { $one }, { $theirs } pour { $other }
why-ends = { $first-opening } { why-ending }.
why-reply-ends = Après { $first }, { $reply } { why-ending }.
why-landing =
    { $how ->
        [run] finit dans { $landing }
        [four] fait un quatre dans { $landing }
        [lap] finit dans { $landing-own-empty }, face à { $facing },
       *[relay] mène par relais à { $landing-own-empty }, face à { $facing },
    } et { why-captures }
why-takes = { $last-opening } { why-landing }.
why-gives = Après { $first }, { $last } { why-landing }.
why-prepares = Si { $reply } répond à { $first }, { $last } { why-landing }.
why-misses = À la place, { $last } { why-landing }.
why-guards =
    { $most ->
        [0] Après { $first }, rien à capturer pour { $other }, alors que { $rival } offrirait { $lost } graines.
       *[other] Après { $first }, au plus { $most } graines à capturer pour { $other }, alors que { $rival } en offrirait { $lost }.
    }
why-sacrifices = { $first-opening } laisse { $reply } capturer { $given } graines, mais ensuite { $last } { why-captures }.
why-gives-later = Cela peut se payer un tour plus tard : après { $first }, { $reply } et { $third }, { $last } { why-captures }.
why-misses-later = { $first-opening } tendrait un piège : si { $reply } répond, { $last } { why-captures }.
why-falls-short = { $first-opening } ne suffit pas : une autre rapporte plus.
why-falls-short-later = { $first-opening } ne suffit pas : { $later } coups plus tard, ce pourrait être { $own } pour { $one }, { $theirs } pour { $other }.
why-level =
    { $most ->
        [0] { $first-opening } ne capture rien, et ne laisse rien à capturer pour { $other }.
       *[other] { $first-opening } laisse jusqu’à { $most } graines à capturer pour { $other }, mais aucune case ne finit bien mieux.
    }
why-distant = La raison est plus lointaine : { $later } coups plus tard, { $last } pourrait capturer { $seeds } graines.
why-at-the-end = La partie pourrait finir { $later } coups plus tard : { $own } pour { $one }, { $theirs } pour { $other }.
why-deep = La raison est au-delà de quelques coups. Voici une suite possible.

## A first push towards a good house

nudge-forced = Il n’y a qu’une case à jouer.
nudge-wins = Vous pouvez gagner la partie sur ce coup.
nudge-ends = La fin de la partie est peut-être à un ou deux coups.
nudge-takes = Vous pouvez capturer. Suivez les graines de chaque case.
nudge-guards = Gare à la réponse : une de vos cases offrirait { $seeds } graines.
nudge-prepares = Vous pouvez préparer une capture pour le tour suivant.
nudge-sacrifices = Cédez un peu ici, et vous reprendrez davantage.
nudge-level = Les cases se valent à peu près.
nudge-most = La plupart des cases sont solides, mais pas toutes.
nudge-few =
    { $houses ->
        [one] Voyez loin : une case se détache.
       *[other] Voyez loin : { $houses } cases se détachent.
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
