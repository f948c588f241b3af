## Your games

games-none = Todas as suas partidas ficam guardadas aqui.
games-against-computer = { $near } e o computador, { $level }
games-between = { $near } e { $far }
games-unfinished =
    { $moves ->
        [0] { $mover-vez }, para começar
        [one] { $mover-vez }, após uma jogada
       *[other] { $mover-vez }, após { $moves } jogadas
    }
games-delete = Excluir
games-deleted =
    { $games ->
        [one] A partida foi excluída.
       *[other] { $games } partidas foram excluídas.
    }
backup-save = Salvar tudo em arquivo
backup-load = Abrir um arquivo
backup-loaded =
    { $games ->
        [0] Arquivo carregado. Todas as partidas dele já estavam aqui.
        [one] Arquivo carregado: uma partida adicionada.
       *[other] Arquivo carregado: { $games } partidas adicionadas.
    }
backup-too-large = Esse arquivo passa do limite de { $limit } MB.
backup-unreadable = Esse arquivo não é do Ayo, está danificado ou é de uma versão mais nova. Nada mudou.
backup-conflict = Quais você quer manter?
    .text = As partidas do arquivo foram adicionadas. Ele também tem ajustes, progresso ou uma noite de jogos diferentes dos deste aparelho.
backup-keep = Os deste aparelho
backup-replace = Os do arquivo
unsaved-games = Este navegador não está salvando. Deixe esta aba aberta, ou salve tudo em um arquivo.

## Endings

games-live =
    { $moves ->
        [1] Ao vivo. { $mover-vez }, após uma jogada
       *[other] Ao vivo. { $mover-vez }, após { $moves } jogadas
    }
games-live-unstarted = Mesa ao vivo { $code }, ainda sem jogadas
