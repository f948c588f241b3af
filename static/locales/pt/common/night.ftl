games-night = Noite de jogos
    .about = Uma fila só, quem vence fica, e a classificação no telão.
night-start = Começar a noite

## On the wall

room-invitation = Escaneie para entrar
    .closed = A porta está fechada
    .reconnecting = Reconectando os celulares
    .picture = Um código QR para entrar nesta noite
room-phones = Celulares
    .waiting = Celulares: { $names } esperando

## Votes

vote-title = A sala contra o computador
vote-count = Respostas: { $answered } de { $voters }
    .closed =
        { $answered ->
            [1] Votação encerrada, com 1 voto.
           *[other] Votação encerrada, com { $answered } votos.
        }
vote-badge =
    { $votes ->
        [1] 1 voto
       *[other] { $votes } votos
    }
    .spoken = { board-house }, { vote-badge }
vote-close = Mostrar os votos
room-back = Voltar à noite
