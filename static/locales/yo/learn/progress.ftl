progress-grade = Ìpele { $number } nínú { $grades }: { $grade }.
progress-laps = Ẹ̀ ń ka ọwọ́ { $laps }, ìdánrawò náà sì dé { $most }.

## The ladder

ladder-title = Láti { -ope } dé { -ota }
ladder-climbed = Ẹ ti di { -ota }
ladder-play = Bá { $level } ta
ladder-record =
    { $drawn ->
        [0] Ìṣẹ́gun { $won }, àdánù { $lost }
       *[other] Ìṣẹ́gun { $won }, ọ̀mì { $drawn }, àdánù { $lost }
    }

## The day's puzzle

daily-waiting = Ẹ kò tíì tú u.
daily-solved = Ẹ ti tú u.
daily-streak = Ọjọ́ { $days } léraléra.
daily-line =
    Àdììtú { -ayo }, { $date }: mo fi ìgbìyànjú { $tries } tú u{ $hinted ->
        [yes] , pẹ̀lú ìtanilólobó.
       *[no] .
    }{ $days ->
        [1] { "" }
       *[other] { " " }Ọjọ́ { $days } léraléra.
    }

## The visitor's blunders

blunders-title = Àwọn àṣìṣe yín
blunders-searching = À ń yẹ àwọn eré yín àìpẹ́ wò…
blunders-left =
    { $left ->
        [0] Kò sí èyí tí ẹ ó tún ṣe.
       *[other] Ó ku { $left } láti tún ṣe.
    }
blunders-none = Kò sí àṣìṣe láti tún ṣe
    .text = Tí ẹ bá ṣe àṣìṣe ńlá nínú eré pẹ̀lú kọ̀ǹpútà, yóò padà wá síbí bí àdììtú.
blunder-rules = Láti inú eré { $rules } kan.
blunder-ask = Ẹ wá ihò tó sàn jù
    .text =
        { $proved ->
            [yes] Níbí ẹ ta { $house }, ihò mìíràn sì sàn jù ú.
           *[no] Níbí ẹ ta { $house }, ó sì jọ pé ihò mìíràn sàn jù ú.
        }
blunder-right =
    { $wins ->
        [yes] Ẹ tú u: { $house } di ìṣẹ́gun mú
       *[no] Ẹ tú u: { $house } dára
    }
blunder-wrong =
    { $proved ->
        [yes] Ihò kan wà tó sàn ju { $house } lọ
       *[no] Ó jọ pé ihò mìíràn sàn ju { $house } lọ
    }

## The counting drill

drill-ask = Ibo ni ọmọ ìkẹyìn yóò bọ́ sí?
    .text = Ẹ fi ọkàn ta { $house }, kí ẹ yan ihò tí yóò dúró sí.
drill-shown = Báyìí ló ṣe ń lọ
drill-fell =
    { $laps ->
        [1] Ọmọ ìkẹyìn bọ́ sí { $last }.
       *[other] Lẹ́yìn ọwọ́ { $laps }, ọmọ ìkẹyìn bọ́ sí { $last }.
    }
drill-wrong = Ẹ yan { $chosen }, ṣùgbọ́n ọmọ ìkẹyìn bọ́ sí { $last }.
drill-run = Ọwọ́ { $laps }: ẹ gba { $right } nínú { $needed } léraléra.
drill-next-length = Ọwọ́ { $laps } ló kàn.
drill-complete = Ẹ lè ka ọwọ́ { $laps }.
