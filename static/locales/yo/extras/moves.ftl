## The list of moves

moves-none = Ẹnikẹ́ni kò tíì ta.
moves-help = Ẹ yan ìgbésẹ̀ kan láti rí ọpọ́n lẹ́yìn rẹ̀.
move-undone = (a dá a padà)

## The result

picture-description = Ọpọ́n ní ìparí. { $result }.
picture-signature = { -full-name } · eré Yorùbá ọlọ́mọ 48
