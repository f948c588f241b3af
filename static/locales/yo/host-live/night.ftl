night-board = Ọpọ́n { $number }
night-screen = Ojú ìwòran
night-on-phones = Lórí fóònù
night-undo-result = Fagi lé àbájáde

## The news

news-none = Ẹni tó borí kò dìde. Ẹ yan ọpọ́n láti kọ àbájáde rẹ̀.
news-result =
    { $drawn ->
        [yes] { $board }: { $one } àti { $other } ta ọ̀mì.
       *[no] { $board }: { $one } borí { $other }.
    }
news-undone =
    { $drawn ->
        [yes] { $board }: a fagi lé ọ̀mì { $one } àti { $other }.
       *[no] { $board }: a fagi lé pé { $one } borí { $other }.
    }
news-left = { $board }: { $name } ti lọ.
news-skipped = { $board }: { $name } kò ta lọ́tẹ̀ yìí.
news-last-games = Àwọn eré ìkẹyìn. Ẹ parí tiyín, òmíràn kò ní bẹ̀rẹ̀.
news-knockout = Ìdíje àṣekágbá bẹ̀rẹ̀.
news-ended = Alẹ́ ayò ti parí.
news-call = { $names }, ẹ jókòó.
news-call-to = { $board }: { $names }, ẹ jókòó.
news-call-all = Ẹ wá orúkọ yín, kí ẹ jókòó.
news-champion = { $name } ló gba ipò kìíní!

## Results

night-who-won = Ta ló borí?
night-won = { $name } borí

## Names

names-too-much-text = Ìyẹn pọ̀ gan-an ju orúkọ { $limit } tí a gbà láàyè lọ.
names-too-many = Ìyẹn yóò ju ènìyàn { $limit } tí a gbà láàyè lọ.
names-too-long = “{ $name }” ju lẹ́tà { $limit } tí a gbà láàyè fún orúkọ lọ.

## Standings

standings = Àtẹ ipò
    .leaders =
        { $any ->
            [yes] ìṣẹ́gun
           *[no] kò tíì sí ìṣẹ́gun
        }
    .crowns = Adé { $crowns }.
    .left = ti lọ
column-rank = Ipò
column-name = Orúkọ
column-crowns = Adé
column-wins = Ìṣẹ́gun
column-games = Eré
person = Ẹni tó ń ta
person-queuing = Ipò { $number } lórí ìlà
person-not-playing = Kò ta lọ́wọ́lọ́wọ́
person-left = Ó ti lọ
person-remove = Yọ ọ́
    .title = Ṣé kí a yọ ẹni yìí?
    .text = A ó yọ { $name } kúrò lára ògiri àti nínú ipò alẹ́ yìí. Àbájáde àwọn alátakò rẹ̀ kò ní yí padà.
rename = Yí orúkọ padà
    .save = Fi orúkọ pamọ́
rename-taken = Ẹlòmíràn ń jẹ́ { $name }. Ẹ fi lẹ́tà kan kún un láti dá wọn mọ̀.
name-list =
    { $people ->
        [1] { $one }
        [2] { $one } àti { $two }
        [3] { $one }, { $two } àti { $three }
       *[other] { $one }, { $two } àti ẹni { $others } mìíràn
    }

## The last games and the end

last-games = Eré ìkẹyìn
    .playing =
        { $games ->
            [0] gbogbo rẹ̀ ti parí
           *[other] { $games } ṣì ń lọ
        }
    .next = Eré tuntun kò ní bẹ̀rẹ̀.
    .resume = Máa ta lọ
night-end = Parí alẹ́ ayò
    .title = Ṣé kí a parí rẹ̀ báyìí?
    .wait = Dúró
    .now = Parí rẹ̀ báyìí
night-picture =
    { $square ->
        [yes] Àwòrán onígun mẹ́rin { $title }: { $summary }
       *[no] Àwòrán fífẹ̀ { $title }: { $summary }
    }

## The knockout

knockout-round =
    { $ties ->
        [1] Ìdíje ìparí
        [2] Ìpele ẹni mẹ́rin
       *[other] Ìpele ẹni mẹ́jọ
    }

## The story of a night

story-no-champion = Gbogbo wọn dọ́gba
story-summary =
    { $dated ->
        [yes] { $date } ·{ " " }
       *[no] { "" }
    }Ènìyàn { $players } · Eré { $games }
story-champion = Ipò kìíní
story-final = Ó borí { $other } ní ìparí
    .sentence = { $names } ló gba ipò kìíní, lẹ́yìn tó borí { $other } ní ìdíje ìparí.
