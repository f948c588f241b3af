lesson-title =
    { $lesson ->
        [welcome] Ohun tí Ayò jẹ́
        [board] Ọpọ́n àti èrèdí
        [guess] Mímọ ọwọ́
        [sowing] Títa
        [relay] Àtalọ
        [capture] Jíjẹ
        [nothing] Àìjẹ nǹkan
        [end] Bí eré ṣe ń parí
        [greeting] Ìkíni
        [tactics] Ìwòye àti ààbò
        [game] Eré yín àkọ́kọ́
       *[others] Àwọn ọ̀nà mìíràn
    }

## What Ayo is

lesson-welcome-1 = { -full-name } nìyí
    .text = Ayò ni à ń pè é ní ṣókí: eré ẹni méjì ti àwọn Yorùbá ní Nàìjíríà. Alẹ́ ni a máa ń ta á, lẹ́yìn iṣẹ́, tí àwọn ọ̀rẹ́ sì ń wòran.

## The board and the aim

lesson-board-1 = Ìlà kan jẹ́ tiyín
    .text = Ọmọ 4 ló wà nínú ihò kọ̀ọ̀kan ní ìbẹ̀rẹ̀. Ẹ̀yin lẹ ni ihò 6 tó ní lẹ́tà ńlá. Alátakò yín ló ni ìyókù.
lesson-board-2 = Ẹ jẹ 25 láti borí
    .text = Ọmọ tí ẹ bá jẹ ń lọ sí àká yín, ihò gígùn yẹn. Ọmọ 48 ló wà, nítorí náà 25 ju ìdajì lọ.

## Guessing the hand

lesson-guess-1 = Ta ni yóò bẹ̀rẹ̀?
    .text = Ẹnìkan yóò fi ọmọ pamọ́, ẹnìkejì yóò sì méfò. Ọwọ́ wo ló wà?
lesson-guess-2 = Òun nìyẹn
    .text = Tí ẹ bá mọ̀ ọ́n, ẹ̀yin lẹ ó kọ́kọ́ ta. Tí ẹ bá ṣì í, ẹni tó fi pamọ́ ni.

## Sowing

lesson-sowing-1 = Ẹ kó ihò kan
    .text = Ọmọ díẹ̀ ni a ó lò. Tó bá kàn yín, ẹ kó gbogbo ọmọ inú ọ̀kan lára ihò yín. Ẹ gbìyànjú ihò { HOUSE("B") } yín.
lesson-sowing-2 = Ọmọ kan sí ihò kọ̀ọ̀kan
    .text = Títa nìyẹn: ọmọ 3, lọ́kọ̀ọ̀kan sí àwọn ihò tó tẹ̀lé e. Ẹ máa lọ lòdì sí bí ọwọ́ aago ṣe ń yí.
lesson-sowing-3 = Ibo ni ọmọ ìkẹyìn yóò bọ́ sí?
    .text = Ọmọ 4 wà ní ihò { HOUSE("E") } yín. Ẹ kà á yí igun, kí ẹ sì yan ihò náà.
lesson-sowing-4 = Ó bọ́ sí ihò { HOUSE("c") } wọn
    .text = Títa ń bá a lọ sí ìlà alátakò yín. Kì í wọ àká.
lesson-sowing-5 = Ó yá, lórí ọpọ́n yín
    .text = Ẹ to ihò yín báyìí, kí ẹ kó ọmọ tó kù sí àká. Lẹ́yìn náà ẹ ta ihò { HOUSE("C") } yín.
lesson-sowing-6 = Ṣé tiyín rí báyìí?
    .text = Ẹ ta ọmọ 5, èyí tó kẹ́yìn sì bọ́ sí ihò { HOUSE("b") } wọn.

## The relay

lesson-relay-1 = Bíbá ọmọ nínú ihò
    .text = Tí ọmọ ìkẹyìn yín bá bá àwọn ọmọ mìíràn, ẹ kò tíì ta tán. Ẹ ta ihò { HOUSE("A") } yín kí ẹ wò ó.
lesson-relay-2 = Ẹ kó gbogbo wọn, kí ẹ ta á lọ
    .text = Ọmọ ìkẹyìn sọ ihò { HOUSE("C") } yín di 3, ẹ sì ta àwọn náà. Àtalọ nìyí. Yóò dúró tí ọmọ ìkẹyìn bá bọ́ sí ihò òfo.
lesson-relay-3 = Ibo ni àtalọ yìí yóò dúró sí?
    .text = Yóò gba ìlà méjèèjì kọjá. Ẹ bẹ̀rẹ̀ ní ihò { HOUSE("E") } yín, kí ẹ máa tẹ̀lé ọmọ ìkẹyìn.
