board = Le plateau
board-house =
    { $seeds ->
        [one] { $house-opening }, { $seeds } graine
       *[other] { $house-opening }, { $seeds } graines
    }
    .playable = { board-house }, jouable
    .endless = { board-house }, injouable : son relais ne finit jamais
board-store =
    { $seeds ->
        [one] { $owner-grenier }, { $seeds } graine
       *[other] { $owner-grenier }, { $seeds } graines
    }
headline-turn = À { $mover } de jouer
headline-sowing =
    { $mover-who ->
        [you] Vous semez
       *[other] { $mover-opening } sème
    }
headline-thinking = L’ordinateur réfléchit
headline-looking-back =
    { $number ->
        [0] Retour sur le début
       *[other] Retour sur le coup { $number }
    }
game-over = La partie est finie
latest-move = Dernier coup
remark-stand-in = Ici, l’ordinateur ne peut pas réfléchir en arrière-plan : il joue au niveau { $level }.
remark-proved = Son dernier coup est le meilleur, c’est prouvé.
remark-unproved = Faute de temps, son dernier coup n’est pas prouvé.
remark-proves = L’ordinateur prouve ses coups quand il le peut.
remark-another-game = Jouer ici commence une autre partie.
remark-parted = Deux suites depuis le coup { $number }. Les deux sont gardées.
remark-changed = Le dernier coup a changé. Coup annulé : { $house }.

## Captions

caption-why = Pourquoi ?
caption-less = Moins
caption-choose = Semez une case entourée.
caption-scoop =
    { $seeds ->
        [one] Une graine de { $house-own }
       *[other] { $seeds } graines de { $house-own }
    }
    .reason =
        { $seeds ->
            [one] Une graine de { $house } : elle tombe dans la case suivante.
           *[other] { $seeds } graines de { $house } : une dans chaque case.
        }
    .round = { $seeds } graines de { $house } : une à une, elles font tout le tour du plateau.
caption-relay = Reprise de { $seeds } graines
    .reason = La dernière en rejoint d’autres dans { $house } : on ramasse les { $seeds } et on continue.
caption-long-relay = Long relais : poignée { $lap }
caption-skip = On saute la case de départ
    .reason = Une si grosse poignée saute sa case de départ, { $house }.
caption-landing =
    { $seeds ->
        [0] Pas de capture
       *[other]
            { $mover-who ->
                [you] Vous capturez { $seeds }
               *[other] { $mover-opening } capture { $seeds }
            }
    }
caption-leftovers = Chaque camp garde ses graines
caption-whole-relay =
    { $laps ->
        [one] { $house-opening } finit dans { $last } en une poignée
       *[other] { $house-opening } finit dans { $last } en { $laps } poignées
    }{ $seeds ->
        [0] .
       *[other] , et capture { $seeds } graines.
    }
remark-preview = Pour voir tout un relais, maintenez une case ou tapez W.
    .touch = Pour voir tout un relais, maintenez une case.
caption-preview =
    { $seeds ->
        [one] La graine tombe dans { $last }
       *[other] La dernière des { $seeds } tombe dans { $last }
    }
landing-opposite =
    { $mover-who ->
        [you] Dernière graine dans { $last-empty } : vous la capturez, et { $seeds } en face.
       *[other] Dernière graine dans { $last-empty } : { $mover } la capture, et { $seeds } en face.
    }
landing-nothing-opposite = Dernière graine dans { $last-empty } : rien en face, donc pas de capture.
landing-other-row = Dernière graine dans { $last-empty } : ce n’est pas { $mover-camp }, donc pas de capture.
landing-two-or-three =
    { $mover-who ->
        [you] Dernière graine dans { $last } : cela fait { $seeds }, et vous les capturez.
       *[other] Dernière graine dans { $last } : cela fait { $seeds }, et { $mover } les capture.
    }
landing-run =
    { $mover-who ->
        [you] Dernière graine dans { $last } : vous capturez une suite de deux et de trois, { $seeds } en tout.
       *[other] Dernière graine dans { $last } : { $mover } capture une suite de deux et de trois, { $seeds } en tout.
    }