story-record =
    Ìṣẹ́gun { $wins }{ $crowns ->
        [0] { "" }
       *[other] { " " }àti adé { $crowns }
    }
    .sentence =
        { $people ->
            [1] { $names } ló gba ipò kìíní, pẹ̀lú ìṣẹ́gun { $wins }.
           *[other] { $names } ló jọ gba ipò kìíní, ẹnìkọ̀ọ̀kan pẹ̀lú ìṣẹ́gun { $wins }.
        }
story-games = Ẹni tó ta jù
    .feat = Eré { $games }
    .sentence =
        { $people ->
            [1] { $names } ló ta eré jù: { $games }.
           *[other] { $names } ló ta eré jù: { $games } fún ẹnìkọ̀ọ̀kan.
        }
story-run = Ẹni tó pẹ́ jù lórí ìjókòó
    .feat = Ìṣẹ́gun { $wins } léraléra
    .sentence = { $names } ló pẹ́ jù lórí ìjókòó, pẹ̀lú ìṣẹ́gun { $wins } léraléra.
story-new = Ẹni tuntun tó dára jù
    .feat = Ó borí { $wins } nínú eré { $games }
    .sentence = { $names } ló dára jù nínú àwọn ẹni tuntun.
newsletter =
    { $dated ->
        [yes] { $title }, { $date }.
       *[no] { $title }.
    } Ènìyàn { $players } ta eré { $games } ti { $rules }.
    .thanks = A dúpẹ́ lọ́wọ́ gbogbo ẹni tó wá.

## The rules in a few lines

reminder-sow = Ẹ ta.
    .text = Ọmọ kan sí ihò kan, lòdì sí ọwọ́ aago.
reminder-relay = Ẹ ta á lọ.
    .text = Ọmọ ìkẹyìn bá àwọn mìíràn? Ẹ kó gbogbo wọn.
reminder-capture = Ẹ jẹ.
    .opposite = Ó bọ́ sí ihò òfo yín, ọmọ wà ní òdìkejì? Ẹ jẹ wọ́n, àti òun.
    .run = Ó di 2 tàbí 3 ní ìlà wọn? Ẹ jẹ àwọn 2 àti 3 tó tẹ̀léra.
reminder-skip = Ẹ fò, ẹ bọ́.
    .text = Ẹ fo ihò tí ẹ kó. Ẹ bọ́ ìlà tó ṣófo.
reminder-win = Ẹ borí.
    .text = Ẹ jẹ jù: 25 ti tó.

night-undo =
    .added = Fagi lé àfikún { $name }
    .added-several = Fagi lé àfikún ènìyàn { $people }
    .removed = Fagi lé yíyọ ẹnìkan
    .left = Fagi lé lílọ { $name }
    .returned = Fagi lé ìpadàbọ̀ { $name }
    .skipped = Dá ọ̀wọ́ { $name } padà
    .renamed = Fagi lé orúkọ tuntun
    .united = Fagi lé ìsopọ̀ ẹni méjì
    .parted = Fagi lé ìpínyà ẹni méjì
    .newcomer = Fagi lé àmì ẹni tuntun
    .seated = Fagi lé eré orí fóònù
    .corrected = Fagi lé àtúnṣe
    .set-up = Fagi lé ètò ìkẹyìn
    .started = Fagi lé ìbẹ̀rẹ̀
    .last-games = Fagi lé eré ìkẹyìn
    .knockout = Fagi lé àṣekágbá
    .ended = Fagi lé ìparí
    .resumed = Fagi lé ìpadàsẹ́yìn
    .changed-night = Fagi lé ìyípadà alẹ́
    .deleted = Fagi lé pípa alẹ́ rẹ́
    .door = Fagi lé ètò ẹnu ọ̀nà
    .released = Fagi lé ìtúsílẹ̀
    .answered = Fagi lé èsì sí àlejò
person-unite = Ẹnìkan náà ni pẹ̀lú…
    .title = So ẹni méjì pọ̀
    .text = Ta ni { $name }? Ẹni yẹn yóò pa orúkọ rẹ̀ mọ́, yóò sì ní eré àwọn méjèèjì.
shop-code = Kóòdù QR fún ìjápọ̀ olùṣètò
knockout = Àṣekágbá
    .about = Àwọn tó dára jù tó ṣì wà níbí yóò du ipò kìíní. Tí wọ́n bá ta ọ̀mì, wọn yóò tún un ta.
    .level = Tí ẹni méjì bá dọ́gba, ẹni tó kọ́kọ́ dé ló ṣáájú.
night-games-dropped = Eré { $games } ṣì ń lọ lọ́wọ́, a kò sì ní kà á.
