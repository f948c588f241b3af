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
    .unplayed = Não tinha acabado: desfazer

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

night-reopen = Reabrir
night-publish = Imagens e boletim
    .paragraph = Para o boletim

## The knockout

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
    .text = Seus nomes e resultados saem da temporada.
season-player = Participante da temporada
    .about = Isso muda o nome em todas as noites.
season-remove = Remover da temporada
    .text = { $name } sai de todas as noites. Quem jogou contra mantém seus resultados.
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

names-unsure = As colunas marcadas são os nomes? Se não, marque outras.
names-lookalikes = São pessoas conhecidas? Desmarque quem for novo.
names-lookalike = “{ $name }” é { $known }
names-left-out = De fora: recusa, cancelamento ou espera
    .add = Incluir mesmo assim
game-move = Outra pessoa
    .title = Mover uma partida
    .text = Quem jogou esta partida, em vez de { $name }?
removed-show = Ver quem foi removido ({ $people })
bring-back = Restaurar
night-rehearsal = Ensaio: fora da temporada
season-rehearsal = Um ensaio, fora da temporada.
season-copy =
    { $counts ->
        [yes] Esta noite tem duas versões. As duas ficam guardadas, e esta conta.
       *[no] Esta noite tem duas versões. As duas ficam guardadas, e a outra conta.
    }
season-double = { $one } e { $other } podem ser a mesma pessoa.
    .unite = Juntar
season-missing = Já organizou antes? Abra o arquivo da temporada.
season-saved = O arquivo da temporada foi baixado, pois este navegador pode esquecê-la. Guarde-o para a próxima vez.
night-file-details = Os nomes e detalhes mais recentes do arquivo foram aplicados.
night-file-nothing-new = Não há nada de novo nesse arquivo.
night-file-deleted = Noites do arquivo que foram excluídas aqui: { $nights }.
shop = Logo, agradecimento e link
    .about = O logo fica no telão. O agradecimento e o link aparecem no fim e em cada celular. Os três ficam no arquivo da temporada.
shop-logo = O logo da organização
    .choose = Escolher um logo
    .remove = Remover o logo
    .bad = Essa imagem não pode ser lida. Escolha um PNG, JPEG ou WebP.
shop-thanks = Uma linha de agradecimento
shop-address = Um link, como o do seu boletim
    .bad = O link aparece quando for um endereço https completo.
