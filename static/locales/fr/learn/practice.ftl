title-with-rules = { $title } · { $rules }
practice-unfetched = Les positions ne sont pas arrivées
    .text = Vérifiez votre connexion, puis réessayez.
puzzle-does-not-win = Avec { $house }, le gain n’est pas forcé
daily-easier = Un plus facile
daily-counted = La journée compte déjà.
daily-rules = Règles : { $rules }.

## The drill where there is no relay, and the handful grows instead

handful-run = Jusqu’à { $seeds } graines : { $right } sur { $needed } de suite.
handful-next = Ensuite, jusqu’à { $seeds } graines.
handful-complete = Vous savez compter jusqu’à { $seeds } graines.
handful-progress = Vous comptez jusqu’à { $seeds } graines, et l’exercice va jusqu’à { $most }.