landing-own-row = Dernière graine dans { $last } : on ne capture pas dans son propre camp.
landing-wrong-count = Dernière graine dans { $last } : cela fait { $seeds }. Pour capturer, il faut exactement deux ou trois.
landing-spared = Dernière graine dans { $last } : cela viderait tout le camp, donc pas de capture.
refusal-not-yours = { $house-opening } n’est pas à vous. Choisissez une case dans { $mover-camp }.
refusal-empty = { $house-opening } est vide. Choisissez une case qui a des graines.
refusal-endless = { $house-opening } est sans fin : son relais dépasserait 1 000 poignées. Choisissez-en une autre.
refusal-must-feed = Il faut nourrir { $hungry-camp }, qui est vide, et { $house } n’y laisserait aucune graine.
refusal-game-over = La partie est finie.

## Counting along with a sowing

count-in-hand = Poignée { $lap } : { $seeds } en main
count-last-seed = Poignée { $lap } : la dernière
count-for-store = { $seeds } pour le grenier
count-into-store = Au grenier
sowing-controls = Le semis
sowing-go-on = Reprendre
sowing-lap-back = Reculer d’une poignée
sowing-seed-back = Reculer d’une graine
sowing-seed-on = Avancer d’une graine
sowing-lap-on = Avancer d’une poignée

## For a screen reader

spoken-turn = À { $mover } de jouer.
spoken-move =
    { $mover-who ->
        [you] Vous jouez
       *[other] { $mover-opening } joue
    } { $house-letter } : { $laps ->
        [one] { $laps } poignée.
       *[other] { $laps } poignées.
    }
spoken-undone =
    { $moves ->
        [1] Coup annulé : { $first }.
        [2] Coups annulés : { $first } et { $last }.
       *[other] { $moves } coups annulés, de { $first } à { $last }.
    }
spoken-redone =
    { $moves ->
        [1] Coup rejoué : { $first }.
        [2] Coups rejoués : { $first } et { $last }.
       *[other] { $moves } coups rejoués, de { $first } à { $last }.
    }
spoken-row = Dans { $owner-camp } : { $houses }. Grenier : { $store }.
spoken-win =
    { $winner-who ->
        [you] Vous gagnez.
       *[other] { $winner-opening } gagne.
    }
spoken-draw = Match nul.

## The list of moves

moves-title = Coups
moves-watch-again = Revoir le dernier coup
move-outcome =
    { $laps ->
        [one] { $laps } poignée
       *[other] { $laps } poignées
    }{ $seeds ->
        [0] { "" }
       *[other] , { $seeds } capturées
    }

## The result

result-win =
    { $winner-who ->
        [you] Vous gagnez
       *[other] { $winner-opening } gagne
    }
    .brief =
        { $winner-who ->
            [you] Vous gagnez, { $most } à { $least }
           *[other] { $winner-opening } gagne, { $most } à { $least }
        }
result-draw = Match nul
    .brief = Match nul, { $most } à { $least }
result-sum = { $captured } au grenier + { $left } en reste
result-greeting = Nous saluons l’{ -ota }, qui l’emporte !
result-left-on-board =
    { $seeds ->
        [one] La graine qui reste sur le plateau n’y change rien.
       *[other] Les { $seeds } qui restent sur le plateau n’y changent rien.
    }
ending-majority = { $winner-grenier } contient plus de la moitié des 48 graines.
ending-half-each = Chaque camp a capturé 24 graines, juste la moitié.
ending-circling = Cette position s’est répétée : les { $seeds } graines qui tournent encore ne vont à personne.
ending-repeated = Cette position s’est répétée. Chaque camp garde ses graines.
ending-empty-row = Plus de graines dans { $stuck-camp }, donc plus de coup. Chaque camp garde ses graines.
ending-cannot-feed =
    { $stuck-who ->
        [you] Vous ne pouvez
       *[other] { $stuck-opening } ne peut
    } pas nourrir le camp vide, donc plus de coup. Chaque camp garde ses graines.
ending-endless = Il ne reste à { $stuck } que des coups sans fin. Chaque camp garde ses graines.
rematch = Revanche
play-again = Rejouer
next-level = Niveau { $level }
picture = Image
picture-title = Une image de la partie
picture-drawing = Dessin du plateau…
picture-failed = L’image n’a pas pu être créée. Vérifiez la connexion, puis rouvrez-la.
picture-save = Enregistrer l’image

## The greeting

greeting-title = Saluer les joueurs
greeting-level = Les greniers sont à égalité, { $seeds } partout : personne ne répond.
greeting-leader =
    { $leader-who ->
        [you] Vous menez { $most } à { $least }, la réponse vous revient :
       *[other] { $leader-opening } mène { $most } à { $least }, la réponse lui revient :
    }
