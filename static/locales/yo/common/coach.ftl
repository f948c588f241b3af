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
badge-endless = àìlópin

## What a house is worth

verdict-value =
    { $value ->
        [win] { $house-opening } borí
        [draw] { $house-opening } ta ọ̀mì
       *[loss] { $house-opening } pàdánù
    }
verdict-worse =
    { $value ->
        [draw] { $house-opening } ta ọ̀mì, ṣùgbọ́n { $best-own } borí
       *[loss]
            { $most ->
                [draw] { $house-opening } pàdánù, ṣùgbọ́n { $best-own } ta ọ̀mì
               *[win] { $house-opening } pàdánù, ṣùgbọ́n { $best-own } borí
            }
    }
verdict-costs =
    { $value ->
        [win] { $house-opening } sọ ọmọ { $seeds } nù: { $best-own } borí jù ú lọ
       *[loss] { $house-opening } sọ ọmọ { $seeds } nù: àdánù { $best-own } kéré sí i
    }
verdict-best-defence = { $house-opening } ni ààbò tó dára jù, ṣùgbọ́n ó fi { $seeds } pàdánù
verdict-all-lose = { $house-opening } pàdánù, bíi gbogbo ihò yòókù
verdict-fair-try = { $house-opening } gbìyànjú, ṣùgbọ́n gbogbo ihò ló pàdánù
verdict-weaker = Ó jọ pé { $house } kò dára tó { $best-own }
verdict-best = Ó jọ pé { $house } ló dára jù
verdict-sound = Ó jọ pé { $house } dára

## Why

why-forced = { $first-opening } nìkan ló ṣeé ta.
why-ends =
    { $first-opening } { $how ->
        [repetition] mú ipò kan padà wá
        [stuck] kò jẹ́ kí { $stuck } rí nǹkan ta
       *[capture] jẹ ọmọ { $seeds }
    }, eré sì parí: { $one } ní { $own }, { $other } ní { $theirs }.
why-reply-ends =
    Lẹ́yìn { $first }, { $reply } { $how ->
        [repetition] mú ipò kan padà wá
        [stuck] kò jẹ́ kí { $stuck } rí nǹkan ta
       *[capture] jẹ ọmọ { $seeds }
    }, eré sì parí: { $one } ní { $own }, { $other } ní { $theirs }.
why-takes =
    { $last-opening } { $how ->
        [run] dúró sí { $landing }
        [lap] dúró sí { $landing-own-empty }, ní òdìkejì { $facing }
       *[relay] ta lọ dé { $landing-own-empty }, ní òdìkejì { $facing }
    }, ó sì jẹ ọmọ { $seeds }.
why-gives =
    Lẹ́yìn { $first }, { $last } { $how ->
        [run] dúró sí { $landing }
        [lap] dúró sí { $landing-own-empty }, ní òdìkejì { $facing }
       *[relay] ta lọ dé { $landing-own-empty }, ní òdìkejì { $facing }
    }, ó sì jẹ ọmọ { $seeds }.
why-prepares =
    Tí { $reply } bá dá { $first } lóhùn, { $last } yóò { $how ->
        [run] dúró sí { $landing }
        [lap] dúró sí { $landing-own-empty }, ní òdìkejì { $facing }
       *[relay] ta lọ dé { $landing-own-empty }, ní òdìkejì { $facing }
    }, yóò sì jẹ ọmọ { $seeds }.
why-misses =
    Ohun tó pọ̀ jù bẹ́ẹ̀ wà láti jẹ: { $last } { $how ->
        [run] dúró sí { $landing }
        [lap] dúró sí { $landing-own-empty }, ní òdìkejì { $facing }
       *[relay] ta lọ dé { $landing-own-empty }, ní òdìkejì { $facing }
    }, ó sì jẹ ọmọ { $seeds }.
