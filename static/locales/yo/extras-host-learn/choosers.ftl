capture-family = Oríṣiríṣi ni eré ayò. Ẹ yan èyí tí ẹ mọ̀.
capture-way =
    { $rules ->
        [oware] Méjì àti mẹ́ta
        [jerin] Mẹ́rin
       *[ayo] Láti ihò òdìkejì
    }
    .names =
        { $rules ->
            [oware] { -full-name }, Oware
            [jerin] J’erin, Jerin-Jerin
           *[ayo] { -ayo }, Ayoayo
        }
    .how =
        { $rules ->
            [oware] Ọwọ́ kan ni ẹnìkọ̀ọ̀kan ń ta. Tí ọmọ ìkẹyìn yín bá sọ ihò wọn di méjì tàbí mẹ́ta, ẹ jẹ wọ́n, àti àwọn méjì àti mẹ́ta tó ṣáájú rẹ̀.
            [jerin] Ẹ máa ta lọ láti ihò dé ihò. Mẹ́rin tí ọmọ ìkẹyìn yín ṣe jẹ́ tiyín. Mẹ́rin tí ẹ ṣe lójú ọ̀nà jẹ́ ti oníhò.
           *[ayo] Ẹ máa ta lọ títí ọmọ ìkẹyìn yóò fi bọ́ sí ihò òfo. Tí ó bá jẹ́ tiyín, ẹ jẹ ọmọ òdìkejì.
        }
capture-skip-and-feed = Fífò àti bíbọ́
    .how = Ẹ̀kúnwọ́ ńlá máa ń fo ihò tirẹ̀, ẹ sì gbọ́dọ̀ fún ìlà tó ṣófo ní ọmọ.
