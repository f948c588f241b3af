## A guest’s phone

guest-finding = À ń wá alẹ́ ayò náà
    .overdue = Ó ń pẹ́. Ẹ rí i pé Wi-Fi kan náà ni ẹ̀yin àti olùṣètò ń lò.
guest-missing = A kò rí alẹ́ ayò yìí
    .unknown = Kò sí alẹ́ ayò tó ní kóòdù yìí. Ẹ ya èyí tó wà lára ògiri, tàbí kí ẹ tún un tẹ̀.
guest-no-server = Ẹ̀dà eré yìí kò ní sáfà. Ẹ ya kóòdù ara ògiri.
guest-welcome = Ẹ káàbọ̀. Kí ni orúkọ yín?
guest-join = Darapọ̀
guest-pick = Tàbí kí ẹ wá orúkọ yín nínú àkọsílẹ̀ olùṣètò
guest-shut = Ilẹ̀kùn ti tì
    .advice = Ẹ ní kí olùṣètò gbà yín wọlé.
guest-joining = Ẹ káàbọ̀, { $name }
    .approval = Olùṣètò yóò gbà yín wọlé láìpẹ́.
guest-i-am-the-host = Èmi ni olùṣètò
guest-host-away = Ojú ìwòran olùṣètò kò so pọ̀. A ó tọ́jú ìbéèrè yín títí yóò fi padà. Bí kóòdù tuntun bá wà lára ògiri, ẹ yà á.
guest-reconnecting = À ń tún so pọ̀. A ó tọ́jú ìbéèrè yín di ìgbà náà.
unsaved-guest = Aṣàwákiri yìí kò fi nǹkan pamọ́. Ẹ má pa ojú-ìwé yìí dé; bí bẹ́ẹ̀ kọ́, olùṣètò yóò ní láti tú orúkọ yín sílẹ̀.

guest-early = Ẹ ti wọlé. Eré yóò bẹ̀rẹ̀ láìpẹ́.
guest-queuing =
    { $place ->
        [1] Ẹ̀yin ló kàn lórí ìlà
       *[other] Ẹ wà ní ipò { $place } lórí ìlà
    }
guest-call = { $board }: ẹ ó bá { $opponent } ta
guest-through = Ẹ ti wọ àṣekágbá. Ẹ dúró kí a pè yín.
guest-last-games = Àwọn eré ìkẹyìn ń lọ lọ́wọ́. Ẹ dúró: àṣekágbá lè tẹ̀lé e.
guest-watching = Ẹ kò ní ta mọ́ lálẹ́ yìí. Ẹ dúró wo ìparí.
guest-away = Ẹ ti kúrò lórí ìlà
guest-over = Ẹ ṣé tí ẹ bá wa ta
guest-record = Ẹ borí { $wins }, ẹ ta ọ̀mì { $draws }, ẹ pàdánù { $losses }.
    .rank =
        { $crowns ->
            [0] Ipò { $rank } nínú { $people }.
           *[other] Ipò { $rank } nínú { $people }, pẹ̀lú adé { $crowns }.
        }
guest-skip = Fò mí lọ́tẹ̀ yìí
guest-leave = Kúrò lórí ìlà
guest-forfeit = Kúrò nínú àṣekágbá
    .title = Ṣé ẹ fẹ́ kúrò nínú àṣekágbá?
    .text = Ẹ ó juwọ́ sílẹ̀, alátakò yín yóò sì borí.
guest-return = Padà sórí ìlà
guest-play-here = Ta lórí fóònù yìí
guest-puzzle = Àdììtú kan
guest-picture = Àwòrán alẹ́ yìí

guest-vote = Ẹ tẹ ihò kan láti dáhùn.
    .cast = Ẹ yan { $house }. Ẹ ṣì lè yí i padà.
    .closed = Ẹ yan { $house }. Ìdìbò ti parí.
    .missed = Ìdìbò ti parí.
    .choose = Ẹ yan ìdáhùn kan.
guest-vote-badge = Ẹ̀yin
    .spoken = { board-house }, èyí tí ẹ yàn
guest-room-missed = Ohun tí àwùjọ yàn kò tọ̀nà
guest-verdict =
    { $right ->
        [yes] Ẹ gbà á.
       *[no] Ẹ kò gbà á lọ́tẹ̀ yìí.
    }

