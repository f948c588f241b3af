share-what =
    { $what ->
       *[game] A partida
        [position] A posição
        [move] A última jogada
    }
    .detail =
        { $what ->
           *[game] Todas as jogadas até aqui.
            [position] O tabuleiro como está.
            [move] A outra pessoa vê sua jogada e envia a dela.
        }
share-choice = O que enviar
share-link = Link
share-embed = Pôr esta posição no seu site
share-publish = Pôr o jogo na web, em três passos
share-no-address = Outras pessoas não conseguem abrir esta cópia do jogo. Se ele também está na web, informe o endereço.
paste-label = Cole um link, uma lista de jogadas, uma posição ou um registro .ogn
paste-rules = Regras, para jogadas ou uma posição
paste-open = Abrir
