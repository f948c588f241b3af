## Your games

games-none = Ibí ni a ń tọ́jú gbogbo eré tí ẹ bá ta sí.
games-against-computer = { $near } àti kọ̀ǹpútà, { $level }
games-between = { $near } àti { $far }
games-unfinished =
    { $moves ->
        [0] Ó { $mover-kan } láti bẹ̀rẹ̀
       *[other] Ó { $mover-kan }, lẹ́yìn ìgbésẹ̀ { $moves }
    }
games-delete = Pa á rẹ́
games-deleted =
    { $games ->
        [1] A ti pa eré náà rẹ́.
       *[other] A ti pa eré { $games } rẹ́.
    }
backup-save = Fi pamọ́ sí fáìlì
backup-load = Ṣí fáìlì
backup-loaded =
    { $games ->
        [0] A ti ṣí fáìlì náà. Gbogbo eré inú rẹ̀ ti wà níbí tẹ́lẹ̀.
       *[other] A ti ṣí fáìlì náà, a sì fi eré { $games } kún un.
    }
backup-too-large = Fáìlì yẹn ju { $limit } MB tí a gbà láàyè lọ.
backup-unreadable = Fáìlì yẹn kì í ṣe ti Ayò, tàbí ó ti bàjẹ́, tàbí ó jẹ́ ti ẹ̀dà tuntun. Kò sí ohun tó yí padà.
backup-conflict = Èwo ni kí a tọ́jú?
    .text = A ti fi àwọn eré inú fáìlì kún un. Ó tún ní ètò, ìlọsíwájú tàbí alẹ́ ayò tó yàtọ̀ sí ti ẹ̀rọ yìí.
backup-keep = Ti ẹ̀rọ yìí
backup-replace = Ti inú fáìlì
unsaved-games = Aṣàwákiri yìí kò fi nǹkan pamọ́. Ẹ má pa ojú-ìwé yìí dé, tàbí kí ẹ fi gbogbo rẹ̀ pamọ́ sí fáìlì.

## Endings

games-live = Ojú-ẹsẹ̀: ó { $mover-kan }, lẹ́yìn ìgbésẹ̀ { $moves }
games-live-unstarted = Tábìlì ojú-ẹsẹ̀ { $code }, ẹnikẹ́ni kò tíì ta
