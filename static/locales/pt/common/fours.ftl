four-passing = Quatro de passagem, para { $owner }
    .reason = Uma semente forma quatro de passagem na { $house }: elas vão para { $owner }, que tem essa cova.
last-four =
    { $seeds ->
        [1] A última vai para { $taker }
        [4] As últimas quatro vão para { $taker }
       *[other] As últimas { $seeds } vão para { $taker }
    }
    .reason =
        { $seeds ->
            [1] Essa captura deixa só uma semente, que também vai para { $taker }.
           *[other] Essa captura deixa só { $seeds } sementes, que também vão para { $taker }.
        }
fours-landing-empty = Última semente na { $last-empty }: a jogada termina aí.
fours-in-passing = Quatro formadas de passagem vão para quem tem a cova. { $landing }
fours-both = { $own }, e { $other }, { $theirs }
fours-relay-gives = { $relay } Dá { $theirs } para { $other }.
fours-move-gives = { $outcome }, { $theirs } cedidas
topic-fours = Capturar quatro
    .text = Quando uma semente forma exatamente quatro em uma cova, elas são capturadas na hora. Se era a sua última, são suas, em qualquer fileira, e sua vez acaba. Senão, vão para quem tem a cova, e você continua.
    .relay = Se a última semente cair entre outras sem formar quatro, pegue todas e continue. Se ela cair em uma cova vazia, sua vez acaba.
    .after = Depois: { $seeds } para cada lado
topic-last-four = As últimas quatro
    .text = Quem captura quatro e deixa só quatro sementes leva essas também.
topic-feed = Alimentar
    .text = Se a outra fileira estiver vazia, você tem que fazer uma jogada que deixe sementes nela, se puder.
