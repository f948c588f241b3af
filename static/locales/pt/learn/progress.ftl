progress-grade = Nível { $number } de { $grades }: { $grade }.
progress-laps =
    { $laps ->
        [one] Você está contando um punhado, e o treino vai até { $most }.
       *[other] Você está contando { $laps } punhados, e o treino vai até { $most }.
    }

## The ladder

ladder-title = De { -ope } a { -ota }
ladder-climbed = Você é { -ota }
ladder-play = Enfrentar { $level }
ladder-record =
    { $drawn ->
        [0] Venceu { $won }, perdeu { $lost }
       *[other] Venceu { $won }, empatou { $drawn }, perdeu { $lost }
    }

## The day's puzzle

daily-waiting = Ainda não resolvido.
daily-solved = Resolvido.
daily-streak =
    { $days ->
        [1] Sua sequência é de um dia.
       *[other] Sua sequência é de { $days } dias.
    }
daily-line =
    Desafio de { -ayo }, { $date }: resolvido { $tries ->
        [one] de primeira
       *[other] em { $tries } tentativas
    }{ $hinted ->
        [yes] , com uma dica.
       *[no] .
    }{ $days ->
        [one] { "" }
       *[other] { " " }{ $days } dias seguidos.
    }

## The visitor's blunders

blunders-title = Seus erros
blunders-searching = Examinando suas últimas partidas…
blunders-left =
    { $left ->
        [0] Nenhum para corrigir.
        [one] Um para corrigir.
       *[other] { $left } para corrigir.
    }
blunders-none = Nenhum erro para corrigir
    .text = Quando você erra contra o computador, a jogada volta aqui como desafio.
blunder-rules = De uma partida de { $rules }.
blunder-ask = Ache uma cova melhor
    .text =
        { $proved ->
            [yes] Aqui você jogou a { $house }, e outra cova era melhor.
           *[no] Aqui você jogou a { $house }, e outra cova parece melhor.
        }
blunder-right =
    { $wins ->
        [yes] Resolvido: a { $house } mantém a vitória
       *[no] Resolvido: a { $house } é uma boa jogada
    }
blunder-wrong =
    { $proved ->
        [yes] Há uma cova melhor que a { $house }
       *[no] Outra cova parece melhor que a { $house }
    }

## The counting drill

drill-ask = Onde cai a última semente?
    .text = Semeie a { $house } de cabeça e escolha a cova onde ela termina.
drill-shown = É assim que acontece
drill-fell =
    { $laps ->
        [one] A última semente caiu na { $last }.
       *[other] Após { $laps } punhados, a última semente caiu na { $last }.
    }
drill-wrong = Você escolheu a { $chosen }, mas a última semente caiu na { $last }.
drill-run =
    { $laps ->
        [one] Um punhado: { $right } de { $needed } acertos seguidos.
       *[other] { $laps } punhados: { $right } de { $needed } acertos seguidos.
    }
drill-next-length =
    { $laps ->
        [one] Agora vem um punhado.
       *[other] Agora vêm { $laps } punhados.
    }
drill-complete = Você sabe contar { $laps } punhados.
