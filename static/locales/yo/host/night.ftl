night-summary = Ènìyàn { $players } · Ọpọ́n { $boards } · Ẹni tó borí kò dìde
night-back = Padà sí ọpọ́n
night-add = Fi orúkọ kún un
night-players = Àwọn tó ń ta
night-self-play = Kọ̀ǹpútà ń bá ara rẹ̀ ta.
night-all-boards = Gbogbo ọpọ́n
night-show-rules = Fi òfin hàn
night-hide-rules = Bo òfin
night-beginners = Akẹ́kọ̀ọ́
night-against = àti
night-free = Ó ṣófo
night-streak = (ìṣẹ́gun { $wins } léraléra)
night-undo-move = Dá a padà
night-enter-result = Kọ àbájáde yìí
queue = Ẹni tó kàn
    .waiting =
        { $people ->
            [0] kò sẹ́ni tó ń dúró
           *[other] { $people } ń dúró
        }

## The news

news-crowned = { $name } ti di { -ota }! Ìṣẹ́gun mẹ́ta léraléra.
night-game =
    { $drawn ->
        [yes] Eré { $number }: { $one } àti { $other } ta ọ̀mì
       *[no] Eré { $number }: { $one } borí { $other }
    }

## Results

night-absent = { $name } kò ta, tàbí ó ń lọ
night-at-screen = Lójú ìwòran
night-who-starts = Ẹnìkan fi ọmọ pamọ́, ẹnìkejì méfò ọwọ́. Tó bá mọ̀ ọ́n, òun ni yóò bẹ̀rẹ̀.
night-starts = { $name } ni yóò bẹ̀rẹ̀
night-match-on = Eré wọn wà lójú ìwòran.
night-show-match = Fi eré hàn
night-or-enter = Tàbí kí ẹ kọ àbájáde fúnra yín:
correction = Tún àbájáde ṣe
    .help = Èyí yóò yí àtẹ ipò padà. Ìjókòó àti ìlà kò ní yí padà.
    .unplayed = Kò tíì parí: fagi lé e

## Setting up

night-setup = Ṣètò alẹ́ ayò
night-title = Àkọlé ayẹyẹ
night-wooden = Ọpọ́n igi { $boards }
night-fewer = Dín in kù
night-more = Fi kún un
night-use-screen = Ta lójú ìwòran yìí pẹ̀lú
night-suggestion = Ọpọ́n { $boards } ló yẹ ènìyàn { $people }.
    .use = Lo ọpọ́n { $boards }
night-keep-beginners = Ya ọpọ́n 1 sọ́tọ̀ fún akẹ́kọ̀ọ́
newcomers = Ta ni ẹni tuntun?
    .choose =
        { $people ->
            [0] Yan àwọn ẹni tuntun
           *[other] Yan àwọn ẹni tuntun ({ $people })
        }
    .about = Ẹ sàmì sí àwọn akẹ́kọ̀ọ́. Ọ̀kan nínú wọn lè di ẹni tuntun tó dára jù, tí a bá sì ya ọpọ́n sọ́tọ̀ fún wọn, ara wọn ni wọn yóò kọ́kọ́ bá ta.
earlier-players = Láti àwọn alẹ́ àtẹ̀yìnwá
    .about = Ẹ sàmì sí ẹni tó wà níbí.
    .all = Yan gbogbo wọn
    .none = Má yan ẹnìkan
night-address = Fún kóòdù QR
night-open-file = Ṣí alẹ́ tí a fi pamọ́
night-keep = Fi sílẹ̀
night-show-code = Fi kóòdù QR hàn
new-night = Alẹ́ tuntun
    .title = Ṣé kí a bẹ̀rẹ̀ alẹ́ tuntun?
    .text = Alẹ́ yìí yóò wà nínú sáà, pẹ̀lú orúkọ { $names } àti àbájáde { $results }. Àkọlé, ọpọ́n àti òfin kan náà ni tuntun yóò ní.
    .keep = Dúró sí alẹ́ yìí
    .start = Bẹ̀rẹ̀ alẹ́ tuntun

## Names

names = Orúkọ
    .help = Ọ̀kan sí ìlà kan, tàbí kí ẹ fi kọ́mà là wọ́n, tàbí láti inú àtẹ ìṣirò.
names-add =
    { $players ->
        [0] Fi kún ìlà
       *[other] Fi ènìyàn { $players } kún un
    }
names-repeated = Wọ́n wà lẹ́ẹ̀mejì, a sì kà wọ́n lẹ́ẹ̀kan: { $names }. Tí ẹni méjì bá ń jẹ́ orúkọ kan, ẹ fi lẹ́tà kan kún un.
names-heading = “{ $heading }” jọ àkọlé, a sì fi sílẹ̀.
names-joined = A ka “{ $name }” sí ẹnìkan. Tí wọ́n bá jù bẹ́ẹ̀ lọ, ẹ kọ ọ̀kọ̀ọ̀kan sí ìlà tirẹ̀.

## Standings

standings-find = Wá orúkọ
    .help = Ẹ yan orúkọ láti yí i padà, láti fò ó, láti lọ, tàbí láti tún àbájáde ṣe.
standings-download = Gba CSV sílẹ̀
column-nights = Alẹ́
column-nights-won = Ipò kìíní
person-skip = Fò ó lọ́tẹ̀ yìí
person-leave = Ó ń lọ
person-return = Padà sórí ìlà
person-correct = Tún un ṣe
person-newcomer = Ẹni tuntun nínú eré

## The last games and the end

