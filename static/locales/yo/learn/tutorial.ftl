lessons = Àwọn ẹ̀kọ́
lesson-done = Ó tán
lesson-progress = Ibi tí ẹ dé
lesson-steps = Àwọn ìpele
lesson-move-on = Lọ síwájú
lesson-watch-again = Tún un wò
lesson-yes = Bẹ́ẹ̀ ni!
lesson-not-quite = Kò rí bẹ́ẹ̀
lesson-other-hand = Ọwọ́ kejì ló wà

## Why an answer was wrong

wrong-house = Nínú eré, ẹ lè yan èyíkéyìí nínú ihò yín. Fún ìsinsìnyí, ẹ ta { $house }.

## Tips in the first game

tip-only-move = Ihò kan ṣoṣo ni ẹ lè ta: { $house }.
tip-take-care = Ẹ ṣọ́ra: àṣìṣe yóò jẹ́ kí wọ́n jẹ { $seeds }. Kò séwu nínú { $house }.
tip-all-safe = Kò sí ihò tí yóò jẹ́ kí wọ́n jẹ. Ẹ gbìyànjú { $house }.
tip-least-loss = Ẹ gbìyànjú { $house }: wọn kò ní lè jẹ ju { $seeds } lọ.
tip-safe-capture = Ẹ gbìyànjú { $house }: yóò jẹ { $seeds }, wọn kò sì ní rí nǹkan jẹ.
tip-capture = Ẹ gbìyànjú { $house }: yóò jẹ { $seeds }.
