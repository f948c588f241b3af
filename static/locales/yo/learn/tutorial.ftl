lessons = Àwọn ẹ̀kọ́
lesson-done = Ó tán
lesson-progress = Ibi tí ẹ dé
lesson-steps = Àwọn ìpele
lesson-move-on = Lọ síwájú
lesson-watch-again = Tún un wò
lesson-yes = Bẹ́ẹ̀ ni!
lesson-not-quite = Kò rí bẹ́ẹ̀
lesson-other-hand = Ọwọ́ kejì ló wà
lesson-house =
    { $yours ->
        [yes] ihò { $letter } yín
       *[no] ihò { $letter } wọn
    }

## Why an answer was wrong

wrong-house = Nínú eré, ẹ lè yan èyíkéyìí nínú ihò yín. Fún ìsinsìnyí, ẹ ta { $house }.
wrong-count = Ẹ yan { $chosen }, ṣùgbọ́n ọmọ ìkẹyìn bọ́ sí { $last }. Ẹ bẹ̀rẹ̀ ní ihò tó tẹ̀lé e, kí ẹ ka ihò kan fún ọmọ kọ̀ọ̀kan.
wrong-relay = Ẹ yan { $chosen }, ṣùgbọ́n ọmọ ìkẹyìn bọ́ sí { $last }. Tí ọmọ ìkẹyìn bá bá àwọn mìíràn, ẹ kó gbogbo wọn kí ẹ tún kà á.
wrong-guard = Lẹ́yìn { $chosen }, { $reply } jẹ { $seeds }. Èwo nínú ihò yín ló wà nínú ewu?
wrong-nothing-opposite = Láti { $chosen }, ọmọ ìkẹyìn bọ́ sí { $last }. Kò sí ọmọ ní òdìkejì, kò sì jẹ nǹkan.
wrong-row = Láti { $chosen }, ọmọ ìkẹyìn bọ́ sí { $last }. Ìyẹn kì í ṣe ìlà yín, kò sì jẹ nǹkan.

## Tips in the first game

tip-only-move = Ihò kan ṣoṣo ni ẹ lè ta: { $house }.
tip-take-care = Ẹ ṣọ́ra: àṣìṣe yóò jẹ́ kí wọ́n jẹ { $seeds }. Kò séwu nínú { $house }.
tip-all-safe = Kò sí ihò tí yóò jẹ́ kí wọ́n jẹ. Ẹ gbìyànjú { $house }.
tip-least-loss = Ẹ gbìyànjú { $house }: wọn kò ní lè jẹ ju { $seeds } lọ.
tip-safe-capture = Ẹ gbìyànjú { $house }: yóò jẹ { $seeds }, wọn kò sì ní rí nǹkan jẹ.
tip-capture = Ẹ gbìyànjú { $house }: yóò jẹ { $seeds }.
