lessons = Leçons
lesson-done = Faite
lesson-progress = Étapes franchies
lesson-steps = Étapes
lesson-move-on = Passer à la suite
lesson-watch-again = Revoir
lesson-yes = Oui !
lesson-not-quite = Pas tout à fait
lesson-other-hand = Elle était dans l’autre main
lesson-house =
    { $yours ->
        [yes] votre case { $letter }
       *[no] sa case { $letter }
    }

## Why an answer was wrong

wrong-house = En partie, vous pourrez choisir n’importe laquelle de vos cases. Pour l’instant, semez { $house }.
wrong-count = Vous avez choisi { $chosen }, mais la dernière graine est tombée dans { $last }. Partez de la case suivante, et comptez une case par graine.
wrong-relay = Vous avez choisi { $chosen }, mais la dernière graine est tombée dans { $last }. Quand elle en rejoint d’autres, ramassez tout et recomptez.
wrong-guard = Après { $chosen }, { $reply } capture { $seeds } graines. Laquelle de vos cases était en danger ?
wrong-nothing-opposite = Depuis { $chosen }, la dernière graine est tombée dans { $last }. Rien en face, donc pas de capture.
wrong-row = Depuis { $chosen }, la dernière graine est tombée dans { $last }. Ce n’est pas votre camp, donc pas de capture.

## Tips in the first game

tip-only-move = Vous n’avez qu’un coup : { $house }.
tip-take-care = Attention : une erreur lui offre { $seeds } graines. Semer { $house } est sans risque.
tip-all-safe = Aucun coup ne lui offre de capture. Essayez { $house }.
tip-least-loss = Essayez { $house } : vous perdrez au plus { $seeds } graines.
tip-safe-capture = Essayez { $house } : elle capture { $seeds } graines, sans rien offrir.
tip-capture = Essayez { $house } : elle capture { $seeds } graines.