why-guards =
    { $most ->
        [0] Lẹ́yìn { $first }, { $other } kò lè jẹ nǹkan, ṣùgbọ́n { $rival } ì bá sọ { $lost } nù.
       *[other] Lẹ́yìn { $first }, { $other } kò lè jẹ ju ọmọ { $most } lọ, ṣùgbọ́n { $rival } ì bá sọ { $lost } nù.
    }
why-sacrifices = { $first-opening } jẹ́ kí { $reply } jẹ ọmọ { $given }, ṣùgbọ́n lẹ́yìn náà { $last } jẹ { $seeds }.
why-gives-later = Àdánù náà ń bọ̀ níwájú: lẹ́yìn { $first }, { $reply } àti { $third }, { $last } jẹ ọmọ { $seeds }.
why-misses-later = { $first-opening } ì bá dẹ pàkúté: tí { $reply } bá dáhùn, { $last } yóò jẹ ọmọ { $seeds }.
why-falls-short = { $first-opening } kò tó: ihò mìíràn jèrè jù ú lọ.
why-falls-short-later = { $first-opening } kò tó: lẹ́yìn ìgbésẹ̀ { $later }, { $one } ní { $own }, { $other } ní { $theirs }.
why-level =
    { $most ->
        [0] { $first-opening } kò jẹ nǹkan, kò sì fi nǹkan sílẹ̀ fún { $other } láti jẹ.
       *[other] { $first-opening } jẹ́ kí { $other } lè jẹ tó ọmọ { $most }, ṣùgbọ́n kò sí ihò tó hàn pé ó sàn jù ú.
    }
why-distant = Ìdí rẹ̀ jìnnà: lẹ́yìn ìgbésẹ̀ { $later }, { $last } jẹ ọmọ { $seeds }.
why-at-the-end = Ìdí rẹ̀ wà ní ìparí: lẹ́yìn ìgbésẹ̀ { $later } eré parí, { $one } ní { $own }, { $other } ní { $theirs }.
why-deep = Ìdí rẹ̀ jìnnà ju ìgbésẹ̀ díẹ̀ lọ. Báyìí ni eré ṣe ń lọ.

## A first push towards a good house

nudge-forced = Ihò kan ṣoṣo ló wà láti ta.
nudge-ends = Ìgbésẹ̀ kan tàbí méjì ló kù kí eré parí.
nudge-takes = Ẹ lè jẹ níbí. Ẹ tẹ̀lé ọmọ ìkẹyìn ihò kọ̀ọ̀kan.
nudge-guards = Ẹ ṣọ́ra fún èsì: ọ̀kan nínú ihò yín yóò sọ ọmọ { $seeds } nù.
nudge-prepares = Ẹ lè múra sílẹ̀ láti jẹ nígbà tó bá tún kàn yín.
nudge-sacrifices = Ẹ fi díẹ̀ sílẹ̀ níbí, ẹ ó sì gba púpọ̀ padà.
nudge-level = Ìyàtọ̀ kò pọ̀ láàárín àwọn ihò.
nudge-most = Ọ̀pọ̀ ihò ló dára níbí, ṣùgbọ́n kì í ṣe gbogbo wọn.
nudge-few = Jíjẹ kíákíá kọ́ ni yóò yanjú èyí, ṣùgbọ́n ihò { $houses } ta yọ.

## The review

mark-good = ó dára
mark-cost =
    { $mark ->
        [blunder] àṣìṣe ńlá, àdánù { $seeds }
       *[slip] àṣìṣe kékeré, àdánù { $seeds }
    }
mark-estimate =
    { $mark ->
        [blunder] àṣìṣe ńlá, àdánù bíi { $seeds }
       *[slip] àṣìṣe kékeré, àdánù bíi { $seeds }
    }

## The puzzles

puzzle-grade =
    { $grade ->
       *[1] Rí ohun jíjẹ
        [2] Ṣọ́ra fún èsì
        [3] Dẹ pàkúté
        [4] Wo ọ̀nà jíjìn
        [5] Fi díẹ̀ sílẹ̀
    }
