## The list of moves

moves-none = No moves have been played yet.
moves-help = Choose a move to see the board just after it.
move-undone = (undone)

## The result

picture-description = The final board. { $result }.
picture-signature = { -full-name } · the Yoruba game of 48 seeds
