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

## What a house is worth

verdict-value =
    { $value ->
        [win]
            { $house-who ->
                [you] Com a { $house }, você ainda pode vencer
               *[other] { $house-opening } mantém a vitória na mão
            }
        [draw] { $house-opening } segura o empate
       *[loss] O melhor jogo derrota a { $house }
    }
verdict-ends =
    { $value ->
        [win] { $house-opening } vence a partida
        [draw] { $house-opening } empata a partida
       *[loss] { $house-opening } perde a partida
    }
verdict-worse =
    { $value ->
        [draw] { $house-opening } só segura o empate: a { $best-own } pode vencer
       *[loss]
            { $most ->
                [draw] { $house-opening } solta o empate: a { $best-own } o segura
               *[win] { $house-opening } solta a vitória: a { $best-own } a mantém
            }
    }
verdict-costs =
    { $value ->
        [win] { $house-opening } ainda pode vencer, mas a { $best-own } é mais forte
       *[loss] { $house-opening } perde terreno: a { $best-own } resiste melhor
    }
verdict-defence =
    { $strongest ->
        [yes] { $house-opening } é a melhor tentativa, mas pode ser batida
       *[no] { $house-opening } é uma boa tentativa, mas pode ser batida
    }
verdict-weaker = { $house-opening } parece pior que a { $best-own }
verdict-best = { $house-opening } parece a melhor
verdict-sound = { $house-opening } parece sólida

## Why

why-forced = { $first-opening } é a única que pode ser jogada.
why-captures =
    { $share ->
        [gift] entrega { $conceded } sementes para { $taker }
        [both] captura { $seeds } sementes, entregando { $conceded } para { $taker }
       *[own] captura { $seeds } sementes
    }
why-ending =
    { $how ->
        [repetition] repete uma posição
        [stuck] deixa { $player } sem jogada
        [last-four] leva as últimas quatro para { $player }
       *[capture]
            { $share ->
                [both] { why-captures },
               *[own] { why-captures }
            }
    } e encerra a partida: { $one } tem { $own }, e { $other }, { $theirs }
why-ends = { $first-opening } { why-ending }.
why-reply-ends = Depois da { $first }, a { $reply } { why-ending }.
why-landing =
    { $how ->
        [run] termina na { $landing }
        [four] faz um quatro na { $landing }
        [lap] termina na { $landing-own-empty }, em frente à { $facing },
       *[relay] segue em corrente até a { $landing-own-empty }, em frente à { $facing },
    } e { why-captures }
why-takes = { $last-opening } { why-landing }.
why-gives = Depois da { $first }, a { $last } { why-landing }.
why-prepares = Se a { $reply } responder à { $first }, a { $last } { why-landing }.
why-misses = Em vez disso, a { $last } { why-landing }.
why-guards =
    { $most ->
        [0] Depois da { $first }, { $other } não captura nada, mas a { $rival } entregaria { $lost }.
       *[other] Depois da { $first }, { $other } captura no máximo { $most } sementes, mas a { $rival } entregaria { $lost }.
    }
why-sacrifices = { $first-opening } deixa a { $reply } capturar { $given } sementes, mas depois a { $last } { why-captures }.
why-gives-later = O custo pode vir uma rodada depois: após a { $first }, a { $reply } e a { $third }, a { $last } { why-captures }.
why-misses-later = { $first-opening } armaria uma cilada: se a { $reply } responder, a { $last } { why-captures }.
why-falls-short = { $first-opening } não basta: outra cova rende mais.
why-falls-short-later = { $first-opening } não basta: { $later } jogadas depois, { $one } pode ter { $own }, e { $other }, { $theirs }.
why-level =
    { $most ->
        [0] { $first-opening } não captura nada, nem deixa nada para { $other } capturar.
       *[other] { $first-opening } deixa { $other } capturar até { $most } sementes, mas nenhuma cova termina muito melhor.
    }
why-distant = O motivo está mais adiante: { $later } jogadas depois, a { $last } pode capturar { $seeds } sementes.
why-at-the-end = A partida pode acabar { $later } jogadas depois, quando { $one } tem { $own }, e { $other }, { $theirs }.
why-deep = O motivo está além de poucas jogadas. É assim que o jogo pode seguir.

## A first push towards a good house

nudge-forced = Só há uma cova para jogar.
nudge-wins = Você pode vencer a partida nesta jogada.
nudge-ends = O fim da partida pode estar a uma ou duas jogadas.
nudge-takes = Você pode capturar aqui. Siga as sementes de cada cova.
nudge-guards = Cuidado com a resposta: uma das suas covas entregaria { $seeds } sementes.
nudge-prepares = Você pode preparar uma captura para a próxima vez.
nudge-sacrifices = Ceda um pouco aqui, e você recupera mais.
nudge-level = Há pouca diferença entre as covas.
nudge-most = A maioria das covas é sólida aqui, mas nem todas.
nudge-few =
    { $houses ->
        [one] Olhe bem adiante: uma cova se destaca.
       *[other] Olhe bem adiante: { $houses } covas se destacam.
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
