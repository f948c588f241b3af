## The list of moves

moves-none = Ainda não houve nenhuma jogada.
moves-help = Escolha uma jogada para ver o tabuleiro logo depois dela.
move-undone = (desfeita)

## The result

picture-description = O tabuleiro final. { $result }.
picture-signature = { -full-name } · o jogo iorubá de 48 sementes
