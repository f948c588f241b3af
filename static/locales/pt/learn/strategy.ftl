strategy-first-course = As regras
strategy-look = Olhe antes de semear
strategy-watch = Ver
strategy-habit = Faça disso um hábito
strategy-play-vote = Jogar a mais votada
strategy-goes-on = A partida continua
strategy-wins = Com a { $house }, você pode forçar a vitória.
strategy-also = Também pode com a { $house }, que segue a ideia desta lição.
strategy-took = Aqui você levou { $own }, e o lado rival, { $theirs }.
strategy-quiet = Aqui o lado rival não achou nada para levar.
strategy-ended = Aqui a partida terminou com { $own } para você e { $theirs } para o lado rival.

## What to see in the position that is watched

point-count = Um punhado não mostra nada. Mas siga a { $house }: após { $laps } punhados, ela termina na { $last } e captura { $seeds }.
point-threat = Se fosse a vez rival, a { $from } capturaria { $seeds }. Semeie a { $house }, e não haverá o que capturar.
point-empty = Se fosse a vez rival, a { $from } capturaria { $seeds }, com as sementes da { $house }. Tire essas sementes dali.
point-feed = Se fosse a vez rival, a { $from } capturaria { $seeds }. Semear a { $house } aumenta a { $fed }, e a captura some.
point-exchange = Você poderia capturar { $taken } com a { $bait }, mas aí a { $from } captura { $seeds }. Prefira a { $house }.
point-ready = Você ainda não tem captura. Mas semeie a { $house } e, seja qual for a resposta, terá uma.
point-reserve = Semeie a { $house } e conte as jogadas que ficam dentro de cada fileira. Restam { $own } para você, contra { $theirs }.
point-opening = Semear a { $house } captura { $seeds } na hora. Podem levar { $lost } de volta, mas aí você leva { $then }.
