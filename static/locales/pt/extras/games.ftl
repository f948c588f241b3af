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
games-parted = Esta partida seguiu dois caminhos. Os dois foram guardados.
games-more = Mostrar mais ({ $games })
games-delete = Excluir
games-deleted =
    { $games ->
        [one] A partida foi excluída.
       *[other] { $games } partidas foram excluídas.
    }
backup-save = Salvar tudo em arquivo
backup-load = Abrir um arquivo
backup-loading = Carregando o arquivo…
backup-loaded = Arquivo carregado.
    .nothing = Arquivo carregado. Não havia nada de novo.
    .added =
        { $count ->
            [one] Uma partida foi adicionada.
           *[other] { $count } partidas foram adicionadas.
        }
    .updated =
        { $count ->
            [one] Uma partida foi atualizada.
           *[other] { $count } partidas foram atualizadas.
        }
    .deleted =
        { $count ->
            [one] Uma partida saiu, pois foi excluída lá.
           *[other] { $count } partidas saíram, pois foram excluídas lá.
        }
    .ladder = Chegaram resultados contra o computador.
    .lessons = Chegaram lições.
    .practice = Chegaram desafios e treinos.
    .nights = Chegaram noites de jogos.
    .seats = Chegaram lugares em mesas ao vivo.
    .settings = Chegaram ajustes.
    .cut-short =
        { $count ->
            [one] Uma partida tem uma jogada inválida e para antes dela. O original foi guardado à parte.
           *[other] { $count } partidas têm uma jogada inválida e param antes dela. Os originais foram guardados à parte.
        }
    .unreadable =
        { $count ->
            [one] Um registro não pôde ser lido e foi guardado à parte.
           *[other] { $count } registros não puderam ser lidos e foram guardados à parte.
        }
    .partial = Parte dele precisa de conexão e não chegou. Abra-o de novo quando estiver on-line.
backup-too-large = Esse arquivo passa do limite de { $limit } MB.
backup-unreadable = Esse arquivo não é do Ayo nem um registro .ogn, está danificado ou é de uma versão mais nova. Nada mudou.
unsaved-games = Este navegador não está salvando. Deixe esta aba aberta, ou salve tudo em um arquivo.

## Endings

games-live =
    { $moves ->
        [1] Ao vivo. { $mover-vez }, após uma jogada
       *[other] Ao vivo. { $mover-vez }, após { $moves } jogadas
    }
games-live-unstarted = Mesa ao vivo { $code }, ainda sem jogadas
