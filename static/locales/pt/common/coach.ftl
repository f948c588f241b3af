coach = O treinador
coach-looking = O treinador está olhando…
coach-proved = Provado, com o melhor jogo dos dois lados.
coach-estimate = Uma estimativa, não uma prova.
coach-unaided = Só uma estimativa: aqui o treinador não pode pensar em segundo plano.
coach-line =
    { $moves ->
        [1] Prévia da { $house }
       *[other] { $number } de { $moves }: { $house }
    }
coach-put-back = Voltar
hint-which = Qual cova?
hint-preview = Prévia
warning = { $house-opening } pode custar caro
warning-take-back = Desfazer
badge-endless = sem fim

## What a house is worth

verdict-value =
    { $value ->
        [win] { $house-opening } vence
        [draw] { $house-opening } empata
       *[loss] { $house-opening } perde
    }
verdict-worse =
    { $value ->
        [draw] { $house-opening } empata, mas a { $best-own } vence
       *[loss]
            { $most ->
                [draw] { $house-opening } perde, mas a { $best-own } empata
               *[win] { $house-opening } perde, mas a { $best-own } vence
            }
    }
verdict-costs =
    { $value ->
        [win] { $house-opening } custa { $seeds } sementes: a { $best-own } vence por mais
       *[loss] { $house-opening } custa { $seeds } sementes: a { $best-own } perde por menos
    }
verdict-best-defence = { $house-opening } é a melhor defesa, mas perde por { $seeds }
verdict-all-lose = { $house-opening } perde, como todas as outras
verdict-fair-try = { $house-opening } é uma boa tentativa, mas todas perdem
verdict-weaker = { $house-opening } parece pior que a { $best-own }
verdict-best = { $house-opening } parece a melhor
verdict-sound = { $house-opening } parece sólida

## Why

why-forced = { $first-opening } é a única que pode ser jogada.
why-ends =
    { $first-opening } { $how ->
        [repetition] repete uma posição
        [stuck] deixa { $stuck } sem jogada
       *[capture] captura { $seeds } sementes
    } e encerra a partida: { $one } tem { $own }, e { $other }, { $theirs }.
why-reply-ends =
    Depois da { $first }, a { $reply } { $how ->
        [repetition] repete uma posição
        [stuck] deixa { $stuck } sem jogada
       *[capture] captura { $seeds } sementes
    } e encerra a partida: { $one } tem { $own }, e { $other }, { $theirs }.
why-takes =
    { $last-opening } { $how ->
        [run] termina na { $landing }
        [lap] termina na { $landing-own-empty }, em frente à { $facing },
       *[relay] segue em corrente até a { $landing-own-empty }, em frente à { $facing },
    } e captura { $seeds } sementes.
why-gives =
    Depois da { $first }, a { $last } { $how ->
        [run] termina na { $landing }
        [lap] termina na { $landing-own-empty }, em frente à { $facing },
       *[relay] segue em corrente até a { $landing-own-empty }, em frente à { $facing },
    } e captura { $seeds } sementes.
why-prepares =
    Se a { $reply } responder à { $first }, a { $last } { $how ->
        [run] termina na { $landing }
        [lap] termina na { $landing-own-empty }, em frente à { $facing },
       *[relay] segue em corrente até a { $landing-own-empty }, em frente à { $facing },
    } e captura { $seeds } sementes.
why-misses =
    Dava para levar mais: a { $last } { $how ->
        [run] termina na { $landing }
        [lap] termina na { $landing-own-empty }, em frente à { $facing },
       *[relay] segue em corrente até a { $landing-own-empty }, em frente à { $facing },
    } e captura { $seeds } sementes.
why-guards =
    { $most ->
        [0] Depois da { $first }, { $other } não captura nada, mas a { $rival } entregaria { $lost }.
       *[other] Depois da { $first }, { $other } captura no máximo { $most } sementes, mas a { $rival } entregaria { $lost }.
    }
why-sacrifices = { $first-opening } deixa a { $reply } capturar { $given } sementes, mas depois a { $last } captura { $seeds }.
why-gives-later = O custo vem uma rodada depois: após a { $first }, a { $reply } e a { $third }, a { $last } captura { $seeds } sementes.
why-misses-later = { $first-opening } armaria uma cilada: se a { $reply } responder, a { $last } captura { $seeds } sementes.
why-falls-short = { $first-opening } não basta: outra cova rende mais.
why-falls-short-later = { $first-opening } não basta: { $later } jogadas depois, { $one } tem { $own }, e { $other }, { $theirs }.
why-level =
    { $most ->
        [0] { $first-opening } não captura nada, nem deixa nada para { $other } capturar.
       *[other] { $first-opening } deixa { $other } capturar até { $most } sementes, mas nenhuma cova é claramente melhor.
    }
why-distant = O motivo está mais adiante: { $later } jogadas depois, a { $last } captura { $seeds } sementes.
why-at-the-end = O motivo está no fim: { $later } jogadas depois a partida acaba, { $one } tem { $own }, e { $other }, { $theirs }.
why-deep = O motivo está além de poucas jogadas. É assim que o jogo segue.

## A first push towards a good house

nudge-forced = Só há uma cova para jogar.
nudge-ends = O fim da partida está a uma ou duas jogadas.
nudge-takes = Você pode capturar aqui. Siga a última semente de cada cova.
nudge-guards = Cuidado com a resposta: uma das suas covas entregaria { $seeds } sementes.
nudge-prepares = Você pode preparar uma captura para a próxima vez.
nudge-sacrifices = Ceda um pouco aqui, e você recupera mais.
nudge-level = Há pouca diferença entre as covas.
nudge-most = A maioria das covas é sólida aqui, mas nem todas.
nudge-few =
    { $houses ->
        [one] Nenhuma captura rápida decide, mas uma cova se destaca.
       *[other] Nenhuma captura rápida decide, mas { $houses } covas se destacam.
    }

## The review

mark-good = boa
mark-cost =
    { $mark ->
        [blunder] erro, custo { $seeds }
       *[slip] deslize, custo { $seeds }
    }
mark-estimate =
    { $mark ->
        [blunder] erro, custo de cerca de { $seeds }
       *[slip] deslize, custo de cerca de { $seeds }
    }

## The puzzles

puzzle-grade =
    { $grade ->
       *[1] Ver a captura
        [2] Prever a resposta
        [3] Armar uma cilada
        [4] Enxergar longe
        [5] Fazer um sacrifício
    }
