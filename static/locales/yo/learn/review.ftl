## The review

review-working = Olùkọ́ ń yẹ eré wò…
review-proved =
    { $moves ->
        [0] Kò sí ìgbésẹ̀ tó yí àbájáde padà
       *[other] Ìgbésẹ̀ { $moves } yí àbájáde padà
    }
review-estimated =
    { $moves ->
        [0] Kò jọ pé ìgbésẹ̀ kankan yí eré padà
       *[other] Ó jọ pé ìgbésẹ̀ { $moves } yí eré padà
    }
review-won-from-the-start = { $winner-opening } lè borí láti ìbẹ̀rẹ̀, àǹfààní náà kò sì bọ́
review-help =
    { $moves ->
        [0] Kò sí ìgbésẹ̀ tó hàn bí àṣìṣe. Ẹ wo eré náà lẹ́sẹẹsẹ, tàbí kí ẹ yan ìgbésẹ̀ lórí àtẹ.
       *[other] Àtẹ fi ẹni tí ipò rẹ̀ sàn jù hàn. Àmì dáyámọ́ǹdì wà lórí ìgbésẹ̀ { $moves } tó yẹ kí ẹ tún wò jù.
    }
review-partly-proved = Ẹni tó lè borí dájú. Ìlà gígé jẹ́ àfojúdá.
review-outlook =
    { $level ->
        [yes] Títa tó dára jù láti ibí yóò já sí ọ̀mì.
       *[no] { $leader-opening } lè borí láti ibí.
    }
    .estimate =
        { $level ->
            [yes] Ó jọ pé ó dọ́gba.
           *[no] Ó jọ pé { $leader } ló ń ṣáájú.
        }
review-accuracy = { $player } { $percent }%
    .long = { $player }: ìpéye { $percent }%
review-marks-help = Òṣùwọ̀n ni àdánù, kì í ṣe àbájáde: ohun tí ìgbésẹ̀ sọ nù lẹ́gbẹ̀ẹ́ èyí tó dára jù, tí a bá ta gbogbo ọmọ tán.
mark-good = ó dára
mark-cost =
    { $mark ->
        [blunder] àṣìṣe ńlá, àdánù { $seeds }
       *[slip] àṣìṣe kékeré, àdánù { $seeds }
    }
mark-estimate =
    { $mark ->
        [blunder] ó jọ àṣìṣe ńlá
       *[slip] ó jọ àṣìṣe kékeré
    }
review-next-key = Kókó tó kàn
review-try-again = Tún un ta láti ibí
review-lesson = Ẹ̀kọ́: { $idea }
review-slider = Ìgbésẹ̀
review-place =
    { $key ->
        [yes] Ìgbésẹ̀ { $number } nínú { $moves }, kókó ni
       *[no] Ìgbésẹ̀ { $number } nínú { $moves }
    }
review-key = Ìpéye, àti ẹni tí ipò rẹ̀ sàn jù.

## The explorer

explore-margins = Nọ́ńbà kọ̀ọ̀kan ni àlékún tí a bá ta gbogbo ọmọ tán.
explore-guesses = Nọ́ńbà kọ̀ọ̀kan ni àlékún tí a bá ta gbogbo ọmọ tán. “?” dúró fún àfojúdá.
explore-house =
    { $lead ->
        [win] { board-house }, ó ṣeé ta, ó lè borí, àlékún { $margin }
        [draw] { board-house }, ó ṣeé ta, ó di ọ̀mì mú
       *[loss] { board-house }, ó ṣeé ta, a lè ṣẹ́gun rẹ̀, àdínkù { $margin }
    }
    .estimate =
        { $lead ->
            [win] { board-house }, ó ṣeé ta, bóyá àlékún { $margin }
            [draw] { board-house }, ó ṣeé ta, bóyá ó dọ́gba
           *[loss] { board-house }, ó ṣeé ta, bóyá àdínkù { $margin }
        }
badge-endless = àìlópin
explore-lines = Àwọn ọ̀nà
    .help = Gbogbo ọ̀nà tí ẹ ti dán wò láti ìbẹ̀rẹ̀ yìí. Ẹ yan ọ̀kan láti lọ sí òpin rẹ̀.
    .branch = Láti ìgbésẹ̀ { $number }: { $house }
explore-play = Ta láti ibí
position-title = To ipò kan
position-store = Àká { $owner-ti }
position-mover = Ẹni tó kàn
    .choice =
        { $side ->
            [north] { $player }, { HOUSE("a") } sí { HOUSE("f") }
           *[south] { $player }, { HOUSE("A") } sí { HOUSE("F") }
        }
position-not-seeds = Ihò { $house } ní “{ $text }”, tí kì í ṣe iye ọmọ láti 0 sí 48.
    .store = Àká { $owner-ti } ní “{ $text }”, tí kì í ṣe iye ọmọ láti 0 sí 48.
position-short = Ìyẹn jẹ́ { $total } nínú ọmọ 48: ẹ fi { $seeds } kún un.
position-over = Ìyẹn jẹ́ ọmọ { $total }, 48 péré ló sì wà: ẹ yọ { $seeds } kúrò.
position-use = Ṣàwárí rẹ̀
position-clear = Nù ú
position-reset = Tún un tò

## The puzzles

puzzles = Àwọn àdììtú
puzzles-loading = À ń to àwọn àdììtú…
puzzles-unaided = Àwọn àdììtú kò lè ṣí níbí
    .text = Wọ́n nílò kí kọ̀ǹpútà ronú lábẹ́lẹ̀, ojú-ìwé yìí kò sì gbà á láàyè.
puzzles-list = Àkójọ
puzzles-daily = Àdììtú òní
puzzles-suited = Ọ̀kan ní ìpele yín
puzzles-entry-solved = { $number }, ẹ ti tú u
puzzles-progress = { $solved } nínú { $all }
puzzle-title = Àdììtú { $number }
puzzle-is-daily = Àdììtú òní.
puzzle-solved-before = Ẹ ti tú u rí.
puzzle-find = Ẹ wá ihò kan ṣoṣo tó borí
puzzle-press-on = Ó tọ̀nà. Ẹ máa bá a lọ
puzzle-not-proved = Kò dájú pé { $house } borí
puzzle-solved =
    { $moves ->
        [1] Ẹ tú u: { $house } nìkan ló borí
       *[other] Ẹ fi ìgbésẹ̀ { $moves } tú u
    }
puzzle-score = Báyìí, { $one } ní { $own }, { $other } ní { $theirs }.
puzzle-next = Àdììtú tó kàn
