share-what =
    { $what ->
       *[game] Eré
        [position] Ipò
        [move] Ìgbésẹ̀ ìkẹyìn
    }
    .detail =
        { $what ->
           *[game] Gbogbo ìgbésẹ̀ títí di báyìí.
            [position] Ọpọ́n bó ṣe wà.
            [move] Ọ̀rẹ́ ní òkèèrè yóò rí i, yóò sì fi tirẹ̀ ránṣẹ́.
        }
share-choice = Ohun tí ẹ fẹ́ fi ránṣẹ́
share-link = Ìjápọ̀
share-embed = Fi ipò yìí sí ojú-ìwé yín
share-publish = Gbé eré sórí ayélujára, ní ìpele mẹ́ta
share-no-address = Àwọn ẹlòmíràn kò lè ṣí ẹ̀dà eré yìí. Tó bá wà lórí ayélujára, ẹ kọ àdírẹ́sì rẹ̀.
paste-label = Ẹ lẹ ìjápọ̀, àwọn ìgbésẹ̀, ipò kan tàbí àkọsílẹ̀ .ogn síbí
paste-rules = Òfin, fún ìgbésẹ̀ tàbí ipò
paste-open = Ṣí i