lesson-relay-4 = Ó dúró sí ihò { HOUSE("f") } wọn
    .text = Ẹ kó ihò { HOUSE("a") } wọn, lẹ́yìn náà ihò { HOUSE("c") } wọn. Ọwọ́ 3 nìyẹn ní ìgbésẹ̀ kan.
lesson-relay-5 = Ó yá, lórí ọpọ́n yín
    .text = Ẹ to ihò yín báyìí, kí ẹ ta ihò { HOUSE("D") } yín. Àtalọ yóò gba ìlà méjèèjì. Ibo ló dúró sí?
lesson-relay-6 = Ṣé tiyín rí báyìí?
    .text = Ọmọ ìkẹyìn sọ ihò { HOUSE("a") } wọn di 3. Ẹ ta wọ́n lọ, ẹ sì dúró sí ihò { HOUSE("d") } wọn tó ṣófo.

## Capturing

lesson-capture-1 = Ẹ dúró sí ihò yín tó ṣófo
    .text = Lẹ́yìn náà ẹ wo òdìkejì ọpọ́n. Ẹ ta ihò { HOUSE("B") } yín kí ẹ wò ó.
lesson-capture-2 = Ẹ kó ọmọ òdìkejì
    .text = Ọmọ ìkẹyìn bọ́ sí ihò { HOUSE("D") } yín tó ṣófo. Ẹ jẹ 4 inú ihò { HOUSE("c") } wọn, àti ọmọ ìkẹyìn yín: 5 lápapọ̀. Ó wá kàn wọ́n.
lesson-capture-3 = Ihò wo ló máa jẹ?
    .text = Ẹ wá èyí tí ọmọ ìkẹyìn rẹ̀ yóò bọ́ sí ihò yín tó ṣófo, tí ọmọ sì wà ní òdìkejì.
lesson-capture-4 = Ihò { HOUSE("C") } yín jẹ 4
    .text = Ọmọ ìkẹyìn dúró sí ihò { HOUSE("E") } yín tó ṣófo, ó sì kó 3 inú ihò { HOUSE("b") } wọn dání.
lesson-capture-5 = Ó yá, lórí ọpọ́n yín
    .text = Ẹ to ihò yín báyìí, kí ẹ ta ihò { HOUSE("A") } yín. Ọmọ mélòó ni ẹ jẹ?
lesson-capture-6 = Ṣé tiyín rí báyìí?
    .text = Ẹ jẹ 6: 5 inú ihò { HOUSE("c") } wọn, àti ọmọ ìkẹyìn yín.

## Capturing nothing

lesson-nothing-1 = Kì í ṣe gbogbo ihò òfo ló ń jẹ
    .text = Ọmọ 2 wà ní ihò { HOUSE("F") } yín. Ibo ni èyí tó kẹ́yìn yóò bọ́ sí?
lesson-nothing-2 = Ìlà wọn: kò sí jíjẹ
    .text = Ó bọ́ sí ihò { HOUSE("b") } wọn tó ṣófo. Ẹ kò lè jẹ láìdúró sí ìlà tiyín, nítorí náà ọmọ náà wà níbẹ̀, ẹ sì ti ta tán.
lesson-nothing-3 = Ṣé èyí yóò jẹ?
    .text = Lọ́tẹ̀ yìí ẹ ó dúró sí ìlà tiyín. Ẹ wo òdìkejì, kí ẹ ta ihò { HOUSE("A") } yín.
lesson-nothing-4 = Òdìkejì ṣófo: kò sí jíjẹ
    .text = Ó bọ́ sí ihò { HOUSE("C") } yín tó ṣófo, ṣùgbọ́n ihò { HOUSE("d") } wọn náà ṣófo. Ọmọ náà dúró síbẹ̀, ẹ sì ti ta tán.

## How a game ends

lesson-end-1 = Tí ọmọ bá tán
    .text = Eré parí tí àká kan bá pé 25, tàbí tí ẹnìkan kò bá rí nǹkan ta. Ìlà wọn ṣófo. Ẹ ta ihò { HOUSE("B") } yín.
lesson-end-2 = Oníkálùkù kó ìlà tirẹ̀
    .text = Wọn kò lè ta, nítorí náà ọmọ 5 tó wà ní ìlà yín di tiyín. Ẹ borí, 26 sí 22.
lesson-end-3 = Yíyípo
    .text = Ọmọ díẹ̀ tó kù lè máa lé ara wọn títí láé. Tí ipò kan bá padà wá, ẹ dúró. Àká tó pọ̀ jù ló borí; tí wọ́n bá dọ́gba, ọ̀mì ni.