report = Sọ àbájáde
report-change = Yí ohun tí mo sọ padà
report-agree = Mo gbà
report-disagree = Kò rí bẹ́ẹ̀
report-waiting = A ó kà á tí alátakò yín tàbí olùṣètò bá gbà.

guest-refused = Alẹ́ ayò ti lọ síwájú, nítorí náà a kò ṣe ìyẹn.
    .door-closed = Ilẹ̀kùn ti tì. Ẹ ní kí olùṣètò gbà yín wọlé.
    .no-name = Ẹ tẹ orúkọ kan. A kì í fi ímeèlì tàbí nọ́ńbà fóònù hàn lára ògiri.
    .name-taken = Fóònù mìíràn ti ní orúkọ yẹn. Ẹ fi lẹ́tà kan kún un, tàbí, tó bá jẹ́ tiyín, ẹ ní kí olùṣètò tú u sílẹ̀.
    .night-full = Alẹ́ ayò yìí ti kún.
    .turned-away = Olùṣètò ti kọ orúkọ yẹn tàbí ti yọ ọ́ kúrò. Tó bá jẹ́ àṣìṣe, ẹ sọ fún wọn. Bí bẹ́ẹ̀ kọ́, ẹ lo òmíràn.
    .vote-closed = Ìdìbò ti parí kí ìdáhùn yín tó dé.
    .not-your-game = Àbájáde eré tiyín nìkan ni ẹ lè sọ.
    .wrong-code = Ìyẹn kì í ṣe kóòdù olùṣètò.
    .too-many-tries = Kóòdù tí kò tọ́ ti pọ̀ jù. Ẹ ṣe tuntun lórí kọ̀ǹpútà.
    .not-a-host = Olùṣètò nìkan ló lè ṣe ìyẹn.
    .too-many-changes = Ẹ ti yí ipò yín padà lọ́pọ̀ ìgbà. Ẹ ní kí olùṣètò ṣe é.
    .result-pending = A kò tíì fohùn ṣọ̀kan lórí àbájáde yín. Ẹ dúró de ẹnìkejì, tàbí kí ẹ bi olùṣètò.
    .result-differs = Àbájáde mìíràn ni a kọ fún eré yẹn. Olùṣètò lè tún un ṣe.

## The host’s phone

desk-title = Darí alẹ́ ayò
desk-locked = Lórí kọ̀ǹpútà, ẹ ṣí Fóònù kí ẹ ṣe kóòdù kan. Lẹ́yìn náà ẹ tẹ̀ ẹ́ síbí.
desk-unlock = Ṣí i
desk-add = Fi ẹnìkan kún un
    .button = Fi kún un
desk-name = Orúkọ
desk-person =
    { $phone ->
        [yes] { $place }, ó ní fóònù
       *[no] { $place }
    }
desk-skip = Fò ó lọ́tẹ̀ yìí
desk-leave = Ó ti lọ
desk-return = Ó ti padà
desk-release = Tú orúkọ sílẹ̀ fún fóònù mìíràn
desk-ending = Parí
desk-knockout = Àṣekágbá ẹni { $size } àkọ́kọ́
desk-resume = Padà sí ìpele tó ṣáájú

guest-reclaim = Èmi ni, lórí fóònù mìíràn
guest-returning = Mo ti darapọ̀ tẹ́lẹ̀
    .ask = Béèrè lọ́wọ́ olùṣètò

guest-welcome-back = Ẹ káàbọ̀ padà, { $name }
guest-asked = Ṣé ẹ̀yin ni { $name }?
    .yes = Bẹ́ẹ̀ ni, èmi ni { $name }
    .no = Rárá, ẹlòmíràn ni
guest-not-me = Èmi kọ́ nìyẹn
    .text = Fóònù yìí yóò dá orúkọ náà padà, ẹ ó sì sọ tiyín. Olùṣètò lè gbé àwọn eré tí ẹ ti ta.
    .confirm = Sọ orúkọ tèmi
guest-follow = Wo ọpọ́n gbogbo ilé
desk-asked = Ṣé { $name } nìyẹn?
    .yes = Bẹ́ẹ̀ ni, { $name }
desk-unsent = Ó ń dúró láti lọ
    .add = Fi { $name } kún un
    .about = { $name }: { $order }
