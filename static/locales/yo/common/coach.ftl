coach = Olùkọ́
coach-looking = Olùkọ́ ń wò ó…
coach-proved = Ó dájú, tí àwọn méjèèjì bá ta á dáadáa jù lọ.
coach-estimate = Àfojúdá ni, kò dájú.
coach-unaided = Àfojúdá lásán ni: olùkọ́ kò lè ronú lábẹ́lẹ̀ níbí.
coach-line =
    { $moves ->
        [1] Àkọ́wò { $house }
       *[other] { $number } nínú { $moves }: { $house }
    }
coach-put-back = Dá a padà
hint-which = Ihò wo?
hint-preview = Àkọ́wò
warning = Ó jọ pé { $house } léwu
warning-take-back = Dá a padà

## What a house is worth

verdict-value =
    { $value ->
        [win]
            { $house-who ->
                [you] Pẹ̀lú { $house }, ẹ ṣì lè borí
               *[other] { $house-opening } di ìṣẹ́gun mú
            }
        [draw] { $house-opening } di ọ̀mì mú
       *[loss] Títa tó dára jù yóò ṣẹ́gun { $house }
    }
verdict-ends =
    { $value ->
        [win] { $house-opening } borí eré
        [draw] { $house-opening } parí eré sí ọ̀mì
       *[loss] { $house-opening } pàdánù eré
    }
verdict-worse =
    { $value ->
        [draw] Ọ̀mì nìkan ni { $house } dì mú: { $best-own } lè borí
       *[loss]
            { $most ->
                [draw] { $house-opening } sọ ọ̀mì nù: { $best-own } dì í mú
               *[win] { $house-opening } sọ ìṣẹ́gun nù: { $best-own } dì í mú
            }
    }
verdict-costs =
    { $value ->
        [win] { $house-opening } ṣì lè borí, ṣùgbọ́n { $best-own } lágbára jù ú
       *[loss] { $house-opening } fà sẹ́yìn: { $best-own } sàn jù ú
    }
verdict-defence =
    { $strongest ->
        [yes] { $house-opening } ló sàn jù, ṣùgbọ́n a lè ṣẹ́gun rẹ̀
       *[no] { $house-opening } gbìyànjú, ṣùgbọ́n a lè ṣẹ́gun rẹ̀
    }
verdict-weaker = Ó jọ pé { $house } kò dára tó { $best-own }
verdict-best = Ó jọ pé { $house } ló dára jù
verdict-sound = Ó jọ pé { $house } dára

## Why

why-forced = { $first-opening } nìkan ló ṣeé ta.
why-captures =
    { $share ->
        [gift] fún { $taker } ní ọmọ { $conceded }
        [both] jẹ ọmọ { $seeds }, tó sì fún { $taker } ní { $conceded }
       *[own] jẹ ọmọ { $seeds }
    }
why-ending =
    { $how ->
        [repetition] mú ipò kan padà wá
        [stuck] kò jẹ́ kí { $player } rí nǹkan ta
        [last-four] kó mẹ́rin ìkẹyìn fún { $player }
       *[capture]
            { $share ->
                [both] jẹ ọmọ { $seeds }, ó fún { $taker } ní { $conceded }
               *[own] { why-captures }
            }
    }, eré sì parí: { $one } ní { $own }, { $other } ní { $theirs }
why-ends = { $first-opening } { why-ending }.
why-reply-ends = Lẹ́yìn { $first }, { $reply } { why-ending }.
why-landing =
    { $how ->
        [run] dúró sí { $landing }
        [four] sọ { $landing } di mẹ́rin
        [lap] dúró sí { $landing-own-empty }, ní òdìkejì { $facing }
       *[relay] ta lọ dé { $landing-own-empty }, ní òdìkejì { $facing }
    }, ó sì { why-captures }
why-takes = { $last-opening } { why-landing }.
why-gives = Lẹ́yìn { $first }, { $last } { why-landing }.
why-prepares = Tí { $reply } bá dá { $first } lóhùn, { $last } { why-landing }.
why-misses = Dípò rẹ̀, { $last } { why-landing }.
why-guards =
    { $most ->
        [0] Lẹ́yìn { $first }, { $other } kò lè jẹ nǹkan, ṣùgbọ́n { $rival } ì bá sọ { $lost } nù.
       *[other] Lẹ́yìn { $first }, { $other } kò lè jẹ ju ọmọ { $most } lọ, ṣùgbọ́n { $rival } ì bá sọ { $lost } nù.
    }
why-sacrifices = { $first-opening } jẹ́ kí { $reply } jẹ ọmọ { $given }, ṣùgbọ́n lẹ́yìn náà { $last } { why-captures }.
why-gives-later = Àdánù náà lè wà níwájú: lẹ́yìn { $first }, { $reply } àti { $third }, { $last } { why-captures }.
why-misses-later = { $first-opening } ì bá dẹ pàkúté: tí { $reply } bá dáhùn, { $last } yóò { why-captures }.
why-falls-short = { $first-opening } kò tó: ihò mìíràn jèrè jù ú lọ.
why-falls-short-later = { $first-opening } kò tó: lẹ́yìn ìgbésẹ̀ { $later }, { $one } lè ní { $own }, kí { $other } ní { $theirs }.
why-level =
    { $most ->
        [0] { $first-opening } kò jẹ nǹkan, kò sì fi nǹkan sílẹ̀ fún { $other } láti jẹ.
       *[other] { $first-opening } jẹ́ kí { $other } lè jẹ tó ọmọ { $most }, ṣùgbọ́n kò sí ihò tó sàn jù ú púpọ̀ níkẹyìn.
    }
why-distant = Ìdí rẹ̀ jìnnà: lẹ́yìn ìgbésẹ̀ { $later }, { $last } lè jẹ ọmọ { $seeds }.
why-at-the-end = Eré lè parí lẹ́yìn ìgbésẹ̀ { $later }, tí { $one } yóò ní { $own }, tí { $other } yóò ní { $theirs }.
why-deep = Ìdí rẹ̀ jìnnà ju ìgbésẹ̀ díẹ̀ lọ. Báyìí ni eré ṣe lè lọ.

## A first push towards a good house

nudge-forced = Ihò kan ṣoṣo ló wà láti ta.
nudge-wins = Ẹ lè fi ìgbésẹ̀ yìí borí eré.
nudge-ends = Ó lè jẹ́ ìgbésẹ̀ kan tàbí méjì ló kù kí eré parí.
nudge-takes = Ẹ lè jẹ níbí. Ẹ tẹ̀lé àwọn ọmọ ihò kọ̀ọ̀kan.
nudge-guards = Ẹ ṣọ́ra fún èsì: ọ̀kan nínú ihò yín yóò sọ ọmọ { $seeds } nù.
nudge-prepares = Ẹ lè múra sílẹ̀ láti jẹ nígbà tó bá tún kàn yín.
nudge-sacrifices = Ẹ fi díẹ̀ sílẹ̀ níbí, ẹ ó sì gba púpọ̀ padà.
nudge-level = Ìyàtọ̀ kò pọ̀ láàárín àwọn ihò.
nudge-most = Ọ̀pọ̀ ihò ló dára níbí, ṣùgbọ́n kì í ṣe gbogbo wọn.
nudge-few = Ẹ wo ọ̀nà jíjìn: ihò { $houses } ta yọ.

## The puzzles

puzzle-grade =
    { $grade ->
       *[1] Rí ohun jíjẹ
        [2] Ṣọ́ra fún èsì
        [3] Dẹ pàkúté
        [4] Wo ọ̀nà jíjìn
        [5] Fi díẹ̀ sílẹ̀
    }