night-reopen = Tún un ṣí
night-publish = Àwòrán àti ìròyìn
    .paragraph = Fún ìwé ìròyìn

## The knockout

knockout-top = Ẹni { $people } àkọ́kọ́
knockout-cancel = Fagi lé àṣekágbá
knockout-unknown = A kò tíì mọ̀
knockout-won = (ó borí)
final-on-screen = Ta ìparí lójú ìwòran
final-at-board = Ta ìparí lórí ọpọ́n

## The season

season = Sáà
    .empty = Àtẹ sáà yóò bẹ̀rẹ̀ pẹ̀lú àbájáde àkọ́kọ́, yóò sì kó gbogbo alẹ́ yín pọ̀.
season-files = Fáìlì
    .about = Inú aṣàwákiri yìí ni a tọ́jú àwọn alẹ́ sí. Láti ní wọn nínú ẹ̀dà eré mìíràn, ẹ fi fáìlì pamọ́ níbí kí ẹ ṣí i níbẹ̀.
season-save = Fi sáà pamọ́
season-save-night = Fi alẹ́ yìí pamọ́
season-open = Ṣí fáìlì
season-earlier = Àwọn alẹ́ mìíràn
season-put-on-wall = Gbé e sára ògiri
season-delete = Pa á rẹ́
    .title = Ṣé kí a pa alẹ́ yìí rẹ́?
    .text = Àwọn orúkọ àti àbájáde rẹ̀ yóò kúrò nínú sáà.
season-player = Ẹni tó ń ta nínú sáà
    .about = Èyí yóò yí orúkọ padà ní gbogbo alẹ́.
season-remove = Yọ ọ́ nínú sáà
    .text = A ó yọ { $name } kúrò ní gbogbo alẹ́. Àbájáde àwọn alátakò rẹ̀ kò ní yí padà.
night-file-too-large = Fáìlì yẹn ju { $limit } MB tí a gbà láàyè lọ.
night-file-unreadable = Fáìlì yẹn kì í ṣe alẹ́ tàbí sáà tí eré yìí lè kà. Kò sí ohun tó yí padà.
night-file-opened =
    { $shown ->
        [yes]
            { $nights ->
                [0] Alẹ́ inú fáìlì ti wà lára ògiri.
               *[other] Alẹ́ inú fáìlì ti wà lára ògiri, { $nights } mìíràn sì wà nínú sáà.
            }
       *[no]
            { $nights ->
                [0] Gbogbo ohun inú fáìlì yẹn ti wà níbí.
               *[other] Alẹ́ { $nights } láti inú fáìlì ti wà nínú sáà.
            }
    }

## The rules in a few lines

reminder = Òfin

names-unsure = Ṣé orúkọ ló wà nínú àwọn òpó tí a sàmì sí? Bí bẹ́ẹ̀ kọ́, ẹ yan òmíràn.
names-lookalikes = Ṣé ẹ mọ àwọn wọ̀nyí? Ẹ yọ àmì lára ẹni tuntun.
names-lookalike = “{ $name }” ni { $known }
names-left-out = A yọ wọ́n: wọ́n kọ̀, wọ́n fagi lé e, tàbí wọ́n ń dúró
    .add = Fi kún un bẹ́ẹ̀
game-move = Ẹlòmíràn ni
    .title = Gbé eré fún ẹlòmíràn
    .text = Ta ló ta eré yìí dípò { $name }?
removed-show = Fi àwọn tí a yọ hàn ({ $people })
bring-back = Dá a padà
night-rehearsal = Ìdánrawò ni: má kà á mọ́ sáà
season-rehearsal = Ìdánrawò, a kò kà á mọ́ sáà.
season-copy =
    { $counts ->
        [yes] Alẹ́ yìí ní ẹ̀dà méjì. A pa méjèèjì mọ́, èyí ni a kà.
       *[no] Alẹ́ yìí ní ẹ̀dà méjì. A pa méjèèjì mọ́, èkejì ni a kà.
    }
season-double = Ó lè jẹ́ ẹnìkan náà ni { $one } àti { $other }.
    .unite = So wọ́n pọ̀
season-missing = Ṣé ẹ ti ṣètò rí? Ẹ ṣí fáìlì sáà yín.
season-saved = A ti gba fáìlì sáà sílẹ̀, nítorí aṣàwákiri yìí lè gbàgbé rẹ̀. Ẹ pa á mọ́ de ìgbà mìíràn.
night-file-details = A ti gba àwọn orúkọ àti àlàyé tuntun inú fáìlì náà.
night-file-nothing-new = Kò sí ohun tuntun nínú fáìlì yẹn.
night-file-deleted = Àwọn alẹ́ inú rẹ̀ tí a ti pa rẹ́ níbí: { $nights }.
shop = Àmì, ọpẹ́ àti ìjápọ̀
    .about = Àmì náà yóò wà lára ògiri. Ọpẹ́ àti ìjápọ̀ yóò hàn ní ìparí àti lórí fóònù kọ̀ọ̀kan. Mẹ́tẹ̀ẹ̀ta wà nínú fáìlì sáà.
shop-logo = Àmì olùṣètò
    .choose = Yan àmì
    .remove = Yọ àmì náà
    .bad = A kò lè ka àwòrán yẹn. Ẹ yan PNG, JPEG tàbí WebP.
shop-thanks = Ọ̀rọ̀ ọpẹ́
shop-address = Ìjápọ̀, bíi sí ìwé ìròyìn yín
    .bad = Ìjápọ̀ náà yóò hàn tí ó bá jẹ́ àdírẹ́sì https pípé.
