course-others = Àwọn ọ̀nà mìíràn
    .text = Gbogbo òfin nìyẹn. Ẹ lè fi ọpọ́n kan náà ta àwọn eré wọ̀nyí.

## Skipping and feeding

skipping-title = Fífò
skipping-1 = Ẹ̀kúnwọ́ 12 tàbí jù bẹ́ẹ̀ lọ
    .text = Ọmọ 12 wà ní ihò { HOUSE("F") } yín, ó tó láti yí ọpọ́n ká. Ẹ ta ihò { HOUSE("F") } yín, kí ẹ máa wo ihò náà.
skipping-2 = Ó fo ihò tí a ti kó o
    .text = Ó fo ihò { HOUSE("F") } yín, ọmọ ìkẹyìn sì sọ ihò { HOUSE("a") } wọn di 11. Lẹ́yìn náà àtalọ ń bá a lọ bí ìṣe rẹ̀.
feeding-title = Bíbọ́
feeding-1 = Ìlà wọn ṣófo
    .text = Nígbà náà ẹ gbọ́dọ̀ fún wọn ní ọmọ, tó bá ṣeé ṣe. Ihò wo ni yóò bọ́ wọn?
feeding-2 = Ihò { HOUSE("E") } yín bọ́ wọn
    .text = Ó dúró sí ihò { HOUSE("b") } wọn, wọ́n sì lè máa ta lọ. Òfin kò gba ihò mìíràn láàyè.
feeding-end-1 = Tí ọmọ bá tán
    .text = Eré parí tí àká kan bá pé 25, tàbí tí ẹnìkan kò bá rí nǹkan ta. Ẹ wò wọ́n bí wọ́n ti ń ta ihò { HOUSE("f") } wọn.
feeding-end-2 = Oníkálùkù kó ìlà tirẹ̀
    .text = Ẹ kò lè bọ́ wọn, nítorí náà ọmọ 4 tó wà ní ìlà yín di tiyín. Ẹ borí, 26 sí 22.

## Oware

oware-title = Ohun tí Oware jẹ́
oware-welcome = Oware nìyí
    .text = Eré ẹni méjì láti Ìwọ̀-oòrùn Áfíríkà, òun sì ni à ń ta ní ìdíje. Ọ̀pọ̀ Yorùbá ń pè é ní { -full-name }.
oware-sowing-1 = Bíbá ọmọ nínú ihò
    .text = Tí ọmọ ìkẹyìn yín bá bá àwọn ọmọ mìíràn ńkọ́? Ẹ ta ihò { HOUSE("A") } yín kí ẹ wò ó.
oware-sowing-2 = Ọwọ́ kan ṣoṣo
    .text = Ọmọ ìkẹyìn sọ ihò { HOUSE("C") } yín di 3, ibẹ̀ ni wọn yóò sì wà. Ẹ ti ta tán.
oware-capture-1 = Ẹ sọ ihò wọn di 2 tàbí 3
    .text = Ọmọ ìkẹyìn yín ló ṣe pàtàkì. Ọmọ 1 wà ní ihò { HOUSE("b") } wọn. Ẹ ta ihò { HOUSE("E") } yín kí ẹ wò ó.
oware-capture-2 = Àwọn ọmọ yẹn di tiyín
    .text = Ọmọ ìkẹyìn sọ ihò { HOUSE("b") } wọn di 2, ẹ sì jẹ 2. Ó wá kàn wọ́n.
oware-capture-3 = Ihò wo ló máa jẹ?
    .text = Ẹ wá èyí tí ọmọ ìkẹyìn rẹ̀ yóò sọ ihò kan di 2 tàbí 3 ní ìlà wọn.
oware-capture-4 = Ihò { HOUSE("D") } yín jẹ 3
    .text = Ọmọ ìkẹyìn sọ ihò { HOUSE("c") } wọn di 3.
oware-capture-5 = Ẹ wá wo ẹ̀yìn
    .text = Tí àwọn ihò tó ṣáájú rẹ̀ gan-an ní ìlà wọn bá ní 2 tàbí 3, ẹ ó jẹ àwọn náà. Ẹ ta ihò { HOUSE("F") } yín.
oware-capture-6 = Ihò { HOUSE("F") } yín jẹ 7
    .text = Ẹ jẹ 2 inú ihò { HOUSE("d") } wọn, 3 inú { HOUSE("c") } àti 2 inú { HOUSE("b") }. Ọmọ 5 wà ní ihò { HOUSE("a") } wọn, ẹ kò sì jẹ wọ́n.
oware-capture-7 = Ó yá, lórí ọpọ́n yín
    .text = Ẹ to ihò yín báyìí, kí ẹ ta ihò { HOUSE("E") } yín. Ọmọ mélòó ni ẹ jẹ?
