board = Ọpọ́n ayò
board-house = { $house-opening }, ọmọ { $seeds }
    .playable = { board-house }, ó ṣeé ta
    .endless = { board-house }, kò ṣeé ta: àtalọ rẹ̀ kò lópin
board-store = Àká { $owner-ti }, ọmọ { $seeds }
headline-turn = Ó { $mover-kan }
headline-sowing = { $mover-opening } ń ta
headline-thinking = Kọ̀ǹpútà ń ronú
headline-looking-back =
    { $number ->
        [0] À ń wo ìbẹ̀rẹ̀ padà
       *[other] À ń wo ìgbésẹ̀ { $number } padà
    }
game-over = Eré ti parí
latest-move = Ìgbésẹ̀ ìkẹyìn
remark-stand-in = Kọ̀ǹpútà kò lè ronú lábẹ́lẹ̀ níbí, nítorí náà ó ń ta bíi { $level }.
remark-proved = Ó dájú pé ohun tí kọ̀ǹpútà ta kẹ́yìn ló dára jù.
remark-unproved = Àkókò tán: ohun tí kọ̀ǹpútà ta kẹ́yìn kò dájú.
remark-proves = Kọ̀ǹpútà ń fìdí ìgbésẹ̀ múlẹ̀ bó bá ti ṣeé ṣe.
remark-another-game = Títa láti ibí yóò bẹ̀rẹ̀ eré mìíràn.
remark-parted = Eré yìí pín sí méjì ní ìgbésẹ̀ { $number }. A tọ́jú méjèèjì.
remark-changed = Ìgbésẹ̀ ìkẹyìn ti yí padà: a dá { $house } padà.

## Captions

caption-why = Kí ló dé?
caption-less = Dín in kù
caption-choose = Ẹ ta ihò kan tí a sàmì sí.
caption-scoop = Ọmọ { $seeds } láti { $house-own }
    .reason =
        { $seeds ->
            [1] Ọmọ kan láti { $house }: yóò bọ́ sí ihò tó tẹ̀lé e.
           *[other] Ọmọ { $seeds } láti { $house }: ọ̀kọ̀ọ̀kan yóò bọ́ sí ihò kọ̀ọ̀kan.
        }
    .round = Ọmọ { $seeds } láti { $house }: wọn yóò bọ́ lọ́kọ̀ọ̀kan yí ọpọ́n ká.
caption-relay = A kó { $seeds }, a ta á lọ
    .reason = Ọmọ ìkẹyìn bá àwọn mìíràn ní { $house }: a ó kó gbogbo { $seeds }, a ó sì ta á lọ.
caption-long-relay = Àtalọ gígùn: ọwọ́ { $lap }
caption-skip = Ó fo ihò tirẹ̀
    .reason = Ẹ̀kúnwọ́ tó tó báyìí máa ń fo ihò tí a ti kó o, { $house }.
caption-landing =
    { $seeds ->
        [0] Kò jẹ nǹkan
       *[other] { $mover-opening } jẹ { $seeds }
    }
caption-leftovers = Oníkálùkù kó ìlà tirẹ̀
caption-whole-relay =
    { $house-opening } dúró sí { $last } lẹ́yìn ọwọ́ { $laps }{ $seeds ->
        [0] .
       *[other] , ó sì jẹ { $seeds }.
    }
remark-preview = Láti rí gbogbo àtalọ, ẹ tẹ ihò mọ́lẹ̀ tàbí kí ẹ tẹ W.
    .touch = Láti rí gbogbo àtalọ, ẹ tẹ ihò mọ́lẹ̀.
caption-preview =
    { $seeds ->
        [1] Ọmọ náà bọ́ sí { $last }
       *[other] Ìkẹyìn nínú { $seeds } bọ́ sí { $last }
    }
landing-opposite = Ọmọ ìkẹyìn bọ́ sí { $last-empty }: { $mover } jẹ { $seeds } tó wà ní òdìkejì, àti ọmọ náà.
landing-nothing-opposite = Ọmọ ìkẹyìn bọ́ sí { $last-empty }: kò sí ọmọ ní òdìkejì, kò sì jẹ nǹkan.
landing-other-row = Ọmọ ìkẹyìn bọ́ sí { $last-empty }: ìyẹn kì í ṣe ìlà { $mover-ti }, kò sì jẹ nǹkan.
landing-two-or-three = Ọmọ ìkẹyìn bọ́ sí { $last }: ó di { $seeds }, { $mover } sì jẹ wọ́n.
landing-run = Ọmọ ìkẹyìn bọ́ sí { $last }: { $mover } jẹ àwọn méjì àti mẹ́ta tó tẹ̀léra, { $seeds } lápapọ̀.
landing-own-row = Ọmọ ìkẹyìn bọ́ sí { $last }: a kì í jẹ ní ìlà ara ẹni.
landing-wrong-count = Ọmọ ìkẹyìn bọ́ sí { $last }: ó di { $seeds }. Kí a tó lè jẹ, ó gbọ́dọ̀ di méjì tàbí mẹ́ta gééré.
landing-spared = Ọmọ ìkẹyìn bọ́ sí { $last }: ìyẹn yóò kó gbogbo ọmọ ìlà náà, nítorí náà kò jẹ nǹkan.
refusal-not-yours = { $house-opening } kì í ṣe tiyín. Ẹ yan ihò ní ìlà { $mover-ti }.
refusal-empty = { $house-opening } ṣófo. Ẹ yan ihò tó ní ọmọ.
refusal-endless = { $house-opening } kò lópin: àtalọ rẹ̀ yóò ju ọwọ́ 1,000 lọ. Ẹ yan òmíràn.
refusal-must-feed = Ẹ gbọ́dọ̀ bọ́ ìlà { $hungry-ti } tó ṣófo, { $house } kò sì ní fi ọmọ kankan síbẹ̀.
refusal-game-over = Eré ti parí.

