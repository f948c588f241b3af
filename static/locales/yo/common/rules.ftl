how-to-play = Bí a ṣe ń ta á
    .rules = Òfin { $rules }
    .keys = Lórí pátákó ìtẹ̀wé, { HOUSE("A") } sí { HOUSE("F") } ń ta ihò, R sì ń ka ọpọ́n fún ẹ̀rọ akàwé.
topic-aim = Èrèdí
    .text = Ẹnìkọ̀ọ̀kan ló ni ihò mẹ́fà tó wà lọ́dọ̀ rẹ̀, àti àká tó wà lọ́wọ́ ọ̀tún rẹ̀. Tí ẹ bá jẹ 25 nínú ọmọ 48, ẹ borí.
topic-sow = Títa
    .text = Ẹ kó gbogbo ọmọ inú ọ̀kan lára ihò yín. Ẹ máa jù wọ́n lọ́kọ̀ọ̀kan sí àwọn ihò tó tẹ̀lé e, lòdì sí bí ọwọ́ aago ṣe ń yí. A kì í ta ọmọ sí àká.
topic-relay = Ẹ máa ta lọ
    .text = Tí ọmọ ìkẹyìn yín bá bá àwọn ọmọ mìíràn, ní ìlà èyíkéyìí, ẹ kó gbogbo wọn kí ẹ sì ta á lọ. Ẹ ó dúró nígbà tí ọmọ ìkẹyìn bá bọ́ sí ihò òfo.
topic-capture = Jíjẹ
    .opposite = Tí ihò òfo náà bá jẹ́ tiyín, tí ọmọ sì wà ní ihò òdìkejì, ẹ jẹ wọ́n, àti ọmọ ìkẹyìn yín. Bí bẹ́ẹ̀ kọ́, ẹ kò jẹ nǹkan.
    .run = Tí ọmọ ìkẹyìn yín bá sọ ihò alátakò di méjì tàbí mẹ́ta, ẹ jẹ wọ́n, àti àwọn méjì àti mẹ́ta tó tẹ̀léra ṣáájú rẹ̀ ní ìlà náà. Ìgbésẹ̀ tí yóò kó gbogbo ọmọ alátakò kò ní jẹ nǹkan.
topic-skip = Fífò àti bíbọ́
    .text = Ẹ̀kúnwọ́ ọmọ méjìlá tàbí jù bẹ́ẹ̀ lọ máa ń fo ihò tí a ti kó o. Tí ìlà alátakò bá ṣófo, ẹ gbọ́dọ̀ ta ihò tí yóò fi ọmọ sílẹ̀ níbẹ̀, tí ó bá ṣeé ṣe.
topic-end = Ìparí
    .circle = Tí ẹnìkan kò bá lè ta, oníkálùkù yóò kó ọmọ ìlà tirẹ̀. Tí ipò kan bá padà wá, ọmọ tó kù kì í ṣe ti ẹnikẹ́ni. Àká tó pọ̀ jù ló borí. A kò lè ta ihò tí àtalọ rẹ̀ kò ní dúró láé.
    .keep = Tí ẹnìkan kò bá lè ta, tàbí tí ipò kan bá padà wá, oníkálùkù yóò kó ọmọ ìlà tirẹ̀. Àká tó pọ̀ jù ló borí.
diagram-before = Ṣáájú
diagram-after =
    { $seeds ->
        [0] Lẹ́yìn
       *[other] Lẹ́yìn: ó jẹ { $seeds }
    }
diagram-house = { $seeds } nínú { $letter }

## The rules sheet

rules-sheet = Ìwé òfin
    .about = Ojú-ìwé kan láti tẹ̀ jáde fún tábìlì kọ̀ọ̀kan.

## About Ayo

about-title = Nípa Ayò
