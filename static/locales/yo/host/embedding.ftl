## Embedding

embed-title = Fi eré yìí sí ojú-ìwé yín
    .about = Ìlà kan tó ń gbé eré sí ojú-ìwé yín, ní àwọ̀ tiyín.
embed-help = Ẹ ṣe é bí ẹ ṣe fẹ́, kí ẹ sì lẹ ìlà kan sínú “Embed” tàbí “HTML” ojú-ìwé yín.
embed-heading = Àkọlé
embed-accent = Àwọ̀ ọ̀ṣọ́
    .pick = Tàbí kí ẹ yàn
embed-link = Ìjápọ̀ yín
    .example = example.org/oja
embed-link-text = Ọ̀rọ̀ rẹ̀
    .example = Ra ọpọ́n gidi
embed-opening = Yóò ṣí sí
    .choice =
        { $opening ->
           *[game] Eré
            [position] Ipò
            [tutorial] Ẹ̀kọ́
            [puzzles] Àdììtú
        }
embed-position = Ipò
embed-preview = Àkọ́wò
embed-line = Ìlà yín
    .stripped = Tí WordPress bá yọ ìlà náà, ẹ ní kí alábòójútó ojú-ìwé lẹ̀ ẹ́.
embed-frame-title = Ayò, eré ọlọ́pọ́n ti Yorùbá
embed-not-ready = Kò tíì ṣetán.
publish-title = Gbé eré sórí ayélujára
    .why = Àwọn àlejò yín kò lè ṣí ẹ̀dà yìí. Tí eré bá ti wà lórí ayélujára, ẹ lọ sí ìpele 3.
publish-zip = Ẹ gba eré sílẹ̀, kí ẹ tú zip náà sínú fódà kan.
    .link = Gba zip sílẹ̀
publish-drop = Ẹ fa fódà náà sórí Netlify Drop, kí ẹ forúkọ sílẹ̀ láti tọ́jú ojú-ìwé náà. Àdáni ni ní ìbẹ̀rẹ̀: ẹ yan “Make public”. Ẹ lè lo ilé-iṣẹ́ mìíràn pẹ̀lú.
    .link = Ṣí Netlify Drop
publish-address = Ẹ rí i pé ojú-ìwé náà ṣí nínú fèrèsé àdáni, kí ẹ sì kọ àdírẹ́sì rẹ̀ síbí.
