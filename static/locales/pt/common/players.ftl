# A house has no article, so that a sentence can join its own to a preposition: “na”, “da”.
player =
    { $who ->
        [you] você
        [computer] o computador
        [friend] a outra pessoa
        [opponent] o outro lado
       *[named] { $name }
    }
    .opening =
        { $who ->
            [you] Você
            [computer] O computador
            [friend] A outra pessoa
            [opponent] O outro lado
           *[named] { $name }
        }
    .de =
        { $who ->
            [you] de você
            [computer] do computador
            [friend] da outra pessoa
            [opponent] do outro lado
           *[named] de { $name }
        }
    .vez =
        { $who ->
            [you] Sua vez
           *[other] Vez { player.de }
        }
    .fileira =
        { $who ->
            [you] sua fileira
           *[other] fileira { player.de }
        }
    .deposito =
        { $who ->
            [you] Seu depósito
           *[other] O depósito { player.de }
        }
house =
    { $who ->
        [you] sua cova { $letter }
       *[other] cova { $letter } { player.de }
    }
    .opening =
        { $who ->
            [you] Sua cova { $letter }
           *[other] A cova { $letter } { player.de }
        }
    .empty =
        { $who ->
            [you] sua cova vazia { $letter }
           *[other] cova vazia { $letter } { player.de }
        }
    .own =
        { $who ->
            [computer] cova { $letter } dele
           *[other] { house }
        }
    .own-empty =
        { $who ->
            [computer] cova vazia { $letter } dele
           *[other] { house.empty }
        }
player-label =
    { $who ->
        [you] Você
        [computer] Computador
        [friend] Outra pessoa
        [opponent] Oponente
       *[named] { $name }
    }
side =
    { $side ->
        [north] Norte
       *[south] Sul
    }