## Counting along with a sowing

count-in-hand = Ọwọ́ { $lap }: ó ku { $seeds }
count-last-seed = Ọwọ́ { $lap }: ọmọ ìkẹyìn
count-for-store = { $seeds } fún àká
count-into-store = Sínú àká
sowing-controls = Títa
sowing-go-on = Máa lọ
sowing-lap-back = Ọwọ́ kan sẹ́yìn
sowing-seed-back = Ọmọ kan sẹ́yìn
sowing-seed-on = Ọmọ kan síwájú
sowing-lap-on = Ọwọ́ kan síwájú

## For a screen reader

spoken-turn = Ó { $mover-kan }.
spoken-move = { $mover-opening } ta { $house-letter }: ọwọ́ { $laps }.
spoken-undone =
    { $moves ->
        [1] A dá { $first } padà.
        [2] A dá { $first } àti { $last } padà.
       *[other] A dá ìgbésẹ̀ { $moves } padà, láti { $first } dé { $last }.
    }
spoken-redone =
    { $moves ->
        [1] A tún { $first } ta.
        [2] A tún { $first } àti { $last } ta.
       *[other] A tún ìgbésẹ̀ { $moves } ta, láti { $first } dé { $last }.
    }
spoken-row = Ìlà { $owner-ti }: { $houses }. Àká: { $store }.
spoken-win = { $winner-opening } borí.
spoken-draw = Ọ̀mì ni.

## The list of moves

moves-title = Àwọn ìgbésẹ̀
moves-watch-again = Tún ìgbésẹ̀ ìkẹyìn wò
move-outcome =
    { $seeds ->
        [0] ọwọ́ { $laps }
       *[other] ọwọ́ { $laps }, ó jẹ { $seeds }
    }

## The result

result-win = { $winner-opening } borí
    .brief = { $winner-opening } borí, { $most } sí { $least }
result-draw = Ọ̀mì
    .brief = Ọ̀mì, { $most } sí { $least }
result-sum = { $captured } tí a jẹ + { $left } tó ṣẹ́kù
result-greeting = A kí { -ota } o!
result-left-on-board = Ọmọ { $seeds } tó kù nínú ọpọ́n kò lè yí èyí padà.
ending-majority = Àká { $winner-ti } ní ju ìdajì ọmọ 48 lọ.
ending-half-each = Ẹnìkọ̀ọ̀kan ti jẹ ọmọ 24, ìdajì gééré.
ending-circling = Ipò yìí ti padà wá, nítorí náà ọmọ { $seeds } tó ṣì ń yípo kì í ṣe ti ẹnikẹ́ni.
ending-repeated = Ipò yìí ti padà wá. Oníkálùkù kó ọmọ tó wà ní ìlà tirẹ̀.
ending-empty-row = Ìlà { $stuck-ti } ṣófo, kò sì sí ohun tí a lè ta. Oníkálùkù kó ọmọ tó wà ní ìlà tirẹ̀.
ending-cannot-feed = { $stuck-opening } kò lè bọ́ ìlà tó ṣófo, kò sì sí ohun tí a lè ta. Oníkálùkù kó ọmọ tó wà ní ìlà tirẹ̀.
ending-endless = Gbogbo ohun tí { $stuck } lè ta kò lópin. Oníkálùkù kó ọmọ tó wà ní ìlà tirẹ̀.
rematch = Ẹ tún un ta
play-again = Tún un ta
next-level = Èyí tó kàn: { $level }
picture = Àwòrán
picture-title = Àwòrán eré náà
picture-drawing = À ń ya ọpọ́n…
picture-failed = A kò lè ya àwòrán náà. Ẹ yẹ ìsopọ̀ wò, kí ẹ sì tún un ṣí.
picture-save = Fi àwòrán pamọ́

## The greeting

greeting-title = Kí àwọn tó ń ta
greeting-level = Àká méjèèjì dọ́gba ní { $seeds }, nítorí náà ẹnikẹ́ni kò ní dáhùn.
greeting-leader = { $leader-opening } ń ṣáájú, { $most } sí { $least }, nítorí náà { $leader } nìkan ló lè dáhùn:
