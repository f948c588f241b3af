## The review

review-working = Le coach parcourt la partie…
review-proved =
    { $moves ->
        [0] Aucun coup n’a changé le résultat
        [one] { $moves } coup a changé le résultat
       *[other] { $moves } coups ont changé le résultat
    }
review-estimated =
    { $moves ->
        [0] Aucun coup ne semble décisif
        [one] { $moves } coup semble décisif
       *[other] { $moves } coups semblent décisifs
    }
review-won-from-the-start = Pour { $winner }, la victoire était là dès le début, et n’a jamais échappé
review-help =
    { $moves ->
        [0] Aucune erreur ne ressort. Parcourez la partie, ou choisissez un coup sur la courbe.
        [one] La courbe montre qui est mieux. Un losange marque le coup à revoir.
       *[other] La courbe montre qui est mieux. Des losanges marquent les { $moves } coups à revoir.
    }
review-partly-proved = Qui peut gagner est prouvé. Les pointillés sont des estimations.
review-outlook =
    { $level ->
        [yes] D’ici, le meilleur jeu donne un nul.
       *[no]
            { $leader-who ->
                [you] D’ici, vous pouvez gagner.
               *[other] D’ici, { $leader } peut gagner.
            }
    }
    .estimate =
        { $level ->
            [yes] Cela semble égal.
           *[no]
                { $leader-who ->
                    [you] Vous semblez être mieux.
                   *[other] { $leader-opening } semble être mieux.
                }
        }
review-accuracy = { $player } { $percent } %
    .long = { $player } : { $percent } % de précision
review-marks-help = Un coût est une mesure, pas un score : ce qu’un coup perd face au meilleur, si l’on jouait toutes les graines.
mark-good = bon
mark-cost =
    { $mark ->
        [blunder] gaffe, coût { $seeds }
       *[slip] écart, coût { $seeds }
    }
mark-estimate =
    { $mark ->
        [blunder] gaffe probable
       *[slip] écart probable
    }
review-next-key = Coup clé suivant
review-try-again = Rejouer d’ici
review-lesson = Leçon : { $idea }
review-slider = Coup
review-place =
    { $key ->
        [yes] Coup { $number } sur { $moves }, un coup clé
       *[no] Coup { $number } sur { $moves }
    }
review-key = Précision, et qui est mieux.

## The explorer

explore-margins = Chaque nombre est l’avance si l’on jouait toutes les graines.
explore-guesses = Chaque nombre est l’avance si l’on jouait toutes les graines. « ? » marque une estimation.
explore-house =
    { $lead ->
        [win] { board-house }, jouable, peut gagner, marge de plus { $margin }
        [draw] { board-house }, jouable, tient le nul
       *[loss] { board-house }, jouable, peut être battue, marge de moins { $margin }
    }
    .estimate =
        { $lead ->
            [win] { board-house }, jouable, marge estimée à plus { $margin }
            [draw] { board-house }, jouable, peut-être à égalité
           *[loss] { board-house }, jouable, marge estimée à moins { $margin }
        }
badge-endless = sans fin
explore-lines = Variantes
    .help = Toutes les variantes essayées depuis ce départ. Choisissez-en une pour aller à sa fin.
    .branch = Dès le coup { $number } : { $house }
explore-play = Jouer d’ici
position-title = Composer une position
position-store = { $owner-grenier }
position-mover = Qui joue
    .choice =
        { $side ->
            [north] { $player }, { HOUSE("a") } à { HOUSE("f") }
           *[south] { $player }, { HOUSE("A") } à { HOUSE("F") }
        }
position-not-seeds = La case { $house } contient « { $text } », qui n’est pas un nombre de graines de 0 à 48.
    .store = { $owner-grenier } contient « { $text } », qui n’est pas un nombre de graines de 0 à 48.
position-short = Cela fait { $total } sur 48 graines : ajoutez-en { $seeds }.
position-over = Cela fait { $total } graines, et il n’y en a que 48 : retirez-en { $seeds }.
position-use = Explorer
position-clear = Vider
position-reset = Rétablir

## The puzzles

puzzles = Problèmes
puzzles-loading = Mise en place des problèmes…
puzzles-unaided = Les problèmes ne s’ouvrent pas ici
    .text = L’ordinateur doit réfléchir en arrière-plan, ce que cette page interdit.
puzzles-list = Liste
puzzles-daily = Problème du jour
puzzles-suited = Un à votre niveau
puzzles-entry-solved = { $number } résolu
puzzles-progress = { $solved } sur { $all }
puzzle-title = Problème { $number }
puzzle-is-daily = Problème du jour.
puzzle-solved-before = Déjà résolu.
puzzle-find = Trouvez la seule case qui gagne
puzzle-press-on = Bien. Continuez
puzzle-not-proved = Rien ne prouve que { $house } gagne
puzzle-solved =
    { $moves ->
        [1] Résolu : seule { $house } gagne
       *[other] Résolu en { $moves } coups
    }
puzzle-score = Cela fait { $own } pour { $one }, { $theirs } pour { $other }.
puzzle-next = Problème suivant
