night-board = Tabuleiro { $number }
night-screen = A tela
night-on-phones = No celular
night-undo-result = Desfazer resultado

## The news

news-none = Quem vence fica. Escolha um tabuleiro para anotar o resultado.
news-result =
    { $drawn ->
        [yes] { $board }: { $one } empatou com { $other }.
       *[no] { $board }: { $one } venceu { $other }.
    }
news-undone =
    { $drawn ->
        [yes] { $board }: desfeito o empate entre { $one } e { $other }.
       *[no] { $board }: desfeita a vitória de { $one } sobre { $other }.
    }
news-left = { $board }: { $name } saiu.
news-skipped = { $board }: { $name } passa a vez.
news-last-games = Últimas partidas. Termine a sua: não haverá outras.
news-knockout = Começa o mata-mata.
news-ended = A noite chegou ao fim.
news-call =
    { $people ->
        [one] { $names }, pode se sentar.
       *[other] { $names }, podem se sentar.
    }
news-call-to =
    { $people ->
        [one] { $board }: { $names }, pode se sentar.
       *[other] { $board }: { $names }, podem se sentar.
    }
news-call-all = Ache seu nome e sente-se.
news-champion = { $name } leva o título!

## Results

night-who-won = Quem venceu?
night-won = { $name } venceu

## Names

names-too-much-text = Esse texto passa muito do limite de { $limit } nomes.
names-too-many = Isso passaria do limite de { $limit } pessoas.
names-too-long = “{ $name }” passa do limite de { $limit } caracteres por nome.

## Standings

standings = Classificação
    .leaders =
        { $any ->
            [yes] vitórias
           *[no] sem vitórias
        }
    .crowns =
        { $crowns ->
            [one] Uma coroa.
           *[other] { $crowns } coroas.
        }
    .left = saiu
column-rank = Lugar
column-name = Nome
column-crowns = Coroas
column-wins = Vitórias
column-games = Jogos
person = Participante
person-queuing = Número { $number } na fila
person-not-playing = Não está jogando agora
person-left = Saiu
person-remove = Remover
    .title = Remover esta pessoa?
    .text = { $name } sai do telão e da classificação de hoje. Quem jogou contra mantém seus resultados.
rename = Mudar o nome
    .save = Salvar o nome
rename-taken = Outra pessoa se chama { $name }. Acrescente uma inicial para diferenciar.
name-list =
    { $people ->
        [1] { $one }
        [2] { $one } e { $two }
        [3] { $one }, { $two } e { $three }
       *[other] { $one }, { $two } e mais { $others }
    }

## The last games and the end

last-games = Últimas partidas
    .playing =
        { $games ->
            [0] todas terminaram
           *[other] { $games } em andamento
        }
    .next = Nenhuma outra vai começar.
    .resume = Continuar
night-end = Encerrar a noite
    .title = Encerrar a noite agora?
    .wait = Esperar
    .now = Encerrar agora
night-picture =
    { $square ->
        [yes] Uma imagem quadrada de { $title }: { $summary }
       *[no] Uma imagem larga de { $title }: { $summary }
    }

## The knockout

knockout-round =
    { $ties ->
        [1] A final
        [2] Semifinais
       *[other] Quartas de final
    }

## The story of a night

story-no-champion = Tudo igual
story-summary =
    { $dated ->
        [yes] { $date } ·{ " " }
       *[no] { "" }
    }{ $players ->
        [1] { $players } pessoa
       *[other] { $players } pessoas
    } · { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    }
story-champion = Primeiro lugar
story-final = Venceu { $other } na final
    .sentence = { $names } levou o título, ao vencer { $other } na final.
story-record =
    { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }{ $crowns ->
        [0] { "" }
        [one] { " " }e { $crowns } coroa
       *[other] { " " }e { $crowns } coroas
    }
    .sentence =
        { $people ->
            [one] { $names } levou o título, com
           *[other] { $names } dividem o título, cada qual com
        } { $wins ->
            [1] { $wins } vitória.
           *[other] { $wins } vitórias.
        }
story-games = Mais partidas
    .feat =
        { $games ->
            [1] { $games } partida
           *[other] { $games } partidas
        }
    .sentence =
        { $people ->
            [one] { $names } jogou mais partidas: { $games }.
           *[other] { $names } jogaram mais partidas: { $games } cada.
        }
story-run = Maior sequência
    .feat = { $wins } vitórias seguidas
    .sentence =
        { $people ->
            [one] { $names } teve a maior sequência, de { $wins } vitórias seguidas.
           *[other] { $names } dividiram a maior sequência, de { $wins } vitórias seguidas.
        }
story-new =
    { $people ->
        [one] Revelação
       *[other] Revelações
    }
    .feat =
        { $games ->
            [1] Venceu { $wins } de { $games } partida
           *[other] Venceu { $wins } de { $games } partidas
        }
    .sentence =
        { $people ->
            [one] Entre iniciantes, a revelação foi { $names }.
           *[other] Entre iniciantes, as revelações foram { $names }.
        }
newsletter =
    { $dated ->
        [yes] { $title }, { $date }.
       *[no] { $title }.
    } { $players ->
        [1] { $players } pessoa jogou
       *[other] { $players } pessoas jogaram
    } { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    } de { $rules }.
    .thanks = Agradecemos a todo mundo que veio.

## The rules in a few lines

reminder-sow = Semeie.
    .text = Uma semente por cova, no sentido anti-horário.
reminder-relay = Continue.
    .text = A última caiu entre outras? Pegue todas.
reminder-capture = Capture.
    .opposite = Última na sua cova vazia, com sementes em frente? Leve essas e ela.
    .run = A última forma 2 ou 3 do outro lado? Leve a sequência de 2 e 3.
reminder-skip = Pule e alimente.
    .text = Pule a cova de saída. Alimente a fileira vazia.
reminder-win = Vença.
    .text = Capture mais: 25 bastam.

night-undo =
    .added = Desfazer a entrada de { $name }
    .added-several = Desfazer a entrada de { $people } pessoas
    .removed = Desfazer a remoção
    .left = Desfazer a saída de { $name }
    .returned = Desfazer a volta de { $name }
    .skipped = Devolver a vez a { $name }
    .renamed = Desfazer o novo nome
    .united = Desfazer a junção
    .parted = Desfazer a separação
    .newcomer = Desfazer “quem é iniciante”
    .seated = Desfazer a partida no celular
    .corrected = Desfazer a correção
    .set-up = Desfazer o ajuste
    .started = Desfazer o início
    .last-games = Desfazer as últimas partidas
    .knockout = Desfazer o mata-mata
    .ended = Desfazer o encerramento
    .resumed = Desfazer a retomada
    .changed-night = Desfazer a troca de noite
    .deleted = Desfazer a exclusão
    .door = Desfazer o ajuste da entrada
    .released = Desfazer a liberação
    .answered = Desfazer a resposta dada
person-unite = Mesma pessoa que…
    .title = Juntar duas pessoas
    .text = Quem é { $name }? Essa pessoa mantém o nome e fica com as partidas das duas.
shop-code = Um código QR para o link da organização
knockout = Mata-mata
    .about = Quem lidera e ainda está aqui disputa o título. Se empatar, joga-se de novo.
    .level = Em caso de igualdade, passa quem chegou primeiro.
night-games-dropped =
    { $games ->
        [one] { $games } partida ainda está em andamento e não vai contar.
       *[other] { $games } partidas ainda estão em andamento e não vão contar.
    }
