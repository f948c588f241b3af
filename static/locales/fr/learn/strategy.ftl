strategy-first-course = Les règles
strategy-look = Regardez avant de semer
strategy-watch = Regarder
strategy-habit = Prenez-en l’habitude
strategy-play-vote = Jouer leur choix
strategy-goes-on = La partie continue
strategy-wins = Avec { $house }, vous pouvez forcer le gain.
strategy-also = Avec { $house } aussi, qui suit l’idée de cette leçon.
strategy-took = Ici, vous en avez pris { $own }, et l’adversaire { $theirs }.
strategy-quiet = Ici, l’adversaire n’a rien trouvé à prendre.
strategy-ended = Ici, la partie finit à { $own } pour vous, { $theirs } pour l’adversaire.

## What to see in the position that is watched

point-count = Une poignée ne montre rien. Mais suivez { $house } : après { $laps } poignées, elle finit dans { $last } et capture { $seeds } graines.
point-threat = Si c’était son tour, { $from } capturerait { $seeds } graines. Semez { $house } : plus aucune capture.
point-empty = Si c’était son tour, { $from } capturerait { $seeds } graines, dont celles de { $house }. Semez-les ailleurs.
point-feed = Si c’était son tour, { $from } capturerait { $seeds } graines. Semer { $house } garnit { $fed } : la capture disparaît.
point-exchange = Vous pourriez en prendre { $taken } avec { $bait }, mais { $from } en prendrait { $seeds }. Semez plutôt { $house }.
point-ready = Vous n’avez pas encore de capture. Mais semez { $house } : quelle que soit sa réponse, vous en aurez une.
point-reserve = Semez { $house }, puis comptez les coups qui restent dans chaque camp. Il vous en reste { $own }, contre { $theirs }.
point-opening = Semer { $house } capture aussitôt { $seeds } graines. On peut vous en reprendre { $lost }, mais vous en prenez alors { $then }.
