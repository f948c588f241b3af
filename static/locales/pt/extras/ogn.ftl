ogn-save = Salvar como registro .ogn
    .brief = Salvar .ogn
ogn-kept = A partida entre { $south } e { $north } foi adicionada.
    .already = A partida entre { $south } e { $north } já está aqui.
    .several = Partidas no registro: { $games }. Adicionadas: { $added }.
ogn-plays-on = O registro continua, mas aqui a partida termina na jogada { $number }, e foi guardada até esse ponto.
    .several =
        { $games ->
            [one] Uma continua depois de terminar pelas nossas regras, e foi guardada até esse ponto.
           *[other] { $games } continuam depois de terminar pelas nossas regras, e foram guardadas até esse ponto.
        }
ogn-refused = Não foi possível abrir esse registro.
    .game = Não foi possível abrir a partida { $game } desse registro, e nenhuma foi adicionada.
ogn-too-large = Ele passa do limite de { $limit } MB ou { $games } partidas.
ogn-no-moves = Ele não tem jogadas.
ogn-other-rules = A variante dele é “{ $variant }”, e só é possível ler Oware Abapa.
ogn-unclosed = “{ $text }” nunca é fechado.
ogn-illegal-at = O registro numera as jogadas em pares: veja o número { $number }.