## The greeting

lesson-greeting-1 = “{ -marked-greeting }”
    .text = Báyìí ni ẹni tó ń kọjá ṣe ń kí ẹni tó ń borí àti ẹni tí à ń borí. Tí àká bá dọ́gba, ẹnikẹ́ni kò ní dáhùn.
lesson-greeting-2 = Ẹni tó ń ṣáájú nìkan ló ń dáhùn
    .text = Níbí, ẹ̀yin ni: “{ -answer }”.

## Spot and guard

lesson-tactics-1 = Ẹ wá ohun jíjẹ
    .text = Ọmọ 5 wà ní ihò { HOUSE("c") } wọn, ó sì kọjú sí ihò { HOUSE("D") } yín tó ṣófo. Ihò wo ni yóò gbé yín débẹ̀?
lesson-tactics-2 = Ihò { HOUSE("A") } yín jẹ 6
    .text = Ó ta lọ gba ihò { HOUSE("B") } yín, ó sì dúró sí ihò { HOUSE("D") } yín. Ẹ wá ihò kíkún tó kọjú sí ihò yín tó ṣófo.
lesson-tactics-3 = Ẹ wá dáàbò bo ara yín
    .text = Ihò { HOUSE("a") } wọn lè dúró sí ihò { HOUSE("c") } wọn tó ṣófo, kí ó sì jẹ. Ihò wo ni yóò gbà yín là?
lesson-tactics-4 = Ẹ kó ọmọ kúrò nínú ewu
    .text = Ihò { HOUSE("D") } yín ti ṣófo, wọn kò sì rí nǹkan jẹ. Kí ẹ tó ta, ẹ wo ohun tó kọjú sí àwọn ihò wọn tó ṣófo.

## Your first game

lesson-game-1 = Eré yín àkọ́kọ́
    .text = Odindi eré kan pẹ̀lú kọ̀ǹpútà, àti ìmọ̀ràn nígbàkúùgbà tó bá kàn yín.
lesson-game-2 = Ẹ jẹ́ ká jọ parí eré kan
    .text = Ẹ̀ ń ṣáájú, 16 sí 13. Ẹ pe lẹ́tà kan: ihò wo ló máa jẹ?
lesson-game-3 = Ihò { HOUSE("D") } yín jẹ 5
    .text = Ó di 21. Ó wá kàn wọ́n.
lesson-game-4 = Wọ́n gbẹ̀san
    .text = Ihò { HOUSE("b") } wọn jẹ 5. Ó ku 4 fún yín. Ihò wo ni yóò borí eré?
lesson-game-5 = Ẹ borí!
    .text = Ihò { HOUSE("B") } yín jẹ 4. Ó di 25, eré sì di tiyín.
lesson-game-6 = Ó kàn yín láti ta
    .text = Ẹ wá ẹnìkejì àti ọpọ́n. Ẹ fi ọmọ 4 sí ihò kọ̀ọ̀kan, kí ẹ fi ọ̀kan pamọ́ láti mọ ẹni tí yóò bẹ̀rẹ̀.

## Other ways to play

lesson-others-1 = Àwọn ọ̀nà mìíràn
    .text = Ẹ ti mọ Ayò. Ẹ lè fi ọpọ́n kan náà ta àwọn eré wọ̀nyí.

answer-yes = Bẹ́ẹ̀ ni
answer-no = Rárá
lesson-house =
    { $yours ->
        [yes] ihò { $letter } yín
       *[no] ihò { $letter } wọn
    }
wrong-count = Ẹ yan { $chosen }, ṣùgbọ́n ọmọ ìkẹyìn bọ́ sí { $last }. Ẹ bẹ̀rẹ̀ ní ihò tó tẹ̀lé e, kí ẹ ka ihò kan fún ọmọ kọ̀ọ̀kan.
wrong-relay = Ẹ yan { $chosen }, ṣùgbọ́n ọmọ ìkẹyìn bọ́ sí { $last }. Tí ọmọ ìkẹyìn bá bá àwọn mìíràn, ẹ kó gbogbo wọn kí ẹ tún kà á.
wrong-guard = Lẹ́yìn { $chosen }, { $reply } jẹ { $seeds }. Èwo nínú ihò yín ló wà nínú ewu?
wrong-nothing-opposite = Láti { $chosen }, ọmọ ìkẹyìn bọ́ sí { $last }. Kò sí ọmọ ní òdìkejì, kò sì jẹ nǹkan.
wrong-row = Láti { $chosen }, ọmọ ìkẹyìn bọ́ sí { $last }. Ìyẹn kì í ṣe ìlà yín, kò sì jẹ nǹkan.