oware-capture-8 = Ṣé tiyín rí báyìí?
    .text = Ẹ jẹ 6: 2 inú ihò { HOUSE("c") } wọn, 2 inú { HOUSE("b") } àti 2 inú { HOUSE("a") }.
oware-nothing-1 = Kì í ṣe gbogbo ìgbà ni à ń jẹ
    .text = Ọmọ 2 wà ní ihò { HOUSE("F") } yín. Ibo ni èyí tó kẹ́yìn yóò bọ́ sí?
oware-nothing-2 = Ó pọ̀ jù: kò sí jíjẹ
    .text = Ọmọ ìkẹyìn sọ ihò { HOUSE("b") } wọn di 4. Ọmọ ìkẹyìn nìkan ló lè bẹ̀rẹ̀ jíjẹ, nítorí náà ẹ kò jẹ ìyókù ìlà wọn.
oware-nothing-3 = Ẹ má jẹ gbogbo rẹ̀
    .text = Ìgbésẹ̀ yìí ì bá jẹ gbogbo ọmọ tí wọ́n ní. Ẹ ta ihò { HOUSE("F") } yín kí ẹ wò ó.
oware-nothing-4 = Ọmọ wọn tó kù: kò sí jíjẹ
    .text = Ẹ lè ta á, ṣùgbọ́n àwọn ọmọ yóò wà níbi tí wọ́n wà, kí eré lè máa lọ.
oware-skipping-1 = Ẹ̀kúnwọ́ 12 tàbí jù bẹ́ẹ̀ lọ
    .text = Ó máa ń fo ihò tí a ti kó o. Ọmọ 12 wà ní ihò { HOUSE("C") } yín. Ibo ni èyí tó kẹ́yìn yóò bọ́ sí?
oware-skipping-2 = Ó bọ́ sí ihò { HOUSE("D") } yín
    .text = Ó yí ọpọ́n ká, ó sì fo ihò { HOUSE("C") } yín, tó ṣì ṣófo.
oware-circles = Yíyípo
    .text = Ọmọ díẹ̀ tó kù lè máa lé ara wọn títí láé. Tí ipò kan bá padà wá, oníkálùkù yóò kó ìlà tirẹ̀. Àká tó pọ̀ jù ló borí.
oware-tactics-1 = Ẹ wá ohun jíjẹ
    .text = Ẹ wá àwọn ihò wọn tó ní 1 tàbí 2. Ọmọ 1 wà ní ihò { HOUSE("c") } wọn. Ihò wo ni yóò gbé yín débẹ̀?
oware-tactics-2 = Ihò { HOUSE("C") } yín jẹ 5
    .text = Ẹ jẹ 2 inú ihò { HOUSE("c") } wọn àti 3 inú { HOUSE("b") }. Àwọn ihò kékeré tó tẹ̀léra ni à ń jẹ pọ̀.
oware-tactics-3 = Ẹ wá dáàbò bo ara yín
    .text = Ihò { HOUSE("f") } wọn lè dúró sí ihò { HOUSE("B") } yín, kí ó sì jẹ. Ihò wo ni yóò gbà yín là?
oware-tactics-4 = Ẹ kó ọmọ kúrò nínú ewu
    .text = Ihò { HOUSE("B") } yín ti ṣófo, wọn kò sì rí nǹkan jẹ. Kí ẹ tó ta, ẹ wo àwọn ihò yín tó ní 1 tàbí 2.
oware-game-1 = Ẹ jẹ́ ká jọ parí eré kan
    .text = Ẹ̀ ń ṣáájú, 18 sí 9. Ẹ pe lẹ́tà kan: ihò wo ló máa jẹ?
oware-game-2 = Ihò { HOUSE("E") } yín jẹ 4
    .text = Ó di 22. Ó wá kàn wọ́n.
oware-game-3 = Wọ́n gbẹ̀san
    .text = Ihò { HOUSE("f") } wọn jẹ 5. Ó ku 3 fún yín. Ihò wo ni yóò borí eré?
oware-game-4 = Ẹ borí!
    .text = Ihò { HOUSE("B") } yín jẹ 3. Ó di 25, eré sì di tiyín.

## Why an answer was wrong

wrong-skip = Ẹ yan { $chosen }, ṣùgbọ́n ọmọ ìkẹyìn bọ́ sí { $last }. Bí ẹ ti ń kà á, ẹ fo ihò tí ẹ ti kó ọmọ.
wrong-own-row = Láti { $chosen }, ọmọ ìkẹyìn bọ́ sí { $last }. Ìlà tiyín nìyẹn, kò sì jẹ nǹkan.
wrong-number = Láti { $chosen }, ọmọ ìkẹyìn sọ { $last } di { $seeds }. 2 tàbí 3 nìkan ni à ń jẹ.
