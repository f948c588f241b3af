## Your games

games-none = Ibí ni a ń tọ́jú gbogbo eré tí ẹ bá ta sí.
games-against-computer = { $near } àti kọ̀ǹpútà, { $level }
games-between = { $near } àti { $far }
games-unfinished =
    { $moves ->
        [0] Ó { $mover-kan } láti bẹ̀rẹ̀
       *[other] Ó { $mover-kan }, lẹ́yìn ìgbésẹ̀ { $moves }
    }
games-parted = Eré yìí pín sí ọ̀nà méjì. A tọ́jú méjèèjì.
games-more = Fi púpọ̀ hàn ({ $games })
games-delete = Pa á rẹ́
games-deleted =
    { $games ->
        [1] A ti pa eré náà rẹ́.
       *[other] A ti pa eré { $games } rẹ́.
    }
backup-save = Fi pamọ́ sí fáìlì
backup-load = Ṣí fáìlì
backup-loading = À ń ṣí fáìlì náà…
backup-loaded = A ti ṣí fáìlì náà.
    .nothing = A ti ṣí fáìlì náà. Kò sí ohun tuntun nínú rẹ̀.
    .added = A fi eré { $count } kún un.
    .updated = A sọ eré { $count } dọ̀tun.
    .deleted = A yọ eré { $count } kúrò, nítorí a ti pa á rẹ́ níbẹ̀.
    .ladder = Àbájáde eré pẹ̀lú kọ̀ǹpútà ti wọlé.
    .lessons = Àwọn ẹ̀kọ́ ti wọlé.
    .practice = Àwọn àdììtú àti ìdánrawò ti wọlé.
    .nights = Àwọn alẹ́ ayò ti wọlé.
    .seats = Àwọn ìjókòó ojú-ẹsẹ̀ ti wọlé.
    .settings = Àwọn ètò ti wọlé.
    .cut-short = Eré { $count } ní ìgbésẹ̀ tí kò tọ́, ó sì dúró ṣáájú rẹ̀. A ti tọ́jú ojúlówó rẹ̀ sí ẹ̀gbẹ́ kan.
    .unreadable = A kò lè ka ohun { $count } tí a fi pamọ́. A ti tọ́jú rẹ̀ sí ẹ̀gbẹ́ kan.
    .partial = Apá kan rẹ̀ nílò ìsopọ̀, kò sì wọlé. Ẹ tún un ṣí nígbà tí ìsopọ̀ bá wà.
backup-too-large = Fáìlì yẹn ju { $limit } MB tí a gbà láàyè lọ.
backup-unreadable = Fáìlì yẹn kì í ṣe ti Ayò tàbí àkọsílẹ̀ .ogn, tàbí ó ti bàjẹ́, tàbí ó jẹ́ ti ẹ̀dà tuntun. Kò sí ohun tó yí padà.
unsaved-games = Aṣàwákiri yìí kò fi nǹkan pamọ́. Ẹ má pa ojú-ìwé yìí dé, tàbí kí ẹ fi gbogbo rẹ̀ pamọ́ sí fáìlì.

## Endings

games-live = Ojú-ẹsẹ̀: ó { $mover-kan }, lẹ́yìn ìgbésẹ̀ { $moves }
games-live-unstarted = Tábìlì ojú-ẹsẹ̀ { $code }, ẹnikẹ́ni kò tíì ta
