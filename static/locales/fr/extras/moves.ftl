## The list of moves

moves-none = Aucun coup n’a encore été joué.
moves-help = Choisissez un coup pour voir le plateau juste après.
move-undone = (annulé)

## The result

picture-description = Le plateau final. { $result }.
picture-signature = { -full-name } · le jeu yoruba aux 48 graines
