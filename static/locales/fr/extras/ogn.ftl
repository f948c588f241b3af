ogn-save = Enregistrer au format .ogn
    .brief = Fichier .ogn
ogn-kept = La partie entre { $south } et { $north } est ajoutée.
    .already = La partie entre { $south } et { $north } est déjà là.
    .several = Parties dans le relevé : { $games }. Ajoutées : { $added }.
ogn-plays-on = Le relevé continue, mais ici la partie finit au coup { $number } : elle est gardée jusque-là.
    .several =
        { $games ->
            [one] Une partie continue après sa fin selon nos règles, et elle est gardée jusque-là.
           *[other] { $games } parties continuent après leur fin selon nos règles, et sont gardées jusque-là.
        }
ogn-refused = Ce relevé n’a pas pu être ouvert.
    .game = La partie { $game } de ce relevé n’a pas pu être ouverte : aucune n’est ajoutée.
ogn-too-large = Il dépasse la limite de { $limit } Mo ou de { $games } parties.
ogn-no-moves = Il ne contient aucun coup.
ogn-other-rules = Sa variante est « { $variant } », et seul l’Oware Abapa peut être lu.
ogn-unclosed = « { $text } » n’est jamais refermé.
ogn-illegal-at = Le relevé numérote les coups par paires : voyez le numéro { $number }.
