night-summary =
    { $players ->
        [1] { $players } pessoa
       *[other] { $players } pessoas
    } · { $boards ->
        [1] { $boards } tabuleiro
       *[other] { $boards } tabuleiros
    } · Quem vence fica
night-back = Voltar aos tabuleiros
night-add = Inscrever
night-players = Jogadores
night-self-play = O computador está jogando sozinho.
night-all-boards = Todos os tabuleiros
night-show-rules = Regras
night-hide-rules = Ocultar regras
night-beginners = Iniciantes
night-against = contra
night-free = Livre
night-streak =
    { $wins ->
        [one] ({ $wins } vitória seguida)
       *[other] ({ $wins } vitórias seguidas)
    }
night-undo-move = Desfazer jogada
night-enter-result = Anotar este resultado
queue = A seguir
    .waiting =
        { $people ->
            [0] ninguém na fila
           *[other] { $people } na fila
        }

## The news

news-crowned = { $name } é { -ota }! Três vitórias seguidas.
night-game =
    { $drawn ->
        [yes] Partida { $number }: { $one } empatou com { $other }
       *[no] Partida { $number }: { $one } venceu { $other }
    }

## Results

night-absent = { $name } passa a vez ou sai
night-at-screen = Na tela
night-who-starts = Uma pessoa esconde uma semente e a outra adivinha a mão. Se acertar, começa.
night-starts = { $name } começa
night-match-on = A partida está na tela.
night-show-match = Mostrar a partida
night-or-enter = Ou anote você o resultado:
correction = Corrigir um resultado
    .help = Isso muda a classificação. Os lugares e a fila ficam como estão.

## Setting up

night-setup = Preparar a noite
night-title = O título do evento
night-wooden =
    { $boards ->
        [1] { $boards } tabuleiro de madeira
       *[other] { $boards } tabuleiros de madeira
    }
night-fewer = Menos
night-more = Mais
night-use-screen = Jogar também nesta tela
night-suggestion =
    { $boards ->
        [one] Para { $people } pessoas, o ideal é { $boards } tabuleiro.
       *[other] Para { $people } pessoas, o ideal são { $boards } tabuleiros.
    }
    .use =
        { $boards ->
            [one] Usar { $boards } tabuleiro
           *[other] Usar { $boards } tabuleiros
        }
night-keep-beginners = Reservar o tabuleiro 1 para iniciantes
newcomers = Quem é iniciante?
    .choose =
        { $people ->
            [0] Marcar iniciantes
           *[other] Marcar iniciantes ({ $people })
        }
    .about = Marque quem é iniciante. A revelação da noite sai desse grupo e, se houver um tabuleiro reservado, a primeira partida é entre iniciantes.
earlier-players = De noites anteriores
    .about = Marque quem está aqui.
    .all = Marcar tudo
    .none = Desmarcar tudo
night-address = Para o código QR
night-open-file = Abrir uma noite salva
night-keep = Manter
night-show-code = Mostrar o código QR
new-night = Nova noite
    .title = Começar uma nova noite?
    .text =
        Esta noite fica na temporada, com { $names ->
            [1] { $names } nome
           *[other] { $names } nomes
        } e { $results ->
            [1] { $results } resultado
           *[other] { $results } resultados
        }. A nova tem o mesmo título, tabuleiros e regras.
    .keep = Ficar nesta noite
    .start = Começar a nova

## Names

names = Nomes
    .help = Um por linha, ou separados por vírgulas, ou uma planilha.
names-add =
    { $players ->
        [0] Pôr na fila
        [one] Adicionar { $players } pessoa
       *[other] Adicionar { $players } pessoas
    }
names-repeated = Repetidos, contados uma vez: { $names }. Se duas pessoas têm o mesmo nome, acrescente uma inicial.
names-heading = “{ $heading }” parece um cabeçalho e ficou de fora.
names-joined = “{ $name }” foi lido como uma pessoa. Se forem mais, ponha uma em cada linha.

## Standings

standings-find = Buscar um nome
    .help = Escolha um nome para mudá-lo, passar a vez, sair ou corrigir um resultado.
standings-download = Baixar CSV
column-nights = Noites
column-nights-won = Títulos
person-skip = Passar a vez
person-leave = Sair
person-return = Voltar para a fila
person-correct = Corrigir
person-newcomer = Iniciante no jogo

## The last games and the end

night-games-dropped =
    { $games ->
        [one] { $games } partida ainda está em andamento e não vai contar.
       *[other] { $games } partidas ainda estão em andamento e não vão contar.
    }
night-reopen = Reabrir
night-publish = Imagens e boletim
    .paragraph = Para o boletim

## The knockout

knockout = Mata-mata
    .about = Quem lidera e ainda está aqui disputa o título. Se empatar, joga-se de novo.
    .level = Em caso de igualdade, passa quem chegou primeiro.
knockout-top = { $people } melhores
knockout-cancel = Cancelar o mata-mata
knockout-unknown = A definir
knockout-won = (venceu)
final-on-screen = Jogar a final na tela
final-at-board = Jogar a final no tabuleiro

## The season

season = Temporada
    .empty = A tabela da temporada começa no primeiro resultado e abrange todas as suas noites.
season-files = Arquivos
    .about = As noites ficam neste navegador. Para tê-las em outra cópia do jogo, salve um arquivo aqui e abra-o lá.
season-save = Salvar a temporada
season-save-night = Salvar esta noite
season-open = Abrir um arquivo
season-earlier = Outras noites
season-put-on-wall = Pôr no telão
season-delete = Excluir
    .title = Excluir esta noite?
    .text = Os nomes e resultados dela saem da temporada, de vez.
season-player = Participante da temporada
    .about = Isso muda o nome em todas as noites. Dê o mesmo nome a duas grafias para que virem uma só pessoa.
season-remove = Remover da temporada
    .text = { $name } sai de todas as noites, de vez. Quem jogou contra mantém seus resultados.
night-file-too-large = Esse arquivo passa do limite de { $limit } MB.
night-file-unreadable = Esse arquivo não é uma noite nem uma temporada que este jogo consiga ler. Nada mudou.
night-file-opened =
    { $shown ->
        [yes]
            { $nights ->
                [0] A noite do arquivo está no telão.
                [one] A noite do arquivo está no telão, e mais { $nights } entrou na temporada.
               *[other] A noite do arquivo está no telão, e mais { $nights } entraram na temporada.
            }
       *[no]
            { $nights ->
                [0] Tudo desse arquivo já está aqui.
                [one] { $nights } noite do arquivo entrou na temporada.
               *[other] { $nights } noites do arquivo entraram na temporada.
            }
    }

## The rules in a few lines

reminder = As regras
