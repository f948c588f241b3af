progress-grade = Niveau { $number } sur { $grades } : { $grade }.
progress-laps =
    { $laps ->
        [one] Vous comptez une poignée, et l’exercice va jusqu’à { $most }.
       *[other] Vous comptez { $laps } poignées, et l’exercice va jusqu’à { $most }.
    }

## The ladder

ladder-title = D’{ -ope } à { -ota }
ladder-climbed = Vous êtes { -ota }
ladder-play = Défier { $level }
ladder-record =
    { $drawn ->
        [0] Victoires { $won }, défaites { $lost }
       *[other] Victoires { $won }, nuls { $drawn }, défaites { $lost }
    }

## The day's puzzle

daily-waiting = Pas encore résolu.
daily-solved = Résolu.
daily-streak =
    { $days ->
        [one] Votre série est de { $days } jour.
       *[other] Votre série est de { $days } jours.
    }
daily-line =
    Problème d’{ -ayo }, { $date } : résolu { $tries ->
        [one] du premier coup
       *[other] en { $tries } essais
    }{ $hinted ->
        [yes] , avec un indice.
       *[no] .
    }{ $days ->
        [one] { "" }
       *[other] { " " }{ $days } jours de suite.
    }

## The visitor's blunders

blunders-title = Vos gaffes
blunders-searching = Examen de vos dernières parties…
blunders-left =
    { $left ->
        [0] Aucune à corriger.
        [one] Une à corriger.
       *[other] { $left } à corriger.
    }
blunders-none = Aucune gaffe à corriger
    .text = Quand vous gaffez contre l’ordinateur, le coup revient ici sous forme de problème.
blunder-rules = Tiré d’une partie : { $rules }.
blunder-ask = Trouvez une meilleure case
    .text =
        { $proved ->
            [yes] Ici, vous avez joué { $house }, et une autre était meilleure.
           *[no] Ici, vous avez joué { $house }, et une autre semble meilleure.
        }
blunder-right =
    { $wins ->
        [yes] Résolu : { $house } garde la victoire
       *[no] Résolu : { $house } est un bon coup
    }
blunder-wrong =
    { $proved ->
        [yes] Il y a mieux que { $house }
       *[no] Il semble y avoir mieux que { $house }
    }

## The counting drill

drill-ask = Où tombe la dernière graine ?
    .text = Semez { $house } de tête, et choisissez la case d’arrivée.
drill-shown = Voici ce qui se passe
drill-fell =
    { $laps ->
        [one] La dernière graine est tombée dans { $last }.
       *[other] Après { $laps } poignées, la dernière graine est tombée dans { $last }.
    }
drill-wrong = Vous avez choisi { $chosen }, mais la dernière graine est tombée dans { $last }.
drill-run =
    { $laps ->
        [one] Une poignée : { $right } sur { $needed } de suite.
       *[other] { $laps } poignées : { $right } sur { $needed } de suite.
    }
drill-next-length =
    { $laps ->
        [one] Ensuite, une poignée.
       *[other] Ensuite, { $laps } poignées.
    }
drill-complete = Vous savez compter { $laps } poignées.
